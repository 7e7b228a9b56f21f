"""The table of a tournament's deal, which ends with what the field did with the same cards."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QSizePolicy

from batak_desktop.game import Game
from batak_desktop.game.tournaments.register import Register
from batak_desktop.game.tournaments.tournament import DEALS, SEAT, Tournament
from batak_desktop.ui.kit import theme
from batak_desktop.ui.kit.overlay import Overlay
from batak_desktop.ui.kit.services import Services
from batak_desktop.ui.kit.speech import announce
from batak_desktop.ui.kit.widgets import button, label, row
from batak_desktop.ui.table import sheets
from batak_desktop.ui.table.scene.pace import SPEEDS
from batak_desktop.ui.table.screen import TableScreen
from batak_desktop.ui.text.language import tr
from batak_desktop.ui.text.score_words import explain

from . import event_words
from .desk import Desk
from .entrants import Traveller


class DealScreen(TableScreen):
    next_requested = Signal()
    standings_requested = Signal()
    # A match of one deal: the person's, or one of the field's.
    play_shown = Signal(object)

    def __init__(
        self, game: Game, services: Services, desk: Desk, tournament: Tournament, deal: int
    ) -> None:
        self._desk, self._tournament, self._deal = desk, tournament, deal
        pace = SPEEDS[services.settings.speed]
        super().__init__(game, services, pace, dealing=not game.match.deal.moves)

    def onward(self) -> list[sheets.Action]:
        if not self.game.match.is_over:
            return super().onward()
        standings = (tr("Standings"), self.standings_requested.emit)
        later = [(tr("Next deal"), self.next_requested.emit)] if self._deal < DEALS - 1 else []
        return [(tr("Review"), self.review_requested.emit), standings, *later]

    def show_ending(self) -> None:
        super().show_ending()
        if self.game.match.is_over:
            self.show_score_sheet()

    def show_score_sheet(self) -> None:
        match = self.game.match
        if not match.deal.scores:
            self.standings_requested.emit()
            return
        own = label(explain(match.rules, match.deal.scores[SEAT]), wrap=True)
        traveller = Traveller("", self._desk.archive)
        traveller.title.hide()
        traveller.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        traveller.setFixedHeight(
            min(self.height() - 11 * theme.text_size(), 26 * theme.text_size())
        )
        title = f"{event_words.title(self._tournament)} · {event_words.deal_name(self._deal)}"
        overlay = Overlay(self, title, own, traveller, width=680)
        traveller.replay_requested.connect(self.play_shown)
        so_far = label(role="note", wrap=True)
        buttons = row()
        buttons.addWidget(so_far, 1)
        for text, action in self.onward():
            main = button(text, overlay.then(action))
            buttons.addWidget(main)
        main.setProperty("role", "primary")
        overlay.body.addLayout(buttons)
        overlay.body.setSpacing(6)
        overlay.open(main)

        def display(register: Register) -> None:
            results = register.results_of(self._tournament)
            if self._deal < results.ranked_deals and so_far.text():
                return
            traveller.display(results, self._deal)
            if self._deal < results.ranked_deals:
                where = event_words.place(results.own.place, len(results.entrants))
                so_far.setText(tr("Overall: {place}").format(place=where))
                announce(overlay, so_far.text())

        self._desk.follow(overlay, display)
