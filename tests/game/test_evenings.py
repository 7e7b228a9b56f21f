from datetime import timedelta

import pytest
from msgspec.structs import replace

from batak_desktop.engine import Rules
from batak_desktop.game import about
from batak_desktop.game.history.wins import Venue, wins_in
from batak_desktop.game.household import Household, Profile
from batak_desktop.game.pads.editor import PadEditor
from batak_desktop.game.pads.evening import evenings_of, next_pad, score_evening
from batak_desktop.game.pads.keeping import known_players, new_pad, seated_again, with_profiles
from batak_desktop.game.pads.pad import PadHand
from batak_desktop.game.pads.scoring import score
from batak_desktop.game.players import Person
from batak_desktop.game.settings import Settings
from batak_desktop.game.summary import summarise
from tools.sample_matches import new_match, played, shared_match

ONE_HAND = Rules.for_variant("esli_ihale", hand_count=1)
AYSE, ALI, ECE, GUL = Person("Ayşe", "a"), Person("Ali", "b"), *map(Person, ("Ece", "Gül"))
TABLE = (AYSE, ALI, ECE, GUL)


def household(**names):
    return Household.of(Profile(own, Settings(player_name=name)) for own, name in names.items())


HOME = household(a="Ayşe", b="Ali")


def finished(pad, winner=0, players=None):
    """The pair of that seat wins."""
    editor = PadEditor(replace(pad, players=tuple(players or pad.players)), lambda pad: None)
    editor.add(PadHand((8, None, None, None), (3, 10, 0, 0) if winner else (9, 4, 0, 0)))
    return editor.pad


def evening(*matches):
    """Each match as the winning seat and the players."""
    pads = [finished(new_pad(ONE_HAND, TABLE, "a", 0), *matches[0])]
    for match in matches[1:]:
        pads.append(finished(next_pad(evenings_of(pads)[0], HOME), *match))
    return pads


def test_one_more_match_continues_the_evening_and_passes_the_deal_on():
    pads = evening([0], [1], [0])
    assert [each.pads for each in evenings_of(pads[::-1])] == [tuple(pads)]
    assert [pad.first_dealer for pad in pads] == [0, 1, 2]
    whole = score_evening(pads)
    assert [(pair, whole.wins(pair)) for pair in whole.rivals] == [((0, 2), 2), ((1, 3), 1)]
    assert (whole.leaders, whole.changing_pairs) == ([(0, 2)], [])


@pytest.mark.parametrize(("hours", "evenings"), [(7, 1), (9, 2)])
def test_the_same_table_begins_another_evening_the_next_day(monkeypatch, hours, evenings):
    pads, later = evening([0]), about.now() + timedelta(hours=hours)
    monkeypatch.setattr(about, "_clock", lambda: later)
    assert len(evenings_of([*pads, next_pad(evenings_of(pads)[0], HOME)])) == evenings


def test_when_partners_change_each_person_and_each_pair_has_its_own_wins():
    whole = score_evening(evening([0], [0, (AYSE, ECE, ALI, Person("Can"))]))
    assert [whole.wins(person) for person in whole.rivals] == [2, 1, 1, 0, 0]
    pairs = {pair: whole.wins(pair) for pair in whole.changing_pairs}
    assert pairs == {(0, 1): 1, (0, 2): 1, (1, 3): 0, (2, 4): 0}


def test_people_stay_themselves_through_other_seats_a_new_name_and_a_new_profile():
    later = (Person("Ali Baba", "b"), Person("ECE", "c"), GUL, AYSE)
    whole = score_evening(evening([0], [1, later]))
    assert [(pair, whole.wins(pair)) for pair in whole.rivals] == [((0, 2), 2), ((1, 3), 0)]


def test_namesakes_and_players_without_names_are_told_apart():
    players = [Person(name) for name in ("Ali", "Ali", "", "")]
    assert score_evening(evening([0, players], [1])).matches[1].people == (0, 1, 2, 3)


def test_a_level_or_unfinished_match_is_nobodys_win():
    waiting = new_pad(ONE_HAND, TABLE, "a", 0)
    assert score(waiting).winners == score(replace(waiting, stopped=True)).winners == []


def test_a_copy_stands_outside_its_evening_and_the_wins():
    pads = evening([0], [0])
    pads.append(replace(pads[1], id=pads[1].id + "~1"))
    assert sorted(len(each.pads) for each in evenings_of(pads)) == [1, 2]
    assert wins_in(HOME, pads, [])[0].played == {Venue.REAL_CARDS: 2}


def test_a_new_pad_is_filed_under_whoever_has_the_name_now():
    pads, renamed = evening([0]), household(a="Ayşe", b="Ali Dede", c="Ali", d="ece")
    assert with_profiles(["ali"], known_players(renamed, pads)) == [Person("ali", "c")]
    again = [AYSE, Person("Ali Dede", "b"), Person("Ece", "d"), GUL]
    assert seated_again(TABLE, renamed) == again
    assert list(next_pad(evenings_of(pads)[0], renamed).players) == again
    assert seated_again([ALI], household(c="Ali")) == [Person("Ali", "c")]


def test_a_profile_has_one_seat_at_most():
    assert with_profiles(["Ali", "ali", ""], [ALI]) == [ALI, Person("ali"), Person("")]


def counted(wins):
    return {
        " ".join(each.name for each in row.people): [
            (row.won[venue], row.played[venue]) for venue in Venue
        ]
        for row in wins
    }


def test_wins_are_by_person_and_by_pair_under_the_names_of_today():
    pads = evening([0], [1], [0, (AYSE, Person("ECE"), ALI, GUL)])
    wins = counted(wins_in(household(a="Ayşe", b="Dede"), pads, []))
    assert {name: venues[0] for name, venues in wins.items()} == {
        "Ayşe": (2, 3),
        "Dede": (2, 3),
        "Ece": (1, 3),
        "Gül": (1, 3),
        "Ayşe Ece": (1, 2),
        "Dede Gül": (1, 2),
        "Ayşe Dede": (1, 1),
        "Ece Gül": (0, 1),
    }


def test_the_screens_wins_stand_apart_and_a_shared_match_counts_once():
    together = played(shared_match("esli_ihale", dict(zip((0, 2), HOME.profiles, strict=True))))
    alone, waiting = played(new_match("a", "klasik")), new_match("b")
    results = [
        summarise(match, about.now(), seat)
        for match, seat in ((together, 0), (together, 2), (alone, 0), (waiting, 0))
    ]
    shared, own = (results[0].won, 1), (results[2].won, 1)
    wins = counted(wins_in(HOME, evening([0]), results))
    assert wins["Ayşe"] == [(1, 1), shared, own]
    assert wins["Ali"] == [(0, 1), shared, (0, 0)]
    assert wins["Ali Ayşe"] == [(0, 0), shared, (0, 0)]
    assert len(wins) == 4 + 3
