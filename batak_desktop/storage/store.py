"""The SQLite schema and every query on it."""

import json
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from datetime import datetime
from operator import attrgetter
from typing import Annotated, Any, Self

import msgspec
from msgspec.structs import replace

from ..engine import Match, RecordError
from .about import about_of, now, with_about
from .files import parse_json
from .history import Loss
from .summary import Summary, summarise

# Step n takes a database from version n to n + 1. Add steps; never change one.
MIGRATIONS: tuple[tuple[str, ...], ...] = (
    (
        "CREATE TABLE profiles (id TEXT PRIMARY KEY)",
        # Records lie apart, so that the history reads only the small rows.
        "CREATE TABLE records (id TEXT PRIMARY KEY, record TEXT NOT NULL)",
        """CREATE TABLE matches (
            id TEXT PRIMARY KEY, status TEXT NOT NULL, level TEXT, rating_change REAL,
            summary TEXT NOT NULL)""",
        "CREATE INDEX unfinished ON matches (id) WHERE status = 'playing'",
        "CREATE INDEX ratings ON matches (level, rating_change) WHERE rating_change IS NOT NULL",
        """CREATE TABLE reviews (
            match_id TEXT NOT NULL, deal_index INTEGER NOT NULL, lost_bidding REAL NOT NULL,
            lost_play REAL NOT NULL, data TEXT NOT NULL, PRIMARY KEY (match_id, deal_index))""",
        "CREATE INDEX losses ON reviews (match_id, lost_bidding, lost_play)",
    ),
)

# SQLite's own message about a garbled schema may be garbled too, and a garbled length vast.
SQL_ERRORS = (sqlite3.Error, UnicodeDecodeError, MemoryError)
MOST_LOST = 1e6
_decode_summary = msgspec.json.Decoder(Summary).decode


class NewerVersionError(Exception):
    """The data was written by a later release."""


class Review(msgspec.Struct, frozen=True):
    deal_index: Annotated[int, msgspec.Meta(ge=0, le=10**6)]
    lost_bidding: float
    lost_play: float
    # JSON text.
    data: str

    def __post_init__(self) -> None:
        if not all(abs(lost) <= MOST_LOST for lost in (self.lost_bidding, self.lost_play)):
            raise ValueError("the points lost must be ordinary numbers")


class Entry(msgspec.Struct, frozen=True):
    """Everything that is kept of one match."""

    summary: Summary
    # JSON text.
    record: str
    reviews: tuple[Review, ...] = ()

    @classmethod
    def of(cls, match: Match, saved: datetime) -> Self:
        return cls(summarise(match, saved), json.dumps(match.to_record(), separators=(",", ":")))


