import random
import subprocess
import sys

import pytest

from batak_desktop.bots import LEVELS, create_bot
from batak_desktop.bots.search import evaluation
from batak_desktop.engine import Match, Rules
from batak_desktop.engine.variants import VARIANTS
from tests.bots.helpers import house_rules


def test_an_unknown_level_is_refused_by_name():
    with pytest.raises(ValueError, match=r"beginner, casual, strong, expert, not 'master'"):
        create_bot("master")


def test_a_bot_asked_out_of_turn_says_so():
    match = Match.start(Rules.for_variant("klasik"), seed="turn")
    with pytest.raises(ValueError, match="has no move to make"):
        create_bot("casual").choose(match.view((match.actor + 1) % 4))


def test_what_the_window_imports_does_not_load_numpy():
    code = "import sys, batak_desktop.bots.process.worker, batak_desktop.bots.estimates;"
    subprocess.run([sys.executable, "-c", code + "sys.exit('numpy' in sys.modules)"], check=True)


@pytest.mark.parametrize("variant", VARIANTS)
def test_every_level_plays_legally_under_any_house_rules(variant, monkeypatch):
    monkeypatch.setattr(evaluation, "EXPERT_EFFORT", 50)
    rng = random.Random(variant)
    for seed in range(4):
        match = Match.start(house_rules(variant, rng), seed=str(seed))
        bots = [create_bot(level, seed) for level in rng.sample(LEVELS, 4)]
        while match.actor is not None:
            match = match.play(bots[match.actor].choose(match.view(match.actor)))
        assert match.deal.is_over


@pytest.mark.parametrize("level", LEVELS)
def test_a_move_does_not_depend_on_what_the_bot_was_asked_before(level):
    match, views, moves = Match.start(Rules.for_variant("ihale"), seed="again"), [], []
    bot = create_bot(level, 5)
    for _ in range(10):
        views.append(match.view(match.actor))
        moves.append(bot.choose(views[-1]))
        match = match.play(moves[-1])
    assert [create_bot(level, 5).choose(view) for view in reversed(views)] == moves[::-1]
