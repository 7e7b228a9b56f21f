"""Works out a hint: the expert's move, the figures behind it, and a reason."""

from msgspec.structs import replace

from batak_desktop.bots.estimates import Estimate, Evaluation, trick_worth
from batak_desktop.bots.heuristic import rules_of_thumb
from batak_desktop.bots.search.evaluation import evaluate
from batak_desktop.bots.search.stakes import standings_matter
from batak_desktop.engine.cards import Card, Suit
from batak_desktop.engine.moves import Move
from batak_desktop.engine.position import Phase
from batak_desktop.engine.view import View

from .comparison import DEALS, Explanation, explain_card
from .counting import count_hand
from .hint import Choice, Hint
from .reasons import reason_for
from .why import BARE_RESULTS, Reason, Why

HINT_EFFORT = 4000
_SHOWN = 3
# In tricks. Figures as close as this are level.
_LEVEL = 0.1
# A card is explained against so many others at most, each worse by this much.
_CONTRASTS, _WORSE = 3, 0.04


def advise(view: View, effort: int = HINT_EFFORT) -> Hint:
    is_burial = view.phase is Phase.BURYING
    if is_burial:
        moves, evaluation = best_burial(view, "hint", effort)
    else:
        evaluation = evaluate(view, "hint", effort)
        moves = (evaluation.best,)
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
    choices = [Choice(each.move, min(figure(each), ceiling), each.made) for each in others]
    choices.sort(key=lambda choice: -choice.points)
    reason, lines = _explained(view, evaluation, effort)
    if reason is None or reason.why in (*BARE_RESULTS, Why.LITTLE_IN_IT):
        reason = reason_for(view, moves) or reason
    trump = evaluation.best if isinstance(evaluation.best, Suit) else None
    return Hint(
        moves,
        (Choice(advised.move, figure(advised), advised.made), *choices),
        Reason(Why.FOR_THE_PLACE) if for_place else reason,
        is_burial,
        over_rivals,
        count_hand(view, trump) if trump or view.phase is Phase.BIDDING else None,
        lines,
    )


def _explained(view: View, evaluation: Evaluation, effort: int) -> Explanation:
    """Against a casual player's card if that is worse, or else against the next best."""
    best = evaluation.best
    if view.phase is not Phase.PLAYING or not isinstance(best, Card):
        return Explanation(None, None)
    bar = evaluation.of(best).margin - _WORSE * trick_worth(view.rules)
    natural = natural_card(view)
    worse = [each for each in evaluation.estimates if each.margin < bar]
    if not worse:
        return Explanation(Reason(Why.LITTLE_IN_IT), None)
    worse.sort(key=lambda each: natural not in each.equals)
    cards = [each.move for each in worse if isinstance(each.move, Card)]
    return explain_card(view, best, cards[:_CONTRASTS], min(DEALS, effort))


def natural_card(view: View) -> Move:
    return rules_of_thumb.choose(view)


def best_burial(view: View, seed: str, effort: int) -> tuple[tuple[Move, ...], Evaluation]:
    """The cards still to bury, and how the last of them was judged."""
    left = view.rules.game.kitty_size - view.buried_count
    cards: list[Move] = []
    while True:
        evaluation = evaluate(view, seed, effort // left)
        cards.append(evaluation.best)
        if len(cards) == left:
            return tuple(cards), evaluation
        view = after_burying(view, evaluation.best)


def after_burying(view: View, card: Move) -> View:
    """For any card but the last, which ends the burial and may bring in the kitty."""
    assert isinstance(card, Card)
    hands, sizes = list(view.hands), list(view.hand_sizes)
    hands[view.seat] = tuple(held for held in view.hand if held != card)
    sizes[view.seat] -= 1
    return replace(
        view,
        hands=tuple(hands),
        hand_sizes=tuple(sizes),
        buried=(*view.buried, card),
        buried_count=view.buried_count + 1,
    )
