"""A page laid out as a card table: the cloth, and a form on it to read or fill in."""

from itertools import combinations, pairwise

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QFrame, QSizePolicy, QWidget

from batak_desktop.assets import asset
from batak_desktop.ui.kit import theme
from batak_desktop.ui.kit.art.drawing import inset, square
from batak_desktop.ui.kit.art.felt import Backdrop, paint_table

from .layouts import Part, column, holding, row, scrolling
from .notepad import BALLPOINT, Notepad

# The turquoise of a focused control is too pale for paper.
FOCUS_INK = "#08736c"
RULE_INK = "#d3c29c"
_CONTROLS = f"""
QLabel[role="heading"] {{ color: {BALLPOINT}; }}
QLabel[role="mark"] {{ color: {BALLPOINT}; }}
QLabel[role="refusal"] {{ color: {theme.INK_RED}; font-weight: bold; }}
QPushButton, QComboBox {{ background: {theme.PAPER_SHADE}; border-color: {theme.PAPER_SHADE};
    color: {theme.INK}; }}
QPushButton:hover, QComboBox:hover {{ background: {RULE_INK}; border-color: {RULE_INK}; }}
QPushButton[role="quiet"] {{ background: transparent; border-color: transparent; }}
QPushButton[role="quiet"]:hover {{ background: {theme.PAPER_SHADE}; }}
QPushButton:checked, QPushButton:checked:hover {{ background: {BALLPOINT};
    border-color: {BALLPOINT}; color: {theme.PAPER}; }}
QLineEdit {{ background: #fffdf6; border-color: {RULE_INK}; color: {BALLPOINT};
    placeholder-text-color: {theme.INK_MUTED}; }}
QLineEdit[role="chosen"]:!focus {{ background: {BALLPOINT}; border-color: {BALLPOINT};
    color: {theme.PAPER}; }}
QPushButton:focus, QPushButton[role]:focus, QComboBox:focus, QLineEdit:focus,
QPushButton[role=""]:checked:focus {{ border-color: {FOCUS_INK}; }}
QComboBox QAbstractItemView {{ background: {theme.PAPER}; color: {theme.INK};
    border: 1px solid {theme.INK_MUTED}; }}
QSlider::groove:horizontal {{ background: {RULE_INK}; }}
QSlider::sub-page:horizontal, QSlider::handle:horizontal {{ background: {BALLPOINT}; }}
QSlider::handle:horizontal:focus {{ background: {FOCUS_INK}; border: 3px solid {theme.TURQUOISE}; }}
"""


class Cloth(QFrame):
    """A table with its rim. What lies on it goes in `box`, from left to right."""

    def __init__(self, felt: str, *parts: Part) -> None:
        super().__init__()
        self._felt = felt
        self._backdrop = Backdrop()
        self._rim = theme.text_size() // 2
        # The part under which the cloth's medallion lies.
        self.centrepiece: QWidget | None = None
        self.box = row(*parts, spacing=theme.text_size(), margin=2 * self._rim + 2)
        self.setLayout(self.box)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def set_felt(self, felt: str) -> None:
        if felt != self._felt:
            self._felt = felt
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        self._backdrop.paint(self, self._draw, self._felt)

    def _draw(self, painter: QPainter, whole: QRectF) -> None:
        medallion = None
        if self.centrepiece:
            under = QRectF(self.centrepiece.geometry())
            medallion = square(under.center(), min(under.width(), under.height()))
        paint_table(painter, whole, inset(whole, self._rim), self._felt, medallion)


class Form(Notepad):
    """Paper that scrolls, on which the controls are ink too. Add to `lines`."""

    def __init__(self, *parts: Part) -> None:
        self.lines = column(*parts, spacing=round(0.6 * theme.text_size()))
        side = theme.text_size() - 5
        self.lines.setContentsMargins(side, side // 3, side, side // 3)
        self.area = scrolling(holding(self.lines), takes_focus=False)
        super().__init__(self.area, margin=8)
        arrow = asset("icons", "chevron_down.svg").as_posix()
        self._style += f'{_CONTROLS}QComboBox::down-arrow {{ image: url("{arrow}"); }}'

    def minimumSizeHint(self) -> QSize:
        """As wide as its lines need, beside the scroll bar."""
        bar = self.area.verticalScrollBar().sizeHint().width()
        edges = self.body.contentsMargins()
        return QSize(self.lines.minimumSize().width() + bar + edges.left() + edges.right(), 0)


def ruling(weight: int = 1, colour: str = RULE_INK) -> QFrame:
    line = QFrame()
    line.setFixedHeight(weight)
    line.setStyleSheet(f"background: {colour};")
    return line


class Columns(QWidget):
    """Its parts read down, in as many columns as fit. `least` is a column's width, in ems."""

    def __init__(self, least: int, *parts: QWidget) -> None:
        super().__init__()
        self._least, self._parts = least * theme.text_size(), parts
        gap = theme.text_size()
        self._stacks = [column(None, spacing=gap) for _ in range(3)]
        self._holders = row(*self._stacks, spacing=2 * gap)
        self.setLayout(self._holders)
        for part in parts:
            part.setParent(self)
            part.show()
        # Or the columns of a wide window would keep it from ever being made narrower.
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._places: list[int] = []
        self.arrange()

    def arrange(self) -> None:
        """Call it when a part has been shown or hidden."""
        count = max(1, min(len(self._stacks), self.width() // self._least))
        heights = [
            0 if part.isHidden() or count == 1 else max(part.heightForWidth(self._least), 1)
            for part in self._parts
        ]
        places = _balanced(heights, count)
        if places == self._places:
            return
        for part, place in zip(self._parts, self._places, strict=False):
            self._stacks[place].removeWidget(part)
        self._places = places
        for part, place in zip(self._parts, places, strict=True):
            self._stacks[place].insertWidget(self._stacks[place].count() - 1, part)
            part.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        for place in range(len(self._stacks)):
            self._holders.setStretch(place, place in places)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.arrange()


def _balanced(heights: list[int], count: int) -> list[int]:
    """The column of each part, keeping their order, so that the tallest column is shortest."""
    ends = range(1, len(heights))

    def tallest(breaks: tuple[int, ...]) -> int:
        return max(sum(heights[a:b]) for a, b in pairwise((0, *breaks, len(heights))))

    breaks = min(combinations(ends, min(count - 1, len(ends))), key=tallest)
    return [sum(index >= each for each in breaks) for index in range(len(heights))]
