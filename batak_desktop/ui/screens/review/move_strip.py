"""Small pictures of cards, calls and trumps."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from batak_desktop.engine.cards import Card, Suit
from batak_desktop.engine.moves import Bid, Move
from batak_desktop.ui.kit import theme
from batak_desktop.ui.kit.art import images
from batak_desktop.ui.kit.art.drawing import draw_box, square
from batak_desktop.ui.kit.controls.drawn import DrawnWidget
from batak_desktop.ui.text.words import card_name, move_name

_RING = 3
# Of a card's width: the least and the most that shows of a covered card.
_TIGHT, _LOOSE = 0.24, 0.5


class MoveStrip(DrawnWidget):
    """Overlapping, with a ring of its colour round each of `rings`."""

    def __init__(
        self, moves: Sequence[Move], four_colour: bool, rings: Mapping[Move, str] | None = None
    ) -> None:
        super().__init__()
        self._moves, self._four_colour, self._rings = moves, four_colour, rings or {}
        self._width = max(2 * theme.text_size() + 24, 3 * theme.text_size())
        self._height = round(self._width * images.CARD_RATIO)
        self.setFixedHeight(self._height + 2 * _RING)
        self.setMinimumWidth(self._span(_TIGHT))
        self.setMaximumWidth(self._span(_LOOSE))
        names = (card_name(move) if isinstance(move, Card) else move_name(move) for move in moves)
        self.setAccessibleName(", ".join(names))

    def _span(self, shown: float) -> int:
        return self._width + int(self._width * shown) * (len(self._moves) - 1) + 2 * _RING

    def draw(self, painter: QPainter, whole: QRectF) -> None:
        step = (self.width() - self._span(0)) // max(len(self._moves) - 1, 1)
        radius = self._width * images.CARD_RADIUS
        for place, move in enumerate(self._moves):
            face = QRectF(_RING + place * step, _RING, self._width, self._height)
            if colour := self._rings.get(move):
                ring = face.adjusted(-_RING, -_RING, _RING, _RING)
                if place < len(self._moves) - 1:
                    ring.setWidth(step + 2 * _RING)  # Only what shows of it.
                draw_box(painter, ring, radius + _RING, colour)
            if isinstance(move, Card):
                self._draw(painter, images.card_name(move, self._four_colour), face)
                continue
            draw_box(painter, face, radius, theme.PAPER, theme.PAPER_SHADE)
            if isinstance(move, Suit):
                self._draw_trump(painter, move, face.center())
            else:
                self._draw_call(painter, move, face)

    def _draw(self, painter: QPainter, name: str, rect: QRectF, colour: str | None = None) -> None:
        picture = images.picture(
            name, rect.width(), rect.height(), colour, self.devicePixelRatioF()
        )
        painter.drawPixmap(rect.topLeft(), picture)

    def _draw_trump(self, painter: QPainter, trump: Suit, centre: QPointF) -> None:
        side = 2 * round(self._width / 3)
        rect = square(centre, side)
        self._draw(painter, f"suits/{trump}", rect, images.suit_ink(trump, self._four_colour))

    def _draw_call(self, painter: QPainter, call: Move, face: QRectF) -> None:
        is_number = isinstance(call, Bid)
        painter.setPen(QColor(theme.INK))
        painter.setFont(theme.font(self._width * (0.55 if is_number else 0.3), bold=True))
        painter.drawText(
            face, Qt.AlignmentFlag.AlignCenter, str(call) if is_number else move_name(call)
        )
