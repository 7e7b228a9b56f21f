import json
from pathlib import Path

import pytest
from msgspec.structs import replace

from batak_desktop.bots import create_bot
from batak_desktop.bots.heuristic import rules_of_thumb
from batak_desktop.coach.explain.why import Reason, Why
from batak_desktop.coach.review import jobs, judging
from batak_desktop.coach.review.causes import LossCause, cause_of
from batak_desktop.coach.review.findings import (
    MOST_COUNTED,
    Assessment,
    HandReview,
    Hindsight,
    Judgement,
    MoveVerdict,
    decisions_of,
)
from batak_desktop.coach.review.hands import run
from batak_desktop.coach.review.hindsight import look_back
from batak_desktop.coach.review.judging import judge
from batak_desktop.coach.review.kept import digest, from_data, to_data
from batak_desktop.coach.review.kinds import MistakeKind, Part, kind_of
from batak_desktop.coach.review.stand_in import play_on
from batak_desktop.engine import Match, Rules
from batak_desktop.engine.cards import DECK
from batak_desktop.engine.moves import PASS, Bid
from batak_desktop.engine.position import Phase
from batak_desktop.game.reviews.hands import finished_hands
from tests.bots.helpers import position
from tests.coach.support import played_by, sample_review
from tests.engine.support import cards, one_suit_each, played_out, spelled
from tests.engine.test_exchange import second_hand
from tools.arena.blind import Blind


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
    cost, _, verdict = judge(view, [PASS])
    assert verdict.instead[0] in (Bid(9), Bid(10)) and cost == verdict.gap > 40
    assert judge(view, verdict.instead).verdict is None


def test_burying_the_aces_is_flagged_as_one_decision_in_any_order():
    hand = "SA SK SQ SJ S10 S9 HA HK H2 H3 DA D2 D3 CA C2 C3"
    view = match_of("gommeli", hand, moves="12 pass pass S").view(0)
    better, cost, *_ = judge(view, cards("HA DA CA HK")).verdict
    assert len(better) == 4 and not set(better) & set(cards("HA DA CA HK")) and cost > 2
    assert judge(view, better[::-1])[::2] == (0, None)


def test_a_card_that_touches_the_experts_costs_nothing():
    runs = "SA SK SQ SJ S10 S9 S8 HA HK DA DK C2 C3"
    view = match_of("klasik", runs, moves="5 pass pass pass S").view(0)
    best = create_bot("expert", 1).choose(view)
    other = next(card for card in view.hand if card.suit == best.suit and card != best)
    assert judge(view, [other]).cost == 0


def test_a_choice_that_changes_nothing_has_nothing_at_stake():
    view = one_suit_each("esli_ihale", "pass 8 pass pass H").view(1)
    assert judge(view, view.legal_moves()[:1]) == (0, 0, None)


def last_to_a_trick_of_hearts():
    hands = (
        "H2 H3 H4 H5",
        "H6 H7 H8 H9",
        "H10 HJ HQ HK HA",
        "SA S2 D2 D3 D4 D5 D6 D7 C2 C3 C4 C5 C6",
    )
    return position("ihalesiz", hands, "H5 H6 H10")


def test_ruffing_with_the_ace_costs_about_a_trick_and_has_an_answer():
    cost, stake, verdict = judge(last_to_a_trick_of_hearts(), cards("SA"))
    assert verdict.instead == verdict.answers == cards("S2")
    assert 0.5 < cost < 1.4 and MOST_COUNTED / 2 < stake <= MOST_COUNTED


def test_a_card_that_is_right_only_on_the_odds_has_no_answer(monkeypatch):
    monkeypatch.setattr(judging, "_second_look", lambda *_: judging.Gap(1, 0.01, backfires=0.3))
    verdict = judge(last_to_a_trick_of_hearts(), cards("SA")).verdict
    assert (verdict.instead, verdict.answers) == (cards("S2"), ())


