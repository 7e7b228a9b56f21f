"""Reviews the listed hands one short job at a time, and keeps each as it is ready."""

import logging
from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from typing import Any, TypeVar

from PySide6.QtCore import QObject, Signal

from batak_desktop.coach.review.findings import HandReview
from batak_desktop.coach.review.hands import Jobs
from batak_desktop.coach.review.kept import from_data, to_data
from batak_desktop.engine.deal import Deal
from batak_desktop.game.about import about_of
from batak_desktop.game.players import levels_of
from batak_desktop.game.reviews.hands import review_key
from batak_desktop.game.reviews.subject import Subject
from batak_desktop.ui.kit.futures import when_done
from batak_desktop.ui.kit.services import Services

_log = logging.getLogger(__name__)

T = TypeVar("T")


class Reviewer(QObject):
    """Every hand is judged before the expert plays any, since that takes longer and says less."""

    # The hand's place in `hands`. It comes again when the expert has played it.
    hand_ready = Signal(int)
    # `progress`, `is_running` or `error` has changed.
    changed = Signal()

    def __init__(self, subject: Subject, services: Services, parent: QObject) -> None:
        super().__init__(parent)
        self.hands, self._seat = subject.hands, subject.seat
        self.reviews: dict[int, HandReview] = {}
        # The hand to take up next, if it still needs work.
        self.wanted: int | None = None
        self.error: BaseException | None = None
        self._services, self._has_stand_in = services, not subject.rivals
        self._pending: Future[Any] | None = None
        self._share = 0.0

    @property
    def is_running(self) -> bool:
        return self._pending is not None

    @property
    def is_judged(self) -> bool:
        return len(self.reviews) == len(self.hands)

    @property
    def is_complete(self) -> bool:
        return not any(map(self._steps_left, range(len(self.hands))))

    @property
    def progress(self) -> float:
        left = sum(map(self._steps_left, range(len(self.hands)))) - self._share
        return 1 - left / max(len(self.hands) * (1 + self._has_stand_in), 1)

    def start(self, kept_only: bool = False) -> None:
        """Reads what is kept, and goes on from there."""

        def read(keys: list[str]) -> None:
            if keys:
                kept = self._services.reviews.of(keys[0], self._seat)
                self._await(kept, partial(take, keys))
            else:
                (self.cancel if kept_only else self._go_on)()

        def take(keys: list[str], kept: dict[int, dict[str, Any]]) -> None:
            for place, (_, _, hand) in enumerate(self.hands):
                is_wanted = place not in self.reviews and by_place[place] == keys[0]
                if is_wanted and (review := from_data(hand, kept.get(hand.deal_index, {}))):
                    self.reviews[place] = review
                    self.hand_ready.emit(place)
            read(keys[1:])

        self.error = None
        by_place = [review_key(each.match) for each in self.hands]
        read(list(dict.fromkeys(by_place)))

    def cancel(self) -> None:
        if self._pending:
            self._pending.cancel()
        self._pending, self._share = None, 0.0
        self.changed.emit()

    def _steps_left(self, place: int) -> int:
        review = self.reviews.get(place)
        return (review is None) + (self._has_stand_in and not (review and review.expert))

    def _await(self, future: Future[T], then: Callable[[T], None]) -> None:
        def arrive(_: object) -> None:
            # A job that was already running when it was cancelled still answers.
            if future is not self._pending:
                return
            if error := future.exception():
                _log.warning("The review has stopped: %s", error)
                self.error = error
                self.cancel()
            else:
                then(future.result())

        self._pending = future
        when_done(future, self, arrive, arrive)
        self.changed.emit()

    def _go_on(self) -> None:
        waiting = [place for place in range(len(self.hands)) if self._steps_left(place)]
        if not waiting:
            self.cancel()
            return
        place = min(waiting, key=lambda each: (each in self.reviews, each != self.wanted))
        _, match, hand = self.hands[place]

        def played(expert: Deal) -> None:
            self._keep(place, self.reviews[place]._replace(expert=expert))

        if place in self.reviews:
            levels = levels_of(about_of(match).players)
            self._step(hand.experts_play(levels), played, None)
        else:
            self._step(hand.review(), partial(self._keep, place), None)

    def _step(self, jobs: Jobs[T], then: Callable[[T], None], answer: object) -> None:
        try:
            job = jobs.send(answer)
        except StopIteration as end:
            then(end.value)
            self._go_on()
        else:
            self._share = job.progress
            future = self._services.worker.submit_background(job.call)
            self._await(future, partial(self._step, jobs, then))

    def _keep(self, place: int, review: HandReview) -> None:
        self.reviews[place], self._share = review, 0.0
        _, match, hand = self.hands[place]
        lost = review.lost_bidding, review.lost_play
        self._services.reviews.save(
            review_key(match), hand.deal_index, to_data(review), *lost, self._seat
        )
        self.hand_ready.emit(place)
