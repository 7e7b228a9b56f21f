"""One sitting at a puzzle: the game, the wrong card if there was one, and how it stands."""

import random
from collections.abc import Callable, Mapping
from concurrent.futures import Future
from enum import Enum, auto
from typing import NamedTuple

from batak_desktop.bots.process.worker import Worker
from batak_desktop.bots.solver import solve
from batak_desktop.engine import Match
from batak_desktop.engine.cards import Card
from batak_desktop.engine.deal import Deal
from batak_desktop.engine.moves import Move
from batak_desktop.engine.position import Position, tricks_left
from batak_desktop.engine.view import View
from batak_desktop.game.about import About, about_of, with_about
from batak_desktop.game.game import Game
from batak_desktop.game.mode import PUZZLE
from batak_desktop.game.players import Person, Player
from batak_desktop.game.regulars import REGULARS
from batak_desktop.game.seating import as_player

from .best_play import Side, best_card, tricks_of
from .progress import Result
from .puzzle import Puzzle


class Stage(Enum):
    TRYING = auto()
    # After a wrong card, and after giving up, the player's own cards play themselves too.
    REFUTING = auto()
    SHOWING = auto()


class WrongCard(NamedTuple):
    before: Match
    card: Card
    # The most that the side can then take, of the tricks that were left at the start.
    most: int


class PerfectPlayer(NamedTuple):
    """Decides for any seat, from a view in which every hand is open."""

    side: Side

    def decide(self, view: View, worker: Worker) -> Future[Move]:
        public = {name: getattr(view, name) for name in Position.__struct_fields__}
        hands, aside = tuple(hand or () for hand in view.hands), view.unseen + view.buried
        deal = Deal(**public, dealt=hands, hands=hands, kitty=aside, buried=aside)
        return worker.submit(best_card, deal, self.side)


class Attempt:
    """`on_result` hears of each miss and each success, and may hear the same one twice."""

    def __init__(
        self, puzzle: Puzzle, player: Player, on_result: Callable[[Result], object] = lambda _: None
    ) -> None:
        match = puzzle.match()
        seat = match.actor
        assert seat is not None
        self.puzzle, self._on_result = puzzle, on_result
        self.side = match.rules.side_of(seat)
        self.perfect = PerfectPlayer(self.side)
        players = about_of(match).players if match.about else _company(puzzle, player)
        about = About.new("", players[: match.rules.seats], assisted=True)
        self.start = with_about(match.with_about({}), about)
        seats = tuple(
            Person(player.name) if each == seat else self.perfect
            for each in range(match.rules.seats)
        )
        self.game = Game(self.start, mode=PUZZLE, seats=seats)
        # The goal as it is worded: so many of the last so many.
        self.to_take, self.left = self.needed(match.deal), tricks_left(match.deal)
        self.stage = Stage.TRYING
        self.wrong: WrongCard | None = None
        self.is_unaided = True

    def needed(self, position: Position) -> int:
        return self.puzzle.goal - tricks_of(position, self.side)

    def is_decided(self, position: Position) -> bool:
        """The goal has been reached, or too few tricks are left for it."""
        return not 0 < self.needed(position) <= tricks_left(position)

    @property
    def is_solved(self) -> bool:
        return self.stage is Stage.TRYING and self.needed(self.game.match.deal) <= 0

    @property
    def is_untouched(self) -> bool:
        return self.game.match.deal == self.start.deal

    def ask_values(self, worker: Worker) -> Future[dict[Card, int]]:
        """The tricks that the side ends with after each card that may be played now."""
        return worker.submit(solve, self.game.match.deal, self.side)

    def judge(self, card: Card, values: Mapping[Card, int]) -> None:
        """Before the card is played. Any card that keeps the goal in reach is right."""
        if (short := self.puzzle.goal - values[card]) > 0:
            self.stage = Stage.REFUTING
            self.wrong = WrongCard(self.game.match, card, self.to_take - short)
            self.take_help()

    def report(self) -> None:
        if self.is_solved:
            self._on_result(Result.AT_ONCE if self.is_unaided else Result.SOLVED)

    def take_help(self) -> None:
        self.is_unaided = False
        self._on_result(Result.MISSED)

    def try_again(self) -> None:
        """From just before the wrong card, since all until then was right."""
        self._return_to(self.wrong.before if self.wrong else self.start, Stage.TRYING)

    def start_again(self) -> None:
        self._return_to(self.start, Stage.TRYING)

    def show_solution(self) -> None:
        if not self.is_solved:
            self.take_help()
        self._return_to(self.start, Stage.SHOWING)

    def _return_to(self, match: Match, stage: Stage) -> None:
        self.game.return_to(match)
        self.stage, self.wrong = stage, None


def _company(puzzle: Puzzle, player: Player) -> tuple[Player, ...]:
    return (player, *map(as_player, random.Random(puzzle.id).sample(REGULARS, 3)))
