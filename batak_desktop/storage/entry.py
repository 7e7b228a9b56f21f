"""What is kept of one match, as it travels between the database, files and backups."""

import json
from collections.abc import Mapping
from datetime import datetime
from typing import Annotated, NamedTuple, Self

import msgspec
from msgspec.structs import replace

from batak_desktop.game.about import About

from ..engine import Match, RecordError
from .files import parse_json
from .household import Household
from .summary import Summary, summarise

MOST_LOST = 1e6


class Review(msgspec.Struct, frozen=True):
    deal_index: Annotated[int, msgspec.Meta(ge=0, le=10**6)]
    lost_bidding: float
    lost_play: float
    # JSON text.
    data: str
    seat: Annotated[int, msgspec.Meta(ge=0, le=3)] = 0

    def __post_init__(self) -> None:
        if not all(abs(lost) <= MOST_LOST for lost in (self.lost_bidding, self.lost_play)):
            raise ValueError("the points lost must be ordinary numbers")


class Seat(NamedTuple):
    """Where a profile sat; or if it is absent, the seat from which it sees the match."""

    number: int
    absent: bool = False


class Entry(msgspec.Struct, frozen=True):
    # By profile.
    results: Annotated[dict[str, Summary], msgspec.Meta(min_length=1)]
    # JSON text.
    record: str
    reviews: tuple[Review, ...] = ()

    @classmethod
    def of(cls, match: Match, saved: datetime, seats: Mapping[str, Seat]) -> Self:
        results = {
            profile: replace(summarise(match, saved, seat.number), absent=seat.absent)
            for profile, seat in seats.items()
        }
        return cls(results, json.dumps(match.to_record(), separators=(",", ":")))

    @property
    def summary(self) -> Summary:
        """Anyone's, for what is the same from every seat."""
        return next(iter(self.results.values()))

    @property
    def seats(self) -> dict[str, Seat]:
        return seats_in(self.results)

    def replay(self) -> Match | None:
        return replay(self.record)


def replay(record: str) -> Match | None:
    """None if the record is damaged."""
    try:
        return Match.from_record(parse_json(record.encode()))
    except RecordError:
        return None


def seats_in(results: Mapping[str, Summary]) -> dict[str, Seat]:
    return {profile: Seat(result.seat, result.absent) for profile, result in results.items()}


def seats_at(about: About, household: Household, otherwise: str = "") -> dict[str, Seat]:
    """The household's profiles in a match. If there are none, the match is `otherwise`'s."""
    first = about.seat_of(about.profile)
    host = household.find(about.profile)
    seats = {host.id: Seat(first, absent=True)} if host else {}
    for number, profile in about.kept.items():
        if person := household.find(profile):
            seats[person.id] = Seat(number)
    return seats or ({otherwise: Seat(first)} if otherwise else {})
