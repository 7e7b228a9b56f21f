"""A choice among more buttons than fit in one row."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtWidgets import QPushButton

from batak_desktop.ui.kit.controls.widgets import Choice, pressed_key

_STEPS: dict[int, int] = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}


class ChoiceGrid(Choice):
    """Lay out its `buttons`, and add that layout to `box`. All four arrows choose."""

    def __init__(
        self, name: str, options: Sequence[tuple[Any, str | QPushButton]], value: object
    ) -> None:
        super().__init__(name, options, value)
        for each in self.buttons.values():
            self.box.removeWidget(each)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        step = _STEPS.get(pressed_key(event))
        if not step or not isinstance(watched, QPushButton):
            return super().eventFilter(watched, event)
        here = watched.geometry().center()
        beyond = [each for each in self.buttons.values() if step * (each.y() - watched.y()) > 0]
        if beyond:
            nearest = min(
                beyond, key=lambda b: (step * b.y(), abs(b.geometry().center().x() - here.x()))
            )
            nearest.setFocus()
            nearest.click()
        return True
