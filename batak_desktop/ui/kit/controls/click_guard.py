"""Keeps the tail of a double click, or of a run of Enters, off whatever appears next."""

from time import monotonic

from PySide6.QtCore import QEvent, QObject, QPointF, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QApplication

CHOOSING = (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space)
TAPPING_MS = 450
_PRESSES = (QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonDblClick)
_TAIL = 2


class ClickGuard(QObject):
    """Install it on the window's `QWindow`, which sees each input once, before any widget."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._last_press = (0, QPointF())
        self._left_to_swallow = 0
        self._swallowing = False
        self._last_tap: int | None = None
        self._taps_are_stale = False

    def arm(self) -> None:
        """What lies under the pointer, or has the keyboard, has just changed."""
        self._left_to_swallow = _TAIL
        self._taps_are_stale = True

    def _is_stale_tap(self, event: QKeyEvent) -> bool:
        # A key that has been through a screen reader has lost its time.
        before, now = self._last_tap, event.timestamp() or round(1000 * monotonic())
        self._last_tap = now if event.key() in CHOOSING else None
        quick = before is not None and 0 <= now - before < TAPPING_MS
        self._taps_are_stale &= quick and event.key() in CHOOSING
        return self._taps_are_stale

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress:
            return self._is_stale_tap(event)
        if not isinstance(event, QMouseEvent):
            return False
        if event.type() == QEvent.Type.MouseButtonPress:
            self._last_tap = None
            time, point = self._last_press
            self._last_press = event.timestamp(), event.position()
            self._swallowing = (
                self._left_to_swallow > 0
                and event.timestamp() - time < QApplication.doubleClickInterval()
                and (event.position() - point).manhattanLength() < QApplication.startDragDistance()
            )
            self._left_to_swallow = self._left_to_swallow - 1 if self._swallowing else 0
        return self._swallowing and event.type() in (*_PRESSES, QEvent.Type.MouseButtonRelease)
