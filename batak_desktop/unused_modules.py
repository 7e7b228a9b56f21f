"""Keeps out modules that libraries would load, and the game never uses."""

import sys
from importlib.util import find_spec


def leave_out_openssl() -> None:
    """Call before hashlib loads. It saves 4 MiB, but some Pythons have no SHA-2 of their own."""
    if find_spec("_sha2") or find_spec("_sha256"):
        _leave_out("_hashlib", "ssl")


def leave_out_numpy() -> None:
    """For the window, where the sound library would load it. Only the bots' process needs it."""
    _leave_out("numpy")


def _leave_out(*names: str) -> None:
    sys.modules.update(dict.fromkeys(names))  # type: ignore[arg-type]
