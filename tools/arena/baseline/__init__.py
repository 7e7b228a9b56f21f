"""The yardstick: flat Monte Carlo, finishing by rules of thumb. Frozen: do not tune it.

It imports the engine and nothing of the bots. What looks like a copy of theirs is one, on purpose,
so that no work on the bots can move it.
"""

from .player import Baseline
from .playouts import compiled

__all__ = ["Baseline", "compiled"]
