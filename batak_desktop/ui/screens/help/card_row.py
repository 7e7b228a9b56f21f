"""Cards as illustrations: small ones within a sentence, and a row of pictures."""

import html
import re

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QLabel, QWidget

from batak_desktop.engine.cards import Cards
from batak_desktop.ui.kit import art, theme
from batak_desktop.ui.text.words import SUIT_SIGNS, card_name

_SUITS = {sign: suit for suit, sign in SUIT_SIGNS.items()}
_CARD_SIGN = re.compile(f"([{''.join(_SUITS)}])(10|[2-9JQKA])")
_GAP = 5


def show_cards_in(target: QLabel, text: str) -> None:
    """Sets the text, with each card in it as ink on paper."""

    def chip(sign: re.Match[str]) -> str:
        style = f"background:{theme.PAPER}; color:{art.suit_ink(_SUITS[sign[1]])}"
        return f"<b style='{style}'>&nbsp;{sign[0]}&nbsp;</b>"

    target.setTextFormat(Qt.TextFormat.RichText)
    target.setText(_CARD_SIGN.sub(chip, html.escape(text)))
    target.setAccessibleName(text)


def draw_card(painter: QPainter, name: str, rect: QRectF) -> None:
    """With an edge that still shows where small cards overlap."""
    art.draw(painter, name, rect)
    radius = art.CARD_RADIUS * rect.width()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(QPen(QColor(0, 0, 0, 110), 0.8))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawRoundedRect(rect, radius, radius)


class CardRow(QWidget):
    """Where some cards are `ticked`, the rest are dimmed."""

    def __init__(self, cards: Cards, ticked: Cards = ()) -> None:
        super().__init__()
        self.cards, self.ticked = cards, ticked
        self.setAccessibleName(", ".join(map(card_name, cards)))
        self._width = round(3.6 * theme.text_size())
        self._height = round(self._width * art.CARD_RATIO)
        self._tick = theme.text_size() + 7
        self.setFixedSize(
            len(cards) * (self._width + _GAP) - _GAP, self._height + self._tick // 2 + 2
        )

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for index, card in enumerate(self.cards):
                left = index * (self._width + _GAP)
                face = art.picture(
                    art.card_name(card), self._width, self._height, None, self.devicePixelRatioF()
                )
                painter.setOpacity(0.55 if self.ticked and card not in self.ticked else 1)
                painter.drawPixmap(left, 0, face)
                if card in self.ticked:
                    size = self._tick
                    badge = QRectF(
                        left + (self._width - size) / 2, self._height - size / 2, size, size
                    )
                    painter.setPen(QPen(QColor(theme.PANEL), 2))
                    painter.setBrush(QColor(theme.GOOD))
                    painter.drawEllipse(badge)
                    art.draw(painter, "icons/check", badge.adjusted(3, 3, -3, -3), theme.INK)