def test_a_card_is_no_mistake_where_only_a_later_slip_of_the_policys_makes_it_seem_one(monkeypatch):
    hands = (
        "S7 S8 SK H3 H6 HA D2 D3 DJ C3 C5 C10 CJ",
        "S2 S4 SA H4 H7 H9 HJ HK D4 D5 D7 DQ DA",
        "S3 S6 S9 SQ H8 D8 D9 DK C4 C6 C9 CQ CK",
    )
    moves = """pass 8 pass pass H SA S3 S5 S7 DA D8 D6 D2 H4 H8 H10 HA SK S2 S6 S10
        S8 S4 SQ SJ DK D10 D3 D4 CK CA C3 H7 HJ C4 HQ"""
    view = match_of("esli_ihale", *hands, moves=" ".join(moves.split())).view(0)
    assert judge(view, cards("H3"))[::2] == (0, None)
    monkeypatch.setattr(judging, "_solver_sees_nothing", lambda *_: False)
    assert judge(view, cards("H3")).verdict.instead == cards("H6")


def test_the_dummys_cards_count_as_the_declarers_decisions_and_forced_cards_do_not():
    deal = played_out(match_of("esli_ihale", STRONG, moves="8 pass pass pass S")).deal
    decisions = [each for each in decisions_of(deal) if each.seat == 0]
    assert {decision.before.turn for decision in decisions} == {0, 2}
    assert all(len(decision.before.legal_moves()) > 1 for decision in decisions)
    assert all(deal.moves[each.move_count] == each.made[0] for each in decisions)
    parts = {(each.seat, each.part) for each in decisions_of(deal) if each.part != Part.BIDDING}
    assert parts == {(0, "preparing"), (0, "declaring"), (1, "defending"), (3, "defending")}


WEAK = "S2 S3 H2 H4 H5 H6 D3 D4 D5 C2 C4 C5 C7"
SOUND = "SA SK SQ S5 S4 H9 H3 DA D7 D2 C8 C6 C3"


def test_a_sound_bid_that_passing_would_better_is_style_and_has_its_price():
    view = match_of("esli_ihale", WEAK, SOUND, moves="pass").view(1)
    cost, _, verdict = judge(view, [Bid(8)])
    assert (verdict.mark, verdict.instead) == (
        Assessment.STYLE,
        (PASS,),
    ) and cost == verdict.gap > 0
    hopeless = judge(view, [Bid(12)]).verdict
    assert hopeless.mark is Assessment.MISTAKE and hopeless.chances[0] < 0.1


def test_a_sound_bid_over_a_rivals_is_style_too():
    hand = "SJ S4 S3 HA HK H7 DA DK D9 D7 CK C6 C3"
    cost, _, verdict = judge(position("ihale", ["", hand, "", ""], "4"), [Bid(5)])
    assert (verdict.mark, verdict.instead) == (
        Assessment.STYLE,
        (PASS,),
    ) and cost == verdict.gap > 0


def test_with_open_cards_the_solver_counts_the_seats_own_side():
    deal = played_out(one_suit_each("esli_ihale", "pass 8 pass pass H")).deal
    assert [look_back(deal, seat).open_tricks for seat in range(4)] == [0, 13, 0, 13]


def test_a_partners_wild_bid_is_found_to_have_lost_the_hand():
    deal = played_out(match_of("esli_ihale", WEAK, moves="11 pass pass pass H")).deal
    review = HandReview(deal, 2, (), look_back(deal, 2))
    assert review.hindsight.bid_chance < 0.1 and cause_of(review) is LossCause.PARTNERS_BID


