"""The compiled solver.c, and the one table that it works in."""

import ctypes
import mmap
import threading
from collections.abc import Callable
from functools import cache
from pathlib import Path

from batak_desktop.bots.native import library_of

_NUMBERS = (
    "seats leader played trump ban exempt must_raise must_trump overtrump raise_after_ruff "
    "raise_over_previous side fewest low high each_card value count"
)
# A search of more fills megabytes of the table, so a new one is mapped in its place.
_MANY_NODES = 100_000
# ctypes lets other threads run during a call, and they would share the table.
_busy = threading.Lock()


class Question(ctypes.Structure):
    """As in solver.c, which checks none of it."""

    _fields_ = (
        ("hands", ctypes.c_uint64 * 4),
        ("trick", ctypes.c_uint64 * 4),
        ("budget", ctypes.c_int64),
        ("nodes", ctypes.c_int64),
        *((name, ctypes.c_int32) for name in _NUMBERS.split()),
        ("cards", ctypes.c_int32 * 16),
        ("values", ctypes.c_int32 * 16),
    )


def answer(question: Question) -> bool:
    """Fill in the answers. False if the budget ran out first."""
    with _busy:
        is_answered = bool(_loaded()(question))
        if question.nodes > _MANY_NODES:
            _loaded.cache_clear()
        return is_answered


def table_size() -> int:
    return int(_library().batak_table_size())


@cache
def _library() -> ctypes.CDLL:
    return ctypes.CDLL(str(library_of(Path(__file__).with_name("solver.c"))))


@cache
def _loaded() -> Callable[[Question], int]:
    solve, size = _library().batak_solve, table_size()
    solve.argtypes = (ctypes.POINTER(Question), ctypes.c_void_p)
    # Mapped, so that only the pages in use take memory, and private, so that a fork has its own.
    table = (ctypes.c_char * size).from_buffer(mmap.mmap(-1, size, access=mmap.ACCESS_COPY))
    return lambda question: solve(question, table)
