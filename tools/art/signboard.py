"""The home screen's picture: the name over a fan of cards and a glass of tea."""

from batak_desktop.ui.kit.theme import CREAM
from tools.art import emblems, tea
from tools.art.cards import face
from tools.art.svg import at, document, element, group

_FAN = (("C", "J"), ("D", "Q"), ("S", "K"), ("H", "A"), ("S", "A"))


def _inside(drawing: str) -> str:
    return drawing.partition("\n")[2].removesuffix("</svg>\n")


def _held(suit: str, rank: str) -> str:
    """A card and its shadow, above the point that the fan turns on."""
    shadows = (
        element(
            "rect",
            x=-blur,
            y=-blur / 2,
            width=140 + 2 * blur,
            height=196 + 2 * blur,
            rx=10 + blur,
            fill_opacity=0.086,
        )
        for blur in (1.5, 3.5, 6)
    )
    return at(-70, -365, *shadows, at(0, 0, _inside(face(suit, rank)), scale=0.56))


def signboard() -> str:
    medallion = _inside(emblems.medallion()).replace("#000000", CREAM)
    return document(
        480,
        480,
        group(at(10, 10, medallion, scale=1.15), fill_opacity=0.1, stroke_opacity=0.1),
        at(45, 40, _inside(emblems.wordmark()), scale=0.65),
        *(at(225, 560, _held(*card), angle=11 * (n - 2)) for n, card in enumerate(_FAN)),
        at(315, 305, _inside(tea.tea()), scale=0.8),
    )
