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


class HandCost(NamedTuple):
    """Of one hand's decisions that were made without help, in `trick_worth`s."""

    cost: float
    stake: float


class Marks(msgspec.Struct, frozen=True):
    """`python -m tools.marks` writes them."""

    # By game: the share that each level loses, the weakest first.
    shares: dict[str, list[float]]
    # The error of the root of a share, once a `trick_worth` has been at stake.
    spread: float
    # By game: a digest of the bots that they were worked out from.
    bots: dict[str, str]


class Skill(NamedTuple):
    """Each place is on the ladder of `LEVELS`, from 0, and may lie a little beyond its ends."""

    place: float
    # A 95% interval.
    low: float
    high: float
    hands: int

    @property
    def level(self) -> str | None:
        """The nearest, once every other level lies outside the interval."""
        nearest = _rung(self.place)
        others = (rung for rung in range(len(LEVELS)) if rung != nearest)
        is_open = any(self.low <= rung <= self.high for rung in others)
        return None if is_open or self.hands < FEWEST_HANDS else LEVELS[nearest]

    @property
    def range(self) -> tuple[str, str]:
        return LEVELS[_rung(self.low)], LEVELS[_rung(self.high)]


@cache
def shipped_marks() -> Marks:
    return msgspec.json.decode(asset(MARKS_FILE).read_bytes(), type=Marks)


def cost_of(hand: ReviewOutline) -> HandCost:
    own = [each for each in hand.decisions if not each.is_helped]
    return HandCost(
        sum(min(each.cost / hand.trick_worth, MOST_COUNTED) for each in own),
        sum(each.stake for each in own) / hand.trick_worth,
    )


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
    return Skill(place, low, high, len(latest))


def _place(roots: Sequence[float], root: float) -> float:
    """On the straight line through the two marks that are nearest."""
    rung = sum(root < each for each in roots[1:-1])
    return rung + (roots[rung] - root) / (roots[rung] - roots[rung + 1])


def _rung(place: float) -> int:
    return min(max(round(place), 0), len(LEVELS) - 1)
