"""Sitting down at a table, and getting up from it."""

from collections.abc import Callable
from typing import Protocol

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QMenu

from batak_desktop.coach.explain.hint import Hint
from batak_desktop.engine import Match, Rules
from batak_desktop.game import Game, seating, starting
from batak_desktop.game.about import about_of
from batak_desktop.game.lessons import Lesson, lesson_game
from batak_desktop.game.players import level_of
from batak_desktop.game.summary import Summary
from batak_desktop.ui.kit.controls.overlay import cannot_open, confirm
from batak_desktop.ui.kit.futures import when_done
from batak_desktop.ui.kit.screen import Screen
from batak_desktop.ui.screens.saved_games import ask_about_rated, ask_to_resign
from batak_desktop.ui.table.lesson import LessonScreen, ask_which_lesson
from batak_desktop.ui.table.lines import Comparison, LinesScreen
from batak_desktop.ui.table.scene.pace import SPEEDS, Pace
from batak_desktop.ui.table.screen import TableScreen
from batak_desktop.ui.text.language import tr

from .memory import give_back_freed, give_back_pictures
from .services import AppServices
from .window import Window


class Pages(Protocol):
    """Where a table leads."""

    def home(self) -> None: ...
    def match_page(self, match: Match, own: bool) -> None: ...
    def replay(self, match: Match, deal_index: int, *, seat: int) -> None: ...
    def review(self, match: Match) -> None: ...


def show_lines(window: Window, services: AppServices, comparison: Comparison) -> None:
    window.go("lines", lambda: LinesScreen(comparison, services.settings, services.household.find))


