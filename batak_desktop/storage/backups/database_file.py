"""Reading a database of any release, as far as it can be read, without changing it."""

import sqlite3
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

import msgspec

from batak_desktop.engine import RecordError
from batak_desktop.engine.errors import Fault
from batak_desktop.game.household import Household
from batak_desktop.storage.contents import Contents
from batak_desktop.storage.store import (
    FORMAT,
    HOUSEHOLD,
    SQL_ERRORS,
    Fact,
    Store,
    connect,
    household_in,
)

from . import older_formats

Row = dict[str, Any]


def reading(path: Path) -> closing[sqlite3.Connection]:
    """Leaves no file behind. A log means that the game is open, or has crashed."""
    if Path(f"{path}-wal").exists():
        connection = connect(path, "mode=ro")
        try:
            connection.execute("PRAGMA user_version")
            return closing(connection)
        except sqlite3.DatabaseError:
            # Without room or leave to write, it can be read only without its log.
            connection.close()
    return closing(connect(path, "mode=ro&immutable=1"))


def format_of(path: Path) -> int:
    with reading(path) as connection:
        return int(connection.execute("PRAGMA user_version").fetchone()[0])


def read_household(path: Path) -> tuple[Household, int]:
    """With the format that it was found in."""
    with reading(path) as connection:
        if (version := format_of(path)) == FORMAT:
            return Store(connection).household(), version
        return older_formats.household_from(lambda table: _rows(connection, table)), version


def read_database(path: Path) -> Contents:
    """Raises `RecordError` if it is no database of the game's, or nothing in it can be read."""
    with suppress(*SQL_ERRORS):
        if format_of(path) > FORMAT:
            raise RecordError("the backup is a later release's", Fault.NEWER_FORMAT)
    with suppress(*SQL_ERRORS), reading(path) as connection:
        contents = contents_of(connection)
        if contents.household.profiles or contents.facts:
            return contents
    raise RecordError("not a Batak backup, or one that is past reading")


def contents_of(connection: sqlite3.Connection) -> Contents:
    is_whole = False
    with suppress(*SQL_ERRORS):
        is_whole = connection.execute("PRAGMA integrity_check(1)").fetchall() == [("ok",)]
    with suppress(*SQL_ERRORS):
        # Lets a file that has lost its end be read as far as it goes.
        connection.execute("PRAGMA writable_schema = ON")

    def rows(table: str) -> list[Row]:
        return _rows(connection, table)

    found = _current(rows) or older_formats.from_database(rows)
    if is_whole and found.is_whole and not found.doubtful:
        return found._replace(
            backups_seen=frozenset(str(row.get("mark")) for row in rows("backups_seen"))
        )
    return found._replace(is_whole=False)


def _current(rows: Callable[[str], list[Row]]) -> Contents | None:
    if not (stored := rows("facts")):
        return None
    household, sound, doubtful = Household(), list[Fact](), list[Fact]()
    for row in stored:
        with suppress(ValueError):
            fact = msgspec.convert(row, Fact)
            if fact.checksum != row.get("checksum"):
                doubtful.append(fact)
            elif fact.kind == HOUSEHOLD:
                household = household_in(fact.body)
            else:
                sound.append(fact)
    return Contents(household, sound, tuple(doubtful), is_whole=len(sound) + 1 == len(stored))


def _rows(connection: sqlite3.Connection, table: str) -> list[Row]:
    found: dict[int, Row] = {}
    # From both ends, since a scan stops at the first bad page.
    for order in ("ASC", "DESC"):
        with suppress(*SQL_ERRORS):
            cursor = connection.execute(f"SELECT rowid, * FROM {table} ORDER BY rowid {order}")
            names = [column[0] for column in cursor.description[1:]]
            for number, *values in cursor:
                found[number] = dict(zip(names, values, strict=True))
            break
    return [found[number] for number in sorted(found)]
