"""What any screen may use. The shell provides it, and keeps the archive to itself."""

from collections.abc import Sequence
from concurrent.futures import Future
from typing import Any, Protocol

from batak_desktop.bots.process.worker import Worker
from batak_desktop.game.history.companions import TableRecord
from batak_desktop.game.household import Household
from batak_desktop.game.players import Player
from batak_desktop.game.settings import Settings

from .sound import Sounds


class TableRecords(Protocol):
    """What the end of a match tells of the earlier ones. The answers come in order."""

    def rating(self, level: str) -> Future[float]: ...
    def record_at(self, players: Sequence[Player]) -> Future[TableRecord]: ...


class KeptReviews(Protocol):
    def of(self, match_id: str, seat: int) -> Future[dict[int, dict[str, Any]]]: ...
    def save(
        self,
        match_id: str,
        deal_index: int,
        data: dict[str, Any],
        lost_bidding: float,
        lost_play: float,
        seat: int,
    ) -> Future[None]: ...


class Services(Protocol):
    sounds: Sounds
    worker: Worker
    records: TableRecords
    reviews: KeptReviews

    @property
    def household(self) -> Household: ...
    @property
    def settings(self) -> Settings: ...
