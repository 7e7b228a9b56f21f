"""Random numbers that are the same with every NumPy, on every computer."""

import numpy as np

from .batch import Array


class Luck:
    """NumPy promises the stream of PCG64 for good, but not what `Generator` makes of it."""

    def __init__(self, seed: int) -> None:
        self._bits = np.random.PCG64(seed)

    def random(self, size: int | tuple[int, ...] = ()) -> Array:
        """Evenly from 0 up to 1."""
        shares: Array = (self._bits.random_raw(size) >> np.uint64(11)) * 2.0**-53
        return shares

    def bell(self, shape: tuple[int, ...]) -> Array:
        """Nearly normal, with mean 0 and spread 1. It takes no logarithm, which systems round
        in different ways."""
        bell: Array = 2 * (self.random(shape) + self.random(shape) + self.random(shape)) - 3
        return bell

    def shuffled(self, values: Array) -> Array:
        shuffled: Array = values[np.argsort(self.random(len(values)), kind="stable")]
        return shuffled
