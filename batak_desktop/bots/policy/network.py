"""A small network that scores each option of a decision, and the files that hold the weights."""

from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from batak_desktop.assets import asset
from batak_desktop.bots.simulator.batch import Array

# So many options at a time stay within the processor's cache, and BLAS need not repack them.
_CHUNK = 208
_CACHE_LINE = 64


class Options(NamedTuple):
    """The choices open in a batch of games, sorted by game. Features are rows of bytes."""

    game: Array
    move: Array
    shared: Array
    own: Array

    def starts(self) -> Array:
        """Where each game's options begin."""
        is_first = np.ones(len(self.game), bool)
        np.not_equal(self.game[1:], self.game[:-1], out=is_first[1:])
        return np.flatnonzero(is_first)

    def best(self, scores: Array) -> Array:
        """The index of each game's best option."""
        # The index rides in the low bits of the score, so that one pass finds both.
        keys = (scores * 4096).astype(np.int64) << 24 | np.arange(len(scores))
        best: Array = np.maximum.reduceat(keys, self.starts()) & 0xFFFFFF
        return best

    def chances(self, scores: Array) -> Array:
        """The softmax of the scores within each game."""
        odds = np.exp(np.clip(scores - scores[self.best(scores)][self.game], -30, 1))
        shares: Array = odds / np.bincount(self.game, odds).astype(np.float32)[self.game]
        return shares


class Network(NamedTuple):
    shared: Array
    own: Array
    hidden: Array
    output: Array

    def scores(self, options: Options) -> Array:
        scores, output = np.empty(len(options.game), np.float32), self.output[:, 0]
        for part, _, _, second in self.layers(options):
            np.matmul(second, output, out=scores[part])
        return scores

    def layers(self, options: Options) -> Iterator[tuple[slice, Array, Array, Array]]:
        """Each run of options, its own inputs and both hidden layers. The next overwrites them."""
        by_game, (wide, narrow) = self._shared_layer(options.shared), self.hidden.shape
        for start in range(0, len(options.game), _CHUNK):
            part = slice(start, start + _CHUNK)
            game = options.game[part]
            size = len(game)
            if not start or size < _CHUNK:
                own, second = _aligned(len(self.own), size), _aligned(size, narrow)
                first, common = _aligned(2 * size, wide).reshape(2, size, wide)
                # Against an array of zeros NumPy uses vector instructions; against 0 it does not.
                first_floor, second_floor = _zeros(wide)[:size], _zeros(narrow)[:size]
            own[:] = options.own[:, part]
            np.matmul(own.T, self.own, out=first)
            # In its default mode `take` would fill a copy first.
            first += by_game.take(game, axis=0, out=common, mode="clip")
            np.matmul(np.maximum(first, first_floor, out=first), self.hidden, out=second)
            yield part, own, first, np.maximum(second, second_floor, out=second)

    def _shared_layer(self, features: Array) -> Array:
        """For each game, the part of the first layer that its options have in common."""
        layer = _aligned(features.shape[1], len(self.hidden))
        for start in range(0, len(layer), _CHUNK // 2):
            part = slice(start, start + _CHUNK // 2)
            np.matmul(features[:, part].astype(np.float32).T, self.shared, out=layer[part])
        return layer


def _aligned(rows: int, columns: int) -> Array:
    """An empty matrix that starts on a cache line, which spares vector loads a second one."""
    size = rows * columns * 4
    memory = np.empty(size + _CACHE_LINE, np.uint8)
    start = -memory.ctypes.data % _CACHE_LINE
    return np.ndarray((rows, columns), np.float32, memory, start)


def _aligned_copy(matrix: Array) -> Array:
    copy = _aligned(*matrix.shape)
    copy[:] = matrix
    return copy


@lru_cache
def _zeros(width: int) -> Array:
    return _aligned_copy(np.zeros((_CHUNK, width)))


class Policy(NamedTuple):
    """All that has been learned for one variant."""

    calls: Network
    # Judges a declarer's hand, which settles both the trump and the burials.
    hands: Network
    cards: Network

    def save(self, path: Path) -> None:
        arrays = {
            f"{name}.{layer}": weights
            for name, network in self._asdict().items()
            for layer, weights in network._asdict().items()
        }
        unfinished = path.with_suffix(".part")
        with unfinished.open("wb") as file:
            np.savez(file, **arrays)
        unfinished.replace(path)


def load_policy(path: Path) -> Policy:
    with np.load(path, allow_pickle=False) as file:
        networks = ([file[f"{n}.{layer}"] for layer in Network._fields] for n in Policy._fields)
        return Policy(*(Network(*map(_aligned_copy, layers)) for layers in networks))


@lru_cache
def policy_for(variant: str) -> Policy:
    return load_policy(asset("weights", f"{variant}.npz"))
