"""The engine's scores, for many games at once."""

from functools import lru_cache

import numpy as np

from batak_desktop.engine.rules import Rules
from batak_desktop.engine.scoring import score_seat
from batak_desktop.engine.variants import Scoring

from .bits import NO_BID, Array

_PARTNERS = [2, 3, 0, 1]


def margins(rules: Rules, bids: Array, taken: Array) -> Array:
    """By seat and game, its side's points over the mean of the rival sides."""
    contract, pairs = bids.max(axis=0), rules.game.scoring is Scoring.PAIRS
    if pairs:
        bids, taken = np.maximum(bids, bids[_PARTNERS]), taken + taken[_PARTNERS]
    bound = bids != NO_BID
    scores = _score_table(rules)[bound.astype(np.intp), np.where(bound, bids, contract), taken]
    scores = np.where((contract == NO_BID) & rules.has_calls, 0, scores)
    if rules.teams and not pairs:
        scores = scores + scores[_PARTNERS]
    count = len(rules.sides)
    lead: Array = (scores - scores.mean(axis=0)) * (count / (count - 1))
    return lead


@lru_cache(maxsize=8)
def _score_table(rules: Rules) -> Array:
    """By whether a side has bid, then the bid, then its tricks."""
    tricks = range(rules.trick_count + 1)
    declarers = (1, 0) if rules.has_auction else (None, None)

    def score(declarer: int | None, bid: int, taken: int) -> int:
        return score_seat(rules, [bid] * 4, [taken, 0, 0, 0], declarer, 0).points

    table = [
        [[score(seat, bid, taken) for taken in tricks] for bid in tricks] for seat in declarers
    ]
    return np.array(table, np.float32)
