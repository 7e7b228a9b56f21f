"""The twelve court figures: sultans, ladies of the palace and young men in their service."""

from typing import NamedTuple

from tools.art import faces, headgear, regalia
from tools.art.motifs import blossom, carnation, rosette, tulip
from tools.art.palette import (
    BRASS,
    COBALT,
    CORAL,
    GOLD,
    INK,
    NAVY,
    OLD_GOLD,
    PAPER,
    SKIN,
    TURQUOISE,
)
from tools.art.stock import double_ended
from tools.art.svg import (
    Point,
    around,
    at,
    circle,
    dots,
    flipped,
    line,
    paired,
    path,
    spaced,
    symmetric,
)


class Livery(NamedTuple):
    kaftan: str
    sleeve: str
    lining: str
    wall: str
    arch: str
    flower: str


_CINTAMANI = dots([(0, -4.6), (-2.9, 0.4), (2.9, 0.4)], 4.4, GOLD) + line(
    "M-5.5 5.4Q-2.7 3.4 0 5.4T5.5 5.4", PAPER, 1.3
)
_TULIP = at(0, 6.5, tulip(PAPER, GOLD), scale=0.3)
_CARNATION = at(0, 5, carnation(PAPER, GOLD), scale=0.25)
_BLOSSOM = at(0, 0, blossom(PAPER, GOLD), scale=0.55)
_LIVERIES = {
    "S": Livery("#232c55", TURQUOISE, CORAL, "#eef2f7", "#c3d4e8", _TULIP),
    "H": Livery("#bf2a25", GOLD, COBALT, "#fdf0e9", "#f5c9ba", _CARNATION),
    "D": Livery("#d2601a", "#8f1d24", "#17636a", "#fdf5df", "#f5dc9c", _TULIP),
    "C": Livery("#1b6b47", GOLD, "#232c55", "#eff6ea", "#c2dfbf", _BLOSSOM),
}
# In the four-colour deck a diamond is dressed in its own blue.
_BLUE_DIAMONDS = Livery("#1d5fcf", GOLD, NAVY, "#ebf6fe", "#b4dcf8", _TULIP)

_BLACK, _BROWN, _AUBURN = "#2b2124", "#5b3620", "#93421f"
_FRAME = "M72 13H226Q235 13 235 22V225Q235 233 227 233H195Q187 233 187 241V328Q187 337 178 337"
_FRAME += "H24Q15 337 15 328V125Q15 117 23 117H55Q63 117 63 109V22Q63 13 72 13Z"
_ARCH = symmetric("M0 15C10 24 34 22 43 35C52 38 56 47 54 56C57 60 57 64 57 70L57 150L0 150")
_SLANT = 0.12
_SHOULDERS = {"K": 64, "Q": 54, "J": 60}
_AXIS = 125
_HEAD = (_AXIS, 88)
_HEAD_SCALE = 1.1


def _head(*parts: str) -> str:
    return at(*_HEAD, *parts, scale=_HEAD_SCALE)


def _robe(livery: Livery, shoulder: int, pattern: str) -> str:
    """The kaftan, cut along the slant at which the two ends of the card meet."""
    s, side = shoulder, shoulder + 30
    drop = round(side * _SLANT)
    body = symmetric(f"M0 124L16 120C30 125 44 126 {s} 131L{s + 8} 160L{s + 8} 168L0 168")
    hem = f"M{-s - 8} 160H{s + 8}V{175 + drop}L{-s - 8} {175 - drop}Z"

    def sleeve(end: int) -> str:
        outline = f"M{s} 131C{s + 20} 136 {side} 146 {side} 164V{end}L{s + 4} {end - 1}Z"
        stripes = f"M{s + 9} 137Q{s + 14} 150 {s + 13} {end - 2}"
        stripes += f"M{s + 18} 142Q{s + 23} 152 {s + 22} {end - 2}"
        return (
            path(outline, livery.sleeve, INK, 1.2)
            + line(stripes, livery.kaftan, 2)
            + line(f"M{s} 132.5Q{s + 5} 150 {s + 4} {end - 3}", INK, 5)
            + line(f"M{s} 132.5Q{s + 5} 150 {s + 4} {end - 3}", GOLD, 3)
        )

    return (
        path(body, livery.kaftan, INK, 1.3)
        + path(hem, livery.kaftan)
        + pattern
        + sleeve(175 + drop)
        + flipped(sleeve(175 - drop))
    )


def _brocade(motif: str, *places: Point) -> str:
    return paired(*(at(x, y, motif) for x, y in places))


def _frogging(livery: Livery) -> str:
    rows = range(140, 172, 7)
    return (
        path("M-18 121H18V177L-18 173Z", livery.lining, INK, 1)
        + line("".join(f"M-11 {y}H11" for y in rows), GOLD, 2.4)
        + dots([(0, y) for y in rows], 4.4, PAPER)
    )


