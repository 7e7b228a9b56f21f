"""Keeps the arrow keys from carrying the keyboard off the buttons that are laid on the table."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QPushButton

from .hand_input import STEPS


class ArrowFence(QObject):
    """A player who picks cards by arrows presses one too many, and Enter must still go on."""

    def __init__(self, buttons: Sequence[QPushButton]) -> None:
        super().__init__(buttons[0])
        self._buttons = buttons
        for each in buttons:
            each.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() != QEvent.Type.KeyPress or not isinstance(event, QKeyEvent):
            return False
        if step := STEPS.get(Qt.Key(event.key())):
            index = self._buttons.index(watched) + step
            self._buttons[min(max(index, 0), len(self._buttons) - 1)].setFocus()
        return bool(step)
