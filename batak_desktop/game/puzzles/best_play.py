"""Perfect play with every card open. The window has all of it done in the bots' process."""

from batak_desktop.bots.heuristic import rules_of_thumb
from batak_desktop.bots.solver import solve
from batak_desktop.engine.cards import Card
from batak_desktop.engine.deal import Deal
from batak_desktop.engine.position import Position
from batak_desktop.engine.view import View

Side = tuple[int, ...]


def natural_card(deal: Deal) -> Card:
    """What the rules of thumb play."""
    assert deal.actor is not None
    card = rules_of_thumb.choose(View.of(deal, deal.actor))
    assert isinstance(card, Card)
    return card


def best_card(deal: Deal, side: Side) -> Card:
    """For `side` or against it. Of equals, the natural card, so that nobody seems to give up."""
    values = solve(deal, side)
    best = (max if deal.turn in side else min)(values.values())
    if values[natural := natural_card(deal)] == best:
        return natural
    good = (card for card, value in values.items() if value == best)
    return min(good, key=lambda card: (card.suit == deal.trump, card.rank))


def tricks_of(deal: Position, side: Side) -> int:
    return sum(deal.taken[seat] for seat in side)
