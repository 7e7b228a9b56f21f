import pickle
import subprocess
import sys

import pytest

from batak_desktop.bots import create_bot
from batak_desktop.bots.estimates import Estimate, Evaluation
from batak_desktop.bots.process.worker import Worker
from batak_desktop.coach.client import ask_claim, ask_hint
from batak_desktop.coach.explain import advice
from batak_desktop.coach.explain.advice import advise, after_parting_with
from batak_desktop.coach.explain.why import Reason, Whose, Why
from batak_desktop.engine import Match, Rules
from batak_desktop.engine.moves import PASS, Bid
from batak_desktop.engine.position import Phase
from batak_desktop.engine.variants import VARIANTS
from batak_desktop.engine.view import View
from tests.bots.helpers import position
from tests.coach.support import actors_view, played_by, reshuffled

EFFORT = 100


def positions(variant, **house):
    """The first real choice of each phase, and one late in the play."""
    rules = Rules.for_variant(variant, hand_count=1, **house)
    deals = [match.deal for match in played_by(create_bot("casual"), rules, "advice")]
    choices = [deal for deal in deals if len(deal.legal_moves()) > 1]
    return [*{deal.phase: deal for deal in reversed(choices)}.values(), choices[-4]]


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_hint_is_legal_leads_its_figures_and_ignores_where_the_hidden_cards_lie(variant):
    for deal in positions(variant):
        hint = advise(actors_view(deal), EFFORT)
        after = deal
        for move in hint.moves:
            after = after.play(move)
        assert after.phase is not Phase.BURYING or deal.phase is Phase.NAMING_TRUMP
        assert hint.choices[0].move == hint.moves[-1]
        points = [choice.points for choice in hint.choices]
        assert points == sorted(points, reverse=True)
        assert all(0 <= c.made <= 1 for c in hint.choices if isinstance(c.move, Bid))
        *_, twin = reshuffled(deal, deal.actor, 1, swaps=20)
        assert advise(actors_view(twin), EFFORT) == hint


@pytest.mark.parametrize("blind", [False, True])
def test_a_burial_is_thought_through_on_the_views_that_the_engine_would_give(blind):
    deal = next(d for d in positions("gommeli", blind_bury=blind) if d.phase is Phase.BURYING)
    view = actors_view(deal)
    for left in (3, 2, 1):
        card = deal.legal_moves()[0]
        deal, view = deal.play(card), after_parting_with(view, card)
        assert view == actors_view(deal)
        assert len(advise(view, EFFORT).moves) == left


@pytest.mark.parametrize(
    ("hand_number", "other", "shown", "over_rivals", "for_place"),
    [
        (2, (25, 5), [30, 25], False, False),
        (2, (31, 11), [30, 30], False, False),
        (2, (45, 5), [10, 5], True, False),
        (2, (30, 0), [10, 0], True, False),
        (7, (45, 25), [30, 45], False, True),
    ],
)
def test_the_figures_show_why_the_move_is_advised(
    monkeypatch, hand_number, other, shown, over_rivals, for_place
):
    def estimate(move, points, margin):
        return Estimate(move, points, margin, margin, 0.5, (), (move,))

    estimates = estimate(Bid(3), 30, 10), estimate(Bid(4), *other)
    monkeypatch.setattr(advice, "reason_for_call", lambda *_: Reason(Why.AS_COUNTED))
    monkeypatch.setattr(advice, "evaluate", lambda *_: Evaluation(estimates, Bid(3), ()))
    deal = Match.start(Rules.for_variant("koz_maca"), "advice").deal
    hint = advise(View.of(deal, deal.actor, hand_number))
    assert [choice.points for choice in hint.choices] == shown
    assert hint.over_rivals == over_rivals
    assert (Reason(Why.FOR_THE_PLACE) in hint.notes) == for_place


def test_the_window_gets_hints_and_claims_without_numpy():
    view = actors_view(positions("esli_ihale")[0])
    worker = Worker()
    try:
        hint, claim = ask_hint(worker, view).result(60), ask_claim(worker, view).result(60)
    finally:
        worker.close()
    assert hint.moves[0] in view.legal_moves() and claim is False
    window = (
        "import pickle, sys, batak_desktop.coach.client, batak_desktop.coach.review.hands;"
        "pickle.load(sys.stdin.buffer); sys.exit('numpy' in sys.modules)"
    )
    subprocess.run([sys.executable, "-c", window], input=pickle.dumps(hint), check=True)


def calls(variant, seeds):
    for seed in seeds:
        deal = Match.start(Rules.for_variant(variant), f"calls {seed}").deal
        while deal.phase is Phase.BIDDING:
            hint = advise(actors_view(deal), 300)
            yield deal, hint
            deal = deal.play(hint.moves[0])


@pytest.mark.parametrize("variant", ["koz_maca", "ihale", "klasik", "gommeli", "esli_ihale"])
def test_a_count_agrees_with_its_bid_or_the_hint_says_why_not(variant):
    above = {Why.WITH_PARTNER, Why.WITH_KITTY, Why.OVER_THE_COUNT}
    below = {Why.OVERTRICKS_SCORE, Why.COUNT_IS_RISKY, Why.UNDER_THE_COUNT}
    bids = [hint for _, hint in calls(variant, range(5)) if isinstance(hint.moves[0], Bid)]
    assert bids
    for hint in bids:
        bid, counted, reason = hint.moves[0].tricks, hint.count.total, hint.reason
        whys = {Why.AS_COUNTED} if bid == counted else above if bid > counted else below
        assert reason.count == counted and reason.why in (whys if bid else {Why.NIL})
        assert reason.why is not Why.OVERTRICKS_SCORE or variant not in ("koz_maca", "ihale")


@pytest.mark.parametrize(
    ("house", "note"),
    [
        ({}, Reason(Why.FORCED_BID, seat=0, bid=7, whose=Whose.OWN)),
        ({"forced_seat": "dealer"}, Reason(Why.FORCED_BID, seat=3, bid=7)),
        ({"forced_bid": None}, Reason(Why.DEALT_AGAIN)),
    ],
)
def test_a_first_speakers_pass_says_what_happens_if_all_pass(house, note):
    hands = ["S2 S3 S4 H2 H3 H4 D2 D3 D4 C2 C3 C4 C5", "", "", ""]
    hint = advise(position("esli_ihale", hands, "", **house), 300)
    assert (hint.moves, hint.notes) == ((PASS,), (note,))


def test_an_exchange_is_advised_whole_and_what_may_come_back_is_the_best_that_can():
    rules = Rules.for_variant("uc_bes_sekiz", hand_count=3)
    deals = [match.deal for match in played_by(create_bot("beginner"), rules, "gifts")]
    giving = [deal for deal in deals if deal.phase is Phase.EXCHANGING]
    assert any(deal.cards_to_part_with > 1 for deal in giving)
    for deal in giving[:4]:
        view = actors_view(deal)
        hint = advise(view, EFFORT)
        assert len(hint.moves) == deal.cards_to_part_with and hint.reason.why is Why.GETS_BEST
        for card in hint.moves[:-1]:
            deal, view = deal.play(card), after_parting_with(view, card)
            assert view == actors_view(deal)
        swap = next(s for s in deal.play(hint.moves[-1]).swaps[::-1] if s.given == hint.reason.card)
        assert swap.receiver == hint.reason.seat and swap.returned <= hint.reason.other
