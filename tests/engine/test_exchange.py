"""3-5-8: its quotas, its exchange and its house rules."""

import pytest

from batak_desktop.engine import IllegalMoveError, Match, Rules, Scorecard
from batak_desktop.engine.cards import DECK, Card, Suit
from batak_desktop.engine.deal import Deal
from batak_desktop.engine.errors import Impossible, ScorecardError
from batak_desktop.engine.exchange import Debt
from batak_desktop.engine.inference import not_face_down, ruled_out
from batak_desktop.engine.position import Phase
from batak_desktop.engine.view import View
from tests.engine.support import cards, one_suit_each, played, played_out, spelled

RULES = Rules.for_variant("uc_bes_sekiz")
HANDS = (
    "S2 S3 S4 S5 S6 H2 H9 HA D3 D4 D5 D6 D7 C2 C3 C4",
    "S7 S8 S9 H3 H5 H6 H7 H8 H10 D8 D9 D10 DJ C5 C6 C7",
    "S10 SJ SQ SK SA H4 HK C8 C9 C10 CJ CQ CK CA HJ HQ",
)


def second_hand(taken, moves="", hands=HANDS, rules=RULES):
    """After a first hand in which seat 0 was the 8. Now seat 1 is, and seat 2 the 5."""
    held = tuple(map(cards, hands))
    kitty = tuple(card for card in DECK if not any(card in hand for hand in held))
    debts = Scorecard.start(rules).add([8, 5, 3], taken).debts(dealer=0)
    return played(Deal.start(rules, 0, held, kitty, debts=debts), moves)


def test_each_seat_scores_its_tricks_less_its_quota():
    card = Scorecard.start(RULES).add([8, 5, 3], [10, 5, 1])
    assert (card.totals, card.hands[0].declarer) == ((2, 0, -2), 0)
    assert [s.outcome for s in card.hands[0].scores] == ["quota_met", "quota_met", "quota_missed"]
    assert not any(score.sank for score in card.hands[0].scores)
    assert card.add([3, 8, 5], [0, 16, 0]).totals == (-1, 8, -7)


@pytest.mark.parametrize("bids", [None, [8, 3, 5], [8, 5, None], [8, 8, 0], [8.0, 5, 3]])
def test_a_scorecard_takes_only_the_quotas_in_their_order(bids):
    with pytest.raises(ScorecardError, match="quotas") as refused:
        Scorecard.start(RULES).add(bids, [10, 5, 1])
    assert refused.value.reason is Impossible.BAD_QUOTAS


def test_the_five_becomes_the_eight_and_every_third_hand_is_forgiven():
    match = one_suit_each("uc_bes_sekiz")
    quotas, exchanges = [], []
    while not match.is_over:
        quotas.append(match.deal.bids)
        exchanges.append(match.deal.phase is Phase.EXCHANGING)
        match = played_out(match)
        assert any(score.points for score in match.deal.scores), "the test needs a debt"
        match = (
            match
            if match.is_over
            else Match.from_record(match.to_record() | {"seed": "any text"}).next_deal()
        )
    assert quotas == [(8, 5, 3), (3, 8, 5), (5, 3, 8)] * 3
    assert exchanges == [False, True, True] * 3


def test_without_the_amnesty_the_fourth_hand_has_an_exchange():
    card = Scorecard.start(Rules.for_variant("uc_bes_sekiz", amnesty=False))
    assert card.debts(dealer=2) == ()
    for quotas in ([8, 5, 3], [3, 8, 5], [5, 3, 8]):
        card = card.add(quotas, [6, 3, 7])
    assert card.debts(dealer=2) == (Debt(0, 2, 1),)


def test_the_receiver_hands_back_its_highest_once_all_are_given():
    hands = (HANDS[0], HANDS[1].replace("H3 H5", "HJ HQ"), HANDS[2].replace("HJ HQ", "D2 DQ"))
    half = second_hand([10, 5, 1], "H2", hands)
    assert (half.turn, half.receivers, [*map(len, half.hands)]) == (0, (2,), [15, 16, 17])
    deal = half.play("H9")
    assert spelled(swap.returned for swap in deal.swaps) == "HK H9"
    assert spelled(card for card in deal.hands[2] if card.suit == "H") == "H2 H4"
    assert (deal.phase, deal.turn) == (Phase.NAMING_TRUMP, 1)


def test_a_card_of_a_suit_that_the_receiver_lacks_comes_straight_back():
    deal = second_hand([9, 5, 2], "D3")
    assert deal.swaps == ((0, 2, *cards("D3 D3")),)
    assert deal.hands == deal.restarted().hands


