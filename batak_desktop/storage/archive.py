"""Everything that the game keeps, behind one ordered background writer."""

import atexit
import json
import logging
import queue
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from msgspec.structs import replace

from ..engine import Match, RecordError
from .about import about_of, clean_time, new_id, now, with_about
from .backup import Backup, read_backup, write_backup
from .files import read_match, write_match
from .history import Filter, History, history_of
from .notices import Notice, NoticeKind
from .safe_store import SafeStore
from .settings import SETTINGS_NAME, Settings, SettingsFile
from .spreadsheet import Cell, write_csv
from .store import Entry, Review, Store
from .summary import Summary

T = TypeVar("T")

_log = logging.getLogger(__name__)


class Opened(NamedTuple):
    """The player's own match is in its latest state. Anybody else's has not been stored."""

    match: Match
    own: bool


class Restored(NamedTuple):
    # Matches that were new, or later than the stored state.
    added: int
    known: int
    # Settings come along only from another installation, and only the first time.
    settings_changed: bool


class Archive:
    """No method waits for the disk. Futures complete, and notices come, on another thread.

    With no folder, everything is kept in memory.
    """

    def __init__(self, folder: Path | None, on_notice: Callable[[Notice], object]) -> None:
        self.folder = folder
        self._on_notice = on_notice
        file = SettingsFile(folder / SETTINGS_NAME) if folder else None
        self.settings = file.settings if file else Settings()
        self.profile = file.profile if file else new_id()
        self._jobs: queue.SimpleQueue[tuple[Callable[[SafeStore], Any], Future[Any]] | None]
        self._jobs = queue.SimpleQueue()
        self._closed = False
        self._submit(lambda safe: self._settle_in(safe, file))
        self._thread = threading.Thread(target=self._run, args=[file], name="archive", daemon=True)
        self._thread.start()
        atexit.register(self.close)

    def save_settings(self, settings: Settings) -> None:
        self.settings = settings
        self._submit(lambda safe: safe.write_settings(settings))

    def save(self, match: Match) -> Future[None]:
        """Once a match is stored as finished or resigned, saving it again changes nothing."""
        about, saved = about_of(match), now()
        if not about.id:
            raise ValueError("a match needs an about with an id to be saved")

        def job(safe: SafeStore) -> None:
            key = (about.id, about.status, about.assisted)
            safe.write(lambda store: store.save(match, saved), key)
            if match.deal.is_over or about.status != "playing":
                safe.secure(back_up=about.status != "playing")

        return self._submit(job)

    def resign(self, match_id: str) -> Future[None]:
        ended = now()

        def job(safe: SafeStore) -> None:
            safe.write(lambda store: store.resign(match_id, ended))
            safe.secure(back_up=True)

        return self._submit(job)

    def unfinished(self) -> Future[list[Summary]]:
        """Latest first."""
        return self._read(Store.unfinished)

    def load(self, match_id: str) -> Future[Match]:
        """Fails with `KeyError`, or with `RecordError` if the stored record is damaged."""
        return self._read(lambda store: store.load(match_id))

    def rating(self, level: str) -> Future[float]:
        return self._read(lambda store: store.rating(level))

    def history(self, wanted: Filter | None = None) -> Future[History]:
        chosen = wanted or Filter()
        return self._read(lambda store: history_of(store.ended(), store.losses(), chosen))

    def save_review(
        self,
        match_id: str,
        deal_index: int,
        data: dict[str, Any],
        lost_bidding: float,
        lost_play: float,
    ) -> Future[None]:
        """The review of a match that is not stored is kept too, but enters no figure."""
        review = Review(deal_index, float(lost_bidding), float(lost_play), json.dumps(data))

        def job(safe: SafeStore) -> None:
            if match_id:  # Records without an id must not share their reviews.
                safe.write(lambda store: store.save_review(match_id, review))

        return self._submit(job)

    def reviews(self, match_id: str) -> Future[dict[int, dict[str, Any]]]:
        return self._read(lambda store: store.reviews(match_id))

    def export_match(self, path: Path, match: Match) -> Future[None]:
        """The file shows every card, so the player's own unfinished match becomes assisted."""

        def job(safe: SafeStore) -> None:
            about = about_of(match)
            stored = safe.read(lambda store: store.summary(about.id))
            if stored is None or stored.status != "playing":
                write_match(path, match)
                return
            saved = now()
            marked = with_about(match, replace(about, assisted=True))
            write_match(path, marked.with_about(marked.about | {"exported": saved.isoformat()}))
            safe.write(lambda store: store.mark_assisted(about.id))

        return self._submit(job)

    def open_file(self, path: Path) -> Future[Opened]:
        """Fails with `RecordError` or `OSError`."""

        def job(safe: SafeStore) -> Opened:
            match = read_match(path)
            about = about_of(match)
            if not about.id or about.profile not in safe.read(Store.profiles):
                return Opened(match, own=False)
            saved = clean_time(match.about.get("exported")) or about.started or now()
            safe.write(lambda store: store.merge(Entry.of(match, saved)))
            return Opened(safe.read(lambda store: store.load(about.id)), own=True)

        return self._submit(job)

    def back_up(self, path: Path) -> Future[int]:
        """Writes everything to one file, and gives the number of matches in it."""

        def job(store: Store) -> int:
            entries = store.entries()
            write_backup(path, Backup(store.profiles(), self.settings, entries))
            return len(entries)

        return self._read(job)

    def restore(self, path: Path) -> Future[Restored]:
        """Adds a backup's matches, which become the player's own. Nothing is removed."""

        def job(safe: SafeStore) -> Restored:
            backup = read_backup(path)
            from_elsewhere = not set(backup.profiles) & set(safe.read(Store.profiles))
            added = safe.write(lambda store: store.absorb(backup.profiles, backup.entries))
            safe.secure(back_up=added > 0)
            if from_elsewhere:
                self.settings = replace(backup.settings, geometry=self.settings.geometry)
                safe.write_settings(self.settings)
            return Restored(added, len(backup.entries) - added, from_elsewhere)

        return self._submit(job)

    def export_csv(
        self,
        path: Path,
        headings: Sequence[str],
        row: Callable[[Summary], Sequence[Cell]],
        decimal_comma: bool,
    ) -> Future[int]:
        """One row for each match that has ended, latest first. Gives their number."""

        def job(store: Store) -> int:
            matches = sorted(store.ended(), key=lambda match: match.date, reverse=True)
            write_csv(path, [headings, *map(row, matches)], decimal_comma)
            return len(matches)

        return self._read(job)

    def flush(self) -> Future[bool]:
        """Tries the disk now. False if something still waits for it, and quitting would lose it."""

        def job(safe: SafeStore) -> bool:
            safe.catch_up()
            return not safe.is_behind

        return self._submit(job)

    def close(self) -> None:
        """Waits until everything asked for has been done."""
        atexit.unregister(self.close)
        self._closed = True
        self._jobs.put(None)
        self._thread.join()

    def _settle_in(self, safe: SafeStore, file: SettingsFile | None) -> None:
        if file and file.damaged:
            self._tell(Notice(NoticeKind.SETTINGS_RESET, self.folder))
        if file and file.needs_writing:
            safe.write_settings(file.settings)
        safe.write(lambda store: store.add_profiles([self.profile]))

    def _read(self, query: Callable[[Store], T]) -> Future[T]:
        return self._submit(lambda safe: safe.read(query))

    def _submit(self, job: Callable[[SafeStore], T]) -> Future[T]:
        future: Future[T] = Future()
        if self._closed:
            future.set_exception(RuntimeError("the archive is closed"))
        else:
            self._jobs.put((job, future))
        return future

    def _tell(self, notice: Notice) -> None:
        try:
            self._on_notice(notice)
        except Exception:
            _log.exception("A notice could not be delivered")

    def _run(self, file: SettingsFile | None) -> None:
        safe = SafeStore(self.folder, file, self._tell)
        while True:
            with suppress(queue.Empty):
                item = self._jobs.get(timeout=safe.patience)
                if item is None:
                    break
                _perform(safe, *item)
            _perform(safe, SafeStore.tend, Future())
        safe.close()


def _perform(safe: SafeStore, job: Callable[[SafeStore], T], future: Future[T]) -> None:
    if not future.set_running_or_notify_cancel():
        return
    try:
        result = job(safe)
    except Exception as error:
        if not isinstance(error, RecordError | OSError | KeyError):
            # Nobody need wait on a save, so this may be the only trace of it.
            _log.exception("A request to the archive failed")
        future.set_exception(error)
    else:
        future.set_result(result)
