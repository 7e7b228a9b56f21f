"""Times the search for feats in a long history, and how long it keeps frames and saves waiting.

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
from tools.sample_matches import fill, new_match

_FRAME_SECONDS = 1 / 60
_FRAMES_A_SAVE = 10


def _waits(archive: Archive, until: threading.Event) -> tuple[list[float], list[float]]:
    """In milliseconds: a thread wakes once a frame, as the window's does, and sometimes saves."""
    late: list[float] = []
    saves = []
    match = new_match(archive.profile)
    while not until.is_set():
        began = time.perf_counter()
        time.sleep(_FRAME_SECONDS)
        late.append(1000 * (time.perf_counter() - began - _FRAME_SECONDS))
        if len(late) % _FRAMES_A_SAVE == 1:
            began = time.perf_counter()
            archive.save(match).result()
            saves.append(1000 * (time.perf_counter() - began))
    return late, saves


def _spread(times: list[float]) -> str:
    tail = sorted(times)[len(times) * 99 // 100]
    return f"{statistics.median(times):.1f} ms, and {tail:.1f} at the 99th percentile"


def _report(archive: Archive, name: str, wait: Callable[[], object]) -> None:
    def run() -> None:
        wait()
        done.set()

    done, began, used = threading.Event(), time.perf_counter(), time.process_time()
    threading.Thread(target=run).start()
    late, saves = _waits(archive, done)
    print(
        f"{name}: {time.process_time() - used:.2f} s of processor time"
        f" in {time.perf_counter() - began:.1f} s; a frame is late by {_spread(late)};"
        f" a save takes {_spread(saves)}"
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
            _report(archive, "no search", lambda: time.sleep(60))
            _report(archive, "the first search", search)
            _report(archive, "a later search", search)


if __name__ == "__main__":
    main()
