"""The faces of the cards."""

from tools.art.courts import court
from tools.art.indices import numeral
from tools.art.motifs import blossom, carnation, saz, tulip
from tools.art.palette import (
    BRASS,
    CORAL,
    FOUR_COLOUR,
    GOLD,
    OLD_GOLD,
    PAPER,
    TURQUOISE,
    TWO_COLOUR,
)
from tools.art.stock import card, double_ended
from tools.art.suits import OUTLINES, pip
from tools.art.svg import Point, at, dots, group, line, paired

RANKS = ("2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A")

_TOP, _MIDDLE, _BOTTOM = 56, 175, 294


def _sides(*rows: float) -> list[Point]:
    return [(x, y) for y in rows for x in (87, 163)]


def _centre(*rows: float) -> list[Point]:
    return [(125, y) for y in rows]


_SIX = _sides(_TOP, _MIDDLE, _BOTTOM)
_EIGHT = _sides(_TOP, 135.3, 214.7, _BOTTOM)
_LAYOUTS = {
    "2": _centre(_TOP + 8, _BOTTOM - 8),
    "3": _centre(_TOP + 8, _MIDDLE, _BOTTOM - 8),
    "4": _sides(_TOP, _BOTTOM),
    "5": _sides(_TOP, _BOTTOM) + _centre(_MIDDLE),
    "6": _SIX,
    "7": _SIX + _centre(115.5),
    "8": _SIX + _centre(115.5, 234.5),
    "9": _EIGHT + _centre(_MIDDLE),
    "10": _EIGHT + _centre(95.7, 254.3),
}


def _pips(rank: str, suit: str, colour: str) -> str:
    size = {"2": 68, "3": 68, "9": 48, "10": 48}.get(rank, 53)
    return "".join(
        pip(suit, x, y, size, colour, 180 if y > _MIDDLE else 0) for x, y in _LAYOUTS[rank]
    )


def _ace_of_spades(colour: str) -> str:
    inlay = (
        line("M0 22V-18", GOLD, 1.8)
        + paired(
            line("M0 22C6 16 20 14 30 16", GOLD, 1.5),
            saz(((0, 16), (16, 6), (18, -10), (34, -14)), 6, TURQUOISE, colour, teeth=5),
            at(28, 16, carnation(PAPER, GOLD), scale=0.66, angle=96),
            dots([(22, -26), (46, -8), (16, 32)], 3.4, GOLD),
        )
        + at(0, -12, tulip(PAPER, CORAL), scale=1.0)
        + at(0, 22, blossom(GOLD, CORAL), scale=0.7)
    )
    rim = "M0 -41C9 -25 39 -11 39 11C39 22 31 29 22 29C13 29 6 24 3 17"
    wreath = paired(
        saz(((4, 104), (30, 112), (50, 104), (62, 74)), 6.5, BRASS, PAPER),
        saz(((3, -100), (14, -108), (26, -100), (38, -84)), 4.5, BRASS, PAPER, teeth=4),
    )
    return at(
        125,
        172,
        wreath,
        at(0, 106, blossom(OLD_GOLD, PAPER), scale=0.8),
        at(0, -99, tulip(CORAL, GOLD), scale=0.6),
        pip("S", 0, 0, 176, colour),
        at(0, 0, paired(line(rim, GOLD, 0.9)), scale=1.76),
        inlay,
    )


def _ace(suit: str, colour: str) -> str:
    if suit == "S":
        return _ace_of_spades(colour)
    return at(
        125, 175, line(OUTLINES[suit], BRASS, 9.5), line(OUTLINES[suit], PAPER, 7), scale=1.16
    ) + pip(suit, 125, 175, 116, colour)


def corner_index(suit: str, rank: str, colour: str) -> str:
    return at(33, 16, numeral(rank, colour)) + pip(suit, 33, 92, 39, colour)


def face(suit: str, rank: str, four_colour: bool = False) -> str:
    colour = (FOUR_COLOUR if four_colour else TWO_COLOUR)[suit]
    if rank in _LAYOUTS:
        middle = _pips(rank, suit, colour)
    elif rank == "A":
        middle = _ace(suit, colour)
    else:
        middle = court(rank, suit, four_colour)
    return card(middle, double_ended(corner_index(suit, rank, colour)))


def large_face(suit: str, rank: str, four_colour: bool = False) -> str:
    """A fanned card shows only a quarter of its width, so the rank grows mostly downwards."""
    colour = (FOUR_COLOUR if four_colour else TWO_COLOUR)[suit]
    if rank in "JQK":
        middle = at(125, 175, at(-125, -175, court(rank, suit, four_colour)), scale=0.53)
    else:
        middle = pip(suit, 125, 175, 104, colour)
    across = 1.2 if rank in ("10", "Q", "K", "A") else 1.38
    figure = group(numeral(rank, colour), transform=f"translate(35 18) scale({across} 1.7)")
    return card(middle, double_ended(figure, pip(suit, 34, 140, 56, colour)))
