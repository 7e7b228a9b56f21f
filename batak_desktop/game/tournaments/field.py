"""Has the field play in a process of its own, which lasts only while there is play left."""

import logging
import threading
from collections.abc import Callable

from batak_desktop.bots.process.worker import Worker

from .playing import play_deal
from .results import Results
from .tournament import DEALS, FieldPlay, FieldPlays, Tournament

_log = logging.getLogger(__name__)

# A profile, and the id of one of its tournaments.
_Key = tuple[str, str]


class Field:
    """Not the table's worker, whose next move would have to wait for whatever was running."""

    def __init__(
        self,
        on_played: Callable[[str, FieldPlays], object],
        new_worker: Callable[[], Worker] = lambda: Worker(gives_way=True),
        on_failed: Callable[[Tournament, Exception], object] = lambda *_: None,
    ) -> None:
        """`on_played` gets a profile and the plays so far, on another thread, after each deal."""
        self._on_played, self._new_worker, self._on_failed = on_played, new_worker, on_failed
        self._lock = threading.Lock()
        self._waiting: dict[_Key, Tournament] = {}
        # By tournament. What a page last read may be behind.
        self._deals: dict[str, tuple[tuple[FieldPlay, ...], ...]] = {}
        self._worker: Worker | None = None
        self._thread: threading.Thread | None = None

    @property
    def is_playing(self) -> bool:
        return self._worker is not None

    def play(self, profile: str, results: Results) -> None:
        """Whatever is left of this tournament, before any other."""
        if len(results.plays) == DEALS:
            return
        key = profile, results.tournament.id
        with self._lock:
            self._deals[key[1]] = max(results.plays, self._deals.get(key[1], ()), key=len)
            self._waiting.pop(key, None)
            self._waiting[key] = results.tournament
            if self._worker is None:
                self._worker = worker = self._new_worker()
                self._thread = threading.Thread(
                    target=self._run, args=(worker,), name="field", daemon=True
                )
                self._thread.start()

    def close(self) -> None:
        """Before the archive is closed. Only the deal under way has to be played again."""
        with self._lock:
            self._waiting.clear()
            if self._worker:
                self._worker.close()
        if self._thread:
            self._thread.join()

    def _run(self, worker: Worker) -> None:
        while job := self._next():
            key, tournament = job
            try:
                is_over = self._play_a_deal(worker, key[0], tournament)
            except Exception as error:
                # No score is made up. It stays where it is until `play` is asked again.
                with self._lock:
                    is_wanted = self._waiting.pop(key, None)
                if is_wanted:
                    _log.warning("The field could not play: %s", error)
                    self._on_failed(tournament, error)
            else:
                if is_over:
                    with self._lock:
                        self._waiting.pop(key, None)
        worker.close()

    def _next(self) -> tuple[_Key, Tournament] | None:
        with self._lock:
            if not self._waiting:
                self._worker = None
            return next(reversed(self._waiting.items()), None)

    def _play_a_deal(self, worker: Worker, profile: str, tournament: Tournament) -> bool:
        """Whether nothing is left to play."""
        deals = self._deals[tournament.id]
        if len(deals) < DEALS:
            plays = (
                worker.submit_background(play_deal, tournament, len(deals), member).result()
                for member in tournament.field
            )
            self._deals[tournament.id] = deals = (*deals, tuple(plays))
        self._on_played(profile, FieldPlays(tournament.id, deals))
        return len(deals) == DEALS
