"""Runs Windows programs on Linux."""

import os
import shutil
import subprocess
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from bundles.workshop import emptied, require, run


@contextmanager
def virtual_screen() -> Iterator[str]:
    """An X server of our own, as a value for DISPLAY."""
    require("Xvfb")
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1366x768x24", "-noreset"]
    quiet = subprocess.DEVNULL
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=quiet, text=True) as server:
        try:
            assert server.stdout
            yield f":{server.stdout.readline().strip()}"
        finally:
            server.terminate()


def windows_path(path: Path) -> str:
    return "Z:" + str(path).replace("/", "\\")


@contextmanager
def fresh_windows(
    prefix: Path, c_runtime: Path, user: str = "builder", locale: Mapping[str, str] | None = None
) -> Iterator[dict[str, str]]:
    """A new Windows 10 prefix with a screen, as the environment for `wine`.

    NumPy 2 crashes on Wine 8's C runtime, so it gets Microsoft's, which Windows itself has.
    """
    require("wine", "wineserver")
    with virtual_screen() as display:
        env = {
            "DISPLAY": display,
            **(locale or {"LC_ALL": "C.UTF-8"}),
            # Wine links a user's Documents and Desktop into the real home folder.
            "HOME": str(emptied(prefix.with_name(f"{prefix.name}-home"))),
            "USER": user,
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe=",
            "WINEPREFIX": str(emptied(prefix)),
        }
        try:
            run("wine", "winecfg", "-v", "win10", env=env)
            run("wineserver", "--wait", env=env)
            shutil.copy(c_runtime, prefix / "drive_c/windows/system32")
            env["WINEDLLOVERRIDES"] += ";ucrtbase=n,b"
            yield env
        finally:
            # This ends the programs of this prefix alone.
            subprocess.run(["wineserver", "--kill"], env={**os.environ, **env})
