"""The steps that every bundle shares."""

import argparse
import os
import shlex
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import TypeVar

from batak_desktop import __version__
from tools.bootstrap import ROOT, say
from tools.bootstrap.environment import prepare

PACKAGING = ROOT / "packaging"
DIST = ROOT / "dist"
BUNDLED_PYTHON = "3.11"

WHEEL = DIST / f"batak_desktop-{__version__}-py3-none-any.whl"
SDIST = DIST / f"batak_desktop-{__version__}.tar.gz"

Command = Sequence[str | Path]
T = TypeVar("T")


def run(
    *command: str | Path,
    env: Mapping[str, str] | None = None,
    cwd: Path | None = None,
    timeout: float = 3600,
    with_errors: bool = False,
) -> str:
    """What the command prints. If it fails, show all it printed and exit."""
    say(f"+ {shlex.join(map(str, command))}")
    # Pipes, since Python under Wine hangs when its output is a file.
    result = subprocess.run(
        command,
        env={**os.environ, **(env or {})},
        cwd=cwd,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT if with_errors else subprocess.PIPE,
        encoding="utf-8",
        errors="replace",
        timeout=timeout,
    )
    if result.returncode:
        sys.exit(
            f"{result.stdout}{result.stderr or ''}\nThat failed with status {result.returncode}."
        )
    return result.stdout


def require(*programs: str) -> None:
    if missing := [name for name in programs if not shutil.which(name)]:
        sys.exit(f"Install {', '.join(missing)} first: see docs/developers/building.md.")


def emptied(folder: Path) -> Path:
    if folder.exists():
        shutil.rmtree(folder)
    folder.mkdir(parents=True)
    return folder


class Workshop:
    """A folder to build and check in."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def uv(self, *arguments: str | Path, env: Mapping[str, str] | None = None) -> str:
        return run(prepare("build"), "-m", "uv", *arguments, env=env, cwd=self.folder)

    @cached_property
    def wheel(self) -> Path:
        """Built by way of the sdist, so that neither can miss a file unnoticed."""
        self.uv("build", "--out-dir", DIST, ROOT)
        return WHEEL

    def conda(self, name: str, *arguments: str) -> Path:
        """A conda-forge environment, whose programs run on far older systems than this one."""
        require("micromamba")
        prefix = self.folder / name
        if prefix.exists():
            shutil.rmtree(prefix)
        channel = ("--override-channels", "-c", "conda-forge")
        run("micromamba", "create", "-y", "-p", prefix, *channel, *arguments)
        return prefix

    def install(self, *target: str | Path, env: Mapping[str, str] | None = None) -> None:
        """Install the game, PyInstaller and their locked dependencies where `target` tells uv."""
        listing = self.folder / "requirements.txt"
        chosen = ("--no-default-groups", "--group", "freeze", "--no-emit-project")
        self.uv("export", "--project", ROOT, "--frozen", *chosen, "--output-file", listing)
        options = ("--no-deps", "--link-mode=copy", "--only-binary=:all:")
        self.uv("pip", "install", *options, *target, "-r", listing, self.wheel, env=env)

    def freeze(self, name: str, python: Command, env: Mapping[str, str] | None = None) -> Path:
        """Run PyInstaller, and return the folder that it filled."""
        folder = emptied(self.folder / name)
        places = ("--distpath", "frozen", "--workpath", "scratch")
        spec = PACKAGING / "batak.spec"
        run(*python, "-s", "-m", "PyInstaller", *places, spec, env=env, cwd=folder)
        return folder / "frozen"


def run_chosen(description: str, jobs: Mapping[str, Callable[[Workshop], T]]) -> list[T]:
    """Do the jobs named on the command line."""
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("jobs", nargs="+", choices=jobs)
    parser.add_argument("--work", type=Path, help="work in this folder and keep it afterwards")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory(prefix="batak-", ignore_cleanup_errors=True) as temporary:
        folder = Path(options.work or temporary).resolve()
        folder.mkdir(parents=True, exist_ok=True)
        workshop = Workshop(folder)
        return [jobs[name](workshop) for name in options.jobs]
