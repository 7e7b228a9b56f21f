"""One match: its score sheet and the running totals."""

from collections.abc import Sequence

from msgspec.structs import replace
from PySide6.QtCore import Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from batak_desktop.engine import Match
from batak_desktop.engine.standings import side_total
from batak_desktop.game.about import about_of, now, with_about
from batak_desktop.game.summary import summarise
from batak_desktop.ui.kit import theme
from batak_desktop.ui.kit.controls.layouts import add, row
from batak_desktop.ui.kit.controls.page import Page
from batak_desktop.ui.kit.controls.widgets import button, label
from batak_desktop.ui.kit.sheet.score_sheet import ScoreSheet
from batak_desktop.ui.screens.files import Files
from batak_desktop.ui.text import summary_words
from batak_desktop.ui.text.language import date, dotted, number, tr
from batak_desktop.ui.text.score_words import side_name
from batak_desktop.ui.text.words import game_name, place_name, seat_names

from .figures import chart_section, section
from .slate import ChalkedFact, Slate
from .totals import FEWEST_HANDS, totals_chart


class MatchPage(Page):
    # Each with the match first and the seat last. A replay has the index of its first deal.
    replay_requested = Signal(object, int, int)
    review_requested = Signal(object, int)
    fair_deals_requested = Signal(object)

    def __init__(self, match: Match, files: Files, seat: int, own: bool = True) -> None:
        """It is told from `seat`."""
        super().__init__(game_name(match.rules), width=1500, scrolls=False)
        self.match_rules = match.rules
        shown = match if own else _with_a_stranger(match)

        def replay(deal_index: int = 0) -> None:
            self.replay_requested.emit(shown, deal_index, seat)

        if match.hands_played:
            self.header.addWidget(
                button(tr("Review"), lambda: self.review_requested.emit(shown, seat))
            )
        self._replay = button(tr("Replay"), replay, "primary", "play")
        self.header.addWidget(self._replay)
        if not match.hands_played:
            self._replay.hide()
        fair = button(tr("Fair deals"), lambda: self.fair_deals_requested.emit(match), "quiet")
        export = button(tr("Export…"), lambda: files.export_match(match, own), "quiet")
        facts = row((label(_facts(match, seat, own), wrap=True), 1), fair, export, spacing=4)
        self._sheet = sheet = ScoreSheet(shown)
        sheet.hand_chosen.connect(replay)
        self.body.setSpacing(6)
        add(self.body, facts, (row((sheet, 3), (self._slate(shown, seat), 2)), 1))

    def _slate(self, match: Match, seat: int) -> Slate:
        # The standings that give way to the chart in a low window. Its legend has the totals.
        self._above_chart: QWidget | None = None
        if not match.hands_played:
            return Slate(label(tr("No hand was finished."), "note", wrap=True), None)
        standings = _standings(match, seat_names(about_of(match).players))
        if match.hands_played < FEWEST_HANDS:
            return Slate(standings, None)
        self._above_chart = standings
        return Slate(standings, (chart_section(totals_chart(tr("Running totals"), match, seat)), 1))

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self._above_chart:
            self._above_chart.setVisible(self.height() > 36 * theme.text_size())
        self._sheet.fill(self.width() * 3 // 5, self.height() - 8 * theme.text_size())

    def enter(self) -> None:
        self.offer_focus(self._replay)


def _with_a_stranger(match: Match) -> Match:
    """Somebody else's nameless player must not be shown as "You"."""
    about = about_of(match)
    first, *others = about.players
    named = replace(first, name=first.name or tr("Player"))
    return with_about(match, replace(about, players=(named, *others)))


def _facts(match: Match, seat: int, own: bool) -> str:
    about = about_of(match)
    summary = summarise(match, now(), seat)
    when = about.ended or about.started
    facts = [
        summary_words.result(summary) if own or not match.is_over else "",
        date(when) if when else "",
        summary_words.opponents(summary),
        summary_words.mark(summary) if own else tr("From a file: it is not part of your history"),
    ]
    return dotted(*facts)


def _standings(match: Match, names: Sequence[str]) -> QWidget:
    rules, places = match.rules, match.places
    lines = (
        ChalkedFact(
            f"{place_name(places[side[0]])} {side_name(names, side)}",
            number(side_total(rules, match.totals, side[0])),
        )
        for side in sorted(rules.sides, key=lambda side: places[side[0]])
    )
    return section(tr("Places"), *lines)
