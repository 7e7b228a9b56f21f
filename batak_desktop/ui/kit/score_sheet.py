"""A match's score sheet: every hand's points, in ink on paper."""

from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QAbstractItemView

from batak_desktop.engine import Match
from batak_desktop.engine.deal import Deal
from batak_desktop.game.pad_entry import columns_of
from batak_desktop.storage.about import about_of
from batak_desktop.ui.text import words
from batak_desktop.ui.text.language import tr
from batak_desktop.ui.text.score_words import side_name

from . import theme
from .sheet import Sheet
from .sheet_lines import Cell, Line, hand_cells, total_lines


class ScoreSheet(Sheet):
    # The index of a deal whose row was activated.
    hand_chosen = Signal(int)

    def __init__(self, match: Match, names: Sequence[str] = ()) -> None:
        """`names` is by seat, where the record's own will not do."""
        rules, size = match.rules, theme.text_size()
        columns = columns_of(rules)
        super().__init__(len(columns), margin_width=5.6)
        names = names or words.seat_names(about_of(match).players, rules.seats)
        self._deals = [index for index, deal in enumerate(match.deals) if deal.scores]
        deals = [match.deals[index] for index in self._deals]
        self.write(
            [side_name(names, seats) for seats in columns],
            [_line(number, deal, names) for number, deal in enumerate(deals, 1)],
            total_lines(rules, [deal.scores or () for deal in deals], match.totals, match.places),
        )
        self.scale(size, total_height=2.7 * size)
        self.explanation.setText(tr("Point at a figure to see its arithmetic."))
        self.explanation.setMinimumHeight(round(2.5 * size))
        self.hands.setSizeAdjustPolicy(QAbstractItemView.SizeAdjustPolicy.AdjustToContents)
        self.hands.cellActivated.connect(lambda row: self.hand_chosen.emit(self._deals[row]))
        if deals:
            told = next((n for n, seats in enumerate(columns, 1) if deals[-1].declarer in seats), 1)
            self.hands.setCurrentCell(len(deals) - 1, told)

    @property
    def chosen_deal(self) -> int | None:
        """The index of the deal in the current row, which starts as the last."""
        return self._deals[self.hands.currentRow()] if self._deals else None


def _line(number: int, deal: Deal, names: Sequence[str]) -> Line:
    contract = why = ""
    if deal.declarer is not None and deal.trump is not None:
        contract = f"{words.SUIT_SIGNS[deal.trump]} {deal.contract}"
        why = tr("Declarer: {name}. Contract: {bid}. Trump: {suit}.").format(
            name=names[deal.declarer], bid=deal.contract, suit=words.suit_name(deal.trump)
        )
    cells = hand_cells(deal.rules, names, deal.bids, deal.scores or ())
    return (Cell(str(number), contract, why), *cells)
