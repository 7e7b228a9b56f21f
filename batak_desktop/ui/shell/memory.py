"""Keeps the C allocator from holding on to the room that a table's pictures took."""

import ctypes
import platform
import sys
from functools import cache

_M_MMAP_THRESHOLD = -3
_SMALLEST_PICTURE = 64 * 1024


@cache
def give_back_pictures() -> None:
    """Once glibc has freed one large block it keeps later ones in its heap, which then stays
    some 12 MiB larger. With a fixed threshold each goes back to the system."""
    if sys.platform == "linux" and platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).mallopt(_M_MMAP_THRESHOLD, _SMALLEST_PICTURE)
