"""Start-up, frame rate, idle CPU and memory, beside a bare PySide6 window and kpat. Linux only.

python -m tools.bench.window        (needs Xvfb, kpat and dbus-x11)
"""

import argparse
import mmap
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import psutil

WIDTH, HEIGHT = 1920, 1080
_BLANK, _WINDOW, _PICTURE = range(1, 2), range(2, 256), range(6, 256)
_BARE = (
    "from PySide6.QtWidgets import QApplication, QMainWindow\n"
    "app = QApplication([]); window = QMainWindow(); window.resize(1280, 800)\n"
    "window.show(); app.exec()"
)
PROGRAMS = {
    "bare": [sys.executable, "-c", _BARE],
    "batak": [sys.executable, "-m", "batak_desktop"],
    "kpat": ["/usr/games/kpat", "--gametype", "klondike"],
}


def pss(pid: int) -> float:
    """In MiB, children included."""
    process = psutil.Process(pid)
    family = (process, *process.children(recursive=True))
    return float(sum(each.memory_full_info().pss for each in family)) / 2**20


@contextmanager
def running(command: list[str], environment: dict[str, str]) -> Iterator[subprocess.Popen[bytes]]:
    process = subprocess.Popen(command, env=environment, stderr=subprocess.DEVNULL)
    try:
        yield process
    finally:
        process.terminate()
        process.wait()


@contextmanager
def display(folder: Path) -> Iterator[tuple[str, mmap.mmap]]:
    """A private X server, and its pixels."""
    command = f"Xvfb -displayfd 1 -noreset -nocursor -screen 0 {WIDTH}x{HEIGHT}x24 -fbdir".split()
    with subprocess.Popen([*command, str(folder)], stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout is not None
            number = server.stdout.readline().strip()
            with (folder / "Xvfb_screen0").open("rb") as file:
                yield f":{number}", mmap.mmap(file.fileno(), 0, prot=mmap.PROT_READ)
        finally:
            server.terminate()


def wait_for_colours(screen: mmap.mmap, counts: range) -> None:
    """Until a hundred scattered pixels show so many shades of green."""
    start, deadline = len(screen) - 4 * WIDTH * HEIGHT, time.monotonic() + 60
    while len(set(screen[start + 1 :: 4 * 20_011])) not in counts:
        if time.monotonic() > deadline:
            raise TimeoutError("the screen never changed")
        time.sleep(0.001)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--starts", type=int, default=9)
    parser.add_argument("--hands", type=int, default=100, help="0 measures the starts alone")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as home, display(Path(home)) as (name, screen):
        kept = {key: os.environ[key] for key in ("PATH", "LANG") if key in os.environ}
        environment = kept | {"DISPLAY": name, "HOME": home, "XDG_RUNTIME_DIR": home}
        times: dict[str, list[float]] = defaultdict(list)
        for _ in range(1 + options.starts):
            for program, command in PROGRAMS.items():
                wait_for_colours(screen, _BLANK)
                began = time.perf_counter()
                with running(command, environment):
                    wait_for_colours(screen, _WINDOW)
                    times[f"{program}: window"].append(time.perf_counter() - began)
                    if program != "bare":
                        wait_for_colours(screen, _PICTURE)
                        times[f"{program}: drawn"].append(time.perf_counter() - began)
        # The first round only fills the caches.
        medians = {step: statistics.median(taken[1:]) for step, taken in times.items()}
        for step, median in medians.items():
            print(f"{step} at {median:.3f} s, {median / medians['bare: window']:.2f}× bare")
        if not options.hands:
            return
        with running(PROGRAMS["kpat"], environment) as kpat:
            time.sleep(8)
            print(f"kpat: {pss(kpat.pid):.0f} MiB PSS with a game dealt", flush=True)
        command = [sys.executable, "-m", "tools.bench.table", str(options.hands)]
        subprocess.run(command, env=environment, check=True)


if __name__ == "__main__":
    main()
