"""Who decides for a seat: a person, a bot or a script."""

from concurrent.futures import Future
from typing import TYPE_CHECKING, NamedTuple, Protocol, TypeVar

from batak_desktop.bots import LEVELS, STYLES
from batak_desktop.engine import Match
from batak_desktop.engine.moves import Move

from .about import About

if TYPE_CHECKING:
    from batak_desktop.bots.process.worker import Worker

T = TypeVar("T")


def done(result: T) -> Future[T]:
    future: Future[T] = Future()
    future.set_result(result)
    return future


class Decider(Protocol):
    def decide(self, match: Match, worker: "Worker") -> Future[Move]: ...


# By seat. None is a person, whose moves come from the table.
Seats = tuple[Decider | None, ...]


class Computer(NamedTuple):
    level: str
    style: str
    seed: str

    def decide(self, match: Match, worker: "Worker") -> Future[Move]:
        assert match.actor is not None
        return worker.choose(self.level, self.seed, match.view(match.actor), self.style)


class Script(NamedTuple):
    """The first moves of a hand, every seat's in order, and who plays on after them."""

    moves: tuple[Move, ...]
    then: Decider | None = None

    def next_move(self, match: Match) -> Move | None:
        made = len(match.deal.moves)
        return self.moves[made] if made < len(self.moves) else None

    def decide(self, match: Match, worker: "Worker") -> Future[Move]:
        move = self.next_move(match)
        if move is not None:
            return done(move)
        assert self.then is not None, "the script has run out"
        return self.then.decide(match, worker)


def seats_of(about: About, seed: str) -> Seats:
    """`seed` is the bots' own, and must owe nothing to the deal's."""
    return tuple(
        None
        if player.level is None
        else Computer(
            player.level if player.level in LEVELS else "casual",
            player.style if player.style in STYLES else "wary",
            f"{seed}/{seat}",
        )
        for seat, player in enumerate(about.players)
    )
