"""Skill without the luck: the share of points that a player would take against all four levels."""

import math
from collections.abc import Iterable, Sequence
from datetime import datetime
from typing import NamedTuple

from .register import Register
from .results import points_against
from .tournament import DEALS

# Each level's own figure, from `python -m tools.skill`.
MARKS = {"beginner": 40.2, "casual": 45.9, "strong": 55.6, "expert": 58.2}
FEWEST_DEALS = 10
# Older deals are let go, so that the figure follows a player who learns.
LATEST_DEALS = 300
# A few deals may agree by chance, so they are taken with five of the usual spread.
_USUAL_SPREAD, _USUAL_DEALS = 25, 5


class Skill(NamedTuple):
    figure: float
    # Half of a 95% interval.
    margin: float
    deals: int


class Measure(NamedTuple):
    """One game's ranked deals, in the order in which they were played."""

    variant: str
    worths: list[float]
    dates: list[datetime]

    @property
    def skill(self) -> Skill:
        return skill_of(self.worths[-LATEST_DEALS:])

    def curve(self, most: int = 120) -> list[tuple[datetime, Skill]]:
        """After each tournament, or after fewer where there are more than `most`."""
        count = len(self.worths)
        ends = range(count, FEWEST_DEALS - 1, -DEALS * (1 + count // (DEALS * most)))
        return [
            (self.dates[end - 1], skill_of(self.worths[max(0, end - LATEST_DEALS) : end]))
            for end in reversed(ends)
        ]


def level_like(figure: float) -> str:
    return min(MARKS, key=lambda level: abs(MARKS[level] - figure))


def worth_of(lead: int, field: Iterable[tuple[str, int]]) -> float:
    """Of one deal, from each member's level and lead. To keep up with a member is to be worth
    their level's mark, so that a weak field and a strong one give the same figure."""
    each = [MARKS.get(level, 50) + 50 * (points_against(lead, other) - 1) for level, other in field]
    return sum(each) / len(each)


def skill_of(worths: Sequence[float]) -> Skill:
    count = len(worths)
    mean = sum(worths) / count
    squares = sum((each - mean) ** 2 for each in worths) + _USUAL_DEALS * _USUAL_SPREAD**2
    return Skill(
        min(max(mean, 0), 100),
        1.96 * math.sqrt(squares / (count - 1 + _USUAL_DEALS) / count),
        count,
    )


def measures_in(register: Register) -> list[Measure]:
    """The game with the most deals comes first."""
    games: dict[str, Measure] = {}
    for results in register:
        variant, field = results.tournament.rules.variant, results.tournament.field
        levels = [member.level or "" for member in field]
        for deal in range(results.ranked_deals):
            measure = games.setdefault(variant, Measure(variant, [], []))
            own, *others = results.leads_on(deal)
            measure.worths.append(worth_of(own, zip(levels, others, strict=True)))
            measure.dates.append(results.finished[deal].date)
    return sorted(games.values(), key=lambda measure: -len(measure.worths))
