"""The regulars of the coffee house. Everything stays inside the circle, since Qt cannot clip."""

from tools.art import faces, headgear
from tools.art.motifs import blossom
from tools.art.palette import BRASS, COBALT, CORAL, CREAM, FELT, GOLD, INK, PAPER, SKIN, TURQUOISE
from tools.art.svg import (
    at,
    circle,
    document,
    dots,
    ellipse,
    group,
    line,
    paired,
    path,
    spaced,
    symmetric,
)
from tools.art.tea import tea_glass

_TAN, _OLIVE = "#e2ac7e", "#edc298"
_BLACK, _GREY, _WHITE = "#2b2124", "#aaa6a2", "#f3f0ea"


def _portrait(wall: str, coat: str, dress: str, *head: str, behind: str = "") -> str:
    shoulders = "M18 86C24 79 36 77 41 74H59C64 77 76 79 82 86A48.2 48.2 0 0 1 18 86Z"
    return _roundel(
        wall,
        at(50, 47, behind, scale=1.02) if behind else "",
        path(shoulders, coat, INK, 1),
        at(50, 47, dress, *head, scale=1.02),
    )


def _roundel(wall: str, *picture: str) -> str:
    return document(
        100, 100, circle(50, 50, 49, wall), *picture, circle(50, 50, 48.5, "none", BRASS, 3)
    )


def _collar(skin: str, shirt: str, tie: str = "") -> str:
    knot = path(symmetric("M0 37L3 39L2 42L3.5 49L0 49"), tie, INK, 0.6) if tie else ""
    return (
        path(symmetric("M0 28L14 28L8 49L0 49"), shirt, INK, 0.8)
        + faces.neck(skin)
        + knot
        + paired(path("M0 38L10.5 27L15 31L9 43Z", shirt, INK, 0.8))
    )


def _spectacles(frame: str) -> str:
    return paired(
        circle(10, 0.5, 7.6, "none", frame, 1.6), line("M0 -1.5L2.4 -0.6M17.6 -1L21 -2", frame, 1.5)
    )


def _sideburns(colour: str) -> str:
    return paired(
        path("M15 -18L21.5 -16C24 -9 23 -3 20.5 4L18.4 3C19 -5 17 -11 15 -18Z", colour, INK, 0.7)
    )


def _uncle() -> str:
    crown = "M-24 -12C-31 -22 -22 -35 0 -35C22 -35 31 -22 24 -12Z"
    peak = symmetric("M0 -21Q16 -21 24.5 -12Q22 -8 17 -10Q9 -13 0 -13")
    return _portrait(
        "#c9772b",
        "#4b3a2e",
        _collar(_TAN, CREAM),
        faces.man(_TAN, "#6f6a66"),
        _sideburns(_GREY),
        faces.moustache("brush", "#d9d5cf"),
        path(crown, "#5d6470", INK, 1.1),
        line("M0 -34L-13 -20M0 -34L13 -20M0 -34V-22", "#3d424c", 0.9),
        path(peak, "#414752", INK, 1.1),
    )


def _aunt() -> str:
    scarf = symmetric("M0 -35C18 -35 28 -22 28 -2C28 16 22 28 12 35L0 38")
    brow = symmetric("M0 -34C17 -34 26 -22 25 2L20 6C20 -10 12 -20 0 -22")
    lace = spaced(((-20, 3), (-18, -29), (18, -29), (20, 3)), 13)
    flowers = ((0, -28), (-14, -25), (14, -25), (-23, -11), (23, -11), (-22, 16), (22, 16))
    return _portrait(
        TURQUOISE,
        "#5a2f55",
        path(scarf, CORAL, INK, 1.1)
        + paired(path("M0 35C6 34 13 39 14 47C7 47 2 42 0 35Z", CORAL, INK, 0.9)),
        faces.woman(_OLIVE, "#5b4a42"),
        line("M-8 13Q-10.5 16 -10 20M8 13Q10.5 16 10 20", "#b9825c", 0.8),
        faces.parted_hair("#8d8682", _WHITE),
        path(brow, CORAL),
        dots(lace, 3, CREAM),
        *(at(x, y, blossom(CREAM, GOLD), scale=0.34) for x, y in flowers),
        circle(0, 35, 3.4, CORAL, INK, 0.9),
    )


