"""Which heap each of the 52 cards lies in, and in what order."""

import random
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import pairwise, permutations

from batak_desktop.engine.cards import DECK, Card, Cards, Suit
from batak_desktop.engine.deal import Deal
from batak_desktop.engine.tricks import Play
from batak_desktop.storage.settings import Settings

_RED = (Suit.HEARTS, Suit.DIAMONDS)
_SUIT_ORDER = (Suit.SPADES, Suit.HEARTS, Suit.CLUBS, Suit.DIAMONDS)


@dataclass(frozen=True)
class Tableau:
    hands: tuple[Cards, ...]
    open_seats: frozenset[int]
    # By seat, the tricks it has taken.
    piles: tuple[tuple[Cards, ...], ...]
    trick: tuple[Play, ...] = ()
    # The kitty, and later the buried cards.
    aside: Cards = ()
    aside_open: bool = False
    # The kitty, turned over on its way to the player's hand.
    kitty_on_show: Cards = ()
    # The deck before it is dealt, top card first.
    stock: Cards = ()
    # The deck spread in a ring, for a winner.
    rosette: Cards = ()


def tableau_of(
    deal: Deal, open_seats: frozenset[int], settings: Settings, sweep_last_trick: bool = True
) -> Tableau:
    swept = deal.tricks if sweep_last_trick else deal.tricks[:-1]
    seats = range(deal.rules.seats)
    return Tableau(
        hands=tuple(
            sorted_hand(hand, deal.trump, settings, deal.dealt[seat])
            if seat in open_seats
            else _jumbled(hand, deal)
            for seat, hand in enumerate(deal.hands)
        ),
        open_seats=open_seats,
        piles=tuple(
            tuple(tuple(card for _, card in won.plays) for won in swept if won.winner == seat)
            for seat in seats
        ),
        trick=deal.trick if sweep_last_trick else deal.tricks[-1].plays,
        aside=_jumbled(deal.buried + (() if deal.kitty_taken else deal.kitty), deal),
        aside_open=len(open_seats) == len(seats),
    )


def undealt(dealt: Tableau, dealer: int) -> Tableau:
    """The deck from which these hands come, one card at a time from the dealer's right."""
    in_turn = dealt.hands[dealer + 1 :] + dealt.hands[: dealer + 1]
    rounds = zip(*in_turn, strict=True)
    return replace(
        _bare(dealt), stock=(*(card for cards in rounds for card in cards), *dealt.aside)
    )


def rosette(finished: Tableau) -> Tableau:
    return replace(_bare(finished), rosette=DECK)


def sorted_hand(hand: Cards, trump: Suit | None, settings: Settings, dealt: Cards = ()) -> Cards:
    """The suits keep the order that they had as `dealt`, however many run out."""
    order = _suit_order(
        {card.suit for card in hand + dealt}, trump if settings.trump_first else None
    )
    direction = 1 if settings.sort_order == "ascending" else -1
    return tuple(sorted(hand, key=lambda card: (order.index(card.suit), direction * card.rank)))


def _suit_order(suits: set[Suit], first: Suit | None) -> tuple[Suit, ...]:
    """Black and red alternate, as far as these suits allow."""

    def faults(order: tuple[Suit, ...]) -> tuple[bool, int]:
        clashes = sum((a in _RED) == (b in _RED) for a, b in pairwise(order))
        return first in order[1:], clashes

    return min(permutations(suit for suit in _SUIT_ORDER if suit in suits), key=faults)


def _bare(tableau: Tableau) -> Tableau:
    empty = ((),) * len(tableau.hands)
    return Tableau(empty, tableau.open_seats, empty)


def _jumbled(cards: Cards, deal: Deal) -> Cards:
    # In a sorted hand, the gap that a card leaves would tell what lies beside it.
    return tuple(sorted(cards, key=_secret_order(deal.dealt).index))


@lru_cache(maxsize=1)
def _secret_order(dealt: tuple[Cards, ...]) -> list[Card]:
    return random.Random(str(dealt)).sample(DECK, len(DECK))
