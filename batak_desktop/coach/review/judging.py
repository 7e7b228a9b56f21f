"""Judges a decision on what the player knew. Each call is short, so that live moves can cut in.

A first look picks the move that seems best, which flatters it. So a second look, on fresh deals,
measures that one move against the move made, and only its figure counts.
"""

from collections.abc import Sequence
from math import sqrt
from statistics import fmean
from typing import NamedTuple

import numpy as np

from batak_desktop.bots.chance import seed_for
from batak_desktop.bots.estimates import Evaluation, trick_worth
from batak_desktop.bots.policy.network import policy_for
from batak_desktop.bots.search.evaluation import best_move, evaluate
from batak_desktop.bots.search.ranking import worth_of
from batak_desktop.bots.search.solving import Solutions
from batak_desktop.bots.search.stakes import is_decisive
from batak_desktop.bots.search.trials import Outcomes, Trials, try_gifts, try_moves
from batak_desktop.bots.simulator.batch import Array
from batak_desktop.bots.styles import STYLE_BY_NAME
from batak_desktop.coach.explain.advice import after_parting_with, best_to_part_with, natural_card
from batak_desktop.coach.explain.counting import SOUND
from batak_desktop.engine.auction import highest_bid
from batak_desktop.engine.cards import Card
from batak_desktop.engine.moves import Bid, Move
from batak_desktop.engine.position import Phase
from batak_desktop.engine.view import View

from .findings import LEAST_MISTAKE, MOST_COUNTED, Assessment, Judgement, MoveVerdict

_FIRST_EFFORT = 1000
# The second look goes on, so many deals at a time, while it is in doubt whether to flag the move.
_DEALS, _ROUNDS = 200, 6
# In `trick_worth`s. A smaller gap is taken as the first look found it.
_SLIGHT = 0.04
# A flagged cost is at least this many standard errors.
_ERRORS = 3.0
# A card could be known to be right if it does worse than the one played on no more of the deals.
_SELDOM = 0.1
# The solver must get through so many deals, within so many nodes, to clear a card.
_SOLVED_DEALS, _NODES = 32, 600_000


class Gap(NamedTuple):
    """By how much one move is better than another, in points."""

    # Over the rivals' mean, less whatever was given up for the place in a deciding hand.
    mean: float
    error: float
    # The share of the deals on which the better move does worse.
    backfires: float

    def is_clear(self, view: View) -> bool:
        return self.mean >= max(LEAST_MISTAKE * trick_worth(view.rules), _ERRORS * self.error)


def judge(view: View, made: Sequence[Move]) -> Judgement:
    """`made` is one move, or all the cards buried or given."""
    most = MOST_COUNTED * trick_worth(view.rules)
    if view.phase is Phase.BURYING or len(made) > 1:
        # There are too many such choices to try them all, and many are bad.
        stake, (cost, verdict) = most / 2, _judge_cards(view, made)
    else:
        look = evaluate(view, "first look", _FIRST_EFFORT, made)
        gaps = (look.of(look.best).margin - each.margin for each in look.estimates)
        stake = fmean(min(max(gap, 0), most) for gap in gaps)
        cost, verdict = _judge_move(view, made[0], look)
    return Judgement(round(max(cost, 0), 3), round(stake, 3), verdict)


def _judge_move(view: View, move: Move, look: Evaluation) -> tuple[float, MoveVerdict | None]:
    if look.best in look.of(move).equals:
        return 0, _praise(view, look, move)
    seeming = min(look.of(look.best).margin - look.of(move).margin, look.gap(look.best, move)[0])
    if seeming < _SLIGHT * trick_worth(view.rules):
        return seeming, None
    gap = _second_look(view, (look.best,), (move,))
    if not gap.is_clear(view):
        return gap.mean, None
    if _solver_sees_nothing(view, look.best, move):
        return 0, None
    is_style = isinstance(move, Bid) and _is_bold(view, move, look)
    verdict = MoveVerdict(
        (look.best,), round(gap.mean, 3), Assessment.STYLE if is_style else Assessment.MISTAKE
    )
    if view.phase is Phase.BIDDING:
        verdict = verdict._replace(chances=(_chance(look, move), _chance(look, look.best)))
    if view.phase is Phase.PLAYING and gap.backfires <= _SELDOM:
        verdict = verdict._replace(answers=_answers(view, look, move))
    return gap.mean, verdict


def _judge_cards(view: View, made: Sequence[Move]) -> tuple[float, MoveVerdict | None]:
    """Whole burials and gifts are compared. The same cards in another order are no mistake."""
    better, _ = best_to_part_with(view, "first look", 2 * _FIRST_EFFORT)
    if set(better) == set(made):
        return 0, None
    gap = _second_look(view, better, made)
    return gap.mean, MoveVerdict(better, round(gap.mean, 3)) if gap.is_clear(view) else None


