"""Where the history, the page of skill and a review may lead."""

from typing import Protocol

from batak_desktop.engine import Match
from batak_desktop.engine.moves import Move

from .coffee_house import CoffeeHouseRoutes
from .file_actions import FileActions
from .pads import PadRoutes
from .preferences import Preferences
from .puzzles import PuzzleRoutes
from .services import AppServices
from .tables import Tables
from .window import Window


class Places(Protocol):
    """`Routes` is this. It imports those who use it, so they cannot import it."""

    window: Window
    services: AppServices
    preferences: Preferences
    files: FileActions

    @property
    def tables(self) -> Tables: ...
    @property
    def pads(self) -> PadRoutes: ...
    @property
    def puzzles(self) -> PuzzleRoutes: ...
    @property
    def events(self) -> CoffeeHouseRoutes: ...
    def new_game(self) -> None: ...
    def review(self, match: Match, seat: int) -> None: ...
    def fair_deals(self, match: Match) -> None: ...
    def replay(
        self,
        match: Match,
        deal_index: int,
        move_count: int = 0,
        notes: dict[int, tuple[str, Move]] | None = None,
        *,
        seat: int | None = None,
    ) -> None: ...
