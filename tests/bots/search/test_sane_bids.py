import pytest

from batak_desktop.bots import STYLES, create_bot
from batak_desktop.bots.search import evaluate, evaluation
from batak_desktop.engine import Match, Rules
from batak_desktop.engine.moves import PASS, Bid
from tests.bots.helpers import position

pytestmark = pytest.mark.parametrize("level", ["strong", "expert"])


@pytest.mark.parametrize(
    "hand",
    [
        "S3 HQ HJ H3 H2 DJ D10 D9 D8 D6 D3 CQ C8",
        "S6 HJ H10 H9 H8 H6 H5 DK D6 D5 D4 CQ CJ",
    ],
)
def test_a_long_weak_suit_is_no_reason_to_open_for_a_pair(level, hand):
    view = position("esli_ihale", [hand, "", "", ""], "")
    assert {create_bot(level, 1, style).choose(view) for style in STYLES} == {PASS}


@pytest.mark.parametrize(("variant", "least"), [("esli_ihale", 0.5), ("ihale", 0.4)])
def test_a_bold_bid_has_an_even_chance_on_other_deals(level, variant, least, monkeypatch):
    monkeypatch.setattr(evaluation, "EXPERT_EFFORT", 600)
    chances = []
    for seed in range(8):
        match = Match.start(Rules.for_variant(variant), seed=f"sane {seed}")
        while len(match.deal.calls) < 4:
            view = match.view(match.actor)
            if isinstance(call := create_bot(level, seed, "bold").choose(view), Bid):
                chances.append(evaluate(view, "other", 2000, include=[call]).of(call).made)
            match = match.play(call)
    # Either estimate may be a few points out.
    assert chances and min(chances) > least - 0.04
