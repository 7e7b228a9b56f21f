"""One tournament: how it stands, and what everybody did with each deal."""

from dataclasses import dataclass

from PySide6.QtCore import Signal

from batak_desktop.bots import EDITION
from batak_desktop.game.players import Person
from batak_desktop.game.tournaments.challenge_notes import CodeSent, Declined, Invitation
from batak_desktop.game.tournaments.duels import DuelStage, duels_in, who_can_be_challenged
from batak_desktop.game.tournaments.results import Results
from batak_desktop.game.tournaments.tournament import DEALS, Tournament
from batak_desktop.ui.kit.controls.choice import Choice
from batak_desktop.ui.kit.controls.layouts import add
from batak_desktop.ui.kit.controls.notice import show_notice
from batak_desktop.ui.text import tournament_words
from batak_desktop.ui.text.language import tr

from . import duel_words
from .deal_comparison import DealComparison
from .entrants import standing_heads, standings_lines
from .frame import TournamentPage
from .live import LiveTournaments
from .ranking import RankingSheet
from .sharing import ask_whom, share

# The footer has room for the news of this many. The Challenge page lists them all.
_MOST_DUELS = 2


@dataclass
class DealBookmark:
    """It outlives the page. None is the deal last played."""

    number: int | None = None


class ResultsPage(TournamentPage):
    # With the `Results`.
    review_requested = Signal(object)

    def __init__(self, live: LiveTournaments, tournament: Tournament, deal: DealBookmark) -> None:
        super().__init__(tournament_words.title(tournament), live)
        self._tournament, self._deal = tournament, deal
        self.standings = RankingSheet(tr("Standings"), fills=True)
        self.comparison = DealComparison(tr("Deal", "noun"), live)
        self.deals = Choice(tr("Deal", "noun"), [(n, str(n + 1)) for n in range(DEALS)], None)
        self.deals.setStyleSheet("QPushButton, QPushButton:checked:focus { padding: 0 8px; }")
        self.deals.chosen.connect(self._open_deal)
        self.comparison.top.addWidget(self.deals)
        add(self.cloth.box, (self.standings, 4), (self.comparison, 5))
        self._other = self.add_button(tr("Other attempt"), self._show_other)
        self._review = self.add_button(
            tr("Review"), lambda: self.review_requested.emit(self.results)
        )
        self._invitations: list[str] = []
        self._decline = self.add_button(tr("Decline"), self._decline_invitations)
        self._share = self.add_button(tr("Challenge a friend"), self._choose_whom, "share")

    @property
    def results(self) -> Results:
        return self.history.results_of(self._tournament)

    def display(self) -> None:
        results, household = self.results, self.live.household
        lines = standings_lines(results, household)
        heads = standing_heads(DEALS, tournament_words.deal_name, 1.8)
        self.standings.fill(heads, lines, tournament_words.game(results.tournament.rules))
        last = max(0, len(results.finished) - 1)
        self._open_deal(last if self._deal.number is None else self._deal.number)
        self._review.setVisible(bool(results.finished))
        duels = [d for d in duels_in(self.history) if d.opponent and d.results.key == results.key]
        self._invitations = [
            d.invitation for d in duels if d.stage is DuelStage.YOUR_TURN and d.invitation
        ]
        self._decline.setVisible(bool(self._invitations) and not results.is_begun)
        is_sent = CodeSent(results.key) in self.history.notes
        owes_answer = results.is_played and self._was_challenged and not is_sent
        self._share.setVisible(results.is_played and not owes_answer)
        self._share.setText(tr("Send again") if self._was_challenged else tr("Challenge a friend"))
        states = [*map(duel_words.state, duels[:_MOST_DUELS])] or [
            tournament_words.progress(results)
        ]
        news = "\n".join(filter(None, (*states, _table_changed(results))))
        self._other.setVisible(len(self._attempts) > 1)
        if results in self._attempts[1:]:
            news = tr("These cards were played on two computers. The other attempt counts.")
        self.stress_news(results.is_final or bool(duels))
        if self.history.is_spoiled(results):
            self.offer(tournament_words.cards_seen(), tr("Done"), self.back_requested.emit)
        elif owes_answer:
            self.offer(news, tr("Send your answer"), self._show_code)
        elif results.is_played:
            self.offer(news, tr("Done"), self.back_requested.emit)
        else:
            self.offer_to_play(news, results)

    @property
    def _attempts(self) -> list[Results]:
        """At these cards. Each of the league's counts for its own season."""
        found = self.history.attempts_at(self._tournament.seed)
        return [each for each in found if each.is_begun and not self._tournament.round]

    @property
    def _was_challenged(self) -> bool:
        return any(not each.is_answer for each in self.results.rivals)

    def _show_code(self) -> None:
        share(self, self.results, self.live, is_answer=self._was_challenged)

    def _choose_whom(self) -> None:
        def invite(housemate: Person) -> None:
            self.live.keep(Invitation(results.tournament.id), housemate.profile)
            waits = tr("It waits on the home screen of {name}.")
            show_notice(self.window(), waits.format(name=duel_words.opponent_name(housemate)))

        results = self.results
        if housemates := who_can_be_challenged(self.history, results):
            ask_whom(self, housemates, self.live.household, invite, self._show_code)
        else:
            self._show_code()

    def _decline_invitations(self) -> None:
        for invitation in self._invitations:
            self.live.keep(Declined(invitation))
        self.back_requested.emit()

    def _show_other(self) -> None:
        attempts = self._attempts
        place = attempts.index(self.results) if self.results in attempts else -1
        self._tournament = attempts[(place + 1) % len(attempts)].tournament
        self.display()

    def _open_deal(self, deal: int) -> None:
        self._deal.number = deal
        self.deals.set_value(deal)
        self.comparison.display(self.results, deal)


def _table_changed(results: Results) -> str:
    """If the leads that are compared were made against different editions of the bots."""
    edition, rival = results.tournament.edition, results.best_rival
    if rival and rival.edition < edition:
        return tr("The cards are the same, but the table has changed since this code was made.")
    if rival and rival.edition > edition:
        return tr("The cards are the same, but this code was played at a later version's table.")
    if any(each.edition != edition for each in results.housemates):
        return tr("The cards are the same, but not all of you played at this version's table.")
    if edition != EDITION and not results.is_final:
        return tr("The table has changed since you began these deals.")
    return ""
