import numpy as np
import pytest

from batak_desktop.assets import asset
from batak_desktop.bots.policy.cards import card_options
from batak_desktop.bots.policy.network import Network, load_policy
from batak_desktop.engine import Rules
from tools.train.__main__ import Stage, new_policy, train
from tools.train.learner import Learner, gradient
from tools.train.lessons import deal


def first_leads(policy, rng):
    bidding = deal(Rules.for_variant("klasik"), 120, 1.0, rng)
    return card_options(bidding.finish(policy.calls).table(policy))


def test_the_gradient_agrees_with_a_small_nudge():
    rng = np.random.default_rng(0)
    policy = new_policy(rng)
    options = first_leads(policy, rng)
    pull = rng.random(len(options.game), np.float32)
    for index, slope in enumerate(gradient(policy.cards, options, pull)):
        nudge = 1e-3 * slope / np.linalg.norm(slope)
        nudged = Network(*(w + nudge if n == index else w for n, w in enumerate(policy.cards)))
        change = (nudged.scores(options) - policy.cards.scores(options)) @ pull
        assert change == pytest.approx((slope * nudge).sum(), rel=0.05)


def test_the_learner_fits_what_it_is_shown():
    rng = np.random.default_rng(0)
    policy = new_policy(rng)
    options, learner = first_leads(policy, rng), Learner(policy.cards)
    ranks = np.bitwise_count(options.move - 1) % 16 / np.float32(12)
    for _ in range(60):
        learner.step([(options, ranks - policy.cards.scores(options))], 0.003)
    assert np.abs(ranks - policy.cards.scores(options)).mean() < 0.08


def test_training_changes_every_network_and_saves_it(tmp_path):
    policy = new_policy(np.random.default_rng(0))
    train(policy, Stage(("gommeli",), 2), np.random.default_rng(1), tmp_path)
    untrained = new_policy(np.random.default_rng(0))
    for before, after in zip(untrained, load_policy(tmp_path / "gommeli.npz"), strict=True):
        assert np.isfinite(after.own).all() and (before.own != after.own).any()


def test_weights_that_would_run_code_are_refused(tmp_path):
    np.savez(tmp_path / "bad.npz", **{"calls.shared": np.array([print], object)})
    with pytest.raises(ValueError, match="allow_pickle"):
        load_policy(tmp_path / "bad.npz")


def test_the_weights_stay_under_five_megabytes():
    assert 0 < sum(path.stat().st_size for path in asset("weights").iterdir()) < 5_000_000
