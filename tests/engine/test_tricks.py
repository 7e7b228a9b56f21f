import pytest

from batak_desktop.engine import IllegalMoveError
from batak_desktop.engine.cards import Suit
from batak_desktop.engine.errors import Refusal
from batak_desktop.engine.tricks import Play, winning_play
from tests.engine.support import cards, may_play, position

PLAIN_TRICK = "D2 D3 D4 D5"
RUFFED_TRICK = "D2 D3 S3 D5"


@pytest.mark.parametrize(
    ("variant", "trick", "holding", "legal"),
    [
        ("koz_maca", "C6", "C3 C7 C8", "C7 C8"),
        ("koz_maca", "C6 C8", "C2 C4", "C2 C4"),
        ("koz_maca", "H7 S4 H9", "H6 H10 S5", "H10"),
        ("klasik", "H7 S4 H9", "H6 H10 S5", "H6 H10"),
        ("koz_maca", "D8 S4 D10", "S2 S6 H3", "S2 S6"),
        ("klasik", "D8 S4 D10", "S2 S6 H3", "S6"),
        ("koz_maca", "", "SA SK SQ H2", "H2"),
        ("koz_maca", "D8", "S2 H3", "S2"),
        ("klasik", "CK C3", "C2 C5", "C2 C5"),
    ],
)
def test_the_worked_cases_of_play(variant, trick, holding, legal):
    assert may_play(variant, trick, holding) == legal


@pytest.mark.parametrize(
    ("trick", "winner"),
    [
        ("D5 D10 DJ DK", "DK"),
        ("D5 D10 S2 DK", "S2"),
        ("D5 HA CA D4", "D5"),
        ("D5 S9 S2 S10", "S10"),
        ("S5 DA S4 HA", "S5"),
    ],
)
def test_the_highest_trump_wins_or_else_the_highest_of_the_suit_led(trick, winner):
    plays = [Play(*each) for each in enumerate(cards(trick))]
    assert str(winning_play(plays, Suit.SPADES).card) == winner


def test_even_a_partners_card_must_be_beaten_or_ruffed():
    assert may_play("esli_ihale", "CK C3", "C2 CA") == "CA"
    assert may_play("esli_ihale", "CA C3", "S2 H4") == "S2"


def test_a_trump_must_be_played_even_under_a_higher_one():
    assert may_play("klasik", "D8 SA", "S2 S6 H3") == "S2 S6"


def test_with_neither_the_suit_nor_a_trump_anything_goes():
    assert may_play("klasik", "D8", "H3 C2 CA") == "H3 C2 CA"


def test_a_trump_lead_is_no_ruff_and_must_be_raised():
    assert may_play("klasik", "S7", "S2 S9 H3") == "S9"


def test_a_discard_is_nothing_to_beat():
    assert may_play("klasik", "D8 HA", "D2 D9") == "D9"


@pytest.mark.parametrize(
    ("trump_lead", "first", "after_plain", "after_ruff"),
    [
        ("after_first_trick", "H2", "S9 H2", "S9 H2"),
        ("after_break", "H2", "H2", "S9 H2"),
        ("free", "S9 H2", "S9 H2", "S9 H2"),
    ],
)
def test_trump_lead_says_when_a_trump_may_be_led(trump_lead, first, after_plain, after_ruff):
    earlier = ("", PLAIN_TRICK, RUFFED_TRICK)
    legal = [may_play("ihale", "", "S9 H2", each, trump_lead=trump_lead) for each in earlier]
    assert legal == [first, after_plain, after_ruff]


@pytest.mark.parametrize("variant", ["koz_maca", "klasik"])
def test_a_hand_of_nothing_but_trumps_may_lead_one(variant):
    assert may_play(variant, "", "S2 S9") == "S2 S9"


