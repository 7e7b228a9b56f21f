"""Plays an installed game of any release by real keys, and watches its data folder."""

import json
import os
import shutil
import sqlite3
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager, suppress
from itertools import cycle
from pathlib import Path
from typing import Any

from bundles.workshop import DIST, require, run
from checks.playing import expect, is_untroubled

# The game takes a quicker run of Enters for one.
_PAUSE = 0.6
_PATIENCE = 240


class Keyboard:
    def __init__(self, display: str) -> None:
        self._env = {"DISPLAY": display}

    def press(self, *keys: str) -> None:
        for key in keys:
            run("xdotool", "key", key, env=self._env)
            time.sleep(_PAUSE)

    def write(self, text: str) -> None:
        run("xdotool", "type", text, env=self._env)

    def activate(self, title: str) -> None:
        search = ("search", "--onlyvisible", "--name", f"^{title}$")
        run("xdotool", *search, "windowactivate", env=self._env)

    def until(self, holds: Callable[[], object], claim: str, *keys: str) -> None:
        """Waits, or presses the keys in turn, again and again."""
        deadline = time.monotonic() + _PATIENCE
        turns = cycle(keys)
        while not holds():
            if time.monotonic() > deadline:
                picture = DIST / "keyboard-check.png"
                run("import", "-window", "root", picture, env=self._env)
                sys.exit(f"FAILED: {claim}. Look at {picture}")
            self.press(next(turns)) if keys else time.sleep(_PAUSE)
        print(f"ok: {claim}", flush=True)

    def play_until(self, holds: Callable[[], object], claim: str) -> None:
        """Takes the button that has the keyboard, then any call or card."""
        self.press("Return")
        # Enter makes no call until one is chosen.
        self.until(holds, claim, "Left", "Return")

    def wait_for(self, title: str) -> None:
        """Until that window has the keyboard, and the screen is painted and still."""
        seen = [""]

        def is_ready() -> bool:
            command = ["xdotool", "getactivewindow", "getwindowname"]
            active = subprocess.run(command, env=os.environ | self._env, capture_output=True)
            seen.append(run("import", "-window", "root", "-format", "%k", "info:", env=self._env))
            still = seen[-1] == seen[-2] and int(seen[-1]) > 1000
            return still and active.stdout.decode(errors="replace").startswith(title)

        self.until(is_ready, f"the window '{title}' is up")

    @contextmanager
    def session(self, start: Callable[[], str]) -> Iterator[None]:
        """`start` runs the game until it quits."""
        pool = ThreadPoolExecutor(1)
        printed = pool.submit(start)
        pool.shutdown(wait=False)
        self.wait_for("Batak")
        yield
        self.until(printed.done, "it quits", "ctrl+q")
        expect(is_untroubled(printed.result()), f"with no error {printed.result()}".strip())


@contextmanager
def keyboard_at(display: str) -> Iterator[Keyboard]:
    require("import", "openbox", "xdotool")
    env = os.environ | {"DISPLAY": display}
    with subprocess.Popen(["openbox"], env=env, stderr=subprocess.DEVNULL) as manager:
        try:
            yield Keyboard(display)
        finally:
            manager.terminate()


def stored(data: Path, query: str) -> list[Any]:
    """A column of JSON. From a copy, since Wine's locks and Linux's do not see each other."""
    with tempfile.TemporaryDirectory() as scratch, suppress(OSError, sqlite3.Error):
        for path in data.glob("batak.sqlite*"):
            shutil.copy(path, scratch)
        with closing(sqlite3.connect(Path(scratch, "batak.sqlite"))) as connection:
            return [json.loads(text) for (text,) in connection.execute(query)]
    return []
