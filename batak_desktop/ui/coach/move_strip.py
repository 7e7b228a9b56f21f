"""Small pictures of cards, calls and trumps."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from batak_desktop.engine.cards import Card, Suit
from batak_desktop.engine.moves import Bid, Move

from .. import art, theme
from ..words import card_name, move_name

_RING = 3
# Of a card's width: how much of a covered card shows.
_STEP = 0.3
# Of the same: how far a whole hand may spread.
_SPREAD = 3.9


class MoveStrip(QWidget):
    """Overlapping, and ringed in `colour` if one is given."""

    def __init__(self, moves: Sequence[Move], four_colour: bool, colour: str = "") -> None:
        super().__init__()
        self._moves, self._four_colour, self._colour = moves, four_colour, colour
        self._width = 2 * theme.text_size() + 24
        self._step = round(self._width * min(_STEP, _SPREAD / len(moves)))
        self._height = round(self._width * art.CARD_RATIO)
        span = self._width + self._step * (len(moves) - 1)
        self.setFixedSize(span + 2 * _RING, self._height + 2 * _RING)
        names = (card_name(move) if isinstance(move, Card) else move_name(move) for move in moves)
        self.setAccessibleName(", ".join(names))

    def paintEvent(self, event: QPaintEvent) -> None:
        radius = self._width * art.CARD_RADIUS
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self._colour:
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(QColor(self._colour))
                painter.drawRoundedRect(QRectF(self.rect()), radius + _RING, radius + _RING)
            for place, move in enumerate(self._moves):
                face = QRectF(_RING + place * self._step, _RING, self._width, self._height)
                if isinstance(move, Card):
                    self._draw(painter, art.card_name(move, self._four_colour), face)
                    continue
                painter.setPen(QPen(QColor(theme.PAPER_SHADE)))
                painter.setBrush(QColor(theme.PAPER))
                painter.drawRoundedRect(face, radius, radius)
                if isinstance(move, Suit):
                    self._draw_trump(painter, move, face.center())
                else:
                    self._draw_call(painter, move, face)

    def _draw(self, painter: QPainter, name: str, rect: QRectF, colour: str | None = None) -> None:
        picture = art.picture(name, rect.width(), rect.height(), colour, self.devicePixelRatioF())
        painter.drawPixmap(rect.topLeft(), picture)

    def _draw_trump(self, painter: QPainter, trump: Suit, centre: QPointF) -> None:
        side = 2 * round(self._width / 3)
        rect = QRectF(0, 0, side, side)
        rect.moveCenter(centre)
        self._draw(painter, f"suits/{trump}", rect, art.suit_ink(trump, self._four_colour))

    def _draw_call(self, painter: QPainter, call: Move, face: QRectF) -> None:
        is_number = isinstance(call, Bid)
        painter.setPen(QColor(theme.INK))
        painter.setFont(theme.font(self._width * (0.55 if is_number else 0.3), bold=True))
        painter.drawText(
            face, Qt.AlignmentFlag.AlignCenter, str(call) if is_number else move_name(call)
        )
