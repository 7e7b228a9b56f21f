"""Which of the profiles that come in are people who are here already."""

import re
from collections.abc import Iterator, Mapping
from itertools import count

from msgspec.structs import replace

from batak_desktop.game.about import digest
from batak_desktop.game.household import Household, Profile, name_key
from batak_desktop.game.settings import Settings, changes_between

# For each profile that comes in, by its id: the one here, or None for somebody new.
Who = Mapping[str, str | None]


def proposed(here: Household, coming: Household) -> dict[str, str | None]:
    """The same id, or else the same name. A profile with no name is known by its id alone."""
    found = {them.id: _known_as(here, coming, them) for them in coming.profiles}
    for them in coming.profiles:
        if them.name and not found[them.id]:
            free = (each for each in here.profiles if each.id not in found.values())
            same = (each.id for each in free if name_key(each.name) == name_key(them.name))
            found[them.id] = next(same, None)
    return found


def joined(
    here: Household, coming: Household, who: Who, is_unused: bool
) -> tuple[Household, dict[str, str]]:
    """Also gives the ids that must change in what comes in, as they are somebody else's here.

    A folder that `is_unused` has one nameless profile, which gives way to the first newcomer.
    """
    renamed: dict[str, str] = {}
    for them in coming.profiles:
        known, target = _by_id(here, them), who.get(them.id)
        if known and known != target:
            taken = [each for each in them.ids if here.find(each)]
            renamed |= dict.fromkeys(taken, target or _apart(them.id))
        elif target == _apart(them.id):
            renamed[them.id] = target
        new_ids = tuple(each for each in them.ids if not (here.find(each) or each in renamed))
        if target:
            mine = here.profile(target)
            here = here.with_profile(replace(mine, aliases=mine.aliases + new_ids))
        elif is_unused and not known:
            blank, is_unused = here.current, False
            settings = replace(them.settings, **changes_between(Settings(), blank.settings))
            settings = replace(settings, geometry=blank.settings.geometry)
            first = Profile(them.id, settings, them.aliases + blank.ids)
            here = Household((first, *here.profiles[1:]))
        else:
            own = renamed.get(them.id, them.id)
            names = {name_key(each.name) for each in here.profiles if each.name}
            name = next(each for each in _numbered(them.name) if name_key(each) not in names)
            aliases = tuple(each for each in new_ids if each != own)
            here = here.with_profile(
                Profile(own, replace(them.settings, player_name=name), aliases)
            )
    return _with_saved_rules(here, coming), renamed


def _known_as(here: Household, coming: Household, them: Profile) -> str | None:
    """By their id, unless a player has once said that two people have it."""

    def has_their_name(profile: Profile) -> bool:
        return re.fullmatch(rf"{re.escape(them.name)}( \(\d+\))?", profile.name) is not None

    own = here.find(_by_id(here, them) or "")
    for other in here.profiles:
        # One who comes in too, as in a backup of this very household, is somebody else.
        also = coming.find(other.id)
        if also and also.name == other.name:
            continue
        if other.id == _apart(them.id) and (
            has_their_name(other) or not (own and has_their_name(own))
        ):
            return other.id
    return own.id if own else None


def _by_id(here: Household, them: Profile) -> str | None:
    return next((each.id for each in map(here.find, them.ids) if each), None)


def _apart(profile: str) -> str:
    """For someone who has the id of another here. The next restore finds them under it."""
    return digest(f"apart/{profile}")[:32]


def _numbered(name: str) -> Iterator[str]:
    yield name
    yield from (f"{name} ({number})" for number in count(2))


def _with_saved_rules(here: Household, coming: Household) -> Household:
    saved = dict(here.settings.saved_rules)
    for name, rules in coming.settings.saved_rules.items() if coming.profiles else ():
        saved[next(each for each in _numbered(name) if saved.get(each, rules) == rules)] = rules
    return here.with_settings(here.current.id, {"saved_rules": saved})