class Store:
    def __init__(self, connection: sqlite3.Connection) -> None:
        self.connection = connection
        connection.isolation_level = None
        # One garbled row must not fail a whole query.
        connection.text_factory = lambda data: data.decode("utf-8", "replace")
        # The ids of matches that have been left out of a list.
        self.unreadable: set[str] = set()

    @property
    def version(self) -> int:
        return int(self.connection.execute("PRAGMA user_version").fetchone()[0])

    def migrate(self) -> None:
        if self.version > len(MIGRATIONS):
            raise NewerVersionError
        if self.version < len(MIGRATIONS):
            with self.transaction():
                for step in MIGRATIONS[self.version :]:
                    for statement in step:
                        self.connection.execute(statement)
                self.connection.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")

    @contextmanager
    def transaction(self) -> Iterator[None]:
        self.connection.execute("BEGIN IMMEDIATE")
        with self.connection:
            yield

    def add_profiles(self, profiles: Iterable[str]) -> None:
        rows = [(profile,) for profile in profiles]
        self.connection.executemany("INSERT OR IGNORE INTO profiles VALUES (?)", rows)

    def profiles(self) -> list[str]:
        """The player's profile, and those of every backup that they have restored."""
        return [str(row[0]) for row in self.connection.execute("SELECT id FROM profiles")]

    def save(self, match: Match, saved: datetime) -> None:
        """A match that has ended stays as it ended, and an assisted one stays assisted."""
        about = about_of(match)
        stored = self.summary(about.id)
        if stored and stored.status != "playing":
            return
        if stored and stored.assisted and not about.assisted:
            match = with_about(match, replace(about, assisted=True))
        self._put(Entry.of(match, saved))

    def mark_assisted(self, match_id: str) -> None:
        if (stored := self.summary(match_id)) and (match := self._readable(match_id)):
            self.save(with_about(match, replace(about_of(match), assisted=True)), stored.date)

    def resign(self, match_id: str, ended: datetime) -> None:
        stored = self.summary(match_id)
        if stored is None or stored.status != "playing":
            return
        match = self._readable(match_id)
        if match is None:
            # Its record is past reading, but the player must be able to clear it from the list.
            self._put_summary(replace(stored, status="resigned", date=ended))
            return
        about = replace(about_of(match), status="resigned", ended=ended)
        self._put(Entry.of(with_about(match, about), ended))

    def merge(self, entry: Entry) -> bool:
        """Takes in a copy from elsewhere. False if the store has it already, or a later state."""
        copy = entry.summary
        stored = self.summary(copy.id)
        wanted = stored is None or copy.supersedes(stored)
        if stored and not wanted:
            state = attrgetter("status", "totals", "move_count")
            if state(stored) != state(copy):
                return False
            # The same state still mends a damaged record, and may bring reviews.
            wanted = entry.record != self._record(copy.id) and not self._readable(copy.id)
        if wanted:
            assisted = copy.assisted or (stored is not None and stored.assisted)
            record = entry.record
            if assisted and not copy.assisted:
                self._put(entry)
                if match := self._readable(copy.id):
                    marked = with_about(match, replace(about_of(match), assisted=True))
                    record = Entry.of(marked, copy.date).record
            self._put(Entry(replace(copy, assisted=assisted), record))
        for review in entry.reviews:
            self.save_review(copy.id, review, "IGNORE")
        return wanted

    def _readable(self, match_id: str) -> Match | None:
        try:
            return self.load(match_id)
        except (KeyError, RecordError):
            return None

    def _put(self, entry: Entry) -> None:
        self.connection.execute(
            "INSERT INTO records VALUES (?, ?) "
            "ON CONFLICT (id) DO UPDATE SET record = excluded.record",
            (entry.summary.id, entry.record),
        )
        self._put_summary(entry.summary)

    def _put_summary(self, summary: Summary) -> None:
        text = msgspec.json.encode(summary).decode()
        self.connection.execute(
            "INSERT OR REPLACE INTO matches VALUES (?, ?, ?, ?, ?)",
            (summary.id, summary.status, summary.level, summary.rating_change, text),
        )

    def load(self, match_id: str) -> Match:
        record = self._record(match_id)
        if record is None:
            raise KeyError(match_id)
        return Match.from_record(parse_json(record.encode()))

    def _record(self, match_id: str) -> str | None:
        query = "SELECT CAST(record AS TEXT) FROM records WHERE id = ?"
        row = self.connection.execute(query, (match_id,)).fetchone()
        return row[0] if row else None

    def summary(self, match_id: str) -> Summary | None:
        return next(iter(self._summaries("id = ?", match_id)), None)

    def unfinished(self) -> list[Summary]:
        return sorted(self._summaries("status = 'playing'"), key=lambda s: s.date, reverse=True)

    def ended(self) -> list[Summary]:
        return self._summaries("status != 'playing'")

    def _summaries(self, condition: str, *values: str) -> list[Summary]:
        query = f"SELECT id, CAST(summary AS BLOB) FROM matches WHERE {condition}"
        found = []
        for match_id, data in self.connection.execute(query, values).fetchall():
            try:
                found.append(_decode_summary(data or b""))
            except ValueError:
                found.extend(self._from_record(match_id))
        return found

    def _from_record(self, match_id: str) -> list[Summary]:
        match = self._readable(match_id)
        if match is None:
            self.unreadable.add(match_id)
            return []
        return [summarise(match, about_of(match).started or now())]

    def entry(self, match_id: str) -> Entry | None:
        summary = self.summary(match_id)
        if summary is None:
            return None
        return Entry(summary, self._record(match_id) or "", tuple(self._reviews(match_id)))

    def entries(self) -> list[Entry]:
        ids = self.connection.execute("SELECT id FROM matches ORDER BY rowid").fetchall()
        return [entry for (match_id,) in ids if (entry := self.entry(match_id))]

    def count(self) -> int:
        return int(self.connection.execute("SELECT count(*) FROM matches").fetchone()[0])

    def absorb(self, profiles: Iterable[str], entries: Iterable[Entry]) -> int:
        """Takes in the player's matches from elsewhere, and counts those that were wanted."""
        self.add_profiles(profiles)
        return sum(map(self.merge, entries))

    def salvage(self) -> Iterator[Entry]:
        """The matches of a damaged database whose records can still be read."""
        records: dict[str, str] = {}
        # From both ends, since a scan stops at the first bad page.
        for order in ("ASC", "DESC"):
            query = f"SELECT id, CAST(record AS TEXT) FROM records ORDER BY rowid {order}"
            with suppress(*SQL_ERRORS):
                records.update(self.connection.execute(query))
        for match_id, record in records.items():
            entry = None
            with suppress(*SQL_ERRORS):
                entry = self.entry(match_id)
            if entry is None or entry.record != record:
                with suppress(RecordError, AttributeError):
                    match = Match.from_record(parse_json(record.encode()))
                    entry = Entry.of(match, about_of(match).started or now())
            if entry and entry.summary.id == match_id:
                yield entry

    def rating(self, level: str) -> float:
        query = """SELECT total(rating_change) FROM matches
            WHERE level = ? AND rating_change IS NOT NULL"""
        return float(self.connection.execute(query, (level,)).fetchone()[0])

    def save_review(self, match_id: str, review: Review, if_there: str = "REPLACE") -> None:
        self.connection.execute(
            f"INSERT OR {if_there} INTO reviews VALUES (?, ?, ?, ?, ?)",
            (match_id, *msgspec.structs.astuple(review)),
        )

    def reviews(self, match_id: str) -> dict[int, dict[str, Any]]:
        found = {}
        for review in self._reviews(match_id):
            try:
                data = json.loads(review.data)
            except (ValueError, RecursionError):
                continue  # It can be worked out again.
            if isinstance(data, dict):
                found[review.deal_index] = data
        return found

    def _reviews(self, match_id: str) -> Iterator[Review]:
        fields = Review.__struct_fields__
        query = f"SELECT {', '.join(fields)} FROM reviews WHERE match_id = ? ORDER BY deal_index"
        for row in self.connection.execute(query, (match_id,)).fetchall():
            try:
                yield msgspec.convert(dict(zip(fields, row, strict=True)), Review)
            except ValueError:
                continue

    def losses(self) -> dict[str, Loss]:
        query = "SELECT match_id, avg(lost_bidding), avg(lost_play) FROM reviews GROUP BY match_id"
        return {
            match_id: Loss(*lost)
            for match_id, *lost in self.connection.execute(query)
            if all(points is not None and abs(points) <= MOST_LOST for points in lost)
        }
