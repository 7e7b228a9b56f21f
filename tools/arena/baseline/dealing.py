"""Random deals of the unseen cards that fit all that the play has proved."""

from typing import NamedTuple

import numpy as np

from batak_desktop.engine.inference import not_face_down, ruled_out
from batak_desktop.engine.view import View

from .bits import Array, mask

# Stands for the kitty or the buried cards, where a seat would.
FACE_DOWN = -1


class Deals(NamedTuple):
    # By seat, with the cards that it has played put back.
    hands: Array
    face_down: Array


def deal_unseen(view: View, count: int, rng: np.random.Generator) -> Deals:
    """Every fitting deal is equally likely."""
    unseen, barred = view.unseen, (*ruled_out(view), not_face_down(view))
    room = {seat: view.hand_sizes[seat] for seat, hand in enumerate(view.hands) if hand is None}
    if spare := len(unseen) - sum(room.values()):
        room[FACE_DOWN] = spare
    odds = np.zeros((len(unseen), max(len(room), 3)))
    odds[:, : len(room)] = np.reshape(
        [(card not in barred[holder]) for card in unseen for holder in room],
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
    return Deals(held[:-1], held[-1])


def _share_out(
    cards: list[int], odds: Array, sizes: list[int], count: int, rng: np.random.Generator
) -> Array:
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
