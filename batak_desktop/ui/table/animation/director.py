"""Runs the game on the table: plays out beats, asks the bots, and says when all is at rest."""

from collections import deque
from collections.abc import Iterable

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from batak_desktop.engine import Match
from batak_desktop.engine.moves import Move
from batak_desktop.engine.position import Phase
from batak_desktop.game import Game
from batak_desktop.ui.kit.futures import Awaited, when_done
from batak_desktop.ui.kit.services import Services
from batak_desktop.ui.table.scene.pace import INSTANT, Pace
from batak_desktop.ui.table.scene.stand_ins import announce
from batak_desktop.ui.table.scene.view import TableView

from .storyboard import Beat, Storyboard


class Director(QObject):
    """The game moves at once, and the table catches up. Only one timer ever runs."""

    # The table has left its rest to show a beat, with this caption.
    busy = Signal(str)
    # The table shows the game as it stands.
    rested = Signal()

    def __init__(
        self, game: Game, story: Storyboard, view: TableView, services: Services, pace: Pace
    ) -> None:
        super().__init__(view)
        self._game, self._story, self._view, self._services = game, story, view, services
        self._own_pace = pace
        # The rest of this hand is being skipped, the player's own cards included.
        self.skipping = False
        self.plays_forced_cards = services.settings.auto_play
        self.at_rest = False
        self._paused = False
        self._beats: deque[Beat] = deque()
        self._skippable = False
        self._question = Awaited(self)
        self._answer: Move | None = None
        self._timer = QTimer(self)
        self._timer.setSingleShot(True)
        self._timer.setTimerType(Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._step)

    @property
    def pace(self) -> Pace:
        return INSTANT if self.skipping else self._own_pace

    def begin(self, dealing: bool) -> None:
        self._follow(self._story.deal(self.pace) if dealing else [Beat(self._story.still())])

    def play(self, *moves: Move) -> None:
        beats: list[Beat] = []
        for move in moves:
            before = self._game.match
            self._game.play(move)
            self.skipping &= not self._game.match.deal.is_over
            beats += self._story.move(before, self.pace)
        self._follow(beats)

    def next_deal(self) -> None:
        self._game.next_deal()
        self.begin(dealing=True)

    def cut(self) -> None:
        """Goes straight to the game as it now stands, after an undo or a redo."""
        self.skipping = False
        self._follow([Beat(self._story.still(), self.pace.flight, lasts=self.pace.flight)])

    def skip_hand(self) -> None:
        self.skipping = not self._game.match.deal.is_over
        self._follow([Beat(self._story.still())])

    def hurry(self) -> None:
        """Cuts a deal or a banner short. A finished trick always gets its time."""
        if self._timer.isActive() and self._skippable:
            self._view.motion.finish()
            self._timer.start(0)

    def set_paused(self, paused: bool) -> None:
        was_paused, self._paused = self._paused, paused
        if was_paused and not paused:
            # Whatever was showing gets a moment to be seen again.
            self._timer.start(max(self._timer.remainingTime(), self.pace.thought))

    def stop(self) -> None:
        """For good."""
        self._timer.blockSignals(True)
        self._withdraw_question()

    def _follow(self, beats: Iterable[Beat]) -> None:
        self._beats = deque(beats)
        self._timer.stop()
        self._ask()
        self._show(self._beats.popleft())

    def _ask(self) -> None:
        """Bots think while the cards are still moving."""
        self._withdraw_question()
        game, asked = self._game, self._game.match
        if asked.actor is None or game.players_move:
            return
        saving = game.saving

        def answered(move: Move) -> None:
            when_done(saving, self, lambda _: accept(move), lambda _: accept(move))

        def accept(move: Move) -> None:
            if self._question and game.match.deal is asked.deal:
                self._answer = move
                if not self._timer.isActive():
                    self._step()

        self._question.add(game.ask_bot(self._services.worker), answered)

    def _withdraw_question(self) -> None:
        self._question.forget()
        self._answer = None

    def _show(self, beat: Beat) -> None:
        self.at_rest = False
        self._skippable = beat.skippable
        self.busy.emit(beat.caption)
        self._view.present(beat.shot, beat.flight, beat.dealing)
        if beat.sound and self.pace is not INSTANT:
            self._services.sounds.play(beat.sound)
        if beat.spoken:
            announce(self._view, beat.spoken)
        self._timer.start(beat.lasts)

    def _step(self) -> None:
        self._skippable = False
        match = self._game.match
        if self._paused:
            return
        if self._beats:
            self._show(self._beats.popleft())
        elif match.deal.phase is Phase.PASSED_OUT:
            self.next_deal()
        elif not self.at_rest:
            self.at_rest = True
            if self._question or self._plays_itself(match):
                self._timer.start(self.pace.thought)
            self.rested.emit()
        elif self._answer is not None:
            self.play(self._answer)
        elif self._plays_itself(match):
            self.play(match.legal_moves()[0])

    @property
    def awaits_player(self) -> bool:
        game = self._game
        return self.at_rest and game.players_move and not self._plays_itself(game.match)

    @property
    def goes_on(self) -> bool:
        """Whether anything is still to come: a beat, a bot's answer or the player's move."""
        thinking = bool(self._question) and self._answer is None
        between_hands = self.at_rest and self._game.match.deal.is_over
        return self._timer.isActive() or thinking or self.awaits_player or between_hands

    def _plays_itself(self, match: Match) -> bool:
        if not self._game.players_move or match.deal.phase is not Phase.PLAYING:
            return False
        forced = len(match.legal_moves()) == 1
        return self.skipping or (forced and self.plays_forced_cards)
