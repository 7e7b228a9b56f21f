import json
from contextlib import closing
from datetime import timedelta
from pathlib import Path
from unittest.mock import patch

import pytest
from msgspec.structs import replace

from batak_desktop.engine import Match
from batak_desktop.engine.scoring import Outcome
from batak_desktop.game.about import now
from batak_desktop.game.feats.catalogue import CAREER_FEATS, HAND_FEATS, MATCH_FEATS
from batak_desktop.game.feats.finding import shelf_of, with_feats
from batak_desktop.game.feats.shelf import EarnedFeats
from batak_desktop.game.players import StoredPlayer
from batak_desktop.game.regulars import REGULARS
from batak_desktop.game.summary import HandResult, summarise
from batak_desktop.storage.archive import Archive
from tools.sample_matches import new_match, played

START = now()
MADE, NIL, SUNK, DEFENDED = Outcome.MADE, Outcome.NIL_MADE, Outcome.SUNK, Outcome.DEFENDED
ANY_MATCH = played(new_match("p"))
BLANK = summarise(ANY_MATCH, START)
QUIET = HandResult(DEFENDED, 5, 1, 1)


def result(variant="klasik", hands=(QUIET,) * 3, rules=None, day=0, **changes):
    seats = 3 if variant == "gommeli" else 4
    fields = {
        "id": f"match {day}",
        "variant": variant,
        "house_rules": json.dumps(rules or {}),
        "date": START + timedelta(days=day),
        "hands": tuple(hands),
        "won": False,
        "stored_players": BLANK.stored_players[:seats],
        "totals": (0,) * seats,
        "side_totals": (30, 5, 5),
    }
    return replace(BLANK, **fields | changes)


def searched(results, match=None, shelf=None):
    """Made-up results have no cards, so only the feats that need none are looked for."""
    if match:
        return shelf_of([with_feats(each, match) for each in results], EarnedFeats())
    plain = {
        name: {feat: asks for feat, asks in feats.items() if not asks.by_cards}
        for name, feats in (("HAND_FEATS", HAND_FEATS), ("MATCH_FEATS", MATCH_FEATS))
    }
    with patch.multiple("batak_desktop.game.feats.finding", **plain):
        return shelf_of([with_feats(each, ANY_MATCH) for each in results], shelf or EarnedFeats())


def hand(variant, outcome, bid, taken, rules=None):
    return [result(variant, [QUIET, HandResult(outcome, bid, taken, taken)], rules)]


def wins(count, **changes):
    return [result(day=day, won=True, **changes) for day in range(count)]


def beating(regulars):
    tables = [(StoredPlayer(""), *[StoredPlayer(each.name, each.level)] * 3) for each in regulars]
    return [result(day=day, won=True, stored_players=table) for day, table in enumerate(tables)]


def made(count, taken=5):
    return [HandResult(MADE, 5, taken, 5)] * count


GAMES = ("klasik", "ihale", "koz_maca", "esli_ihale", "gommeli", "defineli", "ihalesiz")
EVERY_GAME = [result(game, day=day, won=True) for day, game in enumerate(GAMES)]
# What earns each feat, and what just does not.
BY_RESULT = {
    "first_bid": (hand("klasik", MADE, 5, 5), hand("klasik", SUNK, 5, 4)),
    "nil": (hand("koz_maca", NIL, 0, 0), hand("koz_maca", Outcome.NIL_SUNK, 0, 1)),
    "pair_eleven": (hand("esli_ihale", MADE, 11, 11), hand("esli_ihale", MADE, 10, 12)),
    "spade_seven": (hand("koz_maca", MADE, 7, 7), hand("klasik", MADE, 7, 7)),
    "plain_eight": (hand("ihalesiz", Outcome.COUNTED, 0, 8), hand("klasik", MADE, 8, 8)),
    "blind_kitty": (hand("defineli", MADE, 8, 8), hand("gommeli", MADE, 12, 12)),
    "ten_alone": (hand("ihale", MADE, 10, 10), hand("esli_ihale", MADE, 10, 10)),
    "sweep": (hand("gommeli", MADE, 8, 16), hand("gommeli", MADE, 8, 13)),
    "king": (hand("defineli", MADE, 12, 12), hand("klasik", MADE, 12, 13)),
    "first_win": (wins(1), wins(1, hands=[QUIET])),
    "three_running": ([result(hands=made(3))], [result(hands=[*made(2), QUIET, *made(2)])]),
    "whisker": (wins(1, side_totals=(9, 8, 2)), wins(1, side_totals=(9, 7, 2))),
    "fifty_one": (
        wins(1, variant="esli_ihale", rules={"target_score": 51}),
        wins(1, variant="esli_ihale"),
    ),
    "never_sank": (
        wins(1, hands=made(7)),
        wins(1, hands=[*made(6), HandResult(SUNK, 5, 4, -5)]),
    ),
    "experts": (beating(REGULARS[-1:]), beating(REGULARS[:9])),
    "all_in_the_red": (wins(1, side_totals=(9, -1, -2)), wins(1, side_totals=(9, 0, -2))),
    "two_nils": (
        [result("koz_maca", [HandResult(NIL, 0, 0, 50)] * 2)],
        hand("koz_maca", NIL, 0, 0),
    ),
    "exact": ([result("koz_maca", made(5))], [result("koz_maca", [*made(4), *made(1, taken=6)])]),
    "ten_wins": (wins(10), wins(9)),
    "streak": (wins(5), [*wins(6)[:2], result(day=2), *wins(6)[3:]]),
    "every_game": (EVERY_GAME, EVERY_GAME[1:]),
    "every_regular": (beating(REGULARS), beating(REGULARS[1:])),
    "hundred_wins": (wins(100), wins(99)),
    "thousand_hands": (wins(20, hands=[QUIET] * 50), wins(27, hands=[QUIET] * 37)),
}


