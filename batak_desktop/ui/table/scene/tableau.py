"""Which heap each of the 52 cards lies in, and in what order."""

from dataclasses import dataclass, replace
from itertools import pairwise, permutations, zip_longest
from typing import NamedTuple

from batak_desktop.engine.cards import DECK, Card, Cards, Suit
from batak_desktop.engine.tricks import Play, winning_play
from batak_desktop.game.settings import Settings
from batak_desktop.game.viewpoint import Viewpoint

_RED = (Suit.HEARTS, Suit.DIAMONDS)
_SUIT_ORDER = (Suit.SPADES, Suit.HEARTS, Suit.CLUBS, Suit.DIAMONDS)


class Back(NamedTuple):
    """A hidden card: the so-manyth in a seat's hand, or with no seat, of those set aside."""

    seat: int | None
    number: int


Piece = Card | Back
Pieces = tuple[Piece, ...]


@dataclass(frozen=True)
class Tableau:
    hands: tuple[Pieces, ...]
    open_seats: frozenset[int]
    # By seat, the tricks it has taken.
    piles: tuple[tuple[Cards, ...], ...]
    trick: tuple[Play, ...] = ()
    # The trump that is winning a trick of another suit.
    ruff: Card | None = None
    # The order in which a hand is laid out on the cloth.
    suits: tuple[Suit, ...] = _SUIT_ORDER
    # The kitty, and later the buried cards.
    aside: Pieces = ()
    aside_open: bool = False
    # Turned over on their way to a hand: the kitty, or what is handed back in the exchange.
    on_show: Cards = ()
    # The deck before it is dealt, top card first.
    stock: Pieces = ()
    # The deck spread in a ring, for a winner.
    rosette: Cards = ()

    def open_hand(self, seat: int) -> Cards:
        return tuple(piece for piece in self.hands[seat] if isinstance(piece, Card))


def tableau_of(seen: Viewpoint, settings: Settings, sweep_last_trick: bool = True) -> Tableau:
    swept = seen.tricks if sweep_last_trick else seen.tricks[:-1]
    known = seen.open_aside or seen.buried
    unknown = len(DECK) - sum(seen.hand_sizes) - len(seen.played) - len(known)
    trick = seen.trick if sweep_last_trick else seen.tricks[-1].plays
    best = winning_play(trick, seen.trump).card if trick else None
    return Tableau(
        hands=tuple(_hand(seen, seat, settings) for seat in range(seen.rules.seats)),
        # When the last trick has been taken, everybody sits back.
        open_seats=seen.open_seats if trick or any(seen.hand_sizes) else frozenset(),
        piles=tuple(
            tuple(tuple(card for _, card in won.plays) for won in swept if won.winner == seat)
            for seat in range(seen.rules.seats)
        ),
        trick=trick,
        ruff=best if best and best.suit != trick[0].card.suit else None,
        suits=_laid_out(seen.trump),
        aside=(*_backs(None, unknown), *known),
        aside_open=bool(seen.open_aside),
    )


def holders(seen: Viewpoint) -> dict[Card, int]:
    """The seat that holds, or has played, each card in sight."""
    held = {card: seat for seat, hand in enumerate(seen.hands) for card in hand or ()}
    tricks = (*(trick.plays for trick in seen.tricks), seen.trick)
    return held | {card: seat for plays in tricks for seat, card in plays}


def _hand(seen: Viewpoint, seat: int, settings: Settings) -> Pieces:
    hand = seen.hands[seat]
    if hand is None:
        return _backs(seat, seen.hand_sizes[seat])
    if seat != seen.seat:
        return _in_order(hand, _laid_out(seen.trump), settings)
    held = tuple(card for card, holder in holders(seen).items() if holder == seat)
    return sorted_hand(hand, seen.trump, settings, held + seen.buried * (seat == seen.declarer))


def _backs(seat: int | None, count: int) -> Pieces:
    return tuple(Back(seat, number) for number in range(count))


def undealt(dealt: Tableau, dealer: int) -> Tableau:
    """The deck from which these hands come, one card at a time from the dealer's right."""
    in_turn = dealt.hands[dealer + 1 :] + dealt.hands[: dealer + 1]
    # A declarer who starts with the kitty has more cards than the others.
    cards = (card for cards in zip_longest(*in_turn) for card in cards if card)
    return replace(_bare(dealt), stock=(*cards, *dealt.aside))


def rosette(finished: Tableau) -> Tableau:
    return replace(_bare(finished), rosette=DECK)


def sorted_hand(hand: Cards, trump: Suit | None, settings: Settings, dealt: Cards = ()) -> Cards:
    """The suits keep the order that they had as `dealt`, however many run out."""
    order = _suit_order(
        {card.suit for card in hand + dealt}, trump if settings.trump_first else None
    )
    return _in_order(hand, order, settings)


def _laid_out(trump: Suit | None) -> tuple[Suit, ...]:
    return _suit_order(set(Suit), trump)


def _in_order(hand: Cards, order: tuple[Suit, ...], settings: Settings) -> Cards:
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
    return Tableau(empty, tableau.open_seats, empty, suits=tableau.suits)
