"""The ways through the Kahvehane, and to the table of a tournament's next deal."""

from collections.abc import Callable
from typing import Protocol

from PySide6.QtCore import QObject

from batak_desktop.engine import Match
from batak_desktop.game.reviews.skills import skills_in
from batak_desktop.game.tournaments.history import TournamentHistory
from batak_desktop.game.tournaments.playing import attempt_at, game_of
from batak_desktop.game.tournaments.results import Results
from batak_desktop.game.tournaments.tournament import SEAT, Tournament
from batak_desktop.ui.kit.futures import when_done
from batak_desktop.ui.screens.tournaments.challenge_page import ChallengePage
from batak_desktop.ui.screens.tournaments.coffee_house import CoffeeHousePage
from batak_desktop.ui.screens.tournaments.daily_page import DailyPage, DayBookmark
from batak_desktop.ui.screens.tournaments.frame import TournamentPage
from batak_desktop.ui.screens.tournaments.league_page import LeaguePage, SeasonBookmark
from batak_desktop.ui.screens.tournaments.live import LiveTournaments
from batak_desktop.ui.screens.tournaments.results_page import DealBookmark, ResultsPage
from batak_desktop.ui.screens.tournaments.table import DealScreen

from .puzzles import PuzzleRoutes
from .services import AppServices
from .tables import Tables
from .window import Window


class CoffeeHouseExits(Protocol):
    """Where the Kahvehane leads, and what it needs on the way."""

    window: Window
    services: AppServices

    @property
    def tables(self) -> Tables: ...
    @property
    def puzzles(self) -> PuzzleRoutes: ...
    def home(self) -> None: ...
    def replay(self, match: Match, deal_index: int, *, seat: int) -> None: ...
    def review_tournament(self, results: Results) -> None: ...


class CoffeeHouseRoutes(QObject):
    """A table clears the trail behind it, so each page here is told its own way back."""

    def __init__(self, routes: CoffeeHouseExits) -> None:
        super().__init__(routes.window)
        self._routes, self._window = routes, routes.window
        archive = routes.services.archive
        self.live = LiveTournaments(routes.services, archive.matches, archive.documents.put, self)

    def enter(self) -> None:
        def build() -> TournamentPage:
            page = CoffeeHousePage(self.live, self, self._routes.puzzles.pastime_button())
            self._routes.puzzles.own.follow(
                page, lambda hands, _: page.skill.display(skills_in(hands))
            )
            services = self._routes.services
            services.judge.catch_up(services.archive.profile)
            return page

        self._go("coffee house", build, self._routes.home)

    def daily(self, chosen: DayBookmark | None = None) -> None:
        day = chosen or DayBookmark()
        self._go("daily", lambda: DailyPage(self.live, day), self.enter)

    def league(self, chosen: SeasonBookmark | None = None) -> None:
        season = chosen or SeasonBookmark()
        self._go("league", lambda: LeaguePage(self.live, season), self.enter)

    def challenges(self) -> None:
        self._go("challenges", lambda: ChallengePage(self.live), self.enter)

    def results(self, tournament: Tournament, back: Callable[[], object] | None = None) -> None:
        def build() -> TournamentPage:
            page = ResultsPage(self.live, tournament, deal)
            page.comparison.replay_requested.connect(self._replay)
            page.review_requested.connect(self._routes.review_tournament)
            return page

        deal = DealBookmark()
        self._go("tournament", build, back)

    def resume(self, event: str) -> None:
        def go_on(history: TournamentHistory) -> None:
            results = history.with_id(event)
            self.play(results.tournament) if results else self.enter()

        self.live.read(self._window.current, go_on)

    def play(self, tournament: Tournament) -> None:
        """Where it was left. What is stored decides that, and never what a page last showed."""
        archive, host = self._routes.services.archive, self._window.current

        def go_on(history: TournamentHistory) -> None:
            if self._window.current is not host:
                return
            results = history.results_of(tournament)
            own, deal = results.tournament, len(results.finished)

            def resume(match: Match) -> None:
                if self._window.current is host:
                    self._sit_down(own, deal, match)

            if results.is_played or history.is_spoiled(results):
                self._get_up(own)
            elif attempt := results.attempts[deal]:
                when_done(archive.matches.load(attempt.id), host, resume)
            else:
                # Stored at once, since the attempt counts from the moment that its cards are seen.
                match = attempt_at(archive.profile, archive.settings.player_name, own, deal)
                if not results.is_begun and (plays := history.field_played_before(own)):
                    results = results.with_field(plays)
                    archive.matches.save(match, own, plays)
                else:
                    archive.matches.save(match, own)
                resume(match)
            if not history.is_spoiled(results):
                self.live.field.play(archive.profile, results)

        self.live.read(host, go_on)

    def close(self) -> None:
        self.live.field.close()

    def _sit_down(self, tournament: Tournament, deal: int, match: Match) -> None:
        def build() -> DealScreen:
            screen = DealScreen(game, services, self.live, tournament, deal)
            screen.next_requested.connect(lambda: self.play(tournament))
            screen.standings_requested.connect(lambda: self._standings(tournament, game.match))
            screen.play_shown.connect(self._replay)
            return screen

        services = self._routes.services
        game = game_of(match, self._routes.services.archive.matches.save)
        self._routes.tables.show(game, build)

    def _standings(self, tournament: Tournament, match: Match) -> None:
        if match.is_over:
            self._get_up(tournament)
        else:
            self.results(tournament)

    def _get_up(self, tournament: Tournament) -> None:
        def back() -> None:
            if tournament.day:
                self.daily(DayBookmark(tournament.day))
            elif tournament.round:
                self.league(SeasonBookmark(tournament.rules.variant))
            else:
                self.challenges()

        self._routes.tables.game = None
        self._window.forget_all_but("home")
        self.results(tournament, back)

    def _replay(self, match: Match) -> None:
        self._routes.replay(match, 0, seat=SEAT)

    def _go(
        self, name: str, build: Callable[[], TournamentPage], back: Callable[[], object] | None
    ) -> None:
        def wired() -> TournamentPage:
            page = build()
            page.play_requested.connect(self.play)
            page.results_requested.connect(self.results)
            return page

        self._window.go(name, wired, back)
