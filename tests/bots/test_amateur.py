import subprocess
import sys

from batak_desktop.bots import create_bot
from batak_desktop.bots.heuristic import rules_of_thumb
from batak_desktop.engine import Rules
from batak_desktop.engine.position import Phase
from batak_desktop.engine.view import View
from tests.bots.helpers import random_deal


def views(seed):
    deals = random_deal(Rules.for_variant("esli_ihale"), seed)
    return [View.of(deal, deal.actor) for deal in deals if deal.phase is Phase.PLAYING]


def test_no_card_of_the_lower_levels_is_left_to_luck():
    for level in ("beginner", "casual"):
        for view in views(1):
            assert len({create_bot(level, seed).choose(view) for seed in range(3)}) == 1


def test_the_beginner_leaves_the_rules_of_thumb_only_once_there_is_something_to_forget():
    bot = create_bot("beginner", 1)
    every = [view for seed in range(10) for view in views(seed)]
    differing = [view for view in every if bot.choose(view) != rules_of_thumb.choose(view)]
    assert differing and all(view.tricks or view.trick for view in differing)


def test_the_beginner_plays_a_hand_without_numpy():
    code = """
import sys
from batak_desktop.bots import create_bot
from batak_desktop.engine import Match, Rules
sys.modules["numpy"] = None
match = Match.start(Rules.for_variant("gommeli"), seed="plain")
while match.actor is not None:
    match = match.play(create_bot("beginner").choose(match.view(match.actor)))
"""
    subprocess.run([sys.executable, "-c", code], check=True)
