"""The one thread that touches the disk, and does what it is asked in order."""

import atexit
import logging
import queue
import threading
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

from ..engine import RecordError
from .household_file import HouseholdFile
from .notices import Notice
from .safe_store import SafeStore

T = TypeVar("T")

_log = logging.getLogger(__name__)


class Writer:
    def __init__(
        self, folder: Path | None, file: HouseholdFile, on_notice: Callable[[Notice], object]
    ) -> None:
        self._on_notice = on_notice
        self._jobs: queue.SimpleQueue[tuple[Callable[[SafeStore], Any], Future[Any]] | None]
        self._jobs = queue.SimpleQueue()
        self._closed = False
        self._thread = threading.Thread(
            target=self._run, args=[folder, file], name="archive", daemon=True
        )
        self._thread.start()
        atexit.register(self.close)

    def submit(self, job: Callable[[SafeStore], T]) -> Future[T]:
        future: Future[T] = Future()
        if self._closed:
            future.set_exception(RuntimeError("the archive is closed"))
        else:
            self._jobs.put((job, future))
        return future

    def close(self) -> None:
        """Waits until everything asked for has been done."""
        atexit.unregister(self.close)
        self._closed = True
        self._jobs.put(None)
        self._thread.join()

    def _tell(self, notice: Notice) -> None:
        try:
            self._on_notice(notice)
        except Exception:
            _log.exception("A notice could not be delivered")

    def _run(self, folder: Path | None, file: HouseholdFile) -> None:
        safe = SafeStore(folder, file, self._tell)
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
