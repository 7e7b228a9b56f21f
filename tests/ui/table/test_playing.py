"""Whole matches, through the real window."""

import random

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel

from batak_desktop.engine.position import Phase
from tests.positions import find, my_burial, my_call, my_card, sit
from tools.soak.table_checks import check_table
from tools.visitor import wait_until

Key = Qt.Key


def play_hand(visitor, rng):
    while visitor.wait_for_turn():
        check_table(visitor.table)
        before = visitor.table.game.match
        # Low calls, so that the player declares some hands and defends others.
        visitor.take_turn(lambda legal: rng.choice(legal[:2]))
        assert visitor.table.game.match != before


@pytest.mark.parametrize(
    ("variant", "rules"),
    [
        ("koz_maca", {"teams": True}),
        ("ihale", {}),
        ("esli_ihale", {}),
        ("klasik", {}),
        ("gommeli", {"blind_bury": True}),
        ("gommeli", {"trump_after_kitty": True}),
    ],
)
def test_a_whole_match_by_mouse_ends_in_the_history_once(visit, variant, rules):
    house_rules = {variant: {"hand_count": 2, **rules}}
    visitor = visit(variant=variant, house_rules=house_rules, language="tr", rated=True)
    visitor.click("Yeni parti")
    visitor.settle()
    game, rng = visitor.table.game, random.Random(1)
    play_hand(visitor, rng)
    visitor.click("Sonraki oyun")
    play_hand(visitor, rng)
    assert game.match.is_over
    visitor.click("Ana ekran")

    visitor = visit()
    assert not visitor.window.current.continue_button.isVisible()
    (stored,) = visitor.archive.matches.history().result().matches
    assert (stored.totals, stored.place) == (game.match.totals, game.match.places[0])
    rating = game.match.ratings[0] if variant == "klasik" else 0
    assert visitor.archive.matches.rating("casual").result() == rating


@pytest.mark.parametrize("variant", ["esli_ihale", "gommeli"])
def test_a_whole_match_by_keyboard_alone(visit, variant):
    visitor = visit(variant=variant, house_rules={variant: {"hand_count": 1}})
    visitor.press(Key.Key_Return)
    table = visitor.table
    while visitor.wait_for_turn():
        before = table.game.match
        if before.deal.phase is Phase.BIDDING:
            visitor.press(Key.Key_Right)
            visitor.press(Key.Key_Left)  # Round to the highest bid, so as to declare.
        for _ in range(4 if before.deal.phase is Phase.BURYING else 1):
            if before.deal.phase is not Phase.BIDDING:
                visitor.press(Key.Key_Right)
            visitor.press(Key.Key_Return)
        if before.deal.phase is Phase.BURYING:
            visitor.press(Key.Key_Space)
        assert table.game.match != before
    assert table.game.match.is_over
    assert table.game.match.deal.declarer == 0
    wait_until(lambda: visitor.window.focusWidget() is table.ending.button)
    visitor.press(Key.Key_Return)
    assert visitor.table.game is not table.game


def mid_auction(match):
    return my_call(match) and len(match.deal.calls) >= 2


def mid_trick(match):
    return my_card(match) and len(match.deal.trick) == 2 and len(match.deal.tricks) == 3


def mid_burial(match):
    return my_burial(match) and match.deal.buried_count == 2


@pytest.mark.parametrize(
    ("variant", "where"),
    [("ihale", mid_auction), ("esli_ihale", mid_trick), ("gommeli", mid_burial)],
)
def test_continue_returns_to_the_very_same_position(visit, variant, where):
    visitor = visit()
    match = sit(visitor, find(variant, where)).game.match
    visitor = visit()
    visitor.click("Continue")
    visitor.settle()
    assert visitor.wait_for_turn()
    assert visitor.table.game.match == match
    check_table(visitor.table)
    visitor.take_turn(lambda legal: legal[0])
    visitor.wait_for_turn()
    played = visitor.table.game.match
    assert played != match
    assert visit().archive.matches.load(visitor.table.game.about.id).result() == played


