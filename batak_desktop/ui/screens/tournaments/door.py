"""A notice pinned up in the Kahvehane, which leads to one of its pastimes."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QPushButton, QSizePolicy

from batak_desktop.ui.kit import art, theme
from batak_desktop.ui.kit.notepad import BALLPOINT, BINDING, paint_notepad
from batak_desktop.ui.kit.painted import CENTRE, slab, write


class Door(QPushButton):
    """`picture` is the name of an icon, or of a cup. `say` gives it up to two short lines."""

    def __init__(self, picture: str, title: str, on_click: Callable[[], object]) -> None:
        super().__init__()
        self.picture = picture
        self._lines: tuple[str, ...] = ()
        self.setAccessibleName(title)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAutoDefault(True)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.clicked.connect(lambda: on_click())

    def say(self, *lines: str) -> None:
        self._lines = tuple(filter(None, lines))
        self.setAccessibleDescription(", ".join(self._lines))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        size, whole = theme.text_size(), QRectF(self.rect()).adjusted(3, 3, -3, -3)
        inner = whole.adjusted(8, BINDING + 6, -8, -12)
        large = size * min(1.55, max(1.1, inner.height() / (8 * size)))
        words = 1.5 * large + 2 * 1.3 * size
        side = round(min(0.72 * (inner.height() - words), 0.42 * inner.width()))
        side = side if side >= size else 0
        top = inner.center().y() - (1.2 * side + words) / 2
        with QPainter(self) as painter:
            paint_notepad(painter, whole)
            if self.underMouse():
                slab(painter, whole.adjusted(0, BINDING, 0, -6), 4, QColor(224, 187, 104, 50))
            if self.hasFocus():
                slab(painter, whole.adjusted(-1, -1, 1, 1), 6, None, theme.TURQUOISE, 3)
            if side:
                is_icon = self.picture.startswith("icons/")
                width, ink = (side, theme.CORAL) if is_icon else (round(0.75 * side), None)
                picture = art.picture(self.picture, width, side, ink, self.devicePixelRatioF())
                painter.drawPixmap(round(inner.center().x() - width / 2), round(top), picture)
            line = QRectF(inner.left(), top + 1.2 * side, inner.width(), 1.5 * large)
            font = theme.font(large, bold=True, serif=True)
            write(painter, line, self.accessibleName(), font, theme.INK, CENTRE)
            for text, ink in zip(self._lines, (BALLPOINT, theme.INK_MUTED), strict=False):
                line = QRectF(line.left(), line.bottom(), line.width(), 1.3 * size)
                write(painter, line, text, theme.font(size), ink, CENTRE)
