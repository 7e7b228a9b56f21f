"""The ribbon across the table that gives a contract, a sinking or a win its moment."""

from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QFontMetricsF, QPainter

from batak_desktop.ui.kit import theme
from batak_desktop.ui.kit.art.painted import CENTRE, Painted, slab, write

from .placing import Z_BANNER


class Moment(NamedTuple):
    headline: str
    detail: str = ""
    bad: bool = False


class Banner(Painted):
    def __init__(self) -> None:
        super().__init__(Z_BANNER)

    def display(self, moment: Moment, room: QRectF, text: float, density: float) -> None:
        self._moment, self._text = moment, text
        self._fonts = theme.font(2.1 * text, True, serif=True), theme.font(1.1 * text)
        lines = zip(self._fonts, moment[:2], strict=True)
        widest = max(QFontMetricsF(font).horizontalAdvance(line) for font, line in lines)
        height = (6 if moment.detail else 4.4) * text
        box = QRectF(0, 0, min(room.width(), widest + 5 * text), height)
        box.moveCenter(room.center())
        self.repaint(box, density, moment)

    def draw(self, painter: QPainter, box: QRectF) -> None:
        t, moment = self._text, self._moment
        slab(painter, box.adjusted(-3, 0, 3, 6), t, QColor(0, 0, 0, 80))
        slab(painter, box, t, "#7d1d12" if moment.bad else theme.WALNUT, theme.BRASS, 0.14 * t)
        inset = 0.4 * t
        slab(painter, box.adjusted(inset, inset, -inset, -inset), 0.7 * t, None, theme.LINE)
        line = QRectF(box.left() + t, box.top() + 0.7 * t, box.width() - 2 * t, 3 * t)
        write(painter, line, moment.headline, self._fonts[0], theme.BRASS_LIGHT, CENTRE)
        line.moveTop(line.top() + 2.1 * t)
        write(painter, line, moment.detail, self._fonts[1], theme.CREAM, CENTRE)
