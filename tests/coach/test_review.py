import json
from pathlib import Path

import pytest
from msgspec.structs import replace

from batak_desktop.bots import create_bot
from batak_desktop.coach.findings import Finding, HandReview, decisions_in, digest
from batak_desktop.coach.hands import finished_hands
from batak_desktop.coach.reasons import Why
from batak_desktop.coach.review import judge
from batak_desktop.coach.stand_in import play_on
from batak_desktop.engine import Match, Rules
from batak_desktop.engine.cards import DECK
from batak_desktop.engine.moves import PASS, Bid
from batak_desktop.engine.position import Phase
from tests.coach.support import played_by, sample_review
from tests.engine.support import cards, played, spelled


def match_of(variant, *hands, moves=""):
    """Seat 0 speaks first. The cards not named are dealt round."""
    rules = Rules.for_variant(variant)
    rest = [card for card in DECK if card not in cards(" ".join(hands))]
    others = rules.seats - len(hands)
    kitty = [rest.pop(0) for _ in range(rules.game.kitty_size)]
    dealt = [*hands, *(spelled(rest[start::others]) for start in range(others))]
    deal = {"dealer": rules.seats - 1, "hands": dealt, "kitty": spelled(kitty), "moves": moves}
    return Match.from_record({"format": 1, "rules": {"variant": variant}, "deals": [deal]})


STRONG = "SA SK SQ SJ S10 S9 S8 HA HK DA D2 C2 C3"


def test_passing_with_ten_sure_tricks_is_flagged_and_bidding_is_not():
    view = match_of("ihale", STRONG).view(0)
    better, cost = judge(view, [PASS])
    assert better[0] in (Bid(9), Bid(10)) and cost > 40
    assert judge(view, better) is None


def test_burying_the_aces_is_flagged_as_one_decision_in_any_order():
    hand = "SA SK SQ SJ S10 S9 HA HK H2 H3 DA D2 D3 CA C2 C3"
    view = match_of("gommeli", hand, moves="12 pass pass S").view(0)
    better, cost = judge(view, cards("HA DA CA HK"))
    assert len(better) == 4 and not set(better) & set(cards("HA DA CA HK")) and cost > 2
    assert judge(view, better[::-1]) is None


def test_a_card_that_touches_the_experts_is_no_mistake():
    runs = "SA SK SQ SJ S10 S9 S8 HA HK DA DK C2 C3"
    view = match_of("klasik", runs, moves="5 pass pass pass S").view(0)
    best = create_bot("expert", 1).choose(view)
    other = next(card for card in view.hand if card.suit == best.suit and card != best)
    assert judge(view, [other]) is None


def test_the_dummys_cards_count_as_the_declarers_decisions_and_forced_cards_do_not():
    deal = match_of("esli_ihale", STRONG, moves="8 pass pass pass S").deal
    while not deal.is_over:
        deal = deal.play(deal.legal_moves()[0])
    decisions = decisions_in(deal, 0)
    assert {decision.before.turn for decision in decisions} == {0, 2}
    assert all(len(decision.before.legal_moves()) > 1 for decision in decisions)
    assert all(deal.moves[each.move_count] == each.made[0] for each in decisions)


def test_a_finding_gives_no_reason_that_the_move_made_shares():
    view_deal = match_of("koz_maca", STRONG).deal
    (decision,) = decisions_in(view_deal.play("3"), 0)
    assert Finding(decision, (Bid(10),), 50).reason is None
    (decision,) = decisions_in(view_deal.play("0"), 0)
    assert Finding(decision, (Bid(10),), 50).reason.why is Why.TRUMPS_HELD


def test_hands_are_numbered_past_a_passed_out_deal_with_the_totals_before_them():
    start = Match.start(Rules.for_variant("klasik", forced_bid=None), "hands")
    match = played(start, "pass pass pass pass")
    while match.hands_played < 2:
        match = (
            match.play(match.legal_moves()[-1]) if match.actor is not None else match.next_deal()
        )
    first, second = finished_hands(match.next_deal(), 0)
    assert [(hand.deal_index, hand.number) for hand in (first, second)] == [(1, 1), (2, 2)]
    assert second.totals == tuple(score.points for score in first.deal.scores)


def test_the_others_repeat_their_moves_until_the_expert_does_something_else():
    # Three bids of 13, which no bot would make.
    deal = Match.start(Rules.for_variant("koz_maca"), "stand-in").deal
    recorded = replace(deal, dealer=0, turn=1)
    for move in ("13", "13", "13", "13"):
        recorded = recorded.play(move)
    again = play_on(recorded.restarted(), recorded, 0, ["casual"] * 4, 1, (0, 0, 0, 0))
    assert again.moves[:3] == recorded.moves[:3]
    assert again.moves[3] != Bid(13) and again.dealt == recorded.dealt
    assert again.phase is Phase.PLAYING


@pytest.fixture(scope="module")
def review():
    match = played_by(create_bot("casual"), Rules.for_variant("koz_maca", hand_count=1), 1)[-1]
    return sample_review(match.deal)


def test_a_kept_review_reads_back_with_its_losses_split(review):
    assert HandReview.from_data(review.deal, 0, json.loads(json.dumps(review.to_data()))) == review
    assert (review.lost_bidding, review.lost_play) == (12.5, 30)


@pytest.mark.parametrize(
    "change",
    [
        {"format": 2},
        {"seat": 1},
        {"deal": "another"},
        {"expert": "3 3"},
        {"expert": "pass"},
        {"expert": None},
        {"findings": "none"},
        {"findings": [{"move_count": 999, "better": ["SA"], "cost": 1}]},
    ],
)
def test_a_damaged_review_is_dropped(review, change):
    assert HandReview.from_data(review.deal, 0, review.to_data() | change) is None


@pytest.mark.parametrize(
    "change",
    [
        {"cost": float("nan")},
        {"cost": float("inf")},
        {"cost": -1},
        {"better": []},
        {"better": ["<b>"]},
        {"better": ["SA"]},
        {"better": ["1", "1"]},
    ],
)
def test_a_damaged_finding_drops_its_review(review, change):
    data = review.to_data()
    data["findings"][0] |= change
    assert HandReview.from_data(review.deal, 0, data) is None


def test_a_finding_listed_twice_drops_its_review(review):
    data = review.to_data()
    assert HandReview.from_data(review.deal, 0, data | {"findings": data["findings"] * 2}) is None


def test_reviews_kept_by_the_first_release_still_open():
    kept = json.loads((Path(__file__).parents[1] / "data/reviews-1.0.json").read_bytes())
    for each in kept:
        review = HandReview.from_data(Match.from_record(each["record"]).deal, 0, each["review"])
        assert [f.cost for f in review.findings] == [f["cost"] for f in each["review"]["findings"]]
        assert review.findings and review.expert.is_over


def test_a_later_rule_that_is_in_use_makes_it_another_hand(review):
    other = replace(
        review.deal, rules=Rules.for_variant("koz_maca", hand_count=1, must_raise=False)
    )
    assert digest(other) != digest(review.deal)
