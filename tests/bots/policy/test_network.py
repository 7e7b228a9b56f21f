import numpy as np
import pytest

from batak_desktop.bots.policy.network import _CHUNK, Options, policy_for


def some_options(network, count, rng):
    game = np.cumsum(rng.random(count) < 0.4)
    game -= game[0]
    shared = rng.integers(4, size=(len(network.shared), game[-1] + 1), dtype=np.uint8)
    own = rng.integers(4, size=(len(network.own), count), dtype=np.uint8)
    return Options(game, np.arange(count), shared, own)


@pytest.mark.parametrize("count", [1, _CHUNK - 1, _CHUNK, _CHUNK + 1, 2 * _CHUNK, 5 * _CHUNK + 7])
def test_scoring_in_runs_agrees_with_the_plain_formula(count):
    rng = np.random.default_rng(count)
    for network in policy_for("gommeli"):
        options = some_options(network, count, rng)
        first = options.shared.T[options.game] @ network.shared + options.own.T @ network.own
        plain = (first.clip(0) @ network.hidden).clip(0) @ network.output[:, 0]
        assert network.scores(options) == pytest.approx(plain, abs=1e-3)
