import pickle
import random

import pytest

from batak_desktop.bots.search.evaluation import evaluate
from batak_desktop.engine.cards import Suit
from batak_desktop.engine.moves import PASS, Bid, parse_move
from batak_desktop.engine.position import Phase
from batak_desktop.engine.variants import VARIANTS
from batak_desktop.engine.view import View
from tests.bots.helpers import house_rules, position, random_deal

STRONG = "SA SK SQ SJ S10 S9 HA HK DA D3 D2 C3 C2"


@pytest.mark.parametrize("variant", VARIANTS)
def test_any_legal_move_can_be_evaluated_under_any_house_rules(variant):
    rng = random.Random(variant)
    for seed in range(3):
        deals = random_deal(house_rules(variant, rng), seed)[:-1]
        by_phase = [[deal for deal in deals if deal.phase is phase] for phase in Phase]
        for deal in (rng.choice(some) for some in by_phase if some):
            view = View.of(deal, deal.actor, rng.choice((1, 2, 7)))
            wanted = rng.choice(view.legal_moves())
            evaluation = evaluate(view, seed, 60, include=[wanted])
            assert wanted in evaluation.of(wanted).equals
            assert evaluation.best in view.legal_moves()
            assert sum(evaluation.weights) == pytest.approx(1)
            assert b"numpy" not in pickle.dumps(evaluation)
            if deal.phase is Phase.PLAYING:
                covered = [move for estimate in evaluation.estimates for move in estimate.equals]
                assert sorted(covered) == sorted(view.legal_moves())


def test_a_higher_bid_is_less_likely_to_be_made():
    view = position("klasik", [STRONG, "", "", ""], "")
    evaluation = evaluate(view, 1, 600, include=map(Bid, (5, 10, 13)))
    assert evaluation.of(Bid(5)).made == pytest.approx(1)
    assert 0.5 > evaluation.of(Bid(10)).made >= evaluation.of(Bid(13)).made
    assert evaluation.of(Bid(13)).points < -11
    assert evaluation.of(PASS).made is None


def test_the_long_suit_is_the_better_trump_beyond_sampling_error():
    evaluation = evaluate(position("klasik", [STRONG, "", "", ""], "8 pass pass pass"), 1, 400)
    gap, error = evaluation.gap(Suit.SPADES, Suit.CLUBS)
    assert evaluation.best is Suit.SPADES
    assert gap > 5 * error > 0
    assert evaluation.gap(Suit.SPADES, Suit.SPADES) == (0, 0)


def test_a_certain_result_is_estimated_exactly():
    spades = "SA SK SQ SJ S10 S9 S8 S7 S6 S5 S4 S3 S2"
    view = position("esli_ihale", [spades, "", "", ""], "8 pass pass pass S")
    (estimate,) = evaluate(view, 1, 50).estimates
    assert (estimate.points, estimate.margin, estimate.made) == pytest.approx((130, 210, 1))


def test_an_illegal_move_is_refused():
    with pytest.raises(ValueError, match="SA is not a legal move"):
        evaluate(position("klasik", [STRONG, "", "", ""], ""), 1, include=[parse_move("SA")])
