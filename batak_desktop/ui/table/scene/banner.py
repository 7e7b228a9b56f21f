"""The ribbon across the table that gives a contract, a sinking or a win its moment."""

import math
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPolygonF, QRadialGradient

from batak_desktop.ui.kit import theme
from batak_desktop.ui.kit.art.drawing import CENTRE, draw_box, inset, write

from .painted import Painted
from .placing import Z_BANNER

_RAYS = 24


class Moment(NamedTuple):
    headline: str
    detail: str = ""
    # For the player.
    bad: bool = False
    great: bool = False


class Banner(Painted):
    layer = Z_BANNER

    def display(self, moment: Moment, room: QRectF, text: float, density: float) -> None:
        self._moment, self._text = moment, text
        self._fonts = theme.font(2.1 * text, True, serif=True), theme.font(1.1 * text)
        lines = zip(self._fonts, moment[:2], strict=True)
        widest = max(QFontMetricsF(font).horizontalAdvance(line) for font, line in lines)
        height = (6 if moment.detail else 4.4) * text
        box = QRectF(0, 0, min(room.width(), widest + 5 * text), height)
        box.moveCenter(room.center())
        self._ribbon = box
        self.repaint(room if moment.great else box, density, moment)

    def draw(self, painter: QPainter, box: QRectF) -> None:
        t, moment = self._text, self._moment
        fill, headline, detail = theme.WALNUT, theme.BRASS_LIGHT, theme.CREAM
        if moment.great:
            _draw_rays(painter, box)
            fill, headline, detail = theme.BRASS_LIGHT, "#7d1d12", theme.WALNUT
        ribbon = QRectF(self._ribbon)
        ribbon.moveCenter(box.center())
        box = ribbon
        draw_box(painter, box.adjusted(-3, 0, 3, 6), t, QColor(0, 0, 0, 80))
        draw_box(painter, box, t, "#7d1d12" if moment.bad else fill, theme.BRASS, 0.14 * t)
        draw_box(painter, inset(box, 0.4 * t), 0.7 * t, None, theme.LINE)
        line = QRectF(box.left() + t, box.top() + 0.7 * t, box.width() - 2 * t, 3 * t)
        write(painter, line, moment.headline, self._fonts[0], headline, CENTRE)
        line.moveTop(line.top() + 2.1 * t)
        write(painter, line, moment.detail, self._fonts[1], detail, CENTRE)


def _draw_rays(painter: QPainter, box: QRectF) -> None:
    """They fade out inside the box."""
    glow = QRadialGradient(0, 0, 1)
    glow.setColorAt(0.3, QColor(255, 214, 120, 230))
    glow.setColorAt(1, QColor(255, 214, 120, 0))
    painter.save()
    painter.translate(box.center())
    painter.scale(box.width() / 2, box.height() / 2)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(glow)
    for ray in range(0, 2 * _RAYS, 2):
        angles = (math.pi * edge / _RAYS for edge in (ray, ray + 1))
        tips = (QPointF(math.cos(angle), math.sin(angle)) for angle in angles)
        painter.drawPolygon(QPolygonF([QPointF(), *tips]))
    painter.restore()
