"""Card backs after İznik tiles, the same either way up."""

from typing import NamedTuple

from tools.art.motifs import blossom, carnation, rosette, saz, tulip
from tools.art.palette import COBALT, CORAL, CREAM, GOLD, NAVY, PAPER, TURQUOISE
from tools.art.stock import SIZE, card
from tools.art.svg import around, at, circle, dots, line, paired, panel, path, symmetric


class Glaze(NamedTuple):
    ground: str
    band: str
    leaf: str
    accent: str


GLAZES = {
    "cobalt": Glaze(COBALT, NAVY, "#46bdb4", CORAL),
    "coral": Glaze("#b02f25", "#741a16", GOLD, COBALT),
    "turquoise": Glaze("#14837f", "#0b4f55", "#a9e3d6", CORAL),
}
_OGEE = symmetric(
    "M0 -70C4 -57 20 -55 25 -44C38 -42 44 -31 42 -20C50 -15 52 -6 52 0C52 6 50 15 42 20"
    "C44 31 38 42 25 44C20 55 4 57 0 70"
)


def _spray(glaze: Glaze) -> str:
    """The top right quarter of the garden."""
    return (
        line("M0 -72C14 -76 38 -84 42 -108M44 -30C62 -34 74 -40 76 -52M52 0H66", CREAM, 1.8)
        + line("M22 -79C46 -82 66 -96 70 -112M18 -78C22 -86 24 -90 22 -98", CREAM, 1.4)
        + saz(((30, -52), (52, -78), (72, -62), (90, -104)), 9, glaze.leaf, glaze.ground)
        + at(41, -104, carnation(PAPER, glaze.leaf), scale=0.78, angle=-4)
        + at(69, -111, tulip(PAPER, glaze.accent), scale=0.76, angle=20)
        + at(76, -53, blossom(PAPER, glaze.accent), scale=1.15)
        + saz(((54, -16), (66, -26), (78, -16), (92, -36)), 5, glaze.leaf, glaze.ground, teeth=4)
        + at(22, -96, blossom(GOLD, glaze.ground), scale=0.55)
        + at(24, -141, blossom(glaze.leaf, PAPER), scale=0.6)
        + dots([(54, -49), (88, -72), (56, -143), (88, -116), (55, -104)], 4, GOLD)
    )


def _chain() -> str:
    across = [(x * 13.125, -156) for x in range(-8, 9)]
    down = [(106, y * 13) for y in range(-11, 12)]
    return dots(across[::2] + down[1::2], 6, CREAM) + dots(across[1::2] + down[::2], 3, GOLD)


def back(name: str) -> str:
    glaze = GLAZES[name]
    half = (
        paired(_spray(glaze))
        + line("M0 -68V-96", CREAM, 2)
        + at(0, -92, tulip(PAPER, glaze.accent), scale=1.1)
        + _chain()
    )
    medallion = (
        around(2, at(63, 0, carnation(PAPER, glaze.leaf), scale=0.72, angle=90))
        + path(_OGEE, PAPER, GOLD, 3)
        + at(0, 0, line(_OGEE, glaze.ground, 1.3), scale=0.9)
        + around(2, at(0, -33, tulip(CORAL, PAPER), scale=0.5))
        + at(0, 0, rosette(8, TURQUOISE, PAPER, start=22.5), scale=1.65)
        + at(0, 0, rosette(8, glaze.ground, CORAL, PAPER, 0.9), scale=1.45)
        + circle(0, 0, 3.5, GOLD)
    )
    return card(
        panel(SIZE, 11, 9, glaze.band),
        panel(SIZE, 26.5, 3, glaze.ground, GOLD, 1.6),
        at(125, 175, around(2, half), medallion),
    )
