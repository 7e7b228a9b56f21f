"""The parts of the game, and the kinds of mistake."""

from enum import StrEnum, auto

from batak_desktop.coach.explain.why import Purpose, Reason
from batak_desktop.engine.cards import Suit
from batak_desktop.engine.moves import Bid, Move
from batak_desktop.engine.position import Phase, Position


class Part(StrEnum):
    """Kept reviews hold these names."""

    BIDDING = auto()
    # Naming trump, burying and exchanging.
    PREPARING = auto()
    DECLARING = auto()
    DEFENDING = auto()
    # Where there is no auction, nobody declares or defends.
    PLAYING = auto()


def part_of(position: Position, seat: int) -> Part:
    if position.phase is not Phase.PLAYING:
        return Part.BIDDING if position.phase is Phase.BIDDING else Part.PREPARING
    if not position.rules.has_auction:
        return Part.PLAYING
    return Part.DEFENDING if position.contract.defends(seat) else Part.DECLARING


class MistakeKind(StrEnum):
    """Kept reviews hold these names."""

    OVERBID = auto()
    UNDERBID = auto()
    TRUMP = auto()
    BURIAL = auto()
    GIFT = auto()
    DRAWING_TRUMPS = auto()
    TAKING = auto()
    KEEPING = auto()
    RUFFING = auto()
    FORCING = auto()
    OPENING = auto()
    DUCKING = auto()
    SINKING = auto()
    OTHER = auto()


_KINDS: dict[Purpose | None, MistakeKind] = {
    Purpose.DRAW_TRUMPS: MistakeKind.DRAWING_TRUMPS,
    Purpose.TAKE: MistakeKind.TAKING,
    Purpose.RUFF: MistakeKind.RUFFING,
    Purpose.REACH_PARTNER: MistakeKind.KEEPING,
    Purpose.FORCE_OUT: MistakeKind.FORCING,
    Purpose.SET_UP_SUIT: MistakeKind.FORCING,
    Purpose.EXIT: MistakeKind.OPENING,
    Purpose.KEEP: MistakeKind.KEEPING,
    Purpose.DUCK: MistakeKind.DUCKING,
    Purpose.SINK: MistakeKind.SINKING,
}


def kind_of(phase: Phase, made: Move, better: Move, reason: Reason | None) -> MistakeKind:
    if phase is Phase.BIDDING:
        said, right = (call.tricks if isinstance(call, Bid) else -1 for call in (made, better))
        # A nil that should have been a bid promised too much, too.
        return MistakeKind.OVERBID if said > right != 0 or said == 0 else MistakeKind.UNDERBID
    if phase is Phase.EXCHANGING:
        return MistakeKind.GIFT
    if phase is not Phase.PLAYING:
        return MistakeKind.TRUMP if isinstance(made, Suit) else MistakeKind.BURIAL
    return _KINDS.get(reason.purpose, MistakeKind.OTHER) if reason else MistakeKind.OTHER
