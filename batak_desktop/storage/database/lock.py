"""One game for each data folder."""

import sqlite3
from pathlib import Path

NAME = "batak.lock"


class FolderInUseError(OSError):
    pass


class FolderLock:
    """The system's own lock on a file, by way of SQLite.

    It ends with its process, so it is never stale, and it holds across a shared drive.
    """

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._held: sqlite3.Connection | None = None

    def take(self) -> None:
        """Raises `FolderInUseError`, or another `OSError` if the folder cannot be written."""
        if self._held:
            return
        self._folder.mkdir(parents=True, exist_ok=True)
        connection = None
        try:
            connection = sqlite3.connect(self._folder / NAME, 0, check_same_thread=False)
            # Nothing is ever written, so a full disk does not stop it.
            connection.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
        except sqlite3.Error as error:
            if connection:
                connection.close()
            if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
                raise FolderInUseError(f"the game is open on {self._folder}") from error
            raise OSError(f"cannot write to {self._folder}: {error}") from error
        self._held = connection

    def release(self) -> None:
        if self._held:
            self._held.close()
            self._held = None
