"""Counting hands, and the rest of an auction in which every seat bids its count."""

from functools import lru_cache

import numpy as np

from batak_desktop.engine.moves import Bid, Move
from batak_desktop.engine.rules import Rules
from batak_desktop.engine.view import View

from .bits import ACE, JACK, KING, NO_BID, QUEEN, RANKS, TEN, Array, count


def expected_tricks(rules: Rules, hands: Array) -> tuple[Array, Array]:
    """The best trump for each hand, and what its side would then take."""
    suits = np.stack([hands >> shift & RANKS for shift in range(0, 64, 16)])
    plain, trump = _suit_worths(rules.seats).take(suits, axis=1)
    counts = (plain.sum(axis=0) - plain + trump)[: 4 if rules.has_declarer else 1]
    if not rules.has_auction:
        slope, intercept = 1.0, 0.1
    elif rules.teams:
        slope, intercept = 0.7, 4.3
    elif rules.has_kitty:
        slope, intercept = (0.85, 3.9) if rules.seats == 3 else (0.85, 1.6)
    else:
        slope, intercept = 1.0, 0.0
    return counts.argmax(axis=0), slope * counts.max(axis=0) + intercept


@lru_cache
def _suit_worths(seats: int) -> Array:
    holdings = range(RANKS + 1)
    worths = [[_suit_tricks(ranks, trump, seats) for ranks in holdings] for trump in (False, True)]
    return np.array(worths, np.float32)


def _suit_tricks(ranks: int, is_trump: bool, seats: int) -> float:
    length = count(ranks)
    usual = 3 if seats == 4 else 4
    if is_trump:
        worths = (1.0, 0.85, 0.65, 0.4, 0.2)
        tricks = 0.85 * max(length - usual, 0) + 0.1 * min(length, usual)
    else:
        fading = 0.75 ** max(length - usual - 1, 0)
        worths = (0.95, 0.7 * fading, 0.35 * fading**2, 0.1 * fading**2, 0.0)
        tricks = 0.25 * max(usual - length, 0)
    for guards, honour in enumerate((ACE, KING, QUEEN, JACK, TEN)):
        if ranks & honour:
            guarded = length > guards or count(ranks // honour) > guards
            tricks += worths[guards] * (1.0 if guarded else 0.35)
    return tricks


def bid_on(view: View, call: Move, expected: Array) -> tuple[Array, Array]:
    """The bids that bind each seat, and who leads, in each game after this call."""
    rules, seat = view.rules, view.seat
    limits = np.floor(expected).clip(1, rules.trick_count).astype(np.int64)
    said: Array = np.full(expected.shape, NO_BID)
    passed = np.zeros(expected.shape, bool)
    for speaker, spoken in (*view.calls, (seat, call)):
        if isinstance(spoken, Bid):
            said[speaker] = spoken.tricks
        else:
            passed[speaker] = True
    if rules.min_bid is None:
        return np.where(said == NO_BID, limits, said), np.full(said.shape[1], view.first_speaker)
    while True:
        high = said.max(axis=0)
        waiting = ((said == NO_BID) | (said < high)) & ~passed & (high < rules.trick_count)
        if not waiting.any():
            break
        seat = rules.seat_after(seat)
        lowest = np.maximum(high + 1, rules.min_bid)
        spare = limits[seat] - lowest
        if (partner := rules.partner_of(seat)) is not None:
            spare -= said[partner] == lowest - 1
        bid = limits[seat] if "yan" in rules.game.house_rules else lowest
        passed[seat] |= waiting[seat] & (spare < 0)
        said[seat] = np.where(waiting[seat] & (spare >= 0), bid, said[seat])
    leader = np.where(high == NO_BID, view.forced_declarer, said.argmax(axis=0))
    contract = np.where(high == NO_BID, view.forced_bid or NO_BID, high)
    return np.where(np.arange(rules.seats)[:, None] == leader, contract, NO_BID), leader
