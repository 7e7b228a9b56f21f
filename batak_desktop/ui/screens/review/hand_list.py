"""The hands of a match: the player's score, the expert's, and what the mistakes cost."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QHeaderView, QTableWidget, QTableWidgetItem

from batak_desktop.coach.findings import HandReview, points_of
from batak_desktop.coach.hands import Hand
from batak_desktop.ui.kit import theme
from batak_desktop.ui.text.coach_words import points_text
from batak_desktop.ui.text.language import number, tr
from batak_desktop.ui.text.words import level_name

_EXPERT, _COST = 2, 3
_WIDTH = 17  # In text heights.


class HandList(QTableWidget):
    def __init__(self, hands: Sequence[Hand]) -> None:
        headings = [tr("Hand"), tr("Score"), level_name("expert"), tr("Cost")]
        super().__init__(len(hands), len(headings))
        self.setAccessibleName(tr("Hands", "deals"))
        self.setHorizontalHeaderLabels(headings)
        self.setEditTriggers(QTableWidget.EditTrigger.NoEditTriggers)
        self.setSelectionBehavior(QTableWidget.SelectionBehavior.SelectRows)
        self.setSelectionMode(QTableWidget.SelectionMode.SingleSelection)
        self.setAlternatingRowColors(True)
        self.setShowGrid(False)
        self.setTabKeyNavigation(False)
        self.setFixedWidth(_WIDTH * theme.text_size())
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(
            max(theme.text_size() + 20, 2 * theme.text_size())
        )
        header = self.horizontalHeader()
        header.setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        header.setHighlightSections(False)
        header.setSectionsClickable(False)
        for row, hand in enumerate(hands):
            self._put(row, 0, str(hand.number), theme.MUTED)
            self._put(row, 1, number(points_of(hand.deal, hand.seat)), theme.CREAM)
            for column in (_EXPERT, _COST):
                self._put(row, column, "…", theme.MUTED)

    def show_review(self, row: int, review: HandReview) -> None:
        self._put(row, _EXPERT, number(points_of(review.expert, review.seat)), theme.CREAM)
        cost = points_text(review.deal.rules, review.lost_bidding + review.lost_play)
        self._put(row, _COST, cost, theme.BAD if review.findings else theme.GOOD)

    def _put(self, row: int, column: int, text: str, colour: str) -> None:
        item = QTableWidgetItem(text)
        item.setTextAlignment(Qt.AlignmentFlag.AlignCenter)
        item.setForeground(QColor(colour))
        self.setItem(row, column, item)
