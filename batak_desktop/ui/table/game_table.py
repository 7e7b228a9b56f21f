"""A table at which a `Game` is played: a match, a lesson or a puzzle."""

from batak_desktop.game import Game
from batak_desktop.ui.kit.services import Services

from . import sheets
from .animation.director import Director
from .animation.storyboard import Storyboard
from .input.turn import Turn
from .scene.pace import Pace
from .table import Table, TableSetup


class GameTable(Table):
    game: Game

    def __init__(
        self, setup: TableSetup, game: Game, services: Services, storyboard: Storyboard, pace: Pace
    ) -> None:
        super().__init__(setup)
        self.game, self.services = game, services
        self.director = Director(game, storyboard, self.view, services, pace)
        self.loop = self.director.loop
        self.turn = Turn(game, self.view, self.prompt, services)

    def show_last_trick(self) -> None:
        if tricks := self.game.match.deal.tricks:
            sheets.show_last_trick(self, tricks[-1], self.names, self.services.settings.four_colour)
