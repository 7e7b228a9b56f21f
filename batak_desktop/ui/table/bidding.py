"""The dialog for a bid or for trump. It lies in the middle of the table, clear of every card."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QCloseEvent, QKeyEvent
from PySide6.QtWidgets import QDialog, QFrame, QGridLayout, QPushButton, QSizePolicy, QWidget

from batak_desktop.engine.cards import Suit
from batak_desktop.engine.moves import Bid, Move
from batak_desktop.engine.position import Phase
from batak_desktop.engine.view import View

from .. import art, theme, words
from ..language import tr
from ..widgets import ShortLabel, button, column, label, row, scale_text
from .hand_input import CHOOSING, STEPS
from .layout import Layout

_CENTRE = Qt.AlignmentFlag.AlignCenter


class BiddingDialog(QDialog):
    """It cannot be dismissed: only one of its buttons makes a call."""

    called = Signal(object)

    def __init__(self, table: QWidget, view: View, names: Sequence[str], four_colour: bool) -> None:
        super().__init__(table)
        self.setWindowFlags(Qt.WindowType.Widget)
        self.setAttribute(Qt.WidgetAttribute.WA_StyledBackground)
        self.setProperty("role", "floating")
        self._typed = ""
        self._table: Layout | None = None
        self.title = label(_title(view), "heading")
        self.note = label("", "note", wrap=True)
        self.note.hide()
        for each in (self.title, self.note):
            each.setAlignment(_CENTRE)
        self.setAccessibleName(self.title.text())
        self.buttons = {move: self._button(move, four_colour) for move in view.legal_moves()}
        self._body = column(self.title, self.note, _auction(view, names), self._grid())
        self._body.setSizeConstraint(QGridLayout.SizeConstraint.SetNoConstraint)
        self.setLayout(self._body)

    def place(self, table: Layout) -> None:
        self._table = table
        room = table.middle
        # With many calls and large text, the dialog gives way rather than cover a card.
        for size in (table.text * share for share in (1, 0.92, 0.85, 0.78, 0.72)):
            scale_text(self, size, f"QPushButton {{ min-height: {round(2 * size)}px; }}")
            self._body.setContentsMargins(*[round(0.7 * size)] * 4)
            self._body.setSpacing(round(0.45 * size))
            self._body.invalidate()
            width = round(min(room.width(), 33 * table.text))
            height = max(self._body.heightForWidth(width), self._body.minimumSize().height())
            if height <= room.height():
                break
        top = min(room.center().y() - height / 2, room.bottom() - height)
        self.setGeometry(round(room.center().x() - width / 2), round(top), width, height)

    def advise(self, text: str, move: Move | None = None) -> None:
        self.title.hide()
        self.note.setText(text)
        self.note.show()
        if move is not None:
            self.buttons[move].setFocus()
        if self._table:
            self.place(self._table)

    def _button(self, move: Move, four_colour: bool) -> QPushButton:
        text = f" {words.suit_name(move)}" if isinstance(move, Suit) else words.move_name(move)
        result = button(text, lambda: self.called.emit(move), "call")
        result.setAutoDefault(False)
        result.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        if isinstance(move, Suit):
            result.setIcon(art.picture(f"suits/{move}", 64, 64, art.suit_ink(move, four_colour)))
        elif isinstance(move, Bid) and move.tricks:
            result.setAccessibleName(tr("Bid {number}").format(number=move.tricks))
        result.installEventFilter(self)
        return result

    def _grid(self) -> QGridLayout:
        grid = QGridLayout()
        grid.setSpacing(5)
        if isinstance(next(iter(self.buttons)), Suit):
            for index, each in enumerate(self.buttons.values()):
                grid.addWidget(each, *divmod(index, 2))
            return grid
        # The first call is a word, pass or nil, and takes two places.
        word, *numbers = self.buttons.values()
        places = len(numbers) + 2
        columns = places if places <= 8 else (places + 1) // 2
        grid.addWidget(word, 0, 0, 1, 2)
        for index, each in enumerate(numbers, 2):
            grid.addWidget(each, *divmod(index, columns))
        for index in range(columns):
            grid.setColumnStretch(index, 1)
        return grid

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress:
            # Buttons would hand the arrows on to widgets outside the dialog.
            self.keyPressEvent(event)
            return event.isAccepted()
        return False

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Arrows and digits only choose a button. Enter or Space presses it."""
        buttons = list(self.buttons.values())
        current = next((index for index, each in enumerate(buttons) if each.hasFocus()), None)
        key = Qt.Key(event.key())
        event.accept()
        if key in STEPS:
            buttons[0 if current is None else (current + STEPS[key]) % len(buttons)].setFocus()
        elif key in CHOOSING:
            if current is None:
                buttons[0].setFocus()
            elif not event.isAutoRepeat():
                buttons[current].click()
        elif event.text().isdecimal():
            for typed in (self._typed + event.text(), event.text()):
                if Bid(int(typed)) in self.buttons:
                    self.buttons[Bid(int(typed))].setFocus()
                    break
            self._typed = event.text()
        else:
            event.ignore()

    def closeEvent(self, event: QCloseEvent) -> None:
        event.ignore()

    def done(self, result: int) -> None:
        """Neither accepting nor rejecting is a call."""


def _title(view: View) -> str:
    if view.phase is Phase.NAMING_TRUMP:
        return tr("You play {bid}: name trump").format(bid=view.contract)
    return (
        tr("The auction: your call")
        if view.rules.has_auction
        else tr("How many tricks will you take?")
    )


def _auction(view: View, names: Sequence[str]) -> QFrame:
    """A column for each seat, in order of speaking, with all that it has said."""
    line = row(spacing=6, margin=3)
    for step in range(view.rules.seats):
        seat = (view.first_speaker + step) % view.rules.seats
        said = [words.move_name(call) for speaker, call in view.calls if speaker == seat]
        name = ShortLabel(names[seat], "note")
        calls = ShortLabel(" · ".join(said[-3:]) or "–", "strong")
        for each in (name, calls):
            each.setAlignment(_CENTRE)
        line.addLayout(column(name, calls, spacing=0), 1)
    strip = QFrame()
    strip.setObjectName("auction")
    strip.setStyleSheet(f"#auction {{ background: {theme.WALNUT}; border-radius: 8px; }}")
    strip.setLayout(line)
    return strip