def test_quitting_mid_deal_and_resuming_gives_no_extra_cards(visit):
    visitor = visit(speed="slow", variant="klasik", rated=True)
    visitor.click("New game")
    visitor.settle()
    wait_until(lambda: visitor.table.view.motion.moving)
    dealt = visitor.table.game.match.deal.dealt
    visitor = visit()
    visitor.click("Continue")
    visitor.settle()
    visitor.wait_for_turn()
    check_table(visitor.table)
    assert visitor.table.game.match.deal.dealt == dealt
    assert list(map(len, visitor.table.view.shot.tableau.hands)) == [13] * 4


def test_burying_is_chosen_and_unchosen_before_it_is_confirmed(visit):
    visitor = visit()
    table = sit(visitor, find("gommeli", my_burial))
    visitor.wait_for_turn()
    hand = table.view.shot.tableau.hands[0]
    assert len(hand) == 20
    for card in (*hand[:5], hand[0]):
        visitor.make(card)
    assert table.view.emphasis.chosen == set(hand[1:4])
    visitor.click("Bury")
    assert table.game.match.deal.buried == ()
    visitor.make(hand[19])
    visitor.click("Bury")
    assert set(table.game.match.deal.buried) == {*hand[1:4], hand[19]}


def test_a_burial_half_chosen_is_continued_after_quitting(visit):
    visitor = visit()
    table = sit(visitor, find("gommeli", my_burial))
    visitor.wait_for_turn()
    hand = table.view.shot.tableau.hands[0]
    for card in hand[:2]:
        visitor.make(card)
    table.game.mark_assisted()
    visitor = visit()
    visitor.click("Continue")
    visitor.settle()
    visitor.wait_for_turn()
    assert visitor.table.view.emphasis.chosen == set(hand[:2])
    for card in (hand[0], *hand[5:8]):
        visitor.make(card)
    visitor.click("Bury")
    match = visitor.table.game.match
    assert set(match.deal.buried) == {hand[1], *hand[5:8]}
    assert "to_bury" not in match.about


def partner_declares(match):
    return match.deal.dummy == 0


def test_when_the_partner_declares_the_player_watches_and_may_skip_ahead(visit):
    visitor = visit(speed="slow")
    table = sit(visitor, find("esli_ihale", partner_declares))
    visitor.click("Skip ahead")
    assert not visitor.wait_for_turn()
    assert table.game.match.deal.phase is Phase.FINISHED
    assert table.animator.pace.flight > 0


def test_or_plays_both_hands(visit):
    visitor = visit(play_for_partner=True)
    table = sit(visitor, find("esli_ihale", partner_declares))
    seats = []
    while visitor.wait_for_turn():
        seats.append(table.game.match.turn)
        assert ("partner's hand" in table.prompt.text) == (seats[-1] == 2)
        visitor.take_turn(lambda legal: legal[0])
    assert sorted(seats) == [0] * 12 + [2] * 12


def test_a_passed_out_hand_is_dealt_again_without_a_score_sheet(visit):
    def last_to_pass(match):
        return my_call(match) and [str(call) for _, call in match.deal.calls] == ["pass"] * 3

    visitor = visit()
    table = sit(visitor, find("klasik", last_to_pass, min_bid=9, forced_bid=None))
    deals, hand_number = len(table.game.match.deals), table.game.match.hand_number
    visitor.wait_for_turn()
    visitor.click("Pass")
    assert visitor.wait_for_turn()
    assert len(table.game.match.deals) == deals + 1
    assert table.game.match.hand_number == hand_number
    assert not table.ending


def test_the_final_standing_gives_the_rating_change(visit):
    last = find("klasik", lambda m: m.actor == 0 and len(m.deal.tricks) == 12, hand_count=1)
    visitor = visit()
    table = sit(visitor, last, rated=True)
    play_hand(visitor, random.Random(0))
    visitor.settle()
    change = table.game.match.ratings[0]
    texts = [label.text() for label in table.ending.findChildren(QLabel)]
    signed = f"{change:+g}".replace("-", "−") if change else "0"
    assert f"Rating: {signed}. Now {signed.lstrip('+')} at the Casual level." in texts
