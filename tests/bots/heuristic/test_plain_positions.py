"""Fixed positions in which a person would know what to do. Seat 0 speaks and leads first."""

import pytest

from batak_desktop.bots import LEVELS, create_bot
from tests.bots.helpers import position

pytestmark = pytest.mark.parametrize("level", LEVELS)


def choices(level, view):
    assert len(view.legal_moves()) > 1
    return {str(create_bot(level, seed).choose(view)) for seed in range(2)}


def test_forced_to_ruff_partners_winner_it_uses_the_lowest_trump(level):
    hands = ["HK H4", "HA H5", "H6 H7", "SK S10 S3 D2 D4 D6 D8 D10 C2 C4 C6 C8 C10"]
    view = position("esli_ihale", hands, "8 pass pass pass S H4 HA H6")
    assert choices(level, view) == {"S3"}


def test_with_a_rival_still_to_play_it_ruffs_partners_ace_low(level):
    hands = ["HA H4", "H5 H3", "SK S10 S3 D2 D4 D6 D8 D10 C2 C4 C6 C8 C10", "H6"]
    view = position("koz_maca", hands, "3 3 3 3 HA H3", teams=True)
    assert choices(level, view) == {"S3"}


def test_last_to_play_it_wins_as_cheaply_as_it_can(level):
    hands = ["H4", "H5", "H6", "SA SQ S3 D2 D4 D6 D8 D10 C2 C4 C6 C8 C10"]
    assert choices(level, position("klasik", hands, "5 pass pass pass S H4 H5 H6")) == {"S3"}


@pytest.mark.parametrize(
    ("variant", "calls"),
    [
        ("klasik", "5 pass pass pass S"),
        ("esli_ihale", "8 pass pass pass S"),
        ("koz_maca", "3 3 3 3"),
    ],
)
def test_it_keeps_its_king_when_the_ace_has_been_played(level, variant, calls):
    hands = ["HA", "HK H7 H3 SK S4 S2 DA D5 D3 C2 C4 C6 C8", "", ""]
    assert choices(level, position(variant, hands, f"{calls} HA")) == {"H3"}


def test_on_nil_it_throws_its_queen_under_the_ace(level):
    hands = ["HA", "HQ H3 D2 D3 D4 D5 D7 C2 C3 C4 C5 C7 S2", "", ""]
    assert choices(level, position("koz_maca", hands, "4 0 4 4 HA")) == {"HQ"}


def test_on_nil_it_ruffs_under_and_not_over(level):
    hands = ["H4", "H5", "S9 SA SK SQ DA DK DQ DJ CA CK CQ CJ C10", ""]
    hands[3] = "S10 S3 D2 D3 D4 D5 D6 D7 C2 C3 C4 C5 C6"
    assert choices(level, position("koz_maca", hands, "2 2 8 0 H4 H5 S9")) == {"S3"}


def test_it_ducks_the_trick_that_would_sink_it_by_yan(level):
    hands = [
        "DA S10 S3 D2 D3 D4 D7 D8 C2 C3 C4 C5 C6",
        "D5 CA H4",
        "D6 C7 H5",
        "D9 C8 S9 SA SK SQ SJ DK DQ DJ CK CQ CJ",
    ]
    view = position("koz_maca", hands, "1 2 2 7 DA D5 D6 D9 C2 CA C7 C8 H4 H5 S9", yan=1)
    assert view.one_more_sinks(0)
    assert choices(level, view) == {"S3"}


def test_it_overruffs_to_cover_its_partners_nil(level):
    hands = [
        "H4",
        "S5 D2 D3 D4 D5 D6 D7 C2 C3 C4 C5 C6 C7",
        "H5",
        "SK S3 S2 DA DK DQ D8 D9 CA CK C8 C9 C10",
    ]
    view = position("koz_maca", hands, "3 0 3 4 H4 S5 H5", teams=True)
    assert choices(level, view) == {"SK"}


def test_it_does_not_outbid_its_partner_with_a_weak_hand(level):
    hands = ["", "", "SK S9 S7 S4 S2 HQ H5 H3 DK D6 D4 C7 C3", ""]
    for calls in ("8 pass", "9 pass"):
        assert choices(level, position("esli_ihale", hands, calls)) == {"pass"}


@pytest.mark.parametrize("variant", ["esli_ihale", "ihale", "klasik", "koz_maca"])
def test_it_does_not_bid_thirteen_without_the_trump_ace(level, variant):
    hands = ["", "SK SQ SJ S10 S9 S8 S7 S6 S5 S4 HA DA CA", "", ""]
    view = position(variant, hands, "1" if variant == "koz_maca" else "12")
    assert "13" not in choices(level, view)


def test_in_the_last_hand_it_bids_high_when_nothing_less_wins_the_match(level):
    hands = ["", "", "", "SA SK S4 S3 HA H5 H3 DK D6 D4 C7 C3 C2"]
    totals = (300, 300, 300, 275)
    early = position("koz_maca", hands, "2 2 2", hand_number=2, totals=totals, yan=None)
    last = position("koz_maca", hands, "2 2 2", hand_number=7, totals=totals, yan=None)
    bot = create_bot(level, 1)
    assert bot.choose(early).tricks < bot.choose(last).tricks
