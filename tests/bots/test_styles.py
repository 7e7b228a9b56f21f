import pytest

from batak_desktop.bots import LEVELS, STYLES, create_bot
from batak_desktop.bots.search import evaluation
from batak_desktop.engine import Match, Rules
from batak_desktop.engine.moves import PASS
from tests.bots.helpers import position
from tools.arena.auctions import auction

HOPELESS = "S9 S7 S3 HJ H8 H4 D10 D6 D2 CQ C9 C5 C3"


def first_calls(variant, level, style, deals):
    matches = (Match.start(Rules.for_variant(variant), seed=f"style {n}") for n in range(deals))
    return [create_bot(level, 1, style).choose(match.view(match.actor)) for match in matches]


def test_an_unknown_style_is_refused_by_name():
    with pytest.raises(ValueError, match="wary, steady, bold, not 'rash'"):
        create_bot("expert", style="rash")


@pytest.mark.parametrize("level", LEVELS)
def test_the_bolder_the_style_the_fewer_the_passes(level, monkeypatch):
    monkeypatch.setattr(evaluation, "EXPERT_EFFORT", 600)
    deals = 20 if level == "expert" else 100
    wary, steady, bold = (first_calls("esli_ihale", level, s, deals).count(PASS) for s in STYLES)
    assert wary >= steady >= bold and wary > bold


@pytest.mark.parametrize("level", LEVELS[:3])
def test_in_koz_maca_a_bold_count_is_higher_and_yet_more_often_nil(level):
    wary, bold = (
        [call.tricks for call in first_calls("koz_maca", level, style, 300)]
        for style in ("wary", "bold")
    )
    assert sum(bold) > sum(wary) and bold.count(0) > wary.count(0)


@pytest.mark.parametrize("level", LEVELS[1:])
@pytest.mark.parametrize("variant", ["esli_ihale", "klasik"])
def test_not_even_a_bold_bot_bids_on_a_hopeless_hand(level, variant):
    view = position(variant, ["", "", "", HOPELESS], "pass pass pass")
    assert create_bot(level, 1, "bold").choose(view) is PASS


@pytest.mark.parametrize("level", LEVELS)
def test_a_style_changes_no_card(level):
    view = position("klasik", [HOPELESS, "", "", ""], "5 pass pass pass S")
    assert len({create_bot(level, 1, style).choose(view) for style in STYLES}) == 1


@pytest.mark.parametrize("level", LEVELS[:3])
def test_a_table_of_steady_counters_all_pass_in_under_a_third_of_deals(level):
    rules = Rules.for_variant("esli_ihale")
    assert sum(auction(rules, level, ["steady"], str(n), False).all_passed for n in range(90)) < 30
