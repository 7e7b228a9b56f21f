"""Times saving, starting and opening the history with 0, 1,000 and 10,000 stored matches.

python -m tools.bench.storage
"""

import argparse
import os
import statistics
import tempfile
import time
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from PySide6.QtCore import QEvent, QEventLoop
from PySide6.QtWidgets import QApplication, QWidget

from batak_desktop.game.feats.finder import FeatFinder
from batak_desktop.storage.archive import Archive
from batak_desktop.ui.kit.futures import when_done
from batak_desktop.ui.kit.theme import apply_theme
from batak_desktop.ui.screens.file_actions import FileActions
from batak_desktop.ui.screens.history.filters import Bookmark
from batak_desktop.ui.screens.history.page import HistoryPage
from tools.sample_matches import fill, new_match, states

SIZES = (0, 1_000, 10_000)
ROUNDS = 9


def _milliseconds(action: Callable[[], object], clock: Callable[[], float]) -> float:
    start = clock()
    action()
    return 1000 * (clock() - start)


def _start(folder: Path) -> None:
    """All that the home screen asks for."""
    with closing(Archive(folder, print)) as archive:
        archive.unfinished().result()
        archive.rating("strong").result()


def _open_history(archive: Archive, tab: str) -> None:
    """From making the page to its last pixel."""
    window, loop = QWidget(), QEventLoop()
    page = HistoryPage(archive, FileActions(window, archive), FeatFinder(archive), Bookmark(tab))
    page.resize(1280, 800)
    page.show()
    when_done(archive.flush(), page, lambda _: loop.quit())
    loop.exec()
    page.grab()
    page.deleteLater()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def _saves(archive: Archive, clock: Callable[[], float]) -> dict[str, float]:
    calls, writes = [], []
    for state in list(states(new_match(archive.profile, hand_count=21))):
        start = clock()
        saving = archive.save(state)
        calls.append(1000 * (clock() - start))
        saving.result()
        writes.append(1000 * (clock() - start))
    return {
        "save, the caller's part, median": statistics.median(calls),
        "save, until committed, median": statistics.median(writes),
        "save, until committed, 99th percentile": statistics.quantiles(writes, n=100)[-1],
    }


def measure(folder: Path, clock: Callable[[], float]) -> dict[str, float]:
    def median(action: Callable[[], object]) -> float:
        return statistics.median(_milliseconds(action, clock) for _ in range(ROUNDS))

    times = {"start and quit": median(lambda: _start(folder))}
    with closing(Archive(folder, print)) as archive:
        times["history, the query alone"] = median(lambda: archive.history().result())
        times["history, matches drawn"] = median(lambda: _open_history(archive, "matches"))
        times["history, company drawn"] = median(lambda: _open_history(archive, "company"))
        return times | _saves(archive, clock)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cpu", action="store_true", help="count processor time, on a busy host")
    clock = time.process_time if parser.parse_args().cpu else time.perf_counter
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    app = QApplication([])
    apply_theme()
    columns = []
    for size in SIZES:
        with tempfile.TemporaryDirectory() as name:
            fill(Path(name), size)
            columns.append(measure(Path(name), clock))
    print(f"{'milliseconds':40}", *(f"{size:8,}" for size in SIZES), "  last two")
    for name in columns[0]:
        times = [column[name] for column in columns]
        print(f"{name:40}", *(f"{each:8.2f}" for each in times), f"{times[-1] / times[-2]:9.1f}×")
    app.shutdown()


if __name__ == "__main__":
    main()
