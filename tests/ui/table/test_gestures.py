"""Clicks, drags and keys, and the faults that other card games are known for."""

from concurrent.futures import Future

import pytest
from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel

from batak_desktop.bots.process.worker import Worker
from batak_desktop.coach.claims.claim import is_certain
from batak_desktop.coach.claims.sweep import find_sweep
from batak_desktop.engine.moves import Bid
from batak_desktop.engine.position import Phase
from batak_desktop.ui.kit.commands import Command
from batak_desktop.ui.table.scene.card_item import Look
from batak_desktop.ui.table.scene.pace import SPEEDS
from batak_desktop.ui.text.words import card_name
from tests.positions import find, my_call, my_card, sit, step
from tools.soak.table_checks import check_table
from tools.visitor import LEFT, PLAIN, pause, wait_until

Key, CTRL = Qt.Key, Qt.KeyboardModifier.ControlModifier


def at(visit, variant, where, **settings):
    visitor = visit(**settings)
    table = sit(visitor, find(variant, where))
    assert visitor.wait_for_turn()
    return visitor, table, table.game.match


def quick_click(visitor, point):
    """With a delay given, QTest lets clicks run together as a hurried finger's do."""
    QTest.mouseClick(visitor.window.windowHandle(), LEFT, PLAIN, point, 1)


def test_a_triple_click_plays_one_card(visit):
    def wins_and_leads_again(match):
        return my_card(match) and len(match.deal.trick) == 3 and step(match).turn == 0

    visitor, table, before = at(visit, "klasik", wins_and_leads_again)
    card = step(before).deal.moves[-1]
    point = visitor.point_of(card)
    picked = []
    table.turn.hand.picked.connect(lambda card, outright: picked.append(card))
    for _ in range(3):
        quick_click(visitor, point)
        visitor.wait_for_turn()
    assert picked == [card]
    assert table.game.match.deal.moves == (*before.deal.moves, card)
    quick_click(visitor, visitor.point_of(table.game.match.legal_moves()[-1]))
    assert len(picked) == 2


def test_a_double_click_on_a_winning_bid_names_no_trump(visit):
    visitor, table, _ = at(visit, "ihale", my_call)
    pause(0)
    thirteen = table.turn.dialog.buttons[Bid(13)]
    point = thirteen.mapTo(visitor.window, thirteen.rect().center())
    quick_click(visitor, point)
    visitor.wait_for_turn()
    pause(0)
    assert visitor.window.childAt(point) in table.turn.dialog.buttons.values()
    quick_click(visitor, point)
    assert table.game.match.deal.phase is Phase.NAMING_TRUMP


@pytest.mark.parametrize("variant", ["koz_maca", "klasik"])
def test_the_bidding_dialog_offers_the_legal_calls_and_cannot_be_dismissed(visit, variant):
    visitor, table, before = at(visit, variant, my_call)
    dialog = table.turn.dialog
    assert tuple(dialog.buttons) == before.legal_moves()
    visitor.press(Key.Key_Escape)
    dialog.close()
    dialog.reject()
    visitor.press(Key.Key_Return)  # No call has been chosen.
    assert dialog.isVisible()
    assert table.game.match == before
    visitor.press(Key.Key_1)
    visitor.press(Key.Key_2)
    visitor.press(Key.Key_Return)
    assert table.game.match.deal.moves[len(before.deal.moves)] == Bid(12)


def must_raise(match):
    if not my_card(match, 1) or not match.deal.trick:
        return False
    duties = match.deal.duties(match.deal.hands[0])
    return (
        len(duties) == 2 and duties[0].cards != duties[1].cards and duties[1].cards[0].suit != "S"
    )


def test_an_illegal_card_is_dimmed_and_says_why(visit):
    visitor, table, before = at(visit, "koz_maca", must_raise)
    hand, legal = before.deal.hands[0], before.legal_moves()
    assert {c for c in hand if table.view.cards[c].look is Look.DIMMED} == set(hand) - set(legal)
    raised = {card for card in hand if table.view.cards[card].place.y < table.view.places[card].y}
    assert raised == set(legal)
    following, raising = before.deal.duties(hand)
    visitor.make(following.cards[0])
    assert f"{raising.to_beat.rank_name}, so you must raise" in table.prompt.text
    visitor.make(next(card for card in hand if card not in following.cards))
    assert "must follow suit" in table.prompt.text
    assert table.game.match == before