@pytest.mark.parametrize(
    ("taken", "debts"),
    [
        ([11, 4, 1], [(0, 1, 1), (0, 2, 2)]),
        ([5, 6, 5], [(1, 0, 1), (2, 0, 2)]),
        ([10, 2, 4], [(2, 1, 1), (0, 1, 2)]),
        ([8, 5, 3], []),
    ],
)
def test_the_higher_quota_of_this_hand_gives_first_and_receives_first(taken, debts):
    assert list(second_hand(taken).debts) == debts


def test_only_a_card_that_is_held_may_be_given():
    for move in ("SA", "S", "pass"):
        with pytest.raises(IllegalMoveError):
            second_hand([9, 5, 2], move)


def test_the_third_seat_sees_how_many_cards_moved_and_no_more():
    one, other = (second_hand([10, 5, 1], given) for given in ("H2 H9", "D3 C2"))
    assert View.of(one, 1) == View.of(other, 1)
    assert (View.of(one, 1).given_count, View.of(one, 1).debts) == (2, (Debt(0, 2, 2),))
    assert View.of(one, 0).swaps == View.of(one, 2).swaps == one.swaps


def test_each_side_of_an_exchange_learns_where_cards_lie():
    deal = second_hand([9, 5, 2], "H2")
    giver, receiver = View.of(deal, 0), View.of(deal, 2)
    assert spelled(sorted(ruled_out(giver)[1])) == spelled(not_face_down(giver)) == "H2"
    assert spelled(ruled_out(giver)[2]) == "HA"
    assert spelled(ruled_out(receiver)[1]) == spelled(not_face_down(receiver)) == "HK"


def test_a_later_giver_may_have_drawn_what_the_first_gave_but_not_the_other_way_round():
    deal = second_hand([10, 2, 4], "H4 D3 D4")
    first, second = View.of(deal, 2), View.of(deal, 0)
    assert not ruled_out(first)[0]
    assert spelled(ruled_out(View.of(deal, 1))[0]) == "H10"
    assert spelled(sorted(ruled_out(second)[2])) == "D3 D4"


def test_what_the_eight_has_shown_that_it_lacks_may_come_with_the_kitty():
    deal = second_hand([9, 4, 3], "D3 S S7 S8 S9")
    assert spelled(sorted(ruled_out(View.of(deal, 0))[1])) == "DQ DK DA"
    assert not ruled_out(View.of(deal.play("H3"), 0))[1]


def test_a_gift_and_a_burial_are_each_one_decision():
    deal, begins = second_hand([10, 2, 4]), []
    for move in cards("H4 D3 D4 S S7 S8 S9 H3"):
        begins.append(0 if deal.is_mid_decision else deal.cards_to_part_with)
        deal = deal.play(move)
    assert begins == [1, 2, 0, 0, 4, 0, 0, 0]


def test_the_eight_buries_before_it_takes_the_kitty_and_then_leads():
    match = one_suit_each("uc_bes_sekiz", "S S2 S3 S4")
    assert (len(match.deal.hands[0]), match.view(0).kitty) == (13, ())
    match = match.play("S5")
    assert (len(match.deal.hands[0]), match.view(0).kitty, match.turn) == (16, DECK[-4:], 0)


def test_the_five_may_lead():
    assert one_suit_each("uc_bes_sekiz", "S S2 S3 S4 S5", five_leads=True).turn == 1


@pytest.mark.parametrize(("taken", "ends"), [([1, 3, 12], True), ([2, 3, 11], False)])
def test_twelve_tricks_may_win_the_match_for_any_seat(taken, ends):
    card = Scorecard.start(Rules.for_variant("uc_bes_sekiz", twelve_wins=True))
    for quotas in ([8, 5, 3], [3, 8, 5], [5, 3, 8]):
        card = card.add(quotas, [11, 5, 0])
    card = card.add([8, 5, 3], taken)
    assert (card.is_over, card.places[2]) == ((True, 1) if ends else (False, 3))


@pytest.mark.parametrize(("blind", "held"), [(False, 20), (True, 16)])
def test_trump_may_be_named_with_the_kitty_in_hand_unless_the_burial_is_blind(blind, held):
    match = one_suit_each("uc_bes_sekiz", trump_after_kitty=True, blind_bury=blind)
    assert match.legal_moves() == tuple(Suit)
    assert (len(match.view(0).hand), len(match.view(0).kitty)) == (held, held - 16)
    assert Card(Suit.CLUBS, 14) in match.view(1).unseen
    assert len(match.play("C").deal.hands[0]) == held
