"""An evening's sheet: a line for each match, and the matches won at the foot."""

from PySide6.QtCore import Signal

from batak_desktop.game.pads.evening import Evening, score_evening
from batak_desktop.game.settings import Settings
from batak_desktop.ui.kit.controls.widgets import button
from batak_desktop.ui.kit.speech import announce, sentences
from batak_desktop.ui.text.language import tr

from . import evening_words
from .frame import ResultPanel, SheetScreen, next_match_text
from .sharing import PadSharing


class EveningScreen(SheetScreen):
    pad_requested = Signal(object)
    next_match_requested = Signal()

    def __init__(self, evening: Evening, settings: Settings, sharing: PadSharing) -> None:
        self.evening, pads = evening, evening.played
        scored = score_evening(pads)
        lines, title = evening_words.sheet_of(scored), evening_words.title(scored)
        super().__init__(title, settings, lines)
        self.title.say(f"{title} · {evening_words.dates(scored)}", title)
        self.sheet.write(lines.names, lines.rows, lines.totals, tr("Match", "column"))
        self.sheet.explanation.setText(tr("Click a match to see its pad."))
        self.row_chosen.connect(lambda row: self.pad_requested.emit(pads[row]))
        verdict = evening_words.verdict(scored)
        pairs = evening_words.tally(scored, scored.changing_pairs)
        self._spoken = sentences((verdict, *evening_words.tally(scored, scored.rivals), *pairs))
        self._panel = ResultPanel(
            verdict,
            " · ".join(pairs),
            button(next_match_text(evening), self.next_match_requested.emit, "primary"),
            [button(name, action) for name, action in sharing.ways(lambda: pads)],
        )
        self.beside.addWidget(self._panel)
        self.fit()

    def enter(self) -> None:
        self._panel.take_keyboard()
        announce(self, self._spoken)
