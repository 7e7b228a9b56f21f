"""The glass of tea."""

from tools.art.palette import BRASS, CORAL, CREAM, GOLD, PAPER
from tools.art.svg import at, coordinates, document, ellipse, faint, gradient, line, path, symmetric

_BELLY = "C23.8 -11 18 -5 0 -5"
# From the dregs up: the height of the tea, its half width there, and its side down to the foot.
_LEVELS = (
    (-8, 15, "Q10 -4 0 -4"),
    (-30, 21.8, "Q23.8 -25 23.8 -20" + _BELLY),
    (-55, 15.8, "C15.8 -42 23.8 -33 23.8 -20" + _BELLY),
    (-80, 21.5, "C19 -71 15.8 -64 15.8 -55C15.8 -42 23.8 -33 23.8 -20" + _BELLY),
)
FULL = len(_LEVELS) - 1


def tea_glass(level: int = FULL) -> str:
    """The tulip glass on its saucer, 100 tall, standing on the origin."""
    glass = symmetric(
        "M0 -96L27 -96C25 -80 18 -68 18 -55C18 -42 26 -34 26 -20C26 -8 20 -1 14 1Q7 3 0 3"
    )
    top, reach, side = _LEVELS[level]
    tea = symmetric(f"M0 {top}L{reach} {top}{side}")
    spoon = f"M{coordinates([(20 - (114 + top) * 0.33, top)])}L20 -114"
    marks = "".join(
        at(x, y, ellipse(0, 0, 7, 2.8, CORAL), angle=angle)
        for x, y, angle in (
            (-46, -2, -60),
            (-34, 8, 16),
            (-12, 12, 4),
            (12, 12, -4),
            (34, 8, -16),
            (46, -2, 60),
            (-33, -9, -12),
            (33, -9, 12),
        )
    )
    return (
        gradient("tea", (0, top), (0, -5), (0, "#d9601c"), (0.45, "#b82d10"), (1, "#741408"))
        + ellipse(0, 6, 46, 16, "#c9bda4")
        + ellipse(0, 0, 56, 17.5, PAPER, BRASS, 2)
        + marks
        + ellipse(0, 0, 26, 7.5, "#e6d8bc", BRASS, 1)
        + path(glass, "#e8f4f2", "#f4fbfa", 1.2, fill_opacity=0.4)
        + path(tea, "url(#tea)")
        + ellipse(0, top, reach, 3.8, "#ec8a38")
        + line(spoon, "#d5dadd", 2.8)
        + ellipse(0, -96, 27, 4.6, "none", GOLD, 2)
        + faint(
            0.55,
            "M-18 -74C-14 -64 -11 -58 -12 -50C-14 -38 -21 -30 -18 -15"
            "C-16 -28 -9 -38 -8.5 -52C-8.5 -61 -11 -68 -13 -73Z",
            "#ffffff",
        )
        + line("M15 -33Q20 -22 16 -13", "#f0923e" if level > 1 else "#f4fbfa", 1.8)
    )


def tea() -> str:
    steam = "M-8 -106C-20 -120 2 -128 -8 -146M5 -110C-5 -124 16 -134 5 -156"
    cube = path("M0 0L9 -3L17 0V9L8 12L0 9Z", "#ffffff", "#c9bda4", 0.7) + line(
        "M0 0L8 3L17 0M8 3V12", "#c9bda4", 0.7
    )
    return document(
        200,
        200,
        at(
            100,
            173,
            line(steam, CREAM, 2.6, stroke_opacity=0.4),
            tea_glass(),
            at(27, -6, cube),
            scale=1.06,
        ),
    )


def on_the_cloth(level: int) -> str:
    shadow = faint(0.28, "M-54 10A58 17 0 1 0 62 10A58 17 0 1 0 -54 10Z", "#06231a")
    return document(100, 120, at(48, 95, shadow, tea_glass(level), scale=0.8))