@pytest.mark.parametrize("feat", BY_RESULT)
def test_a_result_earns_its_feat_and_a_near_miss_does_not(feat):
    enough, short = BY_RESULT[feat]
    assert feat in searched(enough).earned
    assert feat not in searched(short).earned


# For each feat that needs the cards, a hand that earns it, and one whose result only might have.
HANDS = json.loads((Path(__file__).parents[2] / "data/feat_hands.json").read_text("utf-8"))


def shelf_after(match, seat):
    summary = replace(summarise(match, START, seat), id="only")
    return searched([summary], match)


@pytest.mark.parametrize("case", HANDS)
def test_the_cards_decide_a_feat_for_the_players_own_seat(case):
    (feat, outcome), deal = case.split(), HANDS[case]
    rules = {"variant": deal["variant"], "hand_count": 1}
    match = Match.from_record({"format": 1, "rules": rules, "deals": [deal]})
    assert (feat in shelf_after(match, deal["seat"]).earned) == (outcome == "earned")


def test_every_feat_is_tested_both_ways():
    by_cards = [feat for feat, asks in HAND_FEATS.items() if asks.by_cards]
    assert set(HANDS) == {f"{feat} {way}" for feat in by_cards for way in ("earned", "missed")}
    assert sorted(HAND_FEATS | MATCH_FEATS | CAREER_FEATS) == sorted(
        [*BY_RESULT, *by_cards, "comeback"]
    )


@pytest.mark.parametrize(("seed", "is_comeback"), [("0", False), ("6", True)])
def test_a_comeback_is_from_last_place_and_deals_thrown_in_do_not_count(seed, is_comeback):
    match = played(new_match("p", "esli_ihale", seed, hand_count=5, forced_bid=None))
    assert len(match.deals) > 5
    winner = match.places.index(1)
    was_behind = match.rewound(len(match.deals) - 1, 0).places[winner] == 2
    assert ("comeback" in shelf_after(match, winner).earned) == was_behind == is_comeback


def test_assisted_and_unfinished_matches_earn_nothing():
    for change in ({"assisted": True}, {"status": "playing"}, {"absent": True}):
        assert searched(wins(1, hands=made(7), **change)).earned == {}


def test_a_feat_links_to_the_first_time_even_when_a_restore_brings_an_older_match():
    late, early = (result(hands=[QUIET, *made(1)], day=day) for day in (5, 1))
    shelf = searched([late])
    assert (shelf.earned["first_bid"].match_id, shelf.earned["first_bid"].hand) == (late.id, 1)
    assert searched([late, early], shelf=shelf).earned["first_bid"].match_id == early.id


def test_a_streak_stays_on_the_shelf_when_a_restore_slips_a_loss_into_it():
    broken = [*wins(5), result(day=2.5)]
    assert "streak" not in searched(broken).earned
    assert "streak" in searched(broken, shelf=searched(wins(5))).earned


def test_a_profiles_feats_are_new_once_and_are_its_own(tmp_path):
    with closing(Archive(tmp_path, print)) as archive:
        for seed in "abcde":
            archive.matches.save(played(new_match(archive.profile, "koz_maca", seed, hand_count=3)))
        archive.matches.save(played(new_match(archive.profiles.add("Other").id, "koz_maca")))
        first, second = archive.matches.feats().result(), archive.matches.feats().result()
    assert "first_bid" in first.new
    assert first.shelf.progress["thousand_hands"] == 15
    assert second == (first.shelf, {})
