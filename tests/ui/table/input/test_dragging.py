import pytest
from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from batak_desktop.ui.kit.controls.overlay import tell
from tests.positions import find, my_card, sit
from tools.visitor import LEFT, PLAIN, pause


def drag_out(visit):
    visitor = visit()
    table = sit(visitor, find("klasik", my_card))
    visitor.wait_for_turn()
    card = table.game.match.legal_moves()[0]
    handle, start = visitor.window.windowHandle(), visitor.point_of(card)
    QTest.mousePress(handle, LEFT, PLAIN, start)
    QTest.mouseMove(handle, visitor.window.rect().center())
    assert table.view.emphasis.dragged
    return visitor, card, start


@pytest.mark.parametrize("off", [0, 5, 60])
def test_a_card_dragged_out_and_put_back_stays_in_the_hand(visit, off):
    visitor, card, start = drag_out(visit)
    handle, before = visitor.window.windowHandle(), visitor.table.game.match
    QTest.mouseMove(handle, start + QPoint(off, 0))
    QTest.mouseRelease(handle, LEFT, PLAIN, start + QPoint(off, 0))
    assert visitor.table.game.match == before
    assert visitor.table.view.cards[card].place.x == visitor.table.view.places[card].x


def test_an_unsteady_click_plays_the_card(visit):
    visitor = visit()
    table = sit(visitor, find("klasik", my_card))
    visitor.wait_for_turn()
    card = table.game.match.legal_moves()[0]
    visitor.drag(visitor.point_of(card), visitor.point_of(card) + QPoint(8, 6))
    assert card in table.game.match.deal.moves


INTERRUPTIONS = {
    "menu": lambda v: v.press(Qt.Key.Key_M),
    "escape": lambda v: v.press(Qt.Key.Key_Escape),
    "arrow": lambda v: v.press(Qt.Key.Key_Right),
    "sheet": lambda v: v.press(Qt.Key.Key_S),
    "notice": lambda v: tell(v.window, "Title", "Text"),
    "other window": lambda v: QApplication.sendEvent(
        v.window, QEvent(QEvent.Type.WindowDeactivate)
    ),
    "right button": lambda v: QTest.mouseClick(
        v.window.windowHandle(), Qt.MouseButton.RightButton, PLAIN, v.window.rect().center()
    ),
}


@pytest.mark.parametrize("interruption", INTERRUPTIONS)
def test_whatever_interrupts_a_drag_lets_go_of_the_card(visit, interruption):
    visitor, card, _ = drag_out(visit)
    view, before = visitor.table.view, visitor.table.game.match
    INTERRUPTIONS[interruption](visitor)
    pause(0)
    held = view.cards[card].place.x != view.places[card].x
    QTest.mouseRelease(visitor.window.windowHandle(), LEFT, PLAIN, visitor.window.rect().center())
    if popup := QApplication.activePopupWidget():
        popup.close()
    assert not held
    assert visitor.table.game.match == before
