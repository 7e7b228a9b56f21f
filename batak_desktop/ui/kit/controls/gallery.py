"""Painted tiles that fill the width in rows, of which only those in view cost anything."""

from collections.abc import Sequence
from typing import Any, Generic, TypeVar

from PySide6.QtCore import (
    QModelIndex,
    QPersistentModelIndex,
    QRectF,
    QSize,
    QStringListModel,
    Qt,
    Signal,
)
from PySide6.QtGui import QKeyEvent, QPainter, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from batak_desktop.ui.kit import theme
from batak_desktop.ui.kit.art.drawing import draw_box, inset

from .click_guard import CHOOSING

T = TypeVar("T")
Index = QModelIndex | QPersistentModelIndex

_SCROLL_BAR = 14
# Orca goes through every row of a list that it comes to, so a long one grows as it is scrolled.
_FIRST_ROWS = 100


class _Model(QStringListModel):
    """Qt counts the rows once for every row that it lays out, so that is left to its own code."""

    def __init__(self, gallery: "Gallery[Any]") -> None:
        super().__init__([""] * min(len(gallery.things), _FIRST_ROWS), gallery)
        self._gallery = gallery

    def canFetchMore(self, parent: Index) -> bool:  # noqa: N802
        return self.rowCount() < len(self._gallery.things)

    def fetchMore(self, parent: Index) -> None:  # noqa: N802
        self.reach(3 * self.rowCount())

    def reach(self, rows: int) -> None:
        if (more := min(rows, len(self._gallery.things)) - self.rowCount()) > 0:
            self.insertRows(self.rowCount(), more)

    def data(self, index: Index, role: int = 0) -> Any:
        spoken = role == Qt.ItemDataRole.AccessibleTextRole
        return self._gallery.describe(self._gallery.things[index.row()]) if spoken else None


class _Tiles(QStyledItemDelegate):
    def __init__(self, gallery: "Gallery[Any]") -> None:
        super().__init__(gallery)
        self._gallery = gallery

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return self._gallery.gridSize()

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        box, state = QRectF(option.rect), option.state  # type: ignore[attr-defined]
        gallery, air = self._gallery, self._gallery.air
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        gallery.draw(painter, inset(box, air), gallery.things[index.row()])
        if state & QStyle.StateFlag.State_HasFocus:
            draw_box(painter, box.adjusted(2, 2, -2, -2), 8, None, gallery.focus_colour, 2)
        painter.restore()


class Gallery(QListView, Generic[T]):
    """Give it `draw` and `describe`. A click or Enter chooses a thing."""

    chosen = Signal(object)
    # Around each tile, in pixels.
    air = 6
    # How many times its height a tile may take, where all of them would leave room to spare.
    growth = 1.0
    focus_colour = theme.TURQUOISE

    def __init__(self, name: str, things: Sequence[T], width: float, height: float) -> None:
        """A tile's least width, and its height, are in letters' heights."""
        super().__init__()
        self.things = things
        self.least = QSize(round(width * theme.text_size()), round(height * theme.text_size()))
        self.setAccessibleName(name)
        self.setFlow(QListView.Flow.LeftToRight)
        self.setWrapping(True)
        self.setEditTriggers(QListView.EditTrigger.NoEditTriggers)
        self.setUniformItemSizes(True)
        self.setGridSize(self.least)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.verticalScrollBar().setSingleStep(2 * theme.text_size())
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setItemDelegate(_Tiles(self))
        self._model = _Model(self)
        self.setModel(self._model)
        self.go_to(0)
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        self.clicked.connect(self._choose)

    def describe(self, thing: T) -> str:
        raise NotImplementedError

    def draw(self, painter: QPainter, box: QRectF, thing: T) -> None:
        raise NotImplementedError

    def show_things(self, things: Sequence[T], current: int = 0) -> None:
        self.things = things
        self._model.setStringList([""] * len(things))
        self.go_to(current)  # With no current tile, a screen reader would never say the first.
        self.resizeEvent(QResizeEvent(self.size(), self.size()))

    def go_to(self, place: int) -> None:
        self._model.reach(place + 1)
        self.setCurrentIndex(self._model.index(place, 0))

    def _choose(self, index: Index) -> None:
        if index.isValid():
            self.chosen.emit(self.things[index.row()])

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.scrollTo(self.currentIndex(), QListView.ScrollHint.PositionAtCenter)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        ends: dict[int, int] = {Qt.Key.Key_Home: 0, Qt.Key.Key_End: len(self.things) - 1}
        if event.key() in ends:
            self.go_to(ends[event.key()])
        elif event.key() in CHOOSING:
            self._choose(self.currentIndex())
        else:
            super().keyPressEvent(event)

    def keyboardSearch(self, search: str) -> None:  # noqa: N802
        """Off: a stray letter would go through every tile."""

    def resizeEvent(self, event: QResizeEvent) -> None:
        # Qt wraps as if the scroll bar were always there.
        self.setGridSize(self.tile_in(QSize(self.width() - _SCROLL_BAR, self.height() - 2)))
        super().resizeEvent(event)

    def tile_in(self, room: QSize) -> QSize:
        across = max(1, room.width() // self.least.width())
        least, rows = self.least.height(), -(-len(self.things) // across) or 1
        height = min(max(least, room.height() // rows), round(self.growth * least))
        return QSize(room.width() // across, height)
