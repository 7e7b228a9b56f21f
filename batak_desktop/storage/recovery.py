"""Mending single rows from the automatic backups, and rebuilding a whole database."""

import shutil
import sqlite3
from collections.abc import Hashable, Iterator
from contextlib import closing, suppress
from datetime import UTC, datetime
from pathlib import Path

from msgspec.structs import replace

from batak_desktop.game.about import about_of, now, showable

from .contents import Contents, absorb, contents_of
from .database import NAME, backups, before_migrating, open_store, reading, spoiled
from .entry import Entry, replay, seats_at
from .household import Household
from .notices import Notice, NoticeKind
from .schema import SQL_ERRORS
from .store import Store

# The log goes first, so that a move cut short never leaves it beside a new database.
_PARTS = (f"{NAME}-wal", f"{NAME}-shm", f"{NAME}-journal", NAME)


def recover(folder: Path, household: Household) -> Notice:
    """Sets the database aside, and builds one from all that can be read of it and its backups."""
    aside = folder / "damaged" / f"{now():%Y%m%d-%H%M%S-%f}"
    while aside.exists():  # A stopped clock.
        aside = aside.with_name(f"{aside.name}+")
    parts = [name for name in _PARTS if (folder / name).exists()]
    workshop = folder / "recovering"
    shutil.rmtree(workshop, ignore_errors=True)
    (workshop / "damaged").mkdir(parents=True)
    try:
        # Even reading may change a database, so the original is not opened.
        for name in parts:
            shutil.copyfile(folder / name, workshop / "damaged" / name)
        with closing(sqlite3.connect(workshop / "damaged" / NAME)) as connection:
            sources = [contents_of(connection, household, salvage=True)]
        copies = dict(_copies(backups(folder), household))
        if not any(copy.entries for copy in copies.values()):
            # Only as the last resort: it is never renewed, so it has all that was ever removed.
            copies |= _copies(before_migrating(folder), household)
        count = _rebuild(workshop, [*sources, *copies.values()], household)
        for name in parts:
            aside.mkdir(parents=True, exist_ok=True)
            (folder / name).rename(aside / name)
        (workshop / NAME).rename(folder / NAME)
    finally:
        shutil.rmtree(workshop, ignore_errors=True)
    made = next((path.stat().st_mtime for path, copy in copies.items() if copy.entries), None)
    backup_time = None if made is None else showable(datetime.fromtimestamp(max(made, 0), UTC))
    return Notice(NoticeKind.RECOVERED, aside if parts else None, backup_time, count)


def _rebuild(folder: Path, sources: list[Contents], household: Household) -> int:
    store = open_store(folder)
    with closing(store.connection), store.transaction():
        for source in sources:
            household = household.joined(source.household)
            absorb(store, source._replace(doubtful=[]), household)
        for source in sources:
            absorb(store, source._replace(entries=[], documents=[]), household)
        return store.count()


def _copies(paths: list[Path], household: Household) -> Iterator[tuple[Path, Contents]]:
    for path in paths:
        with suppress(*SQL_ERRORS), reading(path) as connection:
            yield path, contents_of(connection, household, salvage=True)


def mend(store: Store, folder: Path, household: Household, damage: set[Hashable]) -> set[Hashable]:
    """Takes those matches and documents from the backups. Gives the ones that are past mending."""
    for _, copy in _copies([*backups(folder), *before_migrating(folder)], household):
        entries = [entry for entry in copy.entries if entry.summary.id in damage]
        documents = [document for document in copy.documents if document.key in damage]
        # A profile that has been removed since stays removed.
        owned = [
            replace(entry, results=results)
            for entry in entries
            if (results := {p: r for p, r in entry.results.items() if household.find(p)})
        ]
        absorb(store, Contents(household, owned, documents, []), household)
    for match_id in damage & spoiled(store.connection):
        # A record that still plays by the rules is the best that there is.
        if isinstance(match_id, str) and (match := store.readable(match_id)):
            about, stored = about_of(match), Entry(store.results_of(match_id), "")
            if about.id == match_id and stored.results:
                seats = stored.seats | seats_at(about, household)
                store.put(Entry.of(match, stored.summary.date, seats), latest=False)
    return damage & spoiled(store.connection)


def changed_since_backed_up(store: Store, folder: Path) -> set[Hashable]:
    """Finds the damage from before there were checksums, while a backup still differs."""
    found: set[Hashable] = set()
    for path in backups(folder):
        with suppress(*SQL_ERRORS), reading(path) as connection:
            for match_id, copy in connection.execute("SELECT id, record FROM records"):
                if (record := store.record(match_id)) not in (None, copy) and not replay(
                    record or ""
                ):
                    found.add(match_id)
    return found
