"""The suits that a hidden hand cannot hold, by all that a view proves."""

from collections import Counter
from collections.abc import Mapping
from itertools import combinations

from batak_desktop.engine.cards import Suit
from batak_desktop.engine.inference import not_face_down, ruled_out
from batak_desktop.engine.view import View

# The kitty or the buried cards, which hold unseen cards as a seat does.
_ASIDE = -1

_Holders = frozenset[int]


def proven_voids(view: View) -> dict[int, tuple[Suit, ...]]:
    """By hidden seat, where there are any: the suits that it lacks however the cards lie."""
    barred, unseen = ruled_out(view), view.unseen
    room = {s: size for s, size in enumerate(view.hand_sizes) if size and view.hands[s] is None}
    seats, held = tuple(room), not_face_down(view)
    room[_ASIDE] = len(unseen) - sum(room.values())
    holders = {
        card: frozenset(seat for seat in seats if card not in barred[seat])
        | ({_ASIDE} if card not in held else set())
        for card in unseen
    }
    counts = Counter(holders.values())

    def may_hold(seat: int, suit: Suit) -> bool:
        kinds = {places for card, places in holders.items() if card.suit == suit and seat in places}
        return any(_fit(counts - Counter([k]) + Counter([frozenset({seat})]), room) for k in kinds)

    voids = {seat: tuple(suit for suit in Suit if not may_hold(seat, suit)) for seat in seats}
    return {seat: suits for seat, suits in voids.items() if suits}


def _fit(counts: Mapping[_Holders, int], room: Mapping[int, int]) -> bool:
    """Hall's condition: no group of holders is left more cards than it has room for."""
    groups = (set(group) for size in range(len(room)) for group in combinations(room, size + 1))
    return all(
        sum(count for places, count in counts.items() if places <= group)
        <= sum(room[holder] for holder in group)
        for group in groups
    )
