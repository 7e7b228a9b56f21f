"""The automatic backups: copies of the database, one for each of the last days played.

Each has a mark, and the database keeps the marks of those that were made of it. Whatever such a
backup holds and the database lacks, the player has removed. Any other is taken in first.
"""

import secrets
import sqlite3
from contextlib import closing, suppress
from datetime import UTC, datetime
from pathlib import Path

from batak_desktop.game.about import now, showable
from batak_desktop.storage.store import NAME, Store, connect

from ..files import synchronise

KEPT = 3
NAMES = "batak-????-??-??.sqlite"
# Where a database's header has its `application_id`.
_NUMBER = slice(68, 72)


def backups_in(folder: Path) -> list[Path]:
    """Latest first. Those dated after today come last."""
    found = sorted((folder / "backups").glob(NAMES), reverse=True)
    today = todays(folder)
    return sorted(found, key=lambda path: path > today)


def todays(folder: Path) -> Path:
    return folder / "backups" / f"batak-{now():%Y-%m-%d}.sqlite"


def latest(folder: Path) -> datetime | None:
    made = [path.stat().st_mtime for path in backups_in(folder)[:1]]
    return showable(datetime.fromtimestamp(max(0, *made), UTC)) if made else None


def mark_of(path: Path) -> str:
    with path.open("rb") as file:
        return f"{path.name} {int.from_bytes(file.read(_NUMBER.stop)[_NUMBER])}"


def new_mark(folder: Path) -> str:
    return f"{todays(folder).name} {secrets.randbits(31)}"


def announce(store: Store, folder: Path, mark: str) -> None:
    """Before that backup is made. The marks of backups that are gone are forgotten."""
    store.see_backups(store.backups_seen() & set(map(mark_of, backups_in(folder))) | {mark})


def make(folder: Path, mark: str) -> None:
    """May run beside the writer. Damage raises, and so never replaces a backup."""
    name, number = mark.split()
    target = folder / "backups" / name
    target.parent.mkdir(exist_ok=True)
    draft = target.with_name("draft.tmp")
    try:
        draft.unlink(missing_ok=True)
        with (
            closing(Store(connect(folder / NAME, "mode=ro"))) as original,
            closing(sqlite3.connect(draft)) as copy,
        ):
            original.run("BEGIN")
            original.check()
            seen = original.backups_seen()
            copy.execute("PRAGMA journal_mode = OFF")
            original.connection.backup(copy)
            copy.executescript(f"PRAGMA journal_mode = DELETE; PRAGMA application_id = {number}")
        with draft.open("rb+") as file:
            synchronise(file)
        if target.exists() and mark_of(target) not in seen:
            raise OSError(f"{target} has not been taken in yet")
        draft.replace(target)
    finally:
        with suppress(OSError):
            draft.unlink()
    # Either today's date or a later one is wrong, so the nearest on both sides are kept.
    own = sorted(path for path in backups_in(folder) if mark_of(path) in seen)
    earlier, later = [p for p in own if p < target], [p for p in own if p > target]
    for old in earlier[: 1 - KEPT] + later[KEPT:]:
        old.unlink()
