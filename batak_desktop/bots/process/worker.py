"""Runs the bots in a child process, so that the window never waits and never loads NumPy."""

import contextlib
import itertools
import logging
import os
import pickle
import queue
import subprocess
import sys
import threading
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, InvalidStateError
from dataclasses import dataclass, field
from enum import IntEnum, auto
from functools import partial
from typing import Any, BinaryIO, ParamSpec, TypeVar, cast

from batak_desktop.bots.levels import create_bot, warm_up
from batak_desktop.engine.moves import Move
from batak_desktop.engine.view import View

from . import serve
from .failure import FailureCause, WorkerError
from .steps import Steps, finish

_log = logging.getLogger(__name__)

P = ParamSpec("P")
T = TypeVar("T")

# It needs no NumPy, no C and no time, so it plays even where no process can.
PLAIN_LEVEL = "beginner"

_ATTEMPTS = 2
# Patience is counted in short waits and not by the clock: a night's sleep uses up just one.
_WAITS = 40
_BACKGROUND_PATIENCE = 6
# Seconds. One job often leads straight to another, which a long job's step would hold up.
_LULL = 0.1


class _Priority(IntEnum):
    LIVE = auto()
    BACKGROUND = auto()
    LONG = auto()


@dataclass(order=True)
class _QueuedCall:
    priority: _Priority
    number: int
    request: bytes = field(compare=False)
    future: Future[Any] = field(compare=False, default_factory=Future)
    failures: int = field(compare=False, default=0)


