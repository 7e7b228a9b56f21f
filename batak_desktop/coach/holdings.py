"""Who may hold what, as far as one seat can tell."""

import random
from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations

from batak_desktop.bots.bits import count, lowest, mask
from batak_desktop.engine.cards import Card
from batak_desktop.engine.inference import ruled_out
from batak_desktop.engine.view import View


def possible_cards(view: View) -> tuple[frozenset[Card], ...]:
    """By seat: an open hand itself, or every card that a hidden one may hold."""
    unseen = frozenset(view.unseen)
    return tuple(
        frozenset(hand) if hand is not None else unseen - barred if size else frozenset()
        for hand, barred, size in zip(view.hands, ruled_out(view), view.hand_sizes, strict=True)
    )


def possible_masks(view: View) -> tuple[int, ...]:
    return tuple(map(mask, possible_cards(view)))


def can_be_dealt(possible: Sequence[int], sizes: Sequence[int], hidden: Sequence[int]) -> bool:
    """Hall's condition: every group of hidden seats has enough cards to draw on."""
    return all(
        count(union(possible[seat] for seat in group)) >= sum(sizes[seat] for seat in group)
        for size in range(len(hidden))
        for group in combinations(hidden, size + 1)
    )


def some_deal(view: View, possible: Sequence[int], rng: random.Random) -> list[int]:
    """Hands that fit the view. Any such deal may come up, but not all equally often."""
    hidden = [seat for seat, hand in enumerate(view.hands) if hand is None]
    hands = [mask(hand or ()) for hand in view.hands]
    room, pool = list(view.hand_sizes), list(possible)
    cards = list(each(union(possible[seat] for seat in hidden)))
    for card in rng.sample(cards, len(cards)):
        holders = [seat for seat in hidden if room[seat] and pool[seat] & card]
        pool = [held & ~card for held in pool]
        # A card that nobody can take lies face down.
        for seat in rng.sample(holders, len(holders)):
            room[seat] -= 1
            if can_be_dealt(pool, room, hidden):
                hands[seat] |= card
                break
            room[seat] += 1
    return hands


def each(cards: int) -> Iterator[int]:
    """The cards of a mask, from the lowest."""
    while cards:
        yield lowest(cards)
        cards &= cards - 1


def union(sets: Iterable[int]) -> int:
    cards = 0
    for one in sets:
        cards |= one
    return cards
