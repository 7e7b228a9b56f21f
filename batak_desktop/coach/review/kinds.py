"""The kinds of mistake, and which of them a player makes most."""

from collections import Counter
from collections.abc import Iterable, Mapping
from enum import StrEnum, auto
from typing import Any, NamedTuple

import msgspec
from msgspec import Struct

from batak_desktop.coach.explain.why import Purpose, Reason
from batak_desktop.engine.cards import Suit
from batak_desktop.engine.moves import Bid, Move
from batak_desktop.engine.position import Phase

# Fewer than this are no habit.
_FEWEST = 4


class Kind(StrEnum):
    """Kept reviews hold these names."""

    OVERBID = auto()
    UNDERBID = auto()
    TRUMP = auto()
    BURIAL = auto()
    DRAWING_TRUMPS = auto()
    TAKING = auto()
    KEEPING = auto()
    RUFFING = auto()
    FORCING = auto()
    OPENING = auto()
    DUCKING = auto()
    SINKING = auto()
    OTHER = auto()


_KINDS: dict[Purpose | None, Kind] = {
    Purpose.DRAW_TRUMPS: Kind.DRAWING_TRUMPS,
    Purpose.TAKE: Kind.TAKING,
    Purpose.RUFF: Kind.RUFFING,
    Purpose.REACH_PARTNER: Kind.KEEPING,
    Purpose.FORCE_OUT: Kind.FORCING,
    Purpose.SET_UP_SUIT: Kind.FORCING,
    Purpose.EXIT: Kind.OPENING,
    Purpose.KEEP: Kind.KEEPING,
    Purpose.DUCK: Kind.DUCKING,
    Purpose.SINK: Kind.SINKING,
}


def kind_of(phase: Phase, made: Move, better: Move, reason: Reason | None) -> Kind:
    if phase is Phase.BIDDING:
        said, right = (call.tricks if isinstance(call, Bid) else -1 for call in (made, better))
        # A nil that should have been a bid promised too much, too.
        return Kind.OVERBID if said > right != 0 or said == 0 else Kind.UNDERBID
    if phase is not Phase.PLAYING:
        return Kind.TRUMP if isinstance(made, Suit) else Kind.BURIAL
    return _KINDS.get(reason.purpose, Kind.OTHER) if reason else Kind.OTHER


class Habit(NamedTuple):
    kind: Kind
    times: int
    # All the mistakes counted, and the hands that they were found in.
    mistakes: int
    hands: int


class _Named(Struct):
    kind: Kind


class _Kept(Struct):
    findings: list[_Named]


def commonest(reviews: Iterable[Mapping[str, Any]], among: Iterable[Kind] = Kind) -> Habit | None:
    """Over kept reviews. One that does not name its mistakes' kinds is passed over."""
    kinds: Counter[Kind] = Counter()
    hands = 0
    for data in reviews:
        try:
            kinds.update(each.kind for each in msgspec.convert(data, _Kept).findings)
        except ValueError:
            continue
        hands += 1
    kind = max((kind for kind in among if kind is not Kind.OTHER), key=kinds.__getitem__)
    return Habit(kind, kinds[kind], kinds.total(), hands) if kinds[kind] >= _FEWEST else None
