"""What the NumPy modules share. In every array the last axis runs over the games of a batch."""

from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from batak_desktop.bots.bits import RANKS
from batak_desktop.engine.rules import Rules
from batak_desktop.engine.scoring import score_seat

Array = NDArray[Any]

NO_BID = -1


@dataclass
class Batch:
    rules: Rules

    def select(self, games: Array) -> Self:
        """A copy with just these games, which may repeat."""
        arrays: dict[str, Any] = {
            name: value.take(games, axis=-1)
            for name, value in vars(self).items()
            if isinstance(value, np.ndarray)
        }
        return replace(self, **arrays)


def trump_first(cards: Array, trump: Array | int) -> Array:
    """Swaps the trump suit with the first, where card play has it. Doing it twice undoes it."""
    shift = 16 * np.asarray(trump, np.int64)
    difference = (cards ^ cards >> shift) & RANKS
    swapped: Array = cards ^ difference ^ difference << shift
    return swapped


def by_suit(cards: Array) -> Array:
    """The ranks held in each suit, along a new last axis."""
    return np.ascontiguousarray(cards).view(np.uint16).reshape(*cards.shape, 4)


def side_tricks(rules: Rules, taken: Array) -> Array:
    """The tricks that count for each seat."""
    return taken + taken[[2, 3, 0, 1]] if rules.scores_as_pairs else taken


def side_bids(rules: Rules, bids: Array) -> Array:
    """The bid that binds each seat, or NO_BID."""
    return np.maximum(bids, bids[[2, 3, 0, 1]]) if rules.scores_as_pairs else bids


def points(rules: Rules, bids: Array, taken: Array) -> Array:
    """Each seat's score. A deal that was passed out has no bids, and scores nothing."""
    if rules.has_quotas:
        # The declarer's is the highest, and the others follow from where it sits.
        quotas = np.array([rules.quotas(seat - 1) for seat in range(rules.seats)], np.float32)
        over: Array = taken - quotas[bids.argmax(axis=0)].T
        return over
    if not rules.has_calls:
        return taken.astype(np.float32)
    own, contract = side_bids(rules, bids), bids.max(axis=0)
    bidding = own != NO_BID
    scores: Array = _score_table(rules)[
        bidding.astype(np.intp), np.where(bidding, own, contract), side_tricks(rules, taken)
    ]
    return np.where(contract == NO_BID, 0, scores)


@lru_cache(maxsize=8)
def _score_table(rules: Rules) -> Array:
    """The engine's scores, by whether a side has bid, then the bid, then its tricks."""
    tricks = range(rules.trick_count + 1)
    declarers = (1, 0) if rules.has_auction else (None, None)

    def score(declarer: int | None, bid: int, taken: int) -> int:
        return score_seat(rules, [bid] * 4, [taken, 0, 0, 0], declarer, 0).points

    table = [
        [[score(seat, bid, taken) for taken in tricks] for bid in tricks] for seat in declarers
    ]
    return np.array(table, np.float32)


def side_points(rules: Rules, scores: Array) -> Array:
    """By seat, what counts for its side."""
    adds_up = rules.teams and not rules.scores_as_pairs
    return scores + scores[[2, 3, 0, 1]] if adds_up else scores


def margins(rules: Rules, scores: Array) -> Array:
    """By seat, its side's points over the mean of the rival sides."""
    sides = side_points(rules, scores)
    count = len(rules.sides)
    lead: Array = (sides - sides.mean(axis=0)) * (count / (count - 1))
    return lead
