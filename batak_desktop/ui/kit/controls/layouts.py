"""Rows and columns, and what holds or scrolls them."""

from typing import TypeVar

from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtWidgets import (
    QApplication,
    QBoxLayout,
    QFrame,
    QHBoxLayout,
    QLayout,
    QScrollArea,
    QVBoxLayout,
    QWidget,
)

from batak_desktop.ui.kit import theme

# None is empty room. A number beside a part is its share of the room that is to spare.
_Content = QWidget | QLayout | None
Part = _Content | tuple[_Content, int]
B = TypeVar("B", bound=QBoxLayout)


def add(box: B, *parts: Part) -> B:
    for part in parts:
        content, share = part if isinstance(part, tuple) else (part, 0)
        if content is None:
            box.addStretch(share)
        elif isinstance(content, QLayout):
            box.addLayout(content, share)
        else:
            box.addWidget(content, share)
    return box


def _spaced(box: B, spacing: int, margin: int) -> B:
    box.setSpacing(spacing)
    box.setContentsMargins(margin, margin, margin, margin)
    return box


def row(*parts: Part, spacing: int = theme.SPACE, margin: int = 0) -> QHBoxLayout:
    return add(_spaced(QHBoxLayout(), spacing, margin), *parts)


def column(*parts: Part, spacing: int = theme.SPACE, margin: int = 0) -> QVBoxLayout:
    return add(_spaced(QVBoxLayout(), spacing, margin), *parts)


def block(*parts: Part, spacing: int = theme.SPACE, margin: int = 0) -> QWidget:
    """A column as one widget."""
    return holding(column(*parts, spacing=spacing, margin=margin))


def holding(layout: QLayout) -> QWidget:
    widget = QWidget()
    widget.setLayout(layout)
    return widget


def floating(layout: QLayout, is_framed: bool = True) -> QFrame:
    """A dark panel with a brass edge."""
    frame = QFrame()
    frame.setProperty("role", "floating" if is_framed else "")
    frame.setLayout(layout)
    return frame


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


def scrolling(content: QWidget, takes_focus: bool = True) -> QScrollArea:
    """An area has no way to show that it holds the keyboard, and focus scrolls it anyway."""
    area = QScrollArea()
    if not takes_focus:
        area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setWidgetResizable(True)
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    area.setWidget(content)
    return area


def scroll_area_of(widget: QWidget) -> QScrollArea | None:
    parent = widget.parentWidget()
    return parent if parent is None or isinstance(parent, QScrollArea) else scroll_area_of(parent)


def scroll_to(area: QScrollArea, part: QWidget | None = None) -> None:
    """To a part, or else the top. Content that has just changed is laid out first."""
    for _ in range(3):  # A request travels up one widget at a time.
        QApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
    bar = area.verticalScrollBar()
    bar.setValue(bar.value() + part.mapTo(area.viewport(), QPoint()).y() if part else 0)


class Panel(QFrame):
    """A raised block of a page. Add more to `body`."""

    def __init__(self, *parts: Part) -> None:
        super().__init__()
        self.body = column(*parts, margin=theme.SPACE + 4)
        self.setLayout(self.body)
