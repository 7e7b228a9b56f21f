"""Starting a pad, and whose it is."""

import random
from collections.abc import Iterable, Sequence

from batak_desktop.engine import Rules
from batak_desktop.engine.rules import short_form
from batak_desktop.game.about import new_id, now
from batak_desktop.game.household import Household, name_key
from batak_desktop.game.players import Person

from .pad import Pad


def new_pad(
    rules: Rules, players: Sequence[Person], started_by: str, first_dealer: int | None = None
) -> Pad:
    """With no first dealer, one is drawn by lot."""
    dealer = random.randrange(rules.seats) if first_dealer is None else first_dealer
    return Pad(new_id(), short_form(rules), tuple(players), started_by, dealer, now(), now())


def finished_pads_of(household: Household, pads: Iterable[Pad]) -> list[Pad]:
    """Those that the current profile sat at or kept, and those whose people have all gone."""

    def is_own(pad: Pad) -> bool:
        people = {profile.id for profile in map(household.find, pad.profiles) if profile}
        return not people or household.current.id in people

    own = [pad for pad in pads if pad.is_over and is_own(pad)]
    return sorted(own, key=lambda pad: pad.started, reverse=True)


def known_players(household: Household, pads: Iterable[Pad]) -> list[Person]:
    """The profiles, then the guests of these pads."""
    seated = (player for pad in pads for player in pad.players)
    guests = (Person(each.name) for each in seated if not household.find(each.profile))
    known: dict[str, Person] = {}
    for player in (*(Person(each.name, each.id) for each in household.profiles), *guests):
        if player.name:
            known.setdefault(name_key(player.name), player)
    return list(known.values())


def with_profiles(names: Iterable[str], known: Sequence[Person]) -> list[Person]:
    """Each name with the first profile known by it. A profile has one seat at most."""
    players: list[Person] = []
    for name in names:
        alike = (each.profile for each in known if name and name_key(each.name) == name_key(name))
        profile = next(filter(None, alike), "")
        is_seated = any(each.profile == profile for each in players)
        players.append(Person(name, "" if is_seated else profile))
    return players


def seated_again(players: Iterable[Person], household: Household) -> list[Person]:
    """For a new pad: the same people, by the names that they have now."""

    def name(player: Person) -> str:
        profile = household.find(player.profile)
        return profile.name if profile and profile.name else player.name

    return with_profiles(map(name, players), known_players(household, ()))
