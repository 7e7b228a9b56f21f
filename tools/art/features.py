"""The shapes that faces are made from: eyes on y = 0, the chin near y = 30, and 40 wide."""

from typing import NamedTuple

from tools.art.svg import symmetric

_SKULL = "M0 -27C14 -27 20.3 -18 20.3 -6"
JAWS = {
    "plain": symmetric(_SKULL + "C20.5 6 20 14 16 21C12 27 6 30 0 30"),
    "oval": symmetric(_SKULL + "C19.8 6 18.5 13 14 20C10 26 5 29 0 29"),
    "long": symmetric(_SKULL + "C20 8 18.5 17 14 24C11 30 6 32.5 0 32.5"),
    "square": symmetric(_SKULL + "C20.5 6 21 15 18.5 22C14 28 9 31 0 31"),
    "round": symmetric(_SKULL + "C21.5 2 23 12 19 20C15 27.5 7 30 0 30"),
    "heart": symmetric(_SKULL + "C21 6 18.5 13 12.5 21C8.5 26 4 29.5 0 29.5"),
    "child": symmetric(_SKULL + "C22 4 22 13 16.5 20C12 25 6 27 0 27"),
}


class Eye(NamedTuple):
    half_width: float
    upper: float
    lower: float
    # How far the outer corner is lifted.
    slant: float
    iris: float


EYES = {
    "plain": Eye(5.6, -5, 4.4, 0.6, 2.6),
    "almond": Eye(6, -5.2, 4.2, 2, 2.6),
    "round": Eye(5, -7, 5.6, 0.2, 2.9),
    "narrow": Eye(5.4, -3.8, 3.4, 1.2, 2.1),
    "kind": Eye(5.2, -5, 3.4, -0.8, 2.3),
}

# The heights of a brow's inner end, its arch and its outer end.
BROWS = {
    "plain": (-7, -10.4, -5.4),
    "arched": (-7, -13, -5.6),
    "level": (-7, -8.4, -6.8),
    "stern": (-4.8, -10.4, -8),
    "mild": (-9, -10.4, -5),
}

# Each from the front, and turned to the right.
NOSES = {
    "straight": (
        "M2.4 -2C2.4 3 4 7 5.2 10Q5.4 12.4 2.8 12.2Q0 14 -2.8 12.2Q-5 12.4 -5 10.4",
        "M2 -4C2 2 5 7 7 10.5Q6 13 1.5 13Q-1 11.6 -3 12.2Q-4.6 11.4 -3.6 9.4",
    ),
    "broad": (
        "M2.6 0Q3 4.6 4.6 7.4C8 9 7.4 13 3.8 12.4Q0 15 -3.8 12.4C-7.4 13 -8 9 -4.8 7.6",
        "M2 -2Q2.4 3 5 6C9 8.6 7.6 13.6 1.6 13.4Q-1 12 -3.4 12.6Q-6.4 11.4 -4.4 8.2",
    ),
    "hawk": (
        "M2 -4C4.4 1 3 6 5.6 10.4Q5.4 12.6 3 12.2Q0 16.4 -3 12.2Q-5.4 12.6 -5.4 10.4",
        "M1.6 -4C6.6 0 9 7 8 13.4Q4 14 1.4 12.6Q-1 11.6 -3 12.2Q-4.8 11.2 -3.6 9",
    ),
    "fine": (
        "M2 0C2 4 3 7 3.8 10Q2.6 12 0 12.4Q-2 12.2 -3.2 11",
        "M2 -3C2 3 4 7 5.4 10Q4 12.2 1 12.2Q-1 11.2 -2.4 11.4",
    ),
    "button": (
        "M2.8 7Q5 10.4 2.4 11.2Q0 12.6 -2.4 11.2Q-3.8 10.8 -3.8 9.6",
        "M2.2 1Q2.4 5.6 5 8.4Q4.8 11.4 1 11.6Q-1 10.6 -2.4 10.8",
    ),
}

MOUSTACHES = {
    "handlebar": symmetric(
        "M0 14.4C4 11.5 9 13.5 13 15C18 16.5 22 14 23 9.5C25.5 17 20 21 13 20.4C7 20 3 19 0 17.4"
    ),
    "drooping": symmetric("M0 14.2C5 12 12 13.5 15 19C16.5 22 17 25 16 29C13 22 8 19.5 0 18"),
    "brush": symmetric("M0 14C5 12.2 11.5 14 13.5 20C9 20.4 4 19.6 0 18.4"),
    "fine": symmetric("M0 14.8C5 13 9 16.5 17 14.5C13 20 5 19.2 0 17.4"),
    "trim": symmetric("M0 14.8C4 13.4 9 14.6 11 19C7 18 4 18 0 17.4"),
}

_CHEEK = "L18.4 2C18 10 16 14 12 16L8.5 19C8 24.5 4 26 0 26"
_JAW = "C22 28 22.5 12 20.6 0" + _CHEEK
BEARDS = {
    "round": symmetric("M0 49C11 49 17 44 20 36C24 27 23 12 20.6 0" + _CHEEK),
    "pointed": symmetric("M0 54C5 46 13 43 18 35" + _JAW),
    "forked": symmetric("M0 43C3 49 6 52 11 54C11 45 15 42 18 35" + _JAW),
    "short": symmetric("M0 36C8 36 13 33 17 28C21 22 22 12 20.6 0" + _CHEEK),
    "close": symmetric("M0 33C8 33 14 30 18 24C21 19 21.4 10 20.6 0" + _CHEEK),
}
