"""The profiles of one computer, as one immutable value."""

import unicodedata
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple, Self

import msgspec
from msgspec.structs import replace

from batak_desktop.engine import Match

from .about import about_of, clean_text, new_id
from .settings import SHARED, Settings, settings_from


def name_key(name: str) -> str:
    """Equal for names that differ only in case, as Turkish has it: I is ı, and İ is i."""
    composed = unicodedata.normalize("NFC", " ".join(name.split()))
    return composed.replace("I", "ı").replace("İ", "i").lower()


class Profile(msgspec.Struct, frozen=True):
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
        """Empty until the person gives one."""
        return self.settings.player_name

    @property
    def portrait(self) -> str:
        return self.settings.portrait


class ProfileMatches(NamedTuple):
    """The matches that would go with a profile."""

    ended: int
    unfinished: int
    # Those of the above that stay in somebody else's history.
    shared: int


class Household(msgspec.Struct, frozen=True):
    """The first profile is the one that is playing, and holds the settings that all share."""

    profiles: tuple[Profile, ...] = ()

    @classmethod
    def of(cls, profiles: Iterable[Profile]) -> Self:
        """Leaves out a profile without an id, and an id's second use."""
        household = cls()
        for profile in profiles:
            if profile.id and not household.find(profile.id):
                household = cls((*household.profiles, profile))
        return household

    @property
    def current(self) -> Profile:
        return self.profiles[0]

    @property
    def settings(self) -> Settings:
        return self.current.settings

    def find(self, profile: str) -> Profile | None:
        """An id in a record may be from another computer, or of someone removed."""
        return next((each for each in self.profiles if profile in each.ids), None)

    def id_of(self, profile: str) -> str:
        """Their id here. A stranger's stays as it is."""
        return found.id if (found := self.find(profile)) else profile

    def profile(self, profile: str) -> Profile:
        """With the shared settings. Raises `KeyError` for a stranger."""
        if (found := self.find(profile)) is None:
            raise KeyError(profile)
        shared = {name: getattr(self.settings, name) for name in SHARED}
        return replace(found, settings=replace(found.settings, **shared))

    def own_seat(self, match: Match) -> int | None:
        """Where the current profile sits."""
        seats = enumerate(about_of(match).players)
        return next((seat for seat, each in seats if each.profile in self.current.ids), None)

    def seat_to_show(self, match: Match) -> int:
        """The current profile's, or else the first person's."""
        own = self.own_seat(match)
        return min(about_of(match).people, default=0) if own is None else own

    def with_profile(self, profile: Profile) -> Self:
        """Changed, or added."""
        return type(self)(
            tuple(({p.id: p for p in self.profiles} | {profile.id: profile}).values())
        )

    def with_settings(self, profile: str, changes: Mapping[str, object]) -> Self:
        """Nothing changes for a stranger."""
        if (own := self.find(profile)) is None:
            return self
        changed = self.with_profile(replace(own, settings=replace(own.settings, **changes)))
        shared = replace(changed.settings, **{n: changes[n] for n in SHARED if n in changes})
        return changed.with_profile(replace(changed.current, settings=shared))

    def switched_to(self, profile: str) -> Self:
        return self.of((self.profile(profile), *self.profiles)) if self.find(profile) else self

    def without(self, profile: str) -> Self:
        gone = self.profile(profile)
        others = [each for each in self.profiles if each.id != gone.id]
        if not others:
            raise ValueError("the last profile cannot be removed")
        return self.of((self.profile(others[0].id), *others))

    def newcomer(self, name: str, portrait: str) -> Profile:
        """They start with the language and the sound that the computer already has."""
        now = self.settings
        settings = Settings(language=now.language, volume=now.volume, muted=now.muted)
        return Profile(new_id(), replace(settings, player_name=clean_text(name), portrait=portrait))