def _king(suit: str, livery: Livery) -> tuple[str, str]:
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
    brocade = _brocade(_CINTAMANI, (52, 139), (39, 150), (56, 157), (42, 167))
    tails = line("M30 126v3.5M23 137v3.5M22 151v3.5M20.5 164v3.5", INK, 2.2)
    figure = at(
        _AXIS, 0, _robe(livery, _SHOULDERS["K"], brocade), _frogging(livery), paired(fur, tails)
    ) + _head(
        faces.man(SKIN, strands if suit in "HC" else hair, 1),
        faces.beard(cut, hair, strands),
        faces.moustache(whiskers, hair),
        headgear.turban(livery.kaftan, CORAL if suit in "SC" else TURQUOISE, girth),
    )
    return figure, held()


def _queen(suit: str, livery: Livery) -> tuple[str, str]:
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
    figure = (
        _head(headgear.veil("#ffffff"), path("M-21 0H21V38H-21Z", hair))
        + at(
            _AXIS,
            0,
            _robe(
                livery, _SHOULDERS["Q"], _brocade(livery.flower, (43, 138), (34, 153), (48, 158))
            ),
        )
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
    )
    return figure, held()


def _jack(suit: str, livery: Livery) -> tuple[str, str]:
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
    stripes = "".join(f"M{x} 128V172" for x in range(-15, 16, 6))
    shirt = path("M-22 122H22V177L-22 172Z", PAPER, INK, 1) + line(stripes, livery.lining, 2)
    bars = [(32, 137, 50), (32, 147, 53), (32, 157, 54), (32, 167, 54)]
    soutache = paired(
        line("".join(f"M{x} {y}Q{x + 10} {y + 3} {end} {y}" for x, y, end in bars), GOLD, 2.2),
        dots([(end, y) for _, y, end in bars], 5, GOLD),
    )
    lapel = path("M14 121L27 124C30 146 27 160 30 178L21 178C14 164 20 144 14 121Z", GOLD, INK, 1)
    braid = dots(spaced(((21, 128), (25, 146), (20, 160), (24, 170)), 7), 2.6, livery.lining)
    collar = path(symmetric("M0 37Q8 36 12 29L15 37Q9 44 0 44"), livery.lining, INK, 1)
    locks = paired(
        path("M14 -18L22 -16C24 -8 23 -3 20 5L18 4C19 -4 17 -10 14 -18Z", hair, INK, 0.8)
    )
    figure = (
        (_head(behind) if behind else "")
        + at(_AXIS, 0, _robe(livery, _SHOULDERS["J"], soutache), shirt, paired(lapel, braid))
        + _head(
            faces.neck(SKIN),
            collar,
            faces.man(SKIN, hair, 1),
            locks,
            faces.moustache(whiskers, hair),
            cap,
        )
    )
    return figure, held()


def _arm(held: str, livery: Livery) -> str:
    forearm = "M-1 17L15 9C22 19 27 32 24 41C20 50 4 50 -6 44C-2 36 0 26 -1 17Z"
    return at(
        202,
        146,
        held,
        path(forearm, livery.sleeve, INK, 1.2),
        line("M5 20Q7 34 3 44M12 17Q18 32 15 44", livery.kaftan, 2),
        regalia.hand(),
        path("M-2 14L15 6L19 13L-1 22Z", PAPER, INK, 1),
    )


def _sash(livery: Livery, reach: int) -> str:
    rise = round(reach * _SLANT)
    band = f"M{-reach} {-rise - 7}L{reach} {rise - 7}v14L{-reach} {7 - rise}Z"
    studs = [(x, x * _SLANT) for x in range(20, reach - 3, 10)]
    return (
        path(band, GOLD, INK, 1.1)
        + around(2, dots(studs[::2], 5.6, livery.kaftan), dots(studs[1::2], 3.6, livery.lining))
        + circle(0, 0, 12, GOLD, INK, 1.1)
        + at(0, 0, rosette(8, PAPER, livery.kaftan, INK, 1.4), scale=0.44)
    )


def court(rank: str, suit: str, four_colour: bool) -> str:
    livery = _BLUE_DIAMONDS if four_colour and suit == "D" else _LIVERIES[suit]
    figure, held = {"K": _king, "Q": _queen, "J": _jack}[rank](suit, livery)
    arch = at(_AXIS, 0, path(_ARCH, livery.arch, BRASS, 1))
    return (
        path(_FRAME, livery.wall, OLD_GOLD, 1.8)
        + double_ended(arch, figure)
        + at(_AXIS, 175, _sash(livery, _SHOULDERS[rank] + 30))
        + double_ended(_arm(held, livery))
    )
