"""The ways to a puzzle: from the page, from the one before, and from a review."""

from collections.abc import Callable
from datetime import date

from PySide6.QtCore import QObject

from batak_desktop.coach.review.kinds import MistakeKind
from batak_desktop.engine import Match
from batak_desktop.engine.cards import Card
from batak_desktop.game.players import Person, Player
from batak_desktop.game.puzzles.attempt import Attempt
from batak_desktop.game.puzzles.mistakes import NoPuzzle, ask_puzzle
from batak_desktop.game.puzzles.progress import Progress, PuzzleNote
from batak_desktop.game.puzzles.puzzle import Puzzle, collection, number_of
from batak_desktop.game.puzzles.selection import TOPIC_FOR, Selection
from batak_desktop.game.tournaments.daily import today
from batak_desktop.ui.kit.controls.overlay import tell
from batak_desktop.ui.kit.controls.page import Page
from batak_desktop.ui.kit.futures import when_done
from batak_desktop.ui.kit.screen import Screen
from batak_desktop.ui.screens.puzzles.page import PuzzlesBookmark, PuzzlesPage
from batak_desktop.ui.screens.puzzles.tiles import caption
from batak_desktop.ui.screens.tournaments.pastime_button import PastimeButton
from batak_desktop.ui.screens.tournaments.vignettes import open_cards
from batak_desktop.ui.table.puzzle import PuzzleScreen
from batak_desktop.ui.text import puzzle_words
from batak_desktop.ui.text.failure_words import cause_text, remedy_text
from batak_desktop.ui.text.language import tr

from .own_puzzles import OwnPuzzles
from .services import AppServices
from .window import Window


class PuzzleRoutes(QObject):
    def __init__(self, window: Window, services: AppServices) -> None:
        super().__init__(window)
        self._window, self._services = window, services
        self.own = OwnPuzzles(window, services)

    def pastime_button(self) -> PastimeButton:
        def arrived(progress: Progress) -> None:
            is_done, count = progress.has_done(today()), progress.solved_count
            pastime.say(
                tr("Today's is solved") if is_done else tr("A new one every day"),
                tr("Solved: {count}").format(count=count) if count else tr("All cards are open"),
            )

        pastime = PastimeButton(open_cards, tr("Puzzles"), self.enter)
        self._read_progress(pastime, arrived)
        return pastime

    def enter(self, selection: Selection | None = None) -> None:
        def arrived(progress: Progress) -> None:
            bookmark = PuzzlesBookmark(selection or Selection())
            self._window.go("puzzles", lambda: self._page(progress, bookmark))

        self._read_progress(self._window.current, arrived)

    def practise(self, kind: MistakeKind) -> None:
        self.enter(Selection(topic=TOPIC_FOR[kind]))

    def try_again(self, before: Match, played: Card) -> None:
        def arrived(found: Puzzle | NoPuzzle) -> None:
            if self._window.overlays():
                return
            if isinstance(found, NoPuzzle):
                tell(host, tr("There is no puzzle in this one"), puzzle_words.why_none(found))
            else:
                self._sit_down(Attempt(found, self._player), lambda: tr("From your own game"))

        def failed(error: BaseException) -> None:
            tell(host, tr("No puzzle could be made"), f"{cause_text(error)} {remedy_text(error)}")

        host = self._window.current
        when_done(ask_puzzle(self._services.worker, before, played), host, arrived, failed)

    def _read_progress(self, host: QObject, then: Callable[[Progress], object]) -> None:
        def arrived(facts: list[PuzzleNote]) -> None:
            then(Progress(facts, lambda fact: archive.documents.put(fact, owner)))

        archive, owner = self._services.archive, self._services.archive.profile
        when_done(archive.documents.all(PuzzleNote), host, arrived)

    @property
    def _player(self) -> Player:
        return Person(self._services.settings.player_name, self._services.archive.profile)

    def _page(self, progress: Progress, bookmark: PuzzlesBookmark) -> Page:
        def begin(puzzle: Puzzle, day: date | None = None) -> None:
            def title() -> str:
                name = tr("Puzzle of the day") if day else puzzle_words.title(number_of(puzzle))
                return f"{name} · {caption(puzzle)}"

            bookmark.puzzle = None if day else puzzle
            chosen = bookmark.selection.of(collection())
            # The day's puzzle may come from anywhere, so after it the others begin at the start.
            later = progress.next_in([puzzle, *chosen] if day else chosen, puzzle)
            attempt = Attempt(puzzle, self._player, lambda how: progress.note(puzzle, how, day))
            self._sit_down(attempt, title, (lambda: begin(later)) if later else None)

        page = PuzzlesPage(progress, self._services.settings, bookmark, today())
        page.puzzle_requested.connect(begin)
        page.own_requested.connect(self.own.begin)
        self.own.follow(page, lambda _, due: page.show_own(len(due)))
        return page

    def _sit_down(
        self, attempt: Attempt, title: Callable[[], str], go_on: Callable[[], object] | None = None
    ) -> None:
        def build() -> Screen:
            screen = PuzzleScreen(attempt, self._services, title(), go_on is not None)
            screen.changed.connect(self._window.guard.arm)
            if go_on:
                screen.next_requested.connect(go_on)
            return screen

        self._services.worker.start()
        self._window.go("puzzle", build)
