"""The worker's child process: pickled jobs come in on stdin, and answers leave on stdout."""

import os
import pickle
import queue
import signal
import sys
import threading
import traceback
from collections.abc import Callable
from typing import Any, BinaryIO, NoReturn

from .failure import cause_of
from .steps import Steps

FLAG = "--bot-worker"

# The long job under way, by its number. There is one at most.
_under_way: dict[int, Steps[Any]] = {}


def serve_if_asked() -> None:
    """The child is this same program, since a frozen one has no other interpreter."""
    if sys.argv[1:] == [FLAG]:
        _serve()


def use_one_thread() -> None:
    """Call before NumPy loads. Our matrices are too small to gain from more, and idle ones spin."""
    for library in ("OPENBLAS_NUM", "OMP_NUM", "MKL_NUM", "VECLIB_MAXIMUM"):
        os.environ[f"{library}_THREADS"] = "1"


def take_step(number: int, begin: Callable[[], Steps[Any]]) -> tuple[bool, Any]:
    """Whether the job is finished, and its result. A new process takes it from the beginning."""
    if number not in _under_way:
        _under_way.clear()
        _under_way[number] = begin()
    try:
        next(_under_way[number])
    except StopIteration as end:
        _under_way.clear()
        return True, end.value
    return False, None


def send(stream: BinaryIO, message: bytes) -> None:
    stream.write(len(message).to_bytes(8) + message)
    stream.flush()


def receive(stream: BinaryIO) -> bytes:
    size = int.from_bytes(stream.read(8))
    message = stream.read(size)
    if not size or len(message) < size:
        raise EOFError("the other process has gone")
    return message


def _serve() -> NoReturn:
    use_one_thread()
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the parent to answer.
    # By descriptor, since a program with no console may have no sys.stdin.
    requests, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    # A stray print must not reach the pipe.
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
    # NumPy looks at stdin as it loads. Windows would have it wait for `_listen`'s read to end.
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    jobs: queue.SimpleQueue[bytes] = queue.SimpleQueue()
    threading.Thread(target=_listen, args=(requests, jobs), daemon=True).start()
    try:
        while True:
            send(answers, _answer(jobs.get()))
    finally:
        os._exit(1)


def _listen(requests: BinaryIO, jobs: queue.SimpleQueue[bytes]) -> None:
    """The pipe closes however the parent ends, and this process ends with it, even in mid-job."""
    try:
        while True:
            jobs.put(receive(requests))
    finally:
        os._exit(0)


def _answer(job: bytes) -> bytes:
    try:
        return pickle.dumps((None, pickle.loads(job)()))
    except Exception as error:
        return pickle.dumps((cause_of(error), traceback.format_exc()))
