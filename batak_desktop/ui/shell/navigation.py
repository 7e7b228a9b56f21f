"""The ways from page to page.

Only here is anything imported when it is first opened. Importing every page at the start would
put the home screen behind kpat's: see docs/developers/performance.md.
"""

from collections.abc import Callable
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QMenu

from batak_desktop.engine import Match
from batak_desktop.engine.moves import Move
from batak_desktop.game.puzzles.progress import PuzzleNote
from batak_desktop.game.settings import Settings
from batak_desktop.game.starting import practice_game
from batak_desktop.ui.kit.commands import shortcut_list
from batak_desktop.ui.kit.controls.page import Page
from batak_desktop.ui.kit.screen import Screen
from batak_desktop.ui.screens.home.screen import HomeFacts, HomeScreen

from .file_actions import FileActions
from .preferences import Preferences
from .services import AppServices
from .window import Window

if TYPE_CHECKING:
    from batak_desktop.game.tournaments.results import Results

    from .coffee_house import CoffeeHouseRoutes
    from .pads import PadRoutes
    from .profile_routes import ProfileRoutes
    from .puzzles import PuzzleRoutes
    from .records import HistoryRoutes
    from .reviews import ReviewRoutes
    from .tables import Tables


class Routes(QObject):
    # A menu to fill, and the game at whose table it was opened, if any.
    menu_opened = Signal(QMenu, object)

    def __init__(
        self, window: Window, services: AppServices, preferences: Preferences, files: FileActions
    ) -> None:
        super().__init__(window)
        self.window, self.services = window, services
        self.preferences, self.files = preferences, files
        self._to_close: list[Callable[[], None]] = []

    @cached_property
    def tables(self) -> "Tables":
        from .tables import Tables

        tables = Tables(self.window, self.services, self)
        tables.menu_opened.connect(self.menu_opened)
        tables.match_ended.connect(lambda: self.records.look_for_feats())
        return tables

    @cached_property
    def records(self) -> "HistoryRoutes":
        from .records import HistoryRoutes

        return HistoryRoutes(self, self.services.archive)

    @cached_property
    def events(self) -> "CoffeeHouseRoutes":
        from .coffee_house import CoffeeHouseRoutes

        events = CoffeeHouseRoutes(self)
        self._to_close.append(events.close)
        return events

    @cached_property
    def profiles(self) -> "ProfileRoutes":
        from .profile_routes import ProfileRoutes

        return ProfileRoutes(self.window, self.services.archive, self.preferences, self.home)

    @cached_property
    def pads(self) -> "PadRoutes":
        from .pads import PadRoutes

        return PadRoutes(self.window, self.services.archive, self.files)

    @cached_property
    def puzzles(self) -> "PuzzleRoutes":
        from .puzzles import PuzzleRoutes

        return PuzzleRoutes(self.window, self.services)

    @cached_property
    def reviews(self) -> "ReviewRoutes":
        from .reviews import ReviewRoutes

        return ReviewRoutes(self)

    def home(self) -> None:
        self.tables.game = None
        self.show_home()

    def show_home(self) -> None:
        def build() -> Screen:
            matches, documents = self.services.archive.matches, self.services.archive.documents
            facts = HomeFacts(
                matches.last_saved(),
                matches.unfinished(),
                documents.all(PuzzleNote),
                matches.tournaments(),
            )
            return HomeScreen(self.services.household, facts, self)

        self.window.go("home", build)

    def new_game(self) -> None:
        self.tables.new_game()

    def continue_match(self, match_id: str) -> None:
        self.tables.continue_match(match_id)

    def continue_event(self, event: str) -> None:
        self.events.resume(event)

    def guided_hand(self) -> None:
        self.tables.choose_lesson()

    def choose_language(self, code: str) -> None:
        self.preferences.choose_language(code)

    def fill_menu(self, menu: QMenu) -> None:
        self.menu_opened.emit(menu, None)

    def set_up_table(self, section: str = "game") -> None:
        from batak_desktop.ui.screens.settings.table_setup import TableSetupPage

        def build() -> Page:
            services = self.services
            page = TableSetupPage(services.household, services.archive.matches.companions, section)
            page.changed.connect(self.preferences.change)
            page.tabs.chosen.connect(keep_place)
            page.play_requested.connect(lambda seed: self.tables.new_game(seed, with_company=True))
            page.new_profile_requested.connect(lambda: self.profiles.open(adding=True))
            return page

        def keep_place(chosen: str) -> None:
            nonlocal section
            section = chosen

        self.window.go("table setup", build)

    def settings(self) -> None:
        from batak_desktop.ui.screens.settings.page import SettingsPage

        focus = ""

        def build() -> Page:
            page = SettingsPage(self.services.settings, self.files, focus)
            page.changed.connect(lambda settings: changed(page, settings))
            page.players_requested.connect(self.players)
            page.table_setup_requested.connect(self.set_up_table)
            return page

        def changed(page: SettingsPage, settings: Settings) -> None:
            nonlocal focus
            focus = page.focus
            self.preferences.change(settings)

        self.window.go("settings", build)

    def saved_games(self) -> None:
        from batak_desktop.ui.screens.saved_games import SavedGamesPage

        def build() -> Page:
            page = SavedGamesPage(self.services.archive.matches)
            page.continue_requested.connect(self.continue_match)
            page.new_game_requested.connect(self.new_game)
            return page

        self.window.go("saved games", build)

    def coffee_house(self) -> None:
        self.events.enter()

    def players(self) -> None:
        self.profiles.open()

    def switch_to(self, profile: str) -> None:
        self.profiles.switch_to(profile)

    def score_pad(self) -> None:
        self.pads.enter()

    def history(self) -> None:
        self.records.history()

    def match_page(self, match: Match, own: bool = True) -> None:
        self.records.match_page(match, own)

    def replay(
        self,
        match: Match,
        deal_index: int,
        move_count: int = 0,
        notes: dict[int, tuple[str, Move]] | None = None,
        *,
        seat: int | None = None,
    ) -> None:
        """Unless another `seat` is given, the player's own is at the bottom."""
        from batak_desktop.ui.table.replay import ReplayPosition, ReplayScreen

        placed = {(deal_index, count): note for count, note in (notes or {}).items()}
        bottom = self.services.household.seat_to_show(match) if seat is None else seat
        position = ReplayPosition(match, deal_index, move_count, bottom, placed)

        def build() -> Screen:
            screen = ReplayScreen(position, self.services.settings, self.services.household.find)
            screen.branch_requested.connect(lambda *at: self.tables.sit_down(practice_game(*at)))
            return screen

        self.window.go("replay", build)

    def review(self, match: Match, seat: int | None = None) -> None:
        """Of the player's own seat, unless another is given."""
        whose = self.services.household.seat_to_show(match) if seat is None else seat
        self.reviews.of_match(match, whose)

    def review_tournament(self, results: "Results") -> None:
        self.reviews.of_tournament(results)

    def rules(self) -> None:
        from batak_desktop.ui.screens.help.rules_page import RulesPage

        at_table = self.tables.game.match.rules if self.tables.game else None
        rules = self.window.current.match_rules or at_table or self.services.settings.rules()
        self.window.go("rules", lambda: RulesPage(rules, self.services.settings))

    def fair_deals(self, match: Match | None = None) -> None:
        from batak_desktop.ui.screens.help.fair_deals import FairDealsPage

        def build() -> Page:
            page = FairDealsPage(match)
            page.play_seed_requested.connect(lambda rules, seed: self.tables.new_game(seed, rules))
            return page

        self.window.go("fair deals", build)

    def shortcuts(self) -> None:
        from batak_desktop.ui.screens.help.shortcuts import ShortcutsPage

        self.window.go("shortcuts", lambda: ShortcutsPage(shortcut_list()))

    def about(self) -> None:
        from batak_desktop.ui.screens.help.about import AboutPage

        self.window.go("about", AboutPage)

    def summoned(self, path: Path | None) -> None:
        self.window.summon()
        if path:
            self.files.open_path(path)

    def close(self) -> None:
        """Stops whatever works in the background, before the archive is closed."""
        for close in self._to_close:
            close()
