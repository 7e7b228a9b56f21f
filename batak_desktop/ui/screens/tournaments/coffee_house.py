"""The Kahvehane page: what there is to play today, and the player's skill on the slate."""

from typing import Protocol

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QWidget

from batak_desktop.game.tournaments import daily
from batak_desktop.game.tournaments.challenge_notes import Declined
from batak_desktop.game.tournaments.duels import DuelStage, duels_in, waiting_in
from batak_desktop.game.tournaments.league import League
from batak_desktop.ui.kit import theme
from batak_desktop.ui.kit.controls.layouts import add, column
from batak_desktop.ui.screens.history.skill import SkillBoard
from batak_desktop.ui.screens.history.slate import Slate
from batak_desktop.ui.text import tournament_words
from batak_desktop.ui.text.language import tr

from . import duel_words, vignettes
from .entrants import entrant, friendly_duel
from .frame import TournamentPage
from .household_board import HouseholdBoard
from .league_page import usual_league
from .live import LiveTournaments
from .pastime_button import PastimeButton


class TournamentRoutes(Protocol):
    def daily(self) -> None: ...
    def league(self) -> None: ...
    def challenges(self) -> None: ...


class CoffeeHousePage(TournamentPage):
    shows_today = True

    def __init__(
        self, live: LiveTournaments, pages: TournamentRoutes, puzzles: PastimeButton
    ) -> None:
        super().__init__(tr("Kahvehane", "page"), live)
        self.daily = PastimeButton(vignettes.blank, tr("Deals of the day"), pages.daily)
        self.league = PastimeButton(vignettes.blank, tr("Kahvehane league"), pages.league)
        self.challenge = PastimeButton(
            friendly_duel(live.household), tr("Challenge"), pages.challenges
        )
        grid = QGridLayout()
        grid.setSpacing(theme.text_size() // 2)
        for index, pastime in enumerate((self.daily, self.league, self.challenge, puzzles)):
            grid.addWidget(pastime, *divmod(index, 2))
        self.skill = SkillBoard()
        slate = Slate(self.skill)
        slate.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.household, lives_alone = HouseholdBoard(), len(live.household.profiles) < 2
        side = column(self.household, (slate, 1), spacing=6)
        add(self.cloth.box, (grid, 12), (side, 8 if lives_alone else 10))
        self.household.setHidden(lives_alone)
        self._invitation = ""
        self._decline = self.add_button(
            tr("Decline"), lambda: live.keep(Declined(self._invitation))
        )

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.household.fit(len(self.live.household.profiles), self.height())

    def first_stop(self) -> QWidget:
        return self.daily if self.main_button.isHidden() else self.main_button

    def display(self) -> None:
        history, today = self.history, daily.today()
        day, streak = history.with_seed(today.toordinal()), daily.streak_in(history, today)
        self.daily.picture = vignettes.calendar_leaf(today, self.live.household.settings.card_back)
        self.daily.say(
            tournament_words.progress(day) if day else tr("Today's five are ready"),
            tr("{count} days in a row").format(count=streak.current)
            if streak.current > 1
            else tr("The same cards for everybody"),
        )
        self._show_league()
        self.household.display(history, self.live.household, today)
        waiting = sum(each.stage is DuelStage.YOUR_TURN for each in duels_in(history))
        self.challenge.say(
            tr("Same cards, with a friend"),
            tr("Waiting: {count}").format(count=waiting)
            if waiting
            else tr("Send a code, or paste one"),
        )
        self._offer_next()

    def _offer_next(self) -> None:
        """A housemate's challenge, as the home screen has promised, or else what was left."""
        duel = next(iter(waiting_in(self.history)), None)
        results = duel.results if duel else next(iter(self.history.unfinished), None)
        self._invitation = duel.invitation if duel and not duel.results.is_begun else ""
        self._decline.setVisible(bool(self._invitation))
        self.news.setVisible(results is not None)
        if results is None:
            self.offer("")
            return
        tournament = results.tournament
        what = duel_words.state(duel) if duel else tournament_words.title(tournament)
        more = tournament_words.game(tournament.rules)
        if results.is_begun:
            more = tournament_words.progress(results)
        self.offer_to_play(f"{what} · {more}", results)

    def _show_league(self) -> None:
        household = self.live.household
        variant = usual_league(self.history, household.settings.variant)
        league = League(self.history, variant)
        state = tr("A new season awaits")
        if season := league.under_way:
            state = tournament_words.season_name(season.number)
            if season.own.most:
                state += " · " + tournament_words.place(season.own.place, len(season.standings))
        due = league.due(household.current.id, household.settings.rules(variant))
        field = (due or league.seasons[-1].rounds[0].tournament).field
        portraits = [entrant(member, household).picture for member in field[-4:]]
        self.league.picture = vignettes.cup_among(league.division, portraits)
        self.league.say(tournament_words.division_name(league.division), state)
