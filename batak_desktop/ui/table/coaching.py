"""The coach at the table: a hint when asked, and an offer to finish a settled hand."""

from collections.abc import Callable

from PySide6.QtCore import QObject

from batak_desktop.bots.coach.client import ask_claim, ask_hint
from batak_desktop.bots.coach.hint import Hint
from batak_desktop.bots.worker import Worker
from batak_desktop.engine.position import Phase
from batak_desktop.game import Game

from ..coach.words import hint_lines
from ..language import tr
from ..later import Awaited
from .turn import Turn


class Coaching(QObject):
    def __init__(self, game: Game, turn: Turn, worker: Worker) -> None:
        super().__init__(turn)
        self._game, self._turn, self._worker = game, turn, worker
        self._questions = Awaited(self)

    def hint(self) -> None:
        def give(hint: Hint) -> None:
            headline, figures = hint_lines(hint)
            self._turn.advise(headline, figures, hint.moves)

        self._game.mark_assisted()
        self._turn.advise(tr("Thinking…"))
        self._questions.add(ask_hint(self._worker, self._game.player_view), give)

    def look_for_claim(self, on_certain: Callable[[], object]) -> None:
        view = self._game.player_view
        if view.phase is Phase.PLAYING and view.rules.trick_count - len(view.tricks) > 1:
            self._questions.add(ask_claim(self._worker, view), lambda sure: sure and on_certain())

    def forget(self) -> None:
        """The position has changed, so answers still to come are about another one."""
        self._questions.forget()
