"""One match: its score sheet beside the running totals."""

from itertools import accumulate

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from batak_desktop.engine import Match
from batak_desktop.engine.standings import side_total
from batak_desktop.storage.about import about_of, now
from batak_desktop.storage.summary import summarise

from .. import summary_words
from ..file_actions import FileActions
from ..language import date, tr
from ..page import Page
from ..score_sheet import ScoreSheet
from ..widgets import Panel, button, label, row
from ..words import game_name, seat_names
from .charts import LineChart, Series
from .figures import chart_panel


class MatchPage(Page):
    # The match, and the index of the deal to start from.
    replay_requested = Signal(object, int)

    def __init__(self, match: Match, files: FileActions, own: bool = True) -> None:
        super().__init__(game_name(match.rules), width=1100, scrolls=False)
        export = button(tr("Export…"), lambda: files.export_match(match, own))
        replay = button(
            tr("Replay"), lambda: self.replay_requested.emit(match, 0), "primary", "play"
        )
        self.header.addWidget(export)
        self.header.addWidget(replay)
        sheet = ScoreSheet(match)
        sheet.hand_chosen.connect(lambda index: self.replay_requested.emit(match, index))
        sides = row(sheet, _totals(match))
        sides.setStretch(0, 6)
        sides.setStretch(1, 5)
        self.body.addWidget(label(_facts(match, own), wrap=True))
        self.body.addLayout(sides, 1)
        replay.setFocus()


def _facts(match: Match, own: bool) -> str:
    about = about_of(match)
    summary = summarise(match, now())
    when = about.ended or about.started
    facts = [
        summary_words.result(summary) if own or not match.is_over else "",
        date(when) if when else "",
        summary_words.opponents(summary),
        summary_words.mark(summary) if own else tr("From a file: it is not part of your history"),
    ]
    return " · ".join(filter(None, facts))


def running_totals(match: Match) -> list[Series]:
    """For each side, from nought before the first hand."""
    rules = match.rules
    names = seat_names(about_of(match).players, rules.seats)
    hands = [[score.points for score in scores] for deal in match.deals if (scores := deal.scores)]
    return [
        Series(
            " & ".join(names[seat] for seat in side),
            range(len(hands) + 1),
            list(accumulate((side_total(rules, hand, side[0]) for hand in hands), initial=0)),
        )
        for side in rules.sides
    ]


def _totals(match: Match) -> QWidget:
    title = tr("Running totals")
    if not match.hands_played:
        return Panel(label(title, "heading"), label(tr("No hand was finished."), "note"), None)
    return chart_panel(LineChart(title, running_totals(match), str))
