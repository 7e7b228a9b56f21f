"""The blank card that faces and backs are printed on."""

from tools.art.palette import PAPER
from tools.art.svg import document, panel

SIZE = (250, 350)


def card(*printed: str) -> str:
    return document(*SIZE, panel(SIZE, 0.75, 15.25, PAPER, "#a39a88", 1.5), *printed)


def double_ended(*half: str) -> str:
    drawing = "".join(half)
    return f'{drawing}<g transform="rotate(180 125 175)">\n{drawing}</g>\n'
