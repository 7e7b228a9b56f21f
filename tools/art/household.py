"""The portraits that people choose for themselves."""

from tools.art import hair
from tools.art.faces import Face, neck
from tools.art.hair import BLACK, BROWN, CHESTNUT, GREY, SILVER, WHITE, either_side, lock
from tools.art.motifs import blossom
from tools.art.palette import (
    COBALT,
    CORAL,
    CREAM,
    GOLD,
    INK,
    OLIVE,
    PAPER,
    SKIN,
    TAN,
    TURQUOISE,
    UMBER,
)
from tools.art.sitting import Sitter, collar, portrait, round_neck, roundel
from tools.art.svg import at, both, circle, dots, ellipse, line, path, spaced, symmetric
from tools.art.tea import tea_glass

_ROSE = "#bd5a58"


def _woman() -> Sitter:
    face = Face(SKIN, BROWN, "oval", "almond", "fine", "plain", 1.7, "#6b4a22", "#c4484a")
    long = symmetric("M0 -33C19 -33 27 -21 27 -4C27 8 32 14 29 24C28 30 31 33 26 37L0 37")
    behind = lock(long, CHESTNUT, both("M24 4Q28 14 25 22Q23 28 25 32"))
    dress = (
        neck(SKIN) + line("M-9 33Q0 46 9 33", GOLD, 0.8) + circle(0, 41, 2.2, COBALT, PAPER, 0.8)
    )
    return Sitter(face, "#5b8fc9", "#d9a23a", dress, hair.parted(CHESTNUT), behind, False)


def _woman_in_a_scarf() -> Sitter:
    face = Face(OLIVE, BROWN, "heart", "almond", "fine", "arched", 1.7, lips=_ROSE, cheer=1.3)
    silk, fold = "#2a8f96", "#17636a"
    shawl = symmetric("M0 -35C18 -35 27 -22 27 -2C27 14 23 24 21 30Q26 33 26 37Q14 47 0 47")
    under = path(shawl, silk, INK, 1.1) + line("M22 18Q10 40 -20 38M20 30Q10 42 -6 44", fold, 1)
    edge = symmetric("M0 -33C16 -33 25 -21 24 2L19.6 10C21 -8 14 -21 0 -25")
    over = path("M-16 -15Q0 -21 16 -15L10 -27H-10Z", CREAM, INK, 0.7) + path(edge, silk)
    over += line(both("M0 -25C14 -21 21 -8 19.6 10"), INK, 0.9)
    return Sitter(face, "#c9a8d6", "#33405e", "", over, under=under, ears=False)


def _woman_with_a_bob() -> Sitter:
    face = Face(TAN, BLACK, "oval", "plain", "button", "plain", 1.7, lips="#a8303c")
    bob = symmetric("M0 -34C19 -34 28 -21 28 -3C28 8 28 18 23 25L0 25")
    fringe = symmetric("M0 -32C17 -32 25 -20 23 8L19.6 8L18 -13Q9 -14.6 0 -14")
    over = path(fringe, BLACK) + line("M-14 -24Q0 -31 14 -24", "#6b5c60", 1)
    over += hair.spectacles(GOLD)
    return Sitter(face, "#c9563f", CREAM, round_neck(TAN, COBALT), over, lock(bob, BLACK), False)


def _man() -> Sitter:
    face = Face(OLIVE, BROWN, "square", "plain", "straight", "level", cheer=1.3)
    return Sitter(face, "#3d6fb0", "#8f3a30", round_neck(OLIVE, CREAM), hair.side_parted(BROWN))


def _man_with_a_moustache() -> Sitter:
    face = Face(UMBER, BLACK, "plain", "kind", "broad", moustache="brush", age=1)
    return Sitter(face, "#7fae8a", "#4b4f5c", collar(UMBER, "#cfe0f2"), hair.side_parted(BLACK))


def _man_with_a_beard() -> Sitter:
    face = Face(SKIN, CHESTNUT, "round", moustache="trim", beard="short", cheer=1.4)
    over = hair.square_spectacles(INK) + line("M-11 -20Q-7 -24 -1 -24", PAPER, 1.4)
    return Sitter(face, "#c9772b", "#1b6b47", collar(SKIN, "#1b6b47"), over)


def _girl() -> Sitter:
    face = Face(OLIVE, BROWN, "child", "round", "button", "mild", 1.4, cheer=1.7)
    bows = path(both("M25 32L19 28L19 36L31 28L31 35Z"), PAPER, INK, 0.7)
    dress = neck(OLIVE) + path(both("M0 37L11 29C20 36 8 50 0 37Z"), PAPER, INK, 0.8)
    over = hair.plaits(4, BROWN) + hair.parted(BROWN) + bows
    return Sitter(face, "#e8a0b0", COBALT, dress, over, ears=False)


