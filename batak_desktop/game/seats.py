"""Who decides for a seat: a person, a bot or a script."""

from concurrent.futures import Future
from typing import NamedTuple, Protocol, TypeVar

from batak_desktop.bots.process.worker import Worker
from batak_desktop.engine.moves import Move
from batak_desktop.engine.view import View

from .about import About
from .players import BotPlayer, Person

T = TypeVar("T")


def done(result: T) -> Future[T]:
    future: Future[T] = Future()
    future.set_result(result)
    return future


class Decider(Protocol):
    def decide(self, view: View, worker: Worker) -> Future[Move]: ...


# A person is never asked: their moves come from the table.
Seats = tuple[Person | Decider, ...]


class Computer(NamedTuple):
    level: str
    style: str
    seed: str

    def decide(self, view: View, worker: Worker) -> Future[Move]:
        return worker.choose(self.level, self.seed, view, self.style)


class Script(NamedTuple):
    """The first moves of a hand, every seat's in order, and who plays on after them."""

    moves: tuple[Move, ...]
    then: Decider | None = None

    def next_move(self, view: View) -> Move | None:
        made = view.move_count
        return self.moves[made] if made < len(self.moves) else None

    def decide(self, view: View, worker: Worker) -> Future[Move]:
        move = self.next_move(view)
        if move is not None:
            return done(move)
        assert self.then is not None, "the script has run out"
        return self.then.decide(view, worker)


def seats_of(about: About, seed: str) -> Seats:
    """`seed` is the bots' own, and must owe nothing to the deal's."""
    return tuple(
        Computer(player.level, player.style or "wary", f"{seed}/{seat}")
        if isinstance(player, BotPlayer)
        else player
        for seat, player in enumerate(about.players)
    )


def replaced(who: Person | Decider, bot: Person | Decider) -> Person | Decider:
    """With `bot` in place of a computer player. A script keeps its moves."""
    if isinstance(who, Script) and isinstance(bot, Computer):
        return who._replace(then=bot)
    return bot if isinstance(who, Computer) else who
