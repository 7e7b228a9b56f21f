"""A hand's tricks as a player counts them: so many in trumps, these aces, that ruff."""

from msgspec import Struct

from batak_desktop.bots.bits import RANKS, SUITS, mask
from batak_desktop.bots.heuristic.counting import hand_tricks, suit_tricks
from batak_desktop.engine.cards import ACE, KING, QUEEN, Card, Cards, Suit
from batak_desktop.engine.view import View

# A bid that is made this often is sound.
SOUND = 0.6


class Count(Struct, frozen=True):
    trump: Suit
    in_trumps: int
    # The plain cards that should win.
    tops: Cards
    # A suit for each ruff.
    ruffs: tuple[Suit, ...]

    @property
    def total(self) -> int:
        return self.in_trumps + len(self.tops) + len(self.ruffs)


def count_hand(view: View, trump: Suit | None = None) -> Count:
    """With no trump given or fixed, the hand's best suit is."""
    hand, seats = view.hand, view.rules.seats
    trump = (
        trump
        or view.trump
        or max(Suit, key=lambda s: hand_tricks(mask(hand), SUITS.index(s), seats))
    )
    held = {
        suit: sorted((card for card in hand if card.suit == suit), reverse=True) for suit in Suit
    }
    ranks = mask(hand) >> 16 * SUITS.index(trump) & RANKS
    solid = sum(card.rank == ACE - place for place, card in enumerate(held[trump]))
    in_trumps = min(max(round(suit_tricks(ranks, True, seats)), solid), len(held[trump]))
    # How often a suit goes round before somebody ruffs it.
    rounds = 2 if seats == 4 else 3
    tops: list[Card] = []
    ruffs: list[Suit] = []
    for suit, cards in held.items():
        if suit != trump:
            tops += _tops(cards, rounds)
            ruffs += [suit] * (rounds - len(cards))
    return Count(trump, in_trumps, tuple(tops), tuple(ruffs[: len(held[trump]) - in_trumps]))


def _tops(cards: list[Card], rounds: int) -> list[Card]:
    """An ace; a guarded king; and a queen under both. In a long suit the later ones are ruffed."""
    ranks = [card.rank for card in cards]
    counts = {
        ACE: True,
        KING: 2 <= len(cards) <= rounds + 3,
        QUEEN: ranks[:2] == [ACE, KING] and len(cards) <= 2 * rounds - 1,
    }
    return [card for card in cards if counts.get(card.rank)]
