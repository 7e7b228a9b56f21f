import pickle

import pytest

from batak_desktop.engine import Rules, Scorecard
from batak_desktop.engine.errors import Impossible
from batak_desktop.engine.scoring import Outcome
from tests.engine.support import sweeps

N = None


def card(variant, *hands, **house):
    result = Scorecard.start(Rules.for_variant(variant, **house))
    for bids, taken in hands:
        result = result.add(bids=bids, taken=taken)
    return result


@pytest.mark.parametrize(
    ("variant", "house", "bid", "taken", "totals"),
    [
        ("ihale", {}, 6, (7, 4, 2, 0), (61, 40, 20, -60)),
        ("klasik", {"shutout_sinks": False}, 7, (8, 3, 2, 0), (8, 3, 2, 0)),
        ("ihale", {"yan": None, "in_ones": True}, 7, (8, 3, 2, 0), (71, 3, 2, -7)),
        ("ihale", {"in_ones": True}, 7, (6, 3, 2, 2), (-70, 3, 2, 2)),
        ("esli_ihale", {"in_ones": True, "overtricks_count": False}, 8, (6, 3, 4, 0), (8, 3) * 2),
        ("esli_ihale", {"in_ones": True}, 9, (4, 3, 4, 2), (-9, 5) * 2),
        (
            "esli_ihale",
            {"shutout_sinks": False, "defenders_min": 2},
            8,
            (6, 1, 6, 0),
            (120, 10) * 2,
        ),
        ("gommeli", {"overtricks_count": False}, 8, (11, 5, 0), (8, 5, -8)),
        ("defineli", {}, 6, (5, 4, 3, 0), (-6, 4, 3, -6)),
        ("ihalesiz", {}, N, (7, 4, 2, 0), (7, 4, 2, 0)),
    ],
)
def test_the_worked_cases_of_a_hand(variant, house, bid, taken, totals):
    bids = (bid, N, N, N)[: len(taken)]
    assert card(variant, (bids, taken), **house).totals == totals


@pytest.mark.parametrize("bids", [None, [], [N] * 4])
def test_ihalesiz_takes_no_bids_however_that_is_said(bids):
    assert card("ihalesiz", (bids, [7, 4, 2, 0])).places == (1, 2, 3, 4)


def test_a_card_keeps_each_hand_and_never_changes():
    bids, taken = [3, 0, 5, 4], [3, 0, 7, 3]
    empty = card("koz_maca")
    (hand,) = empty.add(bids=bids, taken=taken).hands
    bids[0] = taken[0] = 9
    assert (hand.bids, hand.taken, hand.declarer) == ((3, 0, 5, 4), (3, 0, 7, 3), None)
    assert [score.outcome for score in hand.scores] == ["made", "nil_made", "yan", Outcome.SUNK]
    assert (empty.hands, empty.totals, empty.is_over) == ((), (0, 0, 0, 0), False)
    with pytest.raises(AttributeError):
        empty.totals = (1, 1, 1, 1)


def test_a_match_keeps_the_card_that_its_results_give():
    match = sweeps("klasik", (0, 7), (1, 9), hand_count=2)
    hands = ([7, N, N, N], [13, 0, 0, 0]), ([N, 9, N, N], [0, 13, 0, 0])
    assert match.scorecard == card("klasik", *hands, hand_count=2)
    assert match.scorecard.ratings == (0.5, 2, -1.25, -1.25)


def test_a_king_by_a_pair_ends_the_match_and_beats_a_higher_total():
    ahead = [([N, 8, N, N], [0, 7, 0, 6])] * 2
    result = card("esli_ihale", *ahead, ([N, N, 13, N], [9, 0, 4, 0]), king=True)
    assert (result.totals, result.places) == ((-30, 130) * 2, (1, 2) * 2)
    assert (result.king, result.is_over) == (2, True)


def test_a_pairs_score_counts_once_towards_the_target():
    hands = [([8, N, N, N], [6, 2, 4, 1])] * 6
    house = {"in_ones": True, "target_score": 51, "hand_count": 1}
    assert [card("esli_ihale", *hands[:n], **house).is_over for n in (5, 6)] == [False, True]


def test_a_tie_plays_on_but_never_past_99_hands():
    level = [(N, [5, 5, 2, 1])] * 99
    house = {"hand_count": 1, "extra_hand_on_tie": True}
    assert [card("ihalesiz", *level[:n], **house).is_over for n in (98, 99)] == [False, True]
    assert card("ihalesiz", level[0], (N, [6, 5, 1, 1]), **house).is_over


