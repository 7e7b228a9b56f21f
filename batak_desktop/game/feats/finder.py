"""Runs the search for feats on a thread that leaves the window most of the time."""

import threading
import time
from collections.abc import Callable
from contextlib import suppress

from ...storage.archive import Archive
from ...storage.summary import Summary
from .search import Search
from .shelf import SHELF_ID, Earned, Shelf

# Python runs one thread at a time, so the search works in bursts far shorter than a frame.
_WORK_SECONDS = 0.001
_REST_SECONDS = 0.003
_CHECKPOINT_SECONDS = 2
# Results asked for at once. A save waits behind them for about a millisecond.
_PAGE = 100


class _StoppedError(Exception):
    pass


class _Pace:
    def __init__(self) -> None:
        self.stopped = threading.Event()
        self._until = 0.0

    def rest(self) -> None:
        if time.perf_counter() > self._until:
            if self.stopped.wait(_REST_SECONDS):
                raise _StoppedError
            self._until = time.perf_counter() + _WORK_SECONDS


class FeatFinder:
    """Does nothing until it is asked. Its callbacks come on its own thread."""

    def __init__(self, archive: Archive) -> None:
        self._archive = archive
        self._pace = _Pace()
        self._thread: threading.Thread | None = None

    def look(
        self,
        on_shelf: Callable[[Shelf], object] = lambda shelf: None,
        latest: str = "",
        on_news: Callable[[dict[str, Earned]], object] = lambda feats: None,
    ) -> None:
        """Brings the current profile's shelf up to date, and takes the place of an earlier look.

        `on_shelf` is told as the shelf fills. `on_news` is told once, if at all, of the feats
        that the match `latest` has added; those found in any other match are never news.
        """
        self._pace.stopped.set()
        self._pace = pace = _Pace()
        earlier, profile = self._thread, self._archive.profile

        def run() -> None:
            if earlier:
                earlier.join()
            with suppress(_StoppedError):
                self._search(profile, pace, on_shelf, latest, on_news)

        self._thread = threading.Thread(target=run, name="feats", daemon=True)
        self._thread.start()

    def wait(self) -> None:
        if self._thread:
            self._thread.join()

    def close(self) -> None:
        """Before the archive is closed. The next look goes on from the last checkpoint."""
        self._pace.stopped.set()
        self.wait()

    def _results(self, profile: str, pace: _Pace) -> list[Summary]:
        found: dict[str, Summary] = {}
        after = None
        while (page := self._archive.page(profile, after, _PAGE).result()).end is not None:
            found.update((each.id, each) for each in page.results)
            after = page.end
            pace.rest()
        return list(found.values())

    def _search(
        self,
        profile: str,
        pace: _Pace,
        on_shelf: Callable[[Shelf], object],
        latest: str,
        on_news: Callable[[dict[str, Earned]], object],
    ) -> None:
        archive = self._archive
        kept = before = archive.document(Shelf, SHELF_ID, profile).result() or Shelf()
        on_shelf(kept)
        results = self._results(profile, pace)
        search = Search(
            before, results, lambda one: archive.records([one]).result()[one], pace.rest
        )

        def checkpoint() -> Shelf:
            nonlocal kept
            if (shelf := search.shelf) != kept and archive.profile_of(profile):
                kept = shelf
                archive.put(shelf, profile)
                on_shelf(shelf)
            return shelf

        search.by_results()
        for match in search.matches:
            if match.id == latest:
                search.by_cards_of(match)
        earned = checkpoint().earned
        if news := {
            f: it for f, it in earned.items() if it.match_id == latest and f not in before.earned
        }:
            on_news(news)
        due = time.monotonic() + _CHECKPOINT_SECONDS
        for _ in search.by_cards():
            if time.monotonic() > due:
                checkpoint()
                due = time.monotonic() + _CHECKPOINT_SECONDS
        checkpoint()