def test_akq_lead_frees_only_a_declarer_who_holds_all_three():
    top = "SA SK SQ S2 H2"
    assert may_play("klasik", "", top, declarer=0) == "S2 SQ SK SA H2"
    assert may_play("klasik", "", top, declarer=0, akq_lead=False) == "H2"
    assert may_play("ihale", "", top, declarer=0, akq_lead=True) == "S2 SQ SK SA H2"
    assert may_play("klasik", "", top, PLAIN_TRICK, declarer=1) == "H2"
    assert may_play("klasik", "", "SA SK SJ H2", declarer=0) == "H2"


def test_raise_after_ruff_keeps_the_duty_to_beat():
    assert may_play("ihale", "H7 S4", "H6 H10", raise_after_ruff=False) == "H6 H10"
    assert may_play("klasik", "H7 S4", "H6 H10", raise_after_ruff=True) == "H10"


def test_overtrump_asks_for_a_trump_above_the_highest():
    assert may_play("ihale", "D8 S7 S4", "S2 S6 S9", overtrump=True) == "S9"
    assert may_play("klasik", "D8 S7 S4", "S2 S6 S9", overtrump=False) == "S2 S6 S9"


@pytest.mark.parametrize(
    ("trick", "holding", "standard", "over_previous"),
    [
        ("CK C3", "C2 C5", "C2 C5", "C5"),
        ("C9 H3", "C2 CK", "CK", "C2 CK"),
        ("D8 S7 S4", "S2 S6 S9", "S9", "S6 S9"),
        ("D8 S4 D10", "S2 S6", "S6", "S2 S6"),
    ],
)
def test_raise_over_previous_looks_only_at_the_last_card(trick, holding, standard, over_previous):
    assert may_play("klasik", trick, holding) == standard
    assert may_play("klasik", trick, holding, raise_over_previous=True) == over_previous


@pytest.mark.parametrize(
    ("variant", "trick", "holding", "move", "reason", "to_beat"),
    [
        ("ihale", "H9", "H2 H10 S5", "S5", Refusal.MUST_FOLLOW, "None"),
        ("ihale", "H7 H9", "H2 H10", "H2", Refusal.MUST_RAISE, "H9"),
        ("klasik", "D8 S4", "S2 S6 H3", "H3", Refusal.MUST_RUFF, "None"),
        ("klasik", "D8 S4", "S2 S6 H3", "S2", Refusal.MUST_OVERTRUMP, "S4"),
        ("ihale", "", "S2 H3", "S2", Refusal.TRUMP_ON_FIRST_TRICK, "None"),
        ("klasik", "", "S2 H3", "S2", Refusal.TRUMP_NOT_BROKEN, "None"),
        ("klasik", "", "S2 H3", "H4", Refusal.NOT_HELD, "None"),
        ("klasik", "", "S2 H3", "pass", Refusal.CARD_DUE, "None"),
        ("klasik", "", "S2 H3", "H", Refusal.CARD_DUE, "None"),
    ],
)
def test_a_refused_card_comes_with_its_reason(variant, trick, holding, move, reason, to_beat):
    with pytest.raises(IllegalMoveError, match=move) as refusal:
        position(variant, trick, holding).play(move)
    assert (refusal.value.reason, str(refusal.value.to_beat)) == (reason, to_beat)


@pytest.mark.parametrize(
    ("trick", "holding", "house", "legal"),
    [
        ("H8", "H3 HA SA", {"must_raise": False}, "H3 HA"),
        ("S8", "S3 SA HA", {"must_raise": False}, "S3 SA"),
        ("H7 S4", "H3 HA", {"must_raise": False, "raise_after_ruff": True}, "H3 HA"),
        ("H9 S7", "S3 S9 D5", {"must_raise": False}, "S9"),
        ("H9 S7", "S3 S9 D5", {"must_trump": False}, "S3 S9 D5"),
        ("H9", "H3 HA S9", {"must_trump": False}, "HA"),
        ("S7", "S3 S9 D5", {"must_trump": False}, "S9"),
    ],
)
def test_a_table_may_drop_the_duty_to_raise_or_to_ruff(trick, holding, house, legal):
    assert may_play("klasik", trick, holding, **house) == legal
