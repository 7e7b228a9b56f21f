"""What the courts wear, about x = 0, with the shoulders near y = 130 and the waist at 175."""

from collections.abc import Sequence
from typing import NamedTuple

from tools.art.motifs import TULIP
from tools.art.palette import COBALT, CORAL, GOLD, INK, NAVY, PAPER, TURQUOISE
from tools.art.svg import (
    Point,
    both,
    circle,
    coordinates,
    dots,
    line,
    mapped,
    mirrored,
    outlined,
    path,
    spaced,
    symmetric,
)


class Livery(NamedTuple):
    kaftan: str
    sleeve: str
    lining: str
    wall: str
    arch: str


LIVERIES = {
    "S": Livery("#232c55", TURQUOISE, CORAL, "#eef2f7", "#c3d4e8"),
    "H": Livery("#bf2a25", GOLD, COBALT, "#fdf0e9", "#f5c9ba"),
    "D": Livery("#d2601a", "#8f1d24", "#17636a", "#fdf5df", "#f5dc9c"),
    "C": Livery("#1b6b47", GOLD, "#232c55", "#eff6ea", "#c2dfbf"),
}
# In the four-colour deck a diamond is dressed in its own blue.
BLUE_DIAMONDS = Livery("#1d5fcf", GOLD, NAVY, "#ebf6fe", "#b4dcf8")

SHOULDERS = {"K": 64, "Q": 54, "J": 60}
_SLANT = 0.12
_WAVE = "M-5.5 5.4Q-2.7 3.4 0 5.4Q2.7 7.4 5.5 5.4"
_BALLS = ((0, -4.6), (-2.9, 0.4), (2.9, 0.4))


def _robe(livery: Livery, shoulder: int, pattern: str) -> str:
    """The kaftan, cut along the slant at which the two ends of the card meet."""
    s, side = shoulder, shoulder + 30
    drop = round(side * _SLANT)
    body = symmetric(f"M0 124L16 120C30 125 44 126 {s} 131L{s + 8} 160L{s + 8} 168L0 168")
    hem = f"M{-s - 8} 160H{s + 8}V{175 + drop}L{-s - 8} {175 - drop}Z"

    def sleeve(end: int) -> tuple[str, str, str]:
        return (
            f"M{s} 131C{s + 20} 136 {side} 146 {side} 164L{side} {end}L{s + 4} {end - 1}Z",
            f"M{s + 9} 137Q{s + 14} 150 {s + 13} {end - 2}"
            f"M{s + 18} 142Q{s + 23} 152 {s + 22} {end - 2}",
            f"M{s} 132.5Q{s + 5} 150 {s + 4} {end - 3}",
        )

    pairs = zip(sleeve(175 + drop), sleeve(175 - drop), strict=True)
    outline, stripes, seam = (right + mirrored(left) for right, left in pairs)
    return (
        path(body, livery.kaftan, INK, 1.3)
        + path(hem, livery.kaftan)
        + pattern
        + path(outline, livery.sleeve, INK, 1.2)
        + line(stripes, livery.kaftan, 2)
        + outlined(seam, GOLD, 3, INK, 1)
    )


def _woven(motif: str, places: Sequence[Point], scale: float = 1) -> str:
    def placed(place: Point) -> str:
        return mapped(motif, lambda x, y: (place[0] + scale * x, place[1] + scale * y))

    return both("".join(map(placed, places)))


def _sprinkled(motif: Sequence[Point], places: Sequence[Point]) -> list[Point]:
    return [(side * (x + dx), y + dy) for x, y in places for dx, dy in motif for side in (1, -1)]


def kaftan(livery: Livery) -> str:
    """A sultan's, woven with çintemani and edged with ermine."""
    places = ((52, 139), (39, 150), (56, 157), (42, 167))
    brocade = dots(_sprinkled(_BALLS, places), 4.4, GOLD) + line(_woven(_WAVE, places), PAPER, 1.3)
    rows = range(140, 172, 7)
    fur = "M14 116C26 116 38 122 41 129C32 142 27 158 27 178L14 178C14 160 16 140 14 116Z"
    tails = "M30 126L30 129.5M23 137L23 140.5M22 151L22 154.5M20.5 164L20.5 167.5"
    return (
        _robe(livery, SHOULDERS["K"], brocade)
        + path("M-18 121H18V177L-18 173Z", livery.lining, INK, 1)
        + line("".join(f"M-11 {y}H11" for y in rows), GOLD, 2.4)
        + dots([(0, y) for y in rows], 4.4, PAPER)
        + path(both(fur), PAPER, INK, 1.1)
        + line(both(tails), INK, 2.2)
    )


def gown(livery: Livery, skin: str) -> str:
    places = ((43, 145), (34, 161), (49, 163))
    brocade = path(_woven(TULIP, places, 0.28), PAPER)
    brocade += dots(_sprinkled([(0, -3.6)], places), 3, GOLD)
    bodice = symmetric("M0 146C10 146 18 136 20 124L29 127C28 146 20 160 17 176L0 176")
    return (
        _robe(livery, SHOULDERS["Q"], brocade)
        + path("M-21 124L-10 118H10L21 124L14 150H-14Z", skin)
        + path(bodice, livery.lining, INK, 1)
        + line(both("M25 126C24 146 16 160 13 174"), GOLD, 4)
        + dots([(0, 153), (0, 160), (0, 167)], 4, PAPER)
    )


def jacket(livery: Livery) -> str:
    bars = [(32, 137, 50), (32, 147, 53), (32, 157, 54), (32, 167, 54)]
    cords = both("".join(f"M{x} {y}Q{x + 10} {y + 3} {end} {y}" for x, y, end in bars))
    knots = _sprinkled([(0, 0)], [(end, y) for _, y, end in bars])
    lapel = "M14 121L27 124C30 146 27 160 30 178L21 178C14 164 20 144 14 121Z"
    braid = _sprinkled([(0, 0)], spaced(((21, 128), (25, 146), (20, 160), (24, 170)), 7))
    return (
        _robe(livery, SHOULDERS["J"], line(cords, GOLD, 2.2) + dots(knots, 5, GOLD))
        + path("M-22 122H22V177L-22 172Z", PAPER, INK, 1)
        + line("".join(f"M{x} 128V172" for x in range(-15, 16, 6)), livery.lining, 2)
        + path(both(lapel), GOLD, INK, 1)
        + dots(braid, 2.6, livery.lining)
    )


def sash(livery: Livery, reach: int) -> str:
    """About the middle of the card, where it hides the join."""
    rise = round(reach * _SLANT)
    band = f"M{-reach} {-rise - 7}L{reach} {rise - 7}v14L{-reach} {7 - rise}Z"

    def studs(first: int) -> list[Point]:
        return [(s * x, s * x * _SLANT) for x in range(first, reach - 3, 20) for s in (1, -1)]

    petals = ((7, 0), (5, 5), (0, 7), (-5, 5))
    spokes = "".join(f"M{coordinates([(x, y), (-x, -y)])}" for x, y in petals)
    return (
        path(band, GOLD, INK, 1.1)
        + dots(studs(20), 5.6, livery.kaftan)
        + dots(studs(30), 3.6, livery.lining)
        + circle(0, 0, 12, GOLD, INK, 1.1)
        + outlined(spokes, PAPER, 3.6, INK, 0.6)
        + circle(0, 0, 3.4, livery.kaftan, INK, 0.6)
    )
