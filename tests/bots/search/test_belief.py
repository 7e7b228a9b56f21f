import random
from collections import Counter
from math import comb

import numpy as np
import pytest

from batak_desktop.bots.bits import ACE, EACH_SUIT, KING, QUEEN, RANKS, cards_of, mask
from batak_desktop.bots.heuristic import rules_of_thumb
from batak_desktop.bots.policy.bidding import expected_tricks
from batak_desktop.bots.policy.network import policy_for
from batak_desktop.bots.search import belief
from batak_desktop.bots.search.belief import likely_deals, replay, thin
from batak_desktop.bots.simulator.dealing import deal_unseen
from batak_desktop.bots.simulator.luck import Luck
from batak_desktop.engine import Match, Rules
from batak_desktop.engine.inference import ruled_out
from batak_desktop.engine.moves import parse_move
from batak_desktop.engine.position import Phase
from batak_desktop.engine.variants import VARIANTS
from batak_desktop.engine.view import View
from tests.bots.helpers import house_rules, position, random_deal

MIDDLING = "SJ S7 S3 HQ H8 H4 D10 D6 D2 CJ C9 C5 C3"


def rng():
    return Luck(0)


def held(view, seat, cards):
    """How many of these cards the seat is believed to have been dealt."""
    deals, weights = likely_deals(view, 500, rng())
    return np.bitwise_count(deals.hands[seat] & cards) @ weights


@pytest.mark.parametrize("variant", VARIANTS)
def test_every_sampled_deal_fits_what_the_seat_knows(variant):
    choices = random.Random(variant)
    for seed in range(6):
        for deal in random_deal(house_rules(variant, choices), seed)[:-1:4]:
            view = View.of(deal, deal.actor)
            deals, barred = deal_unseen(view, 3, rng()), ruled_out(view)
            for hands, face_down in zip(deals.hands.T.tolist(), deals.face_down, strict=True):
                left = [set(cards_of(hand)) - set(view.played) for hand in hands]
                assert tuple(map(len, left)) == view.hand_sizes
                assert not any(hand & cards for hand, cards in zip(left, barred, strict=True))
                assert left[view.seat] == set(view.hand)
                assert sum(hands) + face_down == RANKS * EACH_SUIT


def test_all_fitting_deals_are_equally_likely():
    view = position("esli_ihale", [MIDDLING, "", "", ""], "8 pass pass pass S")
    spades = mask(view.unseen) & RANKS
    out, draws = spades.bit_count(), 20_000
    splits = Counter(np.bitwise_count(deal_unseen(view, draws, rng()).hands[1] & spades).tolist())
    for length in range(out + 1):
        chance = comb(out, length) * comb(26 - out, 13 - length) / comb(26, 13)
        assert splits[length] / draws == pytest.approx(chance, abs=0.01)


def test_thinning_keeps_the_weighted_mean():
    values = rng().random(20_000)
    kept, weights = thin(values**4, 2000, rng())
    assert len(kept) == pytest.approx(2000, rel=0.05)
    assert values[kept] @ weights == pytest.approx(5 / 6, abs=0.01)


def test_a_high_bid_suggests_aces_and_a_low_one_few():
    view = position("koz_maca", ["", "", MIDDLING, ""], "6 1")
    aces = ACE * EACH_SUIT
    assert held(view, 0, aces) > held(view, 3, aces) > held(view, 1, aces)


def test_a_bid_of_eight_may_be_a_bold_one_but_is_never_taken_for_a_weak_hand():
    view = position("esli_ihale", ["", MIDDLING, "", ""], "8")
    deals, weights = likely_deals(view, 2000, rng())
    counted = expected_tricks(view.rules, deals.hands[0])[1]
    assert 0.15 < (counted < 8) @ weights < 0.5
    assert (counted < 6.5) @ weights < 0.05


def test_the_declarer_is_believed_to_be_long_in_trumps():
    view = position("klasik", ["HA", MIDDLING, "", ""], "5 pass pass pass S HA")
    assert held(view, 0, RANKS) > 4.5


def test_an_early_trump_lead_shows_the_top_three():
    view = position("klasik", ["SA SK SQ", MIDDLING, "", ""], "5 pass pass pass S SA")
    assert held(view, 0, ACE | KING | QUEEN) == pytest.approx(3)


def test_a_king_thrown_under_the_ace_suggests_nothing_lower():
    view = position("klasik", ["HA", "HK", MIDDLING, ""], "5 pass pass pass S HA HK")
    assert view.phase is Phase.PLAYING
    deals = deal_unseen(view, 3000, rng())
    _, weights = replay(view, deals, policy_for("klasik").cards)
    low_hearts = mask(map(parse_move, ["H2", "H3", "H5", "H6", "H7", "H9", "H10"]))
    has_none = deals.hands[1] & low_hearts == 0
    assert np.average(has_none, weights=weights) > 4 * has_none.mean()


def surprise(deal):
    """At where the unseen cards really are, in bits a card."""
    view = View.of(deal, deal.actor)
    deals, weights = likely_deals(view, 500, rng())
    weights *= replay(view, deals, policy_for(deal.rules.variant).cards)[1]
    rightly_placed = sum(deals.hands[seat] & mask(hand) for seat, hand in enumerate(deal.hands))
    found = [np.average(rightly_placed & mask([card]) > 0, weights=weights) for card in view.unseen]
    return -np.log2(np.maximum(found, 0.01)).mean()


@pytest.mark.parametrize("variant", ["koz_maca", "ihale"])
def test_under_yan_players_with_ways_of_their_own_are_not_read_as_the_policy(variant, monkeypatch):
    deals = [Match.start(Rules.for_variant(variant), seed=f"ways {n}").deal for n in range(12)]
    for number, deal in enumerate(deals):
        while len(deal.tricks) < 8:
            deal = deal.play(rules_of_thumb.choose(View.of(deal, deal.actor)))
        deals[number] = deal
    allowing_for_it = sum(map(surprise, deals))
    monkeypatch.setattr(belief, "_ODD_CARDS_UNDER_YAN", belief._ODD_CARDS)
    assert allowing_for_it < sum(map(surprise, deals))
