"""The slate on the coffee house's wall, and what is chalked on it."""

from PySide6.QtCore import QLineF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPaintEvent, QPen, QRadialGradient
from PySide6.QtWidgets import QFrame, QSizePolicy

from batak_desktop.ui.kit import theme
from batak_desktop.ui.kit.art.drawing import CENTRE, LEFT, RIGHT, draw_box, smooth_painter, write
from batak_desktop.ui.kit.art.handwriting import pen_figure, round_pen
from batak_desktop.ui.kit.controls.drawn import DrawnWidget
from batak_desktop.ui.kit.controls.layouts import Part, column
from batak_desktop.ui.text.language import number

CHALK = "#f1efe4"
SMUDGE = QColor(241, 239, 228, 46)
DOUBT = QColor(224, 187, 104, 60)
_FRAME = 10


class Slate(QFrame):
    """In a wooden frame. Add more to `body`."""

    def __init__(self, *parts: Part) -> None:
        super().__init__()
        self.body = column(*parts, margin=_FRAME + 8)
        self.setLayout(self.body)

    def paintEvent(self, event: QPaintEvent) -> None:
        whole = QRectF(self.rect())
        stone = whole.adjusted(_FRAME, _FRAME, -_FRAME, -_FRAME)
        wood = QLinearGradient(whole.topLeft(), whole.bottomRight())
        wood.setStops([(0, QColor("#8a5a30")), (0.5, QColor("#5f3a1d")), (1, QColor("#7a4c27"))])
        wiped = QRadialGradient(stone.center(), 0.7 * max(stone.width(), stone.height()))
        wiped.setStops([(0, QColor("#2b3733")), (1, QColor("#1a2321"))])
        with smooth_painter(self) as painter:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(wood)
            painter.drawRoundedRect(whole, 7, 7)
            painter.fillRect(stone, wiped)
            draw_box(painter, stone, 1, None, "#120c07", 2)


class _Chalked(DrawnWidget):
    """Its height is in letters' heights. It is read aloud as its name and its value."""

    def __init__(self, name: str, value: str, height: float) -> None:
        super().__init__()
        self._name, self._value, self._height = name, value, height
        self.setAccessibleDescription(f"{name}: {value}")
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(0, round(self._height * theme.text_size()))


class ChalkedNumber(_Chalked):
    """A large number over its name."""

    def __init__(self, name: str, value: int, largest: int, colour: str = CHALK) -> None:
        """It is written as large as `largest` could be."""
        super().__init__(name, number(value), 5.2)
        self._colour, self._signs = colour, len(str(largest))

    def draw(self, painter: QPainter, box: QRectF) -> None:
        size = theme.text_size()
        above = box.adjusted(4, 0, -4, -1.6 * size)
        height = min(2.6 * size, above.width() / (0.8 * self._signs))
        pen_figure(painter, above, self._value, height, self._colour)
        beneath = QRectF(above.bottomLeft(), box.bottomRight())
        write(painter, beneath, self._name, theme.font(size), theme.MUTED, CENTRE)


class ChalkedFact(_Chalked):
    """A name and its value, joined by dots, as on the list of prices."""

    def __init__(self, name: str, value: str) -> None:
        super().__init__(name, value, 1.8)

    def draw(self, painter: QPainter, box: QRectF) -> None:
        size = theme.text_size()
        right = write(painter, box, self._value, theme.font(size, bold=True), CHALK, RIGHT) + 8
        left = (
            write(painter, box.adjusted(0, 0, -right, 0), self._name, theme.font(size), CHALK) + 8
        )
        y = box.center().y() + 0.3 * size
        painter.setPen(QPen(QColor(theme.LINE).lighter(130), 1.5, Qt.PenStyle.DotLine))
        if left < box.width() - right:
            painter.drawLine(QLineF(left, y, box.width() - right, y))


class TallyMarks(_Chalked):
    """A count in strokes of five. Where those would not fit, a bar in proportion to `most`."""

    def __init__(self, name: str, count: int, most: int) -> None:
        super().__init__(name, number(count), 2.0)
        self._count, self._most = count, most

    def draw(self, painter: QPainter, box: QRectF) -> None:
        size = theme.text_size()
        write(painter, box, self._name, theme.font(size), CHALK, LEFT)
        write(painter, box, self._value, theme.font(size, bold=True), CHALK, RIGHT)
        room, step = box.adjusted(2.8 * size, 0.4 * size, -4 * size, -0.4 * size), 0.42 * size
        if (self._most + 4) // 5 * 6 * step > room.width():
            room.setWidth(room.width() * self._count / self._most)
            draw_box(painter, room.adjusted(0, 0.25 * size, 0, -0.25 * size), 3, theme.MUTED)
            return
        painter.setPen(round_pen(CHALK, size / 8))
        for stroke in range(self._count):
            x, lean = room.left() + (stroke + stroke // 5) * step, (stroke * 7 % 3 - 1) * size / 20
            if stroke % 5 < 4:
                painter.drawLine(QLineF(x + lean, room.top(), x - lean, room.bottom()))
            else:
                low, high = room.bottom() - 0.2 * size, room.top() + 0.2 * size
                painter.drawLine(QLineF(x - 4.6 * step, low, x - 0.4 * step, high))
