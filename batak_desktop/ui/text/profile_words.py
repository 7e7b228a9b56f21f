"""How a profile is shown: its name, its portrait and its place in a list."""

from collections.abc import Iterable

from batak_desktop.game.household import Household, Profile
from batak_desktop.game.players import Person, Player
from batak_desktop.game.regulars import FACES, regular_named

from .language import alphabetical, tr


def name_of(profile: Profile) -> str:
    return profile.name or tr("No name")


def face_of(profile: Profile) -> str:
    """One of `FACES`, also where a later release has chosen another."""
    return profile.portrait if profile.portrait in FACES else FACES[0]


def portrait(profile: Profile | None) -> str:
    """The name of the picture, under resources/. A guest has no profile."""
    return f"portraits/{face_of(profile) if profile else FACES[0]}"


def portrait_of(household: Household, player: Player) -> str:
    regular = None if isinstance(player, Person) else regular_named(player.name)
    return regular.portrait() if regular else portrait(household.find(player.profile))


def in_order(profiles: Iterable[Profile]) -> list[Profile]:
    return sorted(profiles, key=lambda profile: (alphabetical(profile.name), profile.id))


def face_name(face: str) -> str:
    return {
        "tea": tr("A glass of tea"),
        "woman": tr("Woman"),
        "man": tr("Man"),
        "scarf": tr("Woman in a headscarf"),
        "moustache": tr("Man with a moustache"),
        "bob": tr("Woman with short hair"),
        "beard": tr("Man with a beard"),
        "grandmother": tr("Grandmother"),
        "grandfather": tr("Grandfather"),
        "girl": tr("Girl"),
        "boy": tr("Boy"),
        "cat": tr("Cat"),
    }[face]
