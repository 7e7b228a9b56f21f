"""How the twelve regulars look."""

from tools.art import hair, headgear
from tools.art.faces import Face, neck
from tools.art.hair import AUBURN, BLACK, BROWN, CHESTNUT, GREY, SILVER, WHITE, either_side, lock
from tools.art.motifs import blossom
from tools.art.palette import (
    COBALT,
    CORAL,
    CREAM,
    FELT,
    GOLD,
    INK,
    OLD_GOLD,
    OLIVE,
    PAPER,
    SKIN,
    TAN,
    TURQUOISE,
    UMBER,
)
from tools.art.sitting import Sitter, collar, round_neck
from tools.art.svg import (
    at,
    both,
    circle,
    dots,
    ellipse,
    faint,
    group,
    line,
    outlined,
    paired,
    path,
    spaced,
    symmetric,
)

_RED, _ROSE = "#c42a30", "#bd5a58"


def _cemil() -> Sitter:
    face = Face(TAN, "#6f6a66", "square", "kind", "broad", brow_weight=3.4, age=1)
    cap = (
        path("M-24 -14C-31 -24 -22 -36 0 -36C22 -36 31 -24 24 -14Z", "#5d6470", INK, 1.1)
        + line("M0 -35L-13 -22M0 -35L13 -22M0 -35V-24", "#3d424c", 0.9)
        + path(symmetric("M0 -23Q16 -23 24.5 -14Q22 -10 17 -12Q9 -15 0 -15"), "#414752", INK, 1.1)
    )
    face = face._replace(moustache="brush", whiskers="#d9d5cf")
    return Sitter(face, "#c9772b", "#4b3a2e", collar(TAN, CREAM), hair.sideburns(GREY) + cap)


def _nermin() -> Sitter:
    face = Face(OLIVE, "#5b4a42", "round", "kind", "button", "mild", 1.6, lips=_ROSE, age=1)
    scarf = symmetric("M0 -35C18 -35 28 -22 28 -2C28 16 24 28 12 35L0 38")
    brow = symmetric("M0 -34C17 -34 26 -22 25 2L20 6C20 -10 12 -20 0 -22")
    flowers = either_side((0, -28), (14, -25), (23, -11), (25, 9))
    knot = path(both("M0 35C6 34 13 39 14 46C7 46 2 42 0 35Z"), CORAL, INK, 0.9)
    over = (
        hair.parted(GREY)
        + path(brow, CORAL)
        + dots(spaced(((-20, 3), (-18, -29), (18, -29), (20, 3)), 13), 3, CREAM)
        + "".join(at(x, y, blossom(CREAM, GOLD), scale=0.3) for x, y in flowers)
    )
    under = path(scarf, CORAL, INK, 1.1) + knot + circle(0, 35, 3.4, CORAL, INK, 0.9)
    return Sitter(face, TURQUOISE, "#5a2f55", "", over, under=under, ears=False)


def _riza() -> Sitter:
    face = Face(SKIN, "#9a948c", "long", "narrow", "hawk", "arched", moustache="fine", age=2)
    tufts = lock(both("M14 -21C24 -21 28 -10 24 -1L19.5 2C20 -8 18 -14 14 -21Z"), WHITE)
    over = tufts + hair.spectacles(INK)
    return Sitter(
        face._replace(whiskers=WHITE), "#8f3a30", "#33405e", collar(SKIN, PAPER, CORAL), over
    )


def _sevim() -> Sitter:
    face = Face(OLIVE, BLACK, "heart", "round", "fine", "arched", 1.6, lips=_RED)
    long = symmetric("M0 -34C20 -34 28 -20 28 -2C28 10 33 18 30 28C28 35 18 37 0 35")
    fringe = "M-22 6C-28 -20 -12 -32 2 -31C18 -31 27 -16 21 6C20 -6 15 -13 9 -21"
    over = (
        path(fringe + "C2 -13 -18 -17 -22 6Z", BLACK)
        + line("M6 -26C-2 -19 -14 -21 -21 -10", "#6b5c60", 1)
        + paired(circle(21.5, 16, 4.2, "none", GOLD, 1.6))
        + at(-18, -21, blossom(CORAL, GOLD), scale=0.72)
    )
    return Sitter(face, "#e59a86", FELT, round_neck(OLIVE, CREAM), over, lock(long, BLACK), False)


