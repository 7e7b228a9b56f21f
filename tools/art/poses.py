"""The courts' arms, in the card's own coordinates."""

from math import hypot

from tools.art.palette import INK, PAPER
from tools.art.robes import Livery
from tools.art.svg import Point, at, coordinates, line, outlined, path

_FIST = "M-7 -9C-2 -11 6 -10 10 -6C14 -1 14 6 13 12L4 15C-2 13 -7 12 -8 9C-11 4 -10 -6 -7 -9Z"
_KNUCKLES = "M-9 -3.5L1 -2.5M-9.5 1.5L1 2.5M-8.6 6.4L1 7.2"
_THUMB = "M11 -4C9 -11 3 -15 -2 -14C-5 -13 -4 -9 -1 -8.5C2 -8 3 -6 4 -4"
_OPEN_HAND = (
    "M-3 -6L4 -8Q9 -14 14 -13.6Q15 -11 10.6 -7L25 -7Q28 -5 25 -3.2Q31 -1.4 26 0.6Q29 3 24 4.2"
    "Q25 7.4 20 7.6L7 8L-3 6Z"
)


def _forearm(livery: Livery, elbow: Point, wrist: Point) -> str:
    """A full sleeve that narrows to a white cuff."""
    length = hypot(wrist[0] - elbow[0], wrist[1] - elbow[1])
    dx, dy = (wrist[0] - elbow[0]) / length, (wrist[1] - elbow[1]) / length

    def through(*points: Point) -> str:
        return coordinates(
            (elbow[0] + a * dx - b * dy, elbow[1] + a * dy + b * dx) for a, b in points
        )

    half = length / 2
    sleeve = f"M{through((length, 8))}Q{through((half, 13), (2, 13))}"
    sleeve += f"C{through((-15, 12), (-15, -12), (2, -13))}Q{through((half, -13), (length, -8))}Z"
    stripes = "".join(f"M{through((-6, b), (length - 4, b * 0.66))}" for b in (-4.6, 4.6))
    cuff = (
        f"M{through((length - 6, 9.6), (length + 1, 8.4), (length + 1, -8.4), (length - 6, -9.6))}Z"
    )
    return (
        path(sleeve, livery.sleeve, INK, 1.2)
        + line(stripes, livery.kaftan, 2)
        + path(cuff, PAPER, INK, 1)
    )


def _fist(skin: str) -> str:
    return path(_FIST, skin, INK, 1.1) + line(_KNUCKLES, INK, 0.8) + path(_THUMB, skin, INK, 1)


def _open_hand(skin: str) -> str:
    return path(_OPEN_HAND, skin, INK, 1) + line("M15 -3.2H25M15 0.6H26M15 4.2H24", INK, 0.7)


def upright(livery: Livery, skin: str, held: str, height: float = 146) -> str:
    """Holds something up beside the head."""
    hand = at(202, height, held, _fist(skin))
    return hand + _forearm(livery, (211, 181), (210, height + 12))


def across(livery: Livery, skin: str, held: str, grip: Point, angle: float) -> str:
    """Holds something before the breast, leaning by `angle`."""
    hand = at(*grip, at(0, 0, held, angle=angle), at(0, 0, _fist(skin), angle=angle / 3 - 10))
    return hand + _forearm(livery, (206, 173), (grip[0] + 11, grip[1] + 8))


def on_the_heart(livery: Livery, skin: str) -> str:
    hand = at(86, 152, _open_hand(skin), angle=-18)
    return hand + _forearm(livery, (50, 159), (86, 152))


def playing(livery: Livery, skin: str, lute: str) -> str:
    """One hand strums, and the other is on the neck."""
    return (
        at(92, 160, lute, angle=70, scale=1.1)
        + at(88, 146, _open_hand(skin), angle=8, scale=0.9)
        + _forearm(livery, (50, 157), (88, 146))
        + at(191, 124, path("M-7 -2Q-9 10 1 18L12 15Q12 2 7 -6Z", skin, INK, 1))
        + outlined("M184 129L182 122M189 127L187 119M194 125L192 117", skin, 3.6, INK, 0.8)
        + _forearm(livery, (208, 178), (198, 140))
    )
