"""A fan of cards, as an illustration."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from . import images
from .drawing import draw_box

_EDGE = QColor(0, 0, 0, 60)


def draw_fan(
    painter: QPainter, names: Sequence[str], middle: QPointF, height: float, step: float, arm: float
) -> None:
    """Cards turned `step` degrees apart, about a point `arm` card heights below `middle`."""
    height = round(height)
    width = round(height / images.CARD_RATIO)
    face = QRectF(-width / 2, -(arm + 0.5) * height, width, height)
    # Twice the screen's, since the cards are turned. Large ones look as well with less.
    density = min(round(2 * painter.transform().m11(), 1), 3) * painter.device().devicePixelRatio()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    for index, name in enumerate(names):
        painter.save()
        painter.translate(middle.x(), middle.y() + arm * height)
        painter.rotate((index - (len(names) - 1) / 2) * step)
        draw_box(painter, face.adjusted(-1, -1, 1, 2), 0.08 * width, _EDGE)
        picture = images.picture(name, width, height, None, density)
        painter.drawPixmap(face, picture, QRectF(picture.rect()))
        painter.restore()
