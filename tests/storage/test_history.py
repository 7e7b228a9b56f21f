from datetime import UTC, datetime, timedelta

import pytest
from msgspec.structs import replace

from batak_desktop.engine import Match
from batak_desktop.engine.scoring import Outcome
from batak_desktop.game.history.figures import Curve, Filter, Loss, history_of
from batak_desktop.game.players import StoredPlayer
from batak_desktop.game.summary import HandResult, summarise
from tests.storage.helpers import OWN, id_of, ids
from tools.sample_matches import new_match, played

START = datetime(2026, 1, 1, tzinfo=UTC)
BLANK = replace(summarise(new_match(OWN), START), status="finished", place=2)


def on_day(day, level="strong", **changes):
    players = (StoredPlayer(""), *[StoredPlayer("bot", level)] * 3)
    return replace(
        BLANK, id=str(day), date=START + timedelta(day), stored_players=players, **changes
    )


def test_wins_places_and_streaks_follow_the_order_of_play():
    results = [1, 1, 1, 3, 1, None, 1, 1]
    matches = [
        on_day(day, place=place, won=place == 1, status="finished" if place else "resigned")
        for day, place in enumerate(results)
    ]
    history = history_of(matches[::-1], {}, Filter())
    figures = history.figures
    assert (figures.played, figures.won, figures.resigned) == (8, 6, 1)
    assert (figures.places, figures.streak, figures.best_streak) == ({1: 6, 3: 1}, 2, 3)
    assert history.win_rate.values[2:5] == [100, 75, 80]
    assert ids(history.matches) == list("76543210")


def test_the_win_rate_forgets_all_but_the_last_twenty():
    history = history_of([on_day(day, won=day < 10) for day in range(30)], {}, Filter())
    assert [history.win_rate.values[step] for step in (19, 24, 29)] == [50, 25, 0]


def test_points_lost_are_smoothed_in_a_long_history():
    losses = {str(day): Loss(day, 0) for day in range(60)}
    history = history_of([on_day(day) for day in range(60)], losses, Filter())
    assert history.lost_bidding.values[:4] == [0, 0.5, 1, 2]


def test_contracts_nils_and_yan_busts_are_counted_by_hand():
    hands = (
        HandResult(Outcome.MADE, 5, 5, 50),
        HandResult(Outcome.MADE, 5, 5, 50),
        HandResult(Outcome.YAN, 5, 7, -70),
        HandResult(Outcome.SUNK, 8, 7, -80),
        HandResult(Outcome.NIL_MADE, 0, 0, 50),
        HandResult(Outcome.NIL_SUNK, 0, 1, -50),
        HandResult(Outcome.DEFENDED, 6, 4, 40),
        HandResult(Outcome.SHUT_OUT, 7, 0, -70),
    )
    figures = history_of([on_day(0, hands=hands)], {}, Filter()).figures
    assert figures.contracts == {5: (2, 1), 8: (0, 1)}
    assert (figures.nils, figures.yan_busts, figures.points_a_hand) == ((1, 1), 1, -10)


def test_points_of_different_variants_are_never_averaged_together():
    matches = [
        on_day(day, variant=variant, hands=(HandResult(Outcome.MADE, 5, 5, points),))
        for day, (variant, points) in enumerate([("klasik", 5), ("klasik", 7), ("ihale", 50)])
    ]
    history = history_of(matches, {"1": Loss(1, 0), "2": Loss(30, 0)}, Filter())
    assert (history.figures.usual_variant, history.figures.points_a_hand) == ("klasik", 6)
    assert (history.reviewed_variant, history.lost_bidding) == ("ihale", Curve([2], [30]))


@pytest.mark.parametrize(
    ("wanted", "expected"),
    [
        (Filter(variant="ihale"), "1"),
        (Filter(level="expert"), "2"),
        (Filter(since=START + timedelta(2)), "32"),
        (Filter(with_assisted=False), "210"),
        (Filter(variant="ihale", level="expert"), ""),
    ],
)
def test_a_filter_narrows_the_matches_and_the_figures(wanted, expected):
    matches = [on_day(0), on_day(1, variant="ihale"), on_day(2, "expert"), on_day(3, assisted=True)]
    history = history_of(matches, {}, wanted)
    assert ids(history.matches) == list(expected)
    assert (history.figures.played, history.stored) == (len(expected), 4)


def test_a_rating_curve_counts_the_matches_before_the_period():
    matches = [
        on_day(0, rating_change=7),
        on_day(1, "casual", rating_change=-3),
        on_day(2),
        on_day(3, rating_change=1.5),
    ]
    history = history_of(matches, {"0": Loss(9, 9), "2": Loss(1, 2)}, Filter(since=matches[1].date))
    assert history.ratings == {"casual": Curve([0], [-3]), "strong": Curve([2], [8.5])}
    assert (history.lost_bidding, history.lost_play) == (Curve([1], [1]), Curve([1], [2]))


def test_points_lost_are_the_mean_of_a_matchs_reviewed_hands(archive):
    match = played(new_match(OWN))
    archive.matches.save(match)
    archive.reviews.save(id_of(match), 0, {}, 1, 10)
    archive.reviews.save(id_of(match), 1, {}, 2, 0)
    archive.reviews.save("someone else's", 0, {}, 50, 50)
    history = archive.matches.history().result()
    assert (history.lost_bidding.values, history.lost_play.values) == ([1.5], [5])


def test_a_match_that_ends_all_level_is_not_won():
    match = played(new_match(OWN, "esli_ihale"))

    def with_totals(totals):
        return replace(match, scorecard=replace(match.scorecard, totals=totals))

    assert not summarise(with_totals((50,) * 4), START).won
    assert summarise(with_totals((60, 50, 60, 50)), START).won


def test_the_history_replays_nothing(archive, monkeypatch):
    match = played(new_match(OWN, "koz_maca", teams=True))
    archive.matches.save(match).result()
    monkeypatch.delattr(Match, "from_record")
    (summary,) = archive.matches.history().result().matches
    assert summary.side_totals == (sum(match.totals[::2]), sum(match.totals[1::2]))


def test_a_history_read_again_shows_what_has_changed_since(archive):
    first, second = played(new_match(OWN, seed="1")), played(new_match(OWN, seed="2"), 9)
    archive.matches.save(first)
    archive.matches.save(second)
    (before,) = archive.matches.history().result().matches
    archive.matches.resign(id_of(second))
    again = {each.id: each for each in archive.matches.history().result().matches}
    assert again[id_of(first)] is before
    assert again[id_of(second)].status == "resigned"
    archive.profiles.switch_to(archive.profiles.add("Ayşe").id)
    assert archive.matches.history().result().matches == []
