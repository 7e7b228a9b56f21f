"""Suits and cards."""

from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

JACK, QUEEN, KING, ACE = 11, 12, 13, 14
_RANK_LETTERS = {JACK: "J", QUEEN: "Q", KING: "K", ACE: "A"}


class Suit(StrEnum):
    SPADES = "S"
    HEARTS = "H"
    DIAMONDS = "D"
    CLUBS = "C"


class Card(NamedTuple):
    suit: Suit
    rank: int

    @property
    def rank_name(self) -> str:
        return _RANK_LETTERS.get(self.rank) or str(self.rank)

    def __str__(self) -> str:
        return self.suit + self.rank_name

    def __repr__(self) -> str:
        return str(self)


Cards = tuple[Card, ...]

DECK: Cards = tuple(Card(suit, rank) for suit in Suit for rank in range(2, ACE + 1))
DECK_INDEX = {card: index for index, card in enumerate(DECK)}


def in_deck_order(cards: Iterable[Card]) -> Cards:
    return tuple(sorted(cards, key=DECK_INDEX.__getitem__))
