"""A giver's exchange, carried out on many deals at once."""

from collections.abc import Sequence

import numpy as np

from batak_desktop.bots.bits import RANKS, SUITS, mask
from batak_desktop.bots.heuristic.giving import gifts
from batak_desktop.bots.policy.declaring import Declaring
from batak_desktop.bots.simulator.batch import Array
from batak_desktop.bots.simulator.dealing import Deals
from batak_desktop.engine.cards import Card
from batak_desktop.engine.view import View

from .positions import bids_of


def after_giving(view: View, deals: Deals, beginnings: Sequence[Sequence[Card]]) -> Declaring:
    """Each of these ways to begin on every deal, the first one's deals first.

    The seat's later gifts are those of the rule of thumb, and a later giver's are left out.
    """
    tried = [_exchanged(view, deals.hands, gifts(view, cards)) for cards in beginnings]
    hands, kitty = np.concatenate(tried, axis=1), np.tile(deals.face_down, len(beginnings))
    declarer = np.full(len(kitty), view.declarer)
    return Declaring.start(view.rules, hands, kitty, bids_of(view, len(kitty)), declarer)


def _exchanged(view: View, hands: Array, cards: Sequence[Card]) -> Array:
    hands, now = hands.copy(), list(zip(view.receivers, cards, strict=True))
    for receiver, card in now:
        hands[[view.seat, receiver]] ^= mask([card])
    for receiver, card in (*((swap.receiver, swap.given) for swap in view.swaps), *now):
        shift = 16 * SUITS.index(card.suit)
        length = np.frexp(hands[receiver] >> shift & RANKS)[1].astype(np.int64)
        hands[[view.seat, receiver]] ^= 1 << shift + length - 1
    return hands
