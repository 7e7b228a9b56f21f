"""Times saving, starting and opening every page, with up to 10,000 matches and a year of days.

python -m tools.bench.storage
"""

import argparse
import os
import statistics
import tempfile
import time
from collections.abc import Callable
from contextlib import closing
from datetime import timedelta
from pathlib import Path

from PySide6.QtWidgets import QApplication

from batak_desktop.game.puzzles.progress import Progress, Result
from batak_desktop.game.puzzles.puzzle import collection
from batak_desktop.game.tournaments.daily import today
from batak_desktop.storage.archive import Archive
from batak_desktop.ui.screens.history.filters import HistoryBookmark
from tools.sample_matches import fill, new_match, states
from tools.sample_tournaments import fill_days
from tools.visitor import Visitor

# Matches, and days on each of which the day's deals were played and a puzzle solved.
SIZES = ((0, 0), (1_000, 37), (10_000, 365))
ROUNDS = 5


def _milliseconds(action: Callable[[], object], clock: Callable[[], float]) -> float:
    start = clock()
    action()
    return 1000 * (clock() - start)


def _start(folder: Path) -> None:
    """All that the home screen asks for."""
    with closing(Archive(folder, print)) as archive:
        archive.matches.last_saved()
        archive.matches.unfinished().result()


def _pages(visitor: Visitor) -> dict[str, Callable[[], object]]:
    routes = visitor.routes

    def history(tab: str) -> Callable[[], object]:
        return lambda: routes.records.history(HistoryBookmark(tab))

    return {
        "home": routes.home,
        **{f"history, {tab}": history(tab) for tab in ("all", "company", "skill", "feats")},
        "Kahvehane": routes.coffee_house,
        "calendar": routes.events.daily,
        "league": routes.events.league,
        "challenges": routes.events.challenges,
        "puzzles": routes.puzzles.enter,
        "regulars": lambda: routes.set_up_table("seats"),
    }


def _opening(visitor: Visitor, go: Callable[[], object], clock: Callable[[], float]) -> float:
    """From asking for a page until it is drawn with all that it asked of the archive."""

    def open_it() -> None:
        go()
        # What an answer brings may ask once more.
        for _ in range(2):
            visitor.archive.flush().result()
            QApplication.processEvents()
        QApplication.processEvents()

    visitor.routes.home()
    visitor.settle()
    return _milliseconds(open_it, clock)


def _saves(archive: Archive, clock: Callable[[], float]) -> dict[str, float]:
    calls, writes = [], []
    for state in list(states(new_match(archive.profile, hand_count=21))):
        start = clock()
        saving = archive.matches.save(state)
        calls.append(1000 * (clock() - start))
        saving.result()
        writes.append(1000 * (clock() - start))
    return {
        "save, the caller's part, median": statistics.median(calls),
        "save, until committed, median": statistics.median(writes),
        "save, until committed, 99th percentile": statistics.quantiles(writes, n=100)[-1],
    }


def measure(folder: Path, days: int, clock: Callable[[], float]) -> dict[str, list[float]]:
    starts = [_milliseconds(lambda: _start(folder), clock) for _ in range(ROUNDS)]
    times = {"start and quit": starts}
    visitor = Visitor(folder, (1280, 800), muted=True)
    progress = Progress([], visitor.archive.documents.put)
    for back, puzzle in enumerate(collection()[:days]):
        progress.note(puzzle, Result.AT_ONCE, today() - timedelta(back))
    for name, go in _pages(visitor).items():
        times[name] = [_opening(visitor, go, clock) for _ in range(ROUNDS)]
    visitor.quit()
    with closing(Archive(folder, print)) as archive:
        return times | {name: [each] for name, each in _saves(archive, clock).items()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cpu", action="store_true", help="count processor time, on a busy host")
    clock = time.process_time if parser.parse_args().cpu else time.perf_counter
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    app = QApplication([])
    columns: list[dict[str, list[float]]] = []
    # The largest first, so that its first openings also load the code and draw the pictures.
    for matches, days in reversed(SIZES):
        with tempfile.TemporaryDirectory() as name:
            fill(Path(name), matches)
            fill_days(Path(name), today(), days)
            columns.insert(0, measure(Path(name), days, clock))
    print(f"{'milliseconds':40}", *(f"{size:8,}" for size, _ in SIZES), "  last two    first")
    for name in columns[0]:
        times = [statistics.median(column[name]) for column in columns]
        growth = f"{times[-1] / times[-2]:9.1f}× {columns[-1][name][0]:8.2f}"
        print(f"{name:40}", *(f"{each:8.2f}" for each in times), growth)
    app.shutdown()


if __name__ == "__main__":
    main()
