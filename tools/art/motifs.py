"""The flowers of İznik tiles. Each grows upwards from the origin and is about 45 tall."""

import math

from tools.art.svg import Curve, along, around, at, circle, coordinates, dots, line, path, symmetric

TULIP = symmetric(
    "M0 0C9 0 13 -7 12 -15C11 -24 10 -32 16 -42C9 -38 6 -33 4.6 -28C4.5 -35 2.5 -41 0 -47"
)
PETAL = symmetric("M0 0C4 -5 8 -10 7.5 -14.5C7 -19 2.5 -19.5 0 -23")
_CARNATION_PETAL = symmetric("M0 -8L2 -9L7 -34L3.6 -31.5L2.6 -37L0 -33.5")


def tulip(fill: str, heart: str, edge: str = "", width: float = 1) -> str:
    inner = symmetric("M0 -4C5 -6 6.5 -12 5 -17C4 -22 1.5 -26 0 -32")
    return path(TULIP, fill, edge, width) + path(inner, heart)


def carnation(fill: str, calyx: str, edge: str = "", width: float = 1) -> str:
    petal = path(_CARNATION_PETAL, fill, edge, width)
    fan = "".join(at(0, -4, petal, angle=angle) for angle in (-54, 54, -27, 27, 0))
    cup = symmetric("M0 2C5 0 7 -7 8 -16L3 -12L0 -19")
    return fan + path(cup, calyx, edge, width)


def rosette(
    petals: int, fill: str, heart: str, edge: str = "", width: float = 1, start: float = 0
) -> str:
    """A flower seen from above, 23 in radius, about the origin."""
    # Two whorls, one over the other, keep the flower the same either way up.
    petal = path(PETAL, fill, edge, width)
    whorls = (around(petals // 2, petal, start=start + turn) for turn in (360 / petals, 0))
    return "".join(whorls) + circle(0, 0, 6.5, heart, edge, width)


def blossom(fill: str, heart: str) -> str:
    """A plum blossom, 10 in radius, about the origin."""
    petals = [(6 * math.sin(n * math.tau / 5), -6 * math.cos(n * math.tau / 5)) for n in range(5)]
    return dots(petals, 7.6, fill) + circle(0, 0, 3.2, heart)


def saz(spine: Curve, breadth: float, fill: str, vein: str, edge: str = "", teeth: int = 7) -> str:
    """The long serrated leaf, bent along `spine`."""

    def beside(t: float, share: float) -> tuple[float, float]:
        (x, y), (ahead_x, ahead_y) = along(spine, t), along(spine, t + 0.001)
        reach = share * breadth * math.sin(math.pi * t**0.8) / math.hypot(ahead_x - x, ahead_y - y)
        return x - (ahead_y - y) * reach, y + (ahead_x - x) * reach

    outline = ""
    for side in (1, -1):
        outline += f"M{coordinates([spine[0]])}"
        for tooth in range(teeth):
            t = tooth / (teeth + 0.6)
            step = 1 / (teeth + 0.6)
            bulge, tip = beside(t + 0.5 * step, side), beside(t + 1.2 * step, side * 1.12)
            outline += (
                f"Q{coordinates([bulge, tip])}L{coordinates([beside(t + step, side * 0.68)])}"
            )
        outline += f"L{coordinates([spine[3]])}"
        if not edge:
            outline += f"C{coordinates(spine[2::-1])}Z"
    rib = f"M{coordinates(along(spine, n / 14) for n in range(13))}"
    return path(outline, fill, edge) + line(rib, vein, breadth / 5)