def _kadir() -> Sitter:
    face = Face(TAN, "#d9d5cf", "plain", "narrow", "hawk", "level", 3.6, "#3f7390", age=1)
    cap = (
        path(symmetric("M0 -39C12 -39 23 -35 26 -29L21 -19L0 -19"), PAPER, INK, 1.1)
        + path(symmetric("M0 -26L22 -24L22 -15L0 -16"), "#1b2a52", INK, 1)
        + path(symmetric("M0 -19Q14 -19 23 -15Q12 -11.5 0 -12"), INK)
        + line("M-20 -18.5Q0 -21.5 20 -18.5", GOLD, 1.5)
        + line("M0 -36V-28M-2.5 -34H2.5M-4.5 -31Q0 -24.5 4.5 -31", OLD_GOLD, 1.4)
    )
    jersey = path(symmetric("M0 26L14 26L16 40Q8 46 0 46"), CREAM, INK, 0.8)
    face = face._replace(moustache="brush", beard="short", whiskers=WHITE)
    return Sitter(face, "#6fb3c9", "#1b2a52", jersey, hair.sideburns(WHITE) + cap)


def _leyla() -> Sitter:
    face = Face(SKIN, "#8d8682", "oval", "almond", "fine", "arched", 1.4, lips=_RED, age=2)
    pearls = dots(spaced(((-12, 33), (-7, 44), (7, 44), (12, 33)), 8), 3.8, PAPER)
    over = hair.parted(SILVER) + hair.spectacles("#8f3a30")
    over += paired(circle(20.5, 13, 2.6, PAPER, INK, 0.5))
    bun = ellipse(0, -32, 12, 9, SILVER, INK, 1) + line("M-7 -35Q0 -40 7 -35", "#8d8682", 0.8)
    return Sitter(face, COBALT, "#a83a58", neck(SKIN) + pearls, over, bun, False)


def _osman() -> Sitter:
    face = Face(OLIVE, BLACK, "round", "round", "broad", "arched", 3.4, moustache="handlebar")
    fez = group(headgear.fez(CORAL), transform="matrix(1 0 0 .7 0 -7)")
    waistcoat = line(both("M17 31Q15 40 12 46M22 35Q26 35 25 38Q21 41 19 38"), GOLD, 1.3)
    dress = collar(OLIVE, PAPER, GOLD) + waistcoat
    return Sitter(face, "#3f8f68", BLACK, dress, hair.sideburns(BLACK) + fez)


def _emre() -> Sitter:
    face = Face(UMBER, BLACK, "heart", "round", "straight", "mild", cheer=1.3)
    quiff = lock(
        "M-19 -12C-23 -22 -20 -31 -12 -34C-6 -40 8 -42 19 -37L16 -34C23 -30 23 -20 19 -12"
        "L15 -18C6 -22 -6 -17 -15 -19Z",
        BLACK,
        "M-13 -23Q-9 -34 6 -37M-5 -22Q0 -31 12 -33M5 -23Q9 -28 16 -29",
    )
    shaved = faint(0.55, both("M15 -19L19.6 -14Q21 -6 20.2 1L18.4 0Q18.4 -10 15 -19Z"), BLACK)
    comb = at(-22, -2, path("M-2 -14H1V4H-2Z", CREAM, INK, 0.6), angle=-24)
    comb += at(-22, -2, line("M-2 -13h-3M-2 -10.6h-3M-2 -8.2h-3M-2 -5.8h-3", CREAM, 1.2), angle=-24)
    band = path(symmetric("M0 38Q8 36 11 28L14 34Q9 43 0 43"), "#33405e", INK, 0.8)
    return Sitter(face, "#c9563f", "#eef2f7", neck(UMBER) + band, shaved + quiff, comb)


def _gulay() -> Sitter:
    face = Face(SKIN, AUBURN, "round", "plain", "fine", "mild", 1.6, "#4f7d4a", "#b5384e", age=1)
    bob = symmetric("M0 -35C19 -35 29 -23 29 -5C29 4 33 11 30 18C27 26 18 26 0 22")
    sweep = lock(
        "M21.4 5C29 -20 14 -33 -2 -32C-19 -31 -27 -16 -21.4 5C-20 -7 -17 -14 -10 -22"
        "C-3 -15 18 -19 21.4 5Z",
        AUBURN,
        "M-6 -26C4 -21 17 -24 22 -10M-14 -24Q-21 -16 -22 -7",
    )
    coat = path(symmetric("M0 30L14 30L7 49L0 49"), "#17636a") + neck(SKIN)
    coat += path(both("M11 28L20 33L16 38L18 41L7 48Z"), PAPER, INK, 0.8)
    over = sweep + hair.square_spectacles("#17636a")
    behind = lock(bob, AUBURN, both("M26 2Q30 12 25 20"))
    return Sitter(face, "#8a6fb0", PAPER, coat, over, behind, False)


