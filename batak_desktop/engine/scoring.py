"""What a hand is worth."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from .rules import Rules
from .variants import Scoring

NIL_POINTS = 50


class Outcome(StrEnum):
    MADE = "made"
    SUNK = "sunk"
    YAN = "yan"
    NIL_MADE = "nil_made"
    NIL_SUNK = "nil_sunk"
    # For seats with no bid of their own:
    DEFENDED = "defended"
    SHUT_OUT = "shut_out"
    # In a game with no targets:
    COUNTED = "counted"
    # Nobody sinks by missing a quota: each trick counts one either way.
    QUOTA_MET = "quota_met"
    QUOTA_MISSED = "quota_missed"


class Score(NamedTuple):
    """One seat's points with their arithmetic: `rate` × `times` + `bonus`.

    `bid` is the seat's own bid or quota, or else the declarer's, or else 0. In Eşli `taken` is
    the pair's.
    """

    outcome: Outcome
    bid: int
    taken: int
    rate: int
    times: int
    bonus: int = 0

    @property
    def points(self) -> int:
        return self.rate * self.times + self.bonus

    @property
    def sank(self) -> bool:
        return self.outcome in (Outcome.SUNK, Outcome.YAN, Outcome.NIL_SUNK, Outcome.SHUT_OUT)


def score_seat(
    rules: Rules, bids: Sequence[int | None], taken: Sequence[int], declarer: int | None, seat: int
) -> Score:
    """`bids` is by seat; after an auction only the declarer's counts."""
    scoring = rules.game.scoring
    if scoring is Scoring.QUOTAS:
        quota, tricks = bids[seat] or 0, taken[seat]
        outcome = Outcome.QUOTA_MISSED if tricks < quota else Outcome.QUOTA_MET
        return Score(outcome, quota, tricks, 1, tricks - quota)
    bid = bids[seat if declarer is None else declarer] or 0
    if scoring is Scoring.EVERY_BID or (scoring is Scoring.DECLARER_BID and seat == declarer):
        return _score_bid(rules, bid, taken[seat])
    side = rules.side_of(seat)
    tricks = sum(taken[member] for member in side)
    rate = rules.trick_points
    if not rules.has_calls:
        return Score(Outcome.COUNTED, 0, tricks, rate, tricks)
    if declarer not in side:
        if tricks < rules.defenders_need:
            return Score(Outcome.SHUT_OUT, bid, tricks, -rate, bid)
        return Score(Outcome.DEFENDED, bid, tricks, rate, tricks)
    if tricks < bid:
        return Score(Outcome.SUNK, bid, tricks, -rate, bid)
    return Score(Outcome.MADE, bid, tricks, rate, tricks if rules.overtricks_count else bid)


def _score_bid(rules: Rules, bid: int, taken: int) -> Score:
    if bid == 0:
        if taken:
            return Score(Outcome.NIL_SUNK, bid, taken, -NIL_POINTS, 1)
        return Score(Outcome.NIL_MADE, bid, taken, NIL_POINTS, 1)
    over = taken - bid
    if over < 0:
        return Score(Outcome.SUNK, bid, taken, -10, bid)
    if rules.yan is not None and over >= rules.yan:
        return Score(Outcome.YAN, bid, taken, -10, taken)
    if over and rules.yan is not None and rules.flat_overtrick_bonus:
        return Score(Outcome.MADE, bid, taken, 10, bid, rules.yan - 1)
    return Score(Outcome.MADE, bid, taken, 10, bid, over)
