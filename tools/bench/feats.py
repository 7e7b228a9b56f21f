"""Times the search for feats in a long history, and how long it keeps another thread waiting.

python -m tools.bench.feats
"""

import argparse
import statistics
import tempfile
import threading
import time
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from batak_desktop.game.feats.finder import FeatFinder
from batak_desktop.storage.archive import Archive
from tools.sample_matches import fill

_FRAME_SECONDS = 1 / 60


def _lateness(until: threading.Event) -> list[float]:
    """In milliseconds, of a thread that wants to run once a frame, as the window's does."""
    late = []
    while not until.is_set():
        began = time.perf_counter()
        time.sleep(_FRAME_SECONDS)
        late.append(1000 * (time.perf_counter() - began - _FRAME_SECONDS))
    return late


def _report(name: str, wait: Callable[[], object]) -> None:
    def run() -> None:
        wait()
        done.set()

    done, began, used = threading.Event(), time.perf_counter(), time.process_time()
    threading.Thread(target=run).start()
    late = sorted(_lateness(done))
    print(
        f"{name}: {time.process_time() - used:.2f} s of processor time"
        f" in {time.perf_counter() - began:.1f} s; a frame is late by"
        f" {statistics.median(late):.1f} ms,"
        f" and {late[len(late) * 99 // 100]:.1f} at the 99th percentile"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=10_000)
    count = parser.parse_args().matches
    with tempfile.TemporaryDirectory() as name:
        fill(Path(name), count)
        with closing(Archive(Path(name), print)) as archive:
            finder = FeatFinder(archive)

            def search() -> None:
                finder.look()
                finder.wait()

            archive.flush().result()
            _report("no search", lambda: time.sleep(10))
            _report("the first search", search)
            _report("a later search", search)


if __name__ == "__main__":
    main()
