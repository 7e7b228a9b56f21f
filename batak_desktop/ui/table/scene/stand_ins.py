"""Screen readers cannot see graphics items, so invisible widgets stand in for them."""

from collections.abc import Callable, Hashable, Mapping
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QLabel, QWidget

from batak_desktop.engine.cards import Card


class Described(NamedTuple):
    rect: QRectF
    name: str
    description: str = ""


class _CardButton(QAbstractButton):
    tabbed_away = Signal()

    def paintEvent(self, event: QPaintEvent) -> None:
        """The scene draws the card."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.ignore()  # The table reads the keys.

    def focusNextPrevChild(self, forward: bool) -> bool:  # noqa: N802
        self.tabbed_away.emit()
        return super().focusNextPrevChild(forward)


class StandIns:
    def __init__(
        self, table: QWidget, on_press: Callable[[Card], object], on_tab: Callable[[], object]
    ) -> None:
        self._table = table
        self._on_press, self._on_tab = on_press, on_tab
        self._widgets: dict[Hashable, QWidget] = {}

    def update(self, things: Mapping[Hashable, Described]) -> None:
        """Cards become buttons, and anything else a label."""
        for gone in self._widgets.keys() - things.keys():
            widget = self._widgets.pop(gone)
            if widget.hasFocus():
                self._table.setFocus()
            widget.hide()
            widget.setAccessibleName("")
            widget.deleteLater()
        for key, (rect, name, description) in things.items():
            widget = self._widgets.get(key) or self._add(key)
            widget.setGeometry(rect.toRect())
            if (name, description) != (widget.accessibleName(), widget.accessibleDescription()):
                widget.setAccessibleName(name)
                widget.setAccessibleDescription("" if widget.hasFocus() else description)

    def focus(self, card: Card) -> None:
        # Whose card it is would be said again after every card and every announcement.
        self._widgets[card].setAccessibleDescription("")
        self._widgets[card].setFocus()

    def give_keyboard_back(self) -> None:
        """Before a card leaves: a reader drops what is said through a widget that has gone."""
        if self._table.window().focusWidget() in self._widgets.values():
            self._table.setFocus()

    def _add(self, key: Hashable) -> QWidget:
        widget: QWidget
        if isinstance(key, Card):
            widget = _CardButton(self._table)
            widget.clicked.connect(lambda: self._on_press(key))
            # Tab goes on from the table, wherever this stand-in comes in the order.
            widget.tabbed_away.connect(self._table.setFocus)
            widget.tabbed_away.connect(self._on_tab)
        else:
            widget = QLabel(self._table)
        widget.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        widget.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        widget.show()
        self._widgets[key] = widget
        return widget
