"""The base of everything on the table that is not a card."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPixmap
from PySide6.QtWidgets import QGraphicsPixmapItem

from batak_desktop.ui.kit.art import images
from batak_desktop.ui.kit.art.drawing import smooth_painter

from .placing import Z_PLATE


class Painted(QGraphicsPixmapItem):
    """Painted once for each change, so that no Python runs as cards fly over it."""

    _MARGIN = 8
    layer = Z_PLATE

    def __init__(self) -> None:
        super().__init__()
        self.setZValue(self.layer)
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
        with smooth_painter(pixmap) as painter:
            painter.translate(-outer.topLeft())
            self.draw(painter, box)
        self.setPixmap(pixmap)
        self.setPos(outer.topLeft())

    def hide(self) -> None:
        """It lets go of its picture, which can be a megabyte."""
        super().hide()
        self._shown = None
        self.setPixmap(QPixmap())

    def draw(self, painter: QPainter, box: QRectF) -> None:
        raise NotImplementedError
