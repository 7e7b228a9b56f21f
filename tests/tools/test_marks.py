import random

import pytest

from batak_desktop.bots.levels import LEVELS, Bot
from batak_desktop.coach.review.skill import HandCost, shipped_marks
from batak_desktop.engine.variants import VARIANTS
from tools.marks import bots_digest, marks_of


@pytest.mark.parametrize("variant", VARIANTS)
def test_the_marks_are_those_of_todays_bots(variant):
    assert shipped_marks().bots[variant] == bots_digest(variant), "run: python -m tools.marks"


def test_a_level_that_plays_otherwise_changes_the_digest(monkeypatch):
    def choose(bot, view):
        return view.legal_moves()[0] if bot.level == "casual" else real(bot, view)

    before, real = bots_digest("ihalesiz"), Bot.choose
    monkeypatch.setattr(Bot, "choose", choose)
    assert bots_digest.__wrapped__("ihalesiz") != before


def made_up(shares):
    luck = random.Random(0)
    return {
        ("klasik", level): [HandCost(0.4 * (luck.random() < share / 0.4), 1) for _ in range(4000)]
        for level, share in zip(LEVELS, shares, strict=True)
    }


def test_the_marks_are_the_shares_lost_and_the_spread_is_that_of_their_roots():
    shares = [0.08, 0.06, 0.04, 0.02]
    marks = marks_of(made_up(shares), {})
    assert marks.shares["klasik"] == pytest.approx(shares, abs=0.006)
    # Losses of 0.4 that are rare have a variance of nearly 0.4 times their mean.
    assert marks.spread == pytest.approx((0.4 - 0.06) ** 0.5 / 2, rel=0.05)


def test_levels_that_are_out_of_order_get_no_marks():
    with pytest.raises(SystemExit, match="klasik"):
        marks_of(made_up([0.08, 0.04, 0.06, 0.02]), {})


def test_levels_that_a_game_does_not_tell_apart_are_marked_as_alike():
    assert marks_of(made_up([0.08, 0.06, 0.04, 0.02]), {}).like_the_next == {"klasik": []}
    assert marks_of(made_up([0.059, 0.06, 0.04, 0.02]), {}).like_the_next == {"klasik": [0]}
