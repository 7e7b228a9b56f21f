"""Judges a decision on what the player knew. Each call is short, so that live moves can cut in.

A first look picks the move that seems best, which flatters it. So a second look, on fresh deals,
measures that one move against the move made, and only its verdict counts.
"""

from collections.abc import Sequence
from math import hypot, sqrt

from batak_desktop.bots.estimates import Evaluation
from batak_desktop.bots.search.evaluation import evaluate
from batak_desktop.bots.simulator.batch import trick_worth
from batak_desktop.engine.moves import Move
from batak_desktop.engine.position import Phase
from batak_desktop.engine.view import View

from .advice import after_burying, best_burial
from .findings import Verdict

_FIRST_EFFORT, _SECOND_EFFORT = 1200, 4800
# In `trick_worth`s: the least cost that is flagged, and the least that earns a second look.
_LEAST_COST, _SUSPECT = 0.25, 0.12
# A flagged cost is at least this many standard errors.
_ERRORS = 3.0


def judge(view: View, made: Sequence[Move]) -> Verdict | None:
    """`made` is one move, or a whole burial. None unless another was clearly better."""
    if view.phase is Phase.BURYING:
        return _judge_burial(view, made)
    move = made[0]
    first = evaluate(view, "first look", _FIRST_EFFORT, made)
    suspicion = _SUSPECT * trick_worth(view.rules)

    def gain(other: Move) -> float:
        own, rival = first.of(move), first.of(other)
        return min(rival.margin - own.margin, rival.worth - own.worth)

    better = max((estimate.move for estimate in first.estimates), key=gain)
    if gain(better) < suspicion:
        return None
    # Between moves that are about level, name the one that a hint would.
    if gain(first.best) > max(gain(better) - suspicion / 2, suspicion):
        better = first.best
    second = evaluate(view, "second look", _SECOND_EFFORT, (move, better))
    cost = second.of(better).margin - second.of(move).margin
    return _verdict(view, (better,), cost, *second.gap(better, move))


def _judge_burial(view: View, made: Sequence[Move]) -> Verdict | None:
    """Whole burials are compared, since the order of their cards means nothing."""
    better, _ = best_burial(view, "first look", 2 * _FIRST_EFFORT)
    if set(better) == set(made):
        return None
    ours, theirs = _tried(view, better), _tried(view, made)
    good, actual = ours.of(better[-1]), theirs.of(made[-1])
    error = hypot(_error(ours, better[-1]), _error(theirs, made[-1]))
    return _verdict(view, better, good.margin - actual.margin, good.worth - actual.worth, error)


def _tried(view: View, burial: Sequence[Move]) -> Evaluation:
    for card in burial[:-1]:
        view = after_burying(view, card)
    return evaluate(view, "second look", _SECOND_EFFORT, burial[-1:])


def _error(evaluation: Evaluation, move: Move) -> float:
    estimate = evaluation.of(move)
    samples = zip(evaluation.weights, estimate.samples, strict=True)
    return sqrt(sum((weight * (sample - estimate.worth)) ** 2 for weight, sample in samples))


def _verdict(
    view: View, better: tuple[Move, ...], cost: float, gap: float, error: float
) -> Verdict | None:
    """`gap` is `cost` but in a deciding hand, where points given up for the place are no error."""
    clear = cost >= _LEAST_COST * trick_worth(view.rules) and gap > _ERRORS * error
    return Verdict(better, round(cost, 2)) if clear else None
