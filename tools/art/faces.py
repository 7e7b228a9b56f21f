"""The parts of a face, for court cards and avatars: eyes on y = 0, chin at y = 30, 40 wide."""

from tools.art.palette import INK
from tools.art.svg import at, circle, ellipse, faint, line, paired, path, symmetric

_SHADE = "#b3603a"
_MAN = symmetric("M0 -27C14 -27 20.5 -18 20.5 -6C20.5 6 20 14 16 21C12 27 6 30 0 30")
_WOMAN = symmetric("M0 -26C13 -26 19.5 -17 19.5 -5C19.5 6 18.5 13 14 20C10 26 5 29 0 29")

MOUSTACHES = {
    "handlebar": symmetric(
        "M0 14.4C4 11.5 9 13.5 13 15C18 16.5 22 14 23 9.5C25.5 17 20 21.5 13 21"
        "C7 20.5 3 19.5 0 17.6"
    ),
    "drooping": symmetric("M0 14.2C5 12 12 13.5 15 19C16.5 22 17 25 16 29C13 22 8 19.5 0 18"),
    "brush": symmetric("M0 13.8C5 12 12 14 14 21C9 21.5 4 20.6 0 19"),
    "fine": symmetric("M0 14.8C5 13 9 16.5 17 14.5C13 20.5 5 19.5 0 17.4"),
}
_JAW = "C22 28 22.5 12 20.6 0L18.4 2C18 10 16 14 12 16L7 19C7 24 4 25.5 0 25.5"
BEARDS = {
    "round": symmetric("M0 47C9 47 14 43 18 36" + _JAW),
    "pointed": symmetric("M0 54C5 46 13 43 18 35" + _JAW),
    "forked": symmetric("M0 44C3 49 6 51 10 52C11 45 15 42 18 35" + _JAW),
    "short": symmetric(
        "M0 36C8 36 13 33 17 28C21 22 22 12 20.6 0L18.4 2C18 10 16 14 12 16L7 19C7 24 4 25.5 0 25.5"
    ),
}


def neck(skin: str) -> str:
    return (
        path("M-9.5 10V29Q-10 33 -13 35L0 42L13 35Q10 33 9.5 29V10Z", skin)
        + paired(line("M9.5 10V29Q10 33 13 35", INK, 1))
        + faint(0.25, "M-9.5 22H9.5V28Q0 37 -9.5 28Z", _SHADE)
    )


def _eyes(glance: float, lashes: bool) -> str:
    white = path("M4 1Q9 -5 15.5 0.2Q10 4.4 4 1Z", "#ffffff", _SHADE, 0.5)
    lid = line("M3.8 1Q9 -5 15.6 0.2" + ("L17.6 -1.2" if lashes else ""), INK, 1.4)
    irises = "".join(
        circle(x + glance, -0.1, 2.6, "#35211a") + circle(x + glance + 0.8, -0.8, 0.65, "#ffffff")
        for x in (-9.6, 9.6)
    )
    return paired(white) + irises + paired(lid)


def _cheeks(opacity: float) -> str:
    return paired(
        faint(opacity, "M7.5 10.5A4.8 4 0 1 0 17.1 10.5A4.8 4 0 1 0 7.5 10.5Z", "#e2584a")
    )


def man(skin: str, brows: str, glance: float = 0) -> str:
    ear = ellipse(21, 4, 3.4, 6, skin, INK, 1.1)
    brow = path("M3.2 -8.6Q11 -12.4 18 -5.2Q11 -8.2 3.6 -5.8Z", brows, brows, 0.7)
    return (
        paired(ear)
        + path(_MAN, skin, INK, 1.2)
        + faint(
            0.16, "M-20 -8C-20 8 -19 15 -15.5 21C-12 26 -7 29 -2 29.5C-13 22 -17 8 -16 -12Z", _SHADE
        )
        + _cheeks(0.2)
        + _eyes(glance, lashes=False)
        + paired(brow)
        + faint(0.25, "M-2.6 -3C-2 3 -4 7 -5.4 11L-1.5 12C-0.5 7 -0.5 2 -2.6 -3Z", _SHADE)
        + line(
            "M2.4 -2C2.4 3 4 7 5.4 10Q5.6 12.6 2.8 12.4Q0 14.2 -2.8 12.4Q-5 12.6 -5.2 10.6", INK, 1
        )
        + path("M-5.5 20.5Q0 21.6 5.5 20.5Q0 26.5 -5.5 20.5Z", "#b8504a")
    )


def woman(skin: str, brows: str, glance: float = 0) -> str:
    brow = path("M3.8 -7.6Q11 -11.4 17.2 -5.2Q11 -9.2 4 -6.4Z", brows, brows, 0.6)
    lips = symmetric("M0 17.8Q2 16.4 3.6 17.4Q5.2 18 7.2 17.2Q4.8 22.8 0 22.8")
    return (
        path(_WOMAN, skin, INK, 1.2)
        + _cheeks(0.3)
        + _eyes(glance, lashes=True)
        + paired(brow)
        + line("M2 0C2 4 3 7 3.8 10Q2.6 12 0 12.4Q-2 12.2 -3.2 11", "#8a4a30", 0.9)
        + path(lips, "#c42a30")
        + line("M-7.4 17.1Q0 22 7.4 17.1", "#6d1418", 0.7)
    )


def moustache(style: str, colour: str) -> str:
    return path(MOUSTACHES[style], colour, INK, 0.8)


def beard(style: str, colour: str, strands: str) -> str:
    combed = line("M3 29Q4 36 2 42M9 26Q11 33 7.5 41M15 22Q17 29 13.5 35", strands, 0.8)
    return path(BEARDS[style], colour, INK, 1.1) + ("" if style == "short" else paired(combed))


def parted_hair(colour: str, shine: str) -> str:
    """A woman's hair, swept to either side of the brow."""
    hair = symmetric("M0 -31C16 -31 25 -20 24 -4C24 3 22 8 19 11C20 -4 13 -14 0 -20")
    return path(hair, colour, INK, 1) + paired(line("M4 -22Q18 -17 21 -3", shine, 0.9))


def earrings(metal: str, stone: str) -> str:
    drop = path(symmetric("M0 2Q4.5 8 2.5 10Q1.5 11 0 11"), stone, INK, 0.6)
    return paired(at(20.5, 11, drop, circle(0, 1, 2, metal, INK, 0.6)))
