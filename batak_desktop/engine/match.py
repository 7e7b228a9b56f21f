"""A match: its hands, its totals and its end."""

import json
from collections.abc import Mapping
from typing import Any, Self

from msgspec import Struct
from msgspec.structs import replace

from . import record as records
from . import shuffle, standings
from .deal import Deal
from .errors import Fault, IllegalMoveError, RecordError, Refusal
from .moves import Move
from .position import Phase
from .rules import MAX_HANDS, Rules
from .view import View


class Match(Struct, frozen=True):
    """Immutable: each move returns the next match. Make one with `start` or `from_record`."""

    rules: Rules
    seed: str | None
    # Passed-out deals too. The last is the one on the table.
    deals: tuple[Deal, ...]
    totals: tuple[int, ...]
    hands_played: int = 0
    # The last hand or the target has been reached; only a tie can keep the match going.
    _run_its_course: bool = False
    # JSON text, so that nobody can change a match through it.
    _about: str = "{}"

    @classmethod
    def start(cls, rules: Rules, seed: str | None = None) -> Self:
        seed = shuffle.new_seed() if seed is None else str(seed)
        return cls(rules, seed, (), (0,) * rules.seats).next_deal()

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
    def is_over(self) -> bool:
        if self.deal.phase is not Phase.FINISHED:
            return False
        if self.king is not None or self.hands_played >= MAX_HANDS:
            return True
        if self._run_its_course and self.rules.extra_hand_on_tie:
            return self.places.count(1) == len(self.rules.sides[0])
        return self._run_its_course

    @property
    def king(self) -> int | None:
        """The declarer who has ended the match by bidding every trick and taking them."""
        deal = self.deal
        if self.rules.king and deal.declarer is not None and deal.phase is Phase.FINISHED:
            score = deal.score_so_far(deal.declarer)
            if score.bid == score.taken == self.rules.trick_count:
                return deal.declarer
        return None

    @property
    def places(self) -> tuple[int, ...]:
        return standings.places(self.rules, self.totals, self.king)

    @property
    def ratings(self) -> tuple[float, ...] | None:
        if self.rules.rated and self.is_over:
            return standings.rating_changes(self.rules, self.places)
        return None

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
        match = replace(self, deals=(*self.deals[:-1], deal))
        if deal.scores is None:
            return match
        totals = tuple(t + s.points for t, s in zip(self.totals, deal.scores, strict=True))
        played = self.hands_played + 1
        if self.rules.target_score is None:
            due = played >= self.rules.hand_count
        else:
            best = max(standings.side_total(self.rules, totals, s) for s in range(len(totals)))
            due = best >= self.rules.target_score
        due = due or self._run_its_course
        return replace(match, totals=totals, hands_played=played, _run_its_course=due)

    def next_deal(self) -> Self:
        seed = shuffle.new_seed() if self.seed is None else self.seed
        dealer = self._next_dealer()
        if dealer is None:
            dealer = shuffle.first_dealer(seed, self.rules.seats)
        cards = shuffle.deal_cards(self.rules, seed, self.hands_played + 1, self._passed_out())
        deal = Deal.start(self.rules, dealer, *cards, self._passed_out())
        return replace(self, seed=seed, deals=(*self.deals, deal))

    def rewound(self, deal_index: int, move_count: int) -> Self:
        """This match as it stood after so many moves of one of its deals."""
        deals = self.deals[: deal_index + 1]
        match = type(self)(self.rules, self.seed, (), (0,) * self.rules.seats, _about=self._about)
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
        match = cls(rules, seed, (), (0,) * rules.seats, _about=about)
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
        deal = Deal.start(self.rules, entry.dealer, entry.hands, entry.kitty, self._passed_out())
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
