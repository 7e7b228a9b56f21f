"""Card play for many games at once, all at the same card of the same trick."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from batak_desktop.bots.bits import ACE, ALL_CARDS, KING, QUEEN, RANKS
from batak_desktop.engine.rules import Rules

from .batch import NO_BID, TRUMPS, Array, Batch

_TOP_TRUMPS = ACE | KING | QUEEN
_LOWEST_TRUMP = TRUMPS & -TRUMPS


@dataclass
class Table(Batch):
    """Rows are in the order of play of the current trick. With three seats the fourth is empty."""

    seats: Array
    hands: Array
    # The cards that each seat has shown, by what it played, that it cannot hold.
    barred: Array
    bids: Array
    taken: Array
    # Not yet played, which includes the buried cards.
    live: Array
    buried: Array
    # The trick so far: its cards, its suit, the cards that would take it over, and who has it.
    trick: Array
    led: Array
    beating: Array
    winner: Array
    # The cards that meet the next seat's duty to raise, and to overtrump.
    raising: Array
    overtrumping: Array
    tricks_played: int = 0
    row: int = 0

    @classmethod
    def start(cls, rules: Rules, hands: Array, bids: Array, leader: Array, buried: Array) -> Self:
        """`hands` and `bids` are by seat, and the trumps are the first suit."""
        games = hands.shape[1]
        spare = ((0, 4 - rules.seats), (0, 0))
        table = cls(
            rules,
            np.repeat(np.arange(4, dtype=np.int8)[:, None], games, axis=1),
            np.pad(hands, spare),
            np.zeros((4, games), np.int64),
            np.pad(bids.astype(np.int8), spare, constant_values=NO_BID),
            np.zeros((4, games), np.int8),
            np.full(games, ALL_CARDS),
            buried,
            *np.zeros((6, games), np.int64),
        )
        table._give_lead(leader)
        return table

    @property
    def tricks_left(self) -> int:
        return self.rules.trick_count - self.tricks_played

    def by_seat(self, rows: Array) -> Array:
        ordered = np.empty_like(rows)
        np.put_along_axis(ordered, self.seats.astype(np.intp), rows, axis=0)
        return ordered[: self.rules.seats]

    def trumps_banned(self) -> Array:
        if self.rules.trump_lead == "after_break":
            unbroken: Array = self.live & TRUMPS == TRUMPS
            return unbroken
        banned = self.rules.trump_lead == "after_first_trick" and not self.tricks_played
        return np.full(len(self.live), banned)

    def legal(self) -> Array:
        hand: Array = self.hands[self.row]
        if not self.row:
            banned = self.trumps_banned()
            if self.rules.akq_lead:
                banned &= (self.bids[0] == NO_BID) | (hand & _TOP_TRUMPS != _TOP_TRUMPS)
            return _or_else(hand & ~(banned * TRUMPS), hand)
        cards = _or_else(hand & TRUMPS, hand) if self.rules.must_trump else hand
        if self.rules.must_trump and self.rules.overtrump:
            cards = _or_else(hand & self.overtrumping, cards)
        return _or_else(hand & self.raising, _or_else(hand & self.led, cards))

    def play(self, cards: Array) -> None:
        suit = RANKS << (np.bitwise_count(cards - 1) & 48).astype(np.int64)
        higher = suit & -(cards << 1)
        self.hands[self.row] ^= cards
        self.live = self.live ^ cards
        if self.row:
            self._follow(cards, suit, higher)
        else:
            self.trick, self.led, self.raising = cards, suit, higher * self.rules.must_raise
            self.beating = higher | TRUMPS & ~suit
            self.winner = np.zeros(len(cards), np.int8)
            self.overtrumping = higher & TRUMPS
        self.row += 1
        if self.row == self.rules.seats:
            self.taken += self.winner == np.arange(4, dtype=np.int8)[:, None]
            self.tricks_played += 1
            self._give_lead(self.winner)

    def ruffed(self) -> Array:
        """Whether a trump has taken over a plain suit. Until then the lowest trump would."""
        ruffed: Array = (self.beating | self.led) & _LOWEST_TRUMP == 0
        return ruffed

    def _follow(self, cards: Array, suit: Array, higher: Array) -> None:
        rules = self.rules
        follows, is_trump = suit == self.led, suit == TRUMPS
        dodged = self.raising * (cards & self.raising == 0)
        unmet = self.led | TRUMPS * (~is_trump & rules.must_trump)
        if rules.must_trump and rules.overtrump:
            unmet |= self.overtrumping * (cards & self.overtrumping == 0)
        self.barred[self.row] |= np.where(follows, dodged, unmet)

        wins = cards & self.beating != 0
        self.beating = np.where(wins, higher | TRUMPS & ~suit, self.beating)
        self.winner = np.maximum(self.winner, wins * np.int8(self.row))
        self.trick = self.trick | cards
        if rules.raise_over_previous:
            self.raising, self.overtrumping = (
                higher * (follows & rules.must_raise),
                higher * is_trump,
            )
        else:
            self.raising = np.where(follows, self.raising & higher, self.raising)
            self.overtrumping = np.where(wins & is_trump, higher, self.overtrumping)
        if not rules.raise_after_ruff:
            self.raising *= ~self.ruffed()

    def _give_lead(self, leader: Array) -> None:
        count, games = self.rules.seats, len(leader)
        turned = np.array([[(row + by) % count for by in range(count)] for row in range(4)])
        turned[count:] = 3
        source = (turned * games).take(leader, axis=1) + np.arange(games)
        self.seats, self.hands, self.barred, self.bids, self.taken = (
            rows.take(source)
            for rows in (self.seats, self.hands, self.barred, self.bids, self.taken)
        )
        self.trick = self.led = np.zeros(games, np.int64)
        self.beating = np.full(games, ALL_CARDS)
        self.row = 0


def _or_else(cards: Array, otherwise: Array) -> Array:
    chosen: Array = cards | otherwise * (cards == 0)
    return chosen
