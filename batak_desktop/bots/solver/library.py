"""The compiled solver.c, and the table that it works in."""

import ctypes
import mmap
import threading
from functools import cache
from pathlib import Path

from batak_desktop.bots.native import library_of

_NUMBERS = (
    "seats leader played trump ban exempt must_raise must_trump overtrump raise_after_ruff "
    "raise_over_previous side fewest low high each_card value count"
)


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


class Table:
    """Only the pages in use take memory, and they go back to the system with it."""

    def __init__(self) -> None:
        # Private, so that a fork has its own.
        memory = mmap.mmap(-1, table_size(), access=mmap.ACCESS_COPY)
        self._start = ctypes.c_char.from_buffer(memory)
        # ctypes lets other threads run during a call.
        self._busy = threading.Lock()

    def answer(self, question: Question) -> bool:
        """Fill in the answers. False if the budget ran out first."""
        with self._busy:
            return bool(_library().batak_solve(ctypes.byref(question), ctypes.byref(self._start)))


def table_size() -> int:
    return int(_library().batak_table_size())


@cache
def _library() -> ctypes.CDLL:
    return ctypes.CDLL(str(library_of(Path(__file__).with_name("solver.c"))))
