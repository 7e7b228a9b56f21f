"""Moves a game on wherever no person has to, and reports each change as the screen may see it."""

from collections.abc import Callable, Iterable
from concurrent.futures import Future
from enum import Enum, auto
from typing import Any, NamedTuple

from batak_desktop.bots.process.worker import PLAIN_LEVEL, Worker
from batak_desktop.coach.claims.sweep import Sweep
from batak_desktop.coach.client import ask_sweep
from batak_desktop.engine.moves import Move
from batak_desktop.engine.position import Phase, tricks_left

from .game import Game
from .lowering import is_lowered
from .players import Person
from .seats import Computer
from .viewer import Viewer
from .viewpoint import Viewpoint

# Sensible, and quick.
_FINISHING_LEVEL = "strong"


class Due(Enum):
    # The move of the person at the screen.
    MOVE = auto()
    # Another person has to sit down, before their cards are shown.
    HANDOVER = auto()
    # A bot's move, a forced card, a new deal or a turn of the table: `step` makes it.
    STEP = auto()
    # The hand has been scored, and the match may be over.
    SCORE = auto()


class Moved(NamedTuple):
    before: Viewpoint
    after: Viewpoint
    # None for a card that is buried or given.
    move: Move | None
    # It is one of the cards that follow a claim.
    is_claimed: bool = False


class Dealt(NamedTuple):
    after: Viewpoint
    # There are no cards of an earlier hand to gather.
    is_first: bool = False


class Jumped(NamedTuple):
    """An undo, a redo, or another person's look at the table."""

    after: Viewpoint


class Claimed(NamedTuple):
    """A seat lays its cards down and takes the rest. The moves that show it come next."""

    after: Viewpoint
    seat: int


Change = Moved | Dealt | Jumped | Claimed


