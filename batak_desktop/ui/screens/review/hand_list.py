"""The hands of a match: the player's score, another's with the same cards, and the mistakes."""

from collections.abc import Sequence

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QColor, QFontMetrics
from PySide6.QtWidgets import QHeaderView, QTableWidget, QTableWidgetItem

from batak_desktop.coach.review.findings import HandReview, points_of
from batak_desktop.engine.deal import Deal
from batak_desktop.game.reviews.subject import ListedHand
from batak_desktop.ui.kit import theme
from batak_desktop.ui.kit.controls.cloth import FOCUS_INK, RULE_INK
from batak_desktop.ui.kit.controls.notepad import BALLPOINT, RULING
from batak_desktop.ui.text.language import number, tr

_OTHER, _MISTAKES = 2, 3
_STYLE = f"""
QTableWidget {{ outline: none; }}
QTableWidget::item {{ border-bottom: 1px solid {RULING}; }}
QTableWidget::item:hover {{ background: {theme.PAPER_SHADE}; }}
QTableWidget::item:selected {{ background: {RULE_INK}; color: {theme.INK}; }}
QTableWidget::item:selected:active {{ background: {FOCUS_INK}; color: {theme.PAPER}; }}
QHeaderView, QHeaderView::section {{ background: transparent; color: {theme.INK_MUTED}; }}
QHeaderView::section {{ border: none; border-bottom: 2px solid {theme.INK_MUTED}; padding: 2px 0; }}
"""


class HandList(QTableWidget):
    def __init__(self, hands: Sequence[ListedHand], other: str) -> None:
        """`other` names whoever else has played the same cards."""
        headings = [tr("Hand"), tr("Score"), other, tr("Errors")]
        super().__init__(len(hands), len(headings))
        self.setAccessibleName(tr("Hands", "deals"))
        self.setHorizontalHeaderLabels(headings)
        self.setEditTriggers(QTableWidget.EditTrigger.NoEditTriggers)
        self.setSelectionBehavior(QTableWidget.SelectionBehavior.SelectRows)
        self.setSelectionMode(QTableWidget.SelectionMode.SingleSelection)
        self.setStyleSheet(_STYLE)
        self.setShowGrid(False)
        self.setTabKeyNavigation(False)
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(
            max(theme.text_size() + 20, 2 * theme.text_size())
        )
        header = self.horizontalHeader()
        header.setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        header.setSectionResizeMode(0, QHeaderView.ResizeMode.ResizeToContents)
        metrics, gap = QFontMetrics(theme.font(theme.text_size())), 2 * theme.text_size() // 3
        widest = max(map(metrics.horizontalAdvance, (*headings, number(-130)))) + gap
        bar = self.verticalScrollBar().sizeHint().width()
        self.setFixedWidth(metrics.horizontalAdvance(headings[0]) + gap + 3 * widest + bar)
        rows = len(hands) * self.verticalHeader().defaultSectionSize()
        self._full_height = header.sizeHint().height() + rows + 2 * self.frameWidth() + 4
        header.setHighlightSections(False)
        header.setSectionsClickable(False)
        for row, (hand_number, _, hand) in enumerate(hands):
            self._put(row, 0, str(hand_number), theme.INK_MUTED)
            self._put(row, 1, number(points_of(hand.deal, hand.seat)), BALLPOINT)
            for column in (_OTHER, _MISTAKES):
                self._put(row, column, "…", theme.INK_MUTED)

    def sizeHint(self) -> QSize:
        return QSize(self.width(), self._full_height)

    def show_other(self, row: int, deal: Deal, seat: int) -> None:
        self._put(row, _OTHER, number(points_of(deal, seat)), BALLPOINT)

    def show_review(self, row: int, review: HandReview) -> None:
        count = len(review.mistakes)
        self._put(row, _MISTAKES, number(count), theme.INK_RED if count else theme.INK_MUTED)

    def _put(self, row: int, column: int, text: str, colour: str) -> None:
        item = QTableWidgetItem(text)
        heading = self.model().headerData(column, Qt.Orientation.Horizontal)
        item.setData(Qt.ItemDataRole.AccessibleTextRole, f"{heading}: {text}")
        item.setTextAlignment(Qt.AlignmentFlag.AlignCenter)
        item.setForeground(QColor(colour))
        self.setItem(row, column, item)