def _teacher() -> str:
    tuft = path("M14 -21C24 -21 28 -10 24 -1L19.5 2C20 -8 18 -14 14 -21Z", _WHITE, INK, 0.8)
    return _portrait(
        "#8f3a30",
        "#33405e",
        _collar(SKIN, PAPER, CORAL),
        faces.man(SKIN, "#b5b0a8"),
        paired(tuft),
        line("M-9 -15Q0 -17.5 9 -15M-6 -19Q0 -21 6 -19", "#c9966c", 0.8),
        faces.moustache("fine", _WHITE),
        _spectacles(INK),
    )


def _student() -> str:
    hair = symmetric("M0 -34C20 -34 28 -20 28 -2C28 10 33 18 30 28C28 35 18 37 0 35")
    fringe = (
        "M-22 6C-28 -20 -12 -32 2 -31C18 -31 27 -16 21 6C20 -6 15 -13 9 -19C2 -10 -16 -12 -22 6Z"
    )
    return _portrait(
        "#e59a86",
        FELT,
        faces.neck(_OLIVE) + line("M-13 34Q0 48 13 34", CREAM, 3),
        faces.woman(_OLIVE, _BLACK),
        path(fringe, _BLACK),
        line("M6 -24C-2 -17 -14 -18 -20 -8", "#6b5c60", 1),
        paired(circle(20.5, 16, 4.2, "none", GOLD, 1.6)),
        at(18, -19, blossom(CORAL, GOLD), scale=0.72),
        behind=path(hair, _BLACK, INK, 1),
    )


def _captain() -> str:
    top = symmetric("M0 -38C12 -38 24 -34 27 -28L21 -18L0 -18")
    return _portrait(
        "#6fb3c9",
        "#1b2a52",
        path(symmetric("M0 26L14 26L16 40Q8 46 0 46"), CREAM, INK, 0.8),
        faces.man(_TAN, _WHITE),
        faces.beard("short", _WHITE, _GREY),
        faces.moustache("brush", _WHITE),
        path(top, PAPER, INK, 1.1),
        path(symmetric("M0 -24L22 -22L22 -14L0 -14"), "#1b2a52", INK, 1),
        path(symmetric("M0 -17Q14 -17 23 -13Q12 -8.5 0 -9"), INK),
        line("M-20 -16.5Q0 -19.5 20 -16.5", GOLD, 1.5),
        line("M0 -34V-26M-2.5 -32H2.5M-4.5 -29Q0 -22.5 4.5 -29", "#a87c2a", 1.4),
    )


def _grandmother() -> str:
    pearls = spaced(((-12, 33), (-7, 44), (7, 44), (12, 33)), 8)
    return _portrait(
        COBALT,
        "#a83a58",
        faces.neck(SKIN) + dots(pearls, 3.8, PAPER),
        faces.woman(SKIN, "#8d8682"),
        line("M-8 13Q-10.5 16 -10 20M8 13Q10.5 16 10 20", "#c9966c", 0.8),
        faces.parted_hair("#dcd9d6", "#8d8682"),
        _spectacles("#8f3a30"),
        paired(circle(20, 13, 2.6, PAPER, INK, 0.5)),
        behind=ellipse(0, -32, 12, 9, "#dcd9d6", INK, 1),
    )


def _dandy() -> str:
    return _portrait(
        "#3f8f68",
        _BLACK,
        _collar(_OLIVE, PAPER, GOLD),
        faces.man(_OLIVE, _BLACK),
        _sideburns(_BLACK),
        faces.moustache("handlebar", _BLACK),
        group(headgear.fez(CORAL), transform="matrix(1 0 0 .74 0 -3.5)"),
    )


def avatars() -> list[str]:
    player = _roundel("#17636a", at(50, 76, tea_glass(), scale=0.58))
    regulars = (_uncle, _aunt, _teacher, _student, _captain, _grandmother, _dandy)
    return [player, *(regular() for regular in regulars)]
