"""Keeps a store usable whatever the disk does. Lives on the writer's thread."""

import errno
import logging
import os
import sqlite3
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from batak_desktop.game.household import Household
from batak_desktop.storage.store import NAME, SQL_ERRORS, Store, is_damage

from ..backups.database_file import contents_of
from ..merge import merge_all
from ..notices import Notice, NoticeKind
from .lock import FolderLock
from .opening import NewerFormatError, Opened, open_in_memory, open_on_disk

T = TypeVar("T")

_log = logging.getLogger(__name__)


class SafeStore:
    """While the disk refuses, a copy in memory stands in and the changes wait in a backlog."""

    def __init__(
        self,
        folder: Path | None,
        lock: FolderLock | None,
        first: Household,
        tell: Callable[[Notice], object],
    ) -> None:
        """Without the lock, the folder is only read. `first` serves if it has no profile."""
        self._folder, self._lock, self._first, self._tell = folder, lock, first, tell
        # The database file's identity, while it is the one in use.
        self._file: os.stat_result | None = None
        self._backlog: list[Callable[[Store], object]] = []
        self.is_refused = False
        self.store = Store.create()
        if not self.catch_up():
            self._stand_in()

    @property
    def is_on_disk(self) -> bool:
        return self._file is not None

    @property
    def is_behind(self) -> bool:
        """Whether quitting now would lose something that is to be saved."""
        return bool(self._backlog)

    def write(self, change: Callable[[Store], T]) -> T:
        """One transaction."""
        self._leave_if_replaced()
        with self.store.transaction():
            result = change(self.store)
        if self._lock and not self.is_on_disk:
            self._backlog.append(change)
        return result

    def rescue(self, error: Exception) -> None:
        """After an error of SQLite's, so that the same may be tried again."""
        _log.warning("The database failed: %s", error)
        if self.is_on_disk:
            self.store.close()
            self._file = None
            if not is_damage(error):
                self._complain(error)
            elif self.catch_up(is_damaged=True):
                return
            self._stand_in()

    def catch_up(self, is_damaged: bool = False) -> bool:
        """Moves to the disk, if it will have us."""
        if self.is_on_disk or not (self._folder and self._lock):
            return self.is_on_disk
        opened = None
        try:
            self._lock.take()
            opened = open_on_disk(self._folder, self._first, is_damaged)
            if self._backlog:
                with opened.store.transaction():
                    for change in self._backlog:
                        # What was possible in memory may not be here, and must not stop the rest.
                        with suppress(LookupError, ValueError):
                            change(opened.store)
            self._file = (self._folder / NAME).stat()
        except NewerFormatError:
            self._leave_alone()
            return False
        except (*SQL_ERRORS, OSError) as error:
            if opened:
                opened.store.close()
            if is_damage(error) and not is_damaged:
                return self.catch_up(is_damaged=True)
            self._complain(error)
            return False
        self._backlog.clear()
        self._use(opened)
        if self.is_refused:
            self.is_refused = False
            self._tell(Notice(NoticeKind.SAVING_AGAIN, self._folder))
        return True

    def _use(self, opened: Opened) -> None:
        self.store.close()
        self.store = opened.store
        for notice in opened.notices:
            self._tell(notice)

    def _stand_in(self) -> None:
        try:
            opened = open_in_memory(self._folder, self._first)
        except NewerFormatError:
            self._leave_alone()
            opened = open_in_memory(None, self._first)
        # Whoever means to write is told what was found once it is on the disk.
        self._use(opened._replace(notices=[]) if self._lock else opened)

    def _leave_if_replaced(self) -> None:
        """Outside Windows an open file can be deleted, and takes writes as if nothing happened."""
        if not (self._folder and self._file):
            return
        with suppress(OSError):
            if os.path.samestat(self._file, (self._folder / NAME).stat()):
                return
        contents = contents_of(self.store.connection)
        self._first, self._file = contents.household, None
        self.store.close()
        if self._lock:
            self._lock.release()  # Its file may have gone too.
        self._backlog.append(lambda store: merge_all(store, [contents]))
        if not self.catch_up():
            self._stand_in()
            merge_all(self.store, [contents])

    def _leave_alone(self) -> None:
        self._tell(Notice(NoticeKind.NEWER_VERSION, self._folder))
        self._folder = self._lock = None
        self._backlog.clear()
        self.is_refused = False

    def _complain(self, error: Exception) -> None:
        if not self.is_refused:
            self.is_refused = True
            _log.warning("Cannot save: %s", error)
            is_full = getattr(error, "sqlite_errorcode", 0) == sqlite3.SQLITE_FULL or (
                isinstance(error, OSError) and error.errno in (errno.ENOSPC, errno.EDQUOT)
            )
            kind = NoticeKind.DISK_FULL if is_full else NoticeKind.CANNOT_SAVE
            self._tell(Notice(kind, self._folder))
