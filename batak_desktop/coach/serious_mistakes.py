"""Finds a serious mistake before it is made, by the review's own judgement.

A quick look while the player thinks clears most moves, so only a suspect ever waits for the judge.
"""

from collections.abc import Sequence

from msgspec.structs import replace

from batak_desktop.bots.estimates import trick_worth
from batak_desktop.bots.search.evaluation import evaluate
from batak_desktop.engine.cards import Card
from batak_desktop.engine.moves import Bid, Move
from batak_desktop.engine.view import View

from .explain.advice import advise
from .explain.comparison import explain
from .explain.counting import SOUND
from .explain.hint import Hint
from .explain.why import Reason, Why
from .review.findings import Assessment
from .review.judging import judge

# In `trick_worth`s: twice the least that the review calls a mistake, and what seems near it.
SERIOUS, _SUSPECT = 0.5, 0.4
_EFFORT = 800


def suspects(view: View) -> frozenset[Move]:
    """The moves that may be serious mistakes. A burial or a gift is judged only as a whole."""
    if view.cards_to_part_with:
        return frozenset(view.legal_moves())
    look = evaluate(view, "suspects", _EFFORT)
    bar = look.of(look.best).margin - _SUSPECT * trick_worth(view.rules)
    sound = {move for each in look.estimates if each.margin > bar for move in each.equals}
    return frozenset(view.legal_moves()) - sound


def instead_of(view: View, made: Sequence[Move]) -> Hint | None:
    """What to do in place of a serious mistake, and why. None for any other decision."""
    verdict = judge(view, made).verdict
    is_mistake = verdict is not None and verdict.mark is Assessment.MISTAKE
    if not (verdict and is_mistake and verdict.gap >= SERIOUS * trick_worth(view.rules)):
        return None
    if not isinstance(made[0], Card):
        hint = advise(view, _EFFORT)
        bid, chance = made[0], verdict.chances[0]
        if isinstance(bid, Bid) and bid.tricks and chance is not None and chance < SOUND:
            seldom = Reason(Why.SELDOM_MADE, bid=bid.tricks, chance=chance)
            hint = replace(hint, notes=(seldom,), count=None)
        return None if hint.moves[0] in made else hint
    reason, lines = explain(view, verdict.instead, made)
    return Hint(verdict.instead, (), reason or Reason(Why.BEST_ON_AVERAGE), view.phase, lines=lines)
