"""Helpers for drawing, and the base of everything on the table that is not a card."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPen
from PySide6.QtWidgets import QGraphicsPixmapItem

from . import images

_MOST_SHRUNK = 0.78
LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
CENTRE = Qt.AlignmentFlag.AlignCenter


class Painted(QGraphicsPixmapItem):
    """Painted once for each change, so that no Python runs as cards fly over it."""

    _MARGIN = 8

    def __init__(self, z: float) -> None:
        super().__init__()
        self.setZValue(z)
        self.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)
        self._shown: object = None

    def repaint(self, box: QRectF, density: float, *content: object) -> None:
        """Calls `draw(painter, box)` unless the box and `content` are as they were."""
        self.show()
        if self._shown == (box, density, content):
            return
        self._shown = QRectF(box), density, content
        outer = box.toAlignedRect().adjusted(-self._MARGIN, -self._MARGIN, *[self._MARGIN] * 2)
        pixmap = images.blank(outer.size().toSizeF(), density)
        with QPainter(pixmap) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.translate(-outer.topLeft())
            self.draw(painter, box)
        self.setPixmap(pixmap)
        self.setPos(outer.topLeft())

    def draw(self, painter: QPainter, box: QRectF) -> None:
        raise NotImplementedError


def around(x: float, y: float, width: float, height: float) -> QRectF:
    return QRectF(x - width / 2, y - height / 2, width, height)


def slab(
    painter: QPainter,
    box: QRectF,
    radius: float,
    fill: QColor | str | None,
    edge: QColor | str | None = None,
    edge_width: float = 1,
) -> None:
    painter.setPen(QPen(QColor(edge), edge_width) if edge else Qt.PenStyle.NoPen)
    painter.setBrush(QColor(fill) if fill else Qt.BrushStyle.NoBrush)
    painter.drawRoundedRect(box, radius, radius)


def fits(text: str, font: QFont, width: float) -> bool:
    """Whether `write` would show all of it."""
    smallest = QFont(font)
    smallest.setPixelSize(max(1, int(font.pixelSize() * _MOST_SHRUNK)))
    return QFontMetricsF(smallest).horizontalAdvance(text) <= width


def write(
    painter: QPainter,
    box: QRectF,
    text: str,
    font: QFont,
    colour: str,
    align: Qt.AlignmentFlag = LEFT,
) -> float:
    """One line, made a little smaller and then shortened to fit. Returns its width."""
    wanted = QFontMetricsF(font).horizontalAdvance(text)
    if wanted > box.width():
        font = QFont(font)
        font.setPixelSize(max(1, int(font.pixelSize() * max(_MOST_SHRUNK, box.width() / wanted))))
    metrics = QFontMetricsF(font)
    text = metrics.elidedText(text, Qt.TextElideMode.ElideRight, box.width() + 1)
    painter.setFont(font)
    painter.setPen(QColor(colour))
    painter.drawText(box, align | Qt.TextFlag.TextDontClip, text)
    return metrics.horizontalAdvance(text)
