"""Each kind of remembered mistake, in positions other than those of tests/data/mistakes.jsonl."""

import pytest

from batak_desktop.bots import create_bot
from batak_desktop.bots.heuristic.good_sense import (
    leads_for_partner,
    unwanted_winners,
    wasteful_cards,
)
from tests.bots.helpers import position

BOTH = pytest.mark.parametrize("level", ["strong", "expert"])


def choices(level, view):
    assert len(view.legal_moves()) > 1
    return {str(create_bot(level, seed).choose(view)) for seed in range(2)}


def names(moves):
    return set(map(str, moves))


@BOTH
def test_it_ruffs_under_a_rival_on_nil(level):
    hands = ["H4", "H5", "S6 D2 D3 D4 D5 D6 D7 C2 C3 C4 C5 C6 C7"]
    hands.append("SA SK S9 S3 DA DK DQ D8 CA CK CQ C8 C9")
    assert choices(level, position("koz_maca", hands, "2 2 0 8 H4 H5 S6")) == {"S3"}


def test_the_dummys_queen_is_wasted_where_its_eight_does_as_well():
    def odd_cards(declarers_heart):
        declarer = f"H2 H9 H10 {declarers_heart} SA SK SQ SJ S10 DA D2 CA C2"
        dummy = "HQ H8 H3 S2 S3 S4 D3 D4 D5 C3 C4 C5 C6"
        view = position("esli_ihale", [declarer, "H7", dummy, ""], "8 pass pass pass S H2 H7")
        return names(wasteful_cards(view))

    assert odd_cards("HJ") == {"HQ"}
    assert not odd_cards("H4")


def test_overruffing_a_partner_is_unwanted_only_if_the_trick_is_safe():
    void = "S9 S3 D2 D3 D4 D5 D6 D7 C2 C3 C4 C5 C6"
    other = "S7 S2 D8 D9 D10 DJ DQ DK C7 C8 C9 C10 CJ"
    calls = "8 pass pass pass S"
    partner_ruffs = position("esli_ihale", ["H4", other, "H5", void], f"{calls} H4 S7 H5")
    assert names(unwanted_winners(partner_ruffs)) == {"S9"}
    rival_ruffs = position("esli_ihale", ["H4", "H5", other, void], f"{calls} H4 H5 S7")
    assert not unwanted_winners(rival_ruffs)


@BOTH
def test_it_returns_the_suit_that_its_partner_has_ruffed(level):
    hands = [
        "HA HK H9 SK SQ SJ S10 S9 DK DQ C9 CK CQ",
        "H2 H3 H4 H5 H6 DA D3 D4 D5 C3 C4 C5 C6",
        "H7 H8 H10 HJ HQ S8 SA D6 D7 D8 C7 C8 CA",
        "S2 S3 S4 S5 S6 S7 D2 D9 D10 DJ C2 C10 CJ",
    ]
    view = position("esli_ihale", hands, "8 pass pass pass S H9 H2 H10 S2 D2 DQ DA D6")
    assert names(leads_for_partner(view)) == {"H3"}
    assert {card[0] for card in choices(level, view)} == {"H"}


@BOTH
def test_it_draws_the_last_trumps_when_that_makes_the_contract(level):
    hands = ["SA SK SQ SJ S10 S9 HA HK HQ HJ H10 H9 DA", "D2 S2", "D3 S3", "D4 S4"]
    view = position("klasik", hands, "13 S DA D2 D3 D4")
    assert {card[0] for card in choices(level, view)} == {"S"}


@BOTH
@pytest.mark.parametrize("variant", ["esli_ihale", "ihale", "klasik"])
def test_it_bids_a_near_certain_king(level, variant):
    hands = ["HA HK HQ HJ H10 H9 H8 H7 H6 SA SK DA CA", "", "", ""]
    assert choices(level, position(variant, hands, "", king=True)) == {"13"}


@BOTH
@pytest.mark.parametrize(
    ("variant", "hand", "bid"),
    [
        ("ihale", "SQ SK SA H8 H9 H10 HJ HQ HK HA CQ CK CA", "13"),
        ("gommeli", "SA H3 H4 H5 H6 H7 H8 H9 H10 HJ HQ HK HA CA DK DA", "16"),
    ],
)
def test_it_bids_a_king_that_only_an_early_ruff_can_beat(level, variant, hand, bid):
    hands, kitty = ([hand, "", "", ""], "") if bid == "13" else ([hand, "", ""], "S2 S3 C2 C3")
    assert choices(level, position(variant, hands, "", kitty=kitty, king=True)) == {bid}


@BOTH
def test_it_buries_neither_a_lone_ace_nor_a_trump(level):
    hands = ["HK HQ HJ H10 H9 H8 H7 H2 SA DA C9 C8", "", "", ""]
    moves = "5 pass pass pass H"
    for _ in range(4):
        view = position("defineli", hands, moves, kitty="C2 C3 C4 C5", blind_bury=False)
        (card,) = choices(level, view)
        assert card[0] == "C"
        moves += f" {card}"
