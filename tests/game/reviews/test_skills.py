import pytest

from batak_desktop.coach.review.kinds import MistakeKind, Part
from batak_desktop.coach.review.outline import KeptDecision
from batak_desktop.game.reviews.skills import skills_in
from tests.game.reviews.support import judged, played_like


def test_each_game_has_its_own_level_and_the_one_most_played_comes_first():
    hands = [*played_like("expert", 9, "klasik"), *played_like("casual", 60)]
    esli, klasik = skills_in(hands)
    assert (esli.variant, esli.skill.level, klasik.skill) == ("esli_ihale", "casual", None)


def test_a_hand_played_wholly_by_hints_does_not_count():
    hinted = judged(0, KeptDecision(0, Part.BIDDING, 0, 20, is_helped=True))
    assert skills_in([hinted] * 30) == []


def test_the_curve_rises_with_the_player_and_ends_at_todays_skill():
    (game,) = skills_in([*played_like("beginner", 150), *played_like("strong", 150)])
    places = [skill.place for _, skill in game.curve()]
    assert places[0] == pytest.approx(0) and places[-1] == pytest.approx(2) == game.skill.place
    assert [round(each, 6) for each in places] == sorted(round(each, 6) for each in places)
    assert len(places) <= 100


def test_the_points_lost_are_split_by_the_part_of_the_game_and_leave_out_hints():
    first = judged(0, KeptDecision(0, Part.BIDDING, 30, 9), KeptDecision(9, Part.DECLARING, 8, 9))
    second = judged(
        1, KeptDecision(0, Part.BIDDING, 0, 9), KeptDecision(9, Part.DECLARING, 50, 9, True)
    )
    assert skills_in([first, second])[0].losses() == {Part.BIDDING: 15, Part.DECLARING: 4}


def test_a_habit_takes_four_mistakes_of_a_named_kind():
    def erring(*kinds):
        mistakes = (KeptDecision(0, Part.PLAYING, 10 + n, 9, kind=k) for n, k in enumerate(kinds))
        return skills_in(judged(number, each) for number, each in enumerate(mistakes))[0].habit()

    some = [MistakeKind.OTHER] * 5 + [MistakeKind.KEEPING] * 3
    assert erring(*some) is None
    habit = erring(*some, MistakeKind.KEEPING, MistakeKind.OVERBID)
    assert habit[:3] == (MistakeKind.KEEPING, 4, 10) and habit.costliest.hand.match_id == "match8"


@pytest.mark.parametrize(
    ("level", "hands", "table", "better"),
    [
        ("strong", 100, "beginner", "strong"),
        ("strong", 100, "strong", None),
        ("casual", 100, "strong", None),
        ("beginner", 100, "strong", "casual"),
        ("strong", 5, "beginner", None),
    ],
)
def test_another_table_is_suggested_only_when_it_is_clear(level, hands, table, better):
    assert skills_in(played_like(level, hands))[0].better_table(table) == better
