import pytest

from batak_desktop.coach.explain.counting import Count, count_hand
from batak_desktop.engine.cards import Suit
from tests.bots.helpers import position
from tests.engine.support import cards


def view_of(variant, hand):
    return position(variant, [hand, "", "", ""], "")


def test_a_bare_king_and_a_queen_without_both_tops_are_not_counted():
    view = view_of("koz_maca", "S4 S3 S2 HK DQ DJ D5 D4 D3 D2 CA CK CQ")
    assert count_hand(view).tops == cards("CA CK CQ")


@pytest.mark.parametrize(("trumps", "ruffs"), [("S4 S3 S2", 2), ("SA SK SQ", 0)])
def test_only_trumps_that_are_not_counted_already_can_ruff(trumps, ruffs):
    count = count_hand(view_of("koz_maca", f"{trumps} H2 H3 H4 H5 H6 D2 D3 D4 D5 D6"))
    assert count == Count(Suit.SPADES, 3 * (not ruffs), (), (Suit.CLUBS,) * ruffs)


def test_in_an_auction_the_best_suit_is_counted_as_trumps_unless_another_is_asked_for():
    view = view_of("klasik", "HA HK HQ HJ H10 H9 S2 S3 D2 D3 C2 C3 C4")
    assert count_hand(view) == Count(Suit.HEARTS, 6, (), ())
    assert count_hand(view, Suit.CLUBS) == Count(Suit.CLUBS, 0, cards("HA"), ())