@pytest.mark.parametrize(
    ("variant", "bids", "taken", "reason", "seat", "words"),
    [
        ("ihale", [6, N, N, N], [7, 4, 2, 1], "WRONG_SUM", N, "add up to 14, not 13"),
        ("defineli", [6, N, N, N], [7, 4, 2, 0], "WRONG_SUM", N, "add up to 13, not 12"),
        ("ihale", [6, N, N, N], [7, 6], "TRICKS_PER_SEAT", N, "each of the 4 seats"),
        ("ihale", [6, N, N, N], None, "TRICKS_PER_SEAT", N, "taken must"),
        ("ihale", [6, N, N, N], [7, 7, -1, 0], "BAD_TRICKS", 2, "0 to 13, not -1"),
        ("ihale", [6, N, N, N], [7, 5, True, 0], "BAD_TRICKS", 2, "not True"),
        ("ihale", [6, N, N, N], [6.5, 6.5, 0, 0], "BAD_TRICKS", 0, "whole number"),
        ("gommeli", [8, N, N, N], [8, 8, 0], "BIDS_PER_SEAT", N, "each of the 3 seats"),
        ("ihale", 6, [7, 4, 2, 0], "BIDS_PER_SEAT", N, "bids must"),
        ("ihale", [N] * 4, [7, 4, 2, 0], "NO_CONTRACT", N, "contract"),
        ("esli_ihale", [8, N, 8, N], [7, 4, 2, 0], "TWO_CONTRACTS", 2, "only the declarer"),
        ("esli_ihale", [N, 6, N, N], [7, 4, 2, 0], "BAD_CONTRACT", 1, "8 to 13, or the forced"),
        ("ihale", [14, N, N, N], [7, 4, 2, 0], "BAD_CONTRACT", 0, "4 to 13, not 14"),
        ("ihale", ["6", N, N, N], [7, 4, 2, 0], "BAD_CONTRACT", 0, "not '6'"),
        ("koz_maca", [3, N, 3, 3], [7, 4, 2, 0], "MISSING_BID", 1, "must have a bid"),
        ("koz_maca", [3, 3, 3, 14], [7, 4, 2, 0], "BAD_BID", 3, "0 to 13, not 14"),
        ("ihalesiz", [N, 0, N, N], [7, 4, 2, 0], "NO_BIDDING", 1, "nobody bids"),
    ],
)
def test_an_impossible_hand_is_refused_with_its_cause(variant, bids, taken, reason, seat, words):
    with pytest.raises(ValueError, match=words) as caught:
        card(variant, (bids, taken))
    assert (caught.value.reason, caught.value.seat) == (Impossible[reason], seat)
    assert str(pickle.loads(pickle.dumps(caught.value))) == str(caught.value)


@pytest.mark.parametrize(("forced", "possible"), [(2, [2, 5, 6]), (5, [5, 6]), (None, [5, 6])])
def test_below_the_lowest_bid_only_the_forced_one_is_a_contract(forced, possible):
    def accepted(contract):
        try:
            return card("klasik", ([contract, N, N, N], [7, 4, 2, 0]), forced_bid=forced).hands
        except ValueError:
            return False

    assert list(filter(accepted, range(7))) == possible


def test_no_hand_is_added_after_the_end():
    with pytest.raises(ValueError, match="the match is over"):
        card("ihalesiz", *[(N, [7, 4, 2, 0])] * 2, hand_count=1)


def pairs_card(*tricks, **rules):
    """Seat 0 bids 8 in each hand, and takes these."""
    card = Scorecard.start(Rules.for_variant("esli_ihale", in_ones=True, **rules))
    for took in tricks:
        card = card.add([8, None, None, None], [took, 13 - took, 0, 0])
    return card


def test_a_penalty_is_the_pairs_only_where_a_pair_scores_as_one():
    assert pairs_card(9).adjust(2, -5).totals == (4, 4, 4, 4)
    alone = Scorecard.start(Rules.for_variant("koz_maca", teams=True)).adjust(2, -5)
    assert (alone.totals, alone.places, alone.hands) == ((0, 0, -5, 0), (2, 1, 2, 1), ())


def test_a_penalty_after_the_last_hand_changes_the_places_and_the_match_stays_over():
    card = pairs_card(9, hand_count=1).adjust(0, -6)
    assert (card.places, card.is_over) == ((2, 1, 2, 1), True)


def test_a_correction_can_reach_the_target_and_a_penalty_can_take_it_away():
    card = pairs_card(9, 9, target_score=20)
    assert [card.adjust(0, points).is_over for points in (1, 2)] == [False, True]
    won = pairs_card(9, 9, 9, target_score=20)
    assert [won.adjust(0, points).is_over for points in (-7, -8)] == [True, False]


def test_a_penalty_that_makes_a_tie_brings_an_extra_hand_which_then_decides():
    tied = pairs_card(13, 8, target_score=20, extra_hand_on_tie=True).adjust(1, 24)
    assert (tied.totals[:2], tied.is_over) == ((21, 21), False)
    assert tied.add([8, None, None, None], [8, 5, 0, 0]).adjust(0, -20).adjust(1, -20).is_over


@pytest.mark.parametrize(("seat", "points"), [(4, 1), (-1, 1), (0, 1.5), (0, True), (0, "5")])
def test_an_adjustment_needs_a_seat_and_whole_points(seat, points):
    with pytest.raises(ValueError, match="whole number"):
        pairs_card().adjust(seat, points)
