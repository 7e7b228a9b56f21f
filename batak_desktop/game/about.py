"""The `about` object of a record: whose match it is, and how it stands."""

import hashlib
import re
import secrets
import unicodedata
from collections.abc import Iterable
from datetime import UTC, datetime
from typing import Annotated, Any, Literal, Self

import msgspec
from msgspec.structs import asdict, replace

from batak_desktop.engine import Match

from .players import MAX_NAME, Person, Player, StoredPlayer, level_of, people_among

Status = Literal["playing", "finished", "resigned"]
Time = Annotated[datetime, msgspec.Meta(tz=True)]

# Control characters, hard spaces, line breaks, direction overrides and halves of surrogate pairs.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\xa0\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def _clock() -> datetime:
    return datetime.now(UTC)


def now() -> datetime:
    return showable(_clock())


def new_id() -> str:
    return secrets.token_hex(16)


def is_copy(name: str) -> bool:
    """Whether that match or pad went another way on another computer, and is kept beside ours."""
    return "~" in name


def copy_id(name: str, content: str) -> str:
    return f"{name.partition('~')[0]}~{digest(content)[:8]}"


def digest(text: str) -> str:
    return hashlib.sha256(text.encode("utf-8", "surrogatepass")).hexdigest()


def clean_text(value: object) -> str:
    """One printable line of bounded length; empty for anything but text."""
    if not isinstance(value, str):
        return ""
    # A Mac may spell ğ as a g and its mark, which would sort and shorten as a g.
    composed = unicodedata.normalize("NFC", value[: 2 * MAX_NAME])
    return _UNPRINTABLE.sub(" ", composed[:MAX_NAME]).strip()


def clean_time(value: object) -> datetime | None:
    try:
        time = msgspec.convert(value, datetime)
    except ValueError:
        return None
    time = time if time.tzinfo else time.replace(tzinfo=UTC)
    return time if time == showable(time) else None


def showable(time: datetime) -> datetime:
    """The nearest time that Windows can show in any zone. A dead battery gives 1970."""
    return max(datetime(1971, 1, 1, tzinfo=UTC), min(time, datetime(2999, 12, 30, tzinfo=UTC)))


class About(msgspec.Struct, frozen=True):
    """`id` and `profile` are empty, and `started` None, where a record does not give them."""

    id: str
    # Who started the match. Without one it is nobody's, as when it is watched or practised.
    profile: str
    players: tuple[Player, ...]
    started: datetime | None = None
    ended: datetime | None = None
    status: Status = "playing"
    assisted: bool = False
    rated: bool = False
    # What the people at one table agreed at the start.
    open_cards: bool = False
    help_allowed: bool = True
    # The id of the tournament that the match is a deal of.
    event: str = ""

    @classmethod
    def new(cls, profile: str, players: Iterable[Player], **fields: Any) -> Self:
        """A person who is alone among bots is `profile`, unless they have one of their own."""
        seated = tuple(players)
        if len(people := people_among(seated)) == 1 and not people[0].profile:
            seated = tuple(replace(p, profile=profile) if p in people else p for p in seated)
        about = cls(new_id(), profile, seated, now(), **fields)
        return replace(about, assisted=about.assisted or about.open_cards)

    @property
    def people(self) -> tuple[int, ...]:
        """The seats of profiles and guests."""
        return tuple(seat for seat, player in enumerate(self.players) if isinstance(player, Person))

    @property
    def kept(self) -> dict[int, str]:
        """By seat, the profile whose result is kept."""
        seats = enumerate(self.players if self.profile else ())
        return {seat: player.profile for seat, player in seats if player.profile}

    def seat_of(self, profile: str) -> int:
        """Where that profile sits; if it does not, where the first person does."""
        own = (seat for seat, player in enumerate(self.players) if player.profile == profile != "")
        return next(own, min(self.people, default=0))

    @property
    def level(self) -> str | None:
        """The level that a rated match is played at."""
        return level_of(self.players)


def about_of(match: Match) -> About:
    """Reads whatever makes sense, and believes the cards where they say otherwise."""
    given = match.about
    name = clean_text(given.get("id"))
    status: Status = "resigned" if given.get("status") == "resigned" else "playing"
    profile, seats = clean_text(given.get("profile")), _seats(given, match.rules.seats)
    if not any("profile" in seat for seat in seats):
        # A record that names no seat's profile is that of the person in the first.
        seats[0] = seats[0] | {"profile": profile}
    return About(
        id=name,
        profile=profile,
        players=tuple(map(player_from, seats)),
        started=clean_time(given.get("started")),
        ended=clean_time(given.get("ended")),
        status="finished" if match.is_over else status,
        assisted=given.get("assisted") is True,
        rated=given.get("rated") is True and match.rules.rated and not is_copy(name),
        open_cards=given.get("open_cards") is True,
        help_allowed=given.get("help_allowed") is not False,
        event=clean_text(given.get("event")),
    )


def player_from(given: dict[str, Any]) -> Player:
    texts = (clean_text(given.get(key)) for key in StoredPlayer.__struct_fields__)
    return StoredPlayer(*texts).read()


def with_about(match: Match, about: About) -> Match:
    """Keys that this version does not know are kept, also those of a player."""
    old, new = match.about, msgspec.to_builtins(about)
    stored = [asdict(StoredPlayer.of(player)) for player in about.players]
    seats = zip(_seats(old, len(stored)), stored, strict=True)
    return match.with_about(old | new | {"players": [was | seat for was, seat in seats]})


def _seats(given: dict[str, Any], count: int) -> list[dict[str, Any]]:
    players = given.get("players")
    listed = players[:count] if isinstance(players, list) else []
    listed += [{}] * (count - len(listed))
    return [seat if isinstance(seat, dict) else {} for seat in listed]
