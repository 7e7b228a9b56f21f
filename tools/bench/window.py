"""Start-up, frame rate, idle CPU and memory, beside a bare PySide6 window and kpat. Linux only.

python -m tools.bench.window [starts] [frames] [memory]        (needs Xvfb, kpat and dbus-x11)
"""

import argparse
import mmap
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from pathlib import Path
from subprocess import PIPE
from typing import NamedTuple, Self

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


class Memory(NamedTuple):
    """Of a process and its children, in MiB."""

    pss: float
    # With the libraries' pages counted in full, as if no other program used them.
    alone: float
    # Without those pages, which the system may take back at any time and so hide a leak.
    own: float

    @classmethod
    def of(cls, pid: int) -> Self:
        process = psutil.Process(pid)
        family = (process, *process.children(recursive=True))
        maps = [each for member in family for each in member.memory_maps()]
        files: Counter[str] = Counter()
        for each in maps:
            files[each.path] = max(files[each.path], each.rss - each.anonymous)
        pss, own = sum(each.pss for each in maps), sum(each.anonymous for each in maps)
        return cls(pss / 2**20, (own + files.total()) / 2**20, own / 2**20)

    def __str__(self) -> str:
        return f"{self.pss:.1f} MiB PSS, {self.alone:.1f} alone, {self.own:.1f} its own"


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
    with subprocess.Popen([*command, str(folder)], stdout=PIPE, text=True) as server:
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


def starts(rounds: int, environment: dict[str, str], screen: mmap.mmap) -> None:
    times: dict[str, list[float]] = defaultdict(list)
    for _ in range(1 + rounds):
        for program, command in PROGRAMS.items():
            wait_for_colours(screen, _BLANK)
            began = time.perf_counter()
            with running(command, environment):
                wait_for_colours(screen, _WINDOW if program == "bare" else _PICTURE)
                times[program].append(time.perf_counter() - began)
    # The first round only fills the caches.
    kpat = statistics.median(times["kpat"][1:])
    for program, (_, *taken) in times.items():
        median, spread = statistics.median(taken), f"{min(taken):.3f} to {max(taken):.3f}"
        print(f"{program}: drawn at {median:.3f} s ({spread}), {median / kpat:.2f}× kpat")


def memory(hands: int, level: str, environment: dict[str, str]) -> None:
    with running(PROGRAMS["kpat"], environment) as kpat:
        time.sleep(8)
        print(f"kpat with a game dealt: {Memory.of(kpat.pid)}", flush=True)
    command = [sys.executable, "-m", "tools.bench.hands", str(hands), level]
    with subprocess.Popen(command, env=environment, stdin=PIPE, stdout=PIPE) as game:
        assert game.stdout is not None
        readings = []
        for hand in map(int, islice(game.stdout, hands)):
            readings.append(Memory.of(game.pid))
            if hand % 10 == 0:
                print(f"the most in hands {hand - 9} to {hand}: {max(readings[-10:])}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", default=("starts", "frames", "memory"))
    parser.add_argument("--starts", type=int, default=21)
    parser.add_argument("--hands", type=int, default=300)
    parser.add_argument("--level", default="expert", help="of the bots, while memory is read")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as home, display(Path(home)) as (name, screen):
        kept = {key: os.environ[key] for key in ("PATH", "LANG") if key in os.environ}
        environment = kept | {"DISPLAY": name, "HOME": home, "XDG_RUNTIME_DIR": home}
        if "starts" in options.parts:
            starts(options.starts, environment, screen)
        if "frames" in options.parts:
            subprocess.run([sys.executable, "-m", "tools.bench.table"], env=environment, check=True)
        if "memory" in options.parts:
            memory(options.hands, options.level, environment)


if __name__ == "__main__":
    main()
