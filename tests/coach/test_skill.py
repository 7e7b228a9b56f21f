import random

import pytest

from batak_desktop.bots import LEVELS
from batak_desktop.coach.review.kinds import Part
from batak_desktop.coach.review.outline import FORMAT, KeptDecision, ReviewOutline
from batak_desktop.coach.review.skill import HandCost, Marks, cost_of, skill_of

SHARES = [0.64, 0.36, 0.16, 0.04]
MARKS = Marks({"klasik": SHARES}, spread=0.3, bots={})


def skill(*runs):
    """Each run is so many hands, with one trick at stake in each, that lose such a share."""
    return skill_of(
        "klasik", [HandCost(share, 1) for count, share in runs for _ in range(count)], MARKS
    )


@pytest.mark.parametrize(("place", "level"), list(enumerate(LEVELS)))
def test_whoever_loses_what_a_level_loses_is_placed_at_that_level(place, level):
    found = skill((40, SHARES[place]))
    assert found.place == pytest.approx(place) and found.level == level
    assert found.high - found.low == pytest.approx(2 * 1.96 * 0.3 / 40**0.5 / 0.2)


def test_no_level_is_named_while_another_lies_in_the_interval():
    between = 0.52**2
    assert [skill((count, between)).level for count in (20, 30)] == [None, "casual"]
    assert skill((20, between)).range == ("casual", "strong")


def test_a_few_faultless_hands_name_no_level_and_nor_do_many_with_nothing_at_stake():
    assert skill((9, 0)).level is None and skill((10, 0)).level == "expert"
    assert skill_of("klasik", [HandCost(0, 0.01)] * 60, MARKS).level is None
    assert skill_of("klasik", [HandCost(0, 0)] * 60, MARKS) is None


def test_the_level_follows_a_player_who_has_learnt():
    found = skill((300, SHARES[0]), (100, SHARES[2]))
    assert (found.level, found.hands) == ("strong", 100)


def test_a_wrong_level_is_seldom_named():
    luck = random.Random(1)
    # These losses have the casual level's mean, and the spread that the marks give.
    hands = ([HandCost(luck.expovariate(1 / 0.36), 1) for _ in range(15)] for _ in range(400))
    told = [skill_of("klasik", each, MARKS).level for each in hands]
    assert told.count("casual") > 100 and 400 - told.count("casual") - told.count(None) < 30


def test_a_hint_is_left_out_a_blunder_is_capped_and_each_cost_is_set_against_its_own_stake():
    decisions = [
        KeptDecision(0, Part.BIDDING, cost=80, stake=36),
        KeptDecision(9, Part.DEFENDING, cost=4, stake=6),
        KeptDecision(13, Part.DEFENDING, cost=0, stake=20, is_helped=True),
    ]
    found = cost_of(ReviewOutline(FORMAT, "", "esli_ihale", 40, decisions))
    assert found == pytest.approx((40 / 40 + 4 / 10, 36 / 40 + 6 / 10))


@pytest.mark.parametrize(
    ("share", "level", "between"),
    [
        (1.0, "beginner", ("beginner", "beginner")),
        (SHARES[0], None, ("beginner", "casual")),
        (SHARES[1], None, ("beginner", "casual")),
        (SHARES[2], "strong", ("strong", "strong")),
    ],
)
def test_neither_of_two_levels_that_play_alike_is_named(share, level, between):
    marks = Marks({"klasik": SHARES}, 0.3, {}, {"klasik": [0]})
    found = skill_of("klasik", [HandCost(share, 1)] * 100, marks)
    assert found.is_settled and (found.level, found.range) == (level, between)
