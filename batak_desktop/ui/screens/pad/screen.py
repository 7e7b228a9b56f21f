"""The pad on the cloth, with the form for the next hand beside it."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QAction, QKeyEvent, QPainter, QPaintEvent, QPixmap, QResizeEvent
from PySide6.QtWidgets import QFrame, QMenu, QPushButton, QWidget

from batak_desktop.game.pads.editor import PadEditor
from batak_desktop.game.pads.entry import HandEntry, columns_of
from batak_desktop.game.pads.pad import Pad, PadHand
from batak_desktop.game.settings import Settings
from batak_desktop.ui.kit import theme
from batak_desktop.ui.kit.art import images
from batak_desktop.ui.kit.art.felt import paint_table
from batak_desktop.ui.kit.commands import Command, add_command
from batak_desktop.ui.kit.controls.overlay import confirm
from batak_desktop.ui.kit.controls.widgets import (
    ShortLabel,
    button,
    clear,
    column,
    icon_button,
    label,
    row,
    scale_text,
)
from batak_desktop.ui.kit.screen import Screen
from batak_desktop.ui.kit.sheet.ruled_sheet import Sheet
from batak_desktop.ui.kit.speech import announce
from batak_desktop.ui.text.language import tr
from batak_desktop.ui.text.words import game_name, hand_of

from . import pad_words
from .hand_form import HandForm, form_style
from .result import ResultPanel
from .sharing import PadSharing

_SHORT_NAME = 11


class PadScreen(Screen):
    back_requested = Signal()
    setup_requested = Signal()
    rematch_requested = Signal()
    discard_requested = Signal()
    # Other buttons scored lie under the pointer.
    turned = Signal()
    # Undo has brought back other rules, for which the screen must be built anew.
    outdated = Signal()

    def __init__(self, pad: PadEditor, settings: Settings, sharing: PadSharing) -> None:
        super().__init__()
        self._pad, self._settings, self._sharing = pad, settings, sharing
        self.match_rules = rules = pad.scored.card.rules
        self.setAccessibleName(tr("Score pad"))
        self._backdrop: QPixmap | None = None
        # The index of the hand that is being corrected.
        self._correcting: int | None = None
        self.form: HandForm | None = None
        self._bar = self._build_bar()
        self.sheet = Sheet(len(columns_of(rules)))
        for table in (self.sheet.hands, self.sheet.totals):
            # A click on the paper leaves the keyboard with the form.
            table.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.sheet.hands.cellClicked.connect(self._correct)
        self.sheet.hands.cellActivated.connect(self._correct)
        self.sheet.hands.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        self._side = QFrame()
        self._side.setProperty("role", "floating")
        self._beside = column(spacing=4)
        self._side.setLayout(self._beside)
        self._across = row(column(self._bar, self.sheet, spacing=4), self._side)
        self.setLayout(self._across)
        self._show()

    @property
    def pad(self) -> Pad:
        return self._pad.pad

    def enter(self) -> None:
        self._take_keyboard()
        if self._pad.scored.is_over:
            announce(self, pad_words.spoken(self._pad.scored))

    def _build_bar(self) -> QWidget:
        rules = self._pad.scored.card.rules
        self.back_button = icon_button("back", tr("Back"), self.back_requested.emit)
        title = ShortLabel(role="heading")
        title.say(pad_words.title(rules), game_name(rules))
        self._undo = icon_button("undo", Command.UNDO.title, partial(self._do, self._pad.undo))
        self._redo = icon_button("redo", Command.REDO.title, partial(self._do, self._pad.redo))
        add_command(self, Command.UNDO, self._undo.click)
        add_command(self, Command.REDO, self._redo.click)
        share, more = icon_button("share", tr("Send it round")), icon_button("menu", tr("Menu"))
        for each in (share, more):
            each.setMenu(QMenu(each))
        for name, action in self._sharing.ways():
            share.menu().addAction(name, action)
        more.menu().addAction(tr("Names and rules…"), self.setup_requested.emit)
        stop = partial(self._do, self._pad.set_stopped, True)
        self._stop: QAction = more.menu().addAction(tr("End the match here"), stop)
        more.menu().addAction(tr("Tear up this pad…"), self._ask_to_discard)
        add_command(self, Command.MENU, more.showMenu)
        line = row(self.back_button, title, self._undo, self._redo, share, more, spacing=2)
        line.setStretch(1, 1)
        bar = QWidget()
        bar.setLayout(line)
        return bar

    def _do(self, change: Callable[..., object], *given: object) -> None:
        was_over = self._pad.scored.is_over
        change(*given)
        if self._pad.scored.card.rules != self.match_rules:
            self.outdated.emit()
            return
        if was_over or self._pad.scored.is_over or self._correcting is not None:
            self.turned.emit()
        self._correcting = None
        self._show()
        self._take_keyboard()
        announce(self, pad_words.spoken(self._pad.scored))

    def _correct(self, index: int) -> None:
        wanted = index if index < len(self._pad.pad.hands) else None
        if wanted != self._correcting:
            self._correcting = wanted
            self._show()
        self._take_keyboard()

    def _show(self) -> None:
        scored = self._pad.scored
        clear(self._beside)
        self.form = None
        if self._correcting is not None:
            self._show_correction(self._correcting)
        elif scored.is_over:
            resume = (
                None if scored.card.is_over else partial(self._do, self._pad.set_stopped, False)
            )
            self._result = ResultPanel(scored, self._sharing, self.rematch_requested.emit, resume)
            self._beside.addWidget(self._result)
        else:
            self._show_next_hand()
        self._undo.setEnabled(self._pad.can_undo)
        self._redo.setEnabled(self._pad.can_redo)
        self._stop.setEnabled(bool(scored.card.hands) and not scored.is_over)
        hint = tr("Click a hand to correct it.") if scored.pad.hands else ""
        self.sheet.explanation.setText(hint)
        self._write()
        self._fit()
        self.sheet.show_place()

    def _show_next_hand(self) -> None:
        scored, names = self._pad.scored, pad_words.names_of(self._pad.pad)
        count = len(scored.card.hands) + 1
        heading = ShortLabel(role="heading")
        numbered = tr("Hand {number}").format(number=count)
        rules = scored.card.rules
        heading.say(numbered if rules.target_score else hand_of(rules, count), numbered)
        dealer = self._dealer_button(names)
        entry = HandEntry(rules, scored.dealer, scored.pad.draft)
        self._lay(HandForm(entry, names, tr("Write it down")), heading, dealer)
        if exchange := pad_words.exchange(scored):
            self._beside.insertWidget(1, label("\n".join(exchange), "strong", wrap=True))
        assert self.form is not None
        self.form.changed.connect(lambda: self._pad.keep_draft(entry.draft))
        self.form.changed.connect(self._write)
        self.form.finished.connect(partial(self._do, self._pad.add))

    def _dealer_button(self, names: tuple[str, ...]) -> QPushButton:
        name = names[self._pad.scored.dealer]
        short = name if len(name) <= _SHORT_NAME else name[: _SHORT_NAME - 1] + "…"
        dealer = button(tr("{name} deals").format(name=short), role="quiet", icon="last_trick")
        dealer.setToolTip(tr("Choose another dealer"))
        dealer.setMenu(QMenu(dealer))
        for seat, each in enumerate(names):
            hand_over = partial(self._do, self._pad.hand_deal_to, seat)
            dealer.menu().addAction(each.replace("&", "&&"), lambda do=hand_over: do())
        return dealer

    def _show_correction(self, index: int) -> None:
        pad = self._pad.pad
        entry = HandEntry.of_hand(pad.rules, pad.first_dealer + index, pad.hands[index])
        heading = ShortLabel(tr("Correct hand {number}").format(number=index + 1), "heading")
        cancel = icon_button("close", tr("Cancel"), partial(self._correct, len(pad.hands)))
        remove = button(tr("Remove the hand"), partial(self._do, self._pad.remove, index))
        self._lay(
            HandForm(entry, pad_words.names_of(pad), tr("Correct it"), remove), heading, cancel
        )
        assert self.form is not None

        def corrected(hand: PadHand) -> None:
            self._do(self._pad.correct, index, hand)

        self.form.finished.connect(corrected)

    def _lay(self, form: HandForm, heading: QWidget, corner: QWidget) -> None:
        self.form, top = form, row(heading, corner, spacing=4)
        top.setStretch(0, 1)
        self._beside.addLayout(top)
        self._beside.addWidget(form, 1)

    def _write(self) -> None:
        scored = self._pad.scored
        names, hands, totals = pad_words.sheet_lines(scored)
        self.sheet.hands.highlighted = self._correcting
        if self.form and self._correcting is None:
            self.sheet.hands.highlighted = len(hands)
            hands.append(pad_words.draft_line(scored, self.form.entry))
        self.sheet.write(names, hands, totals)
        self.sheet.hands.viewport().update()

    def _take_keyboard(self) -> None:
        (self.form or self._result).take_keyboard()

    def _ask_to_discard(self) -> None:
        text = tr("The pad and every hand on it will be gone for good.")
        confirm(self, tr("Tear up this pad?"), text, tr("Tear it up"), self.discard_requested.emit)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and self._correcting is not None:
            self._correct(len(self._pad.pad.hands))
        elif event.key() == Qt.Key.Key_Escape:
            self.back_requested.emit()
        elif not (self.form and self.form.take_key(event)):
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        unit = max(1, min(self.width() / theme.SMALLEST[0], self.height() / theme.SMALLEST[1]))
        size = (18 if self._settings.large_text else 15) * unit**0.72
        scale_text(self._side, size, form_style(size))
        for each in self._side.findChildren(QPushButton):
            each.setIconSize(QSize(1, 1) * round(1.45 * size))
        scale_text(self._bar, size)
        scale_text(self.sheet.explanation, 0.9 * size)
        self.sheet.explanation.setFixedHeight(round(2.2 * size))
        self.sheet.scale(size, total_height=0.19 * self.height())
        edge, inner = round(self._rim + 8 * unit), round(10 * unit)
        self._across.setContentsMargins(edge, edge, edge, edge)
        self._across.setSpacing(inner)
        self._beside.setContentsMargins(inner, inner * 2 // 3, inner, inner)
        self._side.setFixedWidth(round(min(0.43 * max(self.width(), theme.SMALLEST[0]), 28 * size)))

    @property
    def _rim(self) -> float:
        return self.height() / 60

    def paintEvent(self, event: QPaintEvent) -> None:
        density, whole, rim = self.devicePixelRatioF(), QRectF(self.rect()), self._rim
        if self._backdrop is None or self._backdrop.size() != self.size() * density:
            self._backdrop = images.blank(whole.size(), density)
            with QPainter(self._backdrop) as painter:
                felt = whole.adjusted(rim, rim, -rim, -rim)
                paint_table(painter, whole, felt, self._settings.felt)
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._backdrop)
