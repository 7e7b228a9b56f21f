"""The twelve court figures: sultans, ladies of the palace and young men in their service."""

from typing import NamedTuple

from tools.art import faces, headgear, regalia
from tools.art.motifs import blossom, carnation, tulip
from tools.art.palette import COBALT, CORAL, GOLD, INK, OLD_GOLD, PAPER, SKIN, TURQUOISE
from tools.art.stock import double_ended
from tools.art.svg import at, circle, dots, line, paired, path, spaced, symmetric


class Livery(NamedTuple):
    kaftan: str
    sleeve: str
    lining: str
    wall: str
    pattern: str


def _cintamani(colour: str) -> str:
    return dots([(0, -5), (-3.3, 0.6), (3.3, 0.6)], 5.4, colour) + line(
        "M-7 6.5Q-3.5 4 0 6.5T7 6.5", colour, 1.6
    )


_TULIP = at(0, 8, tulip(GOLD, CORAL), scale=0.36)
_CARNATION = at(0, 6, carnation(PAPER, GOLD), scale=0.3)
_BLOSSOM = at(0, 0, blossom(PAPER, GOLD), scale=0.64)
_LIVERIES = {
    "S": Livery("#232c55", TURQUOISE, CORAL, "#dce6f1", _cintamani(GOLD)),
    "H": Livery("#bf2a25", GOLD, COBALT, "#fae3d8", _TULIP),
    "D": Livery("#e08a1e", CORAL, "#8f1d24", "#fbedc8", _CARNATION),
    "C": Livery("#1b6b47", GOLD, "#232c55", "#dfeedb", _BLOSSOM),
}
# In the four-colour deck a diamond is dressed in its own blue.
_BLUE_DIAMONDS = Livery("#1d5fcf", GOLD, CORAL, "#d9ecfb", _CARNATION)

_BLACK, _BROWN, _AUBURN = "#2b2124", "#5b3620", "#93421f"
_FRAME = "M72 13H226Q235 13 235 22V225Q235 233 227 233H195Q187 233 187 241V328Q187 337 178 337"
_FRAME += "H24Q15 337 15 328V125Q15 117 23 117H55Q63 117 63 109V22Q63 13 72 13Z"
_AXIS = 125
_HEAD = (127, 88)
_HEAD_SCALE = 1.1


def _head(*parts: str) -> str:
    return at(*_HEAD, *parts, scale=_HEAD_SCALE)


def _robe(livery: Livery, shoulder: int) -> str:
    """The kaftan, cut along the slant at which the two ends of the card meet."""
    s = shoulder
    body = (
        f"M-100 161C-96 146 {-s - 12} 134 {-s} 131L-16 121H20L{s} 131C{s + 22} 136 96 156 100 189Z"
    )
    left = f"M-100 161C-96 146 {-s - 12} 134 {-s} 131C{-s - 6} 142 {-s - 8} 154 {-s - 7} 166Z"
    right = f"M100 189C96 156 {s + 22} 136 {s} 131C{s + 6} 146 {s + 8} 166 {s + 7} 185Z"
    places = [(-47, 143), (-53, 158), (-36, 158), (49, 143), (39, 159), (55, 160), (45, 173)]
    return (
        path(body, livery.kaftan, INK, 1.3)
        + "".join(at(x, y, livery.pattern) for x, y in places)
        + path(left + right, livery.sleeve, INK, 1.2)
        + line("M-76 141Q-81 152 -80 163M-86 148Q-90 155 -89 162", livery.kaftan, 2.2)
        + line("M76 144Q81 164 80 185M87 156Q91 170 90 186", livery.kaftan, 2.2)
    )


def _frogging(livery: Livery) -> str:
    rows = "".join(f"M-11 {y}H15" for y in range(140, 172, 7))
    return (
        path("M-16 121H20L20 178L-16 173Z", livery.lining, INK, 1)
        + line(rows, GOLD, 2.6)
        + dots([(2, y) for y in range(140, 172, 7)], 4.6, PAPER)
    )


def _king(suit: str, livery: Livery) -> str:
    hair, strands, cut, whiskers, girth, held = {
        "S": (_BLACK, "#7a6e72", "pointed", "handlebar", 39, regalia.sword),
        "H": ("#f1eee8", "#9b958c", "round", "drooping", 42, regalia.sceptre),
        "D": (_AUBURN, "#dc9552", "forked", "handlebar", 37, regalia.axe),
        "C": ("#a3a09e", "#55504f", "pointed", "drooping", 40, regalia.standard),
    }[suit]
    fur = path(
        "M14 116C26 116 38 122 41 129C32 142 27 158 27 178L14 178C14 160 16 140 14 116Z",
        PAPER,
        INK,
        1.1,
    )
    tails = line("M30 126v3.5M23 137v3.5M22 151v3.5M20.5 164v3.5", INK, 2.2)
    return (
        at(_AXIS, 0, _robe(livery, 60), _frogging(livery), at(2, 0, paired(fur, tails)))
        + _head(
            faces.man(SKIN, strands if suit in "HC" else hair, 1),
            faces.beard(cut, hair, strands),
            faces.moustache(whiskers, hair),
            headgear.turban(livery.kaftan, CORAL if suit in "SC" else TURQUOISE, girth),
        )
        + _holding(held(), livery)
    )


