"""Makes the automatic backup on a thread of its own, so that no move waits behind a large copy."""

import logging
import threading
from collections.abc import Hashable
from pathlib import Path

from . import database
from .schema import SQL_ERRORS

_log = logging.getLogger(__name__)


class BackupThread:
    def __init__(self) -> None:
        self.is_due = False
        # Damaged rows of which there is no sound copy. They hold up no backup.
        self.past_mending: set[Hashable] = set()
        self._thread: threading.Thread | None = None
        self._finding: set[Hashable] | Exception = set()

    @property
    def is_busy(self) -> bool:
        return self.is_due or self._thread is not None

    @property
    def is_running(self) -> bool:
        return self._thread is not None and self._thread.is_alive()

    def start(self, folder: Path) -> None:
        self.is_due = False
        self._thread = threading.Thread(target=self._run, args=[folder], name="backup")
        try:
            self._thread.start()
        except RuntimeError:  # Python starts no thread while it is exiting.
            self._thread = None
            self._run(folder)

    def wait(self) -> set[Hashable] | Exception:
        """What stopped the backup, told once: damaged rows, or damage to the whole database."""
        if self._thread is not None:
            self._thread.join()
        finding, self._finding, self._thread = self._finding, set(), None
        return finding

    def _run(self, folder: Path) -> None:
        try:
            self._finding = database.back_up(folder, set(self.past_mending))
        except (*SQL_ERRORS, OSError) as error:
            _log.warning("Cannot make the automatic backup: %s", error)
            if database.is_damage(error):
                self._finding = error
