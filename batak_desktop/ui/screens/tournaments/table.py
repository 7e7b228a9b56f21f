"""The table of a tournament's deal, which ends with what the field did with the same cards."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QSizePolicy

from batak_desktop.game import Game
from batak_desktop.game.tournaments.history import TournamentHistory
from batak_desktop.game.tournaments.tournament import DEALS, Tournament
from batak_desktop.ui.kit import theme
from batak_desktop.ui.kit.controls.overlay import Overlay
from batak_desktop.ui.kit.controls.widgets import Action, label
from batak_desktop.ui.kit.services import Services
from batak_desktop.ui.table.ending.pad import Ending
from batak_desktop.ui.table.scene.pace import SPEEDS
from batak_desktop.ui.table.screen import TableScreen
from batak_desktop.ui.text import tournament_words
from batak_desktop.ui.text.language import tr

from .deal_comparison import DealComparison
from .live import LiveTournaments


class DealScreen(TableScreen):
    next_requested = Signal()
    standings_requested = Signal()
    # A match of one deal: the person's, or one of the field's.
    play_shown = Signal(object)

    def __init__(
        self,
        game: Game,
        services: Services,
        live: LiveTournaments,
        tournament: Tournament,
        deal: int,
    ) -> None:
        self._live, self._tournament, self._deal = live, tournament, deal
        pace = SPEEDS[services.settings.speed]
        heading = tr("Hand {number} / {count}").format(number=deal + 1, count=DEALS)
        dealing, title = not game.match.deal.moves, tournament_words.kind(tournament)
        super().__init__(game, services, pace, dealing, heading, title, greets=deal == 0)

    def onward(self) -> list[Action]:
        if not self.game.match.is_over:
            return super().onward()
        standings = (tr("Standings"), self.standings_requested.emit)
        later = [(tr("Next deal"), self.next_requested.emit)] if self._deal < DEALS - 1 else []
        return [(tr("Review"), self.review_requested.emit), standings, *later]

    def show_ending(self) -> None:
        super().show_ending()
        if self.ending and self.game.match.is_over:
            self._add_points(self.ending)

    def _add_points(self, ending: Ending) -> None:
        def display(history: TournamentHistory) -> None:
            results = history.results_of(self._tournament)
            text = tournament_words.waiting_on_deal(results.field_error)
            if self._deal < results.ranked_deals:
                text = tournament_words.on_deal(results, self._deal)
            if text != note.text():
                ending.rewrite_note(note, text)

        waiting = tournament_words.waiting_on_deal(None)
        note = ending.add_note(waiting, (tr("Compare"), self.show_score_sheet))
        self._live.follow(ending, display)

    def show_score_sheet(self) -> None:
        if not self.game.match.deal.scores:
            self.standings_requested.emit()
            return
        comparison = DealComparison(tournament_words.deal_name(self._deal), self._live)
        comparison.title.hide()
        comparison.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
        comparison.replay_requested.connect(self.play_shown)
        title = (
            f"{tournament_words.title(self._tournament)} · {tournament_words.deal_name(self._deal)}"
        )
        overlay = Overlay(self, title, comparison, width=680)
        overlay.fill_height(35 * theme.text_size())
        overlay.body.setSpacing(6)
        overlay.open_to_read((label(tournament_words.scoring(), "note", wrap=True), 1))

        def display(history: TournamentHistory) -> None:
            comparison.display(history.results_of(self._tournament), self._deal)

        self._live.follow(overlay, display)
