"""Where a bot's randomness comes from."""

import hashlib

from ..engine.view import View


def seed_for(view: View, seed: int | str) -> int:
    """For one decision: from the bot's own seed and what it can see, never from the deal's."""
    calls = " ".join(str(call) for _, call in view.calls)
    text = f"{seed}/{view.seat}/{view.hand}/{calls}/{view.trump}/{view.played}"
    return int.from_bytes(hashlib.sha256(text.encode("utf-8", "surrogatepass")).digest()[:8])
