"""Matches and backups on their way into and out of the archive. Runs on the writer's thread."""

from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from batak_desktop.game.about import about_of, clean_time, new_id, now, with_about

from ..engine import Match
from . import database
from .backup import read_backup, write_backup
from .contents import absorb, contents_of, merge
from .entry import Entry, seats_at
from .files import read_match, write_match
from .household import Profile
from .household_file import HouseholdFile
from .safe_store import SafeStore


class Opened(NamedTuple):
    """A match of the household's is in its latest state. Anybody else's has not been stored."""

    match: Match
    own: bool


class Restored(NamedTuple):
    # Matches that were new, or later than the stored state.
    added: int
    known: int
    # Settings come along only from another installation, and only the first time.
    settings_changed: bool
    new_profiles: tuple[Profile, ...] = ()


def export_match(safe: SafeStore, path: Path, match: Match) -> None:
    about = about_of(match)
    stored = safe.read(lambda store: store.summary(about.id))
    if stored is None or stored.status != "playing":
        write_match(path, match)
        return
    marked = with_about(match, replace(about, assisted=True))
    write_match(path, marked.with_about(marked.about | {"exported": now().isoformat()}))
    safe.write(lambda store: store.mark_assisted(about.id))


def open_file(safe: SafeStore, path: Path) -> Opened:
    match = read_match(path)
    about = about_of(match)
    seats = seats_at(about, safe.household)
    if not (about.id and seats):
        return Opened(match, own=False)
    saved = clean_time(match.about.get("exported")) or about.started or now()
    safe.write(lambda store: merge(store, Entry.of(match, saved, seats)))
    return Opened(safe.read(lambda store: store.load(about.id)), own=True)


def back_up(safe: SafeStore, path: Path) -> int:
    safe.mend(safe.read(lambda store: database.spoiled(store.connection)))
    contents = safe.read(lambda store: contents_of(store.connection, safe.household))
    return write_backup(path, contents._replace(household=safe.household))


def restore(safe: SafeStore, file: HouseholdFile, path: Path) -> Restored:
    before = file.household
    backup = read_backup(path, before)
    after = file.change(lambda household: household.joined(backup.household, their_settings=True))
    added = safe.write(lambda store: absorb(store, backup, after))
    safe.write_settings()
    safe.secure(back_up=added > 0)
    return Restored(
        added,
        known=len(backup.entries) + len(backup.doubtful) - added,
        settings_changed=any(p.settings != after.person(p.id).settings for p in before.people[:1]),
        new_profiles=tuple(person.profile for person in after.people if not before.find(person.id)),
    )


def remove_profile(safe: SafeStore, file: HouseholdFile, profile: str) -> Path | None:
    """Nothing is removed unless the backup has been written."""
    file.household.without(profile)  # Raises now for a stranger, or for the last one.
    path = None
    if folder := safe.folder:
        path = folder / "backups" / f"removed-{now():%Y-%m-%d}-{new_id()[:6]}.batakbackup"
        path.parent.mkdir(parents=True, exist_ok=True)
        back_up(safe, path)
    safe.write(lambda store: store.people.remove(profile))
    file.change(lambda household: household.without(profile))
    safe.write_settings()
    safe.secure(back_up=True)
    return path
