"""Reviews a match's hands one short job at a time, and keeps each as it is ready."""

import logging
from collections.abc import Callable, Generator
from concurrent.futures import Future
from typing import Any

from PySide6.QtCore import QObject, Signal

from batak_desktop.coach.review.findings import HandReview
from batak_desktop.coach.review.hands import Job, finished_hands
from batak_desktop.coach.review.kept import digest, from_data, to_data
from batak_desktop.engine import Match
from batak_desktop.game.about import about_of
from batak_desktop.ui.kit.futures import when_done
from batak_desktop.ui.kit.services import Services

_log = logging.getLogger(__name__)


class Reviewer(QObject):
    # The hand's place in `hands`.
    hand_ready = Signal(int)
    # `progress`, `is_running` or `failed` has changed.
    changed = Signal()

    def __init__(self, match: Match, seat: int, services: Services, parent: QObject) -> None:
        super().__init__(parent)
        about = about_of(match)
        self.hands = finished_hands(match, seat)
        self._seat = seat
        self.reviews: dict[int, HandReview] = {}
        # The hand to take up next, if it still needs a review.
        self.wanted = 0
        self.failed = False
        self._services = services
        self._levels = [player.level for player in about.players]
        # A record with no id is known by its first hand.
        self._key = about.id or digest(match.deals[0])
        self._pending: Future[Any] | None = None
        self._share = 0.0

    @property
    def is_running(self) -> bool:
        return self._pending is not None

    @property
    def is_complete(self) -> bool:
        return len(self.reviews) == len(self.hands)

    @property
    def progress(self) -> float:
        return (len(self.reviews) + self._share) / max(len(self.hands), 1)

    def start(self, kept_only: bool = False) -> None:
        """Reads what is kept, and goes on from there."""

        def go_on(kept: dict[int, dict[str, Any]]) -> None:
            self._take_kept(kept)
            (self.cancel if kept_only else self._next_hand)()

        self.failed = False
        self._await(self._services.archive.reviews(self._key, self._seat), go_on)

    def cancel(self) -> None:
        if self._pending:
            self._pending.cancel()
        self._pending, self._share = None, 0.0
        self.changed.emit()

    def _await(self, future: Future[Any], then: Callable[[Any], None]) -> None:
        def arrive(_: object) -> None:
            # A job that was already running when it was cancelled still answers.
            if future is not self._pending:
                return
            if error := future.exception():
                _log.warning("The review has stopped: %s", error)
                self.failed = True
                self.cancel()
            else:
                then(future.result())

        self._pending = future
        when_done(future, self, arrive, arrive)
        self.changed.emit()

    def _take_kept(self, kept: dict[int, dict[str, Any]]) -> None:
        for place, hand in enumerate(self.hands):
            data = None if place in self.reviews else kept.get(hand.deal_index)
            if data and (review := from_data(hand.deal, hand.seat, data)):
                self.reviews[place] = review
                self.hand_ready.emit(place)

    def _next_hand(self) -> None:
        waiting = [place for place in range(len(self.hands)) if place not in self.reviews]
        if waiting:
            place = self.wanted if self.wanted in waiting else waiting[0]
            self._step(place, self.hands[place].jobs(self._levels), None)
        else:
            self.cancel()

    def _step(self, place: int, jobs: Generator[Job, Any, HandReview], answer: object) -> None:
        try:
            job = jobs.send(answer)
        except StopIteration as end:
            self._keep(place, end.value)
            self._next_hand()
        else:
            self._share = job.progress
            future = self._services.worker.submit_background(job.call)
            self._await(future, lambda result: self._step(place, jobs, result))

    def _keep(self, place: int, review: HandReview) -> None:
        self.reviews[place], self._share = review, 0.0
        index, data = self.hands[place].deal_index, to_data(review)
        self._services.archive.save_review(
            self._key, index, data, review.lost_bidding, review.lost_play, self._seat
        )
        self.hand_ready.emit(place)
