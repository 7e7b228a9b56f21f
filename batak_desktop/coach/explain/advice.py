"""Works out a hint: the expert's move, the figures behind it, and a reason."""

from msgspec.structs import replace

from batak_desktop.bots.estimates import Estimate, Evaluation, trick_worth
from batak_desktop.bots.heuristic import rules_of_thumb
from batak_desktop.bots.search.evaluation import evaluate
from batak_desktop.bots.search.stakes import standings_matter
from batak_desktop.engine.cards import Card, Suit
from batak_desktop.engine.exchange import Swap
from batak_desktop.engine.moves import PASS, Bid, Move
from batak_desktop.engine.position import Phase
from batak_desktop.engine.view import View

from . import hand_reasons
from .call_reasons import if_all_pass, reason_for_call
from .comparison import DEALS, CardComparison
from .counting import count_hand
from .hint import Hint, WeighedMove
from .plan import is_time_to_plan, make_plan
from .why import Reason, Why

HINT_EFFORT = 4000
_SHOWN = 3
# In tricks: figures as close as this are level, and a card that loses this much is worse.
_LEVEL, _WORSE = 0.1, 0.02


def advise(view: View, effort: int = HINT_EFFORT) -> Hint:
    if view.phase is Phase.BIDDING:
        return _advise_call(view, effort)
    if view.phase is Phase.PLAYING:
        return advise_card(view, evaluate(view, "hint", effort), min(DEALS, effort))
    if view.cards_to_part_with:
        moves, evaluation = best_to_part_with(view, "hint", effort)
    else:
        evaluation = evaluate(view, "hint", effort)
        moves = (evaluation.best,)
    reason = next(hand_reasons.reasons_for(view, moves), Reason(Why.BEST_ON_AVERAGE))
    hint = _with_figures(view, evaluation, reason)
    if isinstance(evaluation.best, Suit):
        return replace(hint, count=count_hand(view, evaluation.best))
    return replace(hint, moves=moves)


def _advise_call(view: View, effort: int) -> Hint:
    count = count_hand(view)
    bids = [move for move in view.legal_moves() if isinstance(move, Bid)]
    as_counted = [bid for bid in bids if bid.tricks == count.total]
    evaluation = evaluate(view, "hint", effort, as_counted or bids[:1])
    hint = _with_figures(view, evaluation, reason_for_call(view, evaluation, count.total))
    notes = if_all_pass(view) if evaluation.best is PASS else ()
    return replace(hint, notes=(*notes, *hint.notes), count=count)


def advise_card(view: View, evaluation: Evaluation, deals: int = DEALS) -> Hint:
    best, worse = evaluation.best, _worse_cards(view, evaluation)
    assert isinstance(best, Card)
    others = (each.move for each in reversed(evaluation.estimates) if best not in each.equals)
    other = next((card for card in (*worse, *others) if isinstance(card, Card)), None)
    comparison = CardComparison.on_likely_deals(view, best, other, deals)
    reason, now, playouts = comparison.purpose(), comparison.now, comparison.playouts
    hint = _with_figures(view, evaluation, reason)
    plan = make_plan(now, playouts.after[best], playouts.weights) if is_time_to_plan(now) else None
    if other and not (worse or plan or hint.notes):
        hint = replace(hint, notes=(Reason(Why.LITTLE_IN_IT),))
    return replace(hint, plan=plan, lines=comparison.example(reason) if worse else None)


def _worse_cards(view: View, evaluation: Evaluation) -> list[Move]:
    """From the best of them, but a casual player's card first."""
    bar = evaluation.of(evaluation.best).margin - _WORSE * trick_worth(view.rules)
    worse = [each for each in evaluation.estimates if each.margin < bar]
    natural = natural_card(view)
    return [each.move for each in sorted(worse, key=lambda each: natural not in each.equals)]


def _with_figures(view: View, evaluation: Evaluation, reason: Reason) -> Hint:
    advised = evaluation.of(evaluation.best)._replace(move=evaluation.best)
    others = [each for each in evaluation.estimates if evaluation.best not in each.equals]
    others = others[: _SHOWN - 1]
    level = _LEVEL * trick_worth(view.rules)
    scores_less = any(other.points > advised.points + level for other in others)
    leads_less = any(other.margin > advised.margin + level for other in others)
    for_place = scores_less and leads_less and standings_matter(view)
    only_hurts = all(other.points > advised.points - level for other in others) and any(
        other.margin < advised.margin - level for other in others
    )
    over_rivals = (scores_less or only_hurts) and not for_place

    def figure(estimate: Estimate) -> float:
        return estimate.margin if over_rivals else estimate.points

    # The expert has weighed the sampling noise, so a move that it turned down is level at best.
    ceiling = float("inf") if for_place else figure(advised)
    choices = [WeighedMove(each.move, min(figure(each), ceiling), each.made) for each in others]
    choices.sort(key=lambda choice: -choice.points)
    choices.insert(0, WeighedMove(advised.move, figure(advised), advised.made))
    notes = (Reason(Why.FOR_THE_PLACE),) if for_place else ()
    return Hint((advised.move,), tuple(choices), reason, view.phase, notes, over_rivals)


def natural_card(view: View) -> Move:
    return rules_of_thumb.choose(view)


def best_to_part_with(view: View, seed: str, effort: int) -> tuple[tuple[Move, ...], Evaluation]:
    """The cards still to bury or to give, and how the last of them was judged."""
    left = view.cards_to_part_with
    cards: list[Move] = []
    while True:
        evaluation = evaluate(view, seed, effort // left)
        cards.append(evaluation.best)
        if len(cards) == left:
            return tuple(cards), evaluation
        view = after_parting_with(view, evaluation.best)


def after_parting_with(view: View, card: Move) -> View:
    """For any card but the last, which may bring in the kitty or the cards handed back."""
    assert isinstance(card, Card)
    hands, sizes = list(view.hands), list(view.hand_sizes)
    hands[view.seat] = tuple(held for held in view.hand if held != card)
    sizes[view.seat] -= 1
    if view.phase is Phase.BURYING:
        view = replace(view, buried=(*view.buried, card), buried_count=view.buried_count + 1)
    else:
        swap = Swap(view.seat, view.receivers[0], card)
        sizes[swap.receiver] += 1
        view = replace(view, swaps=(*view.swaps, swap), given_count=view.given_count + 1)
    return replace(view, hands=tuple(hands), hand_sizes=tuple(sizes))
