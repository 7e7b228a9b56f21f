"""Reads a profile's matches for the command line. It writes nothing, so the game may be open."""

import sqlite3
from contextlib import ExitStack, closing
from pathlib import Path

from . import database
from .household import Household, Person, name_key
from .household_file import household_in
from .schema import MIGRATIONS, SQL_ERRORS, NewerVersionError, version_of
from .settings import SETTINGS_NAME, SettingsFile
from .store import Store
from .summary import Summary


class ListingError(Exception):
    pass


def matches_of(folder: Path, name: str | None) -> list[Summary]:
    """Latest first. With no name, those of whoever played last."""
    path = folder / database.NAME
    try:
        with ExitStack() as stack:
            memory = stack.enter_context(closing(sqlite3.connect(":memory:")))
            source = stack.enter_context(database.reading(path)) if path.exists() else memory
            if version_of(source) < len(MIGRATIONS):
                if source is not memory:
                    source.backup(memory)
                elif database.backups(folder):
                    raise database.DamagedError("it is missing")
                source = memory
            store = Store(source)
            store.migrate()
            given = SettingsFile(folder / SETTINGS_NAME).given
            household = household_in(given).joined(store.people.read())
            person = _last_to_play(store, household) if name is None else _named(household, name)
            found = [match for own in person.ids for match in store.results(own)]
    except NewerVersionError:
        raise ListingError(f"{path} is from a later release of Batak") from None
    except SQL_ERRORS as error:
        raise ListingError(f"{path}: {error}. Start the game to recover it") from error
    return sorted((match for match in found if not match.event), key=lambda m: m.date)[::-1]


def _last_to_play(store: Store, household: Household) -> Person:
    seated = set(store.people.last_to_play())
    people = [person for person in household.people if seated & set(person.ids)]
    return next(iter((*people, *household.people)), Person(""))


def _named(household: Household, name: str) -> Person:
    for person in sorted(household.people, key=lambda person: person.name != name):
        if name_key(person.name) == name_key(name):
            return person
    names = ", ".join(f'"{person.name}"' for person in household.people)
    known = f"the profiles are {names}" if names else "there are no profiles yet"
    raise ListingError(f'no profile is named "{name}"; {known}')
