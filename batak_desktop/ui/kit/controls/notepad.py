"""A pad of paper, on which labels are ink."""

from PySide6.QtCore import QEvent, QMargins, QRect, QRectF
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame

from batak_desktop.ui.kit import theme
from batak_desktop.ui.kit.art import images
from batak_desktop.ui.kit.art.drawing import draw_box

from .layouts import Part, column

BALLPOINT = "#1f3a86"
RULING = "#c3cfd4"
MARGIN_LINE = "#dfa79a"
BINDING = 14
_SHEETS_BELOW = 6
_STYLE = f"""
QLabel {{ color: {theme.INK}; }}
QLabel[role="note"] {{ color: {theme.INK_MUTED}; }}
QLabel[role="heading"], QLabel[role="title"] {{ color: {theme.INK}; }}
QAbstractItemView {{ background: transparent; border: none; border-radius: 0; }}
QScrollBar::handle {{ background: {theme.MUTED}; }}
"""


def ink_for(figure: str) -> str:
    return theme.INK_RED if figure.startswith("−") else BALLPOINT


class Notepad(QFrame):
    """Bound along the top with a strip of tiles. Add more to `body`."""

    def __init__(self, *parts: Part, spacing: int = theme.SPACE, margin: int = 16) -> None:
        super().__init__()
        self._style = _STYLE
        self.body = column(*parts, spacing=spacing)
        edges = QMargins(0, BINDING - margin // 3, 0, _SHEETS_BELOW - margin // 3)
        self.body.setContentsMargins(edges + margin)
        self.setLayout(self.body)

    def event(self, event: QEvent) -> bool:
        # Not sooner: once it has a style sheet, each new parent has all that is on it styled anew.
        if event.type() == QEvent.Type.Polish:
            self.setStyleSheet(self._style)
        return super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_notepad(painter, QRectF(self.rect()))


def rule_page(painter: QPainter, page: QRect, step: int, scrolled: int) -> None:
    """The ruling runs to the foot of the page, written on or not."""
    for y in range(-scrolled % step - 1, page.height(), step):
        painter.fillRect(0, y, page.width(), 1, QColor(RULING))


def paint_notepad(painter: QPainter, box: QRectF) -> None:
    sheet = box.adjusted(0, 0, 0, -_SHEETS_BELOW)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    for depth in (_SHEETS_BELOW, _SHEETS_BELOW / 2):
        below = sheet.adjusted(depth / 2, depth, -depth / 2, depth)
        draw_box(painter, below, 5, QColor(theme.PAPER_SHADE).darker(round(100 + 5 * depth)))
    draw_box(painter, sheet, 5, theme.PAPER)
    tile = images.picture(
        "icons/border", 2 * BINDING, BINDING, None, painter.device().devicePixelRatio()
    )
    painter.drawTiledPixmap(QRectF(box.left(), box.top(), box.width(), BINDING), tile)
    painter.fillRect(QRectF(box.left(), box.top() + BINDING, box.width(), 2), QColor(0, 0, 0, 30))