def _second_look(view: View, better: Sequence[Move], made: Sequence[Move]) -> Gap:
    least = LEAST_MISTAKE * trick_worth(view.rules)
    rounds: list[Array] = []
    while True:
        rounds.append(_gains(view, better, made, seed_for(view, f"second look {len(rounds)}")))
        points, worths, weights = np.concatenate(rounds, axis=1)
        weights = weights / len(rounds)
        mean = float(weights @ worths)
        error = sqrt(float(np.square(weights * (worths - mean)).sum()))
        gap = Gap(min(mean, float(weights @ points)), error, float(weights @ (worths < 0)))
        is_flagged = gap.is_clear(view) and gap.mean - error > least
        if is_flagged or gap.mean + error < least or len(rounds) == _ROUNDS:
            return gap


def _gains(view: View, better: Sequence[Move], made: Sequence[Move], seed: int) -> Array:
    """Three rows, by deal: what `better` gains in points, the same with the place, the weights."""

    policy = policy_for(view.rules.variant)

    def rows(results: Outcomes) -> Array:
        worths = [worth_of(view, results, each) for each in (False, is_decisive(view))]
        weights = np.resize(results.weights, len(worths[0]))
        return np.stack([*worths, weights]).reshape(3, -1, len(results.weights))

    def tried(position: View, moves: Sequence[Move]) -> Array:
        return rows(try_moves(position, policy, moves, _DEALS, seed))

    if view.phase is Phase.EXCHANGING:
        gifts = [tuple(card for card in each if isinstance(card, Card)) for each in (better, made)]
        both = rows(try_gifts(view, policy, gifts, _DEALS, seed))
    elif len(made) == 1:
        both = tried(view, (better[0], made[0]))
    else:
        # The same seed gives both burials the same deals.
        ends = [tried(_before_last(view, each), each[-1:]) for each in (better, made)]
        both = np.concatenate(ends, axis=1)
    return np.stack([*(both[:2, 0] - both[:2, 1]), both[2, 0]])


def _solver_sees_nothing(view: View, better: Move, made: Move) -> bool:
    """Whether `better` gains on no likely deal against best play, so that the playouts' figure is
    only a slip that the policy makes later. The solver can tell that between two pairs alone."""
    if view.phase is not Phase.PLAYING or not view.rules.scores_as_pairs:
        return False
    trials = Trials(view, policy_for(view.rules.variant), _DEALS, seed_for(view, "solved"))
    solutions = Solutions(trials, _SOLVED_DEALS)
    solutions.solve(_NODES)
    results = solutions.results((better, made))
    if results is None or len(results.weights) < _SOLVED_DEALS:
        return False
    ours, theirs = worth_of(view, results, False).reshape(2, -1)
    return bool((ours <= theirs).all())


def _before_last(view: View, burial: Sequence[Move]) -> View:
    for card in burial[:-1]:
        view = after_parting_with(view, card)
    return view


def _praise(view: View, look: Evaluation, move: Move) -> MoveVerdict | None:
    """The natural card is picked without a look, so one look is fair to it."""
    if view.phase is not Phase.PLAYING:
        return None
    natural = natural_card(view)
    gain, error = look.gap(move, natural)
    gain = min(gain, look.of(move).margin - look.of(natural).margin)
    is_clear = Gap(gain, error, 0).is_clear(view)
    return MoveVerdict((natural,), round(gain, 3), Assessment.GOOD) if is_clear else None


def _answers(view: View, look: Evaluation, played: Move) -> tuple[Card, ...]:
    """Every card that would not have been a mistake, and is nearer the best than the one played."""
    best = look.of(look.best).worth
    allowed = min(LEAST_MISTAKE * trick_worth(view.rules), (best - look.of(played).worth) / 2)
    good = (card for each in look.estimates if best - each.worth < allowed for card in each.equals)
    return tuple(sorted(card for card in good if isinstance(card, Card)))


def _is_bold(view: View, bid: Bid, look: Evaluation) -> bool:
    """Whether a bold expert would make this bid too.

    The best bid always counts if it is sound, however well it pays to leave the hand to a rival.
    """
    high = highest_bid(view.calls)
    is_free = view.rules.has_auction and not (high and high[0] in view.rules.side_of(view.seat))
    best_bid = next(each for each in look.estimates if isinstance(each.move, Bid))
    if is_free and best_bid.move == bid and (best_bid.made or 0) >= SOUND:
        return True
    return best_move(view, "style", _FIRST_EFFORT, STYLE_BY_NAME["bold"]) == bid


def _chance(look: Evaluation, call: Move) -> float | None:
    made = look.of(call).made
    return None if made is None else round(made, 2)
