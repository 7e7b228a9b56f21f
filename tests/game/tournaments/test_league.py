import pytest

from batak_desktop.engine import Rules
from batak_desktop.game.tournaments.history import TournamentHistory
from batak_desktop.game.tournaments.league import ROUNDS, League
from batak_desktop.game.tournaments.tournament import DEALS
from tests.game.tournaments.made_up import attempt, field, history_with

RULES = Rules.for_variant("esli_ihale")
# The lead that gives each place, against the five of the field.
FIRST, SECOND, THIRD, FIFTH, LAST = 55, 45, 35, 15, 5


def seasons(*leads, profile="own"):
    played = []
    for lead in leads:
        for _ in range(ROUNDS):
            played.append((league_after(played).due(profile, RULES), lead))
    return played


def league_after(played):
    return League(history_with(*played), RULES.variant)


@pytest.mark.parametrize(
    ("leads", "division", "cups"),
    [
        ((), 0, [0, 0, 0, 0]),
        ((FIRST,), 1, [1, 0, 0, 0]),
        ((SECOND,), 1, [0, 0, 0, 0]),
        ((LAST,), 0, [0, 0, 0, 0]),
        ((FIRST, THIRD), 1, [1, 0, 0, 0]),
        ((FIRST, FIFTH, FIRST), 1, [2, 0, 0, 0]),
        ((FIRST,) * 5, 3, [1, 1, 1, 2]),
    ],
)
def test_two_go_up_two_go_down_and_the_winner_takes_the_cup(leads, division, cups):
    league = league_after(seasons(*leads))
    assert (league.division, league.cups) == (division, cups)


def test_each_division_is_stronger_and_every_round_has_new_cards():
    rounds = [each for each, _ in seasons(*[FIRST] * 4)]
    experts = [sum(m.level == "expert" for m in each.field) for each in rounds[::ROUNDS]]
    beginners = [sum(m.level == "beginner" for m in each.field) for each in rounds[::ROUNDS]]
    assert (experts, beginners) == ([0, 0, 2, 3], [3, 2, 0, 0])
    assert {len(each.field) for each in rounds} == {5}
    assert len({each.seed for each in rounds}) == len(rounds)


def test_a_season_keeps_its_rules_and_its_company():
    played = seasons(FIRST)[:1]
    due = league_after(played).due("own", Rules.for_variant("esli_ihale", must_raise=False))
    first = played[0][0]
    assert (due.rules, due.table, due.field) == (first.rules, first.table, first.field)


def test_nobody_goes_up_until_the_field_has_finished():
    rounds = [each for each, _ in seasons(FIRST)]
    stored = [attempt(each, deal, FIRST) for each in rounds for deal in range(DEALS)]
    history = TournamentHistory(
        rounds, stored, [*map(field, rounds[:-1]), field(rounds[-1], deals=4)]
    )
    league = League(history, RULES.variant)
    assert (league.division, league.cups, league.due("own", RULES)) == (0, [0] * 4, None)


def test_a_seasons_company_is_known_before_it_begins_and_its_cards_are_not():
    here, there = (league_after([]).due("own", RULES) for _ in range(2))
    assert (here.table, here.field) == (there.table, there.field)
    assert here.seed != there.seed and here.id != there.id
