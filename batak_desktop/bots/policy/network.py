"""A small network that scores each option of a decision, and the files that hold the weights."""

from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from batak_desktop.assets import asset
from batak_desktop.bots.simulator.batch import Array


class Options(NamedTuple):
    """The choices open in a batch of games, sorted by game. Features are rows."""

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
        by_game = options.shared.T.astype(np.float32) @ self.shared
        first = options.own.T.astype(np.float32) @ self.own
        first += by_game[options.game]
        second = np.maximum(first, 0, out=first) @ self.hidden
        scores: Array = np.maximum(second, 0, out=second) @ self.output[:, 0]
        return scores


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
