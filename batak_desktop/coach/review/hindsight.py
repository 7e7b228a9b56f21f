"""What is worked out from the cards as they lay. No verdict on a decision rests on it."""

from batak_desktop.bots.bits import mask
from batak_desktop.bots.search.evaluation import evaluate
from batak_desktop.bots.solver import OverBudgetError, Solver
from batak_desktop.engine.deal import Deal
from batak_desktop.engine.moves import Bid
from batak_desktop.engine.position import Phase
from batak_desktop.engine.standings import counted_with

from .causes import fell_short
from .findings import Hindsight, decisions_of

_NODES, _EFFORT = 1_000_000, 1500


def look_back(deal: Deal, seat: int) -> Hindsight:
    chance = _bid_chance(deal, seat) if fell_short(deal, seat) else None
    return Hindsight(_open_tricks(deal, seat), chance)


def _open_tricks(deal: Deal, seat: int) -> int | None:
    start = deal.restarted()
    while start.phase is not Phase.PLAYING:
        start = start.play(deal.moves[len(start.moves)])
    solver = Solver(start, counted_with(deal.rules, seat))
    try:
        return solver.tricks([mask(hand) for hand in start.hands], _NODES)
    except OverBudgetError:
        return None


def _bid_chance(deal: Deal, seat: int) -> float | None:
    """None for a bid that nobody chose."""
    side = counted_with(deal.rules, seat)
    bids = [e for e in decisions_of(deal) if e.seat in side and isinstance(e.made[0], Bid)]
    if not bids:
        return None
    last = bids[-1]
    made = evaluate(last.view, "hindsight", _EFFORT, last.made).of(last.made[0]).made
    return None if made is None else round(made, 2)
