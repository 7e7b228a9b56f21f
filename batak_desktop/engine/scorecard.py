"""The totals, the end and the places of a match, from the results of its hands."""

from collections.abc import Sequence
from typing import NamedTuple, Self

from msgspec import Struct
from msgspec.structs import replace

from . import standings
from .contract import Bids, Contract
from .errors import Impossible, ScorecardError
from .exchange import Debt, debts_after, is_amnesty
from .rules import MAX_HANDS, Rules
from .scoring import Score


class ScoredHand(NamedTuple):
    """One line of a scorecard. All but `declarer` are by seat."""

    bids: Bids
    taken: tuple[int, ...]
    declarer: int | None
    scores: tuple[Score, ...]


class Scorecard(Struct, frozen=True):
    """Immutable: each hand added returns the next card. Make one with `start`."""

    rules: Rules
    totals: tuple[int, ...]
    hands: tuple[ScoredHand, ...] = ()
    # The seat that has won the match on the spot, by a king or by twelve tricks.
    king: int | None = None
    # The last hand or the target has been reached; only a tie can keep the match going.
    _end_reached: bool = False
    # It had been reached before the latest hand, which was played to break a tie.
    _is_extra_hand: bool = False

    @classmethod
    def start(cls, rules: Rules) -> Self:
        return cls(rules, (0,) * rules.seats)

    @property
    def is_over(self) -> bool:
        if self.king is not None or len(self.hands) >= MAX_HANDS:
            return True
        if self._end_reached and self.rules.extra_hand_on_tie:
            return self.places.count(1) == len(self.rules.sides[0])
        return self._end_reached

    @property
    def places(self) -> tuple[int, ...]:
        return standings.places(self.rules, self.totals, self.king)

    @property
    def ratings(self) -> tuple[float, ...] | None:
        if self.rules.rated and self.is_over:
            return standings.rating_changes(self.rules, self.places)
        return None

    def debts(self, dealer: int) -> tuple[Debt, ...]:
        """The exchange of the next hand, which this seat deals."""
        rules, hands = self.rules, self.hands
        if not (rules.has_quotas and hands) or is_amnesty(rules, len(hands) + 1):
            return ()
        return debts_after(rules, [score.points for score in hands[-1].scores], dealer)

    def add(
        self,
        bids: Sequence[int | None] | None = None,
        taken: Sequence[int] = (),
        dealer: int | None = None,
    ) -> Self:
        """Both are by seat. After an auction only the declarer has a bid: the contract.

        Given the dealer, it also refuses a forced bid from a seat that cannot be left with one.
        """
        rules = self.rules
        if self.is_over:
            raise ScorecardError(Impossible.MATCH_OVER)
        bids, declarer = _checked_bids(rules, bids, dealer)
        taken = _checked_tricks(rules, taken)
        contract = Contract(rules, bids, declarer)
        scores = contract.scores(taken)
        hands = (*self.hands, ScoredHand(bids, taken, declarer, scores))
        totals = tuple(total + s.points for total, s in zip(self.totals, scores, strict=True))
        return replace(
            self,
            totals=totals,
            hands=hands,
            king=contract.king(taken),
            _end_reached=self._end_reached or _is_end_due(rules, len(hands), totals),
            _is_extra_hand=self._end_reached,
        )

    def adjust(self, seat: int, points: int) -> Self:
        """With a penalty or a correction, which is the pair's where a pair scores as one.

        It counts with the latest hand, the last one too, so it can end a match or reopen it.
        """
        rules = self.rules
        if not _within(seat, 0, rules.seats - 1):
            raise ScorecardError(Impossible.BAD_SEAT, None, seat, 0, rules.seats - 1)
        if type(points) is not int:
            raise ScorecardError(Impossible.BAD_POINTS, seat, points)
        side = standings.counted_with(rules, seat)
        totals = tuple(total + points * (each in side) for each, total in enumerate(self.totals))
        reached = self._is_extra_hand or _is_end_due(rules, len(self.hands), totals)
        return replace(self, totals=totals, _end_reached=reached)


def _is_end_due(rules: Rules, hand_count: int, totals: Sequence[int]) -> bool:
    if rules.target_score is None:
        return hand_count >= rules.hand_count
    return max(standings.totals_by_side(rules, totals).values()) >= rules.target_score


def _within(value: object, least: int, most: int) -> bool:
    # The type is compared exactly, or True would pass for 1.
    return type(value) is int and least <= value <= most


def _checked_tricks(rules: Rules, taken: Sequence[int]) -> tuple[int, ...]:
    most = rules.trick_count
    if not isinstance(taken, Sequence) or len(taken) != rules.seats:
        raise ScorecardError(Impossible.TRICKS_PER_SEAT, most=rules.seats)
    for seat, tricks in enumerate(taken):
        if not _within(tricks, 0, most):
            raise ScorecardError(Impossible.BAD_TRICKS, seat, tricks, 0, most)
    if sum(taken) != most:
        raise ScorecardError(Impossible.WRONG_SUM, None, sum(taken), most, most)
    return tuple(taken)


def _checked_bids(
    rules: Rules, bids: Sequence[int | None] | None, dealer: int | None
) -> tuple[Bids, int | None]:
    """The bids, and the declarer if the game has one."""
    if bids is None or (isinstance(bids, Sequence) and not bids):
        bids = (None,) * rules.seats
    if not isinstance(bids, Sequence) or len(bids) != rules.seats:
        raise ScorecardError(Impossible.BIDS_PER_SEAT, most=rules.seats)
    bidders = [seat for seat, bid in enumerate(bids) if bid is not None]
    if rules.has_auction:
        if not bidders:
            raise ScorecardError(Impossible.NO_CONTRACT)
        if len(bidders) > 1:
            raise ScorecardError(Impossible.TWO_CONTRACTS, bidders[1])
        _check_contract(rules, bidders[0], bids[bidders[0]], dealer)
        return tuple(bids), bidders[0]
    if rules.has_quotas:
        if all(type(bid) is int for bid in bids):
            for seat in range(rules.seats):
                if tuple(bids) == rules.quotas(seat):
                    return tuple(bids), rules.seat_after(seat)
        raise ScorecardError(Impossible.BAD_QUOTAS)
    if not rules.has_calls:
        if bidders:
            raise ScorecardError(Impossible.NO_BIDDING, bidders[0])
        return tuple(bids), None
    for seat, bid in enumerate(bids):
        if bid is None:
            raise ScorecardError(Impossible.MISSING_BID, seat)
        if not _within(bid, 0, rules.trick_count):
            raise ScorecardError(Impossible.BAD_BID, seat, bid, 0, rules.trick_count)
    return tuple(bids), None


def _check_contract(rules: Rules, declarer: int, contract: object, dealer: int | None) -> None:
    least, most = rules.min_bid or 1, rules.trick_count
    forced = None if rules.forced_bid == least else rules.forced_bid
    if not (_within(contract, least, most) or (forced and _within(contract, forced, forced))):
        raise ScorecardError(Impossible.BAD_CONTRACT, declarer, contract, least, most, forced)
    if contract == forced and dealer is not None and declarer != rules.forced_declarer(dealer):
        raise ScorecardError(Impossible.NOT_FORCED, declarer, contract, least, most)
