"""The yazboz: every hand's points, in ink on paper."""

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPen, QShowEvent
from PySide6.QtWidgets import (
    QAbstractItemView,
    QFrame,
    QHeaderView,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableWidget,
    QTableWidgetItem,
)

from batak_desktop.engine import Match
from batak_desktop.engine.deal import Deal
from batak_desktop.engine.variants import Scoring
from batak_desktop.storage.about import about_of
from batak_desktop.ui.text import words
from batak_desktop.ui.text.language import number, tr
from batak_desktop.ui.text.score_words import explain, explain_total, side_name

from . import theme
from .painted import RIGHT, write
from .widgets import column, label, plain_tip, row

_ASIDE = Qt.ItemDataRole.UserRole
_WHY = Qt.ItemDataRole.AccessibleDescriptionRole
_STYLE = f"""
ScoreSheet {{ background: {theme.PAPER}; border-radius: 10px; }}
QLabel[role="note"] {{ color: {theme.INK_MUTED}; }}
QTableWidget {{ background: transparent; border: none; border-radius: 0; }}
QHeaderView::section {{ background: transparent; color: {theme.INK}; font-weight: bold;
    border-bottom: 2px solid {theme.INK}; padding: 4px 2px; }}
#totals {{ border-top: 2px solid {theme.INK}; }}
"""


class _Ink(QStyledItemDelegate):
    """A figure, with a small aside to its right."""

    def paint(
        self,
        painter: QPainter,
        option: QStyleOptionViewItem,
        index: QModelIndex | QPersistentModelIndex,
    ) -> None:
        box, state = QRectF(option.rect), option.state  # type: ignore[attr-defined]
        text, size = index.data() or "", theme.text_size()
        painter.save()
        if state & QStyle.StateFlag.State_HasFocus:
            painter.fillRect(box, QColor(theme.PAPER_SHADE))
            painter.setPen(QPen(QColor(theme.INK_MUTED), 2))
            painter.drawRect(box.adjusted(1, 1, -1, -2))
        painter.fillRect(QRectF(box.left(), box.bottom() - 1, box.width(), 1), QColor("#d9caa6"))
        split = box.width() * (0.45 if index.column() else 0.4 if index.data(_ASIDE) else 0.8)
        ink = theme.INK_RED if text.startswith("−") else theme.INK
        font = theme.font(size + 2 if index.column() else size, bold=True)
        write(painter, box.adjusted(2, 0, split - box.width(), 0), text, font, ink, RIGHT)
        aside = box.adjusted(split + size / 2, 1, 0, 0)
        write(painter, aside, index.data(_ASIDE) or "", theme.font(size - 1), theme.INK_MUTED)
        painter.restore()


