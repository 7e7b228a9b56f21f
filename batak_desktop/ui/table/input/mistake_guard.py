"""Stops the player before a serious mistake, once, for those who have asked for that."""

from PySide6.QtCore import QDeadlineTimer, QObject, Signal

from batak_desktop.bots.process.worker import Worker
from batak_desktop.coach.client import ask_instead, ask_suspects
from batak_desktop.coach.explain.hint import Hint
from batak_desktop.engine.deal import Deal
from batak_desktop.engine.moves import Move
from batak_desktop.engine.position import Phase
from batak_desktop.game import Game
from batak_desktop.game.mode import LESSON
from batak_desktop.ui.kit.controls.notice import show_notice
from batak_desktop.ui.kit.futures import Awaited
from batak_desktop.ui.kit.speech import announce, sentences
from batak_desktop.ui.kit.timer import one_shot
from batak_desktop.ui.table.bars import Prompt
from batak_desktop.ui.text.coach_words import warning_lines
from batak_desktop.ui.text.language import tr
from batak_desktop.ui.text.words import seat_names

from .turn import Turn

# A move goes through unchecked rather than wait longer: for the quick look, and for the judge.
LOOK_MS, JUDGE_MS = 200, 2000
# The second half of a double click is no answer to a warning.
READING_MS = 500

Decision = tuple[Move, ...]


class MistakeGuard(QObject):
    # With the decision, which may now be played.
    passed = Signal(object)
    # With the `Hint`, which has lines.
    lines_requested = Signal(object)

    def __init__(self, game: Game, turn: Turn, prompt: Prompt, worker: Worker) -> None:
        super().__init__(turn)
        self._game, self._turn, self._prompt, self._worker = game, turn, prompt, worker
        self._questions = Awaited(self)
        # None while the quick look is under way.
        self.suspects: frozenset[Move] | None = frozenset()
        self._held: Decision = ()
        self._warned: set[tuple[Deal, frozenset[Move]]] = set()
        self._unread = QDeadlineTimer(0)
        self._patience = one_shot(self, self._pass_unchecked)

    def watch(self) -> None:
        """The turn has opened. Without this call every move goes straight through."""
        view, mode = self._game.player_view, self._game.mode
        legal = view.legal_moves()
        if mode.allows_help and mode != LESSON and len(legal) > 1:
            self.suspects = None
            asked = ask_suspects(self._worker, view)
            # A look that fails has cleared no move.
            self._questions.add(asked, self._looked, lambda _: self._looked(frozenset(legal)))

    def forget(self) -> None:
        self.suspects, self._held = frozenset(), ()
        self._patience.stop()
        self._questions.forget()

    def check(self, moves: Decision) -> None:
        if self._held:
            return
        if (self._game.match.deal, frozenset(moves)) in self._warned:
            if self._unread.hasExpired():
                self._pass(moves)
        elif self.suspects is None:
            self._held = moves
            self._patience.start(LOOK_MS)
        elif self.suspects.isdisjoint(moves):
            self._pass(moves)
        else:
            self._held = moves
            self._patience.start(JUDGE_MS)
            asked = ask_instead(self._worker, self._game.player_view, moves)
            self._questions.add(asked, self._judged, lambda _: self._pass_unchecked())

    def _looked(self, suspects: frozenset[Move]) -> None:
        self.suspects = suspects
        if moves := self._release():
            self.check(moves)

    def _judged(self, hint: Hint | None) -> None:
        moves = self._release()
        if not hint:
            self._pass(moves)
            return
        game = self._game
        self._warned.add((game.match.deal, frozenset(moves)))
        self._unread.setRemainingTime(READING_MS)
        game.take_hint()
        names = seat_names(game.about.players)
        warning, cause = warning_lines(hint.told_to(game.person_due), game.match.rules, names)
        again = tr("To go on anyway, choose it again.")
        if game.match.deal.phase is not Phase.PLAYING:
            self._turn.advise(warning, f"{cause} {again}")
            return
        self._turn.advise(warning, cause)
        announce(self._prompt, sentences((warning, cause, again)))
        self._prompt.offer(tr("Play it anyway"), lambda: self._pass(moves))
        if hint.lines:
            self._prompt.offer_also(tr("Show me"), lambda: self.lines_requested.emit(hint))

    def _release(self) -> Decision:
        self._patience.stop()
        moves, self._held = self._held, ()
        return moves

    def _pass_unchecked(self) -> None:
        show_notice(self._prompt.window(), tr("That move could not be checked for a mistake."))
        self._pass(self._held)

    def _pass(self, moves: Decision) -> None:
        self.forget()
        self.passed.emit(moves)