class Tables(QObject):
    match_ended = Signal()
    # A menu to fill, and the game at whose table it was opened.
    menu_opened = Signal(QMenu, object)

    def __init__(self, window: Window, services: AppServices, pages: Pages) -> None:
        super().__init__(window)
        self._window, self._services, self._pages = window, services, pages
        # The kept match at the table, also while a page lies over it.
        self.game: Game | None = None
        # The game whose hint is being played out, and is to be given again on the way back.
        self._hinted: Game | None = None

    def new_game(
        self, seed: str | None = None, rules: Rules | None = None, with_company: bool = False
    ) -> None:
        """The other people whom the settings name sit down only `with_company`."""
        archive, settings = self._services.archive, self._services.settings
        rules = rules or settings.rules()
        seats = seating.chosen_seats(rules, settings, archive.profile, archive.household.find)
        alone = seating.without_company(seats)
        shared = with_company and seats != alone
        players = seating.fill_table(rules, settings, seats if shared else alone)

        def start(rated: bool) -> None:
            game = starting.new_game(
                archive.matches.save,
                archive.profile,
                rules,
                players,
                seed,
                rated=rated,
                open_cards=shared and settings.open_cards,
                help_allowed=not shared or settings.help_allowed,
            )
            self.sit_down(game, dealing=True)

        if settings.rated and starting.may_be_rated(rules, players, seed):
            self._start_rated(level_of(players), start)
        else:
            start(False)

    def ask_for_new_game(self) -> None:
        """For a key, which is easily pressed by mistake."""
        game = self._window.current.game or self.game
        title = tr("Leave this match for a new one?")
        if game is None or game.match.is_over:
            self.new_game()
        elif not any(each.accessibleName() == title for each in self._window.overlays()):
            kept = tr("It will wait for you under Saved games.")
            if game.about.event:
                kept = tr("It will wait for you in the Kahvehane.")
            text = kept if game.is_stored else tr("It is not saved.")
            confirm(self._window.current, title, text, tr("New game"), self.new_game)

    def _start_rated(self, level: str | None, start: Callable[[bool], object]) -> None:
        def check(unfinished: list[Summary]) -> None:
            if self._window.current is not host:
                return
            # One at a time for each level, or a lost one could be left waiting for ever.
            waiting = next((m.id for m in unfinished if m.rated and m.level == level), None)
            if waiting is None:
                start(True)
            elif not self._window.overlays():
                ask_about_rated(host, lambda: self.continue_match(waiting), lambda: start(False))

        host = self._window.current
        when_done(self._services.archive.matches.unfinished(), host, check)

    def again(self, game: Game) -> None:
        self.sit_down(starting.rematch(self._services.archive.matches.save, game), dealing=True)

    def continue_match(self, match_id: str) -> None:
        loading = self._services.archive.matches.load(match_id)
        # Tied to the screen, so that a late answer cannot pull the player out of another.
        when_done(loading, self._window.current, self.open, cannot_open(self._window))

    def open(self, match: Match, own: bool = True) -> None:
        if own and about_of(match).status == "playing":
            self.sit_down(Game(match, self._services.archive.matches.save))
        else:
            self._pages.match_page(match, own)

    def choose_lesson(self) -> None:
        ask_which_lesson(self._window.current, self.lesson)

    def lesson(self, lesson: Lesson) -> None:
        def build() -> LessonScreen:
            screen = LessonScreen(lesson, game, self._services)
            screen.lesson_requested.connect(self.lesson)
            return screen

        game = lesson_game(lesson, self._services.settings.player_name)
        self.show(game, build)

    def sit_down(self, game: Game, dealing: bool = False, pace: Pace | None = None) -> None:
        def build() -> TableScreen:
            nonlocal dealing
            speed = pace or SPEEDS[self._services.settings.speed]
            screen, dealing = TableScreen(game, self._services, speed, dealing), False
            return screen

        self.show(game, build)

    def show(self, game: Game, build: Callable[[], TableScreen]) -> None:
        """A kept match takes the place of every page. Any other lies over the last one."""
        give_back_pictures()
        if game.mode.is_kept:
            self.game = game
            self._window.forget_all_but("home")
        self._window.go("table" if game.mode.is_kept else "practice", lambda: self._wired(build()))

    def leave(self, game: Game) -> None:
        if game.mode.is_kept:
            self._pages.home()
        elif game.people:
            self._window.back()
        else:
            self._window.close()  # Watching has no home to go to.

    def resign(self, game: Game) -> None:
        def give_up() -> None:
            self._services.archive.matches.resign(game.about.id)
            self._pages.home()

        match, host = game.match, self._window.current
        if game.is_stored:
            ask_to_resign(host, match.rules, match.hand_number, game.about.rated, give_up)
        else:
            self._pages.home()

    def exported(self, match_id: str) -> None:
        if self.game and self.game.about.id == match_id:
            self.game.mark_assisted()

    def _show_hint(self, game: Game, hint: Hint, bottom: int) -> None:
        assert hint.lines
        view, self._hinted = game.player_view, game
        comparison = Comparison(view, game.about, hint.lines, hint.reason, bottom)
        show_lines(self._window, self._services, comparison)

    def _wired(self, screen: TableScreen) -> Screen:
        game, pages, viewer = screen.game, self._pages, screen.loop.viewer
        screen.acted.connect(self._window.guard.arm)
        screen.turn_opened.connect(self._window.guard.arm)
        screen.settings_changed.connect(self._services.archive.profiles.save_settings)
        if game.mode.is_kept:
            screen.hand_ended.connect(lambda: self._services.judge.hand_ended(game.match))
        screen.hand_ended.connect(give_back_freed)
        screen.match_ended.connect(self.match_ended)
        screen.leave_requested.connect(lambda: self.leave(game))
        screen.again_requested.connect(lambda: self.again(game))
        screen.review_requested.connect(lambda: pages.review(game.match))
        screen.replay_requested.connect(lambda at: pages.replay(game.match, at, seat=viewer.bottom))
        screen.lines_requested.connect(lambda hint: self._show_hint(game, hint, viewer.bottom))
        screen.owes_hint, self._hinted = self._hinted is game, None
        screen.menu_opened.connect(lambda menu: self.menu_opened.emit(menu, game))
        return screen
