"""The one thread that uses the database."""

import logging
import queue
import threading
import time
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from functools import reduce
from typing import Any, NamedTuple, TypeVar

from batak_desktop.engine import RecordError
from batak_desktop.game.household import Household
from batak_desktop.storage.store import SQL_ERRORS, Store

from ..notices import Notice, NoticeKind
from .safe_store import SafeStore

T = TypeVar("T")

RETRY_SECONDS = 3.0
# Enough for the damaged database, the recovered one, and the copy in memory.
_ATTEMPTS = 3
_log = logging.getLogger(__name__)


class _Job(NamedTuple):
    work: Callable[[SafeStore], Any]
    future: Future[Any]
    is_question: bool
    attempts: int = _ATTEMPTS


class Writer:
    """Changes are made in order and at once. Questions are answered in order, and wait until
    all that follows from the facts has been derived, which is done between the changes."""

    def __init__(
        self,
        household: Household,
        start: Callable[[], SafeStore],
        derive_some: Callable[[Store], int],
        tell: Callable[[Notice], object],
    ) -> None:
        """`derive_some` works for a moment, and gives the number of facts that it found damaged."""
        # With the changes that are still on their way, so that nobody has to wait for it.
        self.household = household
        self._changes: deque[Callable[[Household], Household]] = deque()
        self._guard = threading.Lock()
        self._derive_some, self._tell = derive_some, tell
        self._jobs: queue.SimpleQueue[_Job | None] = queue.SimpleQueue()
        self._is_closed = False
        self._thread = threading.Thread(target=self._run, args=[start], name="archive", daemon=True)
        self._thread.start()

    def read(self, question: Callable[[Store], T]) -> Future[T]:
        return self.submit(lambda safe: question(safe.store), is_question=True)

    def write(self, change: Callable[[Store], T]) -> Future[T]:
        """One transaction. It is made a second time if the disk refuses it at first."""
        return self.submit(lambda safe: safe.write(change))

    def change_household(self, how: Callable[[Household], Household]) -> Future[None]:
        def change(safe: SafeStore) -> None:
            safe.write(lambda store: store.put_household(how(store.household())))
            with self._guard:
                self._changes.remove(how)

        with self._guard:
            self.household = how(self.household)
            self._changes.append(how)
            return self.submit(change)

    def submit(self, work: Callable[[SafeStore], T], is_question: bool = False) -> Future[T]:
        future: Future[T] = Future()
        if self._is_closed:
            future.set_exception(RuntimeError("the archive is closed"))
        else:
            self._jobs.put(_Job(work, future, is_question))
        return future

    def close(self) -> None:
        """Waits for every change. What is left to derive is taken up at the next start."""
        self._is_closed = True
        self._jobs.put(None)
        self._thread.join()

    def _run(self, start: Callable[[], SafeStore]) -> None:
        safe, questions = start(), deque[_Job]()
        left, retry_at = self._look(safe), time.monotonic() + RETRY_SECONDS
        damaged = 0
        while True:
            patience = max(0, retry_at - time.monotonic()) if safe.is_refused else None
            try:
                job = self._jobs.get(timeout=0 if left or questions else patience)
            except queue.Empty:
                if left:
                    damaged += self._derive(safe, left)
            else:
                if job is None:
                    break
                questions.append(job) if job.is_question else self._change(safe, job)
            if safe.is_refused and time.monotonic() >= retry_at:
                safe.catch_up()
                retry_at = time.monotonic() + RETRY_SECONDS
            left = self._look(safe)
            if damaged and not left:
                self._tell(Notice(NoticeKind.UNREADABLE_MATCHES, count=damaged))
                damaged = 0
            while questions and not left:
                if again := self._perform(safe, questions.popleft()):
                    questions.appendleft(again)
                    left = self._look(safe)
        for question in questions:
            question.future.cancel()
        if safe.is_behind:
            safe.catch_up()
        safe.store.close()

    def _change(self, safe: SafeStore, job: _Job | None) -> None:
        while job:
            job = self._perform(safe, job)

    def _perform(self, safe: SafeStore, job: _Job) -> _Job | None:
        """Gives the job back if it is to be tried again."""
        if job.attempts == _ATTEMPTS and not job.future.set_running_or_notify_cancel():
            return None
        try:
            result = job.work(safe)
        except Exception as error:
            if isinstance(error, SQL_ERRORS) and job.attempts > 1:
                safe.rescue(error)
                return job._replace(attempts=job.attempts - 1)
            if not isinstance(error, RecordError | OSError | KeyError):
                # Nobody need wait on a save, so this may be the only trace of it.
                _log.exception("A request to the archive failed")
            job.future.set_exception(error)
        else:
            self._look(safe)
            job.future.set_result(result)
        return None

    def _derive(self, safe: SafeStore, left: int) -> int:
        self._tell(Notice(NoticeKind.DERIVING, count=left))
        try:
            with safe.store.transaction():
                return self._derive_some(safe.store)
        except SQL_ERRORS as error:
            safe.rescue(error)
            return 0

    def _look(self, safe: SafeStore) -> int:
        """Brings the household up to date, and counts the facts that are left to derive."""
        with suppress(*SQL_ERRORS):  # The next job meets the same trouble, and is rescued.
            stored = safe.store.household()
            with self._guard:
                self.household = reduce(lambda before, how: how(before), self._changes, stored)
            return safe.store.underived()
        return 0
