"""Times saving and starting, with no matches and with 10,000.

python -m tools.bench.storage
"""

import statistics
import tempfile
import time
from contextlib import closing
from pathlib import Path

from batak_desktop.storage.archive import Archive
from tools.sample_matches import fill, new_match, states

SIZES = (0, 10_000)
_STARTS = 5


def _start(folder: Path) -> float:
    """Until it is known which match to continue."""
    began = time.perf_counter()
    with closing(Archive(folder, print)) as archive:
        archive.matches.last_saved()
        archive.matches.unfinished().result()
    return time.perf_counter() - began


def measure(folder: Path) -> dict[str, float]:
    starts, calls, writes = [_start(folder) for _ in range(_STARTS)], [], []
    with closing(Archive(folder, print)) as archive:
        for state in list(states(new_match(archive.profile, hand_count=21))):
            began = time.perf_counter()
            saving = archive.matches.save(state)
            calls.append(time.perf_counter() - began)
            saving.result()
            writes.append(time.perf_counter() - began)
    return {
        "start and quit, median": statistics.median(starts),
        "save, the caller's part, median": statistics.median(calls),
        "save, until committed, median": statistics.median(writes),
        "save, until committed, 99th percentile": statistics.quantiles(writes, n=100)[-1],
    }


def main() -> None:
    columns = []
    for matches in SIZES:
        with tempfile.TemporaryDirectory() as name:
            fill(Path(name), matches)
            columns.append(measure(Path(name)))
    print(f"{'milliseconds':40}", *(f"{size:8,}" for size in SIZES))
    for name in columns[0]:
        print(f"{name:40}", *(f"{1000 * column[name]:8.2f}" for column in columns))


if __name__ == "__main__":
    main()
