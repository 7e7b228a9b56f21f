"""Who must take how many tricks in one hand, and what is trump."""

from collections.abc import Sequence
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from .cards import Suit
from .rules import Rules
from .scoring import Score, score_seat
from .standings import counted_with

Bids = tuple[int | None, ...]

WINNING_TWELVE = 12


class Contract(Struct, frozen=True):
    """As far as it is settled: the calls and the naming of trump fill it in."""

    rules: Rules
    # By seat, its bid or its quota. After an auction only the declarer has one.
    bids: Bids
    # The seat that names trump.
    declarer: int | None = None
    trump: Suit | None = None
    # All passed, and the declarer was left with the bid.
    forced: bool = False

    @classmethod
    def as_dealt(cls, rules: Rules, dealer: int) -> Self:
        """What the rules settle before anybody speaks."""
        if rules.has_quotas:
            return cls(rules, rules.quotas(dealer), rules.seat_after(dealer))
        return cls(rules, (None,) * rules.seats, trump=rules.game.fixed_trump)

    def with_bid(self, seat: int, tricks: int) -> Self:
        return replace(self, bids=(*self.bids[:seat], tricks, *self.bids[seat + 1 :]))

    def declared(self, seat: int, tricks: int, forced: bool = False) -> Self:
        """With the auction won by this seat, or left to it."""
        return replace(self.with_bid(seat, tricks), declarer=seat, forced=forced)

    @property
    def bid(self) -> int | None:
        """The declarer's."""
        return None if self.declarer is None else self.bids[self.declarer]

    def target(self, seat: int) -> int | None:
        """The tricks that this seat must take, with its partner where they count together."""
        own = (self.bids[member] for member in counted_with(self.rules, seat))
        return next((bid for bid in own if bid is not None), None)

    def toward_target(self, seat: int, taken: Sequence[int]) -> int:
        """Of the tricks taken by seat, those that count for this one."""
        return sum(taken[member] for member in counted_with(self.rules, seat))

    def defends(self, seat: int) -> bool:
        """Whether this seat has no target of its own, and plays to sink the declarer."""
        return self.declarer is not None and self.target(seat) is None

    @property
    def tricks_to_sink(self) -> int | None:
        """How many tricks the defenders must take between them to sink the declarer."""
        if self.bid is None or not self.rules.has_auction:
            return None
        return self.rules.trick_count - self.bid + 1

    def score(self, seat: int, taken: Sequence[int]) -> Score:
        return score_seat(self.rules, self.bids, taken, self.declarer, seat)

    def scores(self, taken: Sequence[int]) -> tuple[Score, ...]:
        return tuple(self.score(seat, taken) for seat in range(self.rules.seats))

    def king(self, taken: Sequence[int]) -> int | None:
        """The seat that wins the match on the spot with these tricks, if any does."""
        rules, declarer = self.rules, self.declarer
        if rules.twelve_wins:
            return next((seat for seat, n in enumerate(taken) if n >= WINNING_TWELVE), None)
        if rules.king and declarer is not None:
            swept = self.bid == self.toward_target(declarer, taken) == rules.trick_count
            return declarer if swept else None
        return None
