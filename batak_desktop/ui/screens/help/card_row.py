"""Cards as illustrations: small ones within a sentence, and a row."""

import html
import re

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QLabel

from batak_desktop.engine.cards import Cards
from batak_desktop.ui.kit import theme
from batak_desktop.ui.kit.art import images
from batak_desktop.ui.kit.art.drawing import draw_box
from batak_desktop.ui.kit.controls.drawn import DrawnWidget
from batak_desktop.ui.text.words import SUIT_SIGNS, card_name

_SUITS = {sign: suit for suit, sign in SUIT_SIGNS.items()}
_CARD_SIGN = re.compile(f"([{''.join(_SUITS)}])(10|[2-9JQKA])")
_VEIL = QColor(150, 135, 105, 130)


def show_cards_in(target: QLabel, text: str) -> None:
    """Sets the text, with each card in it as ink on paper."""

    def chip(sign: re.Match[str]) -> str:
        style = f"background:white; color:{images.suit_ink(_SUITS[sign[1]])}"
        return f"<b style='{style}'>&nbsp;{sign[0]}&nbsp;</b>"

    target.setTextFormat(Qt.TextFormat.RichText)
    target.setText(_CARD_SIGN.sub(chip, html.escape(text)))
    target.setAccessibleName(text)


class CardRow(DrawnWidget):
    """On paper. Where some cards are `ticked`, the rest are dimmed."""

    def __init__(self, cards: Cards, ticked: Cards = ()) -> None:
        super().__init__()
        self.cards, self.ticked = cards, ticked
        self.setAccessibleName(", ".join(map(card_name, cards)))
        self._width = round(3.6 * theme.text_size())
        self._step = round(0.6 * self._width)
        self._height = round(self._width * images.CARD_RATIO)
        self._tick = theme.text_size() + 7
        self.setFixedSize(
            (len(cards) - 1) * self._step + self._width + 2, self._height + self._tick // 2 + 3
        )

    def draw(self, painter: QPainter, whole: QRectF) -> None:
        radius, size = images.CARD_RADIUS * self._width, self._tick
        for index, card in enumerate(self.cards):
            box = QRectF(1 + index * self._step, 1, self._width, self._height)
            images.put(painter, images.card_name(card), box.x(), 1, self._width, self._height)
            dimmed = self.ticked and card not in self.ticked
            draw_box(painter, box, radius, _VEIL if dimmed else None, theme.INK_MUTED)
            if card in self.ticked:
                badge = QRectF(0, box.bottom() - size / 2, size, size)
                badge.moveLeft(box.left() + (self._step - size) / 2)
                draw_box(painter, badge, size / 2, theme.INK_GREEN, theme.PAPER, 2)
                images.draw(painter, "icons/check", badge.adjusted(3, 3, -3, -3), theme.PAPER)
