import random

import numpy as np
import pytest

from batak_desktop.bots.policy.cards import card_options, play_out, rate_cards
from batak_desktop.bots.policy.network import policy_for
from batak_desktop.bots.simulator import library
from batak_desktop.engine.cards import DECK
from batak_desktop.engine.variants import VARIANTS
from tests.bots.helpers import house_rules
from tools.train.lessons import deal


def some_games(variant, seed):
    """Half are freaks, dealt from a deck that was hardly shuffled, and bid as high as can be."""
    rng, rules = np.random.default_rng(seed), house_rules(variant, random.Random(seed))
    policy = policy_for(variant)
    declaring = deal(rules, 40, 1.0, rng).finish(policy.calls)
    places = np.argsort(np.arange(len(DECK)) + rng.normal(0, 4, (20, len(DECK))))
    decks, dealt = 1 << places // 13 * 16 + places % 13, rules.seats * rules.trick_count
    declaring.hands[:, :20] = decks[:, :dealt].reshape(20, rules.seats, -1).sum(axis=2).T
    declaring.kitty[:20] = decks[:, dealt:].sum(axis=1)
    declaring.bids[:, :20][declaring.bids[:, :20] > 0] = rules.trick_count
    return declaring.table(policy), policy.cards


@pytest.mark.parametrize("variant", VARIANTS)
def test_the_compiled_network_scores_and_plays_as_the_one_that_was_trained(variant):
    for seed in range(2):
        table, network = some_games(variant, seed)
        at_once = play_out(table.select(np.arange(len(table))), network)
        while table.games["tricks_left"].any():
            (rated, scores), options = rate_cards(table, network), card_options(table)
            has_choice = np.bincount(options.game)[options.game] > 1
            assert (rated.move == options.move).all()
            assert np.abs(scores - network.scores(options))[has_choice].max(initial=0) < 0.6
            by_game = np.split(np.arange(len(scores)), rated.starts()[1:])
            table.play(np.array([rated.move[rows[scores[rows].argmax()]] for rows in by_game]))
        assert (table.by_seat("taken") == at_once).all()


def test_every_width_of_vector_gives_the_very_same_scores(monkeypatch):
    table, network = some_games("esli_ihale", 0)
    widest = rate_cards(table, network)[1]
    for width in range(library.widest_vectors()):
        monkeypatch.setattr(library, "widest_vectors", lambda width=width: width)
        assert (rate_cards(table, network)[1] == widest).all()
