"""Turbans, crowns and caps, to sit on a head from faces.py."""

from tools.art.motifs import saz, tulip
from tools.art.palette import CORAL, GOLD, INK, OLD_GOLD, PAPER, TURQUOISE
from tools.art.svg import (
    at,
    both,
    circle,
    dots,
    ellipse,
    faint,
    line,
    paired,
    path,
    spaced,
    symmetric,
)

_FOLD = "#a79c88"


def _jewel(x: float, y: float, stone: str) -> str:
    return circle(x, y, 5.6, GOLD, INK, 0.9) + circle(x, y, 3, stone, INK, 0.6)


def turban(cap: str, stone: str, girth: float) -> str:
    """The sultan's kavuk with its aigrette; `girth` is its half width."""
    g = girth
    cloth = symmetric(
        f"M0 -15C8 -15 16 -12 22 -7C{g} -10 {g + 3} -26 {g} -35C{g - 4} -49 16 -54 0 -54"
    )
    over = f"M-22 -7C{-g} -10 {-g - 3} -26 {-g} -35"
    return (
        path(symmetric("M0 -65C8 -65 12 -60 13 -48L0 -46"), cap, INK, 1.1)
        + paired(line("M3 -63L4 -53M8 -61L9 -52", GOLD, 0.9))
        + path(cloth, "#ffffff", INK, 1.2)
        + faint(0.3, over + f"C{2 - g} -24 -28 -16 -14 -13Z", _FOLD)
        + line(
            f"M-2 -18Q-16 -24 {-g} -24M3 -26Q-14 -34 {1 - g} -36M9 -35Q-8 -43 {9 - g} -45",
            _FOLD,
            1.2,
        )
        + line("M-21 -9C0 -16 14 -32 21 -50", INK, 1)
        + line(f"M2 -16C16 -22 26 -32 {g - 7} -43M16 -12C26 -16 {g - 4} -22 {g} -30", _FOLD, 1.2)
        + saz(((0, -32), (-2, -50), (-10, -62), (-28, -61)), 5.5, stone, GOLD, INK, teeth=5)
        + dots(spaced(((-3, -28), (-10, -18), (-22, -20), (-30, -31)), 8), 2.6, OLD_GOLD)
        + dots(spaced(((3, -28), (10, -18), (22, -20), (30, -31)), 8), 2.6, OLD_GOLD)
        + _jewel(0, -30, stone)
    )


def tall_turban(cap: str) -> str:
    """The selimi, from the side: a drum of muslin with the aigrette in front."""
    cloth = "M-23 -8C-29 -24 -32 -42 -28 -54Q-2 -64 25 -54C28 -42 26 -26 21 -13Q-2 -16 -23 -8Z"
    folds = "M-25 -16Q2 -22 25 -42M-28 -28Q0 -34 22 -54M-29 -41Q-10 -45 4 -58"
    return (
        path("M-13 -56C-13 -69 9 -69 9 -56Z", cap, INK, 1.1)
        + path(cloth, "#ffffff", INK, 1.2)
        + line(folds, _FOLD, 1.2)
        + path("M-23 -8Q-2 -16 21 -13L23 -20Q-2 -23 -25.4 -15Z", GOLD, INK, 1)
        + saz(((19, -28), (20, -48), (26, -60), (41, -58)), 5, TURQUOISE, GOLD, INK, teeth=5)
        + _jewel(19, -27, CORAL)
    )


def crowned_turban(cap: str) -> str:
    """A ribbed cap that rises from a low roll of muslin."""
    dome = symmetric("M0 -62C6 -54 22 -52 24 -30L0 -26")
    roll = symmetric("M0 -16C10 -16 17 -13 23 -9C35 -11 37 -30 26 -35Q13 -38 0 -38")
    return (
        path(dome, cap, INK, 1.1)
        + line(both("M1 -58Q7 -48 7 -38M3 -57Q16 -48 17 -37"), GOLD, 1.4)
        + circle(0, -63, 3.4, GOLD, INK, 0.9)
        + path(roll, "#ffffff", INK, 1.2)
        + line("M-31 -17L-16 -36M-19 -13L0 -37M-2 -17L15 -36M14 -15L28 -32", OLD_GOLD, 2.2)
        + _jewel(-6, -27, CORAL)
    )


def trailing_veil(colour: str) -> str:
    cloth = "M-6 -50C-26 -52 -32 -30 -35 -10C-38 10 -40 26 -48 44L-10 50Z"
    return path(cloth, colour, INK, 1) + line("M-22 -42C-32 -20 -31 14 -41 42", _FOLD, 0.8)


def diadem(cloth: str) -> str:
    """A crown of points, from the side."""
    points = "M-25 -16L-30 -40L-19 -32L-15 -49L-6 -36L2 -53L8 -37L20 -47L19 -20Q-2 -25 -25 -16Z"
    pearls = [(-30, -41), (-15, -50), (2, -54), (20, -48)]
    return (
        path("M-23 -24C-26 -52 14 -56 16 -26Z", cloth, INK, 1)
        + path(points, GOLD, INK, 1.1)
        + dots(pearls, 6, INK)
        + dots(pearls, 4.6, PAPER)
        + dots([(-19, -24), (-8, -27), (3, -28), (13, -27)], 4.6, CORAL)
    )


def plumed_cap(cloth: str) -> str:
    """A low cap under a small coronet, hung with coins."""
    coronet = symmetric("M0 -50L5 -39L12 -47L14 -37L22 -42L22.6 -18Q11 -24 0 -24")
    return (
        saz(((2, -38), (-2, -56), (-20, -62), (-40, -48)), 6, cloth, GOLD, INK, teeth=4)
        + path(coronet, GOLD, INK, 1.1)
        + line("M-19 -26Q0 -35 19 -26", cloth, 4.4)
        + dots(spaced(((-16, -27.4), (-6, -31.4), (6, -31.4), (16, -27.4)), 5), 2.6, PAPER)
        + _brow_coins()
    )


