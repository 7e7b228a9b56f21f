"""The database as a file: opening it, reading it without a trace, and its automatic backups."""

import sqlite3
from collections.abc import Collection, Hashable
from contextlib import closing, suppress
from pathlib import Path

from batak_desktop.game.about import now

from .files import synchronise
from .household import Household, Person
from .people import People
from .schema import MIGRATIONS, SQL_ERRORS, NewerVersionError, prepare, version_of
from .store import Store

NAME = "batak.sqlite"
HEADER = b"SQLite format 3\0"
BACKUPS_KEPT = 3
_BUSY_SECONDS = 0.5


class DamagedError(sqlite3.DatabaseError):
    """Damage that SQLite itself takes no offence at."""


def is_damage(error: BaseException) -> bool:
    # Our SQL is fixed, so a plain SQLITE_ERROR means that the schema is not what it was.
    codes = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    kinds = (DamagedError, sqlite3.IntegrityError, sqlite3.DataError, UnicodeDecodeError)
    return code in codes or isinstance(error, kinds)


def _connect(path: Path, options: str = "mode=ro") -> sqlite3.Connection:
    # An empty authority lets a Windows network path through.
    address = path.absolute().as_uri().replace("file://", "", 1)
    address = address if address.startswith("/") else f"//{address}"
    return sqlite3.connect(f"file://{address}?{options}", uri=True, timeout=_BUSY_SECONDS)


def _is_in_use(path: Path) -> bool:
    """Or was, by a game that crashed."""
    return path.with_name(f"{path.name}-wal").exists()


def reading(path: Path) -> closing[sqlite3.Connection]:
    """Leaves no file behind."""
    return closing(prepare(_connect(path, "mode=ro" if _is_in_use(path) else "immutable=1")))


def open_store(folder: Path) -> Store:
    path = folder / NAME
    folder.mkdir(parents=True, exist_ok=True)
    version = version_at(path) if path.exists() else 0
    if version > len(MIGRATIONS):
        raise NewerVersionError
    if version < 0 or (version == 0 and backups(folder)):
        raise DamagedError("the database is missing or empty")
    store = Store(_connect(path, "mode=rwc"))
    try:
        # On a Mac, an ordinary sync stops at the drive's own cache.
        store.connection.execute("PRAGMA checkpoint_fullfsync = ON")
        if 0 < version < len(MIGRATIONS):
            with closing(sqlite3.connect(folder / f"batak-version-{version}.sqlite")) as copy:
                store.connection.backup(copy)
        store.connection.execute("PRAGMA journal_mode = WAL")
        # A commit then survives the process without waiting for the disk.
        store.connection.execute("PRAGMA synchronous = NORMAL")
        store.migrate()
    except BaseException:
        store.connection.close()
        raise
    return store


def version_at(path: Path) -> int:
    """Read without writing, since the file may be a later release's."""
    with path.open("rb") as file:
        header = file.read(64)
    # SQLite would take a garbled write version for a file that is merely read-only.
    if header and not (header.startswith(HEADER) and header[18:19] <= b"\2"):
        raise DamagedError("the file is not a database")
    version = int.from_bytes(header[60:], signed=True)
    if version <= len(MIGRATIONS) and _is_in_use(path):
        with closing(_connect(path)) as connection:
            return version_of(connection)
    return version


def in_memory(folder: Path | None = None) -> Store:
    """A store that starts with whatever can be read of the folder's, and never writes there."""
    sources = [] if folder is None else [folder / NAME, *backups(folder)]
    for path in sources:
        # Without room or leave to write, a database can be read only as immutable.
        for options in ("mode=ro", "immutable=1") if _is_in_use(path) else ("immutable=1",):
            store = Store(sqlite3.connect(":memory:"))
            try:
                with closing(_connect(path, options)) as source:
                    source.execute("BEGIN")
                    _check(source)  # Also raises on a lock, which a backup would wait on for ever.
                    source.backup(store.connection)
                store.migrate()
            except (*SQL_ERRORS, NewerVersionError):
                store.connection.close()
            else:
                return store
    store = Store(sqlite3.connect(":memory:"))
    store.migrate()
    return store


def _check(connection: sqlite3.Connection) -> None:
    connection.text_factory = bytes
    if connection.execute("PRAGMA integrity_check(1)").fetchone()[0] != b"ok":
        raise DamagedError("the database fails its check")


def remembered(folder: Path) -> Household:
    """The household as the database has it, or failing that a backup."""
    for path in (folder / NAME, *backups(folder)):
        with suppress(OSError, *SQL_ERRORS), reading(path) as connection:
            if version_of(connection) > 1:
                return People(connection).read()
            ids = connection.execute("SELECT id FROM profiles ORDER BY rowid")
            return Household.of(Person(str(first)) for (first,) in ids.fetchmany(1))
    return Household()


def backups(folder: Path) -> list[Path]:
    """The automatic backups, latest first. Those dated after today come last."""
    found = sorted((folder / "backups").glob("batak-????-??-??.sqlite"), reverse=True)
    today = todays_backup(folder)
    return sorted(found, key=lambda path: path > today)


def before_migrating(folder: Path) -> list[Path]:
    return sorted(folder.glob("batak-version-*.sqlite"), reverse=True)


def todays_backup(folder: Path) -> Path:
    return folder / "backups" / f"batak-{now():%Y-%m-%d}.sqlite"


def spoiled(connection: sqlite3.Connection) -> set[Hashable]:
    """The ids of matches, and the keys of documents, that are no longer what was written."""
    found: set[Hashable] = set()
    for table, text in (("records", "record"), ("results", "summary"), ("documents", "body")):
        key = "owner, kind, id" if table == "documents" else "id"
        query = f"SELECT {key} FROM {table} WHERE checksum IS NOT checksum(CAST({text} AS BLOB))"
        found |= {row if len(row) > 1 else row[0] for row in prepare(connection).execute(query)}
    return found


def back_up(folder: Path, past_mending: Collection[Hashable] = ()) -> set[Hashable]:
    """May run beside the writer. Damage never replaces a backup: it raises, or is returned."""
    target = todays_backup(folder)
    target.parent.mkdir(exist_ok=True)
    draft = target.with_name("draft.tmp")
    try:
        draft.unlink(missing_ok=True)
        with closing(_connect(folder / NAME)) as original, closing(sqlite3.connect(draft)) as copy:
            original.execute("BEGIN")
            _check(original)
            if damage := spoiled(original).difference(past_mending):
                return damage
            copy.execute("PRAGMA journal_mode = OFF")
            original.backup(copy)
            copy.execute("PRAGMA journal_mode = DELETE")
        with draft.open("rb+") as file:
            synchronise(file)
        draft.replace(target)
    finally:
        with suppress(OSError):
            draft.unlink()
    # Either today's date or a later one is wrong, so the nearest on both sides are kept.
    earlier = [path for path in backups(folder) if path < target]
    later = [path for path in backups(folder) if path > target][::-1]
    for old in earlier[BACKUPS_KEPT - 1 :] + later[BACKUPS_KEPT:]:
        old.unlink()
    return set()
