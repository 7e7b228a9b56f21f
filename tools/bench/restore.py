"""Times a restore into an empty folder, and how long saves wait meanwhile.

python -m tools.bench.restore [--matches 1000]
"""

import argparse
import statistics
import tempfile
import time
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from batak_desktop.storage.archive import Archive
from tools.sample_matches import fill, new_match

_SECONDS_BETWEEN_SAVES = 0.1


def _saves(archive: Archive, is_over: Callable[[int], bool]) -> str:
    match, times = new_match(archive.profile), list[float]()
    while not is_over(len(times)):
        start = time.perf_counter()
        archive.matches.save(match).result()
        times.append(1000 * (time.perf_counter() - start))
        time.sleep(_SECONDS_BETWEEN_SAVES)
    return f"a save takes {statistics.median(times):.0f} ms, and at most {max(times):.0f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=1000)
    count = parser.parse_args().matches
    with tempfile.TemporaryDirectory() as name:
        old, new, file = (Path(name, each) for each in ("old", "new", "all.batakbackup"))
        fill(old, count)
        with closing(Archive(old, print)) as archive:
            archive.files.back_up(file).result()
        with closing(Archive(new, lambda notice: None)) as archive:
            print("at rest,", _saves(archive, lambda done: done == 50))
            start = time.process_time()
            restoring = archive.files.restore(archive.files.plan_restore(file).result())
            print("during the restore,", _saves(archive, lambda _: restoring.done()))
            restoring.result()
            print(f"{count:,} matches take {time.process_time() - start:.1f} s of processor time")


if __name__ == "__main__":
    main()
