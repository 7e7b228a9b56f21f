"""Each reason is checked against whole deals, which the code that gives it never sees."""

import random
from collections import Counter

import pytest

from batak_desktop.coach.explain.reasons import reason_against, reason_for, reasons_for
from batak_desktop.coach.explain.why import Reason, Why
from batak_desktop.engine.cards import ACE, KING, Suit
from batak_desktop.engine.moves import Bid
from batak_desktop.engine.position import Phase
from batak_desktop.engine.tricks import winning_play
from batak_desktop.engine.variants import VARIANTS
from tests.bots.helpers import house_rules, position, random_deal
from tests.coach.support import actors_view, ending, reshuffled, trick_endings
from tests.engine.support import cards


def of_suit(hand, suit):
    return [card for card in hand if card.suit == suit]


def heads_trick(deal, card):
    return winning_play((*deal.trick, type(deal.trick[0])(9, card)), deal.trump).seat == 9


def card_fact(deal, card, reason):
    seat, legal = deal.turn, deal.legal_moves()
    hand, partner = deal.hands[seat], deal.rules.partner_of(seat)
    rivals = [other for other in range(deal.rules.seats) if other not in (seat, partner)]
    higher = [c for held in deal.hands for c in of_suit(held, card.suit) if c.rank > card.rank]
    lower = [other for other in of_suit(legal, card.suit) if other.rank < card.rank]
    assert reason.suit in (None, card.suit)
    match reason.why:
        case Why.ONLY_CARD:
            return legal == (card,)
        case Why.ONE_MORE_SINKS:
            bid, taken = deal.bids[seat], deal.taken[seat]
            return taken == bid == 0 or taken + 1 == bid + deal.rules.yan
        case Why.PARTNERS_TRICK:
            return {end.winner for end in trick_endings(deal.play(card))} == {partner}
        case Why.CHEAPEST_WINNER:
            wins = {end.winner for end in trick_endings(deal.play(card))} == {seat}
            return wins and not any(heads_trick(deal, other) for other in lower)
        case Why.CANNOT_WIN:
            return not lower and not any(heads_trick(deal, other) for other in legal)
        case Why.HIGHEST_LEFT:
            return not higher and (not deal.trick or heads_trick(deal, card))
        case Why.NO_RIVAL_HIGHER:
            return not any(other in deal.hands[rival] for other in higher for rival in rivals)
        case Why.DRAWS_TRUMPS:
            has_trumps = any(of_suit(deal.hands[rival], deal.trump) for rival in rivals)
            return not deal.trick and card.suit == deal.trump and has_trumps
        case Why.PARTNER_RUFFS:
            replies = {dict(end.plays)[partner].suit for end in trick_endings(deal.play(card))}
            return replies == {deal.trump} != {card.suit}
        case Why.PARTNER_HAS_HIGHEST:
            return max(higher) in deal.hands[partner]
        case Why.ONE_HIGHER:
            named = reason.card
            return higher == [named] or (not higher and named in deal.buried)
        case Why.LAST_OF_SUIT:
            trumps = of_suit(hand, deal.trump)
            return of_suit(hand, card.suit) == [card] and trumps and card not in trumps
        case Why.LOWEST_RUFF:
            return deal.trick[0].card.suit != card.suit and card == min(of_suit(hand, deal.trump))
        case Why.LOWEST_RAISE:
            top = max(of_suit([each for _, each in deal.trick], card.suit))
            follows = card.suit == deal.trick[0].card.suit
            return follows and card == min(c for c in of_suit(hand, card.suit) if c > top)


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
        case Why.LEAVES_FEW:
            left = [card for card in of_suit(hand, reason.suit) if card not in moves]
            return reason.suit != deal.trump and len(left) < min(3, lengths[reason.suit])
        case Why.ONLY_LOSERS:
            return all(card.suit != deal.trump and card.rank != ACE for card in moves)
        case Why.LEAVES_VOID:
            for move in moves:
                deal = deal.play(move)
            return lengths[reason.suit] and not of_suit(deal.hands[deal.turn], reason.suit)


def options(deal):
    if deal.phase is not Phase.BURYING:
        return [(move,) for move in deal.legal_moves()]
    left = 4 - deal.buried_count
    hand = deal.hands[deal.turn]
    return [hand[start : start + left] for start in range(len(hand) - left + 1)]


def test_every_reason_given_is_true_of_the_deal_and_of_others_that_fit_the_view():
    seen = set()
    for seed, variant in enumerate([*VARIANTS, "esli_ihale", "koz_maca"] * 5):
        for deal in random_deal(house_rules(variant, random.Random(seed)), seed)[:-1]:
            view = actors_view(deal)
            twins = [deal, *reshuffled(deal, view.seat, seed, swaps=len(deal.moves) % 5 == 0)]
            for moves in options(deal):
                for reason in reasons_for(view, moves):
                    seen.add(reason.why)
                    for twin in twins:
                        if deal.phase is Phase.PLAYING:
                            assert card_fact(twin, moves[0], reason), (reason, moves, twin)
                        else:
                            assert hand_fact(twin, moves, reason), (reason, moves, twin)
    # A test below covers the dummy's ruff, which random hands do not reach.
    assert len(seen - {Why.PARTNER_RUFFS}) == 20


HANDS = ("HA H3 D2", "H4 H5 D3", "H6 H7 D4", "H8 H9 D5")


@pytest.mark.parametrize(
    ("taken", "card", "why"),
    [(3, "HA", Why.HIGHEST_LEFT), (5, "H3", Why.ONE_MORE_SINKS), (5, "HA", None)],
)
def test_a_seat_on_the_brink_of_yan_hears_no_argument_for_winning(taken, card, why):
    view = actors_view(ending("ihale", *HANDS, bid=4, taken=(taken, 0, 0, 0)))
    reason = reason_for(view, cards(card))
    assert (reason and reason.why) == why


def test_the_trick_is_not_called_the_partners_while_a_rival_may_ruff():
    hands = ("H2 H3", "H4 S2", "HA D4", "H8 D5")
    exposed = ending("esli_ihale", *hands, turn=2, moves="HA H8")
    assert reason_for(actors_view(exposed), cards("H2")) == Reason(Why.CANNOT_WIN)
    safe = ending("esli_ihale", hands[0], "H4 D2", *hands[2:], turn=2, moves="HA H8")
    assert reason_for(actors_view(safe), cards("H2")) == Reason(Why.PARTNERS_TRICK)


@pytest.mark.parametrize("must_trump", [True, False])
def test_the_dummy_is_said_to_ruff_only_where_it_must(must_trump):
    deal = ending("esli_ihale", "H2 D2", "HA D3", "S2 D4", "HK D5", must_trump=must_trump)
    whys = [reason.why for reason in reasons_for(actors_view(deal), cards("H2"))]
    assert (Why.PARTNER_RUFFS in whys) == must_trump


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
