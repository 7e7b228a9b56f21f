"""3-5-8's exchange: who gives how many cards to whom, and what comes back."""

from collections.abc import Sequence
from typing import NamedTuple

from .cards import Card, Cards, in_deck_order
from .rules import Rules


class Debt(NamedTuple):
    """The receiver fell short, and pays for each card given with its best of that suit."""

    giver: int
    receiver: int
    cards: int


class Swap(NamedTuple):
    giver: int
    receiver: int
    given: Card
    # Once the giver has given all of theirs. It may be the same card.
    returned: Card | None = None


def is_amnesty(rules: Rules, hand_number: int) -> bool:
    """Whether this hand starts a round of the quotas, and so forgives the last one's debts."""
    return rules.has_quotas and rules.amnesty and hand_number % rules.seats == 1


def debts_after(rules: Rules, over: Sequence[int], dealer: int) -> tuple[Debt, ...]:
    """In the order of giving, for a hand with this dealer. `over` is by seat, in the last hand."""
    quotas = rules.quotas(dealer)
    seats = sorted(range(rules.seats), key=lambda seat: -quotas[seat])
    # Of three seats, either the givers or the receivers are one alone.
    return tuple(
        Debt(giver, receiver, min(over[giver], -over[receiver]))
        for giver in seats
        for receiver in seats
        if over[giver] > 0 > over[receiver]
    )


def debt_due(debts: Sequence[Debt], given: int) -> Debt | None:
    """The debt that the next card goes toward, when so many have been given."""
    for debt in debts:
        if given < debt.cards:
            return debt
        given -= debt.cards
    return None


def moved(hands: tuple[Cards, ...], card: Card, source: int, to: int) -> tuple[Cards, ...]:
    after = list(hands)
    after[source] = tuple(held for held in hands[source] if held != card)
    after[to] = in_deck_order((*hands[to], card))
    return tuple(after)


def hand_back(
    hands: tuple[Cards, ...], swaps: Sequence[Swap]
) -> tuple[tuple[Cards, ...], tuple[Swap, ...]]:
    """For each card not yet answered, its receiver returns the highest it holds of the suit."""
    answered = []
    for swap in swaps:
        returned = swap.returned
        if returned is None:
            returned = max(card for card in hands[swap.receiver] if card.suit == swap.given.suit)
            hands = moved(hands, returned, swap.receiver, swap.giver)
        answered.append(swap._replace(returned=returned))
    return hands, tuple(answered)