def _zeynep() -> Sitter:
    face = Face(OLIVE, BROWN, "long", "almond", "straight", "stern", 2, "#7a5a22", _ROSE)
    tail = "M4 -30C8 -42 26 -41 31 -26C35 -14 31 -2 36 10C25 6 24 -8 20 -20Z"
    swept = lock(
        symmetric("M0 -32C15 -32 24 -21 21 -1L19 -1C18 -12 12 -20 0 -20"),
        CHESTNUT,
        "M-16 -16Q-10 -27 6 -30M-6 -22Q0 -27 8 -28M15 -17Q15 -23 12 -27",
    )
    over = swept + line("M8 -33Q14 -32 16 -27", CORAL, 2.6) + dots(either_side((22, 9)), 2.6, GOLD)
    track = (
        neck(OLIVE)
        + line(both("M16 32L30 36M16 35.4L27 38.6"), PAPER, 1.5)
        + path(both("M0 43L10 26L15 29L13 39Z"), CORAL, INK, 0.8)
        + line(both("M10 32L1 45"), PAPER, 0.8)
        + circle(0, 45.4, 2.4, "#dde5ea", INK, 0.6)
    )
    behind = lock(tail, CHESTNUT, "M16 -35Q30 -30 30 -4")
    return Sitter(face, "#9cc3a0", CORAL, track, over, behind)


def _baran() -> Sitter:
    face = Face(TAN, BLACK, "square", "plain", "straight", "level", 3.6, moustache="trim")
    crown = either_side((0, -30), (9, -29), (16, -24), (20, -16), (4, -23), (11, -22))
    apron = path(symmetric("M0 43L17 43L17 46L0 49"), "#9a5a2a", INK, 0.8)
    apron += outlined(both("M17 31L15.6 44"), "#9a5a2a", 3, INK, 0.6)
    apron += dots(either_side((15.6, 43)), 2.2, GOLD)
    over = hair.sideburns(BLACK) + hair.curls(crown, 10, BLACK)
    dress = collar(TAN, "#4f7aa8") + apron
    return Sitter(face._replace(beard="close"), "#e6dcc8", "#4f7aa8", dress, over)


def _defne() -> Sitter:
    face = Face(UMBER, BLACK, "oval", "almond", "hawk", "plain", 2.2, lips="#9c2f35", cheer=1.4)
    mane = either_side((0, -33), (11, -31), (20, -25), (26, -15), (28, -4), (28, 7), (25, 17))
    band = symmetric("M0 -30C12 -30 21 -24 23 -11L20 -7C17 -17 10 -21.6 0 -21.6")
    over = (
        hair.parted(BROWN)
        + path(band, GOLD, INK, 0.9)
        + dots(either_side((0, -25.8), (8, -24.8), (15, -21), (19.6, -15)), 2.4, CORAL)
        + hair.earrings(GOLD, TURQUOISE)
    )
    whites = neck(UMBER) + path(symmetric("M0 37Q8 36 11 28L14 34Q9 42 0 42"), PAPER, INK, 0.8)
    whites += line("M0 42L10 47", INK, 0.7) + dots([(14, 42), (-8, 45)], 2.4, INK)
    behind = path("M-22 -24H22V20H-22Z", BROWN) + hair.curls(mane, 13, BROWN)
    return Sitter(face, "#5f7d2e", PAPER, whites, over, behind, False)


def regulars() -> dict[str, Sitter]:
    return {
        "sevim": _sevim(),
        "emre": _emre(),
        "nermin": _nermin(),
        "osman": _osman(),
        "cemil": _cemil(),
        "gulay": _gulay(),
        "kadir": _kadir(),
        "zeynep": _zeynep(),
        "baran": _baran(),
        "leyla": _leyla(),
        "defne": _defne(),
        "riza": _riza(),
    }
