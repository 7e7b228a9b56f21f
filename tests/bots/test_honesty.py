"""Reshuffling every card that a bot cannot see must never change its move."""

import random

import pytest
from msgspec.structs import replace

from batak_desktop.bots import LEVELS, STYLES, create_bot
from batak_desktop.bots.bits import mask
from batak_desktop.bots.heuristic import rules_of_thumb
from batak_desktop.bots.heuristic.counting import hand_tricks
from batak_desktop.bots.search import evaluation
from batak_desktop.engine import Match, Rules
from batak_desktop.engine.cards import DECK, in_deck_order
from batak_desktop.engine.position import Phase
from batak_desktop.engine.variants import VARIANTS
from tests.engine.support import played_out

TABLES = [Rules.for_variant(variant, hand_count=30) for variant in VARIANTS]
TABLES.append(Rules.for_variant("gommeli", blind_bury=True))
TABLES.append(Rules.for_variant("gommeli", trump_after_kitty=True))


def reshuffled(match, rng):
    """The same match to the seat that is to move, with another seed and other hidden cards."""
    deal, view = match.deal, match.view(match.actor)
    cards = rng.sample(view.unseen, len(view.unseen))

    def swap(held):
        return in_deck_order(cards.pop() if card in view.unseen else card for card in held)

    hands, buried = tuple(map(swap, deal.hands)), swap(deal.buried)
    kitty = deal.kitty if deal.kitty_taken else swap(deal.kitty)
    buried = deal.buried if view.buried else buried
    assert not cards and hands != deal.hands
    unseen = [s._replace(given=rng.choice(DECK), returned=rng.choice(DECK)) for s in deal.swaps]
    swaps = tuple(
        s if s in view.swaps else other for s, other in zip(deal.swaps, unseen, strict=True)
    )
    deal = replace(deal, hands=hands, dealt=hands, kitty=kitty, buried=buried, swaps=swaps)
    return replace(match, seed="another", deals=(deal,))


def decisions(rules):
    """Real choices from one hand: the first and the last of each phase, and one between."""
    match, found = Match.start(rules, seed="honest"), {}
    while rules.has_quotas and len({debt.giver for debt in match.deal.debts}) < 2:
        match = played_out(match).next_deal()
    while len(match.deal.tricks) < 8:
        if len(match.legal_moves()) > 1:
            found.setdefault(match.deal.phase, []).append(match)
        match = match.play(rules_of_thumb.choose(match.view(match.actor)))
    return [some[index] for some in found.values() for index in {0, len(some) // 2, len(some) - 1}]


def phases_that_leak(choose):
    rng = random.Random(1)
    return {
        match.deal.phase
        for rules in TABLES
        for match in decisions(rules)
        if choose(match) != choose(reshuffled(match, rng))
    }


@pytest.mark.parametrize("level", LEVELS)
def test_no_level_or_style_is_moved_by_cards_that_it_cannot_see(level, monkeypatch):
    # With few playouts, the least leak into the sampled deals would show.
    monkeypatch.setattr(evaluation, "EXPERT_EFFORT", 50)

    def choose(match):
        view = match.view(match.actor)
        styles = STYLES if view.phase is Phase.BIDDING else STYLES[:1]
        return [create_bot(level, 1, style).choose(view) for style in styles]

    assert not phases_that_leak(choose)


def test_a_bot_that_peeks_is_caught_in_every_phase():
    def peek(match):
        """The stronger a hidden hand, the higher it bids and plays."""
        view, moves = match.view(match.actor), match.legal_moves()
        hidden = next(seat for seat, hand in enumerate(view.hands) if hand is None)
        strength = hand_tricks(mask(match.deal.hands[hidden]), 0, match.rules.seats)
        return moves[min(int(strength), len(moves) - 1)]

    assert phases_that_leak(peek) == set(Phase) - {Phase.FINISHED, Phase.PASSED_OUT}


def test_a_bot_whose_luck_comes_from_the_deals_seed_is_caught():
    assert phases_that_leak(lambda match: random.Random(match.seed).choice(match.legal_moves()))
