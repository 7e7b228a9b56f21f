"""Random deals of the unseen cards that fit all that the exchange and the play have proved."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from batak_desktop.bots.bits import mask
from batak_desktop.engine.cards import Card
from batak_desktop.engine.inference import not_face_down, ruled_out
from batak_desktop.engine.view import View

from .batch import Array, Batch
from .luck import Luck

# Stands for the kitty or the buried cards, where a seat would.
FACE_DOWN = -1
# Large odd numbers, which hash a deal.
_MIXERS = np.array(
    [[0x9E3779B97F4A7C15], [0xD1B54A32D192ED03], [0xBF58476D1CE4E5B9], [0x94D049BB133111EB]],
    np.uint64,
)


@dataclass
class Deals(Batch):
    # By seat, with the cards that it has played put back.
    hands: Array
    face_down: Array

    def distinct(self) -> tuple[Array, Array]:
        """Where each different deal first comes, and for every deal which of those it is."""
        keys = (self.hands.astype(np.uint64) * _MIXERS[: len(self.hands)]).sum(axis=0)
        return np.unique(keys, return_index=True, return_inverse=True)[1:]


def deal_unseen(
    view: View,
    count: int,
    rng: Luck,
    leanings: Mapping[tuple[Card, int], float] | None = None,
) -> Deals:
    """Every fitting deal is equally likely, times the leaning of each card to its holder."""
    unseen, barred = view.unseen, (*ruled_out(view), not_face_down(view))
    room = {seat: view.hand_sizes[seat] for seat, hand in enumerate(view.hands) if hand is None}
    if spare := len(unseen) - sum(room.values()):
        room[FACE_DOWN] = spare
    odds = np.zeros((len(unseen), max(len(room), 3)))
    odds[:, : len(room)] = np.reshape(
        [
            (card not in barred[holder]) * (leanings or {}).get((card, holder), 1.0)
            for card in unseen
            for holder in room
        ],
        (len(unseen), len(room)),
    )
    sizes = list(room.values())[: odds.shape[1] - 1]
    shares = _share_out([mask((card,)) for card in unseen], odds, sizes, count, rng)

    known = [mask(hand or ()) for hand in view.hands] + [mask(view.buried)]
    for plays in (*(trick.plays for trick in view.tricks), view.trick):
        for seat, card in plays:
            known[seat] |= mask((card,))
    held = np.repeat(np.array(known)[:, None], count, axis=1)
    held[list(room)] |= shares[: len(room)]
    return Deals(view.rules, held[:-1], held[-1])


def _share_out(cards: list[int], odds: Array, sizes: list[int], count: int, rng: Luck) -> Array:
    """Gives so many cards to each holder but the last, and the rest to the last."""
    # ways[a, b, ...] weighs all the ways to deal the later cards with these places left to fill.
    ways = np.zeros([size + 1 for size in sizes])
    ways.flat[0] = 1
    steps = np.array(ways.strides) // ways.itemsize
    parts = np.zeros((len(cards), len(sizes) + 1, *ways.shape))
    for part, to in zip(parts[::-1], odds[::-1], strict=True):
        for holder in range(len(sizes)):
            part[holder].swapaxes(0, holder)[1:] = to[holder] * ways.swapaxes(0, holder)[:-1]
            if holder:
                part[holder] += part[holder - 1]
        ways = part[-1] = part[-2] + to[-1] * ways
    if not ways.flat[-1]:
        raise ValueError("no deal fits the play so far")
    limits = parts[:, :-1] / np.maximum(parts[:, -1:], 1e-300)
    state = np.full(count, ways.size - 1)
    # Each row gathers the cards of its own holder and of all before it.
    shares = np.zeros((len(sizes), count), np.int64)
    steps[:-1] -= steps[1:].copy()
    for card, limit in zip(cards, limits.reshape(len(cards), len(sizes), ways.size), strict=True):
        up_to = rng.random(count) < limit.take(state, axis=1)
        shares += up_to * card
        state -= steps @ up_to
    return np.diff(shares, axis=0, prepend=0, append=sum(cards))
