"""Gradients of a network, and the optimiser that follows them."""

import numpy as np

from batak_desktop.bots.policy.network import Network, Options
from batak_desktop.bots.simulator.batch import Array

_MOMENTUM, _MEMORY = 0.9, 0.99
_STEPS_PER_BASIS = 20
# So many options at a time stay within the processor's cache.
_CHUNK = 512


def new_network(sample: Options, widths: tuple[int, int], rng: np.random.Generator) -> Network:
    def layer(inputs: int, outputs: int, gain: float) -> Array:
        return rng.normal(0, gain / inputs**0.5, (inputs, outputs)).astype(np.float32)

    first, second = widths
    return Network(
        layer(len(sample.shared), first, 0.7) * _scale(sample.shared),
        layer(len(sample.own), first, 1.0) * _scale(sample.own),
        layer(first, second, 1.4),
        layer(second, 1, 0.1),
    )


def _scale(features: Array) -> Array:
    """Brings the counts down to the size of the flags."""
    size = np.sqrt(np.square(features, dtype=np.float32).mean(axis=1, keepdims=True))
    scale: Array = 1 / np.maximum(size, 1)
    return scale


def gradient(network: Network, options: Options, pull: Array) -> list[Array]:
    """Of the sum of `pull` times the scores, for each layer."""
    total = [np.zeros_like(layer) for layer in network]
    back = network.hidden.T * network.output
    for start in range(0, len(pull), _CHUNK):
        part = slice(start, start + _CHUNK)
        game = options.game[part] - options.game[start]
        games = slice(options.game[start], options.game[start] + game[-1] + 1)
        shared, own = options.shared[:, games], options.own[:, part]
        shared, own = shared.astype(np.float32), own.astype(np.float32)
        first = np.maximum(own.T @ network.own + (shared.T @ network.shared)[game], 0)
        second = np.maximum(first @ network.hidden, 0)
        total[3][:, 0] += pull[part] @ second
        at_second = (second > 0) * pull[part, None]
        total[2] += (first.T @ at_second) * network.output.T
        at_first = at_second @ back
        at_first *= first > 0
        total[1] += own @ at_first
        total[0] += shared[:, game] @ at_first
    return total


class Learner:
    """Changes a network in place by SOAP: Adam in the eigenbasis of each layer's gradients."""

    def __init__(self, network: Network) -> None:
        self.network = network
        self._layers = [_Layer(weights) for weights in network]
        self._scales: list[Array | float] = []

    def step(self, lessons: list[tuple[Options, Array]], rate: float) -> None:
        """Raises the score of each option in proportion to its pull."""
        if not self._scales:
            sample = lessons[0][0]
            self._scales = [_scale(sample.shared), _scale(sample.own), 1.0, 1.0]
        parts = (gradient(self.network, *lesson) for lesson in lessons)
        totals = map(sum, zip(*parts, strict=True))
        for layer, total, scale in zip(self._layers, totals, self._scales, strict=True):
            layer.weights += rate * scale * layer.direction(np.asarray(total * scale))


class _Layer:
    def __init__(self, weights: Array) -> None:
        self.weights = weights
        self._steps = 0
        self._mean, self._square = np.zeros(weights.shape), np.zeros(weights.shape)
        self._spreads = [np.zeros((size, size)) for size in weights.shape]
        self._bases = [np.eye(size) for size in weights.shape]

    def direction(self, slope: Array) -> Array:
        for spread, seen in zip(self._spreads, (slope @ slope.T, slope.T @ slope), strict=True):
            spread += (1 - _MEMORY) * (seen - spread)
        if self._steps % _STEPS_PER_BASIS == 0:
            bases = [np.linalg.eigh(spread)[1] for spread in self._spreads]
            left, right = ((new.T @ old) ** 2 for new, old in zip(bases, self._bases, strict=True))
            self._square, self._bases = left @ self._square @ right.T, bases
        self._steps += 1
        left, right = self._bases
        self._mean += (1 - _MOMENTUM) * (slope - self._mean)
        self._square += (1 - _MEMORY) * ((left.T @ slope @ right) ** 2 - self._square)
        size = np.sqrt(self._square / (1 - _MEMORY**self._steps))
        step = (left.T @ self._mean @ right) / (size + 1e-3 * size.mean() + 1e-12)
        warm_up = min(self._steps / 40, 1.0)
        direction: Array = warm_up * left @ step @ right.T
        return direction
