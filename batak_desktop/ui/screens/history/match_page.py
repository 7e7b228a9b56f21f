"""One match: its score sheet and the running totals."""

from itertools import accumulate

from msgspec.structs import replace
from PySide6.QtCore import Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QWidget

from batak_desktop.engine import Match
from batak_desktop.engine.standings import side_total
from batak_desktop.storage.about import about_of, now, with_about
from batak_desktop.storage.summary import summarise
from batak_desktop.ui.kit import theme
from batak_desktop.ui.kit.page import Page
from batak_desktop.ui.kit.score_sheet import ScoreSheet
from batak_desktop.ui.kit.widgets import Panel, button, label, row
from batak_desktop.ui.screens.file_actions import FileActions
from batak_desktop.ui.text import summary_words
from batak_desktop.ui.text.language import date, tr
from batak_desktop.ui.text.score_words import side_name
from batak_desktop.ui.text.words import game_name, seat_names

from .charts import LineChart, Series
from .figures import chart_panel


class MatchPage(Page):
    # The match, and the index of the deal to start from.
    replay_requested = Signal(object, int)
    review_requested = Signal(object)
    fair_deals_requested = Signal(object)

    def __init__(self, match: Match, files: FileActions, own: bool = True) -> None:
        super().__init__(game_name(match.rules), width=1100, scrolls=False)
        shown = match if own else _with_a_stranger(match)
        if match.hands_played:
            self.header.addWidget(button(tr("Review"), lambda: self.review_requested.emit(shown)))
        self._replay = button(
            tr("Replay"), lambda: self.replay_requested.emit(shown, 0), "primary", "play"
        )
        self.header.addWidget(self._replay)
        if not match.hands_played:
            self._replay.hide()
        fair = button(tr("Fair deals"), lambda: self.fair_deals_requested.emit(match), "quiet")
        export = button(tr("Export…"), lambda: files.export_match(match, own), "quiet")
        facts = row(label(_facts(match, own), wrap=True), fair, export, spacing=4)
        facts.setStretch(0, 1)
        sheet = ScoreSheet(shown)
        sheet.hand_chosen.connect(lambda index: self.replay_requested.emit(shown, index))
        self._sides = row(sheet, _totals(shown))
        # In lines of text: the sheet's rows, then its margins, the chart and the page's head.
        self._stacked_height = (2 * match.hands_played + 36) * theme.text_size()
        self.body.setSpacing(6)
        self.body.addLayout(facts)
        self.body.addLayout(self._sides, 1)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """The chart goes under the sheet where there is room for both in full."""
        stacked, ways = self.height() >= self._stacked_height, QBoxLayout.Direction
        self._sides.setDirection(ways.TopToBottom if stacked else ways.LeftToRight)
        self._sides.setStretch(0, 0 if stacked else 2)
        self._sides.setStretch(1, 1)

    def enter(self) -> None:
        self.offer_focus(self._replay)


def _with_a_stranger(match: Match) -> Match:
    """Somebody else's nameless player must not be shown as "You"."""
    about = about_of(match)
    first, *others = about.players
    named = replace(first, name=first.name or tr("Player"))
    return with_about(match, replace(about, players=(named, *others)))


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
            side_name(names, side),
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
