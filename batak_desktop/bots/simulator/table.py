"""Card play for many games at once. The rules themselves are in table.h."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from batak_desktop.bots.bits import ALL_CARDS
from batak_desktop.engine.rules import Rules

from .batch import NO_BID, Array, Batch
from .library import TABLE, call


@dataclass
class SimulatedTable(Batch):
    # A `library.TABLE` for each game.
    games: Array

    @classmethod
    def start(cls, rules: Rules, hands: Array, bids: Array, leader: Array, buried: Array) -> Self:
        """`hands` and `bids` are by seat, and the trumps are the first suit. `leader` is the
        declarer, where there is one."""
        dealt = hands.sum(axis=0) + buried
        if (np.bitwise_count(hands) != rules.trick_count).any() or (dealt != ALL_CARDS).any():
            raise ValueError("the cards are not one whole deck, evenly dealt")
        if ((leader < 0) | (leader >= rules.seats)).any():
            raise ValueError("the leader has no seat")
        if rules.has_quotas:
            # A quota changes no card's worth, and the playouts know the declarer by its bid.
            bids = np.where(np.arange(rules.seats)[:, None] == leader, bids, NO_BID)
            leader = np.array([*map(rules.first_leader, range(rules.seats))])[leader]
        games = np.zeros(hands.shape[1], TABLE)
        games["bids"] = NO_BID
        games["hands"][:, : rules.seats], games["bids"][:, : rules.seats] = hands.T, bids.T
        games["live"] = games["beating"] = ALL_CARDS
        games["buried"], games["turn"], games["tricks_left"] = buried, leader, rules.trick_count
        return cls(rules, games)

    def __len__(self) -> int:
        return len(self.games)

    def by_seat(self, field: str) -> Array:
        """The hands, the barred cards, the bids or the tricks taken."""
        rows: Array = self.games[field].T[: self.rules.seats].copy()
        return rows

    def choices(self) -> tuple[Array, Array]:
        """Each game's legal cards, and of those only the lowest of each run of equals."""
        legal, distinct = np.empty((2, len(self)), np.int64)
        call("legal", self.rules, self.games, legal, distinct)
        return legal, distinct

    def play(self, cards: Array) -> None:
        cards = np.broadcast_to(cards, len(self)).astype(np.int64)
        if call("play", self.rules, self.games, cards) < len(self):
            raise ValueError("that card may not be played")
