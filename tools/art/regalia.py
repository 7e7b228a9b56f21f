"""What the courts hold, each gripped at the origin and reaching upwards."""

from math import cos, sin, tau

from tools.art.motifs import blossom, carnation, saz, tulip
from tools.art.palette import (
    COBALT,
    CORAL,
    GOLD,
    INK,
    LEAF,
    OLD_GOLD,
    PAPER,
    STEEL,
    TURQUOISE,
)
from tools.art.svg import at, circle, dots, ellipse, line, outlined, paired, path, symmetric

_WOOD = "#9a5a2a"
_SCALLOPS = [(20 * sin(n * tau / 12), 20 * cos(n * tau / 12)) for n in range(12)]


def _rod(d: str, colour: str, width: float) -> str:
    return outlined(d, colour, width, INK)


def sword() -> str:
    blade = "M-5 -18C-6 -50 -4 -74 1 -92C4 -106 11 -118 21 -126C16 -116 14 -106 13 -96L10 -94"
    guard = symmetric("M0 -29L3 -21L15 -20L15 -16L3 -15L0 -10")
    return (
        path(blade + "C6 -70 5 -44 5 -18Z", STEEL, INK, 1.2)
        + line("M-1 -30C-1 -60 1 -80 6 -100", "#7f93a3", 1.2)
        + _rod("M0 -14V16", CORAL, 6)
        + path(guard, GOLD, INK, 1.1)
        + paired(circle(16, -18, 3.4, GOLD, INK, 1))
    )


def axe() -> str:
    blade = "M2 -98C9 -98 12 -104 11 -114C28 -104 28 -76 11 -66C12 -76 9 -83 2 -83Z"
    return (
        _rod("M0 20V-108", _WOOD, 4)
        + path(symmetric("M0 -128L4.5 -113L0 -106"), STEEL, INK, 1)
        + path(blade, STEEL, INK, 1.2)
        + path("M-2 -96L-15 -90L-2 -85Z", STEEL, INK, 1.1)
        + line("M15 -104Q23 -90 15 -76", OLD_GOLD, 1.6)
        + _rod("M0 -98V-83M-2 -50H2", GOLD, 5)
    )


def standard() -> str:
    """The tuğ: a horsetail under a gilt ball and crescent."""
    tail = symmetric("M0 -96C10 -96 13 -84 13 -72C13 -62 14 -54 16 -46L9 -51L7 -42L3 -49L0 -41")
    crescent = "M-4 -127A10.5 10.5 0 1 0 4 -127A7.6 7.6 0 1 1 -4 -127Z"
    return (
        _rod("M0 20V-108", _WOOD, 4)
        + path(tail, CORAL, INK, 1.1)
        + paired(line("M2 -90Q4 -70 3 -54M6 -89Q10 -72 9 -57", "#741a16", 0.9))
        + path(crescent, GOLD, INK, 1)
        + circle(0, -100, 7, GOLD, INK, 1.1)
    )


def _stem() -> str:
    return (
        _rod("M1 20C-2 -10 2 -36 0 -62", LEAF, 2.4)
        + saz(((0, -14), (12, -26), (8, -44), (21, -58)), 5, LEAF, PAPER, INK, teeth=4)
        + saz(((0, -22), (-10, -30), (-8, -44), (-17, -52)), 4, LEAF, PAPER, INK, teeth=3)
    )


def tulip_stem() -> str:
    return _stem() + at(0, -60, tulip(CORAL, GOLD, INK, 1), scale=1.15)


def carnation_stem() -> str:
    return _stem() + at(0, -62, carnation(CORAL, LEAF, INK, 1), scale=0.86)


def mirror() -> str:
    return (
        _rod("M0 20V-50", GOLD, 4)
        + _rod("M-3 -40H3M-2 -26H2", CORAL, 3.5)
        + at(
            0,
            -70,
            dots(_SCALLOPS, 10.2, INK),
            dots(_SCALLOPS, 8.4, GOLD),
            circle(0, 0, 20, GOLD),
            circle(0, 0, 15.5, "#bfe3ea", INK, 1),
            line("M-9 2L3 -10M-5 7L8 -6", PAPER, 2),
            at(0, -22, tulip(CORAL, GOLD, INK, 2.4), scale=0.36),
        )
    )


def peacock_fan() -> str:
    feather = (
        path(symmetric("M0 0C4 -18 9 -32 9 -43C9 -51 4 -56 0 -60"), TURQUOISE, INK, 1)
        + line("M0 -4V-36", PAPER, 0.9)
        + ellipse(0, -44, 5.4, 7.4, GOLD)
        + ellipse(0, -43, 3.2, 4.4, COBALT)
    )
    plume = "".join(at(0, -36, feather, angle=angle) for angle in (-19, 19)) + at(0, -46, feather)
    return (
        _rod("M0 20V-36", GOLD, 4)
        + plume
        + at(0, -38, circle(0, 0, 8, CORAL, INK, 1), blossom(GOLD, CORAL), scale=0.9)
    )


