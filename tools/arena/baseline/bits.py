"""Sets of cards as integers: sixteen bits a suit, with the two lowest."""

from collections.abc import Iterable
from typing import Any

from numpy.typing import NDArray

from batak_desktop.engine.cards import DECK, Card, Suit

Array = NDArray[Any]
NO_BID = -1

SUITS = tuple(Suit)
RANKS = 0x1FFF
# One bit in each suit: multiplying a set of ranks by it repeats them in all four.
EACH_SUIT = 0x0001_0001_0001_0001
ALL_CARDS = RANKS * EACH_SUIT
TEN, JACK, QUEEN, KING, ACE = (1 << rank for rank in range(8, 13))

_BITS = {card: 1 << 16 * SUITS.index(card.suit) + card.rank - 2 for card in DECK}


def mask(cards: Iterable[Card]) -> int:
    return sum(map(_BITS.__getitem__, cards))


def suit_mask(suit: Suit | None) -> int:
    return 0 if suit is None else RANKS << 16 * SUITS.index(suit)


def count(cards: int) -> int:
    return cards.bit_count()


def lowest(cards: int) -> int:
    return cards & -cards


def highest(cards: int) -> int:
    return 1 << int(cards).bit_length() >> 1


def rank_of(card: int) -> int:
    """From 0 for a two to 12 for an ace."""
    return count(card - 1) & 15


def suit_of(card: int) -> int:
    return RANKS << (count(card - 1) & 48)


def above(card: int) -> int:
    """The higher cards of this card's suit."""
    return suit_of(card) & -(card << 1)
