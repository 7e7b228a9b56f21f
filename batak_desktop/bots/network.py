"""A small network that scores each option of a decision, and the files that hold the weights."""

from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from ..assets import asset
from .batch import Array

# So many options at a time stay within the processor's cache.
CHUNK = 384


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
        scores = np.empty(len(options.game), np.float32)
        for start in range(0, len(scores), CHUNK):
            part = slice(start, start + CHUNK)
            scores[part] = self.layers(options, part)[-1] @ self.output[:, 0]
        return scores

    def layers(self, options: Options, part: slice) -> tuple[Array, Array, Array, Array]:
        """Both inputs and both hidden layers, for a run of options."""
        game = options.game[part]
        shared = options.shared[:, game[0] : game[-1] + 1].astype(np.float32)
        own = options.own[:, part].astype(np.float32)
        first = own.T @ self.own
        first += (shared.T @ self.shared).take(game - game[0], axis=0)
        second = _rectify(first) @ self.hidden
        return shared, own, first, _rectify(second)


def _rectify(layer: Array) -> Array:
    # Against an array of zeros NumPy uses vector instructions; against the number 0 it does not.
    flat = layer.reshape(-1)
    np.maximum(flat, _zeros(layer.shape[1])[: len(flat)], out=flat)
    return layer


@lru_cache
def _zeros(width: int) -> Array:
    return np.zeros(CHUNK * width, np.float32)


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
        return Policy(*(Network(*layers) for layers in networks))


@lru_cache
def policy_for(variant: str) -> Policy:
    return load_policy(asset("weights", f"{variant}.npz"))
