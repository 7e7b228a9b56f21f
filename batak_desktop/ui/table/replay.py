"""A finished hand on the real table, with every card face up."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from itertools import accumulate

from PySide6.QtCore import QSignalBlocker, Qt, QTimer, Signal
from PySide6.QtWidgets import QSlider, QWidget

from batak_desktop.engine import Match
from batak_desktop.engine.cards import Card
from batak_desktop.engine.match import scored_deals
from batak_desktop.engine.moves import Move
from batak_desktop.game.about import about_of
from batak_desktop.game.settings import Settings
from batak_desktop.game.viewpoint import all_face_up
from batak_desktop.ui.kit.speech import announce
from batak_desktop.ui.text import table_words
from batak_desktop.ui.text.language import tr

from .scene.company import ProfileOf, company_of
from .scene.pace import SPEEDS
from .scene.shot import Shot
from .table import Control, Table, TableSetup, stepping


@dataclass
class ReplayPosition:
    """A place in a match. It outlives the screen, which returns to it."""

    match: Match
    deal_index: int
    move_count: int = 0
    # The seat at the bottom.
    seat: int = 0
    # The review's remarks and better moves, by deal and by the number of moves made before.
    notes: Mapping[tuple[int, int], tuple[str, Move]] = field(default_factory=dict)


class ReplayScreen(Table):
    # The match as it stood, and the seat to play it from.
    branch_requested = Signal(object, int)

    def __init__(self, position: ReplayPosition, settings: Settings, profile_of: ProfileOf) -> None:
        self.position, self._settings = position, settings
        self._pace = SPEEDS[settings.speed]
        # A hand still in play is never shown: it would give its cards away.
        self._finished = scored_deals(position.match)
        if position.deal_index not in self._finished:
            position.deal_index, position.move_count = self._finished[0], 0
        company = company_of(about_of(position.match), position.match.rules, profile_of)
        self._load()
        self.slider = QSlider(Qt.Orientation.Horizontal)
        self.slider.setAccessibleName(tr("Move"))
        self.slider.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        right: list[Control | QWidget] = [
            Control("first", tr("Previous hand"), ("PgUp",), lambda: self._turn_hand(-1)),
            *stepping(self._step, self._toggle),
            Control("last", tr("Next hand"), ("PgDown",), lambda: self._turn_hand(1)),
            Control("turn_table", tr("Turn the table"), ("R",), self._turn_table),
            self.slider,
        ]
        super().__init__(TableSetup(self._shot(), company, settings, right))
        self.slider.valueChanged.connect(self._seek)
        self._timer = QTimer(self)
        self._timer.setInterval(self._pace.flight + self._pace.trick // 2 + 250)
        self._timer.timeout.connect(self._advance)

    def enter(self) -> None:
        self._show(0)

    def leave(self) -> None:
        self._timer.stop()

    def set_covered(self, covered: bool) -> None:
        super().set_covered(covered)
        if covered:
            self._run(False)

    def _load(self) -> None:
        self._moves = self.position.match.deals[self.position.deal_index].moves
        start = self.position.match.rewound(self.position.deal_index, 0)
        self._states = list(accumulate(self._moves, Match.play, initial=start))

    def _note(self) -> tuple[str, Move] | None:
        return self.position.notes.get((self.position.deal_index, self.position.move_count))

    def _shot(self) -> Shot:
        seen = all_face_up(self._states[self.position.move_count], self.position.seat)
        # A trick stays on the table until the next card is led.
        shot = Shot.of(seen, self._settings, trick_lies=bool(seen.tricks) and not seen.trick)
        if (note := self._note()) and isinstance(note[1], Card):
            return replace(shot, marked=frozenset({note[1]}))
        return shot

    def _show(self, flight: int) -> None:
        count, note = self.position.move_count, self._note()
        match = self._states[count]
        self.view.present(self._shot(), flight)
        with QSignalBlocker(self.slider):
            self.slider.setRange(0, len(self._moves))
            self.slider.setValue(count)
        if note:
            self.prompt.say(note[0], loud=True)
        elif count:
            before = self._states[count - 1].deal
            self.prompt.say(table_words.narrate(before, self._moves[count - 1], self.names))
        else:
            self.prompt.say("")
        if match.actor is not None and not self._timer.isActive():
            self.prompt.offer(
                tr("Try from here"), lambda: self.branch_requested.emit(match, self.position.seat)
            )
        else:
            self.prompt.offer()
        announce(self.view, self.prompt.text)

    def fit(self) -> None:
        self.slider.setFixedWidth(round(self.view.table.bar.width() / 10))
        super().fit()

    def _seek(self, move_count: int) -> None:
        self.position.move_count = max(0, min(move_count, len(self._moves)))
        self._show(self._pace.flight // 2 if self.slider.isSliderDown() else self._pace.flight)

    def _step(self, moves: int) -> None:
        self._run(False)
        self._seek(self.position.move_count + moves)

    def _turn_hand(self, step: int) -> None:
        self._run(False)
        index = self._finished.index(self.position.deal_index) + step
        if index == len(self._finished):
            self._seek(len(self._moves))
            return
        # As on a record player, going back first returns to the start of this one.
        if step > 0 or (index >= 0 and not self.position.move_count):
            self.position.deal_index = self._finished[index]
            self._load()
        self._seek(0)

    def _turn_table(self) -> None:
        self.position.seat = self.position.match.rules.seat_after(self.position.seat)
        self._show(self._pace.flight)
        announce(self.view, tr("At the bottom: {name}").format(name=self.names[self.position.seat]))

    def _toggle(self) -> None:
        self._run(not self._timer.isActive())
        at_end = self.position.move_count == len(self._moves)
        self._seek(0 if at_end else self.position.move_count + self._timer.isActive())

    def _advance(self) -> None:
        upcoming = self.position.deal_index, self.position.move_count + 1
        if upcoming[1] >= len(self._moves) or upcoming in self.position.notes:
            self._run(False)
        self._seek(upcoming[1])

    def _run(self, playing: bool) -> None:
        self._timer.start() if playing else self._timer.stop()
        self.show_running(playing)
