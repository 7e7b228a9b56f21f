"""The tables, and reading and writing facts in them."""

import json
import sqlite3
import zlib
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from datetime import datetime
from functools import lru_cache
from pathlib import Path
from typing import Any, Self, TypeVar

import msgspec

from batak_desktop.game.about import clean_time, now
from batak_desktop.game.document import Document
from batak_desktop.game.household import Household, Profile

T = TypeVar("T")

FORMAT = 3
NAME = "batak.sqlite"
HEADER = b"SQLite format 3\0"
# SQLite's own message about a garbled schema may be garbled too, and a garbled length vast.
SQL_ERRORS = (sqlite3.Error, UnicodeDecodeError, MemoryError)
HOUSEHOLD = "household"
_BUSY_SECONDS = 0.5

_SCHEMA = f"""
    -- The rowid is the order of saving, which no clock can disturb.
    CREATE TABLE facts (
        is_derived INTEGER NOT NULL, checksum INTEGER NOT NULL, kind TEXT NOT NULL,
        id TEXT NOT NULL, owner TEXT NOT NULL, saved TEXT NOT NULL, body TEXT NOT NULL,
        PRIMARY KEY (kind, id, owner));
    CREATE INDEX underived ON facts (is_derived) WHERE NOT is_derived;
    -- The automatic backups that were made of this database, or have been taken into it.
    CREATE TABLE backups_seen (mark TEXT PRIMARY KEY);

    -- The rest is derived, so that no list has to replay anything. `position` is the fact's rowid.
    CREATE TABLE results (
        id TEXT NOT NULL, profile TEXT NOT NULL, position INTEGER NOT NULL, seat INTEGER NOT NULL,
        status TEXT NOT NULL, event TEXT NOT NULL, level TEXT, rating_change REAL,
        summary TEXT NOT NULL, checksum INTEGER NOT NULL, PRIMARY KEY (id, profile));
    CREATE INDEX in_order ON results (profile, position, event, checksum);
    CREATE INDEX unfinished ON results (profile, position) WHERE status = 'playing';
    CREATE INDEX deals ON results (profile, position) WHERE event > '';
    CREATE INDEX ratings ON results (profile, level, rating_change)
        WHERE rating_change IS NOT NULL;
    CREATE TABLE losses (
        id TEXT NOT NULL, seat INTEGER NOT NULL, deal INTEGER NOT NULL, bidding REAL NOT NULL,
        play REAL NOT NULL, PRIMARY KEY (id, seat, deal));
    PRAGMA user_version = {FORMAT};
"""


class DamagedError(sqlite3.DatabaseError):
    """Damage that SQLite itself takes no offence at."""


class Fact(msgspec.Struct, frozen=True, omit_defaults=True, gc=False):
    kind: str
    id: str
    # A profile. Empty for matches and pads, which say themselves whose they are.
    owner: str
    # When it was last written. It is shown, and decides nothing.
    saved: str
    # JSON text.
    body: str

    @classmethod
    def of(cls, document: Document, owner: str) -> Self:
        body = msgspec.json.encode(document).decode()
        return cls(document.kind, document.id, owner, now().isoformat(), body)

    @property
    def checksum(self) -> int:
        return checksum(*msgspec.structs.astuple(self))

    @property
    def date(self) -> datetime:
        return clean_time(self.saved) or now()


def checksum(*columns: object) -> int:
    """SQLite checks its own structure, but not the text inside a row."""
    return zlib.crc32("\0".join(map(str, columns)).encode())


def is_damage(error: BaseException) -> bool:
    # Our SQL is fixed, so a plain SQLITE_ERROR means that the schema is not what it was.
    codes = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    kinds = (DamagedError, sqlite3.IntegrityError, sqlite3.DataError, UnicodeDecodeError)
    return code in codes or isinstance(error, kinds)


def connect(path: Path, options: str) -> sqlite3.Connection:
    # An empty authority lets a Windows network path through.
    address = path.absolute().as_uri().replace("file://", "", 1)
    address = address if address.startswith("/") else f"//{address}"
    connection = sqlite3.connect(
        f"file://{address}?{options}", _BUSY_SECONDS, isolation_level=None, uri=True
    )
    # Garbled text then fails its checksum, and not the whole query.
    connection.text_factory = lambda data: data.decode("utf-8", "replace")
    return connection


