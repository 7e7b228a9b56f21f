"""Each reason is checked against whole deals, which the code that gives it never sees."""

import random
from collections import Counter

import pytest

from batak_desktop.coach.explain.hand_reasons import reason_against, reasons_for
from batak_desktop.coach.explain.why import Reason, Why
from batak_desktop.engine.cards import ACE, KING, Suit
from batak_desktop.engine.moves import Bid
from batak_desktop.engine.position import Phase
from batak_desktop.engine.variants import VARIANTS
from tests.bots.helpers import house_rules, position, random_deal
from tests.coach.sentences import of_suit
from tests.coach.support import actors_view
from tests.engine.support import cards


def hand_fact(deal, moves, reason):
    hand = deal.hands[deal.turn]
    lengths = Counter(card.suit for card in hand)
    match reason.why:
        case Why.PARTNERS_BID:
            bidders = [seat for seat, call in deal.calls if isinstance(call, Bid)]
            return deal.rules.teams and bidders[-1] == (deal.turn + 2) % 4
        case Why.LONGEST_SUIT:
            return lengths.pop(moves[0]) > max(lengths.values(), default=0)
        case Why.ACE_AND_KING:
            return {ACE, KING} <= {card.rank for card in of_suit(hand, moves[0])}
        case Why.ACE_ANYWAY:
            ace = reason.card
            return ace in hand and ace.rank == ACE and ace.suit != moves[0]
        case Why.TOPS_ANYWAY:
            tops = of_suit(hand, reason.card.suit)[-2:]
            is_plain = reason.card.suit != moves[0]
            return is_plain and tops == [reason.other, reason.card] and tops[0].rank == KING
        case Why.LEAVES_FEW:
            left = [card for card in of_suit(hand, reason.suit) if card not in moves]
            return reason.suit != deal.trump and len(left) < min(3, lengths[reason.suit])
        case Why.ONLY_LOSERS:
            return all(card.suit != deal.trump and card.rank != ACE for card in moves)
        case Why.LEAVES_VOID:
            for move in moves:
                deal = deal.play(move)
            return lengths[reason.suit] and not of_suit(deal.hands[deal.declarer], reason.suit)


def options(deal):
    if deal.phase is not Phase.BURYING:
        return [(move,) for move in deal.legal_moves()]
    left = 4 - deal.buried_count
    hand = deal.hands[deal.turn]
    return [hand[start : start + left] for start in range(len(hand) - left + 1)]


def test_every_reason_for_a_call_a_trump_or_a_burial_is_true_of_the_hand():
    seen = set()
    for seed, variant in enumerate([*VARIANTS, "esli_ihale"] * 5):
        for deal in random_deal(house_rules(variant, random.Random(seed)), seed)[:-1]:
            for moves in options(deal) if deal.phase is not Phase.PLAYING else ():
                for reason in reasons_for(actors_view(deal), moves):
                    seen.add(reason.why)
                    assert hand_fact(deal, moves, reason), (reason, moves, deal)
    assert len(seen) == 8


@pytest.mark.parametrize(
    ("worse", "reason"),
    [
        ("S2 D2 D3 C2", Reason(Why.KEEPS_TRUMPS)),
        ("DA D2 D3 C2", Reason(Why.KEEPS_WINNER, card=cards("DA")[0])),
        ("H2 D2 D3 C2", Reason(Why.KEEPS_LENGTH, Suit.HEARTS)),
        ("D4 D2 D3 C2", Reason(Why.LEAVES_VOID, Suit.CLUBS)),
    ],
)
def test_a_burial_is_faulted_for_the_dearest_thing_that_it_gives_up(worse, reason):
    hands = ["SA SK SQ SJ S10 S2 HA HK H4 H3 H2 DA D4 D3 D2 C2", "", ""]
    view = position("gommeli", hands, "8 pass pass S", kitty="C3 S9 S8 S7")
    assert reason_against(view, cards("C2 C3 D2 D3"), cards(worse)) == reason


@pytest.mark.parametrize(
    ("better", "worse", "why", "named"),
    [
        ("D2 D3 D4 C2", "H2 D3 D4 C2", Why.KEEPS_GUARD, "HK"),
        ("D2 D3 D4 D5", "D2 D3 C2 C3", Why.LEAVES_FEW, None),
        ("D2 D3 D4 C2", "D2 D3 D4 CQ", Why.KEEPS_HONOUR, "CQ"),
    ],
)
def test_a_burial_with_no_great_fault_is_told_its_small_one(better, worse, why, named):
    hands = ["SA SK SQ SJ S10 S2 HK H2 DQ D5 D4 D3 D2 CQ C3 C2", "", ""]
    view = position("gommeli", hands, "8 pass pass S", kitty="S9 S8 S7 S6")
    reason = reason_against(view, cards(better), cards(worse))
    assert (reason.why, reason.card) == (why, named and cards(named)[0])


@pytest.mark.parametrize(
    ("better", "worse", "why"),
    [("S", "D", Why.LONGER_THAN), ("S", "H", Why.ACE_ANYWAY), ("H", "S", Why.STRONGER_THAN)],
)
def test_a_trump_is_set_against_the_suit_that_was_named(better, worse, why):
    hands = ["SQ S9 S7 S6 HA H8 H7 H3 DK D4 D2 C5 C2", "", "", ""]
    view = position("esli_ihale", hands, "8 pass pass pass")
    assert reason_against(view, [Suit(better)], [Suit(worse)]).why is why
