"""A score pad as it is kept: what was said and taken at a table with real cards."""

from typing import Annotated, Any, NamedTuple

from msgspec import Meta, Struct, field

from batak_desktop.engine import Rules, Scorecard
from batak_desktop.engine.cards import Suit
from batak_desktop.engine.rules import MAX_HANDS
from batak_desktop.game.about import Time, is_copy
from batak_desktop.game.document import Document
from batak_desktop.game.players import Person

MAX_POINTS = 9999
MAX_NOTE = 60
MAX_ADJUSTMENTS = 99

Figure = Annotated[int, Meta(ge=0, le=99)]
Seat = Annotated[int, Meta(ge=0, le=3)]


class PadHand(NamedTuple):
    """By seat, as `Scorecard.add` takes them. A pair's tricks stand under its first seat."""

    bids: tuple[Figure | None, ...]
    taken: tuple[Figure, ...]
    # Where the declarer names it, and it was written down.
    trump: Suit | None = None


class Adjustment(Struct, frozen=True):
    """A penalty or a correction: points that no hand has scored."""

    seat: Seat
    points: Annotated[int, Meta(ge=-MAX_POINTS, le=MAX_POINTS)]
    note: Annotated[str, Meta(max_length=MAX_NOTE)] = ""
    is_penalty: bool = False


# Stored, a hand is an array and an adjustment an object.
PadLine = PadHand | Adjustment


class HandDraft(Struct, frozen=True, omit_defaults=True):
    """What has been typed of a hand. Its bids are known long before its tricks."""

    declarer: Seat | None = None
    # Both by the place of their box on the form.
    bids: dict[Seat, Figure] = {}
    taken: dict[Seat, Figure] = {}
    trump: Suit | None = None


class Pad(Document, frozen=True):
    """Holds no points: the engine works them out whenever the pad is opened."""

    kind = "pad"
    is_shared = True

    # The variant, and the rules that differ from its defaults.
    table_rules: dict[str, Any]
    players: tuple[Person, ...] = field(name="sitters")
    # A profile.
    started_by: str = field(name="keeper")
    first_dealer: Seat
    started: Time
    changed: Time
    # Those after the end of the match too, which a correction may bring back.
    lines: tuple[PadLine, ...] = field(default=(), name="hands")
    draft: HandDraft = field(default=HandDraft(), name="jotting")
    # The table has got up before the end.
    stopped: bool = False
    # Kept so that a list of pads need not score each.
    is_over: bool = False
    # After an evening's first match: the id of that first pad, and which match this is.
    evening: str = ""
    number: Annotated[int, Meta(ge=1)] = 1

    def __post_init__(self) -> None:
        rules, hands = self.rules, self.hands
        adjusted = [line.seat for line in self.lines if isinstance(line, Adjustment)]
        if len(hands) > MAX_HANDS or len(adjusted) > MAX_ADJUSTMENTS:
            raise ValueError("the pad has too many lines")
        seats = (self.first_dealer, self.draft.declarer or 0, *adjusted)
        if len(self.players) != rules.seats or max(seats) >= rules.seats:
            raise ValueError("the players do not fit the rules")
        if not all(1970 <= time.year < 3000 for time in (self.started, self.changed)):
            raise ValueError("the date is out of range")
        blank = Scorecard.start(rules)
        for hand in hands:
            blank.add(hand.bids, hand.taken)

    @property
    def rules(self) -> Rules:
        return Rules.from_dict(self.table_rules)

    @property
    def hands(self) -> tuple[PadHand, ...]:
        return tuple(line for line in self.lines if isinstance(line, PadHand))

    @property
    def evening_id(self) -> str:
        """A copy stands alone, or its match would count twice."""
        return self.id if is_copy(self.id) else self.evening or self.id

    def hands_before(self, index: int) -> int:
        return sum(isinstance(line, PadHand) for line in self.lines[:index])

    @property
    def profiles(self) -> list[str]:
        """Those that sat at it or kept it."""
        ids = (self.started_by, *(player.profile for player in self.players))
        return list(dict.fromkeys(filter(None, ids)))
