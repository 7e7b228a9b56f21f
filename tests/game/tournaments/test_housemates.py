from datetime import date, timedelta

from batak_desktop.engine import Rules
from batak_desktop.game.tournaments.challenges import same_deals
from batak_desktop.game.tournaments.daily import daily
from batak_desktop.game.tournaments.history import TournamentHistory
from batak_desktop.game.tournaments.household_table import household_table, month_of, week_of
from batak_desktop.game.tournaments.league import League
from batak_desktop.game.tournaments.tournament import DEALS

from .made_up import history_with, household_of, partly

GAME = "esli_ihale"
MONDAY = date(2026, 3, 30)


def day(offset=0, game=GAME):
    return daily(MONDAY + timedelta(offset), game)


def table(history, own_name):
    results = history.results_of(day())
    return {s.member.name if s.member else own_name: (s.place, s.points) for s in results.standings}


def totals(history, days):
    lines = household_table(history, days)
    return {
        each.standing.member and each.standing.member.name: each.standing.points for each in lines
    }


def test_those_who_played_the_same_deals_share_one_ranking():
    ali, ece = household_of(Ali=history_with((day(), 100)), Ece=history_with((day(), 90)))
    assert table(ali, "Ali") == table(ece, "Ece")
    assert (table(ali, "Ali")["Ali"], table(ali, "Ali")["Ece"]) == ((1, 80), (2, 70))
    assert ali.results_of(day()).own.share == 1


def test_of_a_deal_not_yet_played_one_knows_only_that_a_housemate_has():
    for deals in range(DEALS + 1):
        own = partly(day(), 0, deals) if deals else TournamentHistory()
        ali, _ = household_of(Ali=own, Ece=history_with((day(), 90)))
        (ece,) = ali.results_of(day()).housemates
        assert (ece.deals_played, len(ece.seen)) == (DEALS, deals)


def test_a_housemate_who_is_behind_or_in_another_game_is_not_ranked():
    ali, *_ = household_of(
        Ali=history_with((day(), 100)),
        Ece=partly(day(), 500, 2),
        Can=history_with((day(game="koz_maca"), 500)),
    )
    results = ali.results_of(day())
    assert [each.player.name for each in results.housemates] == ["Ece"]
    assert (results.own.place, len(results.entrants)) == (1, 8)


def test_a_housemate_who_beats_a_league_round_does_not_move_the_league():
    due = League(TournamentHistory(), GAME).due("Ali", Rules.for_variant(GAME))
    alone = League(history_with((due, 100)), GAME).seasons[0].standings
    ali, ece = household_of(Ali=history_with((due, 100)), Ece=history_with((same_deals(due), 500)))
    assert League(ali, GAME).seasons[0].standings == alone
    assert "Ali" in [each.name for each in ece.with_seed(due.seed).entrants if each]


def test_the_week_and_the_month_add_up_only_the_days_that_the_viewer_has_played():
    ali, ece = household_of(
        Ali=history_with((day(-1), 100), (day(0), 100), (day(2, "koz_maca"), 45)),
        Ece=history_with((day(0), 0), (day(1), 100), (day(2), 100)),
    )
    assert totals(ali, week_of(MONDAY)) == {None: 100 + 57, "Ece": 0 + 100}
    assert totals(ece, week_of(MONDAY)) == {None: 200, "Ali": 157}
    assert totals(ali, month_of(MONDAY)) == {None: 200, "Ece": 0}
    assert household_table(ali, week_of(MONDAY))[1].pending == {MONDAY + timedelta(1)}


def test_a_week_runs_from_monday_across_the_end_of_a_year():
    week = week_of(date(2027, 1, 3))
    assert (week[0], week[-1], len(month_of(date(2028, 2, 1)))) == (
        date(2026, 12, 28),
        date(2027, 1, 3),
        29,
    )
