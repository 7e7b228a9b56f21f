"""The README's test command, set-up and all, on Windows Python in a Turkish Wine."""

import os
import re
import shutil
import subprocess
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from bundles.windows import windows_python
from bundles.wine import fresh_windows, windows_path
from bundles.workshop import Workshop, emptied, require, run
from checks.playing import expect
from tools.bootstrap import ROOT
from tools.bootstrap.environment import prepare
from tools.bootstrap.turkish import turkish_system

_FONTS = [f"DejaVu{kind}:{weight}" for kind in (" Sans", " Serif") for weight in ("book", "bold")]
_PATIENCE = 3600


def check(workshop: Workshop) -> None:
    require("fc-match")
    home = windows_python(workshop)
    checkout = _copy_checkout(workshop.folder / "Çağrı'nın oyunu")
    _compile_libraries(checkout, emptied(workshop.folder / "windows-libraries"))
    prefix = workshop.folder / "wine-tests"
    with fresh_windows(prefix, home / "ucrtbase.dll", "Çağrı Işık", turkish_system()) as env:
        env["WINEPATH"] = ";".join(map(windows_path, (home, home / "Library/bin")))
        env |= {"PYTHONIOENCODING": "utf-8", "BATAK_COMPILE_ONLY": "nothing"}
        for font in _FONTS:
            shutil.copy(run("fc-match", "-f", "%{file}", font), prefix / "drive_c/windows/Fonts")
        # Through a pipe, since Python under Wine hangs when its output is a file.
        tests = subprocess.Popen(
            ["wine", home / "python.exe", "tools/test.py", "-q"],
            env=os.environ | env,
            cwd=checkout,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
        )
        # Wine's own programs may hold the pipe open until the prefix is shut.
        last_line = ThreadPoolExecutor(1).submit(_echo, tests.stdout or ())
        status = tests.wait(_PATIENCE)
    # Wine also gives status 0 for a program that was ended halfway.
    verdict = last_line.result().strip()
    passed = status == 0 and re.match(r"\d+ passed", verdict)
    expect(passed, f"the tests on Windows Python: {verdict} (status {status})")


def _echo(lines: Iterable[str]) -> str:
    line = ""
    for line in lines:
        print(line, end="", flush=True)
    return line


def _compile_libraries(checkout: Path, scratch: Path) -> None:
    """From out here, with the locked compiler, since it does not run under Wine 8."""
    only = {"BATAK_COMPILE_ONLY": "x86_64-windows.dll"}
    run(prepare(), "setup.py", "build_py", "--build-lib", scratch, env=only, cwd=checkout)
    for library in scratch.rglob("*.dll"):
        shutil.copy(library, checkout / library.relative_to(scratch))


def _copy_checkout(copy: Path) -> Path:
    """As it stands, committed or not. The copy keeps its own .venv from run to run."""
    for entry in copy.glob("*"):
        if entry.name != ".venv":
            shutil.rmtree(entry) if entry.is_dir() else entry.unlink()
    listing = run("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", cwd=ROOT)
    for name in listing.split("\0"):
        if (ROOT / name).is_file():
            (copy / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, copy / name)
    return copy
