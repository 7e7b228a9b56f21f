"""The game's name, icon and ornaments."""

from tools.art.motifs import PETAL, TULIP, blossom, carnation, saz, tulip
from tools.art.palette import (
    BRASS,
    COBALT,
    CORAL,
    CREAM,
    GOLD,
    NAVY,
    PAPER,
    STENCIL,
    TURQUOISE,
    TWO_COLOUR,
)
from tools.art.suits import pip
from tools.art.svg import (
    around,
    at,
    circle,
    document,
    dots,
    gradient,
    group,
    line,
    paired,
    panel,
    path,
    symmetric,
)

# Capitals 100 tall, each with its place in the word.
_A = (
    "M46 -3H55L86 87Q88 94 97 95V100H55V95Q66 94 64 87L58.5 70H27L21.5 86Q19 94 31 95V100H0V95"
    "Q10 94 13 86ZM43 24L29.5 63H56.200Z"
)
_LETTERS = (
    (
        50,
        "M0 0H43C65 0 77 9 77 24C77 36 69 44 56 47C73 49 83 58 83 72C83 90 68 100 44 100H0V95"
        "Q12 95 12 87V13Q12 5 0 5ZM33 7V44H39C50 44 55 37 55 25C55 13 50 7 39 7Z"
        "M33 51V86Q33 93 41 93C54 93 60 86 60 72C60 58 53 51 40 51Z",
    ),
    (146, _A),
    (
        238,
        "M0 0H90L91 29H86C83 14 78 7 66 7H55.500V87Q55.5 95 69 95V100H21V95"
        "Q34.5 95 34.5 87V7H24C12 7 7 14 4 29H-1Z",
    ),
    (323, _A),
    (
        430,
        "M0 0H44V5Q33 5 33 13V48L66 14Q73 6 60 5V0H95V5Q85 6 77 14L54 38L86 84"
        "C96 98 106 107 122 107"
        "C108 117 86 113 72 93L41 51L33 59V87Q33 95 44 95V100H0V95Q12 95 12 87V13Q12 5 0 5Z",
    ),
)


def wordmark() -> str:
    def word(fill: str, edge: str, width: float) -> str:
        return "".join(
            at(x, 0, path(d, fill, edge, width, fill_rule="evenodd")) for x, d in _LETTERS
        )

    flourish = paired(
        line("M16 8C50 18 80 2 120 5C160 8 190 12 226 6", BRASS, 1.8),
        saz(((14, 8), (34, 4), (46, -10), (78, -6)), 5.5, BRASS, "#7d5a1c", teeth=5),
        at(234, 5, blossom(BRASS, CORAL), scale=0.7),
        at(128, 5.6, blossom(TURQUOISE, CREAM), scale=0.7),
    )
    shine = (0, "#fbeab4"), (0.45, "#e6c370"), (0.55, "#d2a64c"), (1, "#e2bd68")
    return document(
        600,
        200,
        gradient("brass", (0, 0), (0, 100), *shine),
        at(-24, 21, word("#140b06", "#140b06", 3), scale=1.08),
        at(-25, 17, word("url(#brass)", "#8a6420", 1.2), scale=1.08),
        at(300, 168, flourish, at(0, 20, tulip(CORAL, GOLD, BRASS, 2), scale=0.95)),
    )


def app_icon() -> str:
    size = (116, 162)
    back = (
        panel(size, 0, 11, PAPER)
        + panel(size, 7, 6, COBALT)
        + panel(size, 13, 3, "none", GOLD, 2)
        + at(42, 66, tulip(PAPER, CORAL), scale=0.95)
        + at(42, 100, blossom(TURQUOISE, PAPER), scale=1.4)
    )
    leaves = paired(path("M0 26C2 16 12 8 27 9C20 13 16 24 0 26Z", GOLD))
    flower = line("M0 0V27", GOLD, 3) + leaves + at(0, 4, tulip(PAPER, CORAL), scale=0.78)
    ace = (
        panel(size, 0, 11, PAPER, "#a39a88", 1)
        + pip("S", 58, 81, 114, TWO_COLOUR["S"])
        + at(58, 82, flower, scale=0.92)
    )
    shadow = group(panel(size, -2, 13, "#06231a"), fill_opacity=0.4)
    return document(
        256,
        256,
        gradient("felt", (0, 0), (0, 256), (0, "#2b8560"), (1, "#154733")),
        panel((256, 256), 8, 54, "#3b2619"),
        panel((256, 256), 17, 46, "url(#felt)", BRASS, 4),
        at(33, 66, at(0, 4, shadow), back, angle=-13, scale=0.96),
        at(108, 39, at(-2, 4, shadow), ace, angle=9),
    )


def medallion() -> str:
    def drawn(d: str, width: float = 1.5) -> str:
        return line(d, STENCIL, width)

    lobe = drawn("M-36.5 -183C-32 -194 -10 -190 0 -198C10 -190 32 -194 36.5 -183")
    flower = (
        drawn("M0 -76V-106")
        + at(0, -106, drawn(TULIP, 1.2), at(0, -5, path(PETAL, STENCIL), scale=0.8), scale=1.3)
        + paired(saz(((0, -82), (14, -90), (24, -100), (27, -126)), 5, STENCIL, "none", teeth=5))
    )
    between = drawn("M0 -76V-136") + at(0, -134, carnation(STENCIL, STENCIL), scale=0.78)
    return document(
        400,
        400,
        at(
            200,
            200,
            around(16, lobe, circle(0, -187, 2.4, STENCIL)),
            *(
                circle(0, 0, r, "none", STENCIL, w)
                for r, w in ((179, 2.4), (174, 1), (76, 2), (71, 1))
            ),
            around(8, flower),
            around(8, between, at(0, -50, path(PETAL, STENCIL), scale=0.7), start=22.5),
            around(
                8,
                at(
                    0,
                    -14,
                    drawn(symmetric("M0 0C4 -10 14 -22 13 -32C12 -42 4 -44 0 -52")),
                    at(0, -14, path(PETAL, STENCIL)),
                ),
            ),
            circle(0, 0, 14, "none", STENCIL, 1.5),
            circle(0, 0, 7, STENCIL),
        ),
    )


def border() -> str:
    """A running vine. Each end cuts a blossom in half, which the next tile completes."""
    vine = "M0 20Q9 31.5 20 31.5T40 20Q49 8.5 60 8.5T80 20"
    leaves = paired(saz(((1, 10), (7, 7), (7, -2), (15, -9)), 2.4, TURQUOISE, COBALT, teeth=3))
    return document(
        80,
        40,
        path("M0 0H80V40H0Z", COBALT),
        path("M0 0H80V3H0ZM0 37H80V40H0Z", NAVY),
        path("M0 2.5H80V4H0ZM0 36H80V37.5H0Z", BRASS),
        line(vine, BRASS, 1.3),
        at(20, 20, leaves, at(0, 11, tulip(CREAM, CORAL), scale=0.5)),
        at(60, 20, at(0, 10.5, carnation(CREAM, CORAL), scale=0.44), angle=180),
        *(at(x, 20, blossom(CORAL, CREAM), scale=0.42) for x in (0, 40, 80)),
        dots([(54, 31), (60, 32), (66, 31)], 2.2, TURQUOISE),
    )
