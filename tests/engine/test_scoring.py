import pytest
from msgspec.structs import replace

from batak_desktop.engine import Rules
from batak_desktop.engine.contract import Contract
from batak_desktop.engine.scoring import Outcome
from batak_desktop.engine.standings import places, rating_changes
from batak_desktop.engine.tricks import Trick
from tests.engine.support import one_suit_each


def contract_points(variant, bid, taken, **house):
    rules = Rules.for_variant(variant, **house)
    bids = (bid, None, None, None)[: rules.seats]
    return tuple(score.points for score in Contract(rules, bids, 0).scores(taken))


@pytest.mark.parametrize(
    ("bid", "taken", "house", "points", "outcome"),
    [
        (8, 8, {}, 80, Outcome.MADE),
        (9, 7, {}, -90, Outcome.SUNK),
        (9, 8, {}, -90, Outcome.SUNK),
        (7, 8, {}, 71, Outcome.MADE),
        (7, 9, {}, -90, Outcome.YAN),
        (7, 8, {"yan": 1}, -80, Outcome.YAN),
        (7, 7, {"yan": 3}, 70, Outcome.MADE),
        (7, 8, {"yan": 3}, 72, Outcome.MADE),
        (7, 9, {"yan": 3}, 72, Outcome.MADE),
        (7, 10, {"yan": 3}, -100, Outcome.YAN),
        (7, 8, {"yan": 3, "flat_overtrick_bonus": False}, 71, Outcome.MADE),
        (7, 12, {"yan": None}, 75, Outcome.MADE),
        (0, 0, {}, 50, Outcome.NIL_MADE),
        (0, 1, {}, -50, Outcome.NIL_SUNK),
        (0, 6, {"yan": None}, -50, Outcome.NIL_SUNK),
        (3, 3, {"teams": True}, 30, Outcome.MADE),
    ],
)
def test_koz_maca_scores_each_seat_by_its_own_bid(bid, taken, house, points, outcome):
    rules = Rules.for_variant("koz_maca", **house)
    score = Contract(rules, (1, bid, 1, 1)).score(1, (0, taken, 0, 13 - taken))
    assert (score.points, score.outcome) == (points, outcome)


@pytest.mark.parametrize(
    ("variant", "bid", "taken", "points"),
    [
        ("ihale", 6, (7, 4, 2, 0), (61, 40, 20, -60)),
        ("ihale", 6, (8, 3, 1, 1), (-80, 30, 10, 10)),
        ("ihale", 6, (5, 8, 0, 0), (-60, 80, -60, -60)),
        ("esli_ihale", 8, (6, 3, 4, 0), (100, 30, 100, 30)),
        ("esli_ihale", 8, (0, 2, 8, 3), (80, 50, 80, 50)),
        ("esli_ihale", 9, (4, 2, 4, 3), (-90, 50, -90, 50)),
        ("esli_ihale", 8, (7, 0, 6, 0), (130, -80, 130, -80)),
        ("klasik", 7, (6, 4, 3, 0), (-7, 4, 3, -7)),
        ("klasik", 5, (9, 2, 1, 1), (9, 2, 1, 1)),
        ("gommeli", 8, (8, 8, 0), (8, 8, -8)),
        ("gommeli", 9, (8, 7, 1), (-9, 7, 1)),
    ],
)
def test_the_worked_cases_of_a_contract(variant, bid, taken, points):
    assert contract_points(variant, bid, taken) == points


def test_defenders_min_sinks_a_pair_with_one_trick():
    assert contract_points("esli_ihale", 8, (6, 1, 6, 0))[1] == 10
    assert contract_points("esli_ihale", 8, (6, 1, 6, 0), defenders_min=2)[1] == -80
    assert contract_points("esli_ihale", 8, (6, 1, 5, 1), defenders_min=2)[1] == 20


def test_an_outbid_seat_scores_as_any_defender():
    deal = one_suit_each("ihale", "4 6 pass pass pass H").deal
    assert deal.bids == (None, 6, None, None)


@pytest.mark.parametrize(
    ("taken", "warned", "sunk"),
    [
        ((0, 0, 0, 0), [1], []),
        ((3, 1, 0, 0), [0], [1, 3]),
        ((4, 0, 0, 0), [1], [0, 3]),
        ((2, 0, 1, 1), [1], []),
    ],
)
def test_a_seat_is_warned_before_it_sinks_and_told_when_it_has(taken, warned, sunk):
    deal = one_suit_each("koz_maca", "2 0 3 10").deal
    deal = replace(deal, taken=taken, tricks=(Trick((), 0),) * sum(taken))
    assert [seat for seat in range(4) if deal.one_more_sinks(seat)] == warned
    assert [seat for seat in range(4) if deal.has_sunk(seat)] == sunk


@pytest.mark.parametrize(
    ("variant", "house", "totals", "expected"),
    [
        ("klasik", {}, (5, 9, -2, 7), (3, 1, 4, 2)),
        ("klasik", {}, (9, 9, 3, 3), (1, 1, 3, 3)),
        ("gommeli", {}, (1, 4, 1), (2, 1, 2)),
        ("koz_maca", {}, (100, 60, -10, 50), (1, 2, 4, 3)),
        ("koz_maca", {"teams": True}, (100, 60, -10, 50), (2, 1, 2, 1)),
        ("esli_ihale", {}, (80, 80, 80, 80), (1, 1, 1, 1)),
    ],
)
def test_places_compare_sides_and_equal_totals_share_one(variant, house, totals, expected):
    assert places(Rules.for_variant(variant, **house), totals) == expected


@pytest.mark.parametrize(
    ("hands", "seat_places", "changes"),
    [
        (3, (1, 2, 3, 4), (3, 1, -1, -3)),
        (11, (4, 3, 2, 1), (-11, -5, 5, 11)),
        (4, (1, 2, 3, 4), (4, 1.5, -1.5, -4)),
        (5, (1, 1, 3, 4), (3.5, 3.5, -2, -5)),
        (7, (1, 2, 2, 4), (7, 0, 0, -7)),
        (7, (2, 1, 2, 2), (-7 / 3, 7, -7 / 3, -7 / 3)),
        (7, (1, 1, 1, 1), (0, 0, 0, 0)),
    ],
)
def test_ratings_follow_places_and_ties_share_the_mean(hands, seat_places, changes):
    assert rating_changes(Rules.for_variant("klasik", hand_count=hands), seat_places) == changes
