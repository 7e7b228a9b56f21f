"""The people who play on this computer, as one immutable value."""

import unicodedata
from collections.abc import Iterable
from typing import Any, NamedTuple, Self

import msgspec
from msgspec.structs import replace

from batak_desktop.game.about import clean_text, new_id

from .settings import SHARED, Settings, settings_from


class Profile(NamedTuple):
    id: str
    # Empty until the person gives one.
    name: str
    # Empty for the usual one.
    portrait: str = ""


def name_key(name: str) -> str:
    """Equal for names that differ only in case, as Turkish has it: I is ı, and İ is i."""
    composed = unicodedata.normalize("NFC", " ".join(name.split()))
    return composed.replace("I", "ı").replace("İ", "i").lower()


class Person(msgspec.Struct, frozen=True):
    id: str
    settings: Settings = Settings()
    # Their ids on other computers, which their records from there still carry.
    aliases: tuple[str, ...] = ()

    @classmethod
    def read(cls, given: dict[str, Any]) -> Self:
        """From what `written` gives. Whatever makes no sense has its default."""
        own, listed = clean_text(given.get("profile")), given.get("aliases")
        aliases = map(clean_text, listed) if isinstance(listed, list) else ()
        return cls(own, settings_from(given)[0], tuple(a for a in aliases if a and a != own))

    def written(self) -> dict[str, Any]:
        own = {"profile": self.id, "aliases": list(self.aliases)}
        return own | dict(msgspec.to_builtins(self.settings))

    @property
    def ids(self) -> tuple[str, ...]:
        return self.id, *self.aliases

    @property
    def name(self) -> str:
        return self.settings.player_name

    @property
    def has_chosen_nothing(self) -> bool:
        usual = Settings()
        return replace(self.settings, **{name: getattr(usual, name) for name in SHARED}) == usual

    @property
    def profile(self) -> Profile:
        return Profile(self.id, self.name, self.settings.portrait)


class Household(msgspec.Struct, frozen=True):
    """The first person is the one who is playing, and holds the settings that all share."""

    people: tuple[Person, ...] = ()

    @classmethod
    def of(cls, people: Iterable[Person]) -> Self:
        """Leaves out a person without an id, and an id's second use."""
        household = cls()
        for person in people:
            if person.id and not household.find(person.id):
                household = cls((*household.people, person))
        return household

    @property
    def current(self) -> Person:
        return self.people[0]

    def find(self, profile: str) -> Person | None:
        return next((person for person in self.people if profile in person.ids), None)

    def person(self, profile: str) -> Person:
        """With the shared settings. Raises `KeyError` for a stranger."""
        if (person := self.find(profile)) is None:
            raise KeyError(profile)
        shared = {name: getattr(self.current.settings, name) for name in SHARED}
        return replace(person, settings=replace(person.settings, **shared))

    def with_person(self, person: Person) -> Self:
        """Changed, or added."""
        return type(self)(tuple(({p.id: p for p in self.people} | {person.id: person}).values()))

    def with_settings(self, profile: str, settings: Settings) -> Self:
        return self.with_person(replace(self.person(profile), settings=settings))

    def switched_to(self, profile: str) -> Self:
        return self.of((self.person(profile), *self.people))

    def without(self, profile: str) -> Self:
        gone = self.person(profile)
        others = [person for person in self.people if person.id != gone.id]
        if not others:
            raise ValueError("the last profile cannot be removed")
        return self.of((self.person(others[0].id), *others))

    def newcomer(self, name: str, portrait: str) -> Person:
        """They start with the language and the sound that the computer already has."""
        now = self.current.settings
        settings = Settings(language=now.language, volume=now.volume, muted=now.muted)
        return Person(new_id(), replace(settings, player_name=clean_text(name), portrait=portrait))

    def joined(self, other: "Household", their_settings: bool = False) -> "Household":
        """With everyone in the other, each either recognised as one of ours or added.

        With `their_settings`, those of a person come along if they are recognised for the first
        time, or have none of their own here.
        """
        joined: Household = self
        claimed = {mine.id for them in other.people if (mine := self._by_id(them))}
        for them in other.people:
            known = joined._by_id(them)
            mine = known or self._by_name(them, claimed)
            if mine and their_settings and (not known or mine.has_chosen_nothing):
                name = them.name or mine.name
                kept = {each: getattr(mine.settings, each) for each in SHARED}
                mine = replace(mine, settings=replace(them.settings, player_name=name, **kept))
            if mine:
                new = (each for each in them.ids if not joined.find(each))
                claimed.add(mine.id)
                them = replace(mine, aliases=(*mine.aliases, *new))
            joined = joined.with_person(them)
        if their_settings and other.people:
            joined = joined.sharing(other.current.settings)
        return joined

    def _by_id(self, them: Person) -> Person | None:
        return next(filter(None, map(self.find, them.ids)), None)

    def _by_name(self, them: Person, claimed: set[str]) -> Person | None:
        free = [person for person in self.people if person.id not in claimed]
        if len(self.people) == 1 and free and not (them.name and free[0].name):
            return free[0]
        return next((p for p in free if name_key(p.name) == name_key(them.name)), None)

    def sharing(self, theirs: Settings) -> Self:
        """What is shared by name is added to ours. The window stays where it is."""
        ours = self.current.settings
        added = {
            name: getattr(theirs, name) | getattr(ours, name)
            for name in SHARED
            if isinstance(getattr(ours, name), dict)
        }
        return self.with_settings(self.current.id, replace(ours, **added))
