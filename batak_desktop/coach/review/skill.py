"""Skill from decisions: how much a player loses of what choosing by lot would have lost.

That share is much the same whatever the cards and the game. It is worked with as its square root,
whose error then depends only on how much has been at stake, and not on how good the player is.
"""

from collections.abc import Iterable, Sequence
from functools import cache
from math import sqrt
from typing import NamedTuple

import msgspec

from batak_desktop.assets import asset
from batak_desktop.bots.levels import LEVELS

from .findings import MOST_COUNTED
from .outline import ReviewOutline

MARKS_FILE = "skill_marks.json"
FEWEST_HANDS = 10
# Older hands are let go, so that the level follows a player who learns.
LATEST_HANDS = 100
_95_PERCENT = 1.96
# In `trick_worth`s: a decision with this much at stake counts as half of one.
_HALF_AT = 0.1


class HandCost(NamedTuple):
    """Of one hand's decisions that were made without help. No stake counts for more than 1."""

    cost: float
    stake: float


class Marks(msgspec.Struct, frozen=True):
    """`python -m tools.marks` writes them."""

    # By game: the share that each level loses, the weakest first.
    shares: dict[str, list[float]]
    # The error of the root of a share, once the stakes add up to 1.
    spread: float
    # By game: a digest of the bots that they were worked out from.
    bots: dict[str, str]
    # By game: the levels that its own hands did not show to be below the next, by their place.
    like_the_next: dict[str, list[int]] = {}


class Skill(NamedTuple):
    """Each place is on the ladder of `LEVELS`, from 0, and may lie a little beyond its ends."""

    place: float
    # A 95% interval.
    low: float
    high: float
    hands: int
    like_the_next: tuple[int, ...] = ()

    @property
    def is_settled(self) -> bool:
        """Whether the interval holds only the nearest level, and those that are like it."""
        first, last = self._with_alike(self.place, self.place)
        others = (rung for rung in range(len(LEVELS)) if not first <= rung <= last)
        is_open = any(self.low <= rung <= self.high for rung in others)
        return self.hands >= FEWEST_HANDS and not is_open

    @property
    def level(self) -> str | None:
        low, high = self.range
        return low if self.is_settled and low == high else None

    @property
    def range(self) -> tuple[str, str]:
        ends = (self.place, self.place) if self.is_settled else (self.low, self.high)
        first, last = self._with_alike(*ends)
        return LEVELS[first], LEVELS[last]

    def _with_alike(self, low: float, high: float) -> tuple[int, int]:
        first, last = _rung(low), _rung(high)
        # Whoever is clearly below the lowest level is not at the next either.
        if self.high >= 0:
            while first - 1 in self.like_the_next:
                first -= 1
            while last in self.like_the_next:
                last += 1
        return first, last


@cache
def shipped_marks() -> Marks:
    return msgspec.json.decode(asset(MARKS_FILE).read_bytes(), type=Marks)


def cost_of(hand: ReviewOutline) -> HandCost:
    """Decisions that matter count about alike, or the few that settle a bid drown the rest."""
    cost = stake = 0.0
    for each in hand.decisions:
        if not each.is_helped:
            scale = each.stake + _HALF_AT * hand.trick_worth
            cost += min(each.cost, MOST_COUNTED * hand.trick_worth) / scale
            stake += each.stake / scale
    return HandCost(cost, stake)


def share_of(costs: Sequence[HandCost]) -> float:
    return sum(each.cost for each in costs) / sum(each.stake for each in costs)


def skill_of(variant: str, costs: Iterable[HandCost], marks: Marks | None = None) -> Skill | None:
    """The latest hand comes last. None until there has been something to decide."""
    marks = marks or shipped_marks()
    latest = [each for each in costs if each.stake][-LATEST_HANDS:]
    if not latest or variant not in marks.shares:
        return None
    root = sqrt(share_of(latest))
    margin = _95_PERCENT * marks.spread / sqrt(sum(each.stake for each in latest))
    roots = [sqrt(share) for share in marks.shares[variant]]
    place, low, high = (_place(roots, each) for each in (root, root + margin, root - margin))
    return Skill(place, low, high, len(latest), tuple(marks.like_the_next.get(variant, ())))


def _place(roots: Sequence[float], root: float) -> float:
    """On the straight line through the two marks that are nearest."""
    rung = sum(root < each for each in roots[1:-1])
    return rung + (roots[rung] - root) / (roots[rung] - roots[rung + 1])


def _rung(place: float) -> int:
    return min(max(round(place), 0), len(LEVELS) - 1)
