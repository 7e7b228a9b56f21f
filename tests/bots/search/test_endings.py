import random
from math import inf

import numpy as np
import pytest

from batak_desktop.bots import create_bot
from batak_desktop.bots.bits import mask
from batak_desktop.bots.policy.network import policy_for
from batak_desktop.bots.search.belief import replay
from batak_desktop.bots.search.endings import open_worths
from batak_desktop.bots.simulator.dealing import Deals
from batak_desktop.engine import Rules
from batak_desktop.engine.position import Phase, tricks_left
from batak_desktop.engine.variants import VARIANTS
from batak_desktop.engine.view import View
from tests.bots.helpers import house_rules, random_deal
from tools.arena.duplicate import margin
from tools.arena.hunt import better_card


def best_margin(deal, side, low=-inf, high=inf):
    """If everyone sees all the cards, and all the others play against this side."""
    if deal.is_over:
        return round(margin(deal, side), 2)
    ours = deal.turn in side
    for card in deal.legal_moves():
        found = best_margin(deal.play(card), side, low, high)
        low, high = (max(low, found), high) if ours else (low, min(high, found))
        if low >= high:
            break
    return low if ours else high


def endings(rules, seed, tricks):
    deals = (deal for deal in random_deal(rules, seed) if deal.phase is Phase.PLAYING)
    return [deal for deal in deals if tricks_left(deal) <= tricks and len(deal.legal_moves()) > 1]


def real_table(deal, view):
    held = [mask(hand) for hand in deal.hands]
    for plays in (*(trick.plays for trick in deal.tricks), deal.trick):
        for seat, card in plays:
            held[seat] |= mask([card])
    deals = Deals(deal.rules, np.array(held)[:, None], np.array([mask(deal.buried)]))
    return replay(view, deals, policy_for(deal.rules.variant).cards)[0]


@pytest.mark.parametrize("variant", VARIANTS)
def test_an_ending_is_worth_what_the_engine_makes_of_every_line(variant):
    rng, checked = random.Random(variant), 0
    for seed in range(6):
        for deal in endings(house_rules(variant, rng), seed, 4 if seed == 0 else 3):
            view = View.of(deal, deal.actor)
            if not view.rules.king:
                found = open_worths(view, real_table(deal, view), view.legal_moves())[:, 0]
                side = view.rules.side_of(view.seat)
                lines = [best_margin(deal.play(card), side) for card in view.legal_moves()]
                assert found.tolist() == pytest.approx(lines, abs=0.02)
                checked += 1
    assert checked


@pytest.mark.parametrize(("variant", "rules"), [("ihale", {}), ("koz_maca", {"teams": True})])
def test_strong_plays_no_dominated_card_where_the_lowest_card_often_is_one(variant, rules):
    table, bot = Rules.for_variant(variant, **rules), create_bot("strong", 1)
    views = [View.of(deal, deal.actor) for seed in range(8) for deal in endings(table, seed, 3)]
    assert any(better_card(view, view.legal_moves()[0]) for view in views)
    assert not any(better_card(view, bot.choose(view)) for view in views)
