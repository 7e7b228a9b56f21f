"""A sitting at the puzzles that the player's own mistakes have made."""

from collections.abc import Callable, Sequence
from typing import Any

from PySide6.QtCore import QObject

from batak_desktop.engine import Match
from batak_desktop.engine.cards import Card
from batak_desktop.game.about import about_of, now
from batak_desktop.game.puzzles.own_mistakes import OwnPuzzle, Schedule, puzzle_of
from batak_desktop.game.puzzles.progress import PuzzleAnswer
from batak_desktop.game.reviews.judgement import JudgedHand, in_order
from batak_desktop.game.reviews.skills import Mistake
from batak_desktop.game.tournaments.daily import today
from batak_desktop.ui.kit.controls.overlay import tell
from batak_desktop.ui.kit.futures import when_done
from batak_desktop.ui.kit.screen import Screen
from batak_desktop.ui.table.lines import Comparison
from batak_desktop.ui.table.own_puzzle import OwnPuzzleScreen
from batak_desktop.ui.text.language import tr

from .services import AppServices
from .tables import show_lines
from .window import Window


class OwnPuzzles:
    def __init__(self, window: Window, services: AppServices) -> None:
        self._window, self._services = window, services

    def read(
        self, host: QObject, then: Callable[[list[JudgedHand], list[Mistake]], object]
    ) -> None:
        """Gives the profile's judged hands, and the puzzles among them that are due today."""

        def arrived(stored: list[JudgedHand]) -> None:
            hands = in_order(stored)
            then(hands, Schedule(hands, answers.result()).due(today()))

        # The archive answers in order.
        answers = self._services.archive.documents.all(PuzzleAnswer)
        when_done(self._services.archive.documents.all(JudgedHand), host, arrived)

    def follow(
        self, host: QObject, then: Callable[[list[JudgedHand], list[Mistake]], object]
    ) -> None:
        """Like `read`, and again whenever the judge has caught up, for as long as `host` lives."""
        judge = self._services.judge
        judge.watch(host, lambda: None if judge.waiting else self.read(host, then))
        self.read(host, then)

    def begin(self) -> None:
        self.read(self._window.current, lambda _, due: self._open_first(due))

    def _open_first(self, due: Sequence[Mistake]) -> None:
        def loaded(match: Match) -> None:
            kept: dict[int, dict[str, Any]] = reviews.result()
            if puzzle := puzzle_of(mistake, match, kept):
                self._sit_down(puzzle, later)
            else:
                pass_over(None)

        def pass_over(_: object) -> None:
            """Its review no longer fits it, so the hand is judged again."""
            archive.documents.discard(JudgedHand, mistake.hand.id)
            self._services.judge.catch_up(archive.profile)
            self._open_first(later)

        host, archive = self._window.current, self._services.archive
        if not due:
            tell(host, tr("No more for now"), tr("Your own puzzles come back on another day."))
            return
        mistake, *later = due
        reviews = archive.reviews.of(mistake.hand.match_id, mistake.hand.seat)
        when_done(archive.matches.load(mistake.hand.match_id), host, loaded, pass_over)

    def _sit_down(self, puzzle: OwnPuzzle, later: Sequence[Mistake]) -> None:
        answer: Card | None = None
        profile = self._services.archive.profile

        def answered(card: Card) -> None:
            nonlocal answer
            answer, is_right = card, card in puzzle.finding.verdict.answers
            self._services.archive.documents.put(
                PuzzleAnswer.of(puzzle.id, now(), is_right), profile
            )

        def build() -> Screen:
            screen = OwnPuzzleScreen(puzzle, self._services, len(later), answer)
            screen.answered.connect(answered)
            screen.answered.connect(self._window.guard.arm)
            screen.lines_requested.connect(lambda: self._show_lines(puzzle))
            screen.next_requested.connect(lambda: self._open_first(later))
            return screen

        self._window.go("puzzle", build)

    def _show_lines(self, puzzle: OwnPuzzle) -> None:
        _, match, hand, (decision, verdict) = puzzle
        assert verdict.lines
        view = hand.view(decision)
        comparison = Comparison(view, about_of(match), verdict.lines, verdict.reason, hand.seat)
        show_lines(self._window, self._services, comparison)
