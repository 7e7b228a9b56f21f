from datetime import date

import pytest

from batak_desktop.game.tournaments.daily import daily
from batak_desktop.game.tournaments.register import Register
from batak_desktop.game.tournaments.results import Results
from batak_desktop.game.tournaments.skill import MARKS, level_like, measures_in, skill_of, worth_of
from batak_desktop.game.tournaments.tournament import DEALS
from tests.game.tournaments.made_up import attempt, field, register_of

DAY = daily(date(2026, 3, 1), "esli_ihale")


def test_a_deal_gives_two_points_for_each_who_did_worse_and_one_for_each_who_did_alike():
    results = Results(DAY, [attempt(DAY, 0, 30)], field(DAY))
    assert results.points_on(0) == [5, 0, 2, 5, 8, 10, 12, 14]
    assert (results.own.place, results.own.share) == (5, 5 / 14)


def test_good_cards_for_everybody_change_nothing():
    lucky = Results(DAY, [attempt(DAY, 0, 130)], field(DAY, range(110, 180, 10)))
    assert lucky.standings == Results(DAY, [attempt(DAY, 0, 30)], field(DAY)).standings


@pytest.mark.parametrize(("own", "others"), [(2, 5), (5, 2)])
def test_a_deal_is_ranked_only_once_both_the_person_and_the_field_have_played_it(own, others):
    stored = [attempt(DAY, deal, 0) for deal in range(own)]
    results = Results(DAY, [*stored, attempt(DAY, own, 0, "playing")], field(DAY, deals=others))
    assert {len(each.parts) for each in results.standings} == {2}
    assert not results.is_final


def test_a_days_cards_are_had_in_one_game_only():
    other = daily(date(2026, 3, 1), "koz_maca")
    register = Register([DAY], [attempt(DAY, 0, 0, "playing")])
    assert register.results_of(other).tournament == DAY


def test_every_deal_has_other_cards_and_a_seed_of_its_own():
    deals = [DAY.dealt(deal) for deal in range(DEALS)]
    assert len({each.seed for each in deals}) == len({each.view(0).hand for each in deals}) == DEALS


@pytest.mark.parametrize("level", MARKS)
def test_keeping_up_with_a_level_is_playing_like_it(level):
    assert level_like(worth_of(20, [(level, 20), (level, 10), (level, 30)])) == level


def test_the_marks_rise_with_the_levels():
    assert list(MARKS.values()) == sorted(set(MARKS.values()))


def test_the_uncertainty_narrows_with_the_deals_but_is_never_nothing():
    few, many = skill_of([30, 70] * 5), skill_of([30, 70] * 80)
    assert few.figure == many.figure == 50
    assert few.margin > 3.5 * many.margin
    assert skill_of([50] * 10).margin > 5


def test_the_figure_follows_a_player_who_learns():
    days = [daily(date.fromordinal(DAY.seed + n), "esli_ihale") for n in range(120)]
    (measure,) = measures_in(register_of(*((d, 5 if n < 60 else 65) for n, d in enumerate(days))))
    figures = [skill.figure for _, skill in measure.curve()]
    assert (level_like(figures[0]), level_like(figures[-1])) == ("beginner", "expert")
    assert measure.skill.figure == pytest.approx(measure.worths[-1])
