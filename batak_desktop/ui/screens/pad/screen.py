"""The pad on the cloth, with the form for its next line beside it."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QPushButton, QWidget

from batak_desktop.game.pads.editor import PadEditor
from batak_desktop.game.pads.entry import HandEntry
from batak_desktop.game.pads.evening import Evening, evening_of, score_evening
from batak_desktop.game.pads.pad import Adjustment, HandDraft, Pad
from batak_desktop.game.settings import Settings
from batak_desktop.ui.kit.commands import Command, add_command
from batak_desktop.ui.kit.controls.layouts import Part, add, clear, row
from batak_desktop.ui.kit.controls.overlay import confirm
from batak_desktop.ui.kit.controls.widgets import ShortLabel, button, icon_button, label, with_menu
from batak_desktop.ui.kit.speech import announce
from batak_desktop.ui.text.language import tr
from batak_desktop.ui.text.words import hand_of

from . import evening_words, pad_words
from .adjustment_form import AdjustmentForm, Change
from .frame import ResultPanel, SheetScreen, next_match_text
from .hand_form import HandForm
from .pad_sheet import draft_row, sheet_of
from .sharing import PadSharing

_Form = HandForm | AdjustmentForm
_SIGNS: dict[int, Change] = {Qt.Key.Key_Minus: Change.PENALTY, Qt.Key.Key_Plus: Change.ADD}


class PadScreen(SheetScreen):
    setup_requested = Signal()
    next_match_requested = Signal()
    evening_requested = Signal()
    discard_requested = Signal()
    # Other buttons now lie under the pointer.
    panel_changed = Signal()
    # Undo has brought back other rules, for which the screen must be built anew.
    outdated = Signal()

    def __init__(
        self, editor: PadEditor, others: Sequence[Pad], settings: Settings, sharing: PadSharing
    ) -> None:
        """`others` are the pads of its evening."""
        super().__init__(tr("Score pad"), settings, sheet_of(editor.scored))
        self._editor, self._others, self._sharing = editor, others, sharing
        self.match_rules = self._rules = editor.scored.card.rules
        self.form: _Form | None = None
        # Whether the form has been called up, and Esc puts it away.
        self._is_aside = False
        # Indexes of the pad's lines: the one being corrected, and where the hand being typed goes.
        self._correcting: int | None = None
        self._drafting: int | None = None
        self._sources: list[int | None] = []
        self._wins: dict[int, int] = {}
        self._build_tools()
        self.row_chosen.connect(self._choose_row)
        self._show(None)

    @property
    def pad(self) -> Pad:
        return self._editor.pad

    @property
    def evening(self) -> Evening:
        return evening_of(self.pad, self._others)

    def enter(self) -> None:
        self._take_keyboard()
        if self._editor.scored.is_over:
            announce(self, pad_words.spoken(self._editor.scored))

    def _build_tools(self) -> None:
        editor, rules = self._editor, self._rules
        self._undo = icon_button("undo", Command.UNDO.title, partial(self._do, editor.undo))
        self._redo = icon_button("redo", Command.REDO.title, partial(self._do, editor.redo))
        add_command(self, Command.UNDO, self._undo.click)
        add_command(self, Command.REDO, self._redo.click)
        share, more = icon_button("share", tr("Send it round")), icon_button("menu", tr("Menu"))
        sending, others = with_menu(share), with_menu(more)
        for name, action in self._sharing.ways(lambda: [self.pad]):
            sending.addAction(name, action)
        self._to_evening = sending.addAction(tr("The whole evening"), self.evening_requested.emit)
        others.addAction(tr("Names and rules…"), self.setup_requested.emit)
        stop = partial(self._do, editor.set_stopped, True)
        self._stop = others.addAction(tr("End the match here"), stop)
        others.addAction(tr("Tear up this pad…"), self._ask_to_discard)
        add_command(self, Command.MENU, more.showMenu)
        add(self.tools, self._undo, self._redo, share, more)
        title, brief, pads = pad_words.title(rules), pad_words.short_game(rules), self.evening.pads
        if len(pads) > 1:
            brief = evening_words.match_name(pads.index(self.pad))
            title = f"{brief} · {title}"
        self.title.say(title, brief)

    def _do(self, change: Callable[..., object], *given: object) -> None:
        was_over = self._editor.scored.is_over
        change(*given)
        if self._editor.scored.card.rules != self._rules:
            self.outdated.emit()
            return
        if was_over or self._editor.scored.is_over or self._is_aside:
            self.panel_changed.emit()
        self._show(None)
        self._take_keyboard()
        announce(self, pad_words.spoken(self._editor.scored))

    def _call_up(self, lay_form: Callable[[], None] | None) -> None:
        self._show(lay_form)
        self._take_keyboard()

    def _turn_to(self, lay_form: Callable[[], None] | None) -> None:
        self.panel_changed.emit()
        self._call_up(lay_form)

    def _choose_row(self, place: int) -> None:
        index = self._sources[place]
        if index is None or index == self._correcting:
            self._take_keyboard()
        else:
            self._call_up(partial(self._lay_correction, index))

    def _show(self, lay_form: Callable[[], None] | None) -> None:
        """With no form called up, the panel has the next hand's or the result."""
        editor, scored, evening = self._editor, self._editor.scored, self.evening
        clear(self.beside)
        self.form = self._correcting = self._drafting = None
        self._is_aside = lay_form is not None
        (lay_form or (self._lay_result if scored.is_over else self._lay_next_hand))()
        self._undo.setEnabled(editor.can_undo)
        self._redo.setEnabled(editor.can_redo)
        self._stop.setEnabled(bool(scored.card.hands) and not scored.is_over)
        self._to_evening.setVisible(len(evening.played) > 1)
        if len(evening.pads) > 1:
            whole = score_evening(evening.pads)
            people = whole.matches[evening.pads.index(self.pad)].people
            sides = scored.card.rules.sides
            self._wins = {s[0]: whole.wins(tuple(people[seat] for seat in s)) for s in sides}
        hint = tr("Click a line to correct it, or to put a forgotten hand before it.")
        self.sheet.explanation.setText(hint if self.pad.lines else "")
        self._write()
        self.fit()
        self.sheet.show_place()

    def _write(self) -> None:
        scored, index = self._editor.scored, self._drafting
        lines = sheet_of(scored, self._wins)
        rows, self._sources = lines.rows, list(lines.sources)
        place = None if self._correcting is None else lines.sources.index(self._correcting)
        if index is not None and isinstance(self.form, HandForm):
            place = sum(source < index for source in lines.sources)
            rows.insert(place, draft_row(scored, self.form.entry, self.pad.hands_before(index) + 1))
            self._sources.insert(place, None)
            if index < len(self.pad.lines):
                # It has no number until it is written, since the hand after it still has that.
                rows[place] = (rows[place][0]._replace(text="+"), *rows[place][1:])
        self.sheet.hands.highlighted = place
        self.sheet.write(lines.names, rows, lines.totals)
        self.sheet.hands.viewport().update()

    def _lay_next_hand(self) -> None:
        editor, rules, names = self._editor, self._rules, pad_words.names_of(self.pad)
        count = len(editor.scored.card.hands) + 1
        heading, numbered = ShortLabel(role="heading"), tr("Hand {number}").format(number=count)
        heading.say(numbered if rules.target_score else hand_of(rules, count), numbered)
        entry = HandEntry(rules, editor.scored.dealer, self.pad.draft)
        form = HandForm(entry, names, tr("Write it down"), self._adjust_button())
        form.changed.connect(lambda: editor.keep_draft(entry.draft))
        form.changed.connect(self._write)
        self._drafting = len(self.pad.lines)
        self._lay(form, editor.add, heading, self._dealer_button(names))
        if exchange := pad_words.exchange(editor.scored, [*map(pad_words.shortened, names)]):
            self.beside.insertWidget(1, label("\n".join(exchange), "exchange", wrap=True))

    def _lay_correction(self, index: int) -> None:
        editor, pad, rules = self._editor, self.pad, self._rules
        line, names, count = pad.lines[index], pad_words.names_of(pad), pad.hands_before(index)
        remove = button(tr("Remove", "line"), partial(self._do, editor.remove, index))
        lay_insertion = partial(self._turn_to, partial(self._lay_insertion, index))
        insert = button(tr("Insert a hand"), lay_insertion)
        insert.setToolTip(tr("Put a forgotten hand before this line"))
        insert.setAccessibleDescription(insert.toolTip())
        insert.setEnabled(editor.can_insert)
        form: _Form
        if isinstance(line, Adjustment):
            title = tr("Penalty or correction")
            form = AdjustmentForm(rules, names, line, tr("Correct it"), remove, insert)
        else:
            title = tr("Correct hand {number}").format(number=count + 1)
            entry = HandEntry.of_hand(rules, pad.first_dealer + count, line)
            form = HandForm(entry, names, tr("Correct it"), remove, insert)
        self._correcting = index
        self._lay_aside(form, partial(editor.correct, index), title)

    def _lay_insertion(self, index: int) -> None:
        dealer = self.pad.first_dealer + self.pad.hands_before(index)
        entry = HandEntry(self._rules, dealer, HandDraft(), is_past=True)
        form = HandForm(entry, pad_words.names_of(self.pad), tr("Write it down"))
        form.changed.connect(self._write)
        self._drafting = index
        self._lay_aside(form, partial(self._editor.insert, index), tr("A forgotten hand"))

    def _lay_adjustment(self, change: Change = Change.PENALTY) -> None:
        names = pad_words.names_of(self.pad)
        form = AdjustmentForm(self._rules, names, None, tr("Write it down"))
        form.choose_change(change)
        self._lay_aside(form, self._editor.adjust, tr("Penalty or correction"))

    def _lay_result(self) -> None:
        scored, evening = self._editor.scored, self.evening
        others: list[Part] = [button(tr("The whole evening"), self.evening_requested.emit)]
        if len(evening.played) < 2:
            others = [button(name, act) for name, act in self._sharing.ways(lambda: [self.pad])]
        changes = row(self._adjust_button(), spacing=6)
        if not scored.card.is_over:
            resume = partial(self._do, self._editor.set_stopped, False)
            changes.addWidget(button(tr("Play on"), resume))
        first = button(next_match_text(evening), self.next_match_requested.emit, "primary")
        verdict, ending = pad_words.verdict(scored), pad_words.ending(scored)
        self._result = ResultPanel(verdict, ending, first, [*others, changes])
        self.beside.addWidget(self._result)

    def _lay_aside(self, form: _Form, write: Callable[..., object], title: str) -> None:
        cancel = icon_button("close", tr("Cancel"), partial(self._turn_to, None))
        self._lay(form, write, ShortLabel(title, "heading"), cancel)

    def _lay(
        self, form: _Form, write: Callable[..., object], title: QWidget, tool: QWidget
    ) -> None:
        self.form = form
        form.finished.connect(lambda line: self._do(write, line))
        add(self.beside, row((title, 1), tool, spacing=4), (form, 1))

    def _adjust_button(self) -> QPushButton:
        adjust = button(tr("Penalty…"), partial(self._turn_to, self._lay_adjustment))
        adjust.setToolTip(tr("Penalty or correction") + " (−, +)")
        adjust.setEnabled(self._editor.can_adjust)
        return adjust

    def _dealer_button(self, names: tuple[str, ...]) -> QPushButton:
        short = pad_words.shortened(names[self._editor.scored.dealer])
        dealer = button(tr("{name} deals").format(name=short), role="quiet", icon="last_trick")
        dealer.setToolTip(tr("Choose another dealer"))
        menu = with_menu(dealer)
        for seat, each in enumerate(names):
            hand_over = partial(self._do, self._editor.hand_deal_to, seat)
            menu.addAction(each.replace("&", "&&"), lambda do=hand_over: do())
        return dealer

    def _take_keyboard(self) -> None:
        (self.form or self._result).take_keyboard()

    def _ask_to_discard(self) -> None:
        text = tr("The pad and every hand on it will be gone for good.")
        confirm(self, tr("Tear up this pad?"), text, tr("Tear it up"), self.discard_requested.emit)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and self._is_aside:
            self._call_up(None)
        elif event.key() in _SIGNS and not self._is_aside and self._editor.can_adjust:
            self._call_up(partial(self._lay_adjustment, _SIGNS[event.key()]))
        elif not (self.form and self.form.take_key(event)):
            super().keyPressEvent(event)
