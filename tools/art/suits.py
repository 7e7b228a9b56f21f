"""The four suit signs, each 100 tall about the origin."""

from tools.art.palette import STENCIL
from tools.art.svg import at, document, path, symmetric

OUTLINES = {
    "S": symmetric(
        "M0 -50C9 -31 43 -14 43 11C43 25 33 33 22 33C14 33 7 29 3.5 22C4 35 8 43 17 47L17 50L0 50"
    ),
    "H": symmetric("M0 -25C3 -38 12 -46 24 -46C37 -46 46 -36 46 -21C46 4 13 22 0 49"),
    "D": symmetric("M0 -50Q17 -22 40 0Q17 22 0 50"),
    "C": symmetric(
        "M0 -49C12 -49 21 -40 21 -28C21 -21 17 -15 11 -8C16 -11 21 -12.5 27 -12.5"
        "C39 -12.5 48 -3 48 9.5C48 22 39 32 26 32C16 32 8 26 3.5 17C4 33 8 43 17 47L17 50L0 50"
    ),
}


def pip(suit: str, x: float, y: float, size: float, colour: str, angle: float = 0) -> str:
    return at(x, y, path(OUTLINES[suit], colour), scale=size / 100, angle=angle)


def sign(suit: str) -> str:
    return document(100, 100, pip(suit, 50, 50, 100, STENCIL))
