"""The form for one hand: a box for each figure, over a pad of large keys."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QPushButton, QSizePolicy, QWidget

from batak_desktop.engine.cards import Suit
from batak_desktop.game.pads.entry import Box, HandEntry, Row
from batak_desktop.ui.kit.art import images
from batak_desktop.ui.kit.controls.layouts import column, row
from batak_desktop.ui.kit.controls.tab_order import tab_through
from batak_desktop.ui.kit.controls.widgets import ShortLabel, button, label
from batak_desktop.ui.kit.speech import announce, told_elsewhere
from batak_desktop.ui.text.language import tr
from batak_desktop.ui.text.words import suit_name

from .form_parts import NameButton, filling, foot, keypad, prompt_label, set_look
from .pad_words import question, refusal

Key = Qt.Key
_ARROWS: dict[int, int] = {Key.Key_Left: -1, Key.Key_Up: -1, Key.Key_Right: 1, Key.Key_Down: 1}
_ENTERS = (Key.Key_Return, Key.Key_Enter)
_KEY_ROWS = 3


class HandForm(QWidget):
    """The keyboard follows the cursor, so a screen reader speaks each question as it comes."""

    changed = Signal()
    # The hand, which the engine has accepted.
    finished = Signal(object)

    def __init__(
        self, entry: HandEntry, names: tuple[str, ...], action: str, *others: QPushButton
    ) -> None:
        super().__init__()
        self.entry, self._names = entry, names
        self.name_buttons: dict[int, QPushButton] = {}
        self.boxes: dict[Box, QPushButton] = {}
        self.trumps: dict[Suit, QPushButton] = {}
        self._asked_in_vain = False
        self.prompt = prompt_label()
        self.done = button(action, self._finish, "primary")
        put, erase = partial(self._do, entry.put), partial(self._do, entry.erase)
        self.keys, keys = keypad(range(entry.rules.trick_count + 1), put, erase, _KEY_ROWS)
        form, last = self._form(), foot(*others, self.done)
        parts = (form, 10 * form.rowCount()), (self.prompt, 12), (keys, 36), (last, 11)
        self.setLayout(column(*parts, spacing=6))
        stops = *self.name_buttons.values(), *self.boxes.values(), *self.trumps.values()
        for each in (*stops, *others, self.done):
            each.installEventFilter(self)
        tab_through(*stops, *others, self.done)
        self._show()

    def take_keyboard(self) -> None:
        cursor = self.entry.cursor
        if cursor == Box(Row.DECLARER):
            self.name_buttons[self.entry.draft.declarer or 0].setFocus()
        else:
            (self.boxes[cursor] if cursor else self.done).setFocus()

    def _form(self) -> QGridLayout:
        entry, grid = self.entry, QGridLayout()
        grid.setSpacing(5)
        seats = [seat for seats in entry.columns for seat in seats]
        for place, seat in enumerate(seats, 1):
            grid.addWidget(self._name(seat), 0, place)
            grid.setColumnStretch(place, 1)
        grid.setRowStretch(0, 1)
        for kind, caption in ((Row.BID, tr("Bid", "row")), (Row.TAKEN, tr("Took", "row"))):
            boxes = sorted((box for box in entry.boxes if box.row is kind), key=lambda b: b.column)
            if not boxes:
                continue
            line, span = grid.rowCount(), len(seats) // len(boxes)
            grid.setRowStretch(line, 1)
            grid.addWidget(label(caption, "note"), line, 0)
            for box in boxes:
                each = button("", partial(self._do, entry.point_at, box), "box")
                each.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
                self.boxes[box] = each
                if kind is Row.BID and entry.rules.has_declarer:
                    grid.addLayout(self._trump_row(each), line, 1, 1, span)
                else:
                    grid.addWidget(each, line, 1 + span * box.column, 1, span)
        if entry.rules.has_declarer and not self.trumps:
            line = grid.rowCount()
            grid.setRowStretch(line, 1)
            grid.addWidget(label(tr("Trump"), "note"), line, 0)
            grid.addLayout(self._trump_row(), line, 1, 1, len(seats))
        return grid

    def _trump_row(self, *contract: QPushButton) -> QHBoxLayout:
        line = row(*((each, 7) for each in contract), spacing=5)
        for suit in Suit:
            each = button("", partial(self._change_trump, self.entry.choose_trump, suit), "suit")
            each.setIcon(images.picture(f"suits/{suit}", 64, 64, images.suit_ink(suit)))
            each.setCheckable(True)
            each.setAccessibleName(tr("Trump: {suit}").format(suit=suit_name(suit)))
            each.setToolTip(f"{each.accessibleName()} (K)")
            self.trumps[suit] = each
            each.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
            line.addWidget(each, 3)
        return line

    def _name(self, seat: int) -> QWidget:
        if not self.entry.asks_declarer:
            name = ShortLabel(self._names[seat], "strong")
            name.setAlignment(Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignBottom)
            return name
        each = self.name_buttons[seat] = filling(NameButton(self._names[seat]))
        each.setAccessibleDescription(question(self.entry, self._names, Box(Row.DECLARER)))
        each.clicked.connect(lambda: self._do(self.entry.choose_declarer, seat))
        return each

    def _change_trump(self, action: Callable[..., object], *given: object) -> None:
        self._do(action, *given)
        trump = self.entry.draft.trump
        announce(self, self.trumps[trump].accessibleName() if trump else tr("No trump is noted"))

    def _do(self, action: Callable[..., object], *given: object) -> None:
        action(*given)
        self._asked_in_vain = False
        self._show()
        self.take_keyboard()
        announce(self, self._refusal())
        self.changed.emit()

    def _finish(self) -> None:
        self.entry.finish_figure()
        if self.entry.missing is None and not self._refusal():
            self.finished.emit(self.entry.hand)
            return
        if not self._refusal():
            self.entry.point_at(self.entry.missing)
        self._asked_in_vain = True
        self._show()
        self.take_keyboard()
        announce(self, self._refusal())

    def _refusal(self) -> str:
        error = self.entry.refusal
        return refusal(error) if error and not self.entry.one_waits else ""

    def _show(self) -> None:
        entry, refused = self.entry, self._refusal()
        for seat, each in self.name_buttons.items():
            each.setChecked(seat == entry.draft.declarer)
            set_look(each, "asked", entry.draft.declarer is None)
        for box, each in self.boxes.items():
            value = entry.value(box)
            # With no text at all, Qt wants room for four letters.
            each.setText(" " if value is None else str(value))
            set_look(each, "current", box == entry.cursor)
            each.setAccessibleName(f"{question(entry, self._names, box)} {each.text()}".strip())
            set_look(each, "follows", entry.is_filled_in(box))
        for suit, each in self.trumps.items():
            each.setChecked(suit == entry.draft.trump)
            set_look(each, "passed_over", entry.draft.trump not in (None, suit))
        offered = entry.figures()
        for figure, key in self.keys.items():
            key.setEnabled(figure in offered)
        asked = entry.cursor and question(entry, self._names, entry.cursor)
        self.prompt.setText(refused or asked or tr("Ready to write down."))
        told_elsewhere(self.prompt)
        set_look(self.done, "role", "" if refused or entry.missing else "primary")
        set_look(self.prompt, "refused", bool(refused) or self._asked_in_vain)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        box = next((box for box, each in self.boxes.items() if each is watched), None)
        if event.type() == QEvent.Type.FocusIn:
            cursor = Box(Row.DECLARER) if watched in self.name_buttons.values() else box
            if cursor != self.entry.cursor and (cursor or watched is self.done):
                self.entry.point_at(cursor)
                self._show()
        if not isinstance(event, QKeyEvent) or event.type() != QEvent.Type.KeyPress:
            return False
        if event.key() in _ENTERS and event.isAutoRepeat():
            return True
        is_choice = watched in (*self.name_buttons.values(), *self.trumps.values())
        if event.key() in _ARROWS and is_choice:
            self.focusNextPrevChild(_ARROWS[event.key()] > 0)
        elif event.key() in _ARROWS:
            self._do(self.entry.move, _ARROWS[event.key()])
        elif box and event.key() in (*_ENTERS, Key.Key_Space):
            self._do(self._accept_box)
        else:
            return self.take_key(event)
        return True

    def _accept_box(self) -> None:
        if not self.entry.finish_figure() and not self.entry.refusal:
            self.entry.point_at(self.entry.missing)

    def take_key(self, event: QKeyEvent) -> bool:
        """A digit, the key that erases one, or K for the trump (koz)."""
        if Key.Key_0 <= event.key() <= Key.Key_9:
            self._do(self.entry.type_digit, event.key() - Key.Key_0)
        elif event.key() in (Key.Key_Backspace, Key.Key_Delete):
            self._do(self.entry.erase)
        elif event.key() == Key.Key_K and self.trumps:
            self._change_trump(self.entry.next_trump)
        else:
            return False
        return True
