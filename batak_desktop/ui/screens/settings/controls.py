"""The controls of the settings screen, each bound to one key of a `Draft`."""

from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from typing import Any

from PySide6.QtCore import QPoint, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPen, QPixmap
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractSlider,
    QAbstractSpinBox,
    QCheckBox,
    QComboBox,
    QHBoxLayout,
    QLabel,
    QLayout,
    QLineEdit,
    QPushButton,
    QScrollArea,
    QSizePolicy,
    QWidget,
)

from batak_desktop.ui.kit import art, theme
from batak_desktop.ui.kit.widgets import (
    Choice,
    Panel,
    button,
    column,
    label,
    row,
    scroll_area_of,
    scroll_to,
)

from .draft import Draft

Options = Sequence[tuple[Any, str | QPushButton]]


class Switch(QCheckBox):
    """The knob's side and its tick show the state, so colour is not needed."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        height = theme.text_size() + 21
        self.setFixedSize(2 * height - 10, height)

    def hitButton(self, pos: QPoint) -> bool:  # noqa: N802
        return self.rect().contains(pos)

    def paintEvent(self, event: QPaintEvent) -> None:
        on = self.isChecked()
        ring = QRectF(self.rect()).adjusted(1, 1, -1, -1)
        track = ring.adjusted(4, 4, -4, -4)
        size = track.height() - 8
        knob = QRectF(track.right() - size - 4 if on else track.x() + 4, track.y() + 4, size, size)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self.hasFocus():
                painter.setPen(QPen(QColor(theme.TURQUOISE), 2))
                painter.drawRoundedRect(ring, ring.height() / 2, ring.height() / 2)
            painter.setPen(QPen(QColor(theme.BRASS if on else theme.MUTED), 1.5))
            painter.setBrush(QColor(theme.BRASS if on else theme.WALNUT))
            painter.drawRoundedRect(track, track.height() / 2, track.height() / 2)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(theme.INK if on else theme.MUTED))
            painter.drawEllipse(knob)
            if on:
                art.draw(painter, "icons/check", knob.adjusted(2, 2, -2, -2), theme.BRASS)


class Line(QWidget):
    """A name and a note, with controls to their right. A click on the words flips a switch."""

    def __init__(self, name: str, note: str, *controls: QWidget) -> None:
        super().__init__()
        self.control = controls[-1]
        self.name = label(name, "strong", wrap=True)
        self.note = label(note, "note", wrap=True)
        self.words = column(self.name, self.note, spacing=2)
        if not note:
            self.note.hide()
        self.control.setAccessibleDescription(note)
        box = row(*controls)
        box.insertLayout(0, self.words, 1)
        self.setLayout(box)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and isinstance(self.control, Switch):
            self.control.click()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """The tail of a click that scrolled this under the pointer must not change a rule."""


class Tile(QPushButton):
    """A button with a picture, a name and a line that wraps."""

    def __init__(self, picture: QPixmap, name: str, line: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setAccessibleDescription(line)
        self.setProperty("role", "")
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        image = QLabel()
        image.setPixmap(picture)
        self._labels = label(name, "strong"), label(line, "note", wrap=True)
        self._box = row(image, spacing=10)
        self._box.addLayout(column(None, *self._labels, None, spacing=0), 1)
        self._box.setContentsMargins(8, 6, 10, 6)
        self.setLayout(self._box)
        self.toggled.connect(self._ink)

    def sizeHint(self) -> QSize:
        return self._box.sizeHint()

    def minimumSizeHint(self) -> QSize:
        return self._box.minimumSize()

    def _ink(self, down: bool) -> None:
        for each in self._labels:
            each.setStyleSheet(f"color: {theme.INK};" if down else "")


class Fold(Panel):
    """A panel that opens under its heading. Add to `inside`."""

    def __init__(self, name: str) -> None:
        self.heading = button(name, self.toggle, "quiet", "chevron_right")
        self.heading.setStyleSheet("font-weight: bold; text-align: left;")
        self._summary = label(role="note")
        self.inside = column()
        self.inside.setContentsMargins(10, 0, 10, 10)
        self.content = QWidget()
        self.content.setLayout(self.inside)
        head = row(self._summary)
        head.insertWidget(0, self.heading, 1)
        head.setContentsMargins(0, 0, 10, 0)
        super().__init__(head, self.content)
        self.body.setContentsMargins(6, 6, 6, 6)
        self.content.hide()

    @property
    def is_open(self) -> bool:
        return not self.content.isHidden()

    def set_summary(self, text: str) -> None:
        self._summary.setText(text)
        self.heading.setAccessibleDescription(text)

    def toggle(self) -> None:
        self.content.setVisible(not self.is_open)
        self.heading.setIcon(art.icon("chevron_down" if self.is_open else "chevron_right"))
        if self.is_open and (area := scroll_area_of(self)):
            scroll_to(area, self)


def field(name: str, *parts: QWidget) -> QWidget:
    """Controls under their name."""
    result = QWidget()
    result.setLayout(column(label(name, "strong", wrap=True), *parts, spacing=4))
    return result


def choice(draft: Draft, key: str, name: str, options: Options) -> Choice:
    result = Choice(name, options, draft.get(key))
    result.setObjectName(key)
    result.chosen.connect(lambda value: draft.set(key, value))
    draft.watch(lambda: result.set_value(draft.get(key)))
    return result


def choice_field(draft: Draft, key: str, name: str, options: Options, *notes: QWidget) -> QWidget:
    return field(name, choice(draft, key, name, options), *notes)


def switch(draft: Draft, key: str, name: str) -> Switch:
    result = Switch(name)
    result.setObjectName(key)
    result.clicked.connect(lambda on: draft.set(key, on))
    draft.watch(lambda: result.setChecked(draft.get(key)))
    return result


def switch_line(draft: Draft, key: str, name: str, note: str = "") -> Line:
    return Line(name, note, switch(draft, key, name))


def shown_when(draft: Draft, widget: QWidget, applies: Callable[[], object]) -> None:
    """The widget must have its parent already, or showing it would open a window."""
    draft.watch(lambda: widget.setVisible(bool(applies())))


def side_by_side(left: QWidget, right: QWidget) -> QHBoxLayout:
    box = row()
    box.addWidget(left, 9)
    box.addWidget(right, 11)
    return box


def order_tabs(page: QWidget) -> None:
    """Makes Tab follow the layout, whatever order the controls were built in."""
    for before, after in pairwise(_tab_stops(page)):
        QWidget.setTabOrder(before, after)


def _tab_stops(part: QWidget | QLayout | None) -> Iterator[QWidget]:
    if isinstance(part, QScrollArea):
        # Focus scrolls it anyway, and it has no way to show that it holds the keyboard.
        part.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        yield from _tab_stops(part.widget())
    elif isinstance(part, QLayout):
        for index in range(part.count()):
            if item := part.itemAt(index):
                yield from _tab_stops(item.widget() or item.layout())
    elif isinstance(
        part, QAbstractButton | QAbstractSlider | QAbstractSpinBox | QComboBox | QLineEdit
    ):
        yield part
    elif part:
        yield from _tab_stops(part.layout())
