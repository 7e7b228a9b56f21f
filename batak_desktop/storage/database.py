"""The database as a file: opening it, backing it up, and recovering from damage."""

import os
import shutil
import sqlite3
from contextlib import closing, suppress
from datetime import UTC, datetime
from pathlib import Path

from .about import now
from .notices import Notice, NoticeKind
from .store import MIGRATIONS, SQL_ERRORS, NewerVersionError, Store

NAME = "batak.sqlite"
BACKUPS_KEPT = 3
_BUSY_SECONDS = 0.5
# The log goes first, so that a move cut short never leaves it beside a new database.
_PARTS = (f"{NAME}-wal", f"{NAME}-shm", f"{NAME}-journal", NAME)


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


def open_store(folder: Path) -> Store:
    path = folder / NAME
    folder.mkdir(parents=True, exist_ok=True)
    version = _version(path) if path.exists() else 0
    if version > len(MIGRATIONS):
        raise NewerVersionError
    if version < 0 or (version == 0 and backups(folder)):
        raise DamagedError("the database is missing or empty")
    store = Store(_connect(path, "mode=rwc"))
    try:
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


def _version(path: Path) -> int:
    """Read without writing, since the file may be a later release's."""
    with path.open("rb") as file:
        header = file.read(64)
    # SQLite would take a garbled write version for a file that is merely read-only.
    if header and not (header.startswith(b"SQLite format 3\0") and header[18:19] <= b"\2"):
        raise DamagedError("the file is not a database")
    version = int.from_bytes(header[60:], signed=True)
    if version <= len(MIGRATIONS) and path.with_name(f"{NAME}-wal").exists():
        with closing(_connect(path)) as connection:
            return Store(connection).version
    return version


def in_memory(folder: Path | None = None) -> Store:
    """A store that starts with whatever can be read of the folder's, and never writes there."""
    sources = [] if folder is None else [folder / NAME, *backups(folder)]
    for path in sources:
        # Without room or leave to write, a database can be read only as immutable.
        for options in ("mode=ro", "immutable=1"):
            store = Store(sqlite3.connect(":memory:"))
            try:
                with closing(_connect(path, options)) as source:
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


def backups(folder: Path) -> list[Path]:
    """The automatic backups, latest first."""
    return sorted((folder / "backups").glob("batak-????-??-??.sqlite"), reverse=True)


def todays_backup(folder: Path) -> Path:
    return folder / "backups" / f"batak-{now():%Y-%m-%d}.sqlite"


def back_up(folder: Path) -> None:
    """May run beside the writer. A damaged database raises, and never replaces a backup."""
    target = todays_backup(folder)
    target.parent.mkdir(exist_ok=True)
    _copy(folder / NAME, target)
    for old in [path for path in backups(folder) if path != target][BACKUPS_KEPT - 1 :]:
        old.unlink()


def _copy(source: Path, target: Path) -> None:
    draft = target.with_name("draft.tmp")
    try:
        draft.unlink(missing_ok=True)
        with closing(_connect(source)) as original, closing(sqlite3.connect(draft)) as copy:
            original.execute("BEGIN")
            _check(original)
            copy.execute("PRAGMA journal_mode = OFF")
            original.backup(copy)
            copy.execute("PRAGMA journal_mode = DELETE")
        with draft.open("rb+") as file:
            os.fsync(file.fileno())
        draft.replace(target)
    finally:
        with suppress(OSError):
            draft.unlink()


def recover(folder: Path) -> Notice:
    """Sets the database aside, and builds one from the latest backup and what can be read."""
    aside = folder / "damaged" / f"{now():%Y%m%d-%H%M%S-%f}"
    parts = [name for name in _PARTS if (folder / name).exists()]
    workshop = folder / "recovering"
    shutil.rmtree(workshop, ignore_errors=True)
    (workshop / "damaged").mkdir(parents=True)
    try:
        backup_time = _restore_latest(folder, workshop / NAME)
        # Even reading may change a database, so the original is not opened.
        for name in parts:
            shutil.copyfile(folder / name, workshop / "damaged" / name)
        store = open_store(workshop)
        with closing(store.connection):
            with store.transaction():
                _salvage(workshop / "damaged" / NAME, store)
            count = store.count()
        for name in parts:
            aside.mkdir(parents=True, exist_ok=True)
            (folder / name).rename(aside / name)
        (workshop / NAME).rename(folder / NAME)
    finally:
        shutil.rmtree(workshop, ignore_errors=True)
    return Notice(NoticeKind.RECOVERED, aside if parts else None, backup_time, count)


def _restore_latest(folder: Path, target: Path) -> datetime | None:
    for backup in backups(folder):
        try:
            if _version(backup) > 0:
                _copy(backup, target)
                return datetime.fromtimestamp(backup.stat().st_mtime, UTC)
        except SQL_ERRORS as error:
            if not is_damage(error):
                raise
    return None


def _salvage(path: Path, store: Store) -> None:
    with closing(sqlite3.connect(path)) as connection:
        damaged = Store(connection)
        with suppress(*SQL_ERRORS):
            # Lets a file that has lost its end be read as far as it goes.
            connection.execute("PRAGMA writable_schema = ON")
        profiles = []
        with suppress(*SQL_ERRORS):
            profiles = damaged.profiles()
        store.absorb(profiles, damaged.salvage())