def test_a_card_lifts_under_the_pointer_and_plays_by_drag(visit):
    visitor, table, before = at(visit, "klasik", my_card)
    card = before.legal_moves()[0]
    point, item, resting = visitor.point_of(card), table.view.cards[card], table.view.places[card]
    unpointed = item.place.y
    QTest.mouseMove(visitor.window.windowHandle(), point)
    assert item.place.y < unpointed
    visitor.drag(point, point + QPoint(60, 10))
    assert table.game.match == before
    assert item.place.x == resting.x
    visitor.drag(point, visitor.window.rect().center())
    assert table.game.match.deal.moves[len(before.deal.moves)] == card


def test_a_confirming_click_can_be_asked_for(visit):
    visitor, table, before = at(visit, "klasik", my_card, confirm_card=True)
    first, second = before.legal_moves()[:2]
    visitor.make(first)
    visitor.make(second)
    assert table.game.match == before
    visitor.make(second)
    assert table.game.match.deal.moves[len(before.deal.moves)] == second


def test_a_forced_card_can_play_itself(visit):
    visitor = visit(auto_play=True)
    forced = find("klasik", lambda match: my_card(match, 1) and not my_card(match, 2))
    table = sit(visitor, forced)
    visitor.wait_for_turn()
    assert table.game.match.deal.moves[len(forced.deal.moves)] == forced.legal_moves()[0]


@pytest.mark.parametrize("speed", ["fast", "none"])
def test_the_last_card_of_a_trick_lies_to_be_seen(visit, speed, monkeypatch):
    monkeypatch.undo()  # The real pace for "none".
    visitor, table, before = at(
        visit, "klasik", lambda m: my_card(m) and len(m.deal.trick) == 3, speed=speed
    )
    visitor.make(before.legal_moves()[0])
    wait_until(lambda: table.view.shot.marked)
    plays, winner = table.game.match.deal.tricks[-1]
    assert table.view.shot.tableau.trick == plays
    assert table.view.shot.marked == {card for seat, card in plays if seat == winner}
    assert table.animator._timer.interval() == SPEEDS[speed].trick >= 600
    table.animator.hurry()
    assert table.animator._timer.interval() == SPEEDS[speed].trick


def test_a_click_skips_the_deal(visit):
    visitor = visit(speed="slow")
    visitor.click("New game")
    wait_until(lambda: visitor.table.view.motion.moving)
    visitor.click(visitor.window.rect().center())
    assert not visitor.table.view.motion.moving


@pytest.mark.parametrize("key", [Key.Key_N, Key.Key_Z, Key.Key_Q])
def test_a_new_game_an_undo_or_quitting_during_an_animation_does_no_harm(visit, key):
    visitor, table, before = at(visit, "klasik", my_card, speed="slow")
    visitor.make(before.legal_moves()[0])
    assert table.view.motion.moving
    visitor.press(key, CTRL)
    if key == Key.Key_N:
        visitor.click("New game")
    visitor.settle()
    assert visitor.window.isVisible() == (key != Key.Key_Q)
    check_table(visitor.table)
    moves = visitor.archive.matches.load(table.game.about.id).result().deal.moves
    assert len(moves) == len(before.deal.moves) + (key != Key.Key_Z)


@pytest.mark.parametrize("cover", ["minimise", "score sheet"])
def test_play_pauses_out_of_sight(visit, cover):
    visitor = visit()
    table = sit(visitor, find("klasik", lambda m: m.actor == 1 and len(m.deal.tricks) == 1))
    before = table.game.match
    visitor.window.showMinimized() if cover == "minimise" else visitor.press(Key.Key_S)
    wait_until(lambda: table.loop.is_ready)
    pause(30)
    assert table.game.match == before
    visitor.window.showNormal() if cover == "minimise" else visitor.press(Key.Key_Escape)
    wait_until(lambda: table.game.match != before)


def test_a_hint_marks_a_legal_card_and_the_match_as_assisted(visit):
    visitor, table, before = at(visit, "klasik", my_card)
    visitor.press(Key.Key_H)
    wait_until(lambda: table.view.emphasis.marked)
    assert table.view.emphasis.marked < set(before.legal_moves())
    assert visitor.archive.matches.unfinished().result()[0].assisted


