"""A page that is mostly read, so the keyboard scrolls it wherever the focus is."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QAbstractSlider, QPushButton, QScrollArea

from batak_desktop.ui.kit.controls.page import Page
from batak_desktop.ui.kit.controls.widgets import pressed_key

_ACTION = QAbstractSlider.SliderAction
_SCROLLS: dict[int, QAbstractSlider.SliderAction] = {
    Qt.Key.Key_Up: _ACTION.SliderSingleStepSub,
    Qt.Key.Key_Down: _ACTION.SliderSingleStepAdd,
    Qt.Key.Key_PageUp: _ACTION.SliderPageStepSub,
    Qt.Key.Key_PageDown: _ACTION.SliderPageStepAdd,
    Qt.Key.Key_Home: _ACTION.SliderToMinimum,
    Qt.Key.Key_End: _ACTION.SliderToMaximum,
}


class ReadingPage(Page):
    def __init__(self, title: str, width: int = 920, area: QScrollArea | None = None) -> None:
        """Pass `area` if the page is to scroll that, and not its whole body."""
        super().__init__(title, width, scrolls=area is None)
        self.area = area or self.findChildren(QScrollArea)[0]
        # It has no way to show that it holds the keyboard.
        self.area.setFocusPolicy(Qt.FocusPolicy.NoFocus)

    def enter(self) -> None:
        for each in self.findChildren(QPushButton):
            each.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """A button would take the up and down arrows for moving the focus."""
        return self._scroll(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not self._scroll(event):
            super().keyPressEvent(event)

    def _scroll(self, event: QEvent) -> bool:
        if (key := pressed_key(event)) in _SCROLLS:
            self.area.verticalScrollBar().triggerAction(_SCROLLS[key])
        return key in _SCROLLS
