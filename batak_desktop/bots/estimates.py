"""What a search found, in plain numbers that the window's process can hold."""

from math import sqrt
from typing import NamedTuple

from ..engine.moves import Move
from ..engine.rules import Rules
from ..engine.variants import Scoring


def trick_worth(rules: Rules) -> float:
    """About how far one trick moves a margin. The networks measure in these."""
    if rules.game.scoring in (Scoring.TRICKS, Scoring.QUOTAS):
        return 2.0
    if rules.scores_as_pairs:
        return 4.0 * rules.trick_points
    return 40.0 if rules.teams else 12.0 + rules.trick_points


class Estimate(NamedTuple):
    """The expected result of one move, for the side of the seat that makes it."""

    move: Move
    points: float
    # Its points over the mean of the rival sides.
    margin: float
    # What the bots go by: the margin, plus a prize for the place if this hand can end the match.
    worth: float
    # For a bid, the chance of making it if it stands. For any later move, the chance of making
    # the side's bid. None for a pass, and for a side with no bid.
    made: float | None
    # The worth on each sampled deal.
    samples: tuple[float, ...]
    # Every move that comes to the same thing, this one included.
    equals: tuple[Move, ...]


class Evaluation(NamedTuple):
    # By worth, the highest first.
    estimates: tuple[Estimate, ...]
    # What the expert would play. Between close moves that need not be the first estimate's.
    best: Move
    # Of each sampled deal. They add up to 1.
    weights: tuple[float, ...]

    def of(self, move: Move) -> Estimate:
        for estimate in self.estimates:
            if move in estimate.equals:
                return estimate
        raise ValueError(f"{move} was not evaluated")

    def gap(self, move: Move, other: Move) -> tuple[float, float]:
        """How much more `move` is worth than `other`, and the standard error of that."""
        first, second = self.of(move), self.of(other)
        mean = first.worth - second.worth
        samples = zip(self.weights, first.samples, second.samples, strict=True)
        return mean, sqrt(sum((weight * (a - b - mean)) ** 2 for weight, a, b in samples))
