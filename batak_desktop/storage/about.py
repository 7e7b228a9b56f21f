"""The `about` object of a record: whose match it is, and how it stands."""

import os
import re
from collections.abc import Iterable
from datetime import UTC, datetime
from typing import Any, Literal, Self

import msgspec

from ..engine import Match

Status = Literal["playing", "finished", "resigned"]

MAX_NAME = 200
# Control characters, line breaks, direction overrides and halves of surrogate pairs.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def now() -> datetime:
    return datetime.now(UTC)


def new_id() -> str:
    return os.urandom(16).hex()


def clean_text(value: object) -> str:
    """One printable line of bounded length; empty for anything but text."""
    return _UNPRINTABLE.sub(" ", value[:MAX_NAME]).strip() if isinstance(value, str) else ""


def clean_time(value: object) -> datetime | None:
    try:
        time = msgspec.convert(value, datetime)
    except ValueError:
        return None
    # Windows cannot show times far outside these years in the local zone.
    if not 1971 <= time.year < 3000:
        return None
    return time if time.tzinfo else time.replace(tzinfo=UTC)


class Player(msgspec.Struct, frozen=True, gc=False):
    """A person has no level, and with no name is shown as "You"."""

    name: str
    level: str | None = None


class About(msgspec.Struct, frozen=True):
    """`id` and `profile` are empty, and `started` None, where a record does not give them."""

    id: str
    profile: str
    players: tuple[Player, ...]
    started: datetime | None = None
    ended: datetime | None = None
    status: Status = "playing"
    assisted: bool = False
    rated: bool = False

    @classmethod
    def new(
        cls, profile: str, players: Iterable[Player], *, rated: bool = False, assisted: bool = False
    ) -> Self:
        return cls(new_id(), profile, tuple(players), now(), assisted=assisted, rated=rated)

    @property
    def level(self) -> str | None:
        """The opponents' level."""
        return self.players[1].level


def about_of(match: Match) -> About:
    """Reads whatever makes sense, and believes the cards where they say otherwise."""
    given = match.about
    status: Status = "resigned" if given.get("status") == "resigned" else "playing"
    return About(
        id=clean_text(given.get("id")),
        profile=clean_text(given.get("profile")),
        players=tuple(
            Player(clean_text(seat.get("name")), clean_text(seat.get("level")) or None)
            for seat in _seats(given, match.rules.seats)
        ),
        started=clean_time(given.get("started")),
        ended=clean_time(given.get("ended")),
        status="finished" if match.is_over else status,
        assisted=given.get("assisted") is True,
        rated=given.get("rated") is True and match.rules.rated,
    )


def with_about(match: Match, about: About) -> Match:
    """Keys that this version does not know are kept, also those of a player."""
    old, new = match.about, msgspec.to_builtins(about)
    seats = zip(_seats(old, len(about.players)), new["players"], strict=True)
    return match.with_about(old | new | {"players": [was | seat for was, seat in seats]})


def _seats(given: dict[str, Any], count: int) -> list[dict[str, Any]]:
    players = given.get("players")
    listed = players[:count] if isinstance(players, list) else []
    listed += [{}] * (count - len(listed))
    return [seat if isinstance(seat, dict) else {} for seat in listed]
