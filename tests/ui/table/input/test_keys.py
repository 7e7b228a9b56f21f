import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication

from batak_desktop.ui.kit.controls import click_guard
from tests.positions import find, my_call, my_card, sit
from tools.visitor import PLAIN


@pytest.mark.parametrize("variant", ["koz_maca", "esli_ihale"])
def test_tab_visits_every_bid_in_both_directions(visit, variant):
    visitor = visit()
    table = sit(visitor, find(variant, my_call))
    visitor.wait_for_turn()
    buttons = list(table.turn.dialog.buttons.values())

    def after(key, modifier=PLAIN):
        visitor.press(key, modifier)
        return visitor.window.focusWidget()

    assert [after(Qt.Key.Key_Tab) for _ in buttons] == buttons
    shift = Qt.KeyboardModifier.ShiftModifier
    assert [after(Qt.Key.Key_Backtab, shift) for _ in buttons[1:]] == buttons[-2::-1]


def test_keys_that_a_screen_reader_passes_on_without_a_time_are_timed_as_they_come(
    visit, monkeypatch
):
    visitor = visit()
    table = sit(visitor, find("klasik", lambda match: my_card(match) and not match.deal.tricks))
    visitor.wait_for_turn()

    def tap(second):
        monkeypatch.setattr(click_guard, "monotonic", lambda: second, raising=False)
        event = QKeyEvent(QEvent.Type.KeyPress, Qt.Key.Key_Return, PLAIN)
        event.setTimestamp(0)
        QApplication.sendEvent(visitor.window.windowHandle(), event)
        assert visitor.wait_for_turn()
        return 13 - len(table.game.match.deal.hands[0])

    visitor.press(Qt.Key.Key_Right)
    assert [tap(second) for second in (1, 1.3, 3, 5)] == [1, 1, 2, 3]


def test_the_first_speakers_warning_opens_no_window_that_would_take_the_keyboard(visit, qapp):
    visitor, focused = visit(), []
    qapp.focusWindowChanged.connect(focused.append)
    sit(visitor, find("esli_ihale", lambda match: match.actor == 0 and not match.deal.moves))
    visitor.wait_for_turn()
    for key in (Qt.Key.Key_Right, Qt.Key.Key_Right, Qt.Key.Key_Return):
        visitor.press(key)
    qapp.focusWindowChanged.disconnect(focused.append)
    assert (focused, list(map(str, visitor.table.game.match.deal.moves[:1]))) == ([], ["8"])
