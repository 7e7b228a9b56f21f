"""Judges a decision on what the player knew. Each call is short, so that live moves can cut in.

A first look picks the move that seems best, which flatters it. So a second look, on fresh deals,
measures that one move against the move made, and only its verdict counts.
"""

from collections.abc import Sequence
from math import hypot, sqrt

from batak_desktop.bots.bits import mask
from batak_desktop.bots.chance import seed_for
from batak_desktop.bots.estimates import Evaluation, trick_worth
from batak_desktop.bots.policy.network import policy_for
from batak_desktop.bots.search.candidates import rated_moves
from batak_desktop.bots.search.evaluation import best_move, evaluate
from batak_desktop.bots.search.taste import bonuses
from batak_desktop.bots.search.trials import Trials
from batak_desktop.bots.solver import OverBudgetError, Solver
from batak_desktop.bots.styles import STYLE_BY_NAME
from batak_desktop.coach.explain.advice import after_burying, best_burial, natural_card
from batak_desktop.coach.explain.comparison import explain
from batak_desktop.coach.explain.counting import SOUND
from batak_desktop.engine.auction import highest_bid
from batak_desktop.engine.cards import Card
from batak_desktop.engine.deal import Deal
from batak_desktop.engine.moves import Bid, Move
from batak_desktop.engine.position import Phase
from batak_desktop.engine.standings import counted_with
from batak_desktop.engine.view import View

from .findings import Mark, Verdict

_FIRST_EFFORT, _SECOND_EFFORT = 1200, 4800
# In `trick_worth`s: the least cost that is flagged, and the least that earns a second look.
_LEAST_COST, _SUSPECT = 0.25, 0.12
# A flagged cost is at least this many standard errors.
_ERRORS = 3.0
_STYLE_DEALS, _OPEN_NODES = 300, 1_000_000


def judge(view: View, made: Sequence[Move]) -> Verdict | None:
    """`made` is one move, or a whole burial. None unless there is something clear to say."""
    if view.phase is Phase.BURYING:
        return _judge_burial(view, made)
    move = made[0]
    first = evaluate(view, "first look", _FIRST_EFFORT, made)
    suspicion = _SUSPECT * trick_worth(view.rules)

    def gain(other: Move) -> float:
        own, rival = first.of(move), first.of(other)
        return min(rival.margin - own.margin, rival.worth - own.worth)

    better = max((estimate.move for estimate in first.estimates), key=gain)
    # The figures are the playouts'. The expert weighs the solver too: its choice is no mistake.
    if gain(better) < suspicion or first.best in first.of(move).equals:
        return _praise(view, first, move) if isinstance(move, Card) else None
    # Between moves that are about level, name the one that a hint would.
    if gain(first.best) > max(gain(better) - suspicion / 2, suspicion):
        better = first.best
    second = evaluate(view, "second look", _SECOND_EFFORT, (move, better))
    if second.best in second.of(move).equals:
        return None
    cost = second.of(better).margin - second.of(move).margin
    verdict = _verdict(view, (better,), cost, *second.gap(better, move))
    if verdict:
        reason, lines = explain(view, [better], made)
        verdict = verdict._replace(reason=reason, lines=lines)
    if verdict and view.phase is Phase.BIDDING:
        mark = Mark.STYLE if _is_bold(view, move, second) else Mark.MISTAKE
        return verdict._replace(mark=mark, chances=(_chance(second, move), _chance(second, better)))
    return verdict


def open_tricks(deal: Deal, seat: int) -> int | None:
    """What the seat's side could be sure of from the first lead, with every card open."""
    start = deal.restarted()
    while start.phase is not Phase.PLAYING:
        start = start.play(deal.moves[len(start.moves)])
    solver = Solver(start, counted_with(deal.rules, seat))
    try:
        return solver.tricks([mask(hand) for hand in start.hands], _OPEN_NODES)
    except OverBudgetError:
        return None


def _praise(view: View, look: Evaluation, card: Card) -> Verdict | None:
    """The natural card is picked without a look, so one look is fair to it."""
    natural = natural_card(view)
    gain = look.of(card).margin - look.of(natural).margin
    verdict = _verdict(view, (natural,), gain, *look.gap(card, natural))
    if not verdict or not isinstance(natural, Card):
        return None
    reason, lines = explain(view, [card], [natural])
    return (
        verdict._replace(mark=Mark.GOOD, reason=reason, lines=lines) if reason and lines else None
    )


def _is_bold(view: View, call: Move, look: Evaluation) -> bool:
    """Whether a bold expert would make this bid too, on this sample or another.

    The best bid always counts if it is sound, however well it pays to leave the hand to a rival.
    """
    if not isinstance(call, Bid):
        return False
    high = highest_bid(view.calls)
    is_free = view.rules.has_auction and not (high and high[0] in view.rules.side_of(view.seat))
    best_bid = next(each for each in look.estimates if isinstance(each.move, Bid))
    if is_free and best_bid.move == call and (best_bid.made or 0) >= SOUND:
        return True
    policy, bold = policy_for(view.rules.variant), STYLE_BY_NAME["bold"]
    trials = Trials(view, policy, _STYLE_DEALS, seed_for(view, "style"))
    bonus = bonuses(trials, list(rated_moves(trials, policy)), bold).get(call)
    gap, error = look.gap(look.estimates[0].move, call)
    if bonus and gap - _ERRORS * error <= bonus * trick_worth(view.rules):
        return True
    return best_move(view, "style", _FIRST_EFFORT, bold) == call


def _chance(look: Evaluation, call: Move) -> float | None:
    made = look.of(call).made
    return None if made is None else round(made, 2)


def _judge_burial(view: View, made: Sequence[Move]) -> Verdict | None:
    """Whole burials are compared, since the order of their cards means nothing."""
    better, _ = best_burial(view, "first look", 2 * _FIRST_EFFORT)
    if set(better) == set(made):
        return None
    ours, theirs = _tried(view, better), _tried(view, made)
    good, actual = ours.of(better[-1]), theirs.of(made[-1])
    error = hypot(_error(ours, better[-1]), _error(theirs, made[-1]))
    verdict = _verdict(view, better, good.margin - actual.margin, good.worth - actual.worth, error)
    return verdict and verdict._replace(reason=explain(view, better, made).reason)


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
