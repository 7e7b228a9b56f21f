"""Hair, and what is worn about the face, to sit on a head from faces.py."""

from collections.abc import Sequence

from tools.art.faces import turned
from tools.art.palette import INK
from tools.art.svg import Point, both, circle, coordinates, dots, line, paired, path, symmetric

BLACK, BROWN, CHESTNUT, AUBURN = "#2b2124", "#4a2c1c", "#7a4a26", "#93421f"
GREY, SILVER, WHITE = "#aaa6a2", "#dcd9d6", "#f3f0ea"
_SHINES = {
    BLACK: "#6b5c60",
    BROWN: "#8a5c3c",
    CHESTNUT: "#b98450",
    AUBURN: "#d0844a",
    GREY: WHITE,
    SILVER: "#8d8682",
    WHITE: GREY,
}


def lock(outline: str, colour: str, strands: str = "") -> str:
    return path(outline, colour, INK, 1) + (line(strands, _SHINES[colour], 0.9) if strands else "")


def parted(colour: str, turn: float = 0) -> str:
    """Swept to either side of the brow."""
    hair = symmetric("M0 -31C16 -31 25 -20 24 -4C24 3 22 8 19 11C20 -4 13 -14 0 -20")
    return lock(turned(hair, turn), colour, turned(both("M4 -22Q18 -17 21 -3"), turn))


def sideburns(colour: str) -> str:
    return lock(both("M15 -18L21.5 -16C24 -9 23 -3 20.5 4L18.4 3C19 -5 17 -11 15 -18Z"), colour)


def side_parted(colour: str) -> str:
    return lock(
        "M-20.4 3C-25 -8 -25 -22 -16 -27C-10 -35 10 -36 18 -28C25 -22 24 -8 20.4 3L18.4 2"
        "C18.6 -6 17.6 -12 14.6 -18C6 -15 -4 -17 -11 -21C-16 -16 -18.6 -8 -18.4 2Z",
        colour,
        "M-10 -25Q2 -20 14 -23M-7 -29Q4 -26 13 -28",
    )


def curls(centres: Sequence[Point], size: float, colour: str) -> str:
    rings = "".join(f"M{coordinates([(x - 2, y + 0.4)])}q1.4 -3.2 4 -.8" for x, y in centres)
    return (
        dots(centres, size + 2, INK)
        + dots(centres, size, colour)
        + line(rings, _SHINES[colour], 0.8)
    )


def either_side(*points: Point) -> list[Point]:
    return [(side * x, y) for x, y in points for side in ((1, -1) if x else (1,))]


def plaits(turns: int, colour: str) -> str:
    """One from behind each ear."""
    places = [(22.4 + 0.6 * n, 8 + 6 * n) for n in range(turns)]
    down = "".join(f"Q{x + 6:g} {y + 3} {x + 3:g} {y + 6}" for x, y in places)
    up = "".join(f"L{x - 3:g} {y + 6}Q{x - 6:g} {y + 3} {x - 3:g} {y}" for x, y in places[::-1])
    weave = "".join(f"M{x - 2:g} {y + 1}L{x:g} {y + 4}L{x + 2:g} {y + 1}" for x, y in places)
    return lock(both(f"M23 2L25 8{down}{up}Z"), colour, both(weave))


def spectacles(frame: str) -> str:
    return paired(
        circle(10, 0.5, 7.6, "none", frame, 1.4), line("M0 -1.5L2.4 -0.6M17.6 -1L21 -2", frame, 1.4)
    )


def square_spectacles(frame: str) -> str:
    rim = "M2.6 -3Q2.6 -5 5 -5L16 -5Q18.4 -5 18.2 -2L17.6 3.6Q17 6.4 14 6.4L6.4 6.4Q3.4 6.4 3 3.6Z"
    return line(both(rim + "M0 -2.4L2.6 -2M18.2 -3L21 -3.4"), frame, 1.4)


def earrings(metal: str, stone: str) -> str:
    drop = both("M20.5 13Q25 19 23 21Q20.5 23 18 21Q16 19 20.5 13Z")
    return path(drop, stone, INK, 0.6) + dots(either_side((20.5, 12)), 4, metal)