def test_a_rated_match_offers_no_help(visit):
    visitor = visit()
    table = sit(visitor, find("klasik", my_card), rated=True)
    visitor.wait_for_turn()
    for command in (Command.HINT, Command.UNDO):
        assert not table.buttons[command].isVisible()
        assert not table.commands[command].isEnabled()


def test_one_click_lays_down_a_hand_of_winners(visit, heard):
    def only_top_trumps(match):
        deal = match.deal
        if not my_card(match) or deal.trick:
            return False
        rivals = [card for hand in deal.hands[1:] for card in hand if card.suit == deal.trump]
        return not rivals and all(card.suit == deal.trump for card in deal.hands[0])

    visitor, table, before = at(visit, "klasik", only_top_trumps)
    wait_until(table.prompt.button.isVisible)
    assert table.prompt.spoken.startswith("Your lead. You can take all of the last")
    assert heard[-1].endswith("Tab leads to the button: The rest are mine.")
    visitor.click("The rest are mine")
    assert not visitor.wait_for_turn()
    assert table.game.match.deal.taken[0] == before.deal.taken[0] + len(before.deal.hands[0])
    assert not table.game.about.assisted


def test_a_regular_who_claims_says_so_and_shows_the_cards(visit):
    def cemil_has_the_rest(match):
        deal = match.deal
        leads = match.actor == 1 and len(deal.tricks) == 10 and not deal.trick
        return leads and find_sweep(match.view(1))

    match = find("ihalesiz", cemil_has_the_rest)
    view = sit(visit(speed="fast"), match).view
    wait_until(lambda: view.shot.moment)
    assert set(view.shot.tableau.open_hand(1)) == set(match.deal.hands[1])
    assert view.other_items.saying.seat == 1
    assert view.other_items.bubble.isVisible()


def test_one_click_finishes_a_hand_that_is_lost_for_certain(visit):
    def settled(match):
        view = match.view(0)
        late = my_card(match) and len(view.tricks) == 11
        return late and not view.has_sunk(0) and not find_sweep(view) and is_certain(view)

    visitor, table, before = at(visit, "klasik", settled)
    wait_until(table.prompt.button.isVisible)
    promise = table.prompt.text
    visitor.click("Finish it for me")
    assert not visitor.wait_for_turn()
    count = table.game.match.deal.taken[0] - before.deal.taken[0]
    assert f"You will take {count or 'none'} of the last 2" in promise


def test_the_last_trick_can_be_reopened(visit):
    visitor, _, before = at(visit, "klasik", lambda match: my_card(match) and match.deal.tricks)
    visitor.press(Key.Key_L)
    (overlay,) = visitor.window.overlays()
    shown = [each.accessibleName() for each in overlay.findChildren(QLabel) if each.pixmap()]
    assert [name.split(": ")[1] for name in shown] == [
        card_name(card) for _, card in before.deal.tricks[-1].plays
    ]


def test_tapping_enter_to_hurry_makes_no_move(visit):
    visitor, table, before = at(visit, "klasik", my_card)

    def tap(time):
        event = QKeyEvent(QEvent.Type.KeyPress, Key.Key_Return, PLAIN)
        event.setTimestamp(time)
        QApplication.sendEvent(visitor.window.windowHandle(), event)
        assert visitor.wait_for_turn()
        return len(before.deal.hands[0]) - len(table.game.match.deal.hands[0])

    visitor.press(Key.Key_Right)
    assert [tap(time) for time in (1000, 1300, 1600, 1900, 3000)] == [1, 1, 1, 1, 2]


def test_one_tab_leaves_the_cards(visit):
    visitor, table, _ = at(visit, "klasik", my_card)
    visitor.press(Key.Key_Right)
    visitor.press(Key.Key_Tab)
    assert visitor.window.focusWidget() is table.buttons[Command.MENU]
    assert table.view.emphasis.focused is None


def test_a_failed_hint_says_so_and_costs_nothing(visit, monkeypatch):
    failed = Future()
    failed.set_exception(RuntimeError("no worker"))
    monkeypatch.setattr(Worker, "submit", lambda *arguments, **options: failed)
    visitor, table, _ = at(visit, "klasik", my_card)
    visitor.press(Key.Key_H)
    wait_until(lambda: "No hint" in table.prompt.text)
    assert not table.game.about.assisted
