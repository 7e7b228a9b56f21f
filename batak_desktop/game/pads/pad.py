"""A score pad as it is kept: what was said and taken at a table with real cards."""

from typing import Annotated, Any

from msgspec import Meta, Struct, field

from batak_desktop.engine import Rules, Scorecard
from batak_desktop.engine.rules import MAX_HANDS
from batak_desktop.game.about import MAX_NAME, Time
from batak_desktop.game.document import Document

Figure = Annotated[int, Meta(ge=0, le=99)]
Seat = Annotated[int, Meta(ge=0, le=3)]


class PadPlayer(Struct, frozen=True):
    """A guest has no profile."""

    name: Annotated[str, Meta(max_length=MAX_NAME)]
    profile: str = ""


class PadHand(Struct, frozen=True, array_like=True):
    """By seat, as `Scorecard.add` takes them. A pair's tricks stand under its first seat."""

    bids: tuple[Figure | None, ...]
    taken: tuple[Figure, ...]


class HandDraft(Struct, frozen=True, omit_defaults=True):
    """What has been typed of a hand. Its bids are known long before its tricks."""

    declarer: Seat | None = None
    # Both by the place of their box on the form.
    bids: dict[Seat, Figure] = {}
    taken: dict[Seat, Figure] = {}


class Pad(Document, frozen=True):
    """Holds no points: the engine works them out whenever the pad is opened."""

    kind = "pad"
    is_shared = True

    # The variant, and the rules that differ from its defaults.
    table_rules: dict[str, Any]
    players: tuple[PadPlayer, ...] = field(name="sitters")
    # A profile.
    started_by: str = field(name="keeper")
    first_dealer: Seat
    started: Time
    changed: Time
    # Those after the end of the match too, which a correction may bring back.
    hands: Annotated[tuple[PadHand, ...], Meta(max_length=MAX_HANDS)] = ()
    draft: HandDraft = field(default=HandDraft(), name="jotting")
    # The table has got up before the end.
    stopped: bool = False
    # Kept so that a list of pads need not score each.
    is_over: bool = False

    def __post_init__(self) -> None:
        rules = self.rules
        seats = (self.first_dealer, self.draft.declarer or 0)
        if len(self.players) != rules.seats or max(seats) >= rules.seats:
            raise ValueError("the players do not fit the rules")
        if not all(1970 <= time.year < 3000 for time in (self.started, self.changed)):
            raise ValueError("the date is out of range")
        blank = Scorecard.start(rules)
        for hand in self.hands:
            blank.add(hand.bids, hand.taken)

    @property
    def rules(self) -> Rules:
        return Rules.from_dict(self.table_rules)

    @property
    def profiles(self) -> list[str]:
        """Those that sat at it or kept it."""
        ids = (self.started_by, *(player.profile for player in self.players))
        return list(dict.fromkeys(filter(None, ids)))
