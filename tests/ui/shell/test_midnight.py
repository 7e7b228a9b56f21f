from datetime import datetime, timedelta

import pytest
from PySide6.QtWidgets import QLabel

from batak_desktop.game import about
from batak_desktop.ui.kit.controls.overlay import tell
from tests.ui.looks import answered, visible
from tools.visitor import pause, wait_until

NEW_YEARS_EVE = datetime(2026, 12, 31, 23, 59).astimezone()


@pytest.fixture
def clock(monkeypatch):
    moment = [NEW_YEARS_EVE]
    monkeypatch.setattr(about, "_clock", lambda: moment[0])
    monkeypatch.setattr("batak_desktop.ui.shell.window._DATE_CHECK_MS", 5)
    return moment


def shown(visitor):
    answered(visitor)
    return visitor.window.current


@pytest.mark.parametrize("later", [timedelta(minutes=2), timedelta(days=3)], ids=["awake", "slept"])
def test_the_daily_page_moves_on_to_the_new_day(clock, visit, later):
    visitor = visit()
    visitor.routes.events.daily()
    assert "December 2026" in [each.text() for each in visible(shown(visitor), QLabel)]
    clock[0] += later
    wait_until(lambda: "January 2027" in [e.text() for e in visible(shown(visitor), QLabel)])


@pytest.mark.parametrize("page", ["coffee house", "puzzles"])
def test_a_page_that_shows_today_is_built_anew_once_its_question_is_closed(clock, visit, page):
    visitor = visit()
    {"coffee house": visitor.routes.coffee_house, "puzzles": visitor.routes.puzzles.enter}[page]()
    yesterdays = shown(visitor)
    tell(yesterdays, "Title", "Text")
    clock[0] += timedelta(days=1)
    pause(30)
    assert visitor.window.current is yesterdays
    visitor.window.overlays()[0].dismiss()
    wait_until(lambda: visitor.window.current is not yesterdays)
    assert visitor.window.screen_name == page


def test_midnight_leaves_a_table_alone(clock, visit):
    visitor = visit()
    visitor.routes.new_game()
    table = shown(visitor)
    clock[0] += timedelta(days=1)
    pause(30)
    assert visitor.window.current is table
