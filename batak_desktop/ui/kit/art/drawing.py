"""Helpers for drawing."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPaintDevice, QPainter, QPen

_MOST_SHRUNK = 0.78
SHADOW = QColor(0, 0, 0, 70)
LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
CENTRE = Qt.AlignmentFlag.AlignCenter


def smooth_painter(device: QPaintDevice) -> QPainter:
    painter = QPainter(device)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    return painter


def square(centre: QPointF, side: float) -> QRectF:
    return around(centre.x(), centre.y(), side, side)


def inset(box: QRectF, by: float) -> QRectF:
    return box.adjusted(by, by, -by, -by)


def around(x: float, y: float, width: float, height: float) -> QRectF:
    return QRectF(x - width / 2, y - height / 2, width, height)


def draw_box(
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
    return _smallest(font).horizontalAdvance(text) <= width


def _smallest(font: QFont) -> QFontMetricsF:
    smallest = QFont(font)
    smallest.setPixelSize(max(1, int(font.pixelSize() * _MOST_SHRUNK)))
    return QFontMetricsF(smallest)


def short_name(name: str, metrics: QFontMetricsF, width: float) -> str:
    """It keeps a surname's initial or a number, which may be all that tells two people apart."""
    if metrics.horizontalAdvance(name) <= width:
        return name
    start, _, last = name.rpartition(" ")
    if not start or not last[:1].isalnum() or last[0].islower():
        return metrics.elidedText(name, Qt.TextElideMode.ElideRight, width)
    end = f" {last}" if last.isdigit() else f" {last[0]}."
    room = width - metrics.horizontalAdvance(end)
    return metrics.elidedText(start, Qt.TextElideMode.ElideRight, room) + end


def write_name(
    painter: QPainter, box: QRectF, name: str, font: QFont, colour: str, align: Qt.AlignmentFlag
) -> None:
    write(painter, box, short_name(name, _smallest(font), box.width()), font, colour, align)


def what_fits(facts: str, font: QFont, width: float) -> str:
    """All of a line of facts, or else the first."""
    return facts if fits(facts, font, width) else facts.partition(" · ")[0]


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
