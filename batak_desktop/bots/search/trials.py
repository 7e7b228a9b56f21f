"""Trying moves on likely deals, by playing each to the end of the hand."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np

from batak_desktop.bots.bits import card_of
from batak_desktop.bots.policy.cards import play_out
from batak_desktop.bots.policy.network import Policy
from batak_desktop.bots.simulator.batch import NO_BID, Array, points, side_bids
from batak_desktop.bots.simulator.luck import Luck
from batak_desktop.engine.cards import Cards
from batak_desktop.engine.moves import PASS, Move
from batak_desktop.engine.position import Phase
from batak_desktop.engine.view import View

from .belief import INFERRED, Belief, replay, thin
from .exchange import after_giving
from .positions import bidding_so_far, codes_of, declaring_so_far

_BY_COUNT = 0.4
# The cards played make some deals far likelier than others, so more are weighed than kept.
_WEIGHED_PER_DEAL = 2
# The chance of making a bid is taken from so many deals.
CHANCE_DEALS = 300


class Outcomes(NamedTuple):
    """Bids and tricks by seat, of every move on every deal: the first move's deals come first."""

    bids: Array
    taken: Array
    weights: Array

    @classmethod
    def joined(cls, parts: Sequence["Outcomes"]) -> "Outcomes":
        """Of the same moves, tried on several pools."""

        def join(arrays: Iterable[Array]) -> Array:
            sizes = (len(part.weights) for part in parts)
            by_move = [a.reshape(len(a), -1, n) for a, n in zip(arrays, sizes, strict=True)]
            return np.concatenate(by_move, axis=-1).reshape(len(by_move[0]), -1)

        bids, taken, weights = zip(*parts, strict=True)
        return cls(join(bids), join(taken), np.concatenate(weights) / len(parts))

    def made(self, view: View) -> Array:
        """Whether the seat's side had a bid and made it, or met its quota."""
        bound = side_bids(view.rules, self.bids)[view.seat] != NO_BID
        score = points(view.rules, self.bids, self.taken)[view.seat]
        made: Array = score >= 0 if view.rules.has_quotas else bound & (score > 0)
        return made


class Trials:
    """A pool of likely deals, enough to try moves on `size` of them."""

    def __init__(
        self, view: View, policy: Policy, size: int, seed: int, belief: Belief = INFERRED
    ) -> None:
        self.view, self._policy = view, policy
        self.rng = Luck(seed)
        self._chances: dict[Move, float] = {PASS: 0.0}
        if view.phase is Phase.PLAYING:
            deals, weights = belief.deals(view, size * _WEIGHED_PER_DEAL, self.rng)
            # `table` holds each deal of the pool once, and `places` says where.
            first, self.places = deals.distinct()
            self.table, chances = replay(
                view, deals.select(first), policy.cards, belief.reads_cards
            )
            weights = weights * chances[self.places]
        else:
            self.deals, weights = belief.deals(view, size, self.rng)
        self.weights = weights / weights.sum()

    @property
    def worth_trying(self) -> int:
        """More deals than this add little, when a few hold most of the weight."""
        return round(2 / float(np.square(self.weights).sum()))

    def chances(self, calls: Sequence[Move]) -> dict[Move, float]:
        """Of making each bid, if it stands. A pass has none, and gets 0."""
        if new := [call for call in calls if call not in self._chances]:
            results = self.run(new, CHANCE_DEALS, bids_stand=True)
            made = results.made(self.view).reshape(len(new), -1) * results.weights
            self._chances.update(zip(new, made.sum(axis=1).tolist(), strict=True))
        return {call: self._chances[call] for call in calls}

    def run(self, moves: Sequence[Move], size: int, bids_stand: bool = False) -> Outcomes:
        """Follows each move on about `size` deals. With `bids_stand`, nobody outbids a bid."""
        view, policy, codes = self.view, self._policy, codes_of(self.view, moves)
        kept, weights = thin(self.weights, size, self.rng)
        if view.phase is Phase.PLAYING:
            different, copies = np.unique(self.places[kept], return_inverse=True)
            table = self.table.select(np.tile(different, len(moves)))
            table.play(codes.repeat(len(different)))
            games = (np.arange(len(moves))[:, None] * len(different) + copies).ravel()
            taken = play_out(table, policy.cards)[:, games]
            return Outcomes(table.by_seat("bids")[:, games], taken, weights)

        deals, games = self.deals.select(kept), np.tile(np.arange(len(kept)), len(moves))
        if view.phase is Phase.BIDDING:
            bidding = bidding_so_far(view, deals, _BY_COUNT, self.rng).select(games)
            bidding.by_count[view.seat] = False
            bidding.play(codes.repeat(len(kept)))
            bidding.passed |= bids_stand
            declaring = bidding.finish(policy.calls)
        elif view.phase is Phase.EXCHANGING:
            declaring = after_giving(view, deals, [[card_of(code)] for code in codes.tolist()])
            games = np.arange(len(games))
        else:
            declaring = declaring_so_far(view, deals).select(games)
            declaring.play(codes.repeat(len(kept)))
            games = np.arange(len(games))
        return Outcomes(declaring.bids, declaring.play_out(policy, games), weights)


def try_moves(view: View, policy: Policy, moves: Sequence[Move], size: int, seed: int) -> Outcomes:
    return Trials(view, policy, size, seed).run(moves, size)


def try_gifts(view: View, policy: Policy, gifts: Sequence[Cards], size: int, seed: int) -> Outcomes:
    """As `try_moves`, for whole choices of the cards to give."""
    trials = Trials(view, policy, size, seed)
    declaring = after_giving(view, trials.deals, gifts)
    taken = declaring.play_out(policy, np.arange(len(declaring.leader)))
    return Outcomes(declaring.bids, taken, trials.weights)
