"""A notice pinned up in the Kahvehane, which leads to one of its pastimes."""

from collections.abc import Callable

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from batak_desktop.ui.kit import theme
from batak_desktop.ui.kit.art.drawing import CENTRE, draw_box, inset, write
from batak_desktop.ui.kit.controls.drawn import DrawnButton
from batak_desktop.ui.kit.controls.notepad import BALLPOINT, BINDING, paint_notepad

from .vignettes import FIELD, Vignette, paint_vignette


class PastimeButton(DrawnButton):
    """`say` gives it up to two short lines."""

    def __init__(self, picture: Vignette, title: str, on_click: Callable[[], object]) -> None:
        super().__init__(title)
        self.picture = picture
        self._lines: tuple[str, ...] = ()
        self.setAutoDefault(True)
        self.clicked.connect(lambda: on_click())

    def say(self, *lines: str) -> None:
        self._lines = tuple(filter(None, lines))
        self.setAccessibleDescription(", ".join(self._lines))
        self.update()

    def draw(self, painter: QPainter, whole: QRectF) -> None:
        size, whole = theme.text_size(), inset(whole, 3)
        inner = whole.adjusted(8, BINDING + 5, -8, -10)
        large = size * min(1.45, max(1.05, inner.height() / (10 * size)))
        words = 1.5 * large + 2 * 1.25 * size
        widest = 0.86 * inner.width() * FIELD.height() / FIELD.width()
        tall = min(0.92 * (inner.height() - words), widest)
        tall = tall if tall >= 1.5 * size else 0
        top = inner.center().y() - (1.06 * tall + words) / 2
        paint_notepad(painter, whole)
        if self.underMouse():
            draw_box(painter, whole.adjusted(0, BINDING, 0, -6), 4, QColor(224, 187, 104, 50))
        if self.hasFocus():
            draw_box(painter, whole.adjusted(-1, -1, 1, 1), 6, None, theme.TURQUOISE, 3)
        if tall:
            paint_vignette(painter, QRectF(inner.left(), top, inner.width(), tall), self.picture)
        line = QRectF(inner.left(), top + 1.06 * tall, inner.width(), 1.5 * large)
        font = theme.font(large, bold=True, serif=True)
        write(painter, line, self.accessibleName(), font, theme.INK, CENTRE)
        for text, ink in zip(self._lines, (BALLPOINT, theme.INK_MUTED), strict=False):
            line = QRectF(line.left(), line.bottom(), line.width(), 1.25 * size)
            write(painter, line, text, theme.font(size), ink, CENTRE)