@pytest.mark.parametrize(
    ("calls", "seat", "open_tricks", "chance", "card", "cause"),
    [
        ("11", 0, 4, 0.1, "right", None),
        ("11", 0, 4, 0.7, "wrong", LossCause.LIE_OF_THE_CARDS),
        ("11", 0, 11, 0.7, "right", LossCause.LIE_OF_THE_CARDS),
        ("11", 0, 11, 0.7, "wrong", None),
        ("11", 0, 11, 0.7, "slip", None),
        ("11", 2, 11, 0.7, "unexamined", None),
        ("11", 2, 11, 0.1, "wrong", None),
        ("pass", 0, 4, None, "right", LossCause.FORCED_BID),
        ("11", 1, 0, None, "right", None),
    ],
)
def test_the_cards_and_the_partner_are_blamed_only_where_the_player_is_not_at_fault(
    calls, seat, open_tricks, chance, card, cause
):
    deal = played_out(match_of("esli_ihale", WEAK, moves=f"{calls} pass pass pass H")).deal
    decision = next(each for each in decisions_of(deal) if each.in_play)
    judged = {
        "right": ((decision, Judgement(0, 1)),),
        "slip": ((decision, Judgement(9, 1)),) * 2,
        "wrong": ((decision, Judgement(40, 1, MoveVerdict(cards("C7"), 40))),),
        "unexamined": (),
    }[card]
    assert cause_of(HandReview(deal, seat, judged, Hindsight(open_tricks, chance))) is cause


def test_defenders_are_told_when_nothing_could_have_sunk_the_contract():
    deal = played_out(one_suit_each("esli_ihale", "pass 8 pass pass H")).deal
    assert cause_of(HandReview(deal, 0, (), Hindsight(5))) is LossCause.UNBEATABLE
    assert cause_of(HandReview(deal, 0, (), Hindsight(6))) is None
    slips = ((next(decisions_of(deal)), Judgement(20, 1)),)
    assert cause_of(HandReview(deal, 0, slips, Hindsight(5))) is None


@pytest.mark.parametrize(
    ("made", "better", "kind"),
    [
        (Bid(8), PASS, MistakeKind.OVERBID),
        (Bid(5), Bid(4), MistakeKind.OVERBID),
        (Bid(0), Bid(2), MistakeKind.OVERBID),
        (PASS, Bid(8), MistakeKind.UNDERBID),
        (Bid(3), Bid(4), MistakeKind.UNDERBID),
        (Bid(1), Bid(0), MistakeKind.UNDERBID),
    ],
)
def test_a_call_is_too_bold_or_too_timid(made, better, kind):
    assert kind_of(Phase.BIDDING, made, better, None) is kind


def test_the_others_repeat_their_moves_until_the_expert_does_something_else():
    # Three bids of 13, which no bot would make.
    deal = Match.start(Rules.for_variant("koz_maca"), "stand-in").deal
    recorded = replace(deal, dealer=0, turn=1)
    for move in ("13", "13", "13", "13"):
        recorded = recorded.play(move)
    again = play_on(recorded.restarted(), recorded, 0, False, ["casual"] * 4, 1, (0, 0, 0, 0))
    assert again.moves[:3] == recorded.moves[:3]
    assert again.moves[3] != Bid(13) and again.dealt == recorded.dealt
    assert again.phase is Phase.PLAYING


def test_the_expert_plays_for_the_partner_only_if_the_person_did():
    start = match_of("esli_ihale", STRONG, moves="8 pass pass pass S")
    recorded = played_out(start.play("D2")).deal
    watching, playing = (
        play_on(start.deal, recorded, 2, each, ["casual"] * 4, 1, ()) for each in (False, True)
    )
    assert str(watching.moves[5]) == "D2" != str(playing.moves[5])


@pytest.fixture(scope="module")
def hand():
    match = played_by(rules_of_thumb, Rules.for_variant("koz_maca", hand_count=1), 1)[-1]
    return finished_hands(match, 0)[0]


def test_a_kept_review_reads_back_with_its_losses_split(hand):
    review = sample_review(hand)
    assert from_data(hand, json.loads(json.dumps(to_data(review)))) == review
    assert (review.lost_bidding, review.lost_play) == (12.5, 30)


@pytest.mark.parametrize(
    "change",
    [
        {"format": 1},
        {"seat": 1},
        {"deal": "another"},
        {"expert": "pass"},
        {"expert": None},
        {"verdicts": "none"},
        {"decisions": []},
    ],
)
def test_a_damaged_review_is_dropped(hand, change):
    assert from_data(hand, to_data(sample_review(hand)) | change) is None


