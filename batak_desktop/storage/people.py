"""The database's copy of the household, and what each profile owns there."""

import json
import sqlite3
from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import Any, NamedTuple

import msgspec
from msgspec.structs import replace

from .household import Household, Person

_OWNERS = (("results", "profile"), ("documents", "owner"))
_UNSHARED = """SELECT id FROM results AS own WHERE profile = :profile AND NOT EXISTS
    (SELECT * FROM results WHERE id = own.id AND profile != :profile)"""


class Belongings(NamedTuple):
    """What would go with a profile."""

    ended: int
    unfinished: int
    # Those of the above that stay in somebody else's history.
    shared: int


def household_from(rows: Iterable[Mapping[str, Any]]) -> Household:
    """Rows of `people`, last written first."""
    people = []
    for row in rows:
        settings: dict[str, Any] = {}
        with suppress(ValueError, RecursionError):
            settings = msgspec.json.decode(str(row.get("settings")), type=dict[str, Any])
        own = {"profile": row.get("id"), "aliases": str(row.get("aliases") or "").split("\n")}
        people.append(Person.read(settings | own))
    return Household.of(people)


class People:
    def __init__(self, connection: sqlite3.Connection) -> None:
        self._connection = connection

    def read(self) -> Household:
        columns = ("id", "aliases", "settings")
        return household_from(dict(zip(columns, row, strict=True)) for row in self._rows())

    def _rows(self) -> list[tuple[str, str, str]]:
        query = "SELECT id, aliases, settings FROM people ORDER BY rowid DESC"
        return self._connection.execute(query).fetchall()

    def holds(self, household: Household) -> bool:
        return self._rows() == [_row(person) for person in household.people]

    def write(self, household: Household) -> None:
        """Removes nobody. What was stored under an id that is now an alias goes to its person."""
        if self.holds(household):
            return
        run = self._connection.execute
        for person in reversed(household.people):
            run("INSERT OR REPLACE INTO people VALUES (?, ?, ?)", _row(person))
            for alias in person.aliases:
                run("DELETE FROM people WHERE id = ?", (alias,))
                for table, owner in _OWNERS:
                    statement = f"UPDATE OR REPLACE {table} SET {owner} = ? WHERE {owner} = ?"
                    run(statement, (person.id, alias))

    def belongings(self, profile: str) -> Belongings:
        def count(rows: str) -> int:
            query = f"SELECT count(*) FROM {rows}"
            return int(self._connection.execute(query, {"profile": profile}).fetchone()[0])

        matches = "results WHERE profile = :profile AND event = ''"
        waiting = count(f"{matches} AND status = 'playing'")
        shared = count(f"{matches} AND id NOT IN ({_UNSHARED})")
        return Belongings(count(matches) - waiting, waiting, shared)

    def remove(self, profile: str) -> None:
        for rows in (
            f"reviews WHERE match_id IN ({_UNSHARED})",
            f"records WHERE id IN ({_UNSHARED})",
            "results WHERE profile = :profile",
            "documents WHERE owner = :profile",
            "people WHERE id = :profile",
        ):
            self._connection.execute(f"DELETE FROM {rows}", {"profile": profile})

    def last_to_play(self) -> list[str]:
        """Who sat in the match that was saved last."""
        query = """SELECT profile FROM results
            WHERE id = (SELECT id FROM results ORDER BY rowid DESC) ORDER BY rowid"""
        return [str(profile) for (profile,) in self._connection.execute(query)]


def _row(person: Person) -> tuple[str, str, str]:
    # Without the window's place, so that deleting settings.json still brings back a lost window.
    settings = msgspec.to_builtins(replace(person.settings, geometry=""))
    return person.id, "\n".join(person.aliases), json.dumps(settings)
