"""The ways into a review, and out of it."""

from concurrent.futures import Future
from functools import partial

from PySide6.QtCore import QObject

from batak_desktop.engine import Match
from batak_desktop.game.about import about_of
from batak_desktop.game.reviews.subject import Subject, of_match, of_tournament
from batak_desktop.game.starting import practice_game
from batak_desktop.game.tournaments.history import TournamentHistory
from batak_desktop.game.tournaments.results import Results
from batak_desktop.game.tournaments.tournament import SEAT, Tournament
from batak_desktop.ui.kit.futures import when_done
from batak_desktop.ui.screens.review.page import ReviewBookmark, ReviewPage

from .places import Places
from .tables import show_lines


class ReviewRoutes(QObject):
    def __init__(self, routes: Places) -> None:
        super().__init__(routes.window)
        self._routes, self._window = routes, routes.window

    def of_match(self, match: Match, seat: int) -> None:
        """A match that goes on opens at the hand just played, and a tournament at this deal."""
        about = about_of(match)

        def on_its_own() -> None:
            subject = of_match(match, seat)
            is_going_on = about.status == "playing" and subject.hands
            self._open(subject, ReviewBookmark(len(subject.hands) - 1 if is_going_on else None))

        def among_its_deals(history: TournamentHistory) -> None:
            results = history.with_id(about.event)
            ids = [each.id for each in results.finished] if results else []
            if results and about.id in ids:
                self.of_tournament(results, about.id)
            else:
                on_its_own()

        if about.event and seat == SEAT:
            self._routes.events.live.read(self._window.current, among_its_deals)
        else:
            on_its_own()

    def of_tournament(self, results: Results, at_match: str = "") -> None:
        def opened(_: object) -> None:
            if self._window.current is host:
                matches = [None if each.exception() else each.result() for each in loads]
                subject = of_tournament(results.tournament, matches)
                ids = [about_of(each.match).id for each in subject.hands]
                row = ids.index(at_match) if at_match in ids else None
                self._open(subject, ReviewBookmark(row), results.tournament)

        archive, host = self._routes.services.archive, self._window.current
        loads: list[Future[Match]] = [archive.matches.load(each.id) for each in results.finished]
        # The archive answers in order.
        when_done(loads[-1], host, opened, opened)

    def _open(
        self, subject: Subject, bookmark: ReviewBookmark, tournament: Tournament | None = None
    ) -> None:
        routes, seat = self._routes, subject.seat

        def build() -> ReviewPage:
            page = ReviewPage(subject, routes.services, bookmark)
            page.replay_requested.connect(lambda *place: routes.replay(*place, seat=seat))
            page.practice_requested.connect(
                lambda start: routes.tables.sit_down(practice_game(start, seat))
            )
            page.lines_requested.connect(partial(show_lines, self._window, routes.services))
            page.puzzle_requested.connect(routes.puzzles.try_again)
            if tournament:
                routes.events.live.follow(
                    page, lambda history: page.show_field(history.results_of(tournament))
                )
            return page

        self._window.go("review", build)
