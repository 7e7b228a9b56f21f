"""A cup for each division, grander as they rise, and the rosette of a feat."""

from tools.art.motifs import blossom, carnation, saz, tulip
from tools.art.palette import BRASS, COBALT, CORAL, CREAM, GOLD, PAPER, TURQUOISE, WALNUT
from tools.art.suits import pip
from tools.art.svg import (
    around,
    at,
    circle,
    document,
    dots,
    ellipse,
    faint,
    gradient,
    group,
    line,
    paired,
    path,
    symmetric,
)

# Each metal's shadow, body and gleam.
_Metal = tuple[str, str, str]
_COPPER = ("#6e3216", "#c4703a", "#f6bd8e")
_SILVER = ("#59656f", "#b7c2ca", "#ffffff")
_GILT = ("#7d5a1c", "#e0b04a", "#fff0b8")
_SHEEN = "url(#metal)"


def _handles(d: str, metal: _Metal, width: float) -> str:
    return paired(line(d, metal[0], width + 2), line(d, metal[1], width))


def _cup(metal: _Metal, plinth: int, *parts: str) -> str:
    """On a walnut plinth of this half width, whose top is the origin."""
    dark, body, gleam = metal
    stops = (0, dark), (0.16, body), (0.34, gleam), (0.58, body), (1, dark)
    block = symmetric(f"M0 0L{plinth} 0L{plinth} 13L{plinth + 4} 15L{plinth + 4} 20L0 20")
    return document(
        120,
        160,
        gradient("metal", (-36, 0), (38, 0), *stops),
        at(
            60,
            138,
            *parts,
            path(block, "#6b4226", WALNUT, 1.2),
            faint(0.3, f"M{-plinth} 13H{plinth}l4 2H{-plinth - 4}Z", CREAM),
            path("M-12 3.5H12V10H-12Z", BRASS, _GILT[0], 0.7),
        ),
    )


def _vessel(half: str, metal: _Metal) -> str:
    return path(symmetric(half), _SHEEN, metal[0], 1.2)


def _copper_goblet() -> str:
    return _cup(
        _COPPER,
        20,
        _vessel("M0 -64L25 -64C25 -42 18 -28 5 -24L4 -12Q6 -6 15 -4L15 0L0 0", _COPPER),
        ellipse(0, -64, 25, 4, _COPPER[0], _COPPER[2], 1.4),
        ellipse(0, -19, 7, 2.6, _COPPER[1], _COPPER[0]),
        line("M-24 -55Q0 -49 24 -55", _COPPER[0], 0.9),
        pip("C", 0, -39, 17, _COPPER[0]),
    )


def _silver_cup() -> str:
    return _cup(
        _SILVER,
        23,
        _handles("M25 -76C47 -82 46 -52 18 -46", _SILVER, 3.4),
        _vessel("M0 -84L28 -84C28 -56 20 -38 5 -33L4 -14Q7 -7 18 -5L18 0L0 0", _SILVER),
        ellipse(0, -84, 28, 4.4, _SILVER[0], _SILVER[2], 1.4),
        ellipse(0, -26, 8, 3, _SILVER[1], _SILVER[0]),
        line("M-27 -74Q0 -67 27 -74", TURQUOISE, 3),
        pip("D", 0, -53, 22, COBALT),
    )


def _gilt_cup() -> str:
    return _cup(
        _GILT,
        26,
        _handles("M28 -90C36 -106 56 -98 51 -80C47 -66 32 -64 24 -52Q24 -44 31 -46", _GILT, 3.8),
        _vessel(
            "M0 -102L33 -102Q29 -94 29 -84C29 -60 20 -44 6 -39L4 -16Q8 -8 21 -6L21 0L0 0", _GILT
        ),
        ellipse(0, -102, 33, 5, _GILT[0], _GILT[2], 1.4),
        ellipse(0, -31, 10, 3.6, _GILT[1], _GILT[0]),
        line("M-28 -89Q0 -82 28 -89", CORAL, 3.4),
        paired(saz(((2, -48), (14, -50), (22, -62), (21, -78)), 3, _GILT[0], _GILT[1], teeth=5)),
        pip("H", 0, -66, 23, CORAL),
    )


def _tiled_urn() -> str:
    glaze = symmetric("M0 -86Q18 -86 31 -89C34 -74 31 -62 24 -52Q12 -47 0 -47")
    return _cup(
        _GILT,
        30,
        _handles("M29 -92C34 -116 60 -108 55 -84C51 -66 34 -62 26 -48Q27 -39 35 -42", _GILT, 4.2),
        _vessel("M0 -98L30 -98C38 -72 32 -44 7 -36L5 -17Q9 -9 25 -7L25 0L0 0", _GILT),
        path(glaze, COBALT, _GILT[0]),
        at(0, -51, tulip(PAPER, CORAL), scale=0.68),
        paired(
            at(15, -57, carnation(TURQUOISE, PAPER), scale=0.42, angle=28),
            at(21, -79, blossom(PAPER, CORAL), scale=0.42),
        ),
        at(0, -117, tulip(GOLD, CORAL, _GILT[0], 2.4), scale=0.42),
        _vessel("M0 -118L4 -118C8 -108 26 -112 29 -100L33 -99L33 -95Q16 -92 0 -92", _GILT),
        dots([(-20, -100), (-10, -99), (0, -98.6), (10, -99), (20, -100)], 3.6, CORAL),
        ellipse(0, -28, 11, 4, TURQUOISE, _GILT[0]),
    )


# From Acemi to Üstat.
CUPS = (_copper_goblet, _silver_cup, _gilt_cup, _tiled_urn)


def rosette(won: bool) -> str:
    """One still to be won is a grey ghost of itself."""
    silk, fold, tail, metal = (
        (CORAL, "#8f2118", COBALT, _GILT)
        if won
        else ("#a39a88", "#7a7263", "#8a8373", ("#6f685a", "#bdb5a3", "#d8d1c0"))
    )
    ribbon = path("M2 10L22 4L38 58L25 53L17 66Z", tail, metal[0]) + line(
        "M12 10L25 50", metal[1], 2
    )
    pleat = path("M-6 -24L-7.5 -37Q0 -44 7.5 -37L6 -24Z", silk, fold, 1.2)
    whole = at(
        50,
        46,
        paired(ribbon),
        around(16, pleat),
        circle(0, 0, 27, metal[1], metal[0], 1.4),
        circle(0, 0, 21.5, tail, metal[2], 1.2),
        at(0, 16, tulip(metal[2], silk), scale=0.7),
    )
    return document(100, 120, whole if won else group(whole, opacity=0.55))
