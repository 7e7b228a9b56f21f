"""The controls of the settings screen, each bound to one key of a `Draft`."""

from collections.abc import Callable, Sequence
from typing import Any

from PySide6.QtCore import QPoint, QRectF, QRegularExpression, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPaintEvent, QRegularExpressionValidator, QWheelEvent
from PySide6.QtWidgets import QCheckBox, QComboBox, QLineEdit, QPushButton, QVBoxLayout, QWidget

from batak_desktop.engine.variants import RuleValue
from batak_desktop.ui.kit import theme
from batak_desktop.ui.kit.art import images
from batak_desktop.ui.kit.art.drawing import draw_box, smooth_painter
from batak_desktop.ui.kit.controls.choice import Choice
from batak_desktop.ui.kit.controls.cloth import FOCUS_INK, ruling
from batak_desktop.ui.kit.controls.layouts import (
    Part,
    block,
    column,
    row,
    scroll_area_of,
    scroll_to,
)
from batak_desktop.ui.kit.controls.notepad import BALLPOINT
from batak_desktop.ui.kit.controls.widgets import button, label
from batak_desktop.ui.kit.speech import announce
from batak_desktop.ui.screens.help.house_words import refusal_words

from .draft import Draft

Options = Sequence[tuple[Any, str | QPushButton]]
# Each with the test of whether it applies.
Fields = Sequence[tuple[QWidget, Callable[[], object]]]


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
        with smooth_painter(self) as painter:
            if self.hasFocus():
                draw_box(painter, ring, ring.height() / 2, None, FOCUS_INK, 2)
            fill, edge = (BALLPOINT, BALLPOINT) if on else (theme.PAPER_SHADE, theme.INK_MUTED)
            draw_box(painter, track, track.height() / 2, fill, edge, 1.5)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(theme.PAPER if on else theme.INK_MUTED))
            painter.drawEllipse(knob)
            if on:
                images.draw(painter, "icons/check", knob.adjusted(2, 2, -2, -2), BALLPOINT)


class SettingLine(QWidget):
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
        self.setLayout(row((self.words, 1), *controls))
        # On Linux a drop-down list is named by its value, and its own name is its label's.
        self.name.setBuddy(self.control)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and isinstance(self.control, Switch):
            self.control.click()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """The tail of a click that scrolled this under the pointer must not change a rule."""


class RulePicker(QComboBox):
    def __init__(
        self, draft: Draft, key: str, name: str, options: Callable[[], dict[RuleValue, str]]
    ) -> None:
        super().__init__()
        self._draft, self._key, self._options = draft, key, options
        self._values: list[RuleValue] = []
        self.setObjectName(key)
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.setMinimumWidth(5 * theme.text_size())
        self.activated.connect(lambda index: draft.set(key, self._values[index]))
        draft.watch(self._show)

    def _show(self) -> None:
        options, value = self._options(), self._draft.get(self._key)
        if list(options) != self._values:
            self._values = list(options)
            self.clear()
            self.addItems(list(options.values()))
        self.setCurrentIndex(self._values.index(value) if value in options else -1)

    def wheelEvent(self, event: QWheelEvent) -> None:
        """Scrolling the page past a rule must not change it."""
        event.ignore()


class NumberEdit(QLineEdit):
    """A rule that is typed. It stays empty for a value that is `shown_elsewhere`."""

    def __init__(
        self,
        draft: Draft,
        rule: str,
        name: str,
        shown_elsewhere: Callable[[int], bool] = lambda _: False,
    ) -> None:
        super().__init__()
        self._draft, self._rule, self._shown_elsewhere = draft, rule, shown_elsewhere
        # What the rule was before this number was begun: "150" must not leave 15 behind.
        self._before: int | None = None
        self._typing = False
        self.setAccessibleName(name)
        self.setValidator(QRegularExpressionValidator(QRegularExpression("[0-9]{0,5}"), self))
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setFixedWidth(5 * theme.text_size())
        self.textEdited.connect(self._read)
        self.editingFinished.connect(self._show)
        draft.watch(self._show)

    def _read(self, text: str) -> None:
        draft, self._typing = self._draft, True
        draft.set(self._rule, self._before)
        if text:
            draft.set(self._rule, int(text))
        self._typing = False

    def _show(self) -> None:
        if not self._typing:
            self._before = value = self._draft.get(self._rule)
            self.setText("" if value is None or self._shown_elsewhere(value) else str(value))


class Fold(QWidget):
    """Parts that open under their heading."""

    def __init__(self, name: str, *parts: Part) -> None:
        super().__init__()
        self.heading = ink_button(name, self.toggle, "chevron_right")
        self.content = block(*parts, spacing=4)
        self.setLayout(column(row(self.heading, None), self.content, spacing=4))
        self.content.hide()

    def toggle(self) -> None:
        opens = self.content.isHidden()
        self.content.setVisible(opens)
        self.heading.setIcon(images.icon("chevron_down" if opens else "chevron_right", theme.INK))
        if opens and (area := scroll_area_of(self)):
            scroll_to(area, self)


def ink_button(text: str, on_click: Callable[[], object], icon: str) -> QPushButton:
    result = button(text, on_click, "quiet", icon)
    result.setIcon(images.icon(icon, theme.INK))
    return result


def field(name: str, *parts: Part) -> QWidget:
    """Controls under their name."""
    return block(label(name, "strong", wrap=True), *parts, spacing=4)


def add_fields(draft: Draft, lines: QVBoxLayout, fields: Fields) -> None:
    """They share out whatever height is to spare."""
    for widget, applies in fields:
        spaced = block(None, widget, None, spacing=0)
        lines.addWidget(spaced, 1)
        shown_when(draft, spaced, applies)


def group(title: str, *lines: QWidget) -> QWidget:
    heading = column(label(title, "heading", wrap=True), ruling(2, BALLPOINT), spacing=3)
    return block(heading, *lines, spacing=round(0.6 * theme.text_size()))


def refusal(draft: Draft, rule: str) -> QWidget:
    """Says why, while the engine has refused this rule."""

    def show() -> None:
        # While it has no parent, showing it would open a window.
        refused = draft.refused == rule and said.parent() is not None
        said.setText(refusal_words(rule, draft.rules) if refused else "")
        said.setVisible(refused)
        if said.isVisible():
            announce(said, said.text())

    said = label(role="refusal", wrap=True)
    draft.watch(show)
    return said


def bound(draft: Draft, key: str, control: Choice) -> Choice:
    control.setObjectName(key)
    control.chosen.connect(lambda value: draft.set(key, value))
    draft.watch(lambda: control.set_value(draft.get(key)))
    return control


def choice(draft: Draft, key: str, name: str, options: Options) -> Choice:
    return bound(draft, key, Choice(name, options, None))


def choice_field(draft: Draft, key: str, name: str, options: Options, *notes: QWidget) -> QWidget:
    return field(name, choice(draft, key, name, options), *notes)


def switch(draft: Draft, key: str, name: str) -> Switch:
    result = Switch(name)
    result.setObjectName(key)
    result.clicked.connect(lambda on: draft.set(key, on))
    draft.watch(lambda: result.setChecked(draft.get(key)))
    return result


def switch_line(draft: Draft, key: str, name: str, note: str = "") -> SettingLine:
    return SettingLine(name, note, switch(draft, key, name))


def shown_when(draft: Draft, widget: QWidget, applies: Callable[[], object]) -> None:
    """The widget must have its parent already, or showing it would open a window."""
    draft.watch(lambda: widget.setVisible(bool(applies())))
