"""Ranking moves by what the playouts, the solver, the policy and good sense say of each."""

from collections.abc import Mapping, Sequence
from math import hypot
from typing import NamedTuple

import numpy as np

from batak_desktop.bots.estimates import trick_worth
from batak_desktop.bots.heuristic.good_sense import (
    leads_for_partner,
    unwanted_winners,
    wasteful_cards,
)
from batak_desktop.bots.simulator.batch import Array, margins, points
from batak_desktop.engine.moves import Move
from batak_desktop.engine.position import Phase
from batak_desktop.engine.view import View

from .solving import Solutions, is_ending
from .stakes import prize
from .trials import Outcomes


class Trust(NamedTuple):
    """What a point of the policy's score is worth in tricks, and how far that may be out."""

    rate: float
    doubt: float


class Threshold(NamedTuple):
    """A move must be better by this many tricks, and by so many standard errors besides."""

    tricks: float
    errors: float

    def at(self, error: float) -> float:
        return self.tricks + self.errors * error


_CARD_TRUST, _OTHER_TRUST = Trust(0.03, 0.2), Trust(1.0, 0.18)
# The policy knows only points, so it counts for little when the match is at stake.
_DOUBT_IF_DECISIVE = 20
NO_THRESHOLD, _IF_WASTEFUL, _IF_UNWANTED = (
    Threshold(0, 0),
    Threshold(0.03, 1.5),
    Threshold(0.15, 2.0),
)
# Under yan, shedding high cards keeps a bid from running over, and a lone seat answers to nobody.
_TO_SHED = Threshold(0, 0.3)
# In tricks: enough to settle a tie, and no more.
_FOR_PARTNER = 0.015
# The solver's say approaches this share, and has half of it on so many deals. It lets every seat
# see all the cards, so alone it would put off guesses and expect perfect defence.
_SOLVER_SHARE, _HALF_ON = 0.7, 10
# Playouts that favour a card which is dominated on this share of the deals have a blind spot.
_MOSTLY = 0.6
# A move is dropped once it is unlikely, by so many errors, to gain this many tricks.
_DROPPING = Threshold(0.01, 2.2)


class MoveValues:
    """What each move is worth to the seat on each deal, in tricks."""

    def __init__(
        self, view: View, moves: Sequence[Move], results: Outcomes, decisive: bool
    ) -> None:
        worths = worth_of(view, results, decisive) / trick_worth(view.rules)
        self._rows = dict(zip(moves, worths.reshape(len(moves), -1), strict=True))
        self.weights = results.weights

    def gap(self, move: Move, other: Move) -> tuple[float, float]:
        """How much more `move` is worth than `other`, and the standard error of that."""
        gaps = self._rows[move] - self._rows[other]
        mean = float((gaps * self.weights).sum())
        return mean, float(np.square((gaps - mean) * self.weights).sum()) ** 0.5


def worth_of(view: View, results: Outcomes, decisive: bool) -> Array:
    """The side's points over its rivals', with a prize for the place if that is at stake."""
    scores = points(view.rules, results.bids, results.taken)
    margin: Array = margins(view.rules, scores)[view.seat]
    return margin + prize(view, results.bids, results.taken, scores) if decisive else margin


class Ranking:
    """For one decision. `ratings` are the policy's, the highest first; `bonuses` are in tricks."""

    def __init__(
        self,
        view: View,
        ratings: Mapping[Move, float],
        decisive: bool,
        bonuses: Mapping[Move, float] | None = None,
        to_differ: Threshold = NO_THRESHOLD,
    ) -> None:
        """`to_differ` is what any move must clear to be played in place of the policy's own."""
        self._view, self._ratings, self._decisive = view, ratings, decisive
        self._bonuses = {**dict.fromkeys(leads_for_partner(view), _FOR_PARTNER), **(bonuses or {})}
        self._to_differ = to_differ
        under_yan = view.rules.yan is not None and view.contract.target(view.seat) is not None
        to_waste = _TO_SHED if under_yan and not view.rules.teams else _IF_WASTEFUL
        self._thresholds = dict.fromkeys(wasteful_cards(view), to_waste)
        self._thresholds |= dict.fromkeys(unwanted_winners(view), _IF_UNWANTED)
        self._trust = _CARD_TRUST if view.phase is Phase.PLAYING else _OTHER_TRUST

    def contenders(
        self, moves: Sequence[Move], results: Outcomes, solutions: Solutions | None
    ) -> list[Move]:
        """The best of the rated moves, and then those that more deals might yet show better."""
        view = self._view
        played = MoveValues(view, moves, results, self._decisive)
        moves = [move for move in self._ratings if move in moves]
        dominated = solutions.dominated(moves, self._thresholds) if solutions else set()
        if solutions and dominated and view.rules.scores_as_pairs:
            barred = solutions.dominated(moves, self._thresholds, 0 if is_ending(view) else _MOSTLY)
            moves = [move for move in moves if move not in barred]
        exact = solutions.results(moves) if solutions else None
        solved = MoveValues(view, moves, exact, self._decisive) if exact else None
        thresholds = dict.fromkeys(dominated, _IF_WASTEFUL) | self._thresholds
        usual = min(moves, key=lambda move: (thresholds.get(move, NO_THRESHOLD), move in dominated))

        def merit(move: Move) -> float:
            gain, error = self._gain(move, usual, played, solved)
            if move != usual:
                gain -= thresholds.get(move, NO_THRESHOLD).at(error)
                gain -= 0 if move in self._bonuses else self._to_differ.at(error)
            return gain + self._bonuses.get(move, 0)

        merits = {move: merit(move) for move in moves}
        best = max(moves, key=merits.__getitem__)

        def may_be_better(move: Move) -> bool:
            error = self._gain(move, best, played, solved)[1]
            return merits[move] + _DROPPING.errors * error > merits[best] + _DROPPING.tricks

        return [best, *(move for move in moves if move != best and may_be_better(move))]

    def _gain(
        self, move: Move, other: Move, played: MoveValues, solved: MoveValues | None
    ) -> tuple[float, float]:
        """Blends the search with the policy, trusting each as far as its error allows."""
        found, error = played.gap(move, other)
        if solved:
            share = _SOLVER_SHARE * len(solved.weights) / (len(solved.weights) + _HALF_ON)
            exact, exact_error = solved.gap(move, other)
            found += share * (exact - found)
            error = hypot((1 - share) * error, share * exact_error)
        # No sample is large enough to show that two moves never differ.
        error = max(error, 1 / len(played.weights))
        doubt = self._trust.doubt * (_DOUBT_IF_DECISIVE if self._decisive else 1)
        expected = (self._ratings[move] - self._ratings[other]) * self._trust.rate
        return (found * doubt**2 + expected * error**2) / (doubt**2 + error**2), error