@pytest.mark.parametrize(
    "change",
    [
        {"gap": float("nan")},
        {"gap": float("inf")},
        {"gap": -1},
        {"instead": ""},
        {"instead": "<b>"},
        {"instead": "SA"},
        {"instead": "1 1"},
        {"chances": [2, None]},
        {"reason": {"why": "because"}},
        {"reason": {"why": next(iter(Why)), "seat": 4}},
        {"reason": {"why": next(iter(Why)), "card": ["S", 15]}},
        {"lines": {"hands": [[["S", 14]]] * 4, "better": [], "worse": []}},
    ],
)
def test_a_damaged_verdict_drops_its_review(hand, change):
    data = to_data(sample_review(hand))
    data["verdicts"][0] |= change
    assert from_data(hand, data) is None


def test_a_review_that_left_out_a_decision_or_missed_a_hint_is_dropped(hand):
    first, *rest = hand.decisions
    for examined in (rest, [first._replace(is_helped=True), *rest]):
        kept = to_data(sample_review(hand._replace(decisions=tuple(examined))))
        assert from_data(hand, kept) is None


def test_reviews_kept_by_the_first_release_are_worked_out_again():
    kept = json.loads((Path(__file__).parents[1] / "data/reviews-1.0.json").read_bytes())
    assert kept
    for each in kept:
        (hand,) = finished_hands(Match.from_record(each["record"]), 0)
        assert from_data(hand, each["review"]) is None


def test_the_same_moves_under_other_rules_are_another_hand(hand):
    rules = Rules.for_variant("koz_maca", hand_count=1, must_raise=False)
    assert digest(replace(hand.deal, rules=rules)) != digest(hand.deal)


def test_another_seats_hand_is_reviewed_with_reasons_and_lines_that_are_kept():
    rules = Rules.for_variant("defineli", hand_count=1, must_raise=False)
    match = played_by(Blind(1), rules, 3)[-1]
    (hand,) = finished_hands(match, match.deal.contract.declarer)
    review = run(hand.review())
    review = review._replace(expert=run(hand.experts_play(["casual"] * 4)))
    assert hand.seat and {finding.decision.seat for finding in review.findings} == {hand.seat}
    assert any(each.verdict.reason and each.verdict.lines for each in review.mistakes)
    assert from_data(hand, json.loads(json.dumps(to_data(review)))) == review


def test_a_card_taken_from_a_hint_earns_no_praise(monkeypatch):
    match = played_out(match_of("esli_ihale", STRONG, moves="12 pass pass pass S HA"))
    (hand,) = finished_hands(match, 0)
    lead = hand.decisions[2]
    good = Judgement(0, 1, MoveVerdict(cards("D2"), 20, Assessment.GOOD))
    monkeypatch.setattr(jobs, "judge", lambda *_: good)
    monkeypatch.setattr(jobs, "explained", lambda *_: good.verdict._replace(reason=Reason(Why.WIN)))
    reviews = (
        run(hand._replace(decisions=(lead._replace(is_helped=each),)).review())
        for each in (False, True)
    )
    assert [len(each.findings) for each in reviews] == [1, 0]


@pytest.mark.parametrize(("given", "is_flagged"), [("SJ DJ", True), ("H2 H3", False)])
def test_a_gift_is_one_decision_and_one_that_can_bring_nothing_back_is_a_mistake(given, is_flagged):
    hands = (
        "SA SK SQ SJ DA DK DQ DJ CA CK H2 H3 H4 H5 H6 H7",
        "S2 S3 S4 S5 S6 D2 D3 D4 D5 C2 C3 C4 H8 H9 H10 CJ",
        "S7 S8 S9 S10 D6 D7 D8 D9 C5 C6 C7 C8 HJ HQ HK HA",
    )
    (decision,) = decisions_of(second_hand([10, 5, 1], given, hands))
    verdict = judge(decision.view, decision.made).verdict
    assert (spelled(decision.made), verdict is not None) == (given, is_flagged)
    assert kind_of(decision.before.phase, *decision.made, None) is MistakeKind.GIFT