def _boy() -> Sitter:
    face = Face(SKIN, CHESTNUT, "child", "round", "button", "mild", 1.8, cheer=1.7)
    mop = lock(
        "M-21 0C-28 -18 -18 -32 -2 -32L0 -38L4 -32L10 -36L10 -30C23 -27 27 -14 21 0L17 -15L13 -13"
        "L9 -18L3 -13L-1 -18L-8 -13L-11 -18L-17 -13Z",
        CHESTNUT,
        "M-14 -23Q-8 -29 0 -28M6 -26Q13 -25 17 -20",
    )
    freckles = dots(either_side((9, 8), (12.6, 7), (12, 10.4)), 1, "#b27a52")
    return Sitter(face, TURQUOISE, "#e0862a", round_neck(SKIN, PAPER), mop + freckles)


def _grandmother() -> Sitter:
    face = Face(TAN, "#8d8682", "round", "kind", "broad", "mild", 1.4, lips="#b8685e", age=2)
    muslin = symmetric("M0 -35C18 -35 28 -22 28 -2C28 14 31 24 29 35L20 41L12 30L0 30")
    edge = symmetric("M0 -34C17 -34 26 -22 25 2L21 8C21 -10 13 -23 0 -25")
    lace = spaced(((-21, 6), (-20, -34), (20, -34), (21, 6)), 13)
    over = hair.parted(SILVER) + path(edge, PAPER) + dots(lace, 2.8, "#8a6fb0")
    under = path(muslin, PAPER, INK, 1) + line(both("M25 10Q26 24 22 35"), GREY, 0.8)
    dress = neck(TAN) + at(0, 44, blossom(GOLD, CORAL), scale=0.3)
    return Sitter(face, "#a8587a", "#3f6b4f", dress, over, under=under, ears=False)


def _grandfather() -> Sitter:
    face = Face(OLIVE, GREY, "long", "kind", "broad", "mild", 3.4, moustache="trim", age=2)
    hat = (
        path(symmetric("M0 -35Q8 -40 15 -36L20 -18L0 -18"), "#7a5a3c", INK, 1)
        + path(symmetric("M0 -24L18.6 -25L20 -18L0 -17"), INK)
        + path(symmetric("M0 -19Q18 -19 31 -21Q28 -12 0 -13"), "#7a5a3c", INK, 1)
    )
    over = hair.sideburns(WHITE) + hat
    return Sitter(
        face._replace(whiskers=WHITE), "#8fb4c4", "#6b4a32", collar(OLIVE, CREAM, "#1b6b47"), over
    )


def _cat() -> str:
    """From Van: white, with one blue eye and one amber."""
    ginger = "#e0862a"
    skull = symmetric("M0 -20C16 -20 27 -10 28 6C29 19 14 27 0 27")
    eyes = circle(-11.4, 2, 5.2, "#5bb0e0", INK, 1.1) + circle(11.4, 2, 5.2, GOLD, INK, 1.1)
    return roundel(
        "#5a4a8f",
        path("M27 92C28 80 33 72 38 68H62C67 72 72 80 73 92A48.2 48.2 0 0 1 27 92Z", PAPER, INK, 1),
        at(
            50,
            50,
            line("M-15 26Q0 36 15 26", CORAL, 3.4),
            circle(0, 35, 3.6, COBALT, PAPER, 1),
            path(both("M7 -18Q15 -30 25 -33Q29 -20 26 -4Z"), ginger, INK, 1.1),
            path(both("M14 -18Q18 -25 23 -27Q25 -20 24 -11Z"), "#f2b8a8"),
            path(skull, PAPER, INK, 1.1),
            path(both("M5 -19.2Q20 -17.6 25.4 -4Q10 -4 5 -19.2Z"), ginger),
            eyes,
            ellipse(-11.4, 2, 1.7, 4, INK) + ellipse(11.4, 2, 1.7, 4, INK),
            dots([(-9.8, 0), (13, 0)], 1.6, PAPER),
            path("M-3.2 10H3.2L0 13.8Z", "#e0807a", INK, 0.7),
            line(both("M0 13.8Q1 20 7 17"), INK, 1),
            line(both("M13 13L35 9M13 16L34 19"), "#8d8682", 0.7),
        ),
    )


def household() -> dict[str, str]:
    sitters = {
        "woman": _woman(),
        "man": _man(),
        "scarf": _woman_in_a_scarf(),
        "moustache": _man_with_a_moustache(),
        "bob": _woman_with_a_bob(),
        "beard": _man_with_a_beard(),
        "grandmother": _grandmother(),
        "grandfather": _grandfather(),
        "girl": _girl(),
        "boy": _boy(),
    }
    return {
        "tea": roundel("#17636a", at(50, 76, tea_glass(), scale=0.58)),
        **{key: portrait(sitter) for key, sitter in sitters.items()},
        "cat": _cat(),
    }
