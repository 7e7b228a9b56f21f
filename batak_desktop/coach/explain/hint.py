"""A hint, in plain values that the window's process can hold."""

from msgspec import Struct
from msgspec.structs import replace

from batak_desktop.engine.moves import Move
from batak_desktop.engine.position import Phase

from .counting import Count
from .lines import Lines
from .plan import Plan
from .why import Reason


class WeighedMove(Struct, frozen=True):
    move: Move
    points: float
    # The chance of making the bid, for a side that has one or a move that is one.
    made: float | None = None


class Hint(Struct, frozen=True):
    # One move, or all the cards still to bury or to give.
    moves: tuple[Move, ...]
    # The advised move first. Of several cards, these are the choices for the last.
    choices: tuple[WeighedMove, ...]
    reason: Reason
    phase: Phase = Phase.PLAYING
    # What else the player should know, a sentence each.
    notes: tuple[Reason, ...] = ()
    # The points are the lead over the rivals, since the side's own would not show why.
    over_rivals: bool = False
    # For a call or a trump.
    count: Count | None = None
    # For the first cards of a hand.
    plan: Plan | None = None
    # For a card: the hand after it, and after the card that the reason argues against.
    lines: Lines | None = None

    def told_to(self, seat: int | None) -> "Hint":
        return replace(self, reason=self.reason.told_to(seat))
