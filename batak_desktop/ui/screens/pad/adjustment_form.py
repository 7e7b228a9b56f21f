"""The form for a penalty or a correction: whose it is, how many points, and why."""

from enum import Enum, auto

from PySide6.QtCore import QEvent, QObject, QRegularExpression, Qt, Signal
from PySide6.QtGui import QKeyEvent, QRegularExpressionValidator
from PySide6.QtWidgets import QLineEdit, QPushButton, QSizePolicy, QWidget

from batak_desktop.engine import Rules
from batak_desktop.game.about import clean_text
from batak_desktop.game.pads.entry import columns_of
from batak_desktop.game.pads.pad import MAX_NOTE, MAX_POINTS, Adjustment
from batak_desktop.ui.kit.controls.choice import Choice
from batak_desktop.ui.kit.controls.layouts import column, row
from batak_desktop.ui.kit.controls.tab_order import tab_through
from batak_desktop.ui.kit.controls.widgets import button, pressed_key
from batak_desktop.ui.kit.speech import announce, told_elsewhere
from batak_desktop.ui.text.language import number, tr
from batak_desktop.ui.text.score_words import side_name

from .form_parts import NameButton, filling, foot, keypad, prompt_label, set_look

Key = Qt.Key
_ARROWS: dict[int, bool] = {Key.Key_Left: False, Key.Key_Right: True}


class Change(Enum):
    PENALTY = auto()
    TAKE_OFF = auto()
    ADD = auto()


class AdjustmentForm(QWidget):
    finished = Signal(object)

    def __init__(
        self,
        rules: Rules,
        names: tuple[str, ...],
        old: Adjustment | None,
        action: str,
        *others: QPushButton,
    ) -> None:
        super().__init__()
        columns = columns_of(rules)
        self._seat = next((seats[0] for seats in columns if old and old.seat in seats), None)
        self._change = Change.PENALTY
        if old and not old.is_penalty:
            self._change = Change.TAKE_OFF if old.points < 0 else Change.ADD
        self.name_buttons = {seats[0]: NameButton(side_name(names, seats)) for seats in columns}
        for seat, each in self.name_buttons.items():
            filling(each).setAccessibleDescription(tr("Whose points change?"))
            each.clicked.connect(lambda _=False, seat=seat: self._choose(seat))
        self.points = self._field(tr("Points"), str(abs(old.points)) if old else "")
        digits = QRegularExpression(f"[0-9]{{0,{len(str(MAX_POINTS))}}}")
        self.points.setValidator(QRegularExpressionValidator(digits, self))
        self.note = self._field(tr("A note, if you like"), old.note if old else "")
        self.note.setMaxLength(MAX_NOTE)
        self.prompt, self.done = prompt_label(), button(action, self._finish, "primary")
        self.changes = self._changes()
        self.keys, keys = keypad(range(10), self._type, self._erase, rows=2)
        who = row(*self.name_buttons.values(), spacing=5)
        fields = row((self.points, 1), (self.note, 3), spacing=5)
        above = (who, 11), (self.changes, 11), (fields, 11), (self.prompt, 12)
        self.setLayout(column(*above, (keys, 26), (foot(*others, self.done), 11), spacing=6))
        buttons = *self.name_buttons.values(), *self.changes.buttons.values()
        tab_through(*buttons, self.points, self.note, *others, self.done)
        for each in self.name_buttons.values():
            each.installEventFilter(self)
        self.points.textChanged.connect(lambda: self._show())
        self._show()

    @property
    def adjustment(self) -> Adjustment | None:
        """None while it is not whole."""
        size = int(self.points.text() or 0)
        if self._seat is None or not size:
            return None
        points = size if self._change is Change.ADD else -size
        note = clean_text(self.note.text())[:MAX_NOTE]
        return Adjustment(self._seat, points, note, self._change is Change.PENALTY)

    def take_keyboard(self) -> None:
        (self.name_buttons[0] if self._seat is None else self.points).setFocus()
        self.points.selectAll()

    def take_key(self, event: QKeyEvent) -> bool:
        """Until somebody is chosen, a digit is a name's place on the form, from 1."""
        digit, seats = event.key() - Key.Key_0, list(self.name_buttons)
        if not 0 <= digit <= 9:
            return False
        if self._seat is not None:
            self._type(digit)
        elif 1 <= digit <= len(seats):
            self._choose(seats[digit - 1])
        return True

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        key = pressed_key(event)
        return key in _ARROWS and self.focusNextPrevChild(_ARROWS[key])

    def _field(self, name: str, text: str) -> QLineEdit:
        field = QLineEdit(text)
        field.setAccessibleName(name)
        field.setPlaceholderText(name)
        field.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        field.returnPressed.connect(self._finish)
        return field

    def _changes(self) -> Choice:
        names = {
            Change.PENALTY: tr("Penalty"),
            Change.TAKE_OFF: tr("Take off"),
            Change.ADD: tr("Add", "points"),
        }
        options = [(change, filling(NameButton(name))) for change, name in names.items()]
        choice = Choice(tr("Penalty or correction"), options, self._change)
        choice.chosen.connect(self.choose_change)
        return choice

    def choose_change(self, change: Change) -> None:
        self._change = change
        self.changes.set_value(change)
        self._show()

    def _choose(self, seat: int) -> None:
        self._seat = seat
        self._show()
        self.take_keyboard()

    def _type(self, digit: int) -> None:
        self.points.insert(str(digit))
        self.points.setFocus()

    def _erase(self) -> None:
        self.points.backspace()
        self.points.setFocus()

    def _finish(self) -> None:
        if adjustment := self.adjustment:
            self.finished.emit(adjustment)
        else:
            set_look(self.prompt, "refused", True)
            self.take_keyboard()
            announce(self, self.prompt.text())

    def _show(self) -> None:
        for seat, each in self.name_buttons.items():
            each.setChecked(seat == self._seat)
            set_look(each, "asked", self._seat is None)
        text = tr("Whose points change?") if self._seat is None else tr("By how many points?")
        if adjustment := self.adjustment:
            name = self.name_buttons[adjustment.seat].accessibleName()
            text = f"{name}: {number(adjustment.points, signed=True)}"
        self.prompt.setText(text)
        told_elsewhere(self.prompt)
        set_look(self.prompt, "refused", False)
        set_look(self.done, "role", "primary" if adjustment else "")
