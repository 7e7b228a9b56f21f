import pickle
import subprocess
import sys

import pytest

from batak_desktop.bots import create_bot
from batak_desktop.bots.estimates import Estimate, Evaluation
from batak_desktop.bots.process.worker import Worker
from batak_desktop.coach.client import ask_claim, ask_hint
from batak_desktop.coach.explain import advice
from batak_desktop.coach.explain.advice import advise, after_burying
from batak_desktop.coach.explain.why import Reason, Why
from batak_desktop.engine import Match, Rules
from batak_desktop.engine.moves import Bid
from batak_desktop.engine.position import Phase
from batak_desktop.engine.variants import VARIANTS
from batak_desktop.engine.view import View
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
        deal, view = deal.play(card), after_burying(view, card)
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
    monkeypatch.setattr(advice, "evaluate", lambda *_: Evaluation(estimates, Bid(3), ()))
    deal = Match.start(Rules.for_variant("koz_maca"), "advice").deal
    hint = advise(View.of(deal, deal.actor, hand_number))
    assert [choice.points for choice in hint.choices] == shown
    assert hint.over_rivals == over_rivals
    assert (hint.reason == Reason(Why.FOR_THE_PLACE)) == for_place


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
