"""The cloth and its wooden rim."""

import random
from collections.abc import Callable
from functools import cache

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QImage,
    QLinearGradient,
    QPainter,
    QPainterPath,
    QPen,
    QPixmap,
    QRadialGradient,
    QTransform,
)
from PySide6.QtWidgets import QWidget

from batak_desktop.ui.kit import theme

from . import images

_TILE = 192


@cache
def _noise(strength: int) -> QPixmap:
    """Black specks, none more opaque than `strength`."""
    scale = bytes(value * strength // 255 for value in range(256))
    specks = random.Random(0).randbytes(_TILE * _TILE).translate(scale)
    image = QImage(specks, _TILE, _TILE, _TILE, QImage.Format.Format_Alpha8)
    return QPixmap.fromImage(image.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied))


class Backdrop:
    """A widget's background, which is drawn again only when its size or `look` has changed."""

    _pixmap: QPixmap
    _drawn_for: object = None

    def paint(
        self, widget: QWidget, draw: Callable[[QPainter, QRectF], None], look: object = None
    ) -> None:
        whole, density = QRectF(widget.rect()), widget.devicePixelRatioF()
        if self._drawn_for != (whole, density, look):
            self._drawn_for = whole, density, look
            self._pixmap = images.blank(whole.size(), density)
            with QPainter(self._pixmap) as painter:
                draw(painter, whole)
        with QPainter(widget) as painter:
            painter.drawPixmap(0, 0, self._pixmap)


def paint_table(
    painter: QPainter, whole: QRectF, felt: QRectF, cloth: str, medallion: QRectF | None = None
) -> None:
    rim = felt.left() - whole.left()
    outline = QPainterPath()
    outline.addRoundedRect(felt, 2.6 * rim, 2.6 * rim)
    _paint_cloth(painter, felt, cloth)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    if medallion is not None:
        painter.setOpacity(0.1)
        images.draw(painter, "icons/medallion", medallion, theme.CREAM)
        painter.setOpacity(1)
    for depth in (1, 2, 3.2):
        painter.strokePath(outline, QPen(QColor(0, 0, 0, 26), depth * rim))
    _paint_rim(painter, whole, outline)
    painter.strokePath(outline, QPen(QColor(theme.BRASS).darker(135), max(1, rim / 6)))


def _paint_cloth(painter: QPainter, felt: QRectF, cloth: str) -> None:
    lamp = QRadialGradient(0.5, 0.46, 0.74)
    lamp.setCoordinateMode(QRadialGradient.CoordinateMode.ObjectMode)
    middle, edge = theme.FELTS[cloth]
    lamp.setStops([(0.15, QColor(middle)), (1, QColor(edge))])
    painter.fillRect(felt, lamp)
    painter.drawTiledPixmap(felt, _noise(22))


def _paint_rim(painter: QPainter, whole: QRectF, outline: QPainterPath) -> None:
    wood = QPainterPath()
    wood.addRect(whole)
    wood.addPath(outline)
    polish = QLinearGradient(whole.topLeft(), whole.topRight())
    polish.setStops([(0, QColor("#38200f")), (0.5, QColor("#52301a")), (1, QColor("#38200f"))])
    grain = QBrush(_noise(70))
    grain.setTransform(QTransform.fromScale(70, 1))
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.fillPath(wood, polish)
    painter.fillPath(wood, grain)
