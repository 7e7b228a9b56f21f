"""The form on which one hand of a score pad is typed: its boxes, and where the cursor goes next."""

from enum import Enum
from typing import NamedTuple

from msgspec.structs import replace

from batak_desktop.engine import Rules, Scorecard
from batak_desktop.engine.cards import Suit
from batak_desktop.engine.errors import Impossible, ScorecardError

from .pad import HandDraft, PadHand
from .scoring import score_hand

_UNFINISHED = (Impossible.NO_CONTRACT, Impossible.MISSING_BID, Impossible.WRONG_SUM)


def columns_of(rules: Rules) -> tuple[tuple[int, ...], ...]:
    """The seats that each column scores. Partners who score alone stand side by side."""
    if rules.scores_as_pairs:
        return rules.sides
    return tuple((seat,) for side in rules.sides for seat in side)


class Row(Enum):
    DECLARER = "declarer"
    BID = "bid"
    TAKEN = "taken"


class Box(NamedTuple):
    """An auction has one box for the declarer and one for the contract, both in column 0."""

    row: Row
    column: int = 0


class HandEntry:
    """Takes any figure: only the engine says that a hand is impossible."""

    def __init__(self, rules: Rules, dealer: int, draft: HandDraft, is_past: bool = False) -> None:
        self.rules, self.dealer, self.draft = rules, dealer % rules.seats, draft
        # The deal may have been handed to another since a past hand, so its dealer binds nothing.
        self._is_past = is_past
        self.asks_declarer = rules.has_auction or (rules.has_quotas and is_past)
        self.columns = columns_of(rules)
        self._speakers = [(dealer + 1 + turn) % rules.seats for turn in range(rules.seats)]
        # A typed 1 waits in its box, since it may become 10 or more.
        self.one_waits = False
        self._correcting = False
        self.cursor = self.missing

    @classmethod
    def of_hand(cls, rules: Rules, dealer: int, hand: PadHand) -> "HandEntry":
        """For a correction. The last tricks are left to follow whatever is changed."""
        columns = columns_of(rules)
        declarer = score_hand(rules, hand).declarer
        said = hand.bids if rules.has_calls else ()
        bidders = [seats[0] for seats in columns] if declarer is None else [declarer]
        bids = {
            n: bid for n, seat in enumerate(bidders) if said and (bid := said[seat]) is not None
        }
        taken = {n: sum(hand.taken[seat] for seat in seats) for n, seats in enumerate(columns[:-1])}
        entry = cls(rules, dealer, HandDraft(declarer, bids, taken, hand.trump), is_past=True)
        entry._correcting = True
        entry.cursor = next(box for box in entry.boxes if box.row is Row.TAKEN)
        return entry

    @property
    def boxes(self) -> list[Box]:
        """In the order that they are asked for: bids as they are spoken, a declaring pair first."""
        tricks = [Box(Row.TAKEN, column) for column in range(len(self.columns))]
        if self.rules.has_own_bids:
            return [*(Box(Row.BID, self.column_of(seat)) for seat in self._speakers), *tricks]
        if not self.rules.has_auction:
            return [Box(Row.DECLARER), *tricks] if self.asks_declarer else tricks
        if self.rules.scores_as_pairs and self.column_of(self.draft.declarer or 0):
            tricks.reverse()
        return [Box(Row.DECLARER), Box(Row.BID), *tricks]

    @property
    def tricks(self) -> dict[int, int]:
        """Those typed, and those that follow from them."""
        typed = self.draft.taken
        rest = self.rules.trick_count - sum(typed.values())
        empty = [column for column in range(len(self.columns)) if column not in typed]
        follows = len(empty) == 1 or rest <= 0
        return {**dict.fromkeys(empty if follows else (), max(rest, 0)), **typed}

    @property
    def missing(self) -> Box | None:
        return next((box for box in self.boxes if self.value(box) is None), None)

    @property
    def hand(self) -> PadHand:
        """An empty box of tricks counts as none."""
        draft, seats = self.draft, range(self.rules.seats)
        firsts = {seats[0]: column for column, seats in enumerate(self.columns)}
        taken = tuple(self.tricks.get(firsts.get(seat, -1), 0) for seat in seats)
        if self.rules.has_quotas:
            dealer = self.dealer if draft.declarer is None else draft.declarer - 1
            return PadHand(self.rules.quotas(dealer), taken, draft.trump)
        bidders = {draft.declarer: 0} if self.rules.has_auction else firsts
        bids = tuple(draft.bids.get(bidders.get(seat, -1)) for seat in seats)
        return PadHand(bids, taken, draft.trump)

    @property
    def refusal(self) -> ScorecardError | None:
        """Why the engine will not have what is typed so far. An empty box is no fault yet."""
        dealer = None if self._is_past else self.dealer
        try:
            Scorecard.start(self.rules).add(self.hand.bids, self.hand.taken, dealer)
        except ScorecardError as error:
            if self.missing is None or error.reason not in _UNFINISHED:
                return error
        return None

    def column_of(self, seat: int) -> int:
        return next(column for column, seats in enumerate(self.columns) if seat in seats)

    def value(self, box: Box) -> int | None:
        if box.row is Row.DECLARER:
            return self.draft.declarer
        return (self.draft.bids if box.row is Row.BID else self.tricks).get(box.column)

    def is_filled_in(self, box: Box) -> bool:
        """Whether its figure follows from the others."""
        return box.row is Row.TAKEN and box.column in self.tricks.keys() - self.draft.taken.keys()

    def figures(self) -> list[int]:
        """Those worth offering for the box under the cursor."""
        every = range(self.rules.trick_count + 1)
        if self.cursor is None or self.cursor.row is Row.DECLARER:
            return []
        if self.cursor.row is Row.BID and self.rules.has_auction:
            return [figure for figure in every if self._is_contract(figure)]
        return list(every)

    def point_at(self, box: Box | None) -> None:
        self.cursor, self.one_waits = box, False

    def move(self, steps: int) -> None:
        boxes = self.boxes
        place = len(boxes) if self.cursor is None else boxes.index(self.cursor)
        self.point_at(boxes[min(max(place + steps, 0), len(boxes) - 1)])

    def choose_declarer(self, seat: int) -> None:
        self.draft = replace(self.draft, declarer=seat)
        self._go_on(Box(Row.DECLARER))

    def choose_trump(self, suit: Suit) -> None:
        """Choosing it again takes it back. It is never asked for, so the cursor stays."""
        self.draft = replace(self.draft, trump=None if suit == self.draft.trump else suit)

    def next_trump(self) -> None:
        """Through the suits, and then none."""
        choices = [None, *Suit, None]
        self.draft = replace(self.draft, trump=choices[choices.index(self.draft.trump) + 1])

    def put(self, figure: int) -> None:
        if self.cursor is not None and self.cursor.row is not Row.DECLARER:
            self._set(self.cursor, figure)
            self._go_on(self.cursor)

    def type_digit(self, digit: int) -> None:
        """For the declarer, a digit is a name's place on the form, from 1."""
        if self.one_waits and 10 + digit <= self._room():
            self.put(10 + digit)
            return
        self.finish_figure()
        names = [seat for seats in self.columns for seat in seats]
        if self.cursor == Box(Row.DECLARER):
            if 1 <= digit <= len(names):
                self.choose_declarer(names[digit - 1])
        elif self.cursor is not None and digit == 1 and self._room() >= 10:
            self._set(self.cursor, 1)
            self.one_waits = True
        else:
            self.put(digit)

    def finish_figure(self) -> bool:
        """Lets a waiting 1 stand. False if none was waiting."""
        waited = self.one_waits
        if waited:
            self.put(1)
        return waited

    def erase(self) -> None:
        """The box under the cursor, or if nothing is typed there, the nearest one before it."""
        boxes = self.boxes
        upto = boxes if self.cursor is None else boxes[: boxes.index(self.cursor) + 1]
        typed = [box for box in upto if self.value(box) is not None and not self.is_filled_in(box)]
        if typed:
            self._set(typed[-1], None)
            self.point_at(typed[-1])

    def _set(self, box: Box, figure: int | None) -> None:
        if box.row is Row.DECLARER:
            self.draft = replace(self.draft, declarer=figure)
            return
        field = "bids" if box.row is Row.BID else "taken"
        # Of two sides, either's tricks give the other's.
        alone = box.row is Row.TAKEN and len(self.columns) == 2
        figures = {**({} if alone else getattr(self.draft, field)), box.column: figure}
        kept = {column: each for column, each in figures.items() if each is not None}
        self.draft = replace(self.draft, **{field: kept})

    def _room(self) -> int:
        """The largest figure that the box under the cursor could hold."""
        is_free = self._correcting or len(self.columns) == 2
        if is_free or self.cursor is None or self.cursor.row is not Row.TAKEN:
            return self.rules.trick_count
        others = (n for column, n in self.draft.taken.items() if column != self.cursor.column)
        return self.rules.trick_count - sum(others)

    def _go_on(self, done: Box) -> None:
        """A correction goes through the full boxes too. A refused figure keeps the cursor."""
        later = self.boxes[self.boxes.index(done) + 1 :] if self._correcting else []
        typed = next((box for box in later if not self.is_filled_in(box)), None)
        refusal = self.refusal
        if refusal and refusal.reason is not Impossible.WRONG_SUM and done.row is not Row.DECLARER:
            self.point_at(done)
        else:
            self.point_at(self.missing or typed or (done if refusal else None))

    def _is_contract(self, figure: int) -> bool:
        others = self.rules.seats - 1
        try:
            Scorecard.start(self.rules).add(
                [figure, *[None] * others], [self.rules.trick_count, *[0] * others]
            )
        except ScorecardError:
            return False
        return True