class Store:
    def __init__(self, connection: sqlite3.Connection) -> None:
        self.connection = connection
        # By query, and then by position and checksum.
        self._decoded: dict[tuple[object, ...], dict[tuple[int, int], Any]] = {}

    @classmethod
    def create(cls, path: Path | None = None) -> Self:
        store = cls(sqlite3.connect(path or ":memory:", isolation_level=None))
        store.connection.executescript(f"BEGIN; {_SCHEMA} COMMIT;")
        return store

    def close(self) -> None:
        self.connection.close()

    def run(self, statement: str, *values: object) -> list[Any]:
        return self.connection.execute(statement, values).fetchall()

    @contextmanager
    def transaction(self) -> Iterator[None]:
        self.run("BEGIN IMMEDIATE")
        with self.connection:
            yield

    def facts(self, where: str, *values: object) -> dict[int, Fact]:
        """By their place in the order of saving."""
        query = f"SELECT rowid, checksum, kind, id, owner, saved, body FROM facts WHERE {where}"
        found = {}
        for position, expected, *columns in self.run(query, *values):
            if checksum(*columns) != expected:
                raise DamagedError(f"{columns[0]} {columns[1]} is not what was written")
            found[position] = Fact(*columns)
        return found

    def decoded(
        self, query: str, *values: object, read_from: Callable[[int], Mapping[int, T]]
    ) -> dict[int, T]:
        """By position. Years of rows take too long to decode for each page, so each is kept until
        it changes. `query` selects their positions and checksums, and `read_from` decodes those
        from a position on. What it leaves out is left out."""
        rows, known = self.run(query, *values), self._decoded.get((query, *values), {})
        if changed := [row for row in rows if row not in known]:
            read = read_from(min(changed)[0])
            known.update((row, read.get(row[0])) for row in changed)
        self._decoded[query, *values] = known = {row: known[row] for row in rows}
        return {position: each for (position, _), each in known.items() if each is not None}

    def fact(self, kind: str, name: str, owner: str = "") -> Fact | None:
        found = self.facts("kind = ? AND id = ? AND owner = ?", kind, name, owner)
        return next(iter(found.values()), None)

    def put(self, fact: Fact, position: int | None = None, is_derived: bool = True) -> int:
        """Gives its position, which unless it is given is the latest."""
        columns = "rowid, is_derived, checksum, kind, id, owner, saved, body"
        values = (position, is_derived, fact.checksum, *msgspec.structs.astuple(fact))
        statement = f"INSERT OR REPLACE INTO facts ({columns}) VALUES (?, ?, ?, ?, ?, ?, ?, ?)"
        return self.connection.execute(statement, values).lastrowid or 0

    def before_all(self) -> int:
        """The position for a fact from elsewhere, which must not become the one to continue."""
        return int(self.run("SELECT coalesce(min(rowid), 1) - 1 FROM facts")[0][0])

    def delete(self, kind: str, name: str, owner: str = "") -> None:
        self.run("DELETE FROM facts WHERE kind = ? AND id = ? AND owner = ?", kind, name, owner)

    def underived(self) -> int:
        return int(self.run("SELECT count(*) FROM facts WHERE NOT is_derived")[0][0])

    def backups_seen(self) -> set[str]:
        return {mark for (mark,) in self.run("SELECT mark FROM backups_seen")}

    def see_backups(self, marks: set[str]) -> None:
        """In place of those seen so far."""
        self.run("DELETE FROM backups_seen")
        self.connection.executemany("INSERT INTO backups_seen VALUES (?)", zip(marks))

    def household(self) -> Household:
        if (fact := self.fact(HOUSEHOLD, "")) is None:
            raise DamagedError("the profiles are missing")
        return household_in(fact.body)

    def put_household(self, household: Household) -> None:
        body = json.dumps([profile.written() for profile in household.profiles])
        if (old := self.fact(HOUSEHOLD, "")) is None or old.body != body:
            self.put(Fact(HOUSEHOLD, "", "", "", body))

    def check(self) -> None:
        """Raises `DamagedError` unless every page and every row is as it was written."""
        self.connection.create_function("checksum", -1, checksum, deterministic=True)
        changed = """SELECT 1 FROM facts WHERE checksum != checksum(kind, id, owner, saved, body)
            UNION ALL SELECT 1 FROM results WHERE checksum != checksum(summary)"""
        if self.run("PRAGMA integrity_check(1)") != [("ok",)] or self.run(changed):
            raise DamagedError("the database fails its check")


@lru_cache(maxsize=1)
def household_in(body: str) -> Household:
    return Household.of(map(Profile.read, msgspec.convert(json.loads(body), list[dict[str, Any]])))
