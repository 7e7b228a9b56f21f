from concurrent.futures import Future

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from batak_desktop.ui.table.screen import TableScreen
from tests.positions import find, my_card, sit
from tools.visitor import pause, wait_until


def home_before_its_list(visitor, monkeypatch):
    """Returns what makes the list of saved games arrive."""
    saved, late = visitor.archive.matches.unfinished().result(), Future()
    with monkeypatch.context() as patch:
        patch.setattr(visitor.archive.matches, "unfinished", lambda: late)
        visitor.routes.home()
    return lambda: (late.set_result(saved), pause(0))


def match_at_table(visitor):
    wait_until(lambda: isinstance(visitor.window.current, TableScreen))
    return visitor.table.game.about.id


@pytest.mark.parametrize("saved", [True, False])
def test_an_enter_ahead_of_the_saved_games_waits_for_them(visit, monkeypatch, saved):
    visitor = visit()
    waiting = sit(visitor, find("klasik", my_card)).game.about.id if saved else None
    arrive = home_before_its_list(visitor, monkeypatch)
    visitor.press(Qt.Key.Key_Return)
    pause(0)
    assert visitor.window.screen_name == "home"
    arrive()
    assert (match_at_table(visitor) == waiting) == saved


def test_enter_continues_though_the_window_became_active_late(visit, monkeypatch):
    visitor = visit()
    waiting = sit(visitor, find("klasik", my_card)).game.about.id
    other = QWidget()
    other.show()
    other.activateWindow()
    wait_until(other.isActiveWindow)
    home_before_its_list(visitor, monkeypatch)()
    other.close()
    visitor.window.activateWindow()
    wait_until(visitor.window.isActiveWindow)
    assert visitor.window.focusWidget() is visitor.window.current.continue_button
    visitor.press(Qt.Key.Key_Return)
    assert match_at_table(visitor) == waiting
