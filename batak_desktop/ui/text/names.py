"""What a player is called on the screen. Records, codes and keys always have the short name."""

from collections.abc import Callable, Iterable

from batak_desktop.game.household import Household, name_key
from batak_desktop.game.players import Person, Player, people_among
from batak_desktop.game.regulars import regular_named

_household: Callable[[], Household] = Household


def name_regulars_for(household: Callable[[], Household]) -> None:
    """Like the language, it holds for every screen. It is asked each time, to follow a rename."""
    global _household
    _household = household


def regular_name(name: str, people: Iterable[str] = ()) -> str:
    """The fuller one if a profile has this name, or one of the other `people` shown with them."""
    taken = (*(profile.name for profile in _household().profiles), *people)
    regular = regular_named(name)
    return regular.fuller_name if regular and name_key(name) in map(name_key, taken) else name


def player_name(player: Player, company: Iterable[Player] = ()) -> str:
    if isinstance(player, Person):
        return player.name
    return regular_name(player.name, (each.name for each in people_among(company)))
