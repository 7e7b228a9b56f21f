import json
from pathlib import Path

import pytest
from msgspec.structs import replace

from batak_desktop.bots import create_bot
from batak_desktop.coach.review.findings import Decision, Finding, Mark, decisions_in
from batak_desktop.coach.review.hands import finished_hands
from batak_desktop.coach.review.judging import judge, open_tricks
from batak_desktop.coach.review.kept import digest, from_data, to_data
from batak_desktop.coach.review.kinds import Kind, commonest, kind_of
from batak_desktop.coach.review.stand_in import play_on
from batak_desktop.engine import Match, Rules
from batak_desktop.engine.cards import DECK
from batak_desktop.engine.moves import PASS, Bid
from batak_desktop.engine.position import Phase
from tests.bots.helpers import position
from tests.coach.support import played_by, sample_review
from tests.engine.support import cards, one_suit_each, played, played_out, spelled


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
    better, cost, *_ = judge(view, [PASS])
    assert better[0] in (Bid(9), Bid(10)) and cost > 40
    assert judge(view, better) is None


def test_burying_the_aces_is_flagged_as_one_decision_in_any_order():
    hand = "SA SK SQ SJ S10 S9 HA HK H2 H3 DA D2 D3 CA C2 C3"
    view = match_of("gommeli", hand, moves="12 pass pass S").view(0)
    better, cost, *_ = judge(view, cards("HA DA CA HK"))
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


WEAK = "S2 S3 H2 H4 H5 H6 D3 D4 D5 C2 C4 C5 C7"
SOUND = "SA SK SQ S5 S4 H9 H3 DA D7 D2 C8 C6 C3"


def test_a_sound_bid_that_passing_would_better_is_style_and_costs_nothing():
    decision = Decision(match_of("esli_ihale", WEAK, SOUND, moves="pass").deal, (Bid(8),))
    verdict = judge(decision.view, decision.made)
    assert (verdict.mark, verdict.instead, Finding(decision, verdict).cost) == (
        Mark.STYLE,
        (PASS,),
        0,
    )
    hopeless = judge(decision.view, [Bid(12)])
    assert hopeless.mark is Mark.MISTAKE and hopeless.chances[0] < 0.1


def test_a_sound_bid_over_a_rivals_is_style_too():
    hand = "SJ S4 S3 HA HK H7 DA DK D9 D7 CK C6 C3"
    verdict = judge(position("ihale", ["", hand, "", ""], "4"), [Bid(5)])
    assert (verdict.mark, verdict.instead) == (Mark.STYLE, (PASS,))


def test_with_open_cards_the_solver_counts_the_seats_own_side():
    deal = played_out(one_suit_each("esli_ihale", "pass 8 pass pass H")).deal
    assert [open_tricks(deal, seat) for seat in range(4)] == [0, 13, 0, 13]


@pytest.mark.parametrize(
    ("made", "better", "kind"),
    [
        (Bid(8), PASS, Kind.OVERBID),
        (Bid(5), Bid(4), Kind.OVERBID),
        (Bid(0), Bid(2), Kind.OVERBID),
        (PASS, Bid(8), Kind.UNDERBID),
        (Bid(3), Bid(4), Kind.UNDERBID),
        (Bid(1), Bid(0), Kind.UNDERBID),
    ],
)
def test_a_call_is_too_bold_or_too_timid(made, better, kind):
    assert kind_of(Phase.BIDDING, made, better, None) is kind


def test_a_habit_takes_four_mistakes_of_a_named_kind():
    def kept(*kinds):
        return {"findings": [{"kind": kind} for kind in kinds]}

    hands = [kept("other", "other", "keeping")] * 3 + [kept(), {"findings": [{}]}, {}]
    assert commonest(hands) is None
    assert commonest([*hands, kept("keeping", "overbid")]) == (Kind.KEEPING, 4, 11, 5)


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
    assert from_data(review.deal, 0, json.loads(json.dumps(to_data(review)))) == review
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
    assert from_data(review.deal, 0, to_data(review) | change) is None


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
        {"chances": [2, None]},
        {"reason": {"why": "because"}},
        {"reason": {"why": "keep", "seat": 4}},
        {"reason": {"why": "keep", "card": ["S", 15]}},
        {"lines": {"hands": ["SA"] * 4, "better": "SA", "worse": "", "is_real": False}},
    ],
)
def test_a_damaged_finding_drops_its_review(review, change):
    data = to_data(review)
    data["findings"][0] |= change
    assert from_data(review.deal, 0, data) is None


def test_a_finding_listed_twice_drops_its_review(review):
    data = to_data(review)
    assert from_data(review.deal, 0, data | {"findings": data["findings"] * 2}) is None


def test_reviews_kept_by_the_first_release_still_open():
    kept = json.loads((Path(__file__).parents[1] / "data/reviews-1.0.json").read_bytes())
    for each in kept:
        review = from_data(Match.from_record(each["record"]).deal, 0, each["review"])
        assert [f.cost for f in review.findings] == [f["cost"] for f in each["review"]["findings"]]
        assert review.findings and review.expert.is_over


def test_a_later_rule_that_is_in_use_makes_it_another_hand(review):
    other = replace(
        review.deal, rules=Rules.for_variant("koz_maca", hand_count=1, must_raise=False)
    )
    assert digest(other) != digest(review.deal)


def run(jobs):
    answer = None
    try:
        while True:
            job = jobs.send(answer)
            answer = job.call()
    except StopIteration as end:
        return end.value


def test_another_seats_hand_is_reviewed_with_reasons_and_lines_that_are_kept():
    rules = Rules.for_variant("defineli", hand_count=1, must_raise=False)
    match = played_by(create_bot("beginner", 1), rules, 3)[-1]
    seat = match.deal.declarer
    review = run(finished_hands(match, seat)[0].jobs(["casual"] * 4))
    assert seat and {finding.decision.seat for finding in review.findings} == {seat}
    assert any(each.verdict.reason and each.verdict.lines for each in review.mistakes)
    assert from_data(match.deal, seat, json.loads(json.dumps(to_data(review)))) == review
