import pytest

from batak_desktop.engine import IllegalMoveError
from batak_desktop.engine.errors import Refusal
from batak_desktop.engine.position import Phase
from tests.engine.support import one_suit_each, played, spelled

ALL_PASS = "pass pass pass pass"


def outcome(match):
    return match.deal.phase, match.deal.declarer, match.deal.contract.bid, match.turn


@pytest.mark.parametrize(
    ("variant", "house", "calls"),
    [
        ("koz_maca", {}, "0 1 2 3 4 5 6 7 8 9 10 11 12 13"),
        ("ihale", {}, "pass 4 5 6 7 8 9 10 11 12 13"),
        ("esli_ihale", {}, "pass 8 9 10 11 12 13"),
        ("klasik", {}, "pass 5 6 7 8 9 10 11 12 13"),
        ("gommeli", {}, "pass 8 9 10 11 12 13 14 15 16"),
        ("klasik", {"min_bid": 11}, "pass 11 12 13"),
    ],
)
def test_the_opening_calls(variant, house, calls):
    assert spelled(one_suit_each(variant, **house).legal_moves()) == calls


def test_in_koz_maca_each_seat_bids_once_and_the_first_speaker_leads():
    match = one_suit_each("koz_maca", "13 13 0 2")
    assert outcome(match) == (Phase.PLAYING, None, None, 0)
    assert (match.deal.bids, match.deal.trump) == ((13, 13, 0, 2), "S")


def test_a_bid_must_top_the_last_even_a_partners():
    assert spelled(one_suit_each("esli_ihale", "11 pass").legal_moves()) == "pass 12 13"


def test_the_auction_goes_round_and_a_pass_is_final():
    match = one_suit_each("ihale", "pass 4 5 pass")
    assert match.turn == 1
    assert outcome(played(match, "6 pass")) == (Phase.NAMING_TRUMP, 1, 6, 1)


def test_the_last_speaker_may_open_after_three_passes():
    assert outcome(one_suit_each("ihale", "pass pass pass 4")) == (Phase.NAMING_TRUMP, 3, 4, 3)


@pytest.mark.parametrize(("variant", "tricks"), [("klasik", 13), ("gommeli", 16)])
def test_a_bid_of_every_trick_ends_the_auction(variant, tricks):
    assert outcome(one_suit_each(variant, str(tricks))) == (Phase.NAMING_TRUMP, 0, tricks, 0)


def test_the_declarer_names_trump_and_leads():
    match = one_suit_each("klasik", "pass pass 5 pass")
    assert spelled(match.legal_moves()) == "S H D C"
    assert outcome(match.play("C")) == (Phase.PLAYING, 2, 5, 2)
    assert match.play("C").deal.trump == "C"


@pytest.mark.parametrize(
    ("variant", "house", "contract"),
    [
        ("ihale", {}, 4),
        ("esli_ihale", {}, 7),
        ("klasik", {}, 4),
        ("gommeli", {}, 7),
        ("klasik", {"forced_bid": 2}, 2),
    ],
)
def test_when_all_pass_the_first_speaker_plays_the_forced_bid(variant, house, contract):
    match = one_suit_each(variant, **house)
    match = played(match, "pass " * match.rules.seats)
    assert outcome(match) == (Phase.NAMING_TRUMP, 0, contract, 0)


def test_without_a_forced_bid_the_same_dealer_deals_again_twice_at_most():
    match = one_suit_each("klasik", forced_bid=None, hand_count=1)
    for _ in range(2):
        match = played(match, ALL_PASS)
        assert outcome(match) == (Phase.PASSED_OUT, None, None, None)
        assert (match.is_over, match.hand_number, match.totals) == (False, 1, (0, 0, 0, 0))
        match = match.next_deal()
    assert outcome(played(match, ALL_PASS)) == (Phase.NAMING_TRUMP, 0, 5, 0)
    assert [deal["dealer"] for deal in match.to_record()["deals"]] == [3, 3, 3]
    assert len({deal.dealt for deal in match.deals}) == 3


@pytest.mark.parametrize(
    ("variant", "before", "move", "reason"),
    [
        ("koz_maca", "", "pass", Refusal.MUST_BID),
        ("koz_maca", "", "14", Refusal.BID_TOO_HIGH),
        ("klasik", "", "4", Refusal.BID_TOO_LOW),
        ("klasik", "12", "12", Refusal.BID_TOO_LOW),
        ("klasik", "", "S2", Refusal.CALL_DUE),
        ("klasik", "", "S", Refusal.CALL_DUE),
        ("klasik", "13", "S2", Refusal.TRUMP_DUE),
        ("gommeli", "16 S", "CJ CQ", Refusal.NOT_A_MOVE),
        ("gommeli", "16 S", "D5", Refusal.NOT_HELD),
        *(("klasik", "", junk, Refusal.NOT_A_MOVE) for junk in ("", "17", "S1", 5, None, [])),
    ],
)
def test_a_refused_call_comes_with_its_reason(variant, before, move, reason):
    with pytest.raises(IllegalMoveError) as refusal:
        one_suit_each(variant, before).play(move)
    assert refusal.value.reason is reason


def test_the_dealer_may_be_the_one_who_is_forced_and_then_leads():
    match = one_suit_each("klasik", ALL_PASS, forced_seat="dealer")
    assert outcome(match) == (Phase.NAMING_TRUMP, 3, 4, 3)
    assert match.play("H").turn == 3


def test_the_dealer_is_forced_on_the_third_deal_running_too():
    match = one_suit_each("klasik", ALL_PASS, forced_bid=None, forced_seat="dealer")
    for _ in range(2):
        match = played(match.next_deal(), ALL_PASS)
    assert outcome(match) == (Phase.NAMING_TRUMP, 3, 5, 3)


def test_in_ihalesiz_the_first_speaker_leads_at_once_and_spades_are_trump():
    match = one_suit_each("ihalesiz")
    assert (outcome(match), match.deal.trump) == ((Phase.PLAYING, None, None, 0), "S")
    assert match.deal.bids == (None,) * 4


def test_defineli_deals_twelve_each_and_buries_before_the_kitty_is_seen():
    match = one_suit_each("defineli", "12 S S2 S3 S4")
    assert (match.view(0).hand_sizes, match.view(0).kitty) == ((9, 12, 12, 12), ())
    match = match.play("S5")
    assert (match.view(0).hand_sizes, match.view(0).kitty) == ((12,) * 4, match.deal.kitty)