def spear() -> str:
    head = symmetric("M0 -129C3 -120 9 -114 8 -106C7 -101 3 -99 2 -94L0 -94")
    pennant = "M2 -88C10 -92 16 -84 26 -86L17 -77L26 -66C16 -64 10 -72 2 -68Z"
    return (
        path(pennant, CORAL, INK, 1)
        + _rod("M0 20V-96", _WOOD, 3.6)
        + path(head, STEEL, INK, 1.1)
        + line("M0 -122V-98", "#7f93a3", 1)
        + circle(0, -93, 3.8, GOLD, INK, 1)
    )


def baglama() -> str:
    """The long-necked lute, from the heel of its bowl."""
    bowl = symmetric("M0 -60C4 -49 19 -40 19 -25C19 -13 10 -7 0 -7")
    pegs = _rod("M-7 -123H0M-7 -115H0M0 -119H7M0 -111H7", _WOOD, 1.2)
    frets = "".join(f"M-2 {y}h4" for y in range(-104, -58, 7))
    return (
        pegs
        + _rod("M0 -56V-126", _WOOD, 4.2)
        + path(bowl, "#edc483", INK, 1.2)
        + at(0, -5.5, line(bowl, _WOOD, 1.4), scale=0.8)
        + line(frets, PAPER, 0.9)
        + circle(0, -33, 4.6, _WOOD, INK, 0.7)
        + line("M-1 -20V-108M1 -20V-108", PAPER, 0.4)
        + line("M-6 -20H6", INK, 2.4)
    )


def coffee_pot() -> str:
    """A cezve on its tray, steaming."""
    pot = symmetric("M0 -52L14 -52L10 -44C10 -36 17 -28 17 -20Q17 -16 12 -16L0 -16")
    return (
        line("M-4 -58C-12 -68 4 -74 -4 -86M5 -60C-2 -72 14 -80 5 -98", "#8a8478", 1.6)
        + _rod("M11 -44L27 -62", _WOOD, 3)
        + path(pot, "#d37f3e", INK, 1.2)
        + line("M-10 -42H10M-15 -25H15", GOLD, 1.8)
        + dots([(-7, -33), (0, -33), (7, -33)], 3, GOLD)
        + _rod("M-22 -14H22", GOLD, 2.4)
    )


def rose() -> str:
    petals = [(0, -64), (9, -58), (6, -48), (-6, -48), (-9, -58)]
    leaves = "M0 -20Q4 -36 20 -34Q16 -19 0 -20ZM0 -28Q-3 -40 -15 -38Q-12 -27 0 -28Z"
    return (
        _rod("M1 18Q-2 -14 0 -44", LEAF, 2.2)
        + path(leaves, LEAF, INK, 1)
        + dots(petals, 15, INK)
        + dots(petals, 13, CORAL)
        + circle(0, -55, 9, "#e2584a", "#741a16", 1)
        + line("M-5 -53C-6 -62 6 -62 5 -54C4 -49 -3 -51 -1 -56", "#741a16", 1)
    )


def falcon() -> str:
    """Perched on the origin, and looking left."""
    breast = "M-9 -58C-9 -70 7 -71 9 -58C11 -50 18 -40 17 -22L14 -6C4 -3 -9 -12 -12 -28"
    wing = "M3 -48C14 -50 22 -34 23 -16L25 4C12 -4 -2 -18 -2 -34Q-2 -44 3 -48Z"
    hood = "M-9 -60C-8 -70 7 -71 9 -58L11 -50Q3 -50 1 -57L-2 -52L-4 -60Z"
    return (
        path("M10 -12L20 -14L29 18L20 20Z", "#5b3620", INK, 1)
        + _rod("M-2 -10L-3 -1M5 -8L4 -1", GOLD, 2.4)
        + path(breast + "C-14 -40 -8 -48 -9 -58Z", "#f6eedb", INK, 1.1)
        + line("M-8 -40v3M-5 -45v3M-8 -30v3M-5 -24v3M-5 -35v3M-1 -17v3", _WOOD, 1.3)
        + path(wing, _WOOD, INK, 1.1)
        + line("M3 -36q4 5 8 0q4 5 7 0M6 -26L18 -6M12 -28L21 -12", "#edc483", 1)
        + path(hood, "#5b3620", INK, 1)
        + path("M-8 -62Q-17 -61 -15 -53L-12 -56L-8 -55Z", GOLD, INK, 0.9)
        + circle(-3, -61, 2, INK, GOLD, 1)
    )
