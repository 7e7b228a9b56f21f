"""Times the opening of every page, with 10,000 matches and a year of days.

python -m tools.bench.pages [--folder DIR] [PAGE ...]
"""

import argparse
import os
import statistics
import tempfile
import time
from collections.abc import Callable, Iterable
from concurrent.futures import ProcessPoolExecutor
from itertools import repeat
from multiprocessing import get_context
from pathlib import Path

from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtWidgets import QApplication

from batak_desktop.ui.shell.app import Batak
from batak_desktop.ui.shell.navigation import Routes

_PROCESSES, _REOPENINGS = 5, 3
# A person looks at the home screen for this long before they choose.
_LOOKING_MS = 1000


def _history(tab: str) -> Callable[[Routes], object]:
    def go(routes: Routes) -> None:
        # Here, since the first opening is to pay for whatever it loads.
        from batak_desktop.ui.screens.history.filters import HistoryBookmark

        routes.records.history(HistoryBookmark(tab))

    return go


PAGES: dict[str, Callable[[Routes], object]] = {
    "home": Routes.home,
    "history": _history("all"),
    **{tab: _history(tab) for tab in ("company", "wins", "pads", "skill", "feats")},
    "kahvehane": Routes.coffee_house,
    "calendar": lambda routes: routes.events.daily(),
    "league": lambda routes: routes.events.league(),
    "challenges": lambda routes: routes.events.challenges(),
    "puzzles": lambda routes: routes.puzzles.enter(),
    "games": Routes.set_up_table,
    "regulars": lambda routes: routes.set_up_table("seats"),
    "settings": Routes.settings,
    "saved": Routes.saved_games,
    "players": Routes.players,
    "pad": Routes.score_pad,
    "rules": Routes.rules,
    "deals": Routes.fair_deals,
    "shortcuts": Routes.shortcuts,
    "about": Routes.about,
}


def _look(milliseconds: int) -> None:
    loop = QEventLoop()
    QTimer.singleShot(milliseconds, loop.quit)
    loop.exec()


def _opening(batak: Batak, go: Callable[[Routes], object]) -> tuple[float, float]:
    """Until it is drawn with all that it asked of the archive: by the clock, and the processor."""
    began = time.perf_counter(), time.process_time()
    go(batak.routes)
    # What an answer brings may ask once more.
    for _ in range(2):
        batak.services.archive.flush().result()
        QApplication.processEvents()
    QApplication.processEvents()
    return 1000 * (time.perf_counter() - began[0]), 1000 * (time.process_time() - began[1])


def openings(folder: Path, page: str) -> list[tuple[float, float]]:
    """For a new process, in which it is the first page after the home screen."""
    QApplication(["pages", "-style", "fusion"])
    batak = Batak(folder)
    batak.window.resize(1280, 800)
    batak.show()
    batak.services.archive.flush().result()
    _look(_LOOKING_MS)
    times = [_opening(batak, PAGES[page])]
    for _ in range(_REOPENINGS):
        _opening(batak, Routes.home)
        _look(0)
        times.append(_opening(batak, PAGES[page]))
    batak.shut_down()
    return times


def _medians(times: Iterable[tuple[float, float]]) -> list[float]:
    return [statistics.median(each) for each in zip(*times, strict=True)]


def main() -> None:
    from tools.sample_years import fill_years  # Not above, for each new process to load.

    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pages", nargs="*", metavar="PAGE", help=" ".join(PAGES))
    parser.add_argument("--folder", type=Path, help="keeps the made-up data for the next run")
    options = parser.parse_args()
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    with (
        tempfile.TemporaryDirectory() as scratch,
        ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as pool,
    ):
        folder = options.folder or Path(scratch, "data")
        if not folder.exists():
            fill_years(folder)
        print(f"{'ms':12}{'first':>8}{'again':>8}   and of processor time")
        pages = options.pages or list(PAGES)
        # Round by round, so that a slow spell of the host does not fall on one page alone.
        rounds = [list(pool.map(openings, repeat(folder), pages)) for _ in range(_PROCESSES)]
        for page, *runs in zip(pages, *rounds, strict=True):
            first = _medians(run[0] for run in runs)
            again = _medians(each for run in runs for each in run[1:])
            print(f"{page:12}{first[0]:8.0f}{again[0]:8.0f}{first[1]:8.0f}{again[1]:8.0f}")


if __name__ == "__main__":
    main()