class ScoreSheet(QFrame):
    # The index of a deal whose row was activated.
    hand_chosen = Signal(int)

    def __init__(self, match: Match) -> None:
        super().__init__()
        self._rules = rules = match.rules
        self._names = words.seat_names(about_of(match).players, rules.seats)
        pairs = rules.game.scoring is Scoring.PAIRS
        self._columns = rules.sides if pairs else tuple((seat,) for seat in range(rules.seats))
        self._deals = [(index, deal) for index, deal in enumerate(match.deals) if deal.scores]
        self.explanation = label(tr("Point at a figure to see its arithmetic."), "note", wrap=True)
        self.explanation.setMinimumHeight(round(2.8 * theme.text_size()))
        self.hands = self._table(tr("Score sheet"), len(self._deals))
        titles = [tr("Hand"), *(side_name(self._names, seats) for seats in self._columns)]
        self.hands.setHorizontalHeaderLabels(titles)
        self.hands.cellActivated.connect(self._choose)
        for line, (_, deal) in enumerate(self._deals):
            self._write_hand(line, deal)
        self.totals = self._table(tr("Total"), 2 if rules.teams and not pairs else 1)
        self.totals.setObjectName("totals")
        self._write_totals(match)
        row_height = self.hands.verticalHeader().defaultSectionSize()
        self.totals.horizontalHeader().hide()
        self.totals.setFixedHeight(self.totals.rowCount() * row_height + 2)
        self.hands.setMinimumHeight(2 * row_height + 4)
        self.hands.setSizeAdjustPolicy(QAbstractItemView.SizeAdjustPolicy.AdjustToContents)
        self.setStyleSheet(_STYLE)
        # The totals keep to their columns when the hands need a scroll bar.
        foot, bar = row(self.totals), self.hands.verticalScrollBar()
        bar.rangeChanged.connect(
            lambda _, most: foot.setContentsMargins(0, 0, bar.sizeHint().width() * (most > 0), 0)
        )
        self.setLayout(column(self.hands, foot, self.explanation, spacing=0, margin=10))

    @property
    def chosen_deal(self) -> int | None:
        """The index of the deal in the current row, which starts as the last."""
        return self._deals[self.hands.currentRow()][0] if self._deals else None

    def showEvent(self, event: QShowEvent) -> None:
        self.hands.scrollToBottom()

    def _choose(self, row: int) -> None:
        self.hand_chosen.emit(self._deals[row][0])

    def _table(self, name: str, rows: int) -> QTableWidget:
        table = QTableWidget(rows, 1 + len(self._columns))
        table.setAccessibleName(name)
        table.setItemDelegate(_Ink(table))
        table.setShowGrid(False)
        table.setMouseTracking(True)
        table.setTabKeyNavigation(False)
        table.setEditTriggers(QAbstractItemView.EditTrigger.NoEditTriggers)
        table.setSelectionMode(QAbstractItemView.SelectionMode.NoSelection)
        table.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        table.verticalHeader().hide()
        table.verticalHeader().setDefaultSectionSize(2 * theme.text_size())
        header = table.horizontalHeader()
        header.setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        header.setSectionResizeMode(0, QHeaderView.ResizeMode.Fixed)
        header.resizeSection(0, 6 * theme.text_size())
        header.setSectionsClickable(False)
        header.setTextElideMode(Qt.TextElideMode.ElideRight)
        table.itemEntered.connect(self._explain)
        table.currentItemChanged.connect(self._explain)
        return table

    def _explain(self, item: QTableWidgetItem | None) -> None:
        if item and item.data(_WHY):
            self.explanation.setText(item.data(_WHY))

    def _write_hand(self, row: int, deal: Deal) -> None:
        contract = why = ""
        if deal.declarer is not None and deal.trump is not None:
            contract = f"{words.SUIT_SIGNS[deal.trump]} {deal.contract}"
            why = tr("Declarer: {name}. Contract: {bid}. Trump: {suit}.").format(
                name=self._names[deal.declarer], bid=deal.contract, suit=words.suit_name(deal.trump)
            )
        self.hands.setItem(row, 0, _cell(str(row + 1), contract, why))
        for index, seats in enumerate(self._columns, 1):
            score = (deal.scores or ())[seats[0]]
            has_bid = any(deal.bids[seat] is not None for seat in seats)
            tricks = f"{score.taken}/{score.bid}" if has_bid else score.taken
            plain = score.points == score.taken and not has_bid
            aside = "" if plain else tr("({tricks} won)").format(tricks=tricks)
            why = f"{side_name(self._names, seats)}: {explain(self._rules, score)}"
            self.hands.setItem(row, index, _cell(number(score.points), aside, why))
        told = next((n for n, seats in enumerate(self._columns, 1) if deal.declarer in seats), 1)
        self.hands.setCurrentCell(row, told)

    def _write_totals(self, match: Match) -> None:
        self.totals.setItem(0, 0, _cell(tr("Total")))
        if self.totals.rowCount() == 2:
            self.totals.setItem(1, 0, _cell(tr("Pair")))
        for index, (seat, *_) in enumerate(self._columns, 1):
            points = [(deal.scores or ())[seat].points for _, deal in self._deals]
            rows = [points, [match.totals[member] for member in match.rules.side_of(seat)]]
            for line, parts in enumerate(rows[: self.totals.rowCount()]):
                self.totals.setItem(
                    line, index, _cell(number(sum(parts)), "", explain_total(parts))
                )


def _cell(text: str, aside: str = "", why: str = "") -> QTableWidgetItem:
    item = QTableWidgetItem(text)
    item.setData(_ASIDE, aside)
    item.setData(_WHY, why)
    item.setToolTip(plain_tip(why) if why else "")
    return item
