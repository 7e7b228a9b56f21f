"""Gives the system back the memory of screens that have been left."""

import ctypes
import gc
import platform
import sys
from functools import cache

_M_MMAP_THRESHOLD = -3
_SMALLEST_PICTURE = 32 * 1024


@cache
def _glibc() -> ctypes.CDLL | None:
    is_there = sys.platform == "linux" and platform.libc_ver()[0] == "glibc"
    return ctypes.CDLL(None) if is_there else None


@cache
def give_back_pictures() -> None:
    """Once glibc has freed one large block it keeps later ones in its heap, which then stays
    some 12 MiB larger. With a fixed threshold each goes back to the system."""
    if glibc := _glibc():
        glibc.mallopt(_M_MMAP_THRESHOLD, _SMALLEST_PICTURE)


def free_old_screens() -> None:
    """A screen's parts refer to one another, so only a full collection frees them and their
    pictures. Python counts objects and not bytes, and would let many tables pile up first."""
    gc.collect()
    if glibc := _glibc():
        glibc.malloc_trim(0)