class Worker:
    """One job at a time. A future's callbacks run on the worker's thread, not the caller's."""

    def __init__(self, patience: float = 15.0) -> None:
        """A live job, or a step of a long one, that takes `patience` seconds has hung."""
        self._patience = patience
        self._jobs: queue.PriorityQueue[_QueuedCall] = queue.PriorityQueue()
        self._numbers = itertools.count()
        self._lock = threading.Lock()
        self._thread: threading.Thread | None = None
        self._child: subprocess.Popen[bytes] | None = None
        self._closed = False

    @property
    def pid(self) -> int | None:
        child = self._child
        return child.pid if child else None

    def start(self) -> None:
        """Warms the child up ahead of the first move. Returns at once."""
        self.submit_background(warm_up)

    def choose(
        self, level: str, seed: int | str | None, view: View, style: str = "wary"
    ) -> Future[Move]:
        """No other level ever answers in this one's place."""
        at_once: Future[Move] = Future()
        try:
            bot = create_bot(level, seed, style)
        except ValueError as error:
            _log.warning("A bot cannot play: %s", error)
            at_once.set_exception(WorkerError(str(error), FailureCause.UNKNOWN_BOT))
            return at_once
        if level != PLAIN_LEVEL and len(view.legal_moves()) > 1:
            return self.submit(bot.choose, view)
        at_once.set_result(bot.choose(view))
        return at_once

    def submit(self, function: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> Future[T]:
        """Calls a module's function in the child. The result must unpickle without NumPy."""
        return self._enqueue(partial(function, *args, **kwargs), _Priority.LIVE)

    def submit_background(
        self, function: Callable[P, T], *args: P.args, **kwargs: P.kwargs
    ) -> Future[T]:
        """Live jobs overtake queued background jobs but not a running one, so keep these short."""
        return self._enqueue(partial(function, *args, **kwargs), _Priority.BACKGROUND)

    def submit_long(
        self, function: Callable[P, Steps[T]], *args: P.args, **kwargs: P.kwargs
    ) -> Future[T]:
        """It takes a step whenever nothing else waits, and can be cancelled until it is done."""
        step = partial(serve.take_step, next(self._numbers), partial(function, *args, **kwargs))
        return self._enqueue(step, _Priority.LONG)

    def close(self) -> None:
        """Ends the child. Queued jobs are cancelled, and a running one fails."""
        with self._lock:
            self._closed = True
            if self._child:
                self._child.kill()
            self._jobs.put(_QueuedCall(_Priority.LONG, next(self._numbers), b""))
        if self._thread and self._thread is not threading.current_thread():
            self._thread.join(1.0)

    def _enqueue(self, call: Callable[[], Any], priority: _Priority) -> Future[Any]:
        request = pickle.dumps(call)
        with self._lock:
            job = _QueuedCall(priority, next(self._numbers), request)
            if self._closed:
                job.future.cancel()
                return job.future
            self._jobs.put(job)
            if self._thread is None:
                self._thread = threading.Thread(target=self._run, name="bots", daemon=True)
                self._thread.start()
        return job.future

    def _run(self) -> None:
        long_jobs: deque[_QueuedCall] = deque()
        lull = 0.0
        while True:
            try:
                job = self._jobs.get(timeout=lull if long_jobs else None)
            except queue.Empty:
                lull = 0.0
                if self._step(long_jobs[0]):
                    long_jobs.popleft()
                continue
            if not job.request:
                break
            if job.priority is _Priority.LONG:
                long_jobs.append(job)
            else:
                lull = _LULL
                self._do(job)
        for job in long_jobs:
            job.future.cancel()
        self._discard_child()

    def _do(self, job: _QueuedCall) -> None:
        if self._closed:
            job.future.cancel()
        if job.future.set_running_or_notify_cancel():
            try:
                job.future.set_result(self._result(job))
            except Exception as error:
                job.future.set_exception(error)

    def _step(self, job: _QueuedCall) -> bool:
        """Whether the job is over."""
        if not job.future.cancelled():
            # It may be cancelled during the step, too.
            with contextlib.suppress(InvalidStateError):
                try:
                    is_finished, result = self._result(job)
                except Exception as error:
                    job.future.set_exception(error)
                else:
                    if is_finished:
                        job.future.set_result(result)
        return job.future.done()

    def _result(self, job: _QueuedCall) -> Any:
        """Each attempt has a new process, since a failure may have left the last one broken."""
        while job.failures < _ATTEMPTS:
            try:
                cause, result = pickle.loads(self._ask(job))
            except (OSError, EOFError) as error:
                cause = (
                    FailureCause.HUNG if isinstance(error, TimeoutError) else FailureCause.STOPPED
                )
                result = f"the bots' process failed: {error}"
            if cause is None:
                return result
            job.failures += 1
            self._discard_child()
        if not self._closed:
            _log.warning("The bots' process gave no answer: %s", result)
        raise WorkerError(result, cause)

    def _ask(self, job: _QueuedCall) -> bytes:
        with self._lock:
            if self._closed:
                raise EOFError("the worker is closed")
            child = self._child = self._child or _spawn()
        answer: Future[bytes] = Future()
        exchange = threading.Thread(
            target=_exchange, args=(child, job.request, answer), daemon=True
        )
        exchange.start()
        is_background = job.priority is _Priority.BACKGROUND
        for _ in range(_WAITS * (_BACKGROUND_PATIENCE if is_background else 1)):
            exchange.join(self._patience / _WAITS)
            if answer.done():
                return answer.result()
        raise TimeoutError("it hung")

    def _discard_child(self) -> None:
        with self._lock:
            child, self._child = self._child, None
        if child:
            child.kill()
            with contextlib.suppress(OSError), child:  # Closes the pipes and reaps it.
                pass


class AtOnce(Worker):
    """Thinks in the caller's own process."""

    def submit_long(
        self, function: Callable[P, Steps[T]], *args: P.args, **kwargs: P.kwargs
    ) -> Future[T]:
        return self.submit(finish, function(*args, **kwargs))

    def _enqueue(self, call: Callable[[], Any], priority: _Priority) -> Future[Any]:
        answer: Future[Any] = Future()
        answer.set_result(call())
        return answer


def _spawn() -> subprocess.Popen[bytes]:
    # With a fixed threshold glibc gives a search's large arrays back, and does not keep their room.
    env = os.environ | {"MALLOC_MMAP_THRESHOLD_": str(128 * 1024)}
    if getattr(sys, "frozen", False):
        command = [sys.executable, serve.FLAG]
    else:
        # The child finds the very modules that this process found, by the same spelling.
        options = "-P", "-X", f"utf8={sys.flags.utf8_mode}"
        command = [sys.executable, *options, "-m", "batak_desktop", serve.FLAG]
        env["PYTHONPATH"] = os.pathsep.join(map(os.path.abspath, sys.path))
    return subprocess.Popen(
        command,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        env=env,
        creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
    )


def _exchange(child: subprocess.Popen[bytes], request: bytes, answer: Future[bytes]) -> None:
    try:
        serve.send(cast(BinaryIO, child.stdin), request)
        answer.set_result(serve.receive(cast(BinaryIO, child.stdout)))
    except (OSError, EOFError, ValueError) as error:
        answer.set_exception(EOFError(str(error)))
