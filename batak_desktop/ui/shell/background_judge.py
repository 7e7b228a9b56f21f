"""Has people's finished hands judged in the bots' process, between the table's own moves."""

import logging
from collections.abc import Callable, Iterable
from concurrent.futures import Future
from typing import TypeVar

from PySide6.QtCore import QObject, Signal

from batak_desktop.bots.process.worker import Worker
from batak_desktop.engine import Match
from batak_desktop.game.about import about_of, now
from batak_desktop.game.reviews.judgement import (
    Judged,
    JudgedHand,
    Unjudged,
    judge_hand,
    outdated,
    unjudged,
)
from batak_desktop.game.summary import Summary
from batak_desktop.storage.archive import Archive
from batak_desktop.ui.kit.futures import when_done
from batak_desktop.ui.kit.timer import one_shot

T = TypeVar("T")

_log = logging.getLogger(__name__)

# After a hand, so that its pad is drawn, and perhaps its review opened, before the work starts.
PAUSE_MS = 3000


class BackgroundJudge(QObject):
    # `waiting` has changed.
    changed = Signal()

    def __init__(self, archive: Archive, worker: Worker) -> None:
        super().__init__()
        self._archive, self._worker = archive, worker
        self._is_judging = self._is_closed = False
        # By profile and id. The last is judged first.
        self._queue: dict[tuple[str, str], Unjudged] = {}
        # Each is tried once in a run, so that a hand which cannot be judged keeps nothing busy.
        self._failed: set[tuple[str, str]] = set()
        self._last_ended: tuple[str, int] | None = None
        # The last error, until a hand has been judged again.
        self.error: BaseException | None = None
        self._pause = one_shot(self, self._start)

    @property
    def waiting(self) -> int:
        return len(self._queue)

    def watch(self, owner: QObject, on_change: Callable[[], object]) -> None:
        """For as long as `owner` lives."""
        connection = self.changed.connect(on_change)
        owner.destroyed.connect(lambda: QObject.disconnect(connection))

    def hand_ended(self, match: Match) -> None:
        """For everybody at the table who has a profile. A match's end brings up older hands."""
        about, number = about_of(match), match.hands_played
        if match.deal.scores is None or self._last_ended == (about.id, number):
            return
        self._last_ended = about.id, number
        for seat, profile in about.kept.items():
            self._add([Unjudged(profile, about.id, seat, number, now())])
            if match.is_over:
                self.catch_up(profile, PAUSE_MS)
        self._pause.start(PAUSE_MS)

    def catch_up(self, profile: str, pause: int = 0) -> None:
        def compare(stored: list[JudgedHand]) -> None:
            matches: list[Summary] = results.result()
            for each in outdated(matches, stored):
                self._archive.documents.discard(JudgedHand, each.id, profile)
            self._add(reversed(unjudged(profile, matches, stored)))
            self._pause.start(pause)

        # The archive answers in order.
        results = self._archive.matches.results(profile)
        self._await(self._archive.documents.all(JudgedHand, profile), compare)

    def close(self) -> None:
        """Before the archive is closed. What is left is caught up with another time."""
        self._is_closed = True
        self._pause.stop()
        self._queue.clear()

    def _await(
        self,
        future: Future[T],
        then: Callable[[T], object],
        otherwise: Callable[[BaseException], object] = _log.warning,
    ) -> None:
        when_done(
            future,
            self,
            lambda result: self._is_closed or then(result),
            lambda error: self._is_closed or otherwise(error),
        )

    def _add(self, hands: Iterable[Unjudged]) -> None:
        count = self.waiting
        for each in hands:
            if (key := (each.profile, each.id)) not in self._failed:
                self._queue.setdefault(key, each)
        if self.waiting != count:
            self.changed.emit()

    def _start(self) -> None:
        if self._queue and not self._is_judging:
            self._next()

    def _next(self) -> None:
        def judge(match: Match) -> None:
            self._await(self._worker.submit_long(judge_hand, wanted, match), keep, give_up)

        def keep(judged: Judged) -> None:
            hand, index, review, bidding, play = judged
            self._archive.documents.put(hand, wanted.profile)
            self._archive.reviews.save(hand.match_id, index, review, bidding, play, hand.seat)
            go_on(None)

        def give_up(error: BaseException) -> None:
            _log.warning("A hand could not be judged: %s", error)
            self._failed.add(key)
            go_on(error)

        def pass_over(error: BaseException) -> None:
            """A match that has been deleted meanwhile is no failure."""
            go_on(None) if isinstance(error, KeyError) else give_up(error)

        def go_on(error: BaseException | None) -> None:
            del self._queue[key]
            self.error, self._is_judging = error, False
            self._start()
            self.changed.emit()

        self._is_judging = True
        key, wanted = next(reversed(self._queue.items()))
        self._await(self._archive.matches.load(wanted.match_id), judge, pass_over)
