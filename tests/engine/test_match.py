import pytest

from batak_desktop.engine import IllegalMoveError, Match, Rules
from batak_desktop.engine.errors import Refusal
from tests.engine.support import one_suit_each, played, played_out, sweeps


def test_a_move_leaves_the_match_it_was_played_on_alone():
    match = Match.start(Rules.for_variant("ihale"), "a")
    match.play("5")
    match.about["id"] = 1
    assert match == Match.start(Rules.for_variant("ihale"), "a")


def test_the_deal_passes_to_the_next_seat_and_the_one_after_speaks():
    match = sweeps("klasik", (0, 5)).next_deal()
    assert (match.deal.dealer, match.turn, match.hand_number) == (0, 1, 2)


def test_a_match_ends_after_its_hands_and_only_then_is_rated():
    match = sweeps("klasik", (0, 5), (1, 6), hand_count=3)
    assert (match.is_over, match.actor, match.ratings) == (False, None, None)
    match = sweeps("klasik", (0, 5), (1, 6), (0, 7), hand_count=3)
    assert (match.is_over, match.totals) == (True, (20, 1, -18, -18))
    assert (match.places, match.ratings) == ((1, 2, 3, 3), (3, 1, -2, -2))


@pytest.mark.parametrize("variant", ["ihale", "esli_ihale", "gommeli"])
def test_only_klasik_is_rated(variant):
    match = played_out(one_suit_each(variant, hand_count=1))
    assert (match.is_over, match.ratings) == (True, None)


def test_nothing_happens_out_of_its_time():
    between, over = sweeps("klasik", (0, 5)), sweeps("klasik", (0, 5), hand_count=1)
    for attempt, reason in (
        (one_suit_each("klasik").next_deal, Refusal.HAND_UNFINISHED),
        (lambda: between.play("pass"), Refusal.HAND_OVER),
        (lambda: over.play("pass"), Refusal.MATCH_OVER),
        (over.next_deal, Refusal.MATCH_OVER),
    ):
        with pytest.raises(IllegalMoveError) as refusal:
            attempt()
        assert refusal.value.reason is reason


def test_a_king_ends_the_match_and_comes_first_whatever_the_totals():
    hands = ((1, 5), (1, 5), (2, 5), (0, 13))
    assert not sweeps("klasik", *hands).is_over
    match = sweeps("klasik", *hands, king=True)
    assert (match.is_over, match.totals) == (True, (-2, 8, -10, -28))
    assert (match.places, match.ratings) == ((1, 2, 3, 4), (7, 3, -3, -7))


def test_a_king_must_be_both_bid_and_made():
    assert not sweeps("klasik", (0, 12), king=True).is_over
    assert not played_out(one_suit_each("klasik", "13 H", king=True)).is_over


def test_a_pair_makes_a_king_with_the_partners_tricks():
    match = played_out(one_suit_each("esli_ihale", "13 D", king=True))
    assert (match.deal.taken, match.is_over, match.places) == ((0, 0, 13, 0), True, (1, 2, 1, 2))


def test_a_target_replaces_the_hand_count_and_is_unrated():
    assert not sweeps("klasik", (0, 5), target_score=14, hand_count=1).is_over
    match = sweeps("klasik", (0, 5), target_score=13)
    assert (match.is_over, match.ratings) == (True, None)


def test_a_pairs_score_counts_once_toward_a_target():
    assert not sweeps("esli_ihale", (0, 8), target_score=131).is_over
    assert sweeps("esli_ihale", (0, 8), target_score=130).is_over


@pytest.mark.parametrize("teams", [False, True])
def test_koz_maca_partners_add_their_totals_toward_a_target(teams):
    match = played_out(one_suit_each("koz_maca", "13 1 0 1", teams=teams, target_score=180))
    assert (match.totals, match.is_over) == ((130, -10, 50, -10), teams)


@pytest.mark.parametrize("variant", ["klasik", "esli_ihale"])
def test_extra_hand_on_tie_plays_on_while_first_place_is_shared(variant):
    tied = ((0, 8), (1, 8))
    assert sweeps(variant, *tied, hand_count=2).is_over
    assert not sweeps(variant, *tied, hand_count=2, extra_hand_on_tie=True).is_over
    assert sweeps(variant, *tied, (0, 8), hand_count=2, extra_hand_on_tie=True).is_over


def test_a_tie_at_the_target_is_settled_even_below_it():
    house = {"target_score": 50, "extra_hand_on_tie": True}
    record = played_out(one_suit_each("koz_maca", "1 0 0 1", **house)).to_record()
    assert not Match.from_record(record).is_over
    record["deals"].append({**record["deals"][0], "dealer": 0, "moves": "1 2 1 1"})
    match = played_out(Match.from_record(record))
    assert (match.totals[1:3], match.is_over) == ((40, 30), True)


def test_no_match_runs_past_99_hands():
    match = played_out(Match.start(Rules.for_variant("koz_maca", target_score=10**6), "a"))
    for _ in range(98):
        match = played_out(match.next_deal())
    assert (match.is_over, match.hands_played) == (True, 99)


def test_a_match_can_be_rewound_to_any_move():
    start = Match.start(Rules.for_variant("gommeli", hand_count=2), "a")
    second = played_out(start).next_deal().play("pass")
    end = played_out(second)
    assert (end.rewound(0, 0), end.rewound(1, 1)) == (start, second)


def test_deals_that_were_thrown_in_follow_the_seed_and_the_third_keeps_its_forced_bid():
    match = Match.start(Rules.for_variant("klasik", forced_bid=None), seed="thrown in")
    for _ in range(2):
        match = played(match, "pass pass pass pass").next_deal()
    assert match.follows_seed()
    assert played(match, "pass pass pass pass").deal.restarted() == match.deal
