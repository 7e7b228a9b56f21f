"""The 24 by 24 signs on buttons."""

from tools.art.palette import STENCIL
from tools.art.svg import document, line, path

# Each is a pair of outlines: one drawn with the pen, one filled.
GLYPHS = {
    "menu": ("M4 6H20M4 12H20M4 18H20", ""),
    "hint": (
        "M9 17C9 14 5.5 13 5.5 9A6.5 6.5 0 0 1 18.5 9C18.5 13 15 14 15 17ZM10 21H14",
        "",
    ),
    "undo": ("M8.5 4.5L4 9L8.5 13.5M4 9H14.5A5.3 5.3 0 0 1 14.5 19.6H9", ""),
    "redo": ("M15.5 4.5L20 9L15.5 13.5M20 9H9.5A5.3 5.3 0 0 0 9.5 19.6H15", ""),
    "sheet": (
        "M6 3H18Q20 3 20 5V19Q20 21 18 21H6Q4 21 4 19V5Q4 3 6 3ZM4 8.5H20M12 3V21"
        "M7.3 12.7H8.7M15.3 12.7H16.7M7.3 16.7H8.7M15.3 16.7H16.7",
        "",
    ),
    "last_trick": (
        "M11 3H19.5Q21 3 21 4.5V17.5Q21 19 19.5 19H11Q9.5 19 9.5 17.5V4.5Q9.5 3 11 3Z"
        "M6 6.3L3.4 7Q2 7.4 2.4 8.8L5.7 20.6Q6.1 22 7.5 21.6",
        "M15.25 8.3L17.2 11L15.25 13.7L13.3 11Z",
    ),
    "counter": ("M6 4.5V19.5M10 4.5V19.5M14 4.5V19.5M18 4.5V19.5M2.5 16.5L21.5 7.5", ""),
    "back": ("M11 5L4 12L11 19M4 12H20", ""),
    "play": ("", "M7.5 4.8L19.5 12L7.5 19.2Z"),
    "pause": ("", "M6.5 5H9.3V19H6.5ZM14.7 5H17.5V19H14.7Z"),
    "previous": ("M15 5L8 12L15 19", ""),
    "next": ("M9 5L16 12L9 19", ""),
    "first": ("M18 5L11 12L18 19M6 5V19", ""),
    "last": ("M6 5L13 12L6 19M18 5V19", ""),
    "skip": ("", "M3.5 6.5L11 12L3.5 17.5ZM13.5 6.5L21 12L13.5 17.5Z"),
    "close": ("M5.5 5.5L18.5 18.5M18.5 5.5L5.5 18.5", ""),
    "check": ("M4.5 12.5L9.5 17.5L19.5 6.5", ""),
    "warning": ("M12 3L22 20.5H2ZM12 9.7V13.7M12 17.1V17.2", ""),
    "crown": ("M5.5 20.3H18.5", "M3 7.5L8 11.5L12 4.5L16 11.5L21 7.5L18.7 16.5H5.3Z"),
    "chevron_down": ("M6 9L12 15L18 9", ""),
    "chevron_right": ("M9 6L15 12L9 18", ""),
}


def glyph(name: str) -> str:
    drawn, filled = GLYPHS[name]
    return document(
        24,
        24,
        line(drawn, STENCIL, 2.1) if drawn else "",
        path(filled, STENCIL, STENCIL, 1.5) if filled else "",
    )
