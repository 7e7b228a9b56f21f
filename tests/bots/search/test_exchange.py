import random

import numpy as np
import pytest

from batak_desktop.bots import LEVELS, create_bot
from batak_desktop.bots.bits import mask
from batak_desktop.bots.heuristic.giving import gifts
from batak_desktop.bots.search import evaluation
from batak_desktop.bots.search.belief import likely_deals
from batak_desktop.bots.search.exchange import after_giving
from batak_desktop.bots.simulator.dealing import Deals
from batak_desktop.bots.simulator.luck import Luck
from batak_desktop.engine import Match, Rules
from batak_desktop.engine.position import Phase
from batak_desktop.engine.view import View
from tests.engine.support import cards, played, played_out
from tests.engine.test_exchange import second_hand


@pytest.mark.parametrize("taken", [[9, 5, 2], [13, 2, 1], [16, 0, 0]])
def test_the_search_exchanges_cards_as_the_engine_does(taken):
    deal, rng = second_hand(taken), random.Random(1)
    while deal.phase is Phase.EXCHANGING:
        view, first = View.of(deal, 0), rng.choice(deal.legal_moves())
        true = Deals(
            deal.rules, np.array([[mask(h)] for h in deal.hands]), np.array([mask(deal.kitty)])
        )
        after = played(deal, " ".join(map(str, gifts(view, [first]))))
        simulated = after_giving(view, true, [[first]])
        assert simulated.hands[:, 0].tolist() == [*map(mask, after.hands)]
        deal = deal.play(first)


@pytest.mark.parametrize("level", LEVELS)
def test_every_level_draws_where_there_is_something_to_gain(level):
    hands = (
        "SA SK SQ SJ DA DK DQ DJ CA CK CQ CJ C10 H2 H3 H4",
        "S2 S3 S4 S5 S6 D2 D3 D4 D5 C2 C3 C4 H5 H6 H7 H8",
        "S7 S8 S9 S10 D6 D7 D8 D9 C5 C6 C7 C8 H9 H10 HJ HQ",
    )
    view = View.of(second_hand([9, 5, 2], hands=hands), 0)
    assert str(create_bot(level, seed=1).choose(view)) == "H2"


def test_the_deals_that_a_giver_considers_agree_with_what_came_back():
    deal = second_hand([9, 5, 2], "H2 S S7 S8 S9 H3")
    deals, _ = likely_deals(View.of(deal, 0), 100, Luck(1))
    assert (deals.hands[2] & mask(cards("H2"))).all()


def test_a_receiver_that_handed_back_a_low_card_is_dealt_no_higher_one():
    deal = second_hand([9, 5, 2], "D3 S S7 S8 S9 H3")
    deals, _ = likely_deals(View.of(deal, 0), 100, Luck(1))
    assert not (deals.hands[2] & mask(cards("D8 D9 D10 DJ DQ DK DA"))).any()


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(
    "house",
    [{"five_leads": True, "twelve_wins": True}, {"blind_bury": False, "trump_after_kitty": True}],
)
def test_every_level_plays_a_hand_with_an_exchange_under_house_rules(level, house, monkeypatch):
    monkeypatch.setattr(evaluation, "EXPERT_EFFORT", 50)
    rules = Rules.for_variant("uc_bes_sekiz", **house)
    match, bot = played_out(Match.start(rules, seed="house")).next_deal(), create_bot(level, 1)
    assert match.deal.debts
    while match.actor is not None:
        match = match.play(bot.choose(match.view(match.actor)))
    assert (match.hands_played, sum(match.totals)) == (2, 0)
