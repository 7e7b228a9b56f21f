"""Gives the system back the memory that the window has finished with."""

import ctypes
import gc
import linecache
import platform
import sys
from functools import cache

from batak_desktop.ui.kit.art import images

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


def give_back_freed() -> None:
    """By itself glibc returns only what lies at the end of its heap."""
    if glibc := _glibc():
        glibc.malloc_trim(0)


def forget_sources() -> None:
    """PySide6 reads the source of every module that is imported, and Python keeps it: 5 MiB."""
    linecache.clearcache()


def free_old_screens() -> None:
    """A screen's parts refer to one another, so only a full collection frees them and their
    pictures. Python counts objects and not bytes, and would let many tables pile up first."""
    images.picture.cache_clear()
    forget_sources()
    gc.collect()
    give_back_freed()
