"""The ways from screen to screen. Pages are imported when first opened, to keep start-up short."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec.structs import replace
from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QMenu

from batak_desktop.engine import Match, Rules
from batak_desktop.engine.moves import Move
from batak_desktop.game import Game
from batak_desktop.storage.about import about_of
from batak_desktop.storage.settings import Settings
from batak_desktop.storage.summary import Summary
from batak_desktop.ui.kit.commands import shortcut_list
from batak_desktop.ui.kit.futures import when_done
from batak_desktop.ui.kit.overlay import tell
from batak_desktop.ui.kit.page import Page
from batak_desktop.ui.kit.screen import Screen
from batak_desktop.ui.kit.services import Services
from batak_desktop.ui.kit.theme import apply_theme, text_size, text_size_for
from batak_desktop.ui.screens.file_actions import FileActions
from batak_desktop.ui.screens.home import HomeScreen
from batak_desktop.ui.table.scene.pace import SPEEDS, Pace
from batak_desktop.ui.text.file_words import error_text
from batak_desktop.ui.text.language import set_language, tr

from . import menus
from .window import Window

if TYPE_CHECKING:
    from batak_desktop.ui.table.screen import TableScreen


class Routes(QObject):
    match_ended = Signal()

    def __init__(self, window: Window, services: Services, language: str | None = None) -> None:
        """`language` holds for this run, until the player chooses another."""
        super().__init__(window)
        self.window, self.services = window, services
        # The match at the table, also while a page lies over it.
        self.game: Game | None = None
        self.files = FileActions(window, services.archive)
        self.files.opened.connect(self._opened)
        self.files.exported.connect(self._exported)
        self.files.restoring.connect(lambda: self.game and self.home())
        self.files.restored.connect(self._refresh)
        window.resized.connect(self._fit_text)
        self._language = language
        self._apply_settings()
        self._menus = menus.Menus(self)

    def home(self) -> None:
        self.game = None
        self.window.go("home", lambda: HomeScreen(self.services, self))

    def new_game(self, seed: str | None = None, rules: Rules | None = None) -> None:
        settings = self.services.settings
        rules = rules or settings.rules()

        def start(rated: bool) -> None:
            self.sit_down(Game.new(self.services.archive, rules, seed, rated), dealing=True)

        if settings.rated and rules.rated and seed is None:
            self._start_rated(settings.opponent_level, start)
        else:
            start(False)

    def again(self, game: Game) -> None:
        archive, about = self.services.archive, game.about
        rematch = Game.new(archive, game.match.rules, None, about.rated, about.players)
        self.sit_down(rematch, dealing=True)

    def _start_rated(self, level: str, start: Callable[[bool], object]) -> None:
        """One at a time for each level, or a lost match could be left waiting for ever."""
        from batak_desktop.ui.screens.saved_games import ask_about_rated

        def check(unfinished: list[Summary]) -> None:
            if self.window.current is not host:
                return
            waiting = next((m.id for m in unfinished if m.rated and m.level == level), None)
            if waiting is None:
                start(True)
            elif not self.window.overlays():
                ask_about_rated(host, lambda: self.continue_match(waiting), lambda: start(False))

        host = self.window.current
        when_done(self.services.archive.unfinished(), host, check)

    def continue_match(self, match_id: str) -> None:
        def failed(error: BaseException) -> None:
            tell(self.window, tr("The match cannot be opened"), error_text(error))

        # Tied to the screen, so that a late answer cannot pull the player out of another.
        when_done(self.services.archive.load(match_id), self.window.current, self._opened, failed)

    def guided_hand(self) -> None:
        from batak_desktop.ui.table.lesson import GuidedScreen, Lesson

        lesson = Lesson.start(self.services.settings)
        self.window.go("practice", lambda: self._wired(GuidedScreen(lesson, self.services, self)))

    def sit_down(self, game: Game, dealing: bool = False, pace: Pace | None = None) -> None:
        from batak_desktop.ui.table.screen import TableScreen

        def build() -> Screen:
            nonlocal dealing
            speed = pace or SPEEDS[self.services.settings.speed]
            screen = TableScreen(game, self.services, self, speed, dealing)
            dealing = False
            return self._wired(screen)

        if game.is_kept:
            self.game = game
            self.window.forget_all_but("home")
        self.window.go("table" if game.is_kept or game.watched else "practice", build)

    def leave_table(self) -> None:
        if self.window.screen_name == "practice":
            self.window.back()
        elif self.game:
            self.home()
        else:
            self.window.close()  # Watching has no home to go to.

    def watch(self, game: Game, pace: Pace | None) -> None:
        """For the rest of this run. Nothing is saved, so no match of the player's may start."""
        self.window.setAcceptDrops(False)
        self._menus.for_watching()
        self.sit_down(game, dealing=True, pace=pace)

    def resign(self, game: Game) -> None:
        from batak_desktop.ui.screens.saved_games import ask_to_resign

        def give_up() -> None:
            self.services.archive.resign(game.about.id)
            self.home()

        match, host = game.match, self.window.current
        ask_to_resign(host, match.rules, match.hand_number, game.about.rated, give_up)

    def settings(self, section: str = "game") -> None:
        from batak_desktop.ui.screens.settings.page import SettingsPage

        focus = ""

        def build() -> Page:
            page = SettingsPage(self.services.settings, section, focus)
            page.changed.connect(lambda settings: changed(page, settings))
            page.play_requested.connect(self.new_game)
            return self._page(page)

        def changed(page: SettingsPage, settings: Settings) -> None:
            nonlocal section, focus
            section, focus = page.section, page.focus
            self.change_settings(settings)

        self.window.go("settings", build)

    def saved_games(self) -> None:
        from batak_desktop.ui.screens.saved_games import SavedGamesPage

        def build() -> Page:
            page = SavedGamesPage(self.services.archive)
            page.continue_requested.connect(self.continue_match)
            page.new_game_requested.connect(self.new_game)
            return self._page(page)

        self.window.go("saved games", build)

    def history(self) -> None:
        from batak_desktop.ui.screens.history.page import Bookmark, HistoryPage

        bookmark = Bookmark()

        def build() -> Page:
            page = HistoryPage(self.services.archive, self.files, bookmark)
            page.match_requested.connect(self.match_page)
            page.new_game_requested.connect(self.new_game)
            return self._page(page)

        self.window.go("history", build)

    def match_page(self, match: Match, own: bool = True) -> None:
        from batak_desktop.ui.screens.history.match_page import MatchPage

        def build() -> Page:
            page = MatchPage(match, self.files, own)
            page.review_requested.connect(self.review)
            page.fair_deals_requested.connect(self.fair_deals)
            page.replay_requested.connect(self.replay)
            return self._page(page, match.rules)

        self.window.go("match", build)

    def replay(
        self,
        match: Match,
        deal_index: int,
        move_count: int = 0,
        notes: dict[int, tuple[str, Move]] | None = None,
    ) -> None:
        from batak_desktop.ui.table.replay import ReplayPosition, ReplayScreen

        placed = {(deal_index, count): note for count, note in (notes or {}).items()}
        position = ReplayPosition(match, deal_index, move_count, placed)

        def build() -> Screen:
            screen = ReplayScreen(position, self.services.settings)
            screen.back_requested.connect(self.window.back)
            screen.branch_requested.connect(lambda at: self.sit_down(Game.practice(at)))
            return screen

        self.window.go("replay", build)

    def review(self, match: Match) -> None:
        from batak_desktop.ui.screens.review.page import Bookmark, ReviewPage

        bookmark = Bookmark()

        def build() -> Page:
            page = ReviewPage(match, self.services, bookmark)
            page.replay_requested.connect(self.replay)
            return self._page(page, match.rules)

        self.window.go("review", build)

    def rules(self) -> None:
        from batak_desktop.ui.screens.help.rules_page import RulesPage

        at_table = self.game.match.rules if self.game else None
        rules = self.window.current.match_rules or at_table or self.services.settings.rules()
        self.window.go("rules", lambda: self._page(RulesPage(rules), rules))

    def fair_deals(self, match: Match | None = None) -> None:
        from batak_desktop.ui.screens.help.fair_deals import FairDealsPage

        def build() -> Page:
            page = FairDealsPage(match)
            page.play_seed_requested.connect(lambda rules, seed: self.new_game(seed, rules))
            return self._page(page)

        self.window.go("fair deals", build)

    def shortcuts(self) -> None:
        from batak_desktop.ui.screens.help.shortcuts import ShortcutsPage

        self.window.go("shortcuts", lambda: self._page(ShortcutsPage(shortcut_list())))

    def about(self) -> None:
        from batak_desktop.ui.screens.help.about import AboutPage

        self.window.go("about", lambda: self._page(AboutPage()))

    def fill_menu(self, menu: QMenu, game: Game | None = None) -> None:
        self._menus.fill(menu, game)

    def summoned(self, path: Path | None) -> None:
        self.window.summon()
        if path:
            self.files.open_path(path)

    def choose_language(self, code: str) -> None:
        self._language = None
        self.services.archive.save_settings(replace(self.services.settings, language=code))
        self._refresh()

    def change_settings(self, settings: Settings) -> None:
        old = self.services.settings
        self.services.archive.save_settings(settings)
        if old.language != settings.language:
            self._language = None
        if (old.language, old.large_text) != (settings.language, settings.large_text):
            self._refresh()
        elif (old.volume, old.muted) != (settings.volume, settings.muted):
            self._apply_volume()
            self.services.sounds.play("card")

    def _fit_text(self) -> None:
        large_text, window = self.services.settings.large_text, self.window
        if text_size_for(large_text, window.size()) != text_size():
            apply_theme(large_text, window.size())
            # The table and the home screen scale themselves.
            if isinstance(window.current, Page) and not window.overlays():
                window.rebuild()

    def _refresh(self) -> None:
        self._apply_settings()
        self._menus.retranslate()
        self.window.rebuild()

    def _apply_settings(self) -> None:
        set_language(self._language or self.services.settings.language)
        apply_theme(self.services.settings.large_text, self.window.size())
        self._apply_volume()

    def _apply_volume(self) -> None:
        settings = self.services.settings
        self.services.sounds.set_volume(0 if settings.muted else settings.volume)

    def _page(self, page: Page, rules: Rules | None = None) -> Page:
        page.match_rules = rules
        page.back_requested.connect(self.window.back)
        return page

    def _wired(self, screen: "TableScreen") -> Screen:
        screen.acted.connect(self.window.guard.arm)
        screen.turn_opened.connect(self.window.guard.arm)
        screen.match_ended.connect(self.match_ended)
        return screen

    def _opened(self, match: Match, own: bool = True) -> None:
        if own and about_of(match).status == "playing":
            self.sit_down(Game(match, self.services.archive.save))
        else:
            self.match_page(match, own)

    def _exported(self, match_id: str) -> None:
        if self.game and self.game.about.id == match_id:
            self.game.mark_assisted()
