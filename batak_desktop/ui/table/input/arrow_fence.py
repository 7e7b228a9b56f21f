"""Keeps the arrow keys from carrying the keyboard off the buttons that are laid on the table."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QPushButton

from batak_desktop.ui.kit.controls.widgets import pressed_key

from .hand_input import STEPS


class ArrowFence(QObject):
    """A player who picks cards by arrows presses one too many, and Enter must still go on."""

    def __init__(self, buttons: Sequence[QPushButton]) -> None:
        super().__init__(buttons[0])
        self._buttons = buttons
        for each in buttons:
            each.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if step := STEPS.get(pressed_key(event)):
            index = self._buttons.index(watched) + step
            self._buttons[min(max(index, 0), len(self._buttons) - 1)].setFocus()
        return bool(step)
