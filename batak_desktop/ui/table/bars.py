"""The widgets fixed to the table: the bar along its rim, and the prompt line."""

import re
from collections.abc import Callable
from html import escape

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QPushButton, QWidget

from batak_desktop.ui.kit import theme
from batak_desktop.ui.kit.controls.layouts import discard, row
from batak_desktop.ui.kit.controls.widgets import Action, ShortLabel, button, label, scale_text
from batak_desktop.ui.kit.speech import sentences

from .scene.layout import Layout


class Bar(QWidget):
    """A heading and a title, between two groups of buttons."""

    def __init__(self, table: QWidget, left: list[QWidget], right: list[QWidget]) -> None:
        super().__init__(table)
        self._left = left
        self.heading = label("", "heading")
        self.title, buttons = ShortLabel(role="note"), row(*right, spacing=0)
        line = row(*left, self.heading, (self.title, 100), (None, 1), buttons, spacing=8)
        line.setContentsMargins(8, 0, 8, 0)
        self.setLayout(line)

    def display(self, heading: str, title: str, table: Layout) -> None:
        scale_text(self, table.text)
        self.setGeometry(table.bar.toRect())
        self.heading.setText(heading)
        # A seat at the top leans over the middle of the rim, unless its cards are laid out.
        leans = len(table.open_seats) < len(table.seats)
        start = self._left_end + self.heading.sizeHint().width()
        room = round(table.bar.center().x() - 8.4 * table.step - start) if leans else self.width()
        self.title.setMaximumWidth(max(0, room))
        self.title.say(title, brief=re.split(r" \(| · ", title)[0])

    @property
    def _left_end(self) -> int:
        return 16 + sum(each.sizeHint().width() + 8 for each in self._left)


class Prompt(QFrame):
    """A line or two under the trick, with at most one main button."""

    def __init__(self, table: QWidget) -> None:
        super().__init__(table)
        self.message = label(wrap=True, centred=True)
        self.message.setTextFormat(Qt.TextFormat.RichText)
        self.button = button("", self._press, "primary")
        self._action: Callable[[], object] | None = None
        self._table: Layout | None = None
        self._lines = ("", "")
        self._others: dict[str, QPushButton] = {}
        self._line = row((self.message, 1), self.button, spacing=10)
        self.setLayout(self._line)
        self.hide()

    @property
    def text(self) -> str:
        return " ".join(filter(None, self._lines))

    @property
    def spoken(self) -> str:
        """With a stop between its two lines."""
        return sentences(self._lines) if all(self._lines) else self.text

    @property
    def first_line(self) -> str:
        return self._lines[0]

    def say(self, text: str, detail: str = "", loud: bool = False) -> None:
        """`loud` is for when the player must act."""
        self._lines = text, detail
        colour = theme.BRASS_LIGHT if loud else theme.CREAM
        weight = "bold" if loud and len(text) < 60 else "normal"
        first = f"<span style='color:{colour}; font-weight:{weight}'>{escape(text)}</span>"
        self.message.setText(f"{first}<br>{escape(detail)}" if detail else first)
        self.message.setAccessibleName(self.spoken)
        self._fit()

    def offer(
        self, text: str = "", action: Callable[[], object] | None = None, *others: Action
    ) -> None:
        """A button with no action is shown disabled. `others` stand beside it."""
        self._action = action
        self.button.setText(text)
        self.button.setEnabled(action is not None)
        # One that stays is not made anew, since a click on it may be under way.
        for name in self._others.keys() - dict(others).keys():
            if self._others[name].hasFocus() and (table := self.parentWidget()):
                table.setFocus()
            discard(self._others.pop(name))
        for other in others:
            self.offer_also(*other)
        self._fit()

    def offer_also(self, text: str, action: Callable[[], object]) -> None:
        """As the main button, if that is free."""
        if self.button.text() in ("", text):
            self.offer(text, action)
        elif text not in self._others:
            self._others[text] = button(text, action)
            self._line.insertWidget(len(self._others), self._others[text])
            self._others[text].show()
            self._fit()

    def place(self, table: Layout) -> None:
        self._table = table
        style = f"""Prompt {{ background: rgba(20, 12, 7, 205);
            border-radius: {round(0.8 * table.text)}px; }}
            Prompt[bare="true"] {{ background: transparent; }}
            QPushButton {{ padding: {round(0.15 * table.text)}px 12px; }}"""
        scale_text(self, table.text, style)
        self._fit()

    def _press(self) -> None:
        if self._action:
            self._action()

    def _fit(self) -> None:
        has_button = bool(self.button.text())
        if not has_button and self.button.hasFocus() and (table := self.parentWidget()):
            table.setFocus()
        self.button.setVisible(has_button)
        self.message.setVisible(bool(self.text))
        self.setVisible(self._table is not None and (has_button or bool(self.text)))
        if self._table is None or self.isHidden():
            return
        # A button by itself needs no pill behind it.
        if self.property("bare") != (not self.text):
            self.setProperty("bare", not self.text)
            self.style().polish(self)
        room, line = self._table.prompt, self._line
        pad = round(0.9 * self._table.text) if self.text else 0
        line.setContentsMargins(pad, 1, 3 if has_button and pad else pad, 1)
        self.message.setWordWrap(False)
        line.invalidate()
        # Several buttons may need more than the room, and still leave some for the words.
        buttons = sum(
            each.sizeHint().width() + 10 for each in (self.button, *self._others.values())
        )
        most = max(room.width(), buttons + 15 * self._table.text if self._others else 0)
        width = min(round(most), line.sizeHint().width() + 2)
        self.message.setWordWrap(True)
        line.invalidate()
        height = max(round(2 * self._table.text), line.heightForWidth(width))
        height = max(height, self.button.sizeHint().height() + 6 if has_button else 0)
        # A long message grows upward, over the place where the player's card will go.
        top = min(room.center().y() - height / 2, room.bottom() - height)
        self.setGeometry(round(room.center().x() - width / 2), round(top), width, height)
