"""The database's tables, and the steps that bring an older database up to them."""

import sqlite3
import zlib

# SQLite's own message about a garbled schema may be garbled too, and a garbled length vast.
SQL_ERRORS = (sqlite3.Error, UnicodeDecodeError, MemoryError)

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
    (
        # A copy of what settings.json says of the profiles. An alias is a line of `aliases`.
        """CREATE TABLE people (
            id TEXT PRIMARY KEY, aliases TEXT NOT NULL, settings TEXT NOT NULL)""",
        # Every id of version 1 was the one player's.
        """INSERT INTO people
            SELECT coalesce((SELECT id FROM profiles WHERE id > '' ORDER BY rowid), 'first'),
                coalesce((SELECT group_concat(id, char(10)) FROM profiles), ''), '{}'
            WHERE EXISTS (SELECT * FROM profiles) OR EXISTS (SELECT * FROM matches)""",
        "ALTER TABLE records ADD COLUMN checksum INTEGER",
        "UPDATE records SET checksum = checksum(CAST(record AS BLOB))",
        # The rowid gives the order of saving, which no clock can disturb.
        """CREATE TABLE results (
            id TEXT NOT NULL, profile TEXT NOT NULL, seat INTEGER NOT NULL, status TEXT NOT NULL,
            event TEXT NOT NULL, level TEXT, rating_change REAL, summary TEXT NOT NULL,
            checksum INTEGER, PRIMARY KEY (id, profile))""",
        """INSERT INTO results SELECT id, (SELECT id FROM people), 0, status, '',
            level, rating_change, summary, checksum(CAST(summary AS BLOB))
            FROM matches WHERE id IS NOT NULL ORDER BY rowid""",
        "DROP TABLE matches",
        "DROP TABLE profiles",
        "CREATE INDEX events ON results (profile, event)",
        "CREATE INDEX unfinished ON results (profile, event, status) WHERE status = 'playing'",
        """CREATE INDEX ratings ON results (profile, level, rating_change)
            WHERE rating_change IS NOT NULL""",
        "ALTER TABLE reviews RENAME TO old_reviews",
        """CREATE TABLE reviews (
            match_id TEXT NOT NULL, seat INTEGER NOT NULL, deal_index INTEGER NOT NULL,
            lost_bidding REAL NOT NULL, lost_play REAL NOT NULL, data TEXT NOT NULL,
            PRIMARY KEY (match_id, seat, deal_index))""",
        """INSERT INTO reviews
            SELECT match_id, 0, deal_index, lost_bidding, lost_play, data FROM old_reviews""",
        "DROP TABLE old_reviews",
        "CREATE INDEX losses ON reviews (match_id, seat, lost_bidding, lost_play)",
        """CREATE TABLE documents (
            owner TEXT NOT NULL, kind TEXT NOT NULL, id TEXT NOT NULL, revision INTEGER NOT NULL,
            body TEXT NOT NULL, checksum INTEGER, PRIMARY KEY (owner, kind, id))""",
    ),
)


class NewerVersionError(Exception):
    """The data was written by a later release."""


def checksum(data: str | bytes | None) -> int:
    """SQLite checks its own structure, but not the text inside a row."""
    return zlib.crc32(data.encode() if isinstance(data, str) else data or b"")


def version_of(connection: sqlite3.Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


def prepare(connection: sqlite3.Connection) -> sqlite3.Connection:
    connection.isolation_level = None
    # One garbled row must not fail a whole query.
    connection.text_factory = lambda data: data.decode("utf-8", "replace")
    connection.create_function("checksum", 1, checksum, deterministic=True)
    return connection
