"""Keeps the table in step with the turn loop: plays out each change, and then lets it go on."""

from collections import deque
from collections.abc import Iterable

from PySide6.QtCore import QObject, Qt, Signal

from batak_desktop.game import Game
from batak_desktop.game.turn_loop import Change, Dealt, Due, TurnLoop
from batak_desktop.ui.kit.futures import call_soon
from batak_desktop.ui.kit.services import Services
from batak_desktop.ui.kit.speech import announce, sentences
from batak_desktop.ui.kit.timer import one_shot
from batak_desktop.ui.table.scene.pace import INSTANT, Pace
from batak_desktop.ui.table.scene.view import TableView
from batak_desktop.ui.text.regulars import words_for

from .keyframes import Keyframe, KeyframePlanner


class Animator(QObject):
    """The game moves at once, and the table catches up. Only one timer ever runs."""

    # The table has left its rest to show a keyframe, with this caption.
    busy = Signal(str)
    # The table shows the game as it stands.
    rested = Signal()
    # With the error: the move that is due cannot be made.
    stopped = Signal(object)

    def __init__(
        self, game: Game, planner: KeyframePlanner, view: TableView, services: Services, pace: Pace
    ) -> None:
        super().__init__(view)
        self.loop = TurnLoop(game, services.worker, lambda: call_soon(self, self._wake))
        self.loop.plays_forced_cards = services.settings.auto_play
        self.loop.viewer.sees_partner = services.settings.sees_partner_hand
        self.at_rest = False
        self._planner, self._view, self._sounds = planner, view, services.sounds
        self._own_pace = pace
        self._paused = False
        self._failure: BaseException | None = None
        self._keyframes: deque[Keyframe] = deque()
        self._skippable = False
        self._timer = one_shot(self, self._step)
        self._timer.setTimerType(Qt.TimerType.PreciseTimer)

    @property
    def pace(self) -> Pace:
        return INSTANT if self.loop.skipping else self._own_pace

    def awaits(self, due: Due) -> bool:
        return self.at_rest and self.loop.due is due

    @property
    def goes_on(self) -> bool:
        """Whether anything is still to come: a keyframe, a bot's answer or a person's act."""
        return self._timer.isActive() or (self.at_rest and not self.loop.is_ready)

    def begin(self, dealing: bool) -> None:
        self.loop.start()
        seen = self.loop.viewer.viewpoint
        if dealing:
            self.follow([Dealt(seen, is_first=True)])
        else:
            self._play_out([Keyframe(self._planner.still(seen))])

    def follow(self, changes: Iterable[Change]) -> None:
        """Whatever was still being shown is dropped."""
        self._play_out(
            keyframe for change in changes for keyframe in self._planner.plan(change, self.pace)
        )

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
        self.loop.stop()

    def _play_out(self, keyframes: Iterable[Keyframe]) -> None:
        self._keyframes = deque(keyframes)
        self._timer.stop()
        self._show(self._keyframes.popleft())

    def _show(self, keyframe: Keyframe) -> None:
        self.at_rest = False
        self._skippable = keyframe.skippable
        self.busy.emit(keyframe.caption)
        self._view.present(keyframe.shot, keyframe.flight, keyframe.dealing)
        if keyframe.sound and self.pace is not INSTANT:
            self._sounds.play(keyframe.sound)
        said = ""
        if (remark := keyframe.remark) and not self.loop.skipping:
            text = words_for(remark)
            self._view.say(remark.seat, text, remark.mood)
            said = f"{self._view.names[remark.seat]}: {text}"
        # Talk comes last, so that whatever the game says next cuts it short and not the move.
        announce(self._view, sentences((keyframe.spoken, said)) if said else keyframe.spoken)
        self._timer.start(keyframe.lasts)

    def _wake(self) -> None:
        if not self._timer.isActive():
            self._timer.start(0)

    def _step(self) -> None:
        self._skippable = False
        if self._paused:
            return
        if self._keyframes:
            self._show(self._keyframes.popleft())
        elif not self.at_rest:
            self.at_rest = True
            if self.loop.due is Due.STEP:
                self._timer.start(self.pace.thought)
            self.rested.emit()
        elif self.loop.is_ready:
            self.follow(self.loop.step())
        elif (failure := self.loop.failure) and failure is not self._failure:
            self._failure = failure
            self.stopped.emit(failure)
