"""The dialog for a bid or for trump. It lies in the middle of the table, clear of every card."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QCloseEvent, QKeyEvent
from PySide6.QtWidgets import (
    QDialog,
    QFrame,
    QGridLayout,
    QLayout,
    QPushButton,
    QSizePolicy,
    QWidget,
)

from batak_desktop.engine.auction import highest_bid
from batak_desktop.engine.cards import Suit
from batak_desktop.engine.moves import Bid, Move
from batak_desktop.engine.position import Phase
from batak_desktop.engine.view import View
from batak_desktop.ui.kit import theme
from batak_desktop.ui.kit.art import images
from batak_desktop.ui.kit.art.drawing import CENTRE
from batak_desktop.ui.kit.controls.click_guard import CHOOSING
from batak_desktop.ui.kit.controls.layouts import column, row
from batak_desktop.ui.kit.controls.widgets import ShortLabel, button, label, scale_text
from batak_desktop.ui.table.scene.layout import Layout
from batak_desktop.ui.text import words
from batak_desktop.ui.text.language import tr

from .hand_input import STEPS


class BiddingDialog(QDialog):
    """It cannot be dismissed: only one of its buttons makes a call."""

    called = Signal(object)

    def __init__(self, table: QWidget, view: View, names: Sequence[str], four_colour: bool) -> None:
        super().__init__(table)
        self.setWindowFlags(Qt.WindowType.Widget)
        self.setAttribute(Qt.WidgetAttribute.WA_StyledBackground)
        self.setProperty("role", "floating")
        self._typed, self._has_calls = "", view.rules.has_calls
        self._table: Layout | None = None
        self.title = label(_title(view), "heading")
        self.advice, self._detail = label("", "strong", wrap=True), label("", "note", wrap=True)
        self.advice.setStyleSheet(f"color: {theme.BRASS_LIGHT}")
        self.advice.hide()
        self._detail.setText(_warning(view))
        self.setAccessibleDescription(self._detail.text())
        # The auction so far, as a column for each seat or else on one line.
        self._seats = _auction(view, names)
        self._calls = ShortLabel(_auction_line(view, names), "note")
        texts = (self.title, self.advice, self._detail, self._calls)
        for each in texts:
            each.setAlignment(CENTRE)
        self.setAccessibleName(self.title.text())
        self.buttons = {move: self._button(move, four_colour) for move in view.legal_moves()}
        self._body = column(*texts, self._seats, self._grid())
        self._body.setSizeConstraint(QLayout.SizeConstraint.SetNoConstraint)
        self.setLayout(self._body)
        # Only now: shown with no parent, it would be a window, and take the keyboard.
        self._detail.setVisible(bool(self._detail.text()))

    def place(self, table: Layout) -> None:
        self._table = table
        room = table.middle
        width = round(min(room.width(), 33 * table.text))
        # Short of room it gives up air before text, and never covers a card.
        for share, airy in ((1, True), (1, False), (0.92, False), (0.84, False)):
            height = self._dress(share * table.text, airy, width)
            if height <= room.height():
                break
        top = min(room.center().y() - height / 2, room.bottom() - height)
        self.setGeometry(round(room.center().x() - width / 2), round(top), width, height)

    def _dress(self, size: float, airy: bool, width: int) -> int:
        """Returns the height that the dialog then needs."""
        scale_text(self, size, 'QPushButton[role="call"] { padding: 0 2px; }')
        for each in self.buttons.values():
            each.setFixedHeight(round((2.6 if airy else 2) * size))
        self._seats.setVisible(airy and self._has_calls)
        self._calls.setVisible(not airy and self._has_calls)
        self._body.setContentsMargins(*[round((0.7 if airy else 0.45) * size)] * 4)
        self._body.setSpacing(round((0.45 if airy else 0.2) * size))
        for widget in self.findChildren(QWidget):
            widget.ensurePolished()
        for layout in self.findChildren(QLayout):
            layout.invalidate()
        return max(self._body.heightForWidth(width), self._body.minimumSize().height())

    def advise(self, text: str, detail: str, move: Move | None = None) -> None:
        self.title.hide()
        self.advice.setText(text)
        self.advice.show()
        self._detail.setText(detail)
        self._detail.setVisible(bool(detail))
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
            result.setIcon(
                images.picture(f"suits/{move}", 64, 64, images.suit_ink(move, four_colour))
            )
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
            return self._take(event)
        return False

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.setAccepted(self._take(event))

    def _take(self, event: QKeyEvent) -> bool:
        """Arrows and digits only choose a button. Enter or Space presses it."""
        buttons = list(self.buttons.values())
        current = next((index for index, each in enumerate(buttons) if each.hasFocus()), None)
        key = Qt.Key(event.key())
        if key in STEPS:
            buttons[0 if current is None else (current + STEPS[key]) % len(buttons)].setFocus()
        elif key in CHOOSING:
            if current is not None and not event.isAutoRepeat():
                buttons[current].click()
        elif event.text().isdecimal():
            for typed in (self._typed + event.text(), event.text()):
                if Bid(int(typed)) in self.buttons:
                    self.buttons[Bid(int(typed))].setFocus()
                    break
            self._typed = event.text()
        else:
            return False
        return True

    def closeEvent(self, event: QCloseEvent) -> None:
        event.ignore()

    def done(self, result: int) -> None:
        """Neither accepting nor rejecting is a call."""


def _title(view: View) -> str:
    if view.phase is Phase.NAMING_TRUMP:
        if view.rules.has_quotas:
            return tr("You are the 8: name trump")
        if view.contract.forced:
            return tr("Forced to {bid}: name trump").format(bid=view.contract.bid)
        return tr("You play {bid}: name trump").format(bid=view.contract.bid)
    if view.rules.has_auction:
        return tr("The auction: your call")
    return tr("How many tricks will you take?")


def _warning(view: View) -> str:
    is_open = view.phase is Phase.BIDDING and highest_bid(view.calls) is None
    if is_open and view.forced_bid is not None and view.seat == view.forced_declarer:
        return tr("If all pass, you must play {bid}.").format(bid=view.forced_bid)
    return ""


def _auction_line(view: View, names: Sequence[str]) -> str:
    latest = view.calls[1 - view.rules.seats :]
    return " · ".join(f"{names[seat]}: {words.move_name(call)}" for seat, call in latest)


def _auction(view: View, names: Sequence[str]) -> QFrame:
    """A column for each seat, in order of speaking, with all that it has said."""
    line = row(spacing=6, margin=3)
    for step in range(view.rules.seats):
        seat = (view.first_speaker + step) % view.rules.seats
        said = [words.move_name(call) for speaker, call in view.calls if speaker == seat]
        name = ShortLabel(names[seat], "note", centred=True)
        calls = ShortLabel(" · ".join(said[-3:]) or "–", "strong", centred=True)
        calls.setBuddy(name)  # Or Orca reads the calls with the title, and not whose they are.
        line.addLayout(column(name, calls, spacing=0), 1)
    strip = QFrame()
    strip.setObjectName("auction")
    strip.setStyleSheet(f"#auction {{ background: {theme.WALNUT}; border-radius: 8px; }}")
    strip.setLayout(line)
    return strip
