"""Bidding for many games at once, all with the same seat to speak."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from batak_desktop.bots.heuristic.counting import side_line
from batak_desktop.bots.simulator.batch import NO_BID, Array, Batch, trump_first
from batak_desktop.bots.simulator.luck import Luck
from batak_desktop.engine.rules import Rules

from .declaring import Declaring, counted_tricks, hand_features
from .features import in_every_game, rule_flags, stack
from .network import Network, Options

# A pass, where a move is otherwise the number bid.
PASSES = NO_BID
# How many tricks over its count a hand may still think of bidding.
REACH = 3


def expected_tricks(rules: Rules, hands: Array) -> tuple[Array, Array]:
    """By a player's count: the best trump for each hand, and what its side would then take."""
    counts = counted_tricks(hands, rules.seats)[: 4 if rules.has_declarer else 1]
    slope, intercept = side_line(rules)
    return counts.argmax(axis=0), slope * counts.max(axis=0) + intercept


def _around(rules: Rules, seat: int) -> list[int]:
    """This seat, the next, the one opposite and the one before. Three seats leave a gap."""
    if rules.seats == 3:
        return [seat, (seat + 1) % 3, 3, (seat + 2) % 3]
    return [(seat + step) % 4 for step in range(4)]


@dataclass
class Bidding(Batch):
    """Arrays are by seat. Some seats bid `by_count`, a noisy one of their own, and not by the
    network, so that nothing learned or searched depends on others bidding as we do."""

    first: int
    forced_bid: int | None
    turn: int
    hands: Array
    kitty: Array
    features: Array
    expected: Array
    said: Array
    passed: Array
    by_count: Array
    limit: Array
    jumps: Array

    @classmethod
    def start(
        cls,
        rules: Rules,
        first: int,
        forced_bid: int | None,
        cards: tuple[Array, Array],
        share_by_count: float,
        rng: Luck,
    ) -> Self:
        """`cards` are the hands and the kitty; `share_by_count` is of the seats."""
        hands, kitty = cards
        trump, expected = expected_tricks(rules, hands)
        features = [hand_features(hand, rules.seats) for hand in trump_first(hands, trump)]
        spread = 0.9 if rules.has_auction else 0.5
        limit = np.floor(expected + 0.1 + spread * rng.bell(hands.shape))
        return cls(
            rules,
            first,
            forced_bid,
            first,
            hands,
            kitty,
            np.stack(features),
            expected,
            said=np.full(hands.shape, NO_BID, np.int8),
            passed=np.zeros(hands.shape, bool),
            by_count=rng.random(hands.shape) < share_by_count,
            limit=limit.clip(0, rules.trick_count).astype(np.int8),
            jumps=rng.random(hands.shape) < (0.85 if "yan" in rules.game.house_rules else 0.25),
        )

    @property
    def forced_declarer(self) -> int:
        return self.rules.forced_declarer((self.first - 1) % self.rules.seats)

    def waiting(self) -> Array:
        """By seat, whether it is still to speak."""
        silent: Array = self.said == NO_BID
        if not self.rules.has_auction:
            return silent & self.rules.has_calls
        high = self.said.max(axis=0)
        outbid = silent | (self.said < high)
        waiting: Array = outbid & ~self.passed & (high < self.rules.trick_count)
        return waiting

    def options(self, games: Array) -> Options:
        """The calls worth a thought for the seat to speak in these games."""
        rules, seat = self.rules, self.turn
        lowest, expected = self._lowest()[games], self.expected[seat, games]
        highest = np.minimum(np.maximum(expected + REACH, lowest), rules.trick_count)
        calls = np.arange(PASSES, rules.trick_count + 1)
        allowed = (calls >= lowest[:, None]) & (calls <= highest[:, None])
        allowed[:, 0] = rules.has_auction
        game, column = np.nonzero(allowed)
        move = calls[column]

        rows = _around(rules, seat)
        said = np.zeros((4, len(games)), np.int8)
        said[: rules.seats] = self.said[:, games] - NO_BID
        passed = np.zeros((4, len(games)), bool)
        passed[: rules.seats] = self.passed[:, games]
        said, high = said[rows], said.max(axis=0)
        table = [
            *(row == self.forced_declarer for row in rows),
            self.forced_bid or 0,
            rules.min_bid or 0,
        ]
        shared = (
            self.features[seat].take(games, axis=1),
            rule_flags(rules, len(games)),
            in_every_game(table, len(games)),
            said,
            said > 0,
            said == 1,
            (said == high) & (said > 0),
            passed[rows],
            high > np.arange(4, 14)[:, None],
        )
        bids = move != PASSES
        stretch = ((move - expected[game]) * 4 * bids).astype(np.int8)
        own = (
            move >= np.arange(14)[:, None],
            bids & (move > lowest[game]),
            (move * bids).astype(np.uint8),
            stretch.clip(0, None),
            (-stretch).clip(0, None),
        )
        return Options(game, move, stack(shared), stack(own))

    def usual_calls(self, network: Network) -> Array:
        """What the seat to speak would say in each game."""
        seat, lowest = self.turn, self._lowest()
        calls: Array = self.limit[seat].astype(np.int64)
        if self.rules.has_auction:
            spare = calls - lowest
            if (partner := self.rules.partner_of(seat)) is not None:
                spare -= self.said[partner] == lowest - 1
            calls = np.where(spare < 0, PASSES, np.where(self.jumps[seat], calls, lowest))
        games = np.flatnonzero(self.waiting()[seat] & ~self.by_count[seat])
        if len(games):
            options = self.options(games)
            calls[games] = options.move[options.best(network.scores(options))]
        return calls

    def play(self, calls: Array) -> None:
        """The seat speaks in the games that wait for it, and the turn moves on."""
        seat = self.turn
        speaks = self.waiting()[seat]
        self.passed[seat] |= speaks & (calls == PASSES)
        self.said[seat] = np.where(speaks & (calls != PASSES), calls, self.said[seat])
        self.turn = self.rules.seat_after(seat)

    def finish(self, network: Network) -> Declaring:
        while self.waiting().any():
            self.play(self.usual_calls(network))
        rules, bids = self.rules, self.said
        leader = np.full(len(self.kitty), self.first)
        if rules.has_auction:
            high = bids.max(axis=0)
            leader = np.where(high == NO_BID, self.forced_declarer, bids.argmax(axis=0))
            contract = np.where(high == NO_BID, self.forced_bid or NO_BID, high)
            bids = np.where(np.arange(rules.seats)[:, None] == leader, contract, NO_BID)
        elif rules.has_quotas:
            bids = np.array(rules.quotas(self.first - 1))[:, None].repeat(len(leader), axis=1)
        return Declaring.start(rules, self.hands, self.kitty, bids, leader)

    def _lowest(self) -> Array:
        if self.rules.min_bid is None:
            return np.zeros(len(self.kitty), np.int8)
        lowest: Array = np.maximum(self.said.max(axis=0) + 1, self.rules.min_bid)
        return lowest
