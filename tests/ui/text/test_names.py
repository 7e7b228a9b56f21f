from datetime import date

from batak_desktop.game.about import about_of
from batak_desktop.game.household import Household, Profile, name_key
from batak_desktop.game.players import BotPlayer, Person
from batak_desktop.game.regulars import REGULARS
from batak_desktop.game.tournaments.daily import daily
from batak_desktop.game.tournaments.results import Results
from batak_desktop.game.tournaments.tournament import DEALS, Rival
from batak_desktop.ui.screens.history.company import PortraitWall
from batak_desktop.ui.screens.tournaments.entrants import standings_lines
from batak_desktop.ui.text.lesson_words import words_of
from batak_desktop.ui.text.words import seat_names
from tests.ui.looks import answered, visible
from tools.entrant import page_of, table_of
from tools.sample_tournaments import finish

DAY = daily(date(2026, 3, 10), "ihalesiz")
FULLER = {regular.name: regular.fuller_name for regular in REGULARS}


def test_no_two_regulars_share_a_name_short_or_full():
    assert len({*map(name_key, (*FULLER, *FULLER.values()))}) == 2 * len(REGULARS)


def test_a_guest_keeps_their_name_and_the_regular_beside_them_has_the_fuller_one():
    table = [
        Person("Ali"),
        Person("nermin"),
        BotPlayer("Nermin", "casual"),
        BotPlayer("Emre", "casual"),
    ]
    assert seat_names(table) == ("Ali", "nermin", "Mantıcı Nermin", "Emre")


def test_a_regular_with_a_profiles_name_has_a_fuller_one_on_screen_and_not_in_the_record(visit):
    seated, in_field = "Cemil", DAY.field[0].name
    visitor = visit(player_name=in_field)
    profiles = visitor.archive.profiles
    other = profiles.add(seated)
    finish(visitor.archive, DAY, deals=1)
    visitor.routes.events.results(DAY)
    listed = [line.name for line in page_of(visitor).standings.lines.things]
    assert (listed.count(in_field), listed.count(FULLER[in_field])) == (1, 1)
    visitor.click("Continue")
    table = table_of(visitor)
    assert table.view.names[1] == FULLER[seated]
    assert about_of(table.game.match).players[1:] == DAY.table
    assert words_of("duties").steps[3].startswith("Sivaslı Cemil has led")

    profiles.rename(other.id, "Ali")
    visitor.routes.history()
    answered(visitor)
    visitor.click("Company")
    answered(visitor)
    (wall,) = visible(visitor.window, PortraitWall)
    assert {seated, FULLER[in_field]} <= {each.name for each in wall.things}


def test_a_regular_has_the_fuller_name_in_a_ranking_over_which_a_friend_of_that_name_has_won():
    name = DAY.field[0].name
    results = Results(DAY, rivals=[Rival("code", DAY.key, name, (0,) * DEALS)])
    listed = [line.name for line in standings_lines(results, Household((Profile("p"),)))]
    assert FULLER[name] in listed and name not in listed
