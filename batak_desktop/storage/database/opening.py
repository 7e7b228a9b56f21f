"""Opening a data folder. A database that is missing, damaged or older is built anew."""

import sqlite3
from collections.abc import Iterable
from contextlib import closing, suppress
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import asdict

from batak_desktop.engine import RecordError
from batak_desktop.game.about import now
from batak_desktop.game.household import Household
from batak_desktop.storage.contents import Contents
from batak_desktop.storage.store import (
    FORMAT,
    NAME,
    SQL_ERRORS,
    DamagedError,
    Store,
    connect,
    is_damage,
)

from ..backups import automatic, older_formats
from ..backups.database_file import format_of, read_database, read_household, reading
from ..files import free_name, synchronise
from ..merge import merge_all
from ..notices import Notice, NoticeKind

# A new database, once it is whole, until it takes the old one's place.
_NEW = "batak-new.sqlite"
_LOGS = ("-wal", "-shm", "-journal")


class NewerFormatError(Exception):
    """The data was written by a later release."""


class Opened(NamedTuple):
    store: Store
    notices: list[Notice]


def household_at(folder: Path) -> Household:
    """Quick enough for the first window to wait for. It has no profile if none can be read."""
    with suppress(OSError):
        return _household(folder)[0]
    return _stored_household(folder)[0]


def open_on_disk(folder: Path, first: Household, is_damaged: bool = False) -> Opened:
    """`first` serves if the folder has no profile. Raises `OSError` and SQLite's errors."""
    path = folder / NAME
    if (folder / _NEW).exists() and not path.exists():
        _put_in_place(folder)
    try:
        if not is_damaged and path.exists() and _is_current(path):
            return _open(folder)
    except SQL_ERRORS as error:
        if not is_damage(error):
            raise
        is_damaged = True
    notices = _rebuild(folder, first, is_damaged)
    store, later = _open(folder)
    return Opened(store, notices + later)


def open_in_memory(folder: Path | None, first: Household) -> Opened:
    """All that `open_on_disk` would give, as far as it can be read, with nothing written."""
    store, is_damaged = Store.create(), False
    if folder is None:
        store.put_household(first)
        return Opened(store, [])
    try:
        if _is_current(folder / NAME):
            with reading(folder / NAME) as source:
                source.execute("BEGIN")
                Store(source).check()  # Also raises on a lock, which a copy would wait on for ever.
                source.backup(store.connection)
            return Opened(store, _take_unseen_backups(store, folder))
    except (*SQL_ERRORS, OSError) as error:
        is_damaged = is_damage(error)
        store = Store.create()
    household = household_at(folder)
    sources = _fill(store, folder, household if household.profiles else first, is_damaged)
    return Opened(store, [Notice(NoticeKind.DAMAGED)] if sources.is_damaged else [])


def _is_current(path: Path) -> bool:
    if (version := format_of(path)) > FORMAT:
        raise NewerFormatError
    if version < 1:
        raise DamagedError("the database is empty")
    return version == FORMAT


def _open(folder: Path) -> Opened:
    store = Store(connect(folder / NAME, "mode=rw"))
    try:
        # Each commit waits for the disk. On a Mac, an ordinary sync stops at the drive's cache.
        for setting in ("journal_mode = WAL", "synchronous = FULL", "fullfsync = ON"):
            store.run(f"PRAGMA {setting}")
        # In KiB. The system caches the file too, and SQLite's own 2 MB fill with every save.
        store.run("PRAGMA cache_size = -256")
        store.household()
        older_formats.set_settings_aside(folder)
        return Opened(store, _take_unseen_backups(store, folder))
    except BaseException:
        store.close()
        raise


def _take_unseen_backups(store: Store, folder: Path) -> list[Notice]:
    """There are some if an older database has been put back."""
    seen = store.backups_seen()
    if not (sources := _read_backups(folder, seen)):
        return []
    before, latest = store.household(), sources[0]
    with store.transaction():
        added = merge_all(store, sources)
        after = store.household()
        for profile in latest.household.profiles if latest.version == FORMAT else ():
            # Its names and settings are later than the database's too.
            after = after.with_settings(
                profile.id, asdict(latest.household.profile(profile.id).settings)
            )
        store.put_household(after)
        store.see_backups(seen)
    is_news = added.anything or after != before
    return [Notice(NoticeKind.BROUGHT_BACK, count=added.matches)] if is_news else []


