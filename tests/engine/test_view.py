import pytest

from batak_desktop.engine import Match
from batak_desktop.engine.cards import DECK
from batak_desktop.engine.inference import ruled_out, shown_voids
from batak_desktop.engine.position import Phase
from tests.engine.support import cards, one_suit_each, played, record_of, spelled

KITTY = "CJ CQ CK CA"


def open_seats(view):
    return [seat for seat, hand in enumerate(view.hands) if hand is not None]


def test_the_dummy_is_laid_down_for_all_once_trump_is_named():
    match = one_suit_each("esli_ihale", "13")
    assert open_seats(match.view(0)) == [0]
    views = map(match.play("S").view, range(4))
    assert list(map(open_seats, views)) == [[0, 2], [1, 2], [2], [2, 3]]


def test_the_declarer_plays_the_dummys_cards_in_its_turn():
    match = one_suit_each("esli_ihale", "13 S S2 H2")
    assert (match.turn, match.actor) == (2, 0)
    assert match.view(0).legal_moves() == match.deal.hands[2]
    assert match.view(2).legal_moves() == ()


def test_without_open_dummy_all_four_play_their_own_hidden_cards():
    match = one_suit_each("esli_ihale", "13 S S2 H2", open_dummy=False)
    assert (match.actor, open_seats(match.view(0))) == (2, [0])


def test_only_the_declarer_sees_the_kitty_and_only_after_naming_trump():
    match = one_suit_each("gommeli", "16")
    assert match.view(0).kitty == ()
    match = played(match, "S CA")
    assert (spelled(match.view(0).kitty), spelled(match.view(0).buried)) == (KITTY, "CA")
    assert (match.view(1).kitty, match.view(1).buried) == ((), ())
    assert match.view(1).hand_sizes == (19, 16, 16)


def test_a_blind_burial_takes_the_kitty_only_after_the_fourth_card():
    match = one_suit_each("gommeli", "16 S S2 S3 S4", blind_bury=True)
    assert (len(match.legal_moves()), match.view(0).kitty) == (13, ())
    match = match.play("S5")
    assert match.deal.phase is Phase.PLAYING
    assert spelled(match.view(0).hand[-4:]) == spelled(match.view(0).kitty) == KITTY


def test_buried_trumps_do_not_break_trump():
    match = one_suit_each("gommeli", "16 S S2 S3 S4 S5")
    assert spelled(match.legal_moves()) == f"H2 H3 H4 {KITTY}"


@pytest.mark.parametrize("seat", [-1, 3, True, None])
def test_there_is_no_view_of_a_seat_that_is_not_at_the_table(seat):
    with pytest.raises(ValueError, match="no seat"):
        one_suit_each("gommeli").view(seat)


def test_a_discard_shows_two_voids_and_a_ruff_one():
    view = one_suit_each("klasik", "13 H S2 H2 D2").view(3)
    assert shown_voids(view) == ((), ("S",), ("S", "H"), ())
    assert ruled_out(view) == (set(), set(DECK[:13]), set(DECK[:26]), set())


def test_an_early_trump_lead_shows_a_hand_of_trumps_unless_the_top_three_allow_it():
    assert ruled_out(one_suit_each("ihale", "13 S S2").view(1))[0] == set(DECK[13:])
    assert ruled_out(one_suit_each("klasik", "13 S S2").view(1))[0] == set()


def test_failing_to_raise_rules_out_the_higher_cards():
    record = record_of("ihale", (3, "13 C SQ S2"))
    hands = record["deals"][0]["hands"]
    hands[:2] = hands[0].replace("S2", "H2"), hands[1].replace("H2", "S2")
    assert ruled_out(Match.from_record(record).view(2))[1] == set(cards("SK SA"))


def test_a_seat_with_the_ace_of_trumps_knows_that_the_declarer_led_from_trumps_alone():
    record = record_of("klasik", (3, "13 S HA H2 D2 C2 S2"))
    hands = record["deals"][0]["hands"]
    hands[:2] = hands[0].replace("SA", "HA"), hands[1].replace("HA", "SA")
    match = Match.from_record(record)
    assert [ruled_out(match.view(seat))[0] for seat in (1, 2)] == [set(DECK[13:]), set()]


def test_without_the_duty_to_ruff_a_discard_says_nothing_of_trumps():
    view = one_suit_each("klasik", "13 H S2 H2 D2", must_trump=False).view(3)
    assert shown_voids(view) == ((), ("S",), ("S",), ())
    assert ruled_out(view) == (set(), set(DECK[:13]), set(DECK[:13]), set())


def test_without_the_duty_to_raise_a_low_card_rules_nothing_out():
    record = record_of("ihale", (3, "13 C SQ S2"), must_raise=False)
    hands = record["deals"][0]["hands"]
    hands[:2] = hands[0].replace("S2", "H2"), hands[1].replace("H2", "S2")
    assert ruled_out(Match.from_record(record).view(2))[1] == set()
