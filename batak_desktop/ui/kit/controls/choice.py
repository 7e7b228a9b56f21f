"""Buttons of which one is down, in a row or in a grid."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QEvent, QObject, QSignalBlocker, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QBoxLayout, QButtonGroup, QPushButton, QWidget

from .layouts import row, scroll_area_of
from .widgets import button, pressed_key

_STEPS: dict[int, int] = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}


class Choice(QWidget):
    """A row of buttons, of which one is down. `chosen` reports only the player's choices."""

    chosen = Signal(object)

    def __init__(
        self, name: str, options: Sequence[tuple[Any, str | QPushButton]], value: object
    ) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.buttons = {key: button(it) if isinstance(it, str) else it for key, it in options}
        self._group = QButtonGroup(self)
        for option, each in self.buttons.items():
            each.setCheckable(True)
            each.setAutoExclusive(True)  # So a screen reader says “radio button”, not “check box”.
            each.setChecked(option == value)
            each.setAccessibleDescription(each.accessibleDescription() or name)
            each.installEventFilter(self)
            self._group.addButton(each)
        self._group.buttonToggled.connect(self._report)
        self.box = row(*self.buttons.values(), spacing=4)
        self.setLayout(self.box)
        self._stop_tab_at_choice()

    def set_value(self, value: object) -> None:
        """A value that is no option leaves every button up."""
        with QSignalBlocker(self._group):
            self._group.setExclusive(False)
            for option, each in self.buttons.items():
                each.setChecked(option == value)
            self._group.setExclusive(True)
        self._stop_tab_at_choice()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """The arrows choose. Qt's own way moves the focus last, when the page may have gone."""
        if not isinstance(event, QKeyEvent):
            return False
        across = self.box.direction() == QBoxLayout.Direction.LeftToRight
        keys = (Qt.Key.Key_Left, Qt.Key.Key_Right) if across else (Qt.Key.Key_Up, Qt.Key.Key_Down)
        offered = [each for each in self.buttons.values() if each.isVisible() and each.isEnabled()]
        if pressed_key(event) not in keys or watched not in offered:
            return False
        index = offered.index(watched) + (1 if pressed_key(event) == keys[1] else -1)
        if 0 <= index < len(offered):
            offered[index].setFocus()
            if area := scroll_area_of(self):
                area.ensureWidgetVisible(offered[index])
            offered[index].click()
        return True

    def _stop_tab_at_choice(self) -> None:
        down = self._group.checkedButton()
        for each in self.buttons.values():
            stops = down is None or each is down
            each.setFocusPolicy(Qt.FocusPolicy.TabFocus if stops else Qt.FocusPolicy.NoFocus)

    def _report(self, toggled: QPushButton, down: bool) -> None:
        if down:
            if any(each.hasFocus() for each in self.buttons.values()):
                toggled.setFocus()
            self._stop_tab_at_choice()
            self.chosen.emit(next(key for key, each in self.buttons.items() if each is toggled))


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
