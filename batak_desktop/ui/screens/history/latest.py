"""The last match's sheet and running totals, which fill out a history that is still short."""

from collections.abc import Callable
from concurrent.futures import Future

from PySide6.QtCore import Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from batak_desktop.engine import Match
from batak_desktop.game.summary import Summary
from batak_desktop.ui.kit import theme
from batak_desktop.ui.kit.controls.layouts import column
from batak_desktop.ui.kit.controls.notepad import Notepad
from batak_desktop.ui.kit.futures import when_done
from batak_desktop.ui.kit.sheet.score_sheet import ScoreSheet

from .ledger import Ledger

# With more matches than this, the ledger and the slate have enough of their own.
SHORT_HISTORY = 4
# The least height of a sheet, in letters' heights.
_SHEET = 18

Load = Callable[[str], Future[Match]]


class FromRecord(QWidget):
    """Takes only room that is to spare, and shows what `build` makes of a match if it fits."""

    def __init__(
        self,
        record: Future[Match],
        build: Callable[[Match], QWidget],
        least_height: float,
    ) -> None:
        """The height is in letters' heights."""
        super().__init__()
        self._least = least_height * theme.text_size()
        self._part: QWidget | None = None
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

        def arrived(whole: Match) -> None:
            self._part = build(whole)
            self._part.setParent(self)
            self._place()

        # A damaged record says so when its line in the ledger is opened.
        when_done(record, self, arrived, lambda error: None)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place()

    def _place(self) -> None:
        if self._part:
            self._part.setGeometry(self.rect())
            self._part.setVisible(self.height() >= self._least)


class LedgerWithSheet(QWidget):
    """The ledger. A short one has the last match's sheet beneath it, where there is room."""

    # The match, and the index of the deal.
    replay_requested = Signal(object, int)

    def __init__(self, ledger: Ledger, load: Load) -> None:
        super().__init__()
        self._pad = Notepad(ledger, margin=6)
        edges = self._pad.body.contentsMargins()
        self._written = len(ledger.things) * ledger.gridSize().height() + 2
        self._written += edges.top() + edges.bottom()
        lines, latest = column(self._pad), ledger.things[0]
        self.setLayout(lines)
        self._beneath: FromRecord | None = None
        self._sheet: ScoreSheet | None = None
        if len(ledger.things) <= SHORT_HISTORY and isinstance(latest, Summary) and latest.hands:
            self._beneath = FromRecord(load(latest.id), self._write, least_height=0)
            lines.addWidget(self._beneath, 1)
            self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Ignored)

    def _write(self, match: Match) -> QWidget:
        self._sheet = ScoreSheet(match)
        self._sheet.hand_chosen.connect(lambda index: self.replay_requested.emit(match, index))
        self._share_height()
        return self._sheet

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._share_height()

    def _share_height(self) -> None:
        spare = self.height() - self._written - theme.SPACE
        if self._beneath:
            fits = self._sheet is not None and spare >= _SHEET * theme.text_size()
            self._beneath.setVisible(fits)
            self._pad.setFixedHeight(self._written if fits else self.height())
        if self._sheet:
            self._sheet.fill(self.width(), spare)
