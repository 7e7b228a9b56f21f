"""Where a bot's randomness comes from: its own seed and what it can see, never the deal's seed."""

import hashlib

from ..engine.view import View


def seed_for(view: View, seed: int | str) -> int:
    """For one decision."""
    calls = " ".join(str(call) for _, call in view.calls)
    return _digest(f"{seed}/{view.seat}/{view.hand}/{calls}/{view.trump}/{view.played}")


def error_for(view: View, seed: int | str) -> float:
    """From -1 to 1, and mostly near 0. It stays the same while the seat holds the same cards."""
    first, second = divmod(_digest(f"{seed}/{view.hand}"), 2**32)
    return (first - second) / 2**32


def _digest(text: str) -> int:
    return int.from_bytes(hashlib.sha256(text.encode("utf-8", "surrogatepass")).digest()[:8])
