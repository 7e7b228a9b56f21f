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
from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass, field
from functools import partial
from typing import Any, BinaryIO, ParamSpec, TypeVar, cast

from batak_desktop.bots.levels import create_bot, warm_up
from batak_desktop.engine.moves import Move
from batak_desktop.engine.view import View

from . import serve
from .failure import FailureCause, WorkerError

_log = logging.getLogger(__name__)

P = ParamSpec("P")
T = TypeVar("T")

# It needs no NumPy, no C and no time, so it plays even where no process can.
PLAIN_LEVEL = "beginner"

_ATTEMPTS = 2
# Patience is counted in short waits and not by the clock: a night's sleep uses up just one.
_WAITS = 40
_BACKGROUND_PATIENCE = 6


@dataclass(order=True)
class _QueuedCall:
    background: bool
    number: int
    request: bytes = field(compare=False)
    future: Future[Any] = field(compare=False, default_factory=Future)


class Worker:
    """One job at a time. A future's callbacks run on the worker's thread, not the caller's."""

    def __init__(self, patience: float = 15.0, gives_way: bool = False) -> None:
        """A live job that takes `patience` seconds has hung. One that `gives_way` runs at a
        lower priority than this process."""
        self._patience, self._gives_way = patience, gives_way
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
        return self._enqueue(partial(function, *args, **kwargs), background=False)

    def submit_background(
        self, function: Callable[P, T], *args: P.args, **kwargs: P.kwargs
    ) -> Future[T]:
        """Live jobs overtake queued background jobs but not a running one, so keep these short."""
        return self._enqueue(partial(function, *args, **kwargs), background=True)

    def close(self) -> None:
        """Ends the child. Queued jobs are cancelled, and a running one fails."""
        with self._lock:
            self._closed = True
            if self._child:
                self._child.kill()
            self._jobs.put(_QueuedCall(True, next(self._numbers), b""))
        if self._thread and self._thread is not threading.current_thread():
            self._thread.join(1.0)

    def _enqueue(self, call: Callable[[], T], background: bool) -> Future[T]:
        request = pickle.dumps(call)
        with self._lock:
            job = _QueuedCall(background, next(self._numbers), request)
            if self._closed:
                job.future.cancel()
                return job.future
            self._jobs.put(job)
            if self._thread is None:
                self._thread = threading.Thread(target=self._run, name="bots", daemon=True)
                self._thread.start()
        return job.future

    def _run(self) -> None:
        while (job := self._jobs.get()).request:
            if self._closed:
                job.future.cancel()
            if job.future.set_running_or_notify_cancel():
                try:
                    job.future.set_result(self._result(job))
                except Exception as error:
                    job.future.set_exception(error)
        self._discard_child()

    def _result(self, job: _QueuedCall) -> Any:
        """Each attempt has a new process, since a failure may have left the last one broken."""
        for _ in range(_ATTEMPTS):
            try:
                cause, result = pickle.loads(self._ask(job))
            except (OSError, EOFError) as error:
                cause = (
                    FailureCause.HUNG if isinstance(error, TimeoutError) else FailureCause.STOPPED
                )
                result = f"the bots' process failed: {error}"
            if cause is None:
                return result
            self._discard_child()
        if not self._closed:
            _log.warning("The bots' process gave no answer: %s", result)
        raise WorkerError(result, cause)

    def _ask(self, job: _QueuedCall) -> bytes:
        with self._lock:
            if self._closed:
                raise EOFError("the worker is closed")
            child = self._child = self._child or _spawn(self._gives_way)
        answer: Future[bytes] = Future()
        exchange = threading.Thread(
            target=_exchange, args=(child, job.request, answer), daemon=True
        )
        exchange.start()
        for _ in range(_WAITS * (_BACKGROUND_PATIENCE if job.background else 1)):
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

    def _enqueue(self, call: Callable[[], T], background: bool) -> Future[T]:
        answer: Future[T] = Future()
        answer.set_result(call())
        return answer


def _spawn(gives_way: bool) -> subprocess.Popen[bytes]:
    env = dict(os.environ)
    if getattr(sys, "frozen", False):
        command = [sys.executable, serve.FLAG]
    else:
        # The child finds the very modules that this process found, and no others.
        command = [sys.executable, "-P", "-m", serve.__name__]
        env["PYTHONPATH"] = os.pathsep.join(map(os.path.abspath, sys.path))
    priority = getattr(subprocess, "BELOW_NORMAL_PRIORITY_CLASS", 0) if gives_way else 0
    child = subprocess.Popen(
        command,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        env=env,
        creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0) | priority,
    )
    if gives_way and sys.platform != "win32":
        os.setpriority(os.PRIO_PROCESS, child.pid, min(19, os.nice(0) + 10))
    return child


def _exchange(child: subprocess.Popen[bytes], request: bytes, answer: Future[bytes]) -> None:
    try:
        serve.send(cast(BinaryIO, child.stdin), request)
        answer.set_result(serve.receive(cast(BinaryIO, child.stdout)))
    except (OSError, EOFError, ValueError) as error:
        answer.set_exception(EOFError(str(error)))
