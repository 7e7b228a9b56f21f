"""Keeps the tail of a double or triple click from landing on whatever appears next."""

from PySide6.QtCore import QEvent, QObject, QPointF
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QApplication

_PRESSES = (QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonDblClick)
_TAIL = 2


class ClickGuard(QObject):
    """Install it on the window's `QWindow`, which sees each click once, before any widget."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._last_press = (0, QPointF())
        self._left_to_swallow = 0
        self._swallowing = False

    def arm(self) -> None:
        """The click being handled has changed what lies under the pointer."""
        self._left_to_swallow = _TAIL

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QMouseEvent):
            return False
        if event.type() == QEvent.Type.MouseButtonPress:
            time, point = self._last_press
            self._last_press = event.timestamp(), event.position()
            self._swallowing = (
                self._left_to_swallow > 0
                and event.timestamp() - time < QApplication.doubleClickInterval()
                and (event.position() - point).manhattanLength() < QApplication.startDragDistance()
            )
            self._left_to_swallow = self._left_to_swallow - 1 if self._swallowing else 0
        return self._swallowing and event.type() in (*_PRESSES, QEvent.Type.MouseButtonRelease)
