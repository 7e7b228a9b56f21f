"""A remark, in the free room nearest to their face."""

import math
from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPainterPath, QPen, QPolygonF

from batak_desktop.game.regulars import Mood
from batak_desktop.ui.kit import theme
from batak_desktop.ui.kit.art.drawing import CENTRE, SHADOW

from .layout import LIFT, Layout, Side
from .painted import Painted
from .placing import Z_PLATE, trick_width

_WRAPPED = CENTRE | Qt.TextFlag.TextWordWrap
# The widths that a bubble tries, in letters' heights.
_WIDTHS = (13.5, 12, 10, 8.5, 24)
# Letters shrink to these shares of their size before a remark is given up.
_LETTERS = (1, 0.85, 0.75)
# Further than this many steps from a face, nobody could tell whose words they were, but their own.
_EARSHOT = 12


class Saying(NamedTuple):
    seat: int
    text: str
    mood: Mood


def in_use(table: Layout, is_playing: bool, is_crowded: bool) -> Iterator[QRectF]:
    """Wherever a card, a face, a figure or the dialog may be.

    On a crowded table a remark may lie for its moment over backs, piles and the counter.
    """
    for seat, at in enumerate(table.seats):
        # A card that is pointed at leaves its row.
        rise = 1.6 * LIFT * at.cards.height() * (at.side is Side.BOTTOM)
        yield at.plate
        if seat in table.open_seats or not is_crowded:
            yield at.cards.adjusted(0, -rise, 0, 0)
    yield table.tally
    if not is_crowded:
        yield from filter(None, (table.aside, table.counter, *(at.pile for at in table.seats)))
    spare = max(0, table.trick.width() / 2 - 1.8 * trick_width(table))
    yield table.prompt
    yield table.trick.adjusted(spare, 0, -spare, 0) if is_playing else table.middle


def room_to_talk(table: Layout, seat: int, size: QSizeF, used: list[QRectF]) -> QRectF | None:
    face, gap = table.seats[seat].face, 0.15 * table.step
    width, height = size.width(), size.height()
    taken = [box.adjusted(-gap, -gap, gap, gap) for box in used]
    room = table.felt.adjusted(gap, gap, -gap, -gap)
    # The nearest free place touches something on each axis, or else is level with the face.
    lefts = {face.center().x() - width / 2, room.left(), room.right() - width}
    lefts |= {x for box in taken for x in (box.right(), box.left() - width)}
    tops = {face.center().y() - height / 2, room.top(), room.bottom() - height}
    tops |= {y for box in taken for y in (box.bottom(), box.top() - height)}
    x, y = face.center().x() - width / 2, face.center().y() - height / 2
    places = [(math.hypot(left - x, top - y), left, top) for left in lefts for top in tops]
    for _, left, top in sorted(places):
        box = QRectF(left, top, width, height)
        inner = box.adjusted(0.01, 0.01, -0.01, -0.01)
        if room.contains(inner) and not any(map(inner.intersects, taken)):
            is_near = _way_to(face, box).length() < _EARSHOT * table.step
            return box if is_near or table.seats[seat].side is Side.BOTTOM else None
    return None


def _way_to(face: QRectF, box: QRectF) -> QLineF:
    """From the bubble's edge, clear of its corners, to the middle of the face."""
    inset, to = box.height() / 3, face.center()
    x = min(max(to.x(), box.left() + inset), box.right() - inset)
    return QLineF(QPointF(x, min(max(to.y(), box.top() + inset), box.bottom() - inset)), to)


class SpeechBubble(Painted):
    layer = Z_PLATE + 1

    def __init__(self) -> None:
        super().__init__()
        self.box = QRectF()
        self._placed_for: object = None

    def display(self, saying: Saying, table: Layout, is_playing: bool, density: float) -> None:
        self._text = saying.text
        self._face, self._plate = table.seats[saying.seat].face, table.seats[saying.seat].plate
        if self._placed_for != (saying, table, is_playing):
            self._placed_for = saying, table, is_playing
            self._place(saying.seat, table, is_playing)
        if self.box.isEmpty():
            self.hide()
        else:
            self.repaint(self.box.united(self._face), density, saying, self.box)

    def _place(self, seat: int, table: Layout, is_playing: bool) -> None:
        # The only free room near the bottom seat is nearer to its neighbour.
        crowding = (True,) if table.seats[seat].side is Side.BOTTOM else (False, True)
        for is_crowded, share in product(crowding, _LETTERS):
            used = list(in_use(table, is_playing, is_crowded))
            self._size = share * max(table.text, 0.85 * table.step)
            rooms = (room_to_talk(table, seat, size, used) for size in self._sizes())
            self.box = min(filter(None, rooms), key=self._awkwardness, default=QRectF())
            if not self.box.isEmpty():
                return

    def _awkwardness(self, box: QRectF) -> float:
        return _way_to(self._face, box).length() + 0.8 * box.height()

    def _sizes(self) -> Iterator[QSizeF]:
        metrics = QFontMetricsF(theme.font(self._size))
        for width in _WIDTHS:
            text = metrics.boundingRect(QRectF(0, 0, width * self._size, 0), _WRAPPED, self._text)
            yield text.size() + QSizeF(1.3, 0.7) * self._size

    def draw(self, painter: QPainter, box: QRectF) -> None:
        t, way = self._size, _way_to(self._face, self.box)
        # From beneath, the tail stops short of the name.
        tip = 0.55 * t if self.box.top() > self._plate.bottom() else 1.3 * t
        way.setLength(min(way.length() - 0.5 * self._face.width(), self.box.height() / 3 + tip))
        across = way.normalVector().unitVector()
        half = QPointF(across.dx(), across.dy()) * 0.7 * t
        body, tail = QPainterPath(), QPainterPath()
        body.addRoundedRect(self.box, 0.8 * t, 0.8 * t)
        tail.addPolygon(QPolygonF([way.p1() + half, way.p2(), way.p1() - half]))
        shape = body.united(tail)
        painter.fillPath(shape.translated(0, 2), SHADOW)
        painter.fillPath(shape, QColor(theme.PAPER))
        painter.strokePath(shape, QPen(QColor(theme.LINE), 1))
        painter.setFont(theme.font(t))
        painter.setPen(QColor(theme.INK))
        painter.drawText(self.box.adjusted(0.6 * t, 0, -0.6 * t, 0), _WRAPPED, self._text)
