"""Keeps whatever shows a tournament up to date while the field plays."""

from collections.abc import Callable
from concurrent.futures import Future
from typing import Protocol

from PySide6.QtCore import QObject, Signal

from batak_desktop.engine import Match
from batak_desktop.game.document import Document
from batak_desktop.game.household import Household
from batak_desktop.game.tournaments.field import Field
from batak_desktop.game.tournaments.history import TournamentHistory
from batak_desktop.game.tournaments.tournament import FieldPlays, Tournament
from batak_desktop.ui.kit.futures import call_soon, when_done
from batak_desktop.ui.kit.services import Services
from batak_desktop.ui.kit.timer import one_shot

# How long after a failure the field is tried again.
RETRY_MS = 60_000


class StoredTournaments(Protocol):
    def tournaments(self) -> Future[TournamentHistory]: ...
    def load(self, match_id: str) -> Future[Match]: ...


class LiveTournaments(QObject):
    # A profile, and its field's plays so far.
    played = Signal(str, object)
    failed = Signal()
    kept = Signal()

    def __init__(
        self,
        services: Services,
        stored: StoredTournaments,
        keep: Callable[[Document, str | None], object],
        parent: QObject,
    ) -> None:
        """`keep` stores a document for a profile, or with None for whoever is playing."""
        super().__init__(parent)
        self._services, self._stored, self._keep = services, stored, keep
        self.load = stored.load
        self.field = Field(services.worker, self._field_played, self._field_failed)
        # By tournament, until its field has played another deal.
        self.errors: dict[str, BaseException] = {}
        self._retry = one_shot(self, lambda: self.read(self, lambda _: None))
        self.played.connect(lambda _, plays: self.errors.pop(plays.id, None))

    @property
    def household(self) -> Household:
        return self._services.household

    def keep(self, document: Document, owner: str | None = None) -> None:
        """Whatever shows tournaments reads them anew."""
        self._keep(document, owner)
        self.kept.emit()

    def read(self, owner: QObject, then: Callable[[TournamentHistory], object]) -> None:
        """It also sets every field going that was stopped short."""

        def arrived(history: TournamentHistory) -> None:
            if profile != self.household.current.id:
                return
            # The person's own come last, and so are played first.
            housemates = ((who.profile, theirs) for who, theirs in history.housemates.items())
            for owner, tournaments in (*housemates, (profile, history)):
                for results in tournaments:
                    if results.is_begun:
                        self.field.play(owner, results)
            then(history)

        profile = self.household.current.id
        when_done(self._stored.tournaments(), owner, arrived)

    def _field_played(self, profile: str, plays: FieldPlays) -> None:
        self._keep(plays, profile)
        call_soon(self, lambda: self.played.emit(profile, plays))

    def _field_failed(self, tournament: Tournament, error: Exception) -> None:
        def tell() -> None:
            self.errors[tournament.id] = error
            self._retry.start(RETRY_MS)
            self.failed.emit()

        call_soon(self, tell)

    def follow(self, owner: QObject, show: Callable[[TournamentHistory], object]) -> None:
        """Calls `show` soon, and after each deal of the field's for as long as `owner` lives."""
        _Follower(self, owner, show)


class _Follower(QObject):
    def __init__(
        self, live: LiveTournaments, owner: QObject, show: Callable[[TournamentHistory], object]
    ) -> None:
        super().__init__(owner)
        self._show, self._live = show, live
        self._history: TournamentHistory | None = None
        self._news: list[FieldPlays] = []
        self._errors = live.errors
        live.played.connect(self._played)
        live.failed.connect(self._refresh)
        live.kept.connect(self._read)
        self._read()

    def _read(self) -> None:
        self._live.read(self, self._take)

    def _played(self, profile: str, plays: FieldPlays) -> None:
        self._news.append(plays)
        self._refresh()

    def _refresh(self) -> None:
        if self._history:
            self._take(self._history)

    def _take(self, history: TournamentHistory) -> None:
        self._history = history
        while self._news:
            history.take(self._news.pop())
        for results in history:
            results.field_error = self._errors.get(results.tournament.id)
        self._show(history)
