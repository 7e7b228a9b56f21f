"""A lesson's table, which says what to play and why."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from batak_desktop.engine.moves import Move
from batak_desktop.engine.scoring import Outcome
from batak_desktop.game import Game
from batak_desktop.game.lessons import LESSONS, Lesson
from batak_desktop.ui.kit.controls.layouts import add
from batak_desktop.ui.kit.controls.overlay import Overlay, tell
from batak_desktop.ui.kit.controls.widgets import Action, label
from batak_desktop.ui.kit.services import Services
from batak_desktop.ui.text import words
from batak_desktop.ui.text.language import number, tr
from batak_desktop.ui.text.lesson_words import words_of

from .scene.pace import SPEEDS
from .screen import TableScreen


def ask_which_lesson(host: QWidget, then: Callable[[Lesson], object]) -> None:
    text = tr("Each is one hand, played together. None is saved.")
    overlay = Overlay(host, tr("Learn to play"), label(text, wrap=True))
    choices = [
        overlay.answer(f"{place}. {words_of(lesson.name).title}", partial(then, lesson))
        for place, lesson in enumerate(LESSONS, 1)
    ]
    add(overlay.body, *choices, overlay.answer(tr("Close"), role="quiet"))
    overlay.open(choices[0])


class LessonScreen(TableScreen):
    lesson_requested = Signal(object)

    def __init__(self, lesson: Lesson, game: Game, services: Services) -> None:
        pace = SPEEDS["none" if services.settings.speed == "none" else "slow"]
        super().__init__(game, services, pace, dealing=not game.match.deal.moves)
        self._lesson, self._words = lesson, words_of(lesson.name)
        self.turn.objection = self._objection
        self.turn_opened.connect(self._teach)

    def enter(self) -> None:
        super().enter()
        if not self.game.match.deal.moves:
            tell(self, self._words.title, self._words.welcome)

    def onward(self) -> list[Action]:
        later = LESSONS[LESSONS.index(self._lesson) + 1 :]
        if not self.game.match.is_over or not later:
            return super().onward()
        return [
            *super().onward(),
            (tr("Next lesson"), lambda: self.lesson_requested.emit(later[0])),
        ]

    def show_ending(self) -> None:
        super().show_ending()
        assert self.ending
        scores = self.game.match.deal.scores or ()
        shut_out = [seat for seat, score in enumerate(scores) if score.outcome is Outcome.SHUT_OUT]
        if shut_out:
            text = tr("A seat with no trick sinks for the whole bid too: {points} for {names}.")
            names = ", ".join(self.names[seat] for seat in shut_out)
            self.ending.add_note(
                text.format(points=number(scores[shut_out[0]].points), names=names)
            )
        self.ending.add_note(self._words.farewell)

    def _teach(self, nudge: str = "") -> None:
        move = self._lesson.script.next_move(self.game.player_view)
        if step := self._words.steps.get(len(self.game.match.deal.moves)):
            self.turn.advise(step, nudge, () if move is None else (move,))

    def _objection(self, move: Move) -> bool:
        wanted = self._lesson.script.next_move(self.game.player_view)
        if wanted is None or move == wanted:
            return False
        self._teach(tr("For this lesson, choose: {move}").format(move=words.move_name(wanted)))
        return True
