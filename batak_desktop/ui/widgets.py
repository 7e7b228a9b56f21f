"""The controls that every screen is made of."""

import html
from collections.abc import Callable, Iterable, Sequence
from typing import Any

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtWidgets import (
    QBoxLayout,
    QButtonGroup,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QPushButton,
    QScrollArea,
    QVBoxLayout,
    QWidget,
)

from . import art, theme

# None is a stretch.
Part = QWidget | QLayout | None


def label(text: str = "", role: str = "", wrap: bool = False) -> QLabel:
    """Always plain text. Roles: title, heading, figure, strong, note."""
    result = QLabel()
    result.setTextFormat(Qt.TextFormat.PlainText)
    result.setText(text)
    result.setProperty("role", role)
    result.setWordWrap(wrap)
    return result


def picture_label(name: str, width: int, height: int, colour: str | None = None) -> QLabel:
    result = QLabel()
    result.setPixmap(art.picture(name, width, height, colour))
    result.setFixedSize(width, height)
    return result


def plain_tip(text: str) -> str:
    """Tooltips guess at markup, so text is always handed over escaped."""
    return f"<p style='white-space:pre-wrap'>{html.escape(text)}</p>"


def button(
    text: str, on_click: Callable[[], object] | None = None, role: str = "", icon: str = ""
) -> QPushButton:
    """Roles: primary, quiet, danger, call."""
    result = QPushButton(text.replace("&", "&&"))
    result.setProperty("role", role)
    result.setCursor(Qt.CursorShape.PointingHandCursor)
    result.setAutoDefault(True)  # Enter presses it too.
    # A click leaves the keyboard where it was.
    result.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    if icon:
        result.setIcon(art.icon(icon, theme.INK if role == "primary" else theme.CREAM))
        result.setIconSize(QSize(1, 1) * (theme.text_size() + 5))
    if on_click:
        result.clicked.connect(lambda: on_click())
    return result


def icon_button(icon: str, name: str, on_click: Callable[[], object] | None = None) -> QPushButton:
    result = button("", on_click, "quiet", icon)
    result.setAccessibleName(name)
    result.setToolTip(name)
    return result


def _fill(box: QBoxLayout, parts: Iterable[Part], spacing: int, margin: int) -> None:
    box.setSpacing(spacing)
    box.setContentsMargins(margin, margin, margin, margin)
    for part in parts:
        if part is None:
            box.addStretch()
        elif isinstance(part, QLayout):
            box.addLayout(part)
        else:
            box.addWidget(part)


def row(*parts: Part, spacing: int = theme.SPACE, margin: int = 0) -> QHBoxLayout:
    box = QHBoxLayout()
    _fill(box, parts, spacing, margin)
    return box


def column(*parts: Part, spacing: int = theme.SPACE, margin: int = 0) -> QVBoxLayout:
    box = QVBoxLayout()
    _fill(box, parts, spacing, margin)
    return box


def clear(layout: QLayout) -> None:
    while (item := layout.takeAt(0)) is not None:
        if widget := item.widget():
            discard(widget)
        elif inner := item.layout():
            clear(inner)
            inner.deleteLater()


def discard(widget: QWidget) -> None:
    widget.hide()
    widget.deleteLater()


def scrolling(content: QWidget) -> QScrollArea:
    area = QScrollArea()
    area.setWidgetResizable(True)
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    area.setWidget(content)
    return area


class Panel(QFrame):
    """A raised block of a page. Add more to `body`."""

    def __init__(self, *parts: Part) -> None:
        super().__init__()
        self.body = column(*parts, margin=theme.SPACE + 4)
        self.setLayout(self.body)


class Choice(QWidget):
    """A row of buttons, of which one is down. `chosen` reports only the player's choices."""

    chosen = Signal(object)

    def __init__(self, name: str, options: Sequence[tuple[Any, str]], value: object) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.buttons = {option: button(text) for option, text in options}
        self._group = QButtonGroup(self)
        for option, each in self.buttons.items():
            each.setCheckable(True)
            each.setChecked(option == value)
            each.setAccessibleDescription(name)
            self._group.addButton(each)
        self._group.buttonClicked.connect(self._report)
        self.setLayout(row(*self.buttons.values(), spacing=4))

    def _report(self, clicked: QPushButton) -> None:
        self.chosen.emit(next(key for key, each in self.buttons.items() if each is clicked))