def veil(colour: str) -> str:
    cloth = symmetric("M0 -44C16 -46 25 -38 29 -22C35 0 34 22 44 42L0 60")
    return path(cloth, colour, INK, 1) + paired(line("M27 -18C31 6 30 24 38 42", _FOLD, 0.8))


def _brow_coins() -> str:
    coins = spaced(((-19, -13), (-8, -20), (8, -20), (19, -13)), 7)
    return dots(coins, 5, INK) + dots(coins, 3.8, GOLD)


def hotoz(cloth: str, stone: str) -> str:
    """The tall cap of a lady of the palace, inside a diadem."""
    cap = symmetric("M0 -60C6 -60 11 -59 13 -56L21 -22L0 -24")
    diadem = symmetric("M0 -45L6 -34L13 -41L16 -31L26 -36L22 -17Q11 -23 0 -23")
    return (
        path(cap, cloth, INK, 1.1)
        + line("M-13 -54Q0 -58 13 -54", GOLD, 2)
        + path(diadem, GOLD, INK, 1.1)
        + _brow_coins()
        + paired(circle(13, -42, 2.2, PAPER, INK, 0.7), circle(26, -37, 2.2, PAPER, INK, 0.7))
        + paired(circle(13, -27, 2.2, TURQUOISE, INK, 0.5))
        + circle(0, -47, 2.6, PAPER, INK, 0.7)
        + ellipse(0, -31, 3.2, 4.6, stone, INK, 0.7)
    )


def tulip_crown(cloth: str, stone: str) -> str:
    flower = tulip(GOLD, stone, INK, 1.8)
    return (
        path(symmetric("M0 -48C14 -48 24 -38 22 -20L0 -22"), cloth, INK, 1.1)
        + paired(at(16, -24, flower, scale=0.54, angle=20))
        + at(0, -27, flower, scale=0.7)
        + path(symmetric("M0 -31Q12 -31 23.5 -25L22 -17Q11 -23 0 -23"), GOLD, INK, 1.1)
        + dots(spaced(((-18, -23), (-7, -28), (7, -28), (18, -23)), 5), 3.4, stone)
        + _brow_coins()
    )


def fez(felt: str) -> str:
    return (
        path(symmetric("M0 -46Q10 -46 16 -43.5L21.5 -13Q11 -17 0 -17"), felt, INK, 1.2)
        + faint(0.18, "M-16 -43.5L-21.5 -13L-13 -15.6L-10 -45Z", INK)
        + line("M0 -46C12 -49 21 -44 24 -32", INK, 1.5)
        + path("M24 -34C28 -30 30 -20 30 -12L22.5 -12C22 -20 21.5 -29 24 -34Z", INK)
        + circle(24, -33, 2.3, GOLD, INK, 0.7)
    )


def sashed_fez(felt: str, sash: str) -> str:
    """A tall fez wound with a flowered scarf, as a zeybek wears it."""
    band = symmetric("M0 -27Q12 -27 22.5 -23Q25 -17 22.5 -10Q11 -15 0 -15")
    places = ((-16, -18), (-5.5, -21), (5.5, -21), (16, -18))
    flowers = dots(places, 7, PAPER) + dots(places, 3, CORAL)
    return at(0, -7, fez(felt), scale=1.04) + path(band, sash, INK, 1.1) + flowers


def bork_flap(felt: str) -> str:
    return path("M-6 -56C-22 -60 -34 -48 -36 -28L-42 44L-8 44Z", felt, INK, 1.1) + line(
        "M-26 -44C-31 -20 -31 10 -35 40", _FOLD, 1
    )


def bork(felt: str) -> str:
    """The janissary's cap, with the spoon case on its brow."""
    band = symmetric("M0 -27Q11 -27 21.5 -23L22 -10Q11 -15 0 -15")
    return (
        path(symmetric("M0 -58C9 -58 15 -57 17 -52L21.5 -20L0 -20"), felt, INK, 1.2)
        + path(band, GOLD, INK, 1.1)
        + line("M-20 -14L-15 -23L-10 -16L-5 -25M20 -14L15 -23L10 -16L5 -25", OLD_GOLD, 1.1)
        + path(symmetric("M0 -56L4.5 -49L4 -15L0 -15"), GOLD, INK, 1)
        + dots([(0, -45), (0, -37), (0, -29), (0, -21)], 3.2, CORAL)
    )


def helmet(plume: str) -> str:
    dome = symmetric("M0 -54C3 -42 22 -40 22.5 -18L0 -20")
    return (
        saz(((0, -48), (2, -59), (16, -61), (32, -49)), 5.5, plume, GOLD, INK, teeth=5)
        + paired(path("M21 -14L28 -12L30 22L21 17Z", "#9fb0bd", INK, 1))
        + paired(dots([(x, y) for x in (23.5, 26.8) for y in range(-7, 17, 4)], 1.4, INK))
        + path(dome, "#dde5ea", INK, 1.2)
        + paired(line("M0.5 -48Q6 -36 6 -24M2 -46Q15 -36 15 -23", "#7f93a3", 0.9))
        + path(symmetric("M0 -24Q12 -24 23 -20L23.5 -10Q11 -15 0 -15"), GOLD, INK, 1.1)
        + dots(spaced(((-18, -16), (-7, -20), (7, -20), (18, -16)), 5), 3, plume)
        + circle(0, -53, 2.8, GOLD, INK, 0.9)
    )
