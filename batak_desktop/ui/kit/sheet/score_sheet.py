"""A match's score sheet: every hand's points, in ink on paper."""

from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QAbstractItemView

from batak_desktop.engine import Match
from batak_desktop.engine.deal import Deal
from batak_desktop.engine.match import scored_deals
from batak_desktop.game.about import about_of
from batak_desktop.game.pads.entry import columns_of
from batak_desktop.ui.kit import theme
from batak_desktop.ui.text import words
from batak_desktop.ui.text.language import tr
from batak_desktop.ui.text.score_words import side_name

from .lines import Cell, Line, contract_cell, hand_cells, total_lines
from .ruled_sheet import Sheet

_FEWEST_LINES = 5
# In letters' heights.
_MARGIN = 5.6
_NARROWEST = 7.5


class ScoreSheet(Sheet):
    # The index of a deal whose row was activated.
    hand_chosen = Signal(int)

    def __init__(self, match: Match) -> None:
        rules, size = match.rules, theme.text_size()
        columns = columns_of(rules)
        super().__init__(len(columns), margin_width=_MARGIN)
        names = words.seat_names(about_of(match).players)
        self._deals = scored_deals(match)
        deals = [match.deals[index] for index in self._deals]
        points = [[score.points for score in deal.scores or ()] for deal in deals]
        self.write(
            [side_name(names, seats) for seats in columns],
            [_line(number, deal, names) for number, deal in enumerate(deals, 1)],
            total_lines(rules, points, match.totals, match.places),
        )
        self.scale(size, total_height=2.7 * size)
        self.explanation.setText(tr("Point at a figure to see its arithmetic."))
        self.explanation.setMinimumHeight(round(2.5 * size))
        self.hands.setSizeAdjustPolicy(QAbstractItemView.SizeAdjustPolicy.AdjustToContents)
        self.hands.cellActivated.connect(lambda row: self.hand_chosen.emit(self._deals[row]))
        if deals:
            told = next((n for n, seats in enumerate(columns, 1) if deals[-1].declarer in seats), 1)
            self.hands.setCurrentCell(len(deals) - 1, told)

    def fill(self, width: int, height: int) -> None:
        """Writes larger where there is room, so that a few hands still fill the page."""
        lines = max(self.hands.rowCount(), _FEWEST_LINES) + self.totals.rowCount() + 5
        across = _MARGIN + _NARROWEST * (self.hands.columnCount() - 1)
        size = min(height / (2.15 * lines), width / across, 1.6 * theme.text_size())
        size = max(size, theme.text_size())
        self.scale(size, total_height=max(2.7 * size, 0.14 * height))

    @property
    def chosen_deal(self) -> int | None:
        """The index of the deal in the current row, which starts as the last."""
        return self._deals[self.hands.currentRow()] if self._deals else None


def _line(number: int, deal: Deal, names: Sequence[str]) -> Line:
    margin = Cell(str(number))
    if deal.declarer is not None:
        margin = contract_cell(number, names[deal.declarer], deal.contract.bid, deal.trump)
    return (margin, *hand_cells(deal.rules, names, deal.bids, deal.scores or ()))
