"""One tournament: how it stands, and what everybody did with each deal."""

from dataclasses import dataclass

from PySide6.QtCore import Signal

from batak_desktop.bots import EDITION
from batak_desktop.game.tournaments.results import Results
from batak_desktop.game.tournaments.tournament import DEALS, Tournament
from batak_desktop.ui.kit.controls.widgets import Choice
from batak_desktop.ui.text.language import tr

from . import event_words
from .desk import Desk
from .entrants import Traveller, standing_heads, standing_line
from .frame import ClothPage
from .ranking import Ranking
from .sharing import share


@dataclass
class OpenDeal:
    """It outlives the page. None is the deal last played."""

    number: int | None = None


class ResultsPage(ClothPage):
    # With the `Results`.
    review_requested = Signal(object)

    def __init__(self, desk: Desk, tournament: Tournament, deal: OpenDeal) -> None:
        super().__init__(event_words.title(tournament), desk)
        self._tournament, self._deal = tournament, deal
        self.standings = Ranking(tr("Standings"), fills=True)
        self.traveller = Traveller(tr("Deal", "noun"), desk)
        self.deals = Choice(tr("Deal", "noun"), [(n, str(n + 1)) for n in range(DEALS)], None)
        self.deals.setStyleSheet("QPushButton, QPushButton:checked:focus { padding: 0 8px; }")
        self.deals.chosen.connect(self._open_deal)
        self.traveller.top.addWidget(self.deals)
        self.cloth.box.addWidget(self.standings, 4)
        self.cloth.box.addWidget(self.traveller, 5)
        self._other = self.add_button(tr("Other attempt"), self._show_other)
        self._review = self.add_button(
            tr("Review"), lambda: self.review_requested.emit(self.results)
        )
        self._share = self.add_button(
            tr("Challenge a friend"), lambda: share(self, self.results, desk.household), "share"
        )

    @property
    def results(self) -> Results:
        return self.register.results_of(self._tournament)

    def display(self) -> None:
        results, household = self.results, self.desk.household
        lines = [standing_line(each, DEALS, household) for each in results.standings]
        heads = standing_heads(DEALS, event_words.deal_name, 1.8)
        self.standings.fill(heads, lines, event_words.game(results.tournament.rules))
        last = max(0, len(results.finished) - 1)
        self._open_deal(last if self._deal.number is None else self._deal.number)
        self._review.setVisible(bool(results.finished))
        self._share.setVisible(results.is_played)
        rival = results.best_rival
        news = event_words.against(results, rival) if rival else event_words.progress(results)
        news = "\n".join(filter(None, (news, _table_changed(results))))
        self._other.setVisible(len(self._attempts) > 1)
        if results in self._attempts[1:]:
            news = tr("These cards were played on two computers. The other attempt counts.")
        self.proclaim(results.is_final or rival is not None)
        if self.register.is_spoiled(results):
            self.offer(event_words.cards_seen(), tr("Done"), self.back_requested.emit)
        elif results.is_played:
            self.offer(news, tr("Done"), self.back_requested.emit)
        else:
            play = event_words.play_on(results)
            self.offer(news, play, lambda: self.play_requested.emit(results.tournament))

    @property
    def _attempts(self) -> list[Results]:
        """At these cards. Each of the league's counts for its own season."""
        found = self.register.attempts_at(self._tournament.seed)
        return [each for each in found if each.is_begun and not self._tournament.round]

    def _show_other(self) -> None:
        attempts = self._attempts
        place = attempts.index(self.results) if self.results in attempts else -1
        self._tournament = attempts[(place + 1) % len(attempts)].tournament
        self.display()

    def _open_deal(self, deal: int) -> None:
        self._deal.number = deal
        self.deals.set_value(deal)
        self.traveller.display(self.results, deal)


def _table_changed(results: Results) -> str:
    """If the leads that are compared were made against different editions of the bots."""
    edition, rival = results.tournament.edition, results.best_rival
    if rival and rival.edition < edition:
        return tr("The cards are the same, but the table has changed since this code was made.")
    if rival and rival.edition > edition:
        return tr("The cards are the same, but this code was played at a later version's table.")
    if edition != EDITION and not results.is_final:
        return tr("The table has changed since you began these deals.")
    return ""
