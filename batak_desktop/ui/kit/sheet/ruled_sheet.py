"""A ruled sheet with a column for each side: names, hands, and the totals at the foot."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFocusEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import (
    QAbstractItemView,
    QHeaderView,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableWidget,
    QTableWidgetItem,
)

from batak_desktop.ui.kit import theme
from batak_desktop.ui.kit.controls.gallery import Index
from batak_desktop.ui.kit.controls.layouts import add, row
from batak_desktop.ui.kit.controls.notepad import MARGIN_LINE, RULING, Notepad, rule_page
from batak_desktop.ui.kit.controls.widgets import label, plain_tip
from batak_desktop.ui.kit.futures import call_soon
from batak_desktop.ui.kit.speech import told_elsewhere
from batak_desktop.ui.text.language import tr

from .lines import Cell, Line, paint_margin, paint_name, paint_score, paint_total

_WHY = Qt.ItemDataRole.AccessibleDescriptionRole


class _Names(QHeaderView):
    def __init__(self, table: "RuledTable") -> None:
        super().__init__(Qt.Orientation.Horizontal, table)
        self._table = table

    def paintSection(self, painter: QPainter, rect: object, index: int) -> None:  # noqa: N802
        box, size = QRectF(rect), self._table.text_size  # type: ignore[call-overload]
        text = self.model().headerData(index, Qt.Orientation.Horizontal)
        if index:
            paint_name(painter, box.adjusted(4, 0, -4, -3), text, size)
        else:
            paint_margin(painter, box, Cell(text), size)
        _rule_column(painter, box, index)
        painter.fillRect(QRectF(box.left(), box.bottom() - 2, box.width(), 2), QColor(theme.INK))


class _CellDelegate(QStyledItemDelegate):
    def __init__(self, table: "RuledTable") -> None:
        super().__init__(table)
        self._table = table

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        box, state = QRectF(option.rect), option.state  # type: ignore[attr-defined]
        table, size = self._table, self._table.text_size
        cell = table.cells[index.row(), index.column()]
        painter.save()
        if table.is_ruled and cell.span > 1:
            # No ruling runs through a note.
            painter.fillRect(box.adjusted(2, 0, 0, -1), QColor(theme.PAPER))
        if index.row() == table.highlighted:
            painter.fillRect(box, QColor(224, 187, 104, 110))
        if state & QStyle.StateFlag.State_HasFocus:
            painter.setPen(QPen(QColor(theme.INK_MUTED), 2))
            painter.drawRect(box.adjusted(1, 1, -1, -2))
        _rule_column(painter, box, index.column())
        if not index.column():
            paint_margin(painter, box, cell, size)
        else:
            (paint_score if table.is_ruled else paint_total)(painter, box, cell, size)
        painter.restore()


def _rule_column(painter: QPainter, box: QRectF, column: int) -> None:
    if column:
        colour = QColor(MARGIN_LINE if column == 1 else RULING)
        painter.fillRect(QRectF(box.left(), box.top(), 1 + (column == 1), box.height()), colour)


class RuledTable(QTableWidget):
    """A real table, so that a screen reader can walk it."""

    def __init__(self, name: str, columns: int, is_ruled: bool) -> None:
        super().__init__(0, columns)
        self.is_ruled = is_ruled
        self.text_size = float(theme.text_size())
        self.cells: dict[tuple[int, int], Cell] = {}
        # The line that stands out.
        self.highlighted: int | None = None
        self.setAccessibleName(name)
        self.setHorizontalHeader(_Names(self))
        self.setItemDelegate(_CellDelegate(self))
        self.setShowGrid(False)
        self.setMouseTracking(True)
        self.setTabKeyNavigation(False)
        self.setEditTriggers(QAbstractItemView.EditTrigger.NoEditTriggers)
        self.setSelectionMode(QAbstractItemView.SelectionMode.NoSelection)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.verticalHeader().hide()
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.horizontalHeader().setSectionResizeMode(0, QHeaderView.ResizeMode.Fixed)

    def write(self, lines: Sequence[Line]) -> None:
        self.setRowCount(len(lines))
        self.clearSpans()
        for place, line in enumerate(lines):
            column = 0
            for cell in line:
                self.cells[place, column] = cell
                item = QTableWidgetItem(cell.text or cell.aside)
                item.setData(_WHY, cell.why)
                item.setToolTip(plain_tip(cell.why) if cell.why else "")
                self.setItem(place, column, item)
                if cell.span > 1:
                    self.setSpan(place, column, 1, cell.span)
                for covered in range(column + 1, column + cell.span):
                    self.takeItem(place, covered)
                column += cell.span

    def focusInEvent(self, event: QFocusEvent) -> None:
        """Nothing is ever selected, so a screen reader has to be told which cell it is on."""
        super().focusInEvent(event)
        if event.reason() != Qt.FocusReason.MouseFocusReason:
            # Once Qt has told it of the table itself.
            call_soon(self, lambda: self.currentChanged(self.currentIndex(), self.currentIndex()))

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.is_ruled:
            page, step = self.viewport().rect(), self.verticalHeader().defaultSectionSize()
            with QPainter(self.viewport()) as painter:
                rule_page(painter, page, step, self.verticalOffset())
                for column in range(self.columnCount()):
                    left = self.columnViewportPosition(column)
                    _rule_column(painter, QRectF(left, 0, 1, page.height()), column)
        super().paintEvent(event)


class Sheet(Notepad):
    def __init__(self, columns: int, margin_width: float = 4.6) -> None:
        """The margin's width is in letters' heights."""
        super().__init__(spacing=0, margin=8)
        self._margin_width = margin_width
        self.hands = RuledTable(tr("Score sheet"), 1 + columns, is_ruled=True)
        self.totals = RuledTable(tr("Total"), 1 + columns, is_ruled=False)
        self.totals.setStyleSheet(f"QTableWidget {{ border-top: 4px double {theme.INK}; }}")
        self.totals.horizontalHeader().hide()
        self.totals.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.explanation = label(role="note", wrap=True, centred=True)
        for table in (self.hands, self.totals):
            table.itemEntered.connect(self._explain)
            table.currentItemChanged.connect(self._explain)
        # The totals keep to their columns when the hands need a scroll bar.
        foot, bar = row(self.totals), self.hands.verticalScrollBar()
        bar.rangeChanged.connect(
            lambda _, most: foot.setContentsMargins(0, 0, bar.sizeHint().width() * (most > 0), 0)
        )
        bar.rangeChanged.connect(self.show_place)
        add(self.body, (self.hands, 1), foot, self.explanation)

    def write(
        self, names: Sequence[str], hands: Sequence[Line], totals: Sequence[Line], corner: str = ""
    ) -> None:
        self.hands.setHorizontalHeaderLabels([corner or tr("Hand"), *names])
        self.hands.write(hands)
        self.totals.write(totals)

    def scale(self, size: float, total_height: float) -> None:
        """`size` is that of the small print. The last line of totals has the height given."""
        line = round(2.15 * size)
        for table in (self.hands, self.totals):
            table.text_size = size
            table.horizontalHeader().resizeSection(0, round(self._margin_width * size))
            table.verticalHeader().setDefaultSectionSize(line)
        self.hands.horizontalHeader().setFixedHeight(line)
        self.hands.setMinimumHeight(2 * line + 4)
        above = self.totals.rowCount() - 1
        self.totals.setRowHeight(above, round(total_height))
        self.totals.setFixedHeight(above * line + round(total_height) + 4)

    def show_place(self) -> None:
        """Scrolls to the line that stands out, or else to the last."""
        highlighted = self.hands.highlighted
        if item := self.hands.item(
            self.hands.rowCount() - 1 if highlighted is None else highlighted, 0
        ):
            self.hands.scrollToItem(item)

    def _explain(self, item: QTableWidgetItem | None) -> None:
        if item and item.data(_WHY):
            self.explanation.setText(item.data(_WHY))
            told_elsewhere(self.explanation)
