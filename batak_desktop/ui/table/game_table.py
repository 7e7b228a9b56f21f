"""A table at which a `Game` is played: a match, a lesson or a puzzle."""

from collections.abc import Callable

from batak_desktop.game import Game
from batak_desktop.ui.kit.services import Services
from batak_desktop.ui.table.animation.animator import Animator
from batak_desktop.ui.table.animation.keyframes import KeyframePlanner
from batak_desktop.ui.text.failure_words import cause_text
from batak_desktop.ui.text.language import tr

from . import sheets
from .input.turn import Turn
from .scene.pace import Pace
from .sheets import show_stoppage
from .table import Table, TableSetup


class GameTable(Table):
    game: Game

    def __init__(
        self,
        setup: TableSetup,
        game: Game,
        services: Services,
        planner: KeyframePlanner,
        pace: Pace,
    ) -> None:
        super().__init__(setup)
        self.game, self.services = game, services
        self.animator = Animator(game, planner, self.view, services, pace)
        self.loop = self.animator.loop
        self.turn = Turn(game, self.view, self.prompt, services)
        self.animator.stopped.connect(lambda error: self.stop_at(error, self.try_again))

    def show_last_trick(self) -> None:
        if tricks := self.game.match.deal.tricks:
            sheets.show_last_trick(self, tricks[-1], self.names, self.services.settings.four_colour)

    def stop_at(self, error: BaseException, try_again: Callable[[], object]) -> None:
        def explain() -> None:
            show_stoppage(self, error, try_again, self.go_lower if self.game.may_lower else None)

        self.prompt.say(cause_text(error), loud=True)
        self.prompt.offer(tr("What now?"), explain)
        explain()

    def try_again(self) -> None:
        self.animator.follow(self.loop.restart())

    def go_lower(self) -> None:
        self.animator.follow(self.loop.go_lower())
