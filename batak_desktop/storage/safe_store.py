"""Keeps the store usable whatever the disk does. Lives on the archive's thread."""

import errno
import logging
import os
import sqlite3
import time
from collections.abc import Callable, Hashable
from contextlib import closing, suppress
from pathlib import Path
from typing import TypeVar

from . import database, recovery
from .backup_thread import BackupThread
from .contents import absorb, contents_of
from .household import Household
from .household_file import HouseholdFile
from .notices import Notice, NoticeKind
from .schema import MIGRATIONS, SQL_ERRORS, NewerVersionError
from .store import Store

T = TypeVar("T")

RETRY_SECONDS = 3.0
_TROUBLE = (*SQL_ERRORS, OSError)
_log = logging.getLogger(__name__)


class SafeStore:
    """While the disk refuses, a copy in memory stands in and the changes wait in a backlog."""

    def __init__(
        self, folder: Path | None, file: HouseholdFile, tell: Callable[[Notice], None]
    ) -> None:
        # None when nothing is ever to be written.
        self._folder = folder
        self._file = file
        self._tell = tell
        self._on_disk = False
        self._backlog: dict[Hashable, Callable[[Store], object]] = {}
        self._unkeyed = 0
        self._settings_unsaved = False
        self._complained = False
        self._retry_at = 0.0
        self._backups = BackupThread()
        # Set by changes that are too frequent to be backed up one by one.
        self.back_up_at_close = False
        self._unreadable = 0
        self._store = self._first_store()
        if file.notice:
            tell(file.notice)
        if file.needs_writing:
            self.write_settings()

    @property
    def folder(self) -> Path | None:
        """None if nothing may be written."""
        return self._folder

    @property
    def household(self) -> Household:
        return self._file.household

    @property
    def is_behind(self) -> bool:
        """Whether something is waiting for the disk."""
        return bool(self._backlog or self._settings_unsaved)

    @property
    def patience(self) -> float | None:
        """How long until `tend` has something to do."""
        busy = self._complained or self._backups.is_busy or self._file.is_unread
        return RETRY_SECONDS if busy else None

    def _first_store(self) -> Store:
        if self._file.is_newer:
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
        return self._stand_in()

    def _stand_in(self) -> Store:
        store = database.in_memory(self._folder)
        with suppress(*SQL_ERRORS):  # The request that meets the same damage will report it.
            self._settle(store)
        return store

    def _settle(self, store: Store) -> None:
        """The file and the database each learn of any profile that only the other has."""
        stored, before = store.people.read(), self.household
        household = self._file.change(lambda now: now.joined(stored))
        if not store.people.holds(household):
            with store.transaction():
                store.people.write(household)
        self._file.needs_writing |= household != before and not self._file.is_unread

    def _open(self, folder: Path, damaged: bool = False) -> Store:
        if not damaged:
            try:
                return self._caught_up(folder)
            except SQL_ERRORS as error:
                if not database.is_damage(error):
                    raise
        self._tell(recovery.recover(folder, self.household))
        return self._caught_up(folder)

    def _caught_up(self, folder: Path) -> Store:
        path = folder / database.NAME
        migrates = path.exists() and 0 < database.version_at(path) < len(MIGRATIONS)
        store = database.open_store(folder)
        try:
            if self._backlog:
                with store.transaction():
                    for change in self._backlog.values():
                        change(store)
                self._backlog.clear()
            self._settle(store)
            if migrates and (damage := recovery.changed_since_backed_up(store, folder)):
                with store.transaction():
                    recovery.mend(store, folder, self.household, damage)
        except BaseException:
            store.connection.close()
            raise
        return store

    def _leave_alone(self) -> None:
        self._tell(Notice(NoticeKind.NEWER_VERSION, self._folder))
        self._folder = None
        self._complained = self._settings_unsaved = False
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
            # Nothing moves ahead of a change that has no key, so that the order holds.
            self._unkeyed += key is None
            self._backlog[self._unkeyed, key] = change
        return result

    def _replace_if_deleted(self) -> None:
        """Outside Windows an open file can be deleted, and takes writes as if nothing happened."""
        if not self._on_disk or not self._folder or os.path.lexists(self._folder / database.NAME):
            return
        orphan, self._store, self._on_disk = self._store, database.in_memory(), False
        with closing(orphan.connection), suppress(*_TROUBLE):
            contents = contents_of(orphan.connection, self.household)
            self.write(lambda store: absorb(store, contents, self.household))
        self.write_settings()
        self.catch_up()

    def write_settings(self) -> None:
        if self._folder is None:
            return
        self._settings_unsaved = True
        try:
            self._file.write()
            self._settings_unsaved = False
        except OSError as error:
            self._complain(error)

    def mend(self, damage: set[Hashable]) -> None:
        """Takes matches and documents from the backups, as far as a sound copy is there."""
        if (folder := self._folder) and (damage := damage - self._backups.past_mending):
            _log.warning("Damaged in the database: %s", damage)
            left = self.write(lambda store: recovery.mend(store, folder, self.household, damage))
            self._backups.past_mending |= left

    def secure(self, back_up: bool) -> None:
        """Makes what has been written safe from a power cut too, and backs it up once a day."""
        if self._on_disk and self._folder is not None:
            with suppress(*_TROUBLE):  # The next write will meet the same trouble, and say so.
                self._store.connection.execute("PRAGMA wal_checkpoint(PASSIVE)")
                self._backups.is_due |= back_up or not database.todays_backup(self._folder).exists()

    def _rescue(self, error: Exception) -> None:
        if not self._on_disk or self._folder is None:
            raise error
        self._backups.wait()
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
        self._store = self._stand_in()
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
        if self._file.is_unread:
            self._file.read_again()
        if not self._backups.is_running:
            self._see_to_backups()

    def _see_to_backups(self) -> None:
        finding = self._backups.wait()
        if not self._on_disk or self._folder is None:
            return
        if isinstance(finding, Exception):
            self._rescue(finding)
        elif finding:
            self.mend(finding)
            self._backups.is_due = True
        if self._backups.is_due and self._on_disk:
            self._backups.start(self._folder)

    def catch_up(self) -> None:
        self._retry_at = time.monotonic() + RETRY_SECONDS
        if self._settings_unsaved:
            self.write_settings()
        if self._folder is not None and not self._on_disk:
            try:
                store = self._open(self._folder)
            except NewerVersionError:
                self._leave_alone()
            except _TROUBLE as error:
                self._complain(error)
                return
            else:
                self._store.connection.close()
                self._store, self._on_disk = store, True
        if self._complained and not self.is_behind:
            self._complained = False
            self._tell(Notice(NoticeKind.SAVING_AGAIN, self._folder))

    def close(self) -> None:
        if self.is_behind:
            self.catch_up()
        self._backups.is_due |= self.back_up_at_close
        # Enough for the backup under way, the one that is due, and one more after mending.
        for _ in range(3):
            with suppress(*_TROUBLE):
                self._see_to_backups()
        self._backups.wait()
        self._store.connection.close()
