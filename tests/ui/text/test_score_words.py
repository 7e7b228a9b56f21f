import pytest

from batak_desktop.engine import Rules, Scorecard
from batak_desktop.ui.text.score_words import explain


@pytest.mark.parametrize(
    ("variant", "house", "bid", "seat", "said"),
    [
        ("ihalesiz", {}, None, 0, "Took 8.  +8"),
        ("ihalesiz", {}, None, 3, "Took 0.  0"),
        ("ihale", {"in_ones": True}, 7, 0, "Bid 7, took 8: made.  10 × 7 + 1 = 71"),
        ("ihale", {"in_ones": True}, 7, 1, "Defended and took 3.  +3"),
        ("ihale", {"shutout_sinks": False}, 7, 3, "Defended and took 0.  10 × 0 = 0"),
        (
            "esli_ihale",
            {"overtricks_count": False},
            8,
            2,
            "Bid 8, took 10: made. Overtricks do not count.  10 × 8 = 80",
        ),
    ],
)
def test_a_score_is_explained_by_the_rules_in_force(qapp, variant, house, bid, seat, said):
    rules = Rules.for_variant(variant, **house)
    (hand,) = Scorecard.start(rules).add(bids=[bid, None, None, None], taken=[8, 3, 2, 0]).hands
    assert explain(rules, hand.scores[seat]) == said
