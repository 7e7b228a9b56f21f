"""A plan is checked against whole deals, through the engine."""

import pytest

from batak_desktop.bots.heuristic import rules_of_thumb
from batak_desktop.coach.explain.advice import advise
from batak_desktop.coach.explain.plan import Source, is_time_to_plan, make_plan
from batak_desktop.coach.explain.playouts import on_likely_deals
from batak_desktop.coach.explain.situation import Situation
from batak_desktop.engine import Match, Rules
from batak_desktop.engine.cards import Suit
from batak_desktop.engine.position import Phase, tricks_left
from batak_desktop.engine.scoring import Outcome
from batak_desktop.engine.variants import VARIANTS
from tests.bots.helpers import position
from tests.coach.sentences import of_suit, players_seats
from tests.coach.support import actors_view
from tests.engine.support import cards


def plans(variant):
    for seed in range(3):
        deal = Match.start(Rules.for_variant(variant), f"plans {seed}").deal
        while not deal.is_over:
            view = actors_view(deal)
            move = rules_of_thumb.choose(view)
            if deal.phase is Phase.PLAYING and is_time_to_plan(now := Situation(view)):
                playouts = on_likely_deals(view, [move], 30, seed)
                yield deal, make_plan(now, playouts.after[move], playouts.weights)
            deal = deal.play(move)


@pytest.mark.parametrize("variant", sorted(set(VARIANTS) - {"ihalesiz"}))
def test_a_plan_is_true_of_the_deal(variant):
    made = list(plans(variant))
    assert all(plan for deal, plan in made if not deal.tricks and deal.turn == deal.declarer)
    for deal, plan in ((deal, plan) for deal, plan in made if plan):
        seat, ours = deal.declarer if plan.defends else deal.turn, players_seats(deal)
        if plan.defends:
            left = tricks_left(deal) - plan.needed
            sunk, made = (deal.score_so_far(seat, more).points for more in (left, left + 1))
            assert sunk < 0 < made
        else:
            assert deal.score_so_far(seat, plan.needed).taken == deal.contract.target(seat)
        if plan.yan_at:
            more = plan.yan_at - deal.taken[seat]
            before, at = (deal.score_so_far(seat, n).outcome for n in (more - 1, more))
            assert (before, at) == (Outcome.MADE, Outcome.YAN)
        out = [card for s, hand in enumerate(deal.hands) if s not in ours for card in hand]
        for card in plan.sure.tops:
            assert any(card in deal.hands[s] for s in ours)
            assert all(other < card for other in of_suit(out, card.suit))
        for source in set(plan.sources):
            suit = deal.trump if source.by_ruffing else source.suit
            holders = [deal.dummy] if source.by_ruffing else ours
            assert plan.sources.count(source) <= sum(
                len(of_suit(deal.hands[s], suit)) for s in holders
            )
        assert not plan.sources or plan.sure.total + len(plan.sources) <= plan.needed


def test_a_game_with_no_target_has_no_plan():
    assert {plan for _, plan in plans("ihalesiz")} == {None}


def test_the_declarer_counts_top_cards_and_finds_the_rest_in_the_dummys_ruffs():
    declarer = "SA SK SQ SJ S10 HA H4 H3 H2 D3 D2 C3 C2"
    dummy = "S9 S8 S7 S6 H5 D8 D7 D6 D5 C7 C6 C5 C4"
    plan = advise(position("esli_ihale", [declarer, "", dummy, ""], "8 pass pass pass S"), 400).plan
    assert plan.needed == 8 and plan.sure.tops == cards("SA SK SQ SJ S10 HA")
    assert plan.sources == (Source(Suit.HEARTS, by_ruffing=True),) * 2


@pytest.mark.parametrize(
    ("trumps", "sure"),
    [("SA SK SQ SJ S10 S9 S2", 7), ("SK SQ SJ S10 S9", 4), ("SA SQ S3", 1), ("SQ S4 S3 S2", 0)],
)
def test_only_trumps_that_win_however_the_others_lie_are_counted_on(trumps, sure):
    low = ["H2", "H3", "H4", "D2", "D3", "D4", "C2", "C3", "C4", "C5"][: 13 - len(trumps.split())]
    view = position("klasik", [f"{trumps} {' '.join(low)}", "", "", ""], "8 pass pass pass S")
    assert advise(view, 100).plan.sure.total == sure
