"""From the end of the bidding to the first lead, for many games at once."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Self

import numpy as np

from batak_desktop.bots.bits import RANKS
from batak_desktop.bots.heuristic.counting import suit_tricks
from batak_desktop.bots.simulator.batch import NO_BID, Array, Batch, by_suit, trump_first
from batak_desktop.bots.simulator.table import SimulatedTable
from batak_desktop.engine.rules import Rules

from .cards import play_out
from .features import rule_flags, stack
from .network import Options, Policy


def _holding_features() -> Array:
    """For every holding in a suit: its top seven ranks, its length, and its lowest cards."""
    ranks = np.arange(RANKS + 1, dtype=np.uint16)
    honours = ranks >> np.arange(6, 13, dtype=np.uint16)[:, None] & 1 != 0
    longer = np.bitwise_count(ranks) > np.arange(8)[:, None]
    return stack((honours, longer, np.bitwise_count(ranks & 7))).T.copy()


_HOLDINGS = _holding_features()
_SUITS = RANKS << 16 * np.arange(4)


@lru_cache
def _suit_worths(seats: int) -> Array:
    holdings = range(RANKS + 1)
    worths = [[suit_tricks(ranks, trump, seats) for ranks in holdings] for trump in (False, True)]
    return np.array(worths, np.float32)


def counted_tricks(hands: Array, seats: int) -> Array:
    """`counting.hand_tricks` with each suit as trump, along a new first axis."""
    plain, trump = _suit_worths(seats).take(np.moveaxis(by_suit(hands), -1, 0), axis=1)
    tricks: Array = plain.sum(axis=0) - plain + trump
    return tricks


def hand_features(hands: Array, seats: int) -> Array:
    """The trumps, which are the first suit; the plain suits by length; and the count."""
    suits = by_suit(hands).astype(np.int32)
    suits[:, 1:] |= np.bitwise_count(suits[:, 1:]).astype(np.int32) << 16
    suits[:, 1:].sort(axis=1)
    holdings = _HOLDINGS.take(suits & RANKS, axis=0).reshape(len(hands), -1).T
    return stack((holdings, (counted_tricks(hands, seats)[0] * 8).astype(np.uint8)))


@dataclass
class Declaring(Batch):
    """Arrays are by seat. Once trump is named, the trumps are the first suit."""

    hands: Array
    kitty: Array
    bids: Array
    # The declarer, where there is one.
    leader: Array
    buried: Array
    trump_named: bool
    burials: int = 0

    @classmethod
    def start(cls, rules: Rules, hands: Array, kitty: Array, bids: Array, leader: Array) -> Self:
        hands, nothing = hands.copy(), np.zeros_like(kitty)
        if rules.kitty_before_trump:
            hands[leader, np.arange(len(leader))] |= kitty
            kitty = nothing
        return cls(rules, hands, kitty, bids, leader, nothing, not rules.has_declarer)

    @property
    def ready(self) -> bool:
        return self.trump_named and self.burials == self.rules.game.kitty_size

    def options(self) -> Options:
        """The four trumps, or the lowest card of each suit to bury."""
        hand = self.hands[self._declarers()]
        if self.trump_named:
            held = hand[:, None] & _SUITS
            lowest = held & -held
            # Neither a trump nor a sure winner is buried, while there is anything else.
            beatable = _SUITS & -lowest & ~(hand | self.buried)[:, None] != 0
            plain = (held != 0) & (_SUITS != RANKS)
            spare = (held != 0).astype(np.int8) + plain + (plain & beatable)
            game, suit = np.nonzero(spare == spare.max(axis=1, keepdims=True))
            move = lowest[game, suit]
            after = hand[game] ^ move
        else:
            game, move = np.divmod(np.arange(4 * len(hand)), 4)
            after = trump_first(hand[game], move)
        stage = np.full(len(hand), self.trump_named + self.burials)
        shared = (
            rule_flags(self.rules, len(hand)),
            self.bids.max(axis=0) > np.arange(3, 14)[:, None],
            stage == np.arange(5)[:, None],
        )
        return Options(game, move, stack(shared), hand_features(after, self.rules.seats))

    def play(self, moves: Array) -> None:
        if self.trump_named:
            self.hands[self._declarers()] ^= moves
            self.buried = self.buried | moves
            self.burials += 1
        else:
            self.hands, self.kitty = trump_first(self.hands, moves), trump_first(self.kitty, moves)
            self.trump_named = True
        if self.ready or not self.rules.blind_bury:
            self.hands[self._declarers()] |= self.kitty
            self.kitty = np.zeros_like(self.kitty)

    def table(self, policy: Policy) -> SimulatedTable:
        """Makes the declarer's remaining choices, and sets the table for the first lead."""
        while not self.ready:
            options = self.options()
            self.play(options.move[options.best(policy.hands.scores(options))])
        return SimulatedTable.start(self.rules, self.hands, self.bids, self.leader, self.buried)

    def play_out(self, policy: Policy, deals: Array) -> Array:
        """The tricks taken by seat. Games with the same deal and bids are played only once."""
        keys = deals.astype(np.int64)
        for bids in self.bids:
            keys = keys << 5 | bids - NO_BID
        _, first, copies = np.unique(keys, return_index=True, return_inverse=True)
        return play_out(self.select(first).table(policy), policy.cards)[:, copies]

    def _declarers(self) -> tuple[Array, Array]:
        return self.leader, np.arange(len(self.leader))
