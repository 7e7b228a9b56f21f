"""Whoever sits in a seat: a person or a bot."""

from collections.abc import Iterable
from typing import Annotated, Literal, Self, get_args

from msgspec import Meta, Struct
from msgspec.structs import asdict

# Weakest first.
Level = Literal["beginner", "casual", "strong", "expert"]
_LEVELS: tuple[str, ...] = get_args(Level)
MAX_NAME = 200


class Person(Struct, frozen=True, gc=False):
    """One with no name is shown as "You". A guest has no profile."""

    name: Annotated[str, Meta(max_length=MAX_NAME)]
    profile: str = ""


class BotPlayer(Struct, frozen=True, gc=False, omit_defaults=True):
    name: str
    level: str
    # Of a person whose seat it has taken in a practice game.
    profile: str = ""
    # Its way of bidding. Empty is its usual one.
    style: str = ""


Player = Person | BotPlayer


class StoredPlayer(Struct, frozen=True, gc=False, omit_defaults=True):
    """Either kind, as records, results and settings spell it."""

    name: str
    level: str | None = None
    profile: str = ""
    style: str = ""

    @classmethod
    def of(cls, player: Player) -> Self:
        return cls(**asdict(player))

    def read(self) -> Player:
        if self.level:
            return BotPlayer(self.name, self.level, self.profile, self.style)
        return Person(self.name, self.profile)


def people_among(players: Iterable[Player | None]) -> list[Person]:
    return [player for player in players if isinstance(player, Person)]


def levels_of(players: Iterable[Player]) -> list[str | None]:
    """None for a person."""
    return [player.level if isinstance(player, BotPlayer) else None for player in players]


def level_of(players: Iterable[Player]) -> str | None:
    """The level of the weakest bot among them."""
    levels = [player.level for player in players if isinstance(player, BotPlayer)]
    return next((level for level in _LEVELS if level in levels), min(levels, default=None))
