"""Screen readers cannot see graphics items, so invisible widgets stand in for them."""

from collections.abc import Callable, Container, Hashable, Mapping
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QKeyEvent, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QLabel, QWidget

from batak_desktop.engine.cards import Card


class Described(NamedTuple):
    rect: QRectF
    name: str
    description: str = ""


class _CardButton(QAbstractButton):
    def __init__(self, table: QWidget, on_tab: Callable[[], object]) -> None:
        super().__init__(table)
        # No signal: PySide6 never frees a few bytes of each connection to one declared in Python.
        self._table, self._on_tab = table, on_tab

    def paintEvent(self, event: QPaintEvent) -> None:
        """The scene draws the card."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.ignore()  # The table reads the keys.

    def focusNextPrevChild(self, forward: bool) -> bool:  # noqa: N802
        # Tab goes on from the table, wherever this stand-in comes in the order.
        self._table.setFocus()
        self._on_tab()
        return super().focusNextPrevChild(forward)


class AccessibleItems:
    def __init__(
        self, table: QWidget, on_press: Callable[[Card], object], on_tab: Callable[[], object]
    ) -> None:
        self._table = table
        self._on_press, self._on_tab = on_press, on_tab
        self._widgets: dict[Hashable, QWidget] = {}

    def update(self, things: Mapping[Hashable, Described], played: Container[Hashable]) -> None:
        """Cards become buttons, and anything else a label.

        A card that has been played keeps the keyboard until the next turn, though it is swept
        away: Orca, when it lags, drops what was said where the keyboard only passed through.
        """
        holder = self._table.window().focusWidget()
        for gone in self._widgets.keys() - things.keys():
            if self._widgets[gone] is holder:
                if gone in played:
                    continue
                self._table.setFocus()
            widget = self._widgets.pop(gone)
            widget.hide()
            widget.setAccessibleName("")
            widget.deleteLater()
        for key, (rect, name, description) in things.items():
            widget = self._widgets.get(key) or self._add(key)
            widget.setGeometry(rect.toRect())
            said = "" if widget is holder else description
            if (name, said) != (widget.accessibleName(), widget.accessibleDescription()):
                widget.setAccessibleName(name)
                widget.setAccessibleDescription(said)

    def focus(self, card: Card) -> None:
        # Whose card it is would be said again after every card and every announcement.
        self._widgets[card].setAccessibleDescription("")
        self._widgets[card].setFocus()

    def _add(self, key: Hashable) -> QWidget:
        widget: QWidget
        if isinstance(key, Card):
            widget = _CardButton(self._table, self._on_tab)
            widget.clicked.connect(lambda: self._on_press(key))
        else:
            widget = QLabel(self._table)
        widget.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        widget.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        widget.show()
        self._widgets[key] = widget
        return widget
