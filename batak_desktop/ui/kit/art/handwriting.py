"""Figures as a ballpoint writes them, the same on every system."""

import random
import re
from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QTransform

# Strokes 100 high, spelt as in SVG. The seven is crossed, as it is in Turkey.
_STROKES = {
    "0": "M32 2C10 2 4 30 4 54C4 82 14 99 29 99C48 99 56 72 56 46C56 18 48 2 28 5",
    "1": "M4 28C14 20 22 10 28 1L27 100",
    "2": "M7 24C10 8 22 1 32 1C46 1 53 12 52 26C50 50 20 76 5 98C22 95 42 96 57 97",
    "3": "M8 14C18 -2 50 -3 50 22C50 38 36 45 24 47C44 45 56 56 55 72C53 102 16 106 4 86",
    "4": "M32 1C25 24 14 48 3 69L59 68M44 36L42 100",
    "5": "M53 2L15 3L10 45C30 32 56 42 55 68C54 102 16 106 4 86",
    "6": "M46 2C20 10 5 42 5 68C5 108 55 108 55 70C55 42 18 40 6 68",
    "7": "M4 4L55 2C42 30 30 64 23 100M17 54L52 52",
    "8": "M49 16C44 -4 10 -2 10 23C10 46 55 48 55 75C55 106 5 108 5 76C5 52 48 44 49 16",
    "9": "M52 18C44 -6 5 -2 5 30C5 60 46 58 53 22C55 60 52 102 11 96",
    "+": "M0 49L42 47M21 26L20 71",
    "−": "M0 47L36 44",
    ".": "M4 98L5 99",
    ",": "M8 94L2 110",
}
_GAP = 19
_SLANT = -0.11


def can_write(text: str) -> bool:
    return bool(text) and set(text) <= _STROKES.keys()


@lru_cache(maxsize=256)
def _strokes_of(text: str) -> QPainterPath:
    """No two digits sit quite alike, but a figure always looks the same."""
    wobble, whole, left = random.Random(text), QPainterPath(), 0.0
    for sign in text:
        path = QPainterPath()
        for kind, numbers in re.findall(r"([MLC])([^MLC]+)", _STROKES[sign]):
            draw = {"M": path.moveTo, "L": path.lineTo, "C": path.cubicTo}[kind]
            draw(*map(float, numbers.split()))  # type: ignore[operator]
        place = QTransform.fromTranslate(left, wobble.uniform(-3, 3))
        whole.addPath(place.rotate(wobble.uniform(-2, 2)).map(path))
        # A dash must not run into the bar of a seven.
        left += path.boundingRect().right() + _GAP * (1.4 if sign == "−" else 1)
    return QTransform().shear(_SLANT, 0).map(whole)


def pen_figure(painter: QPainter, box: QRectF, text: str, height: float, colour: str) -> QRectF:
    """In the middle of the box, smaller if it must be. Returns the room that it took."""
    path = _strokes_of(text)
    bounds = path.boundingRect()
    scale = min(height / 100, box.width() / (bounds.width() + _GAP))
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.translate(box.center())
    painter.scale(scale, scale)
    painter.translate(-bounds.center().x(), -50)
    painter.strokePath(path, round_pen(colour, 10.5 + 0.5 / scale))
    painter.restore()
    taken = QRectF(0, 0, scale * bounds.width(), scale * 100)
    taken.moveCenter(box.center())
    return taken


def pen_ring(painter: QPainter, around: QRectF, colour: str) -> None:
    """A quick loop that overshoots its start."""
    box = around.adjusted(*(share * around.height() for share in (-0.62, -0.33, 0.62, 0.33)))
    loop = QPainterPath()
    loop.arcMoveTo(box, 65)
    loop.arcTo(box, 65, 330)
    loop.quadTo(
        QPointF(box.center().x() + 0.25 * box.width(), box.top() - 0.06 * box.height()),
        QPointF(box.center().x() - 0.12 * box.width(), box.top() + 0.09 * box.height()),
    )
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.strokePath(loop, round_pen(colour, max(1, around.height() / 15)))
    painter.restore()


def round_pen(colour: str, width: float, style: Qt.PenStyle = Qt.PenStyle.SolidLine) -> QPen:
    return QPen(QColor(colour), width, style, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin)
