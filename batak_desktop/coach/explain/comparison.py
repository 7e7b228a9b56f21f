"""Says why one card is better than another, from the way that the hand goes after each."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from batak_desktop.bots.bits import cards_of, mask, suit_mask
from batak_desktop.bots.chance import seed_for
from batak_desktop.bots.simulator.batch import Array
from batak_desktop.bots.solver import OverBudgetError, Solver
from batak_desktop.coach.claims.sweep import find_sweep
from batak_desktop.coach.holdings import can_be_dealt, possible_masks
from batak_desktop.engine.cards import Card
from batak_desktop.engine.deal import Deal
from batak_desktop.engine.moves import Move
from batak_desktop.engine.position import Phase
from batak_desktop.engine.tricks import beats, winning_play
from batak_desktop.engine.view import View

from .events import Contrast, Event
from .lines import Lines
from .reasons import reason_against
from .stories import Telling, on_likely_deals, on_real_deal
from .why import Odds, Reason, Why

DEALS = 240
# The least chance of an event that is called likely, and of one that is mentioned at all.
LIKELY, POSSIBLE = 0.7, 0.12
# An event must come with this share of what the better card gains, and on balance tell for that
# card on this share of the deals.
_SHARE, _EDGE = 0.3, 0.06
# The deals that the solver tries, to find one where the gain is no slip of the policy's.
_EXAMPLES, _NODES = 4, 150_000


class Explanation(NamedTuple):
    reason: Reason | None
    lines: Lines | None


def explain(
    view: View, better: Sequence[Move], worse: Sequence[Move], deals: int = DEALS
) -> Explanation:
    """Why one decision is better than another. Each is one move, or a whole burial."""
    good, bad = better[0], worse[0]
    reason = lines = None
    if view.phase is Phase.PLAYING and isinstance(good, Card) and isinstance(bad, Card):
        reason, lines = explain_card(view, good, [bad], deals)
    return Explanation(reason or reason_against(view, better, worse), lines)


def explain_card(
    view: View, better: Card, others: Sequence[Card], deals: int = DEALS
) -> Explanation:
    """Against the first of the others that there is something to say about."""
    if not others:
        return Explanation(None, None)
    telling = on_likely_deals(view, (better, *others), deals, seed_for(view, "explain"))
    sweep = find_sweep(view)
    fallback = None
    for worse in others:
        contrast = _contrast(telling, better, worse)
        gain = contrast.good.margin - contrast.bad.margin
        event = _most_telling(contrast, gain, telling.weights)
        lines = _example(telling, contrast, gain, event)
        if sweep and sweep.is_best and sweep.plan[()][0] == better and lines:
            return Explanation(Reason(Why.SWEEP), lines)
        if event:
            return Explanation(worded(contrast, event, telling.weights), lines)
        fallback = fallback or lines
    return Explanation(None, fallback)


def real_lines(deal: Deal, better: Card, worse: Card, reason: Reason | None) -> Lines | None:
    """The two lines on the cards as they lay, if these bear the reason out."""
    telling = on_real_deal(deal, (better, worse))
    contrast = _contrast(telling, better, worse)
    event = reason and event_of(contrast, reason)
    gains = contrast.good.margin[0] > contrast.bad.margin[0]
    if gains and (not event or (event.happens[0] and event.edge[0] > 0)):
        return replace(_lines(telling, contrast, 0), is_real=True)
    return None


def event_of(contrast: Contrast, reason: Reason) -> Event | None:
    bare = Reason(reason.why, reason.suit, reason.card, reason.other, reason.seat)
    return next((event for event in contrast.events() if event.reason == bare), None)


def _contrast(telling: Telling, better: Card, worse: Card) -> Contrast:
    return Contrast(better, worse, telling.after[better], telling.after[worse])


def _most_telling(contrast: Contrast, gain: Array, weights: Array) -> Event | None:
    gains = weights * np.maximum(gain, 0)
    if weights @ gain <= 0:
        return None

    def merit(event: Event) -> float:
        share = gains @ (event.happens & (event.edge > 0)) / gains.sum()
        edge = weights @ event.edge
        if share < _SHARE or edge < _EDGE or weights @ event.happens < POSSIBLE:
            return 0.0
        # An event that goes the other way nearly as often is only the cards changing places.
        return float(share * event.depth * (edge / (weights @ (event.edge > 0))) ** 0.5)

    best = max(contrast.events(), key=merit)
    return best if merit(best) else None


def worded(contrast: Contrast, event: Event, weights: Array) -> Reason:
    view, reason = contrast.view, event.reason
    possible = possible_masks(view)
    seat = reason.seat
    is_out = bool(seat is not None and reason.suit and not possible[seat] & suit_mask(reason.suit))
    odds = Odds.LIKELY if weights @ event.happens >= LIKELY else Odds.POSSIBLE
    if _is_certain(contrast, reason, possible, is_out):
        odds = Odds.CERTAIN
    return replace(reason, odds=odds, is_out=is_out, is_you=seat == view.seat)


def _is_certain(contrast: Contrast, reason: Reason, possible: Sequence[int], is_out: bool) -> bool:
    """Only what the rules force in the trick on the table is ever said as fact."""
    view, seat = contrast.view, reason.seat
    if reason.why in (Why.AVOID_RUFF, Why.FORCE_RUFF, Why.GIVE_RUFF):
        if seat is None or not is_out or not view.rules.must_trump:
            return False
        without = list(possible)
        without[seat] &= ~suit_mask(view.trump)
        return not can_be_dealt(without, view.hand_sizes, range(view.rules.seats))
    if reason.why in (Why.WIN_TRICK, Why.TO_PARTNER) and len(view.trick) == view.rules.seats - 1:
        best = winning_play(view.trick, view.trump)
        own = contrast.worse if reason.why is Why.WIN_TRICK else contrast.better
        named = best.seat in contrast.rivals if seat is None else best.seat == seat
        return named and not beats(own, best.card, view.trump)
    return False


def _example(
    telling: Telling, contrast: Contrast, gain: Array, event: Event | None
) -> Lines | None:
    """A likely deal on which the better card gains, and in the way that the event says."""
    shows = gain > 0
    if event:
        shows &= event.happens & (event.edge > 0)
    deals = [deal for deal in np.argsort(-telling.weights, kind="stable").tolist() if shows[deal]]
    if not deals:
        return None
    # A deal with the usual gain comes before one where everything goes wrong.
    usual = np.median(gain[deals])
    deals.sort(key=lambda deal: gain[deal] > usual)
    sound = (deal for deal in deals[:_EXAMPLES] if _solver_agrees(telling, contrast, deal))
    return _lines(telling, contrast, next(sound, deals[0]))


def _solver_agrees(telling: Telling, contrast: Contrast, deal: int) -> bool:
    """Whether the better card also takes more tricks when everyone plays their best."""
    if contrast.more[deal] <= 0:
        return False
    solver = Solver(contrast.view, contrast.ours)
    try:
        values = solver.cards(telling.hands[:, deal].tolist(), _NODES)
    except OverBudgetError:
        return False
    return values[mask([contrast.better])] > values[mask([contrast.worse])]


def _lines(telling: Telling, contrast: Contrast, deal: int) -> Lines:
    hands = tuple(map(cards_of, telling.hands[:, deal].tolist()))
    return Lines(hands, contrast.good.line(deal), contrast.bad.line(deal))
