"""Every match that has ended. Only the rows in view are ever spelt out."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt, Signal
from PySide6.QtGui import QColor, QFocusEvent, QKeyEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QTableView

from batak_desktop.storage.summary import Summary
from batak_desktop.ui.kit import theme
from batak_desktop.ui.text import summary_words
from batak_desktop.ui.text.language import date, tr

Index = QModelIndex | QPersistentModelIndex

_Role = Qt.ItemDataRole
_GAME, _RESULT = 1, 3
_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
_SAMPLE = 60
_TOP = QModelIndex()


def _cells(match: Summary) -> tuple[str, ...]:
    return (
        date(match.date),
        summary_words.title(match),
        summary_words.opponents(match),
        summary_words.result(match),
        summary_words.score(match),
        summary_words.mark(match),
    )


class _Model(QAbstractTableModel):
    def __init__(self, matches: Sequence[Summary], parent: QTableView) -> None:
        super().__init__(parent)
        self._matches = matches
        self._spelt: dict[int, tuple[str, ...]] = {}
        game = tr("Game", "variant")
        self._headings = tr("Date"), game, tr("Opponents"), tr("Result"), tr("Score"), ""

    def rowCount(self, parent: Index = _TOP) -> int:  # noqa: N802
        return 0 if parent.isValid() else len(self._matches)

    def columnCount(self, parent: Index = _TOP) -> int:  # noqa: N802
        return len(self._headings)

    def headerData(self, section: int, way: Qt.Orientation, role: int = 0) -> Any:  # noqa: N802
        named = role == _Role.DisplayRole and way == Qt.Orientation.Horizontal
        return self._headings[section] if named else None

    def data(self, index: Index, role: int = 0) -> Any:
        if role == _Role.DisplayRole:
            row = index.row()
            if row not in self._spelt:
                self._spelt[row] = _cells(self._matches[row])
            return self._spelt[row][index.column()]
        if role == _Role.ForegroundRole and index.column() != _GAME:
            if index.column() != _RESULT:
                return QColor(theme.MUTED)
            return QColor(theme.GOOD if self._matches[index.row()].won else theme.CREAM)
        return None


class MatchList(QTableView):
    """A click or Enter chooses a match."""

    chosen = Signal(str)

    def __init__(self, matches: Sequence[Summary], current: str | None) -> None:
        super().__init__()
        self._matches = matches
        self.setAccessibleName(tr("Matches"))
        self.setModel(_Model(matches, self))
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setAlternatingRowColors(True)
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.setTabKeyNavigation(False)
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(round(2.4 * theme.text_size()))
        header = self.horizontalHeader()
        header.setDefaultAlignment(_LEFT)
        header.setHighlightSections(False)
        header.setSectionsClickable(False)
        self.clicked.connect(self._choose)
        start = next((row for row, m in enumerate(matches) if m.id == current), None)
        if start is not None:
            self.selectRow(start)

    def _choose(self, index: Index) -> None:
        if index.isValid():
            self.chosen.emit(self._matches[index.row()].id)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        ends: dict[int, int] = {Qt.Key.Key_Home: 0, Qt.Key.Key_End: len(self._matches) - 1}
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space):
            self._choose(self.currentIndex())
        elif event.key() in ends:
            self.selectRow(ends[event.key()])
        else:
            super().keyPressEvent(event)

    def keyboardSearch(self, search: str) -> None:  # noqa: N802
        """Off: a stray letter would spell out every row."""

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        if event.reason() != Qt.FocusReason.MouseFocusReason:
            self.selectRow(max(0, self.currentIndex().row()))

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.scrollTo(self.currentIndex(), QTableView.ScrollHint.PositionAtCenter)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        # Measured on a sample, since Qt's own measuring asks the model for a thousand rows.
        model, metrics = self.model(), self.fontMetrics()
        rows = [_cells(match) for match in self._matches[:_SAMPLE]]
        wanted = [
            16
            + max(
                metrics.horizontalAdvance(text)
                for text in (model.headerData(at, Qt.Orientation.Horizontal), *cells)
            )
            for at, cells in enumerate(zip(*rows, strict=True))
        ]
        spare = self.viewport().width() - sum(wanted)
        for at, width in enumerate(wanted):
            if spare >= 0:
                self.setColumnWidth(at, width + spare // len(wanted))
            else:
                self.setColumnWidth(at, width + spare * (at == _GAME))
