from datetime import date

import pytest

from batak_desktop.game.tournaments.daily import daily
from batak_desktop.game.tournaments.history import TournamentHistory
from batak_desktop.game.tournaments.results import Results
from batak_desktop.game.tournaments.tournament import DEALS
from tests.game.tournaments.made_up import attempt, field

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
    history = TournamentHistory([DAY], [attempt(DAY, 0, 0, "playing")])
    assert history.results_of(other).tournament == DAY


def test_every_deal_has_other_cards_and_a_seed_of_its_own():
    deals = [DAY.dealt(deal) for deal in range(DEALS)]
    assert len({each.seed for each in deals}) == len({each.view(0).hand for each in deals}) == DEALS
