"""Random deals of the unseen cards that fit all that the play has proved."""

from typing import NamedTuple

import numpy as np

from batak_desktop.engine.cards import Card
from batak_desktop.engine.inference import ruled_out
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
    unseen, barred = view.unseen, (*ruled_out(view), frozenset[Card]())
    room = {seat: view.hand_sizes[seat] for seat, hand in enumerate(view.hands) if hand is None}
    if spare := len(unseen) - sum(room.values()):
        room[FACE_DOWN] = spare
    odds = np.zeros((len(unseen), 3))
    odds[:, : len(room)] = np.reshape(
        [(card not in barred[holder]) for card in unseen for holder in room],
        (len(unseen), len(room)),
    )
    first, second = list(room.values())[:2]
    shares = _share_out([mask((card,)) for card in unseen], odds, first, second, count, rng)

    known = [mask(hand or ()) for hand in view.hands] + [mask(view.buried)]
    for plays in (*(trick.plays for trick in view.tricks), view.trick):
        for seat, card in plays:
            known[seat] |= mask((card,))
    held = np.repeat(np.array(known)[:, None], count, axis=1)
    held[list(room)] |= shares[: len(room)]
    return Deals(held[:-1], held[-1])


def _share_out(
    cards: list[int], odds: Array, first: int, second: int, count: int, rng: np.random.Generator
) -> Array:
    """Gives so many cards to a first holder and a second, and the rest to a third."""
    # ways[a, b] weighs all the ways to deal the later cards with a and b places left to fill.
    ways = np.zeros((first + 1, second + 1))
    ways[0, 0] = 1
    parts = np.zeros((len(cards), 3, *ways.shape))
    for part, (to_first, to_second, to_third) in zip(parts[::-1], odds[::-1], strict=True):
        part[0, 1:] = to_first * ways[:-1]
        part[1, :, 1:] = to_second * ways[:, :-1]
        part[1] += part[0]
        ways = part[2] = part[1] + to_third * ways
    if not ways[first, second]:
        raise ValueError("no deal fits the play so far")
    limits = parts[:, :2] / np.maximum(parts[:, 2:], 1e-300)
    state = np.full(count, ways.size - 1)
    shares = np.zeros((3, count), np.int64)
    for card, limit in zip(cards, limits.reshape(len(cards), 2, ways.size), strict=True):
        to_first, to_either = rng.random(count) < limit.take(state, axis=1)
        shares[0] += to_first * card
        shares[1] += to_either * card
        state -= to_first * second + to_either
    shares[2] = sum(cards) - shares[1]
    shares[1] -= shares[0]
    return shares