class TurnLoop:
    """Nothing here waits. `on_ready` is called, from any thread, when `is_ready` may change."""

    def __init__(self, game: Game, worker: Worker, on_ready: Callable[[], object]) -> None:
        self.game, self.viewer = game, Viewer(game)
        self.plays_forced_cards = False
        # No person has a move left to make in this hand, and the rest of it is not waited for.
        self.skipping = False
        # The people who have left the rest of this hand to the computer.
        self._finishing: set[int] = set()
        self._worker, self._on_ready = worker, on_ready
        self._answer: Future[Move] | None = None
        self._sweep: Future[Sweep | None] | None = None

    @property
    def due(self) -> Due:
        game, person = self.game, self.game.person_due
        if game.match.deal.phase is Phase.FINISHED:
            return Due.SCORE if game.people or game.match.is_over else Due.STEP
        if person is None or self._plays_itself():
            return Due.STEP
        if self.viewer.person == person:
            return Due.MOVE
        covered = self.viewer.person is None and self.viewer.bottom == person
        return Due.HANDOVER if covered and not game.about.open_cards else Due.STEP

    @property
    def is_ready(self) -> bool:
        """Whether `step` may be called. It waits until the move before is saved."""
        if self._answer is None and self.due is not Due.STEP:
            return False
        return all(map(_has_come, self._awaited)) and not self.failure

    @property
    def failure(self) -> BaseException | None:
        """Why the move that is due cannot be made. `start` asks for it again."""
        about = self.game.about
        # Without its claim a bot still plays at its level, but not as it does for everybody else.
        needed = self._answer, self._sweep if about.event else None
        errors = (each.exception() for each in needed if each and _has_come(each))
        return next(filter(None, errors), None)

    @property
    def _awaited(self) -> list[Future[Any]]:
        return [each for each in (self._sweep, self._answer, self.game.saving) if each]

    @property
    def may_claim(self) -> bool:
        """Whether enough of the hand is left for a claim to save anything."""
        deal = self.game.match.deal
        left = tricks_left(deal)
        return self.game.mode.allows_shortcuts and deal.phase is Phase.PLAYING and left > 1

    def start(self) -> None:
        """Asks whoever is to move, who then thinks while the cards are still moving."""
        self.stop()
        game = self.game
        actor = game.match.actor
        if game.person_due in self._finishing:
            level = PLAIN_LEVEL if is_lowered(game.match) else _FINISHING_LEVEL
            self._answer = self._worker.choose(level, "finishing", game.player_view)
        elif actor is not None and game.person_due is None:
            decider, view = game.seats[actor], game.player_view
            assert not isinstance(decider, Person)
            leads = not view.trick
            claims = isinstance(decider, Computer) and not is_lowered(game.match)
            if claims and leads and self.may_claim and not self.skipping:
                self._sweep = ask_sweep(self._worker, view)
            self._answer = decider.decide(view, self._worker)
        for future in self._awaited:
            future.add_done_callback(lambda _: self._on_ready())

    def stop(self) -> None:
        """An answer that comes after this is dropped."""
        for future in (self._sweep, self._answer):
            if future is not None:
                future.cancel()
        self._answer = self._sweep = None

    def step(self) -> list[Change]:
        game = self.game
        asked = self._sweep
        if asked and not asked.exception() and (sweep := asked.result()) and sweep.is_best:
            return self.claim(sweep)
        if self._answer is not None:
            return self._make([self._answer.result()], by_computer=True)
        if game.person_due is None:
            return self.next_deal()
        if self._plays_itself():
            return self._make(game.match.legal_moves()[:1], by_computer=True)
        self.viewer.turn_to(game.person_due)
        return [Jumped(self.viewer.viewpoint)]

    def sit_down(self) -> list[Change]:
        """The person whose turn it is has the screen to themselves."""
        self.viewer.sit_down()
        return [Jumped(self.viewer.viewpoint)]

    def play(self, *moves: Move) -> list[Change]:
        return self._make(moves)

    def claim(self, sweep: Sweep) -> list[Change]:
        """The hand ends at once, so that cards which have been shown can never be played again."""
        laid_down = Claimed(self.viewer.showing(sweep.seat), sweep.seat)
        moves = sweep.play_out(self.game.match.deal)
        return [laid_down, *self._make(moves, sweep.seat, by_computer=True)]

    def _make(
        self, moves: Iterable[Move], *claimer: int, by_computer: bool = False
    ) -> list[Change]:
        changes: list[Change] = []
        for move in moves:
            before = self.viewer.showing(*claimer)
            self.game.play(move, by_computer)
            shown = None if before.cards_to_part_with else move
            changes.append(Moved(before, self.viewer.showing(*claimer), shown, bool(claimer)))
        if self.game.match.deal.is_over:
            self._take_back_seats()
        self.start()
        return changes

    def next_deal(self) -> list[Change]:
        # Everybody has been looking at the score.
        self.viewer.stand_up()
        self.game.next_deal()
        self.start()
        return [Dealt(self.viewer.viewpoint)]

    def undo(self) -> list[Change]:
        self.game.undo()
        self._take_back_seats()
        return self.restart()

    def redo(self) -> list[Change]:
        self.game.redo()
        self._take_back_seats()
        return self.restart()

    def finish_hand(self) -> list[Change]:
        """The computer plays on for the person at the screen."""
        game, person = self.game, self.viewer.person
        if person is not None and not game.match.deal.is_over:
            self._finishing.add(person)
            idle = {p for p in game.people if game.seat_played_by(p) == game.match.deal.dummy}
            self.skipping = set(game.people) <= self._finishing | idle
        return self.restart()

    def choose_as_dummy(self, sees_partner: bool, plays_for_partner: bool) -> list[Change]:
        self.viewer.sees_partner = sees_partner
        self.game.play_for_partner(plays_for_partner)
        self._take_back_seats()
        return self.restart()

    def go_lower(self) -> list[Change]:
        self.game.lower()
        return self.restart()

    def _take_back_seats(self) -> None:
        self.skipping = False
        self._finishing.clear()

    def restart(self) -> list[Change]:
        """From the position as it now is. Whoever is to move is asked anew."""
        self.start()
        return [Jumped(self.viewer.viewpoint)]

    def _plays_itself(self) -> bool:
        game, deal = self.game, self.game.match.deal
        if deal.phase is not Phase.PLAYING:
            return False
        if game.person_due in self._finishing or tricks_left(deal) == 1:
            return True
        # Another person's card that played itself would tell the room that it was forced.
        is_wanted = self.plays_forced_cards and self.viewer.person == game.person_due
        return is_wanted and game.mode.allows_shortcuts and len(deal.legal_moves()) == 1


def _has_come(future: Future[Any]) -> bool:
    return future.done() and not future.cancelled()
