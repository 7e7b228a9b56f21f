"""What the exact solver makes of each card, on deals that were sampled: never on the real one."""

from collections.abc import Container, Sequence

import numpy as np

from batak_desktop.bots.bits import mask
from batak_desktop.bots.simulator.batch import Array, trump_first
from batak_desktop.bots.solver import OverBudgetError, Solver
from batak_desktop.engine.cards import Card
from batak_desktop.engine.moves import Move
from batak_desktop.engine.position import Phase, tricks_left
from batak_desktop.engine.view import View

from .positions import bids_of, trump_of
from .trials import Outcomes, Trials

# With so many tricks left or fewer, a deal is solved in about the time of a few playouts.
_ENDING = 7
# Fewer deals than this say nothing.
_FEWEST = 8
# Before the ending, a card must lose on so many deals to be thought foolish.
_SELDOM, _OFTEN = 3, 0.1


def is_ending(view: View) -> bool:
    return view.phase is Phase.PLAYING and tricks_left(view) <= _ENDING


def is_worth_solving(view: View) -> bool:
    """The solver counts a side's tricks against all the others. That is the whole game only for
    a pair. A lone seat has it look for thrown-away tricks in the ending, unless it is on nil."""
    if view.phase is not Phase.PLAYING:
        return False
    rules, on_nil = view.rules, view.contract.target(view.seat) == 0
    return rules.scores_as_pairs or (is_ending(view) and not rules.teams and not on_nil)


class Solutions:
    """Solves up to `size` deals drawn from the pool, for as long as there are nodes to spend."""

    def __init__(self, trials: Trials, size: int) -> None:
        self._view = view = trials.view
        self._solver = Solver(view)
        self._hands = trump_first(trials.table.by_seat("hands"), trump_of(view)).T
        marks = (np.arange(size) + trials.rng.random()) / size
        drawn = np.searchsorted(trials.weights.cumsum()[:-1], marks)
        self._likely = trials.places[trials.rng.shuffled(drawn)].tolist()
        # A card is foolish even if it loses only on an unlikely deal, so endings get some of those.
        self._any = trials.places[:size].tolist() if is_ending(view) else []
        self._solved: dict[int, dict[int, int]] = {}
        self._counted: list[int] = []

    def solve(self, nodes: int, share: float = 1.0) -> None:
        """Goes on until this share of the deals is solved, or of the nodes spent.

        The fewest that say anything may take all the nodes: a card dropped early is gone for good.
        """
        wanted = self._likely[len(self._counted) : round(len(self._likely) * share)]
        try:
            for place in wanted:
                if self._solver.nodes >= nodes * share and len(self._counted) >= _FEWEST:
                    return
                self._solve(place, nodes)
                self._counted.append(place)
            for place in self._any:
                self._solve(place, nodes)
        except OverBudgetError:
            return

    def results(self, moves: Sequence[Move]) -> Outcomes | None:
        """As of playouts, where two sides share all the tricks. Otherwise None."""
        view, count = self._view, len(self._counted)
        if count < _FEWEST or not view.rules.scores_as_pairs:
            return None
        ours = self._tricks(moves, self._counted).ravel()
        taken = np.array(view.taken)[:, None].repeat(len(ours), axis=1)
        taken[view.seat] += ours
        taken[view.rules.seat_after(view.seat)] += self._solver.tricks_left - ours
        return Outcomes(bids_of(view, len(ours)), taken, np.full(count, 1 / count))

    def dominated(self, moves: Sequence[Move], odd: Container[Move], share: float = 0) -> set[Move]:
        """The cards that are never better than some other, and worse on this share of the deals.

        A sample misses rare deals, so an `odd` card counts as that other only if it often gains.
        """
        view = self._view
        if len(self._counted) < _FEWEST:
            return set()
        tricks, bid = self._tricks(moves, list(self._solved)), view.contract.target(view.seat)
        most = view.taken[view.seat] + tricks.max()
        if view.rules.yan is not None and bid is not None and most >= bid + view.rules.yan:
            return set()
        losses, seldom = tricks - tricks[:, None], 1 if is_ending(view) else _SELDOM
        shares = (max(share, _OFTEN * (move in odd)) for move in moves)
        enough = [max(seldom, each * len(self._solved)) for each in shares]
        beaten = (losses.min(axis=2) >= 0) & (np.count_nonzero(losses, axis=2) >= enough)
        return {move for move, by in zip(moves, beaten, strict=True) if by.any()}

    def _solve(self, place: int, nodes: int) -> None:
        if place not in self._solved:
            left = max(nodes - self._solver.nodes, 0)
            self._solved[place] = self._solver.cards(self._hands[place].tolist(), left)

    def _tricks(self, moves: Sequence[Move], places: list[int]) -> Array:
        cards = [mask((move,)) for move in moves if isinstance(move, Card)]
        return np.array([[self._solved[place][card] for place in places] for card in cards])
