from batak_desktop.engine import Rules
from batak_desktop.game.household import Profile
from batak_desktop.game.players import BotPlayer, Person, levels_of
from batak_desktop.game.seating import chosen_seats, fill_table, without_company
from batak_desktop.game.settings import Settings

ESLI = Rules.for_variant("esli_ihale")
PROFILES = {"me": Profile("me"), "her": Profile("her", Settings(player_name="Işıl"))}


def seats_for(settings, rules=ESLI):
    return chosen_seats(rules, settings, "me", PROFILES.get)


def test_the_house_seats_the_partner_and_the_opponents_at_their_own_levels():
    settings = Settings(opponent_level="expert", partner_level="casual")
    players = fill_table(ESLI, settings, seats_for(settings))
    assert levels_of(players) == [None, "expert", "casual", "expert"]


def test_a_regular_who_was_asked_for_is_seated_once():
    settings = Settings(seating=(None, None, BotPlayer("Kadir", "strong")))
    for _ in range(20):
        names = [player.name for player in fill_table(ESLI, settings, seats_for(settings))]
        assert (names[3], len(set(names))) == ("Kadir", 4)


def test_a_profile_sits_under_its_present_name_and_not_once_removed_or_twice():
    wishes = (Person("old", profile="her"), Person("", profile="gone"), Person("", profile="me"))
    assert seats_for(Settings(seating=wishes))[1:] == [Person("Işıl", profile="her"), None, None]


def test_a_quick_game_keeps_the_regulars_and_leaves_other_people_out():
    wishes = (Person("Guest"), BotPlayer("Rıza", "expert"), Person("", profile="her"))
    seats = without_company(seats_for(Settings(seating=wishes)))
    assert [player and player.name for player in seats] == ["", None, "Rıza", None]
    assert len(seats_for(Settings(seating=wishes), Rules.for_variant("gommeli"))) == 3