def _queen(suit: str, livery: Livery) -> str:
    hair, shine, crown, held = {
        "S": (_BLACK, "#7a6e72", headgear.hotoz, regalia.tulip_stem),
        "H": (_AUBURN, "#dc9552", headgear.tulip_crown, regalia.carnation_stem),
        "D": (_BROWN, "#b07c4c", headgear.hotoz, regalia.mirror),
        "C": (_BLACK, "#7a6e72", headgear.tulip_crown, regalia.peacock_fan),
    }[suit]
    bodice = symmetric("M0 146C10 146 18 136 20 124L29 127C28 146 20 160 17 176L0 176")
    trim = line("M25 126C24 146 16 160 13 174", GOLD, 4)
    tress = path(
        "M18 -8C30 2 24 16 29 28C34 40 26 46 29 60C18 54 21 44 17 34C14 26 17 20 12 12Z",
        hair,
        INK,
        1,
    ) + line("M22 8C23 18 21 22 24 31C27 40 23 44 25 51", shine, 0.9)
    pearls = spaced(((-11, 35), (-7, 46), (7, 46), (11, 35)), 8)
    return (
        _head(headgear.veil("#ffffff"), path("M-21 0H21V38H-21Z", hair))
        + at(_AXIS, 0, _robe(livery, 56))
        + at(
            _HEAD[0],
            0,
            path("M-21 124L-10 118H10L21 124L14 150H-14Z", SKIN),
            path(bodice, livery.lining, INK, 1),
            paired(trim),
            dots([(0, 153), (0, 160), (0, 167)], 4, PAPER),
        )
        + _head(
            paired(tress),
            faces.neck(SKIN),
            dots(pearls, 4.2, INK),
            dots(pearls, 3.2, PAPER),
            circle(0, 47, 3, CORAL, GOLD, 1.3),
            faces.woman(SKIN, hair, 1),
            faces.parted_hair(hair, shine),
            faces.earrings(GOLD, TURQUOISE),
            crown(livery.kaftan, CORAL),
        )
        + _holding(held(), livery)
    )


def _jack(suit: str, livery: Livery) -> str:
    hair, whiskers, behind, cap, held = {
        "S": (
            _BLACK,
            "handlebar",
            headgear.bork_flap("#ffffff"),
            headgear.bork("#ffffff"),
            regalia.spear,
        ),
        "H": (_BROWN, "fine", "", headgear.sashed_fez(CORAL, COBALT), regalia.baglama),
        "D": (_BLACK, "fine", "", headgear.fez(CORAL), regalia.coffee_pot),
        "C": (_AUBURN, "handlebar", "", headgear.helmet(CORAL), regalia.bow),
    }[suit]
    shirt = path("M-22 122H26L24 178L-20 172Z", PAPER, INK, 1) + line(
        "".join(f"M{x} 128V172" for x in range(-13, 20, 6)), livery.lining, 2
    )
    lapel = path("M14 121L27 124C30 146 27 160 30 178L21 178C14 164 20 144 14 121Z", GOLD, INK, 1)
    braid = dots(spaced(((21, 128), (25, 146), (20, 160), (24, 170)), 7), 2.6, livery.lining)
    collar = path(symmetric("M0 37Q8 36 12 29L15 37Q9 44 0 44"), livery.lining, INK, 1)
    locks = paired(
        path("M14 -18L22 -16C24 -8 23 -3 20 5L18 4C19 -4 17 -10 14 -18Z", hair, INK, 0.8)
    )
    return (
        (_head(behind) if behind else "")
        + at(_AXIS, 0, _robe(livery, 58), shirt, at(2, 0, paired(lapel, braid)))
        + _head(
            faces.neck(SKIN),
            collar,
            faces.man(SKIN, hair, 1),
            locks,
            faces.moustache(whiskers, hair),
            cap,
        )
        + _holding(held(), livery)
    )


def _holding(thing: str, livery: Livery) -> str:
    forearm = path("M0 14L15 8C20 16 22 26 22 38L-4 35C-1 28 0 22 0 14Z", livery.kaftan, INK, 1.2)
    cuff = path("M-1 13L15 7L18 14L-1 21Z", PAPER, INK, 1)
    return at(204, 150, thing, forearm, regalia.hand(), cuff)


def court(rank: str, suit: str, four_colour: bool) -> str:
    livery = _BLUE_DIAMONDS if four_colour and suit == "D" else _LIVERIES[suit]
    figure = {"K": _king, "Q": _queen, "J": _jack}[rank](suit, livery)
    sash = "M-110 -22.4L110 8.4V22.4L-110 -8.4Z"
    studs = [(x, x * 0.14) for x in range(-102, 103, 12)]
    return (
        path(_FRAME, livery.wall)
        + double_ended(figure)
        + at(
            125,
            175,
            path(sash, GOLD, INK, 1.1),
            dots(studs[::2], 6, livery.kaftan),
            dots(studs[1::2], 6, livery.lining),
        )
        + line(_FRAME, OLD_GOLD, 1.8)
    )
