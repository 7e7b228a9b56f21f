"""Who sits down to a new match."""

import random
from collections.abc import Callable

from msgspec.structs import replace

from batak_desktop.engine import Rules

from .household import Profile
from .players import BotPlayer, Level, Person, Player, level_of
from .regulars import Regular, regular_named, regulars_at
from .settings import Settings

FindProfile = Callable[[str], Profile | None]


def as_player(regular: Regular) -> BotPlayer:
    return BotPlayer(regular.name, regular.level, style=regular.style)


def chosen_seats(
    rules: Rules, settings: Settings, host: str, find: FindProfile
) -> list[Player | None]:
    """The host's profile first, then whoever they have asked for. None is left to the house."""
    seats: list[Player | None] = [Person(settings.player_name, host)]
    for wish in settings.seating[: rules.seats - 1]:
        player = wish
        if isinstance(wish, BotPlayer):
            regular = regular_named(wish.name)
            player = as_player(regular) if regular else None
        elif wish and wish.profile:
            profile = find(wish.profile)
            player = Person(profile.name, profile.id) if profile else None
        is_guest = isinstance(player, Person) and not player.profile
        seats.append(player if is_guest or player not in seats else None)
    return seats


def without_company(seats: list[Player | None]) -> list[Player | None]:
    """For a quick game: the host and their regulars, and no other person."""
    host, *others = seats
    return [host, *(player if isinstance(player, BotPlayer) else None for player in others)]


def fill_table(rules: Rules, settings: Settings, seats: list[Player | None]) -> list[Player]:
    """The house gives each free seat to a regular of the level chosen for it."""
    players: list[Player] = []
    for seat, player in enumerate(seats):
        level = settings.partner_level if seat == rules.partner_of(0) else settings.opponent_level
        free = (each for each in map(as_player, regulars_at(level)) if each not in players + seats)
        players.append(player or random.choice(list(free)))
    return players


def opponents_level(settings: Settings) -> str:
    """Of the weakest bot that the settings would seat against the player."""
    rules = settings.rules()
    seats = without_company(chosen_seats(rules, settings, "", lambda _: None))
    players = enumerate(fill_table(rules, settings, seats))
    opponents = (player for seat, player in players if seat not in rules.side_of(0))
    return level_of(opponents) or settings.opponent_level


def with_opponents_at(settings: Settings, level: Level) -> Settings:
    """A regular of another level gives up their chair, unless it is the partner's."""
    partner = settings.rules().partner_of(0)
    seating = tuple(
        None if isinstance(wish, BotPlayer) and wish.level != level and seat != partner else wish
        for seat, wish in enumerate(settings.seating, 1)
    )
    return replace(settings, opponent_level=level, seating=seating)
