"""What Orca needs of the pages, as its speech log showed."""

from pathlib import Path

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QComboBox, QWidget

from batak_desktop.ui.kit import speech
from batak_desktop.ui.kit.controls.choice import Choice
from batak_desktop.ui.kit.controls.overlay import tell
from batak_desktop.ui.screens.history.filters import HistoryBookmark
from tests.storage.helpers import restore
from tests.ui.looks import answered, read_on_arrival, visible
from tools.sample_matches import new_match, played
from tools.visitor import wait_until

HOUSEHOLD = Path(__file__).parents[2] / "data/format3/everything.batakbackup"


@pytest.fixture
def visitor(visit, monkeypatch):
    monkeypatch.setattr(speech, "_reader_is_orca", lambda: True)
    return visit()


def test_the_history_names_its_controls_and_reads_no_heading_without_its_figures(visitor):
    visitor.archive.matches.save(played(new_match(visitor.archive.profile)))
    visitor.routes.records.history(HistoryBookmark())
    answered(visitor)
    page = visitor.window.current
    boxes = [box.accessibleDescription() for box in visible(page, QComboBox)]
    assert (boxes, read_on_arrival(page)) == (["Game", "Opponents", "Period"], [])
    tabs = page.findChild(Choice).buttons.values()
    roles = {QAccessible.queryAccessibleInterface(tab).role() for tab in tabs}
    assert roles == {QAccessible.Role.RadioButton}


def test_a_restore_says_whose_drop_down_each_is(visitor):
    visitor.routes.files.open_path(HOUSEHOLD)
    wait_until(lambda: visible(visitor.window, QComboBox))
    boxes = visible(visitor.window, QComboBox)
    assert [box.accessibleDescription() for box in boxes] == ["Who is Ayşe?", "Who is Ali?"]


def test_the_league_s_table_is_heard_from_its_first_line_and_tells_the_cups(visitor):
    restore(visitor.archive, HOUSEHOLD)
    visitor.routes.events.league()
    answered(visitor)
    page = visitor.window.current
    assert page.table.lines.currentIndex().row() == 0
    assert page.shelf.accessibleDescription() in page.table.lines.accessibleDescription()


def test_a_review_opens_with_the_keyboard_on_its_hands(visitor):
    visitor.routes.review(played(new_match("", hand_count=2)))
    page = visitor.window.current
    page.hands.setCurrentCell(0, 0)
    visitor.press(Qt.Key.Key_Down)
    assert page.bookmark.row == 1
    assert page.hands.item(1, 0).data(Qt.ItemDataRole.AccessibleTextRole) == "Hand: 2"
    visitor.press(Qt.Key.Key_Return)
    told = visitor.window.focusWidget().accessibleDescription()
    assert told.startswith("Hand 2") and "As played" in told
    assert page.hands.accessibleDescription().startswith("Total. Score: ")


def test_the_keyboard_comes_back_from_a_message_that_opened_behind_another_window(visitor, qtbot):
    window, holder = visitor.window, visitor.button("History")
    holder.setFocus()
    qtbot.addWidget(other := QWidget())
    with qtbot.waitActive(other):
        other.show()
        other.activateWindow()
    message = tell(window, "Title", "Text")
    with qtbot.waitActive(window):
        window.activateWindow()
    message.dismiss()
    assert holder.hasFocus()
