"""Which cards to give in the exchange, by counting what is likely to come back."""

from collections.abc import Sequence
from math import comb

from batak_desktop.bots.bits import SUITS, mask
from batak_desktop.engine.cards import DECK, Card, Cards
from batak_desktop.engine.view import View

from .counting import hand_tricks, suit_tricks

# In tricks. A count sees only the honours, but any higher card is a little better.
_PER_RANK = 0.02


def gift_worths(view: View, chosen: Sequence[Card] = ()) -> dict[Card, float]:
    """The tricks to be gained by the lowest card of each suit, once these too have been given.

    A higher card of the suit would bring back nothing better.
    """
    own = [(swap.receiver, swap.given) for swap in view.swaps]
    given = [*own, *zip(view.receivers, chosen, strict=False)]
    held = [card for card in view.hand if card not in chosen]
    hand, seats = mask((*held, *(card for _, card in given))), view.rules.seats
    trump = max(range(4), key=lambda suit: hand_tricks(hand, suit, seats))
    receiver = view.receivers[len(chosen)]
    # The chance that the receiver has any one card of the others'.
    odds = view.rules.trick_count / (len(DECK) - view.rules.trick_count)

    def worth(gift: Card) -> float:
        suit = SUITS.index(gift.suit)
        is_trump = view.seat == view.declarer and suit == trump

        def tricks(cards: int) -> float:
            return suit_tricks(cards >> 16 * suit, is_trump, seats)

        cards = mask(card for card in DECK if card.suit == gift.suit) & hand
        higher = [c for c in DECK if c.suit == gift.suit and c > gift and not mask([c]) & hand]
        # Each earlier card of this suit takes one of the receiver's best.
        ahead = sum(to == receiver and card.suit == gift.suit for to, card in given)
        return sum(
            comb(place, ahead)
            * odds ** (ahead + 1)
            * (1 - odds) ** (place - ahead)
            * (
                tricks(cards ^ mask([gift, back]))
                - tricks(cards)
                + _PER_RANK * (back.rank - gift.rank)
            )
            for place, back in enumerate(reversed(higher))
        )

    lowest = {card.suit: card for card in reversed(held)}
    return {card: worth(card) for card in lowest.values()}


def gifts(view: View, chosen: Sequence[Card] = ()) -> Cards:
    """All that the seat has yet to give, starting with these."""
    cards = tuple(chosen)
    while len(cards) < len(view.receivers):
        worths = gift_worths(view, cards)
        cards += (max(worths, key=worths.__getitem__),)
    return cards