def _read_backups(folder: Path, seen: set[str]) -> list[Contents]:
    """Latest first, without those that `seen` or a later one accounts for. It adds to `seen`."""
    found = []
    for path in automatic.backups_in(folder):
        with suppress(OSError):
            if (mark := automatic.mark_of(path)) not in seen:
                with suppress(RecordError):
                    found.append(read_database(path))
                    seen |= found[-1].backups_seen
                seen.add(mark)
    return found


class _Sources(NamedTuple):
    is_damaged: bool
    # The database was missing, or older than a backup.
    was_behind: bool
    matches: int


def _fill(store: Store, folder: Path, household: Household, is_damaged: bool) -> _Sources:
    own = _read_all([folder / (NAME if (folder / NAME).exists() else _NEW)])
    is_damaged |= (folder / NAME).exists() and not (own and own[0].is_whole)
    seen = set().union(*(each.backups_seen for each in own))
    backups = _read_backups(folder, seen)
    sources = own + backups
    if not any(each.is_whole for each in sources):
        # The last resort, since these are never renewed and hold all that was removed since.
        sources += _read_all(sorted(folder.glob("batak-version-*.sqlite"), reverse=True))
    with store.transaction():
        store.put_household(household)
        matches = merge_all(store, older_formats.without_removed(sources, household)).matches
        store.see_backups(seen)
    is_later = any(each.version == FORMAT for each in backups)
    return _Sources(is_damaged, is_later or (bool(sources) and not own), matches)


def _read_all(paths: Iterable[Path]) -> list[Contents]:
    found = []
    for path in paths:
        with suppress(RecordError, OSError):
            found.append(read_database(path))
    return found


def _rebuild(folder: Path, first: Household, is_damaged: bool) -> list[Notice]:
    """The old database stays where it is until the new one is whole and on the disk."""
    path, draft = folder / NAME, folder / "batak-new.tmp"
    household, notices = _household(folder)
    if path.exists() and not is_damaged:
        _close_log(path)
    try:
        for ending in ("", *_LOGS):
            Path(f"{draft}{ending}").unlink(missing_ok=True)
        with closing(Store.create(draft)) as store:
            found = _fill(store, folder, household if household.profiles else first, is_damaged)
        with draft.open("rb+") as file:
            synchronise(file)
        draft.replace(folder / _NEW)
    finally:
        draft.unlink(missing_ok=True)
    if found.is_damaged and path.exists():
        aside = free_name(folder / "damaged" / f"{now():%Y%m%d-%H%M%S}")
        aside.mkdir(parents=True)
        _move(path, aside / NAME)
        notices.append(Notice(NoticeKind.DAMAGED, aside, automatic.latest(folder), found.matches))
    else:
        if path.exists():
            _move(path, free_name(folder / f"batak-version-{format_of(path)}.sqlite"))
        if found.was_behind:
            notices.append(Notice(NoticeKind.BROUGHT_BACK, count=found.matches))
    _put_in_place(folder)
    return notices


def _close_log(path: Path) -> None:
    """Fails while an older release has the database open, and would go on writing to it."""
    try:
        with closing(connect(path, "mode=rw")) as connection:
            connection.execute("PRAGMA journal_mode = DELETE")
    except sqlite3.DatabaseError as error:
        if not is_damage(error):
            raise


def _move(database: Path, target: Path) -> None:
    for ending in ("", *_LOGS):
        with suppress(FileNotFoundError):
            Path(f"{database}{ending}").rename(f"{target}{ending}")


def _put_in_place(folder: Path) -> None:
    for ending in _LOGS:
        (folder / f"{NAME}{ending}").unlink(missing_ok=True)
    (folder / _NEW).rename(folder / NAME)


def _household(folder: Path) -> tuple[Household, list[Notice]]:
    """Raises `OSError` while an older release's settings cannot be read, so the upgrade waits."""
    stored, version = _stored_household(folder)
    return (stored, []) if version == FORMAT else older_formats.with_settings(folder, stored)


def _stored_household(folder: Path) -> tuple[Household, int]:
    """From the first that has it in the latest format."""
    best = Household(), 0
    for path in (folder / NAME, folder / _NEW, *automatic.backups_in(folder)):
        with suppress(OSError, *SQL_ERRORS):
            if best[1] < FORMAT and (found := read_household(path))[0].profiles:
                best = found if found[1] > best[1] else best
    return best
