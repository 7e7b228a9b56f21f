"""Uses the real window as a person would. Tests, the monkey and the screenshots share it."""

import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

from msgspec.structs import replace
from PySide6.QtCore import SLOT, QCoreApplication, QEvent, QEventLoop, QPoint, QPointF, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QWidget

from batak_desktop.engine.cards import Card
from batak_desktop.engine.moves import Move
from batak_desktop.game.turn_loop import Due
from batak_desktop.ui.shell.app import Batak
from batak_desktop.ui.table.scene.tableau import Piece
from batak_desktop.ui.table.scene.view import TableView
from batak_desktop.ui.table.screen import TableScreen

LEFT = Qt.MouseButton.LeftButton
PLAIN = Qt.KeyboardModifier.NoModifier


def pause(milliseconds: int) -> None:
    """Runs a real event loop, which lets other threads run and deferred deletions happen."""
    loop = QEventLoop()
    # Given `loop.quit`, PySide6 keeps a string for every call, which a benchmark reads as a leak.
    QTimer.singleShot(milliseconds, loop, SLOT("quit()"))  # type: ignore[call-overload]
    loop.exec()
    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def wait_until(condition: Callable[[], object], seconds: float = 60) -> None:
    waited, last = 0.0, time.monotonic()
    while not condition():
        before, last = last, time.monotonic()
        waited += min(last - before, 5)  # A long run may be suspended meanwhile.
        if waited > seconds:
            raise TimeoutError(f"still waiting after {seconds} s")
        pause(2)


class Visitor:
    """Every click and key enters through the `QWindow`, as the system's do."""

    def __init__(self, folder: Path | None, size: tuple[int, int] | None = None, **settings: Any):
        self.batak = Batak(folder)
        self.window, self.routes = self.batak.window, self.batak.routes
        self.archive = self.batak.services.archive
        self.choose(**settings)
        if size:
            self.window.resize(*size)
        self.window.show()
        self.window.activateWindow()
        self.routes.home()
        self.settle()

    def choose(self, **settings: Any) -> None:
        self.routes.preferences.change(replace(self.archive.settings, **settings))

    def settle(self) -> None:
        """Waits until the archive has answered all that was asked of it."""
        wait_until(self.archive.flush().done)
        pause(0)

    def quit(self) -> None:
        self.batak.shut_down()
        self.window.deleteLater()
        pause(0)

    @property
    def table(self) -> TableScreen:
        screen = self.window.current
        assert isinstance(screen, TableScreen), f"not at the table but at {screen}"
        return screen

    def button(self, name: str) -> QAbstractButton:
        """The one in sight with this text or accessible name."""
        overlays = self.window.overlays()
        for each in (overlays[-1] if overlays else self.window).findChildren(QAbstractButton):
            if each.isVisible() and name in (each.text(), each.accessibleName()):
                return each
        raise LookupError(f"no button {name!r} in sight")

    def click(self, target: QWidget | QPoint | str) -> None:
        if isinstance(target, str):
            target = self.button(target)
        if isinstance(target, QWidget):
            pause(0)  # It may not have been laid out yet.
            target = target.mapTo(self.window, target.rect().center())
        QTest.mouseClick(self.window.windowHandle(), LEFT, PLAIN, target)

    def drag(self, start: QPoint, end: QPoint) -> None:
        handle = self.window.windowHandle()
        QTest.mousePress(handle, LEFT, PLAIN, start)
        QTest.mouseMove(handle, (start + end) * 0.5)
        QTest.mouseMove(handle, end)
        QTest.mouseRelease(handle, LEFT, PLAIN, end)

    def press(self, key: Qt.Key, modifier: Qt.KeyboardModifier = PLAIN) -> None:
        QTest.keyClick(self.window.windowHandle(), key, modifier)

    def point_of(self, card: Piece) -> QPoint:
        """On the card's index, which no other card covers."""
        view = self.window.current.findChild(TableView)
        assert view is not None, f"no table at {self.window.current}"
        box = view.places[card].rect
        index = box.topLeft() + QPointF(0.12 * box.width(), 0.16 * box.height())
        return view.mapTo(self.window, index.toPoint())

    def wait_for_turn(self, seconds: float = 60) -> bool:
        """False if the hand ends first. Whoever a cover asks for sits down."""
        table = self.table
        wait_until(lambda: table.turn.is_open or table.cover or _hand_is_over(table), seconds)
        if table.cover:
            self.click(table.cover.button)
            return self.wait_for_turn(seconds)
        if table.turn.is_open and table.loop.may_claim:
            self._wait_for_offers()
        return table.turn.is_open

    def _wait_for_offers(self) -> None:
        """The coach is asked for a sweep and then for a claim, and answers in order."""
        for _ in range(2):
            wait_until(self.batak.services.worker.submit(int).done)
            pause(0)

    def make(self, move: Move) -> None:
        """By mouse. A card to bury or give is only chosen."""
        dialog = self.table.turn.dialog
        if isinstance(move, Card):
            self.click(self.point_of(move))
        else:
            assert dialog is not None
            self.click(dialog.buttons[move])

    def take_turn(self, choose: Callable[[tuple[Move, ...]], Move]) -> None:
        table = self.table
        legal = table.game.match.legal_moves()
        if not table.game.match.deal.cards_to_part_with:
            self.make(choose(legal))
            return
        while not table.prompt.button.isEnabled():
            self.make(choose(tuple(m for m in legal if m not in table.view.emphasis.chosen)))
        self.click(table.prompt.button)


def _hand_is_over(table: TableScreen) -> bool:
    return table.animator.awaits(Due.SCORE)
