"""A match: its deals, and the scorecard that they fill."""

import json
from collections.abc import Mapping
from typing import Any, Self

from msgspec import Struct
from msgspec.structs import replace

from . import record as records
from . import shuffle
from .deal import Deal
from .errors import Fault, IllegalMoveError, RecordError, Refusal
from .moves import Move
from .position import Phase
from .rules import Rules
from .scorecard import Scorecard
from .view import View


class Match(Struct, frozen=True):
    """Immutable: each move returns the next match. Make one with `start` or `from_record`."""

    rules: Rules
    seed: str | None
    # Passed-out deals too. The last is the one on the table.
    deals: tuple[Deal, ...]
    scorecard: Scorecard
    # JSON text, so that nobody can change a match through it.
    _about: str = "{}"

    @classmethod
    def start(cls, rules: Rules, seed: str | None = None) -> Self:
        seed = shuffle.new_seed() if seed is None else str(seed)
        return cls(rules, seed, (), Scorecard.start(rules)).next_deal()

    @property
    def deal(self) -> Deal:
        return self.deals[-1]

    @property
    def hand_number(self) -> int:
        """The number, from 1, of the hand on the table."""
        return self.hands_played + (self.deal.phase is not Phase.FINISHED)

    @property
    def turn(self) -> int | None:
        return self.deal.turn

    @property
    def actor(self) -> int | None:
        return self.deal.actor

    @property
    def hands_played(self) -> int:
        return len(self.scorecard.hands)

    @property
    def totals(self) -> tuple[int, ...]:
        return self.scorecard.totals

    @property
    def is_over(self) -> bool:
        return self.scorecard.is_over

    @property
    def places(self) -> tuple[int, ...]:
        return self.scorecard.places

    @property
    def ratings(self) -> tuple[float, ...] | None:
        return self.scorecard.ratings

    @property
    def about(self) -> dict[str, Any]:
        """A copy of the record's `about` object, which the engine keeps but never reads."""
        return dict(json.loads(self._about))

    def with_about(self, about: Mapping[str, Any]) -> Self:
        return replace(self, _about=json.dumps(dict(about)))

    def without_seed(self) -> Self:
        """The deals still to come are then drawn afresh."""
        return replace(self, seed=None)

    def legal_moves(self) -> tuple[Move, ...]:
        return self.deal.legal_moves()

    def view(self, seat: int) -> View:
        return View.of(self.deal, seat, self.hand_number, self.totals)

    def play(self, move: Move | str) -> Self:
        if self.is_over:
            raise IllegalMoveError(Refusal.MATCH_OVER, move)
        deal = self.deal.play(move)
        scorecard = self.scorecard
        if deal.phase is Phase.FINISHED:
            scorecard = scorecard.add(deal.bids, deal.taken)
        return replace(self, deals=(*self.deals[:-1], deal), scorecard=scorecard)

    def next_deal(self) -> Self:
        seed = shuffle.new_seed() if self.seed is None else self.seed
        dealer = self._next_dealer()
        if dealer is None:
            dealer = shuffle.first_dealer(seed, self.rules.seats)
        cards = shuffle.deal_cards(self.rules, seed, self.hands_played + 1, self._passed_out())
        return replace(self._with_deal(records.DealEntry(dealer, *cards, ())), seed=seed)

    def rewound(self, deal_index: int, move_count: int) -> Self:
        """This match as it stood after so many moves of one of its deals."""
        deals = self.deals[: deal_index + 1]
        match = replace(self, deals=(), scorecard=Scorecard.start(self.rules))
        for deal in deals:
            match = match._with_deal(records.DealEntry(deal.dealer, deal.dealt, deal.kitty, ()))
            for move in deal.moves[:move_count] if deal is deals[-1] else deal.moves:
                match = match.play(move)
        return match

    def follows_seed(self) -> bool:
        """Whether the first dealer and every card dealt are those that the seed gives."""
        if self.seed is None:
            return False
        hand_number, passed_out = 1, 0
        for deal in self.deals:
            cards = shuffle.deal_cards(self.rules, self.seed, hand_number, passed_out)
            if list(map(set, deal.dealt)) != list(map(set, cards[0])):
                return False
            counted = deal.phase is not Phase.PASSED_OUT
            hand_number, passed_out = hand_number + counted, 0 if counted else passed_out + 1
        return self.deals[0].dealer == shuffle.first_dealer(self.seed, self.rules.seats)

    def to_record(self) -> dict[str, Any]:
        return records.write(self.rules, self.seed, self.deals, self.about)

    @classmethod
    def from_record(cls, record: Mapping[str, Any]) -> Self:
        rules, seed, entries, about = records.read(record)
        match = cls(rules, seed, (), Scorecard.start(rules), about)
        for hand, entry in enumerate(entries, 1):
            try:
                match = match._with_deal(entry)
            except ValueError as error:
                raise RecordError(f"cannot be dealt: {error}", Fault.BAD_DEAL, hand) from error
            for number, move in enumerate(entry.moves, 1):
                try:
                    match = match.play(move)
                except IllegalMoveError as error:
                    raise RecordError(str(error), Fault.BAD_MOVE, hand, number, move) from error
        return match if entries else match.next_deal()

    def _with_deal(self, entry: records.DealEntry) -> Self:
        due = self._next_dealer()
        if due not in (None, entry.dealer):
            raise ValueError(f"it is seat {due}'s deal, not seat {entry.dealer}'s")
        dealer, hands, kitty, _ = entry
        debts = self.scorecard.debts(dealer)
        deal = Deal.start(self.rules, dealer, hands, kitty, self._passed_out(), debts)
        return replace(self, deals=(*self.deals, deal))

    def _next_dealer(self) -> int | None:
        """None before the first deal, whose dealer is drawn by lot."""
        if not self.deals:
            return None
        if self.is_over:
            raise IllegalMoveError(Refusal.MATCH_OVER)
        if not self.deal.is_over:
            raise IllegalMoveError(Refusal.HAND_UNFINISHED)
        return self.deal.dealer if self._passed_out() else self.deal.first_speaker

    def _passed_out(self) -> int:
        """How many deals running have just been thrown in."""
        count = 0
        while count < len(self.deals) and self.deals[-1 - count].phase is Phase.PASSED_OUT:
            count += 1
        return count


def scored_deals(match: Match) -> list[int]:
    """For each finished hand, its index among the deals, of which some may have been thrown in."""
    return [index for index, deal in enumerate(match.deals) if deal.phase is Phase.FINISHED]
