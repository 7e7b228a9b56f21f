"""Keeps the store usable whatever the disk does. Lives on the archive's thread."""

import errno
import logging
import os
import sqlite3
import threading
import time
from collections.abc import Callable, Hashable
from contextlib import closing, suppress
from pathlib import Path
from typing import TypeVar

from . import database
from .notices import Notice, NoticeKind
from .settings import Settings, SettingsFile
from .store import SQL_ERRORS, NewerVersionError, Store

T = TypeVar("T")

RETRY_SECONDS = 3.0
_TROUBLE = (*SQL_ERRORS, OSError)
_log = logging.getLogger(__name__)


class SafeStore:
    """While the disk refuses, a copy in memory stands in and the changes wait in a backlog."""

    def __init__(
        self, folder: Path | None, file: SettingsFile | None, tell: Callable[[Notice], None]
    ) -> None:
        # None when nothing is ever to be written.
        self._folder = folder
        self._file = file
        self._tell = tell
        self._on_disk = False
        self._backlog: dict[Hashable, Callable[[Store], object]] = {}
        self._unsaved_settings: Settings | None = None
        self._complained = False
        self._retry_at = 0.0
        self._backup: threading.Thread | None = None
        self._backup_due = False
        self._backup_found_damage = False
        self._unreadable = 0
        self._store = self._first_store()

    @property
    def is_behind(self) -> bool:
        """Whether something is waiting for the disk."""
        return bool(self._backlog or self._unsaved_settings)

    @property
    def patience(self) -> float | None:
        """How long until `tend` has something to do."""
        busy = self._complained or self._backup_due or self._backup is not None
        return RETRY_SECONDS if busy else None

    def _first_store(self) -> Store:
        if self._file is not None and self._file.is_newer:
            self._leave_alone()
        if self._folder is not None:
            try:
                store = self._open(self._folder)
            except NewerVersionError:
                self._leave_alone()
            except _TROUBLE as error:
                self._complain(error)
            else:
                self._on_disk = True
                return store
        return database.in_memory(self._folder)

    def _open(self, folder: Path, damaged: bool = False) -> Store:
        if not damaged:
            try:
                return database.open_store(folder)
            except SQL_ERRORS as error:
                if not database.is_damage(error):
                    raise
        self._tell(database.recover(folder))
        return database.open_store(folder)

    def _leave_alone(self) -> None:
        self._tell(Notice(NoticeKind.NEWER_VERSION, self._folder))
        self._folder = self._file = self._unsaved_settings = None
        self._complained = False
        self._backlog.clear()

    def read(self, query: Callable[[Store], T]) -> T:
        try:
            result = query(self._store)
        except SQL_ERRORS as error:
            self._rescue(error)
            result = query(self._store)
        if len(self._store.unreadable) > self._unreadable:
            self._unreadable = len(self._store.unreadable)
            self._tell(Notice(NoticeKind.UNREADABLE_MATCHES, count=self._unreadable))
        return result

    def write(self, change: Callable[[Store], T], key: Hashable = None) -> T:
        """One transaction. In the backlog, a change replaces an earlier one with its key."""

        def commit(store: Store) -> T:
            with store.transaction():
                return change(store)

        self._replace_if_deleted()
        try:
            result = self.read(commit)
        except SQL_ERRORS as error:
            # The database was recovered, and then the disk refused.
            self._rescue(error)
            result = commit(self._store)
        if not self._on_disk and self._folder is not None:
            self._backlog[object() if key is None else key] = change
        return result

    def _replace_if_deleted(self) -> None:
        """Outside Windows an open file can be deleted, and takes writes as if nothing happened."""
        if not self._on_disk or not self._folder or os.path.lexists(self._folder / database.NAME):
            return
        orphan, self._store, self._on_disk = self._store, database.in_memory(), False
        with closing(orphan.connection), suppress(*_TROUBLE):
            profiles, entries = orphan.profiles(), orphan.entries()
            self.write(lambda store: store.absorb(profiles, entries))
        if self._file is not None:
            self.write_settings(self._unsaved_settings or self._file.settings)
        self.catch_up()

    def write_settings(self, settings: Settings) -> None:
        if self._file is None:
            return
        self._unsaved_settings = settings
        try:
            self._file.write(settings)
            self._unsaved_settings = None
        except OSError as error:
            self._complain(error)

    def secure(self, back_up: bool) -> None:
        """Makes what has been written safe from a power cut too, and backs it up once a day."""
        if self._on_disk and self._folder is not None:
            with suppress(*_TROUBLE):  # The next write will meet the same trouble, and say so.
                self._store.connection.execute("PRAGMA wal_checkpoint(PASSIVE)")
                self._backup_due |= back_up or not database.todays_backup(self._folder).exists()

    def _rescue(self, error: Exception) -> None:
        if not self._on_disk or self._folder is None:
            raise error
        self._wait_for_backup()
        damaged = database.is_damage(error)
        self._store.connection.close()
        self._on_disk = False
        trouble: Exception = error
        if damaged:
            _log.warning("The database is damaged: %s", error)
            try:
                self._store = self._open(self._folder, damaged=True)
                self._on_disk = True
                return
            except (*_TROUBLE, NewerVersionError) as failure:
                trouble = failure
        self._store = database.in_memory(self._folder)
        self._complain(trouble)

    def _complain(self, error: Exception) -> None:
        self._retry_at = time.monotonic() + RETRY_SECONDS
        if not self._complained:
            self._complained = True
            _log.warning("Cannot save: %s", error)
            full = getattr(error, "sqlite_errorcode", 0) == sqlite3.SQLITE_FULL or (
                isinstance(error, OSError) and error.errno in (errno.ENOSPC, errno.EDQUOT)
            )
            kind = NoticeKind.DISK_FULL if full else NoticeKind.CANNOT_SAVE
            self._tell(Notice(kind, self._folder))

    def tend(self) -> None:
        if self._complained and time.monotonic() >= self._retry_at:
            self.catch_up()
        if self._backup is not None and not self._backup.is_alive():
            self._backup = None
            if self._backup_found_damage and self._on_disk:
                self._backup_found_damage = False
                self._rescue(database.DamagedError("found while backing up"))
        if self._backup_due and self._backup is None:
            self._backup_due = False
            # On a thread of its own, so that no move waits behind a large copy.
            self._backup = threading.Thread(target=self._back_up, name="backup")
            self._backup.start()

    def catch_up(self) -> None:
        self._retry_at = time.monotonic() + RETRY_SECONDS
        if self._unsaved_settings is not None:
            self.write_settings(self._unsaved_settings)
        if self._folder is not None and not self._on_disk:
            try:
                self._return_to_disk(self._folder)
            except NewerVersionError:
                self._leave_alone()
            except _TROUBLE as error:
                self._complain(error)
                return
        if self._complained and not self.is_behind:
            self._complained = False
            self._tell(Notice(NoticeKind.SAVING_AGAIN, self._folder))

    def _return_to_disk(self, folder: Path, damaged: bool = False) -> None:
        store = self._open(folder, damaged)
        try:
            with store.transaction():
                for change in self._backlog.values():
                    change(store)
        except SQL_ERRORS as error:
            store.connection.close()
            if damaged or not database.is_damage(error):
                raise
            self._return_to_disk(folder, damaged=True)
            return
        self._store.connection.close()
        self._store, self._on_disk = store, True
        self._backlog.clear()

    def _back_up(self) -> None:
        if not self._on_disk or self._folder is None:
            return
        try:
            database.back_up(self._folder)
        except _TROUBLE as error:
            _log.warning("Cannot make the automatic backup: %s", error)
            self._backup_found_damage = database.is_damage(error)

    def _wait_for_backup(self) -> None:
        if self._backup is not None:
            self._backup.join()
        self._backup, self._backup_found_damage = None, False

    def close(self) -> None:
        if self.is_behind:
            self.catch_up()
        self._wait_for_backup()
        if self._backup_due:
            self._back_up()
        self._store.connection.close()
