"""The twelve court figures: sultans, ladies of the palace and young men in their service."""

from collections.abc import Callable
from typing import NamedTuple

from tools.art import hair, headgear, poses, regalia, robes
from tools.art.faces import Face, head, neck
from tools.art.hair import AUBURN, BLACK, BROWN, CHESTNUT, GREY, WHITE
from tools.art.palette import (
    BRASS,
    COBALT,
    CORAL,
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
from tools.art.profiles import profile
from tools.art.robes import Livery
from tools.art.stock import double_ended
from tools.art.svg import at, both, circle, dots, flipped, group, path, spaced, symmetric

_FRAME = "M72 13H226Q235 13 235 22V225Q235 233 227 233H195Q187 233 187 241V328Q187 337 178 337"
_FRAME += "H24Q15 337 15 328V125Q15 117 23 117H55Q63 117 63 109V22Q63 13 72 13Z"
_ARCH = symmetric("M0 15C10 24 34 22 43 35C52 38 56 47 54 56C57 60 57 64 57 70L57 150L0 150")
_AXIS = 125
_RED = "#c42a30"


class Figure(NamedTuple):
    """`head` and `behind` are drawn about the eyes, and lean by `tilt`."""

    skin: str
    head: str
    arms: str
    tilt: float = 0
    behind: str = ""


def _tresses(colour: str) -> str:
    tress = "M18 -8C30 2 24 16 29 28C34 40 26 46 29 60C18 54 21 44 17 34C14 26 17 20 12 12Z"
    return hair.lock(both(tress), colour, both("M22 8C23 18 21 22 24 31C27 40 23 44 25 51"))


def _veil(colour: str, locks: str) -> str:
    return headgear.veil(colour) + path("M-21 0H21V38H-21Z", locks)


def _king_of_spades(livery: Livery) -> Figure:
    face = Face(UMBER, BLACK, "square", "narrow", "hawk", "stern", 3.8)
    face = face._replace(moustache="handlebar", beard="pointed", cheer=0)
    arms = poses.upright(livery, UMBER, regalia.sword())
    return Figure(UMBER, head(face) + headgear.turban(livery.kaftan, CORAL, 39), arms)


def _king_of_hearts(livery: Livery) -> Figure:
    face = Face(SKIN, "#a8a29a", "round", "kind", "broad", "mild", 3.2, age=1, turn=0.9)
    face = face._replace(moustache="brush", beard="round", whiskers=WHITE)
    arms = poses.across(livery, SKIN, regalia.rose(), (172, 150), 10)
    return Figure(SKIN, head(face) + headgear.turban(livery.kaftan, TURQUOISE, 44), arms, 6)


def _king_of_diamonds(livery: Livery) -> Figure:
    face = Face(OLIVE, AUBURN, nose="hawk", moustache="drooping", beard="pointed")
    arms = poses.across(livery, OLIVE, regalia.axe(), (160, 150), 24)
    return Figure(OLIVE, flipped(profile(face), headgear.tall_turban(livery.kaftan)), arms)


def _king_of_clubs(livery: Livery) -> Figure:
    face = Face(OLIVE, "#55504f", "long", "almond", "straight", "arched", age=1, turn=-0.9)
    face = face._replace(moustache="drooping", beard="forked", whiskers=GREY)
    arms = poses.upright(livery, OLIVE, regalia.standard()) + poses.on_the_heart(livery, OLIVE)
    return Figure(OLIVE, head(face) + headgear.crowned_turban(livery.kaftan), arms, -2)


def _queen_of_spades(livery: Livery) -> Figure:
    face = Face(
        SKIN, BLACK, "long", "almond", "hawk", "stern", 1.8, lips="#9c1f2c", turn=-1, cheer=0.3
    )
    drawn = _tresses(BLACK) + head(face, ears=False) + hair.parted(BLACK, -1)
    drawn += hair.earrings(GOLD, TURQUOISE) + headgear.hotoz(livery.kaftan, CORAL)
    arms = poses.across(livery, SKIN, regalia.tulip_stem(), (164, 152), 24)
    return Figure(SKIN, drawn, arms, -3, _veil("#ffffff", BLACK))


def _queen_of_hearts(livery: Livery) -> Figure:
    face = Face(SKIN, AUBURN, "round", "round", "button", "arched", 1.4, "#3f7d4a", _RED, cheer=1.6)
    drawn = _tresses(AUBURN) + head(face, ears=False) + hair.parted(AUBURN)
    drawn += headgear.tulip_crown(livery.kaftan, CORAL)
    arms = poses.upright(livery, SKIN, regalia.carnation_stem()) + poses.on_the_heart(livery, SKIN)
    return Figure(SKIN, drawn, arms, -7, _veil("#ffffff", AUBURN))


def _queen_of_diamonds(livery: Livery) -> Figure:
    face = Face(OLIVE, BROWN, "heart", "almond", "fine", "arched", 1.5, lips=_RED, turn=1)
    drawn = hair.plaits(8, CHESTNUT) + head(face, ears=False) + hair.parted(CHESTNUT, 1)
    drawn += headgear.plumed_cap(livery.lining)
    arms = poses.upright(livery, OLIVE, at(0, 0, regalia.mirror(), scale=0.92), 140)
    return Figure(OLIVE, drawn, arms, 7, _veil("#ffffff", CHESTNUT))


def _queen_of_clubs(livery: Livery) -> Figure:
    face = Face(TAN, BLACK, nose="fine", brow_weight=1.4, lips=_RED)
    fall = "M16 -22C10 -12 0 -8 -4 0C-9 12 -6 24 -12 36C-16 46 -14 52 -18 60C-32 50 -25 34 -27 20"
    fall += "C-30 0 -27 -28 -4 -30Z"
    drawn = profile(face) + hair.lock(fall, BLACK, "M4 -18C-18 -10 -13 14 -19 40")
    drawn += circle(-4, 15, 4.4, "none", GOLD, 1.8) + headgear.diadem(livery.kaftan)
    arms = poses.across(livery, TAN, regalia.peacock_fan(), (178, 154), 12)
    return Figure(TAN, drawn, arms, -3, headgear.trailing_veil("#ffffff"))


def _jack_of_spades(livery: Livery) -> Figure:
    face = Face(OLIVE, BLACK, brow_weight=3.4, moustache="handlebar")
    arms = poses.upright(livery, OLIVE, regalia.spear()) + poses.on_the_heart(livery, OLIVE)
    drawn = profile(face) + at(-1, -1, headgear.bork("#ffffff"), angle=-4)
    return Figure(OLIVE, drawn, arms, behind=headgear.bork_flap("#ffffff"))


def _jack_of_hearts(livery: Livery) -> Figure:
    face = Face(TAN, BROWN, "oval", nose="straight", brows="mild", moustache="fine", turn=0.6)
    drawn = head(face, "smiling") + hair.sideburns(BROWN)
    drawn += at(0, -3, headgear.sashed_fez(CORAL, COBALT))
    return Figure(TAN, drawn, poses.playing(livery, TAN, regalia.baglama()), -8)


def _jack_of_diamonds(livery: Livery) -> Figure:
    face = Face(SKIN, BLACK, "heart", "round", "button", "arched", 2.4, turn=-0.8, cheer=1.6)
    locks = hair.curls(hair.either_side((7, -19), (15, -17), (20.6, -11)), 9, BLACK)
    drawn = head(face) + locks + at(2, -7, headgear.fez(CORAL), angle=9, scale=0.94)
    return Figure(SKIN, drawn, poses.upright(livery, SKIN, regalia.coffee_pot(), 128), -4)


def _jack_of_clubs(livery: Livery) -> Figure:
    face = Face(SKIN, AUBURN, "square", "narrow", "broad", "level", 3.2, "#3f7390", turn=1)
    drawn = head(face._replace(moustache="drooping"), ears=False)
    drawn += flipped(at(0, -2, headgear.helmet(CORAL)))
    arms = poses.upright(livery, "#b9803e", "", 132) + at(202, 121, regalia.falcon())
    return Figure(SKIN, drawn, arms, 2)


FIGURES: dict[str, Callable[[Livery], Figure]] = {
    "SK": _king_of_spades,
    "HK": _king_of_hearts,
    "DK": _king_of_diamonds,
    "CK": _king_of_clubs,
    "SQ": _queen_of_spades,
    "HQ": _queen_of_hearts,
    "DQ": _queen_of_diamonds,
    "CQ": _queen_of_clubs,
    "SJ": _jack_of_spades,
    "HJ": _jack_of_hearts,
    "DJ": _jack_of_diamonds,
    "CJ": _jack_of_clubs,
}


def _at_the_eyes(*parts: str, tilt: float = 0) -> str:
    if not any(parts):
        return ""
    lean = f" rotate({tilt} 0 20)" if tilt else ""
    return group(*parts, transform=f"translate(0 88) scale(1.1){lean}")


def _dress(rank: str, livery: Livery, skin: str) -> str:
    if rank == "K":
        return robes.kaftan(livery) + _at_the_eyes(path("M-10 10H10V36H-10Z", skin, INK, 1))
    if rank == "Q":
        pearls = spaced(((-11, 35), (-7, 46), (7, 46), (11, 35)), 8)
        necklace = dots(pearls, 4.2, INK) + dots(pearls, 3.2, PAPER)
        pendant = circle(0, 47, 3, CORAL, GOLD, 1.3)
        return robes.gown(livery, skin) + _at_the_eyes(neck(skin), necklace, pendant)
    collar = path(symmetric("M0 37Q8 36 12 29L15 37Q9 44 0 44"), livery.lining, INK, 1)
    return robes.jacket(livery) + _at_the_eyes(neck(skin), collar)


def court(rank: str, suit: str, four_colour: bool) -> str:
    livery = robes.BLUE_DIAMONDS if four_colour and suit == "D" else robes.LIVERIES[suit]
    figure = FIGURES[suit + rank](livery)
    body = at(
        _AXIS,
        0,
        path(_ARCH, livery.arch, BRASS, 1),
        _at_the_eyes(figure.behind, tilt=figure.tilt),
        _dress(rank, livery, figure.skin),
        _at_the_eyes(figure.head, tilt=figure.tilt),
    )
    return (
        path(_FRAME, livery.wall, OLD_GOLD, 1.8)
        + double_ended(body)
        + at(_AXIS, 175, robes.sash(livery, robes.SHOULDERS[rank] + 30))
        + double_ended(figure.arms)
    )
