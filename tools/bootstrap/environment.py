"""Keeps .venv in step with requirements/."""

import hashlib
import os
import signal
import subprocess
import sys
import venv
from pathlib import Path
from typing import NoReturn

from batak_desktop.system_libraries import PIP
from tools.bootstrap import ROOT, say
from tools.bootstrap.system import ensure

# A change to any of these calls for a new install, which also compiles the C files.
_BUILT_FROM = ("requirements/*.txt", "pyproject.toml", "setup.py", "batak_desktop/bots/**/*.[ch]")
# As when there is no network. It has then put back whatever it changed.
_PIP_GAVE_UP = 1


def python_in(folder: Path) -> Path:
    return folder / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")


def prepare(*groups: str, root: Path = ROOT) -> Path:
    """The Python of an environment with the game and these dependency groups installed.

    Once they are, this starts no process and needs no network.
    """
    folder = root / ".venv"
    python = python_in(folder)
    fingerprint = _fingerprint(root)
    stamps = [folder / f"ready-{group}" for group in ("setup", *groups)]
    if python.exists() and all(_holds(stamp, fingerprint) for stamp in stamps):
        return python
    say("Installing what Batak needs into .venv. This happens once, and needs the internet.")
    try:
        for stamp in folder.glob("ready-*"):
            # Going back to the older lock after a failure must not find its stamp.
            if not _holds(stamp, fingerprint):
                stamp.unlink()
        _install(root, folder, ("setup", *groups))
        for stamp in stamps:
            stamp.write_bytes(fingerprint)
    except subprocess.CalledProcessError as error:
        say((error.output or b"").decode(errors="replace"))
        sys.exit("Set-up stopped, for the reason pip gives above. Run the same command to retry.")
    except OSError as error:
        sys.exit(f"Set-up stopped: {error}. Run the same command to retry.")
    except KeyboardInterrupt:
        sys.exit("Set-up was interrupted. Run the same command to carry on.")
    return python


def hand_over(command: list[str]) -> NoReturn:
    if sys.platform == "win32":
        # Windows has no true exec. Ctrl+C reaches the child, which decides what to do.
        signal.signal(signal.SIGINT, lambda *_: None)
        sys.exit(subprocess.call(command))
    os.execv(command[0], command)


def _holds(stamp: Path, fingerprint: bytes) -> bool:
    return stamp.exists() and stamp.read_bytes() == fingerprint


def _fingerprint(root: Path) -> bytes:
    # The install points at the checkout, so moving it counts as a change.
    digest = hashlib.sha256(os.fsencode(root) + repr(sys.version_info[:2]).encode())
    for pattern in _BUILT_FROM:
        for path in sorted(root.glob(pattern)):
            digest.update(path.read_bytes())
    return digest.hexdigest().encode()


def _succeeds(*command: str | Path) -> bool:
    try:
        return subprocess.run(command, capture_output=True).returncode == 0
    except OSError:
        return False


def _pip(python: Path) -> list[str | Path]:
    """A command that runs pip for `python`. Debian's may have pip, ensurepip or neither."""
    own: list[str | Path] = [python, "-m", "pip"]
    if _succeeds(*own, "--version"):
        return own
    ensure([PIP])
    if _succeeds(python, "-m", "ensurepip"):
        return own
    return [sys.executable, "-m", "pip", "--python", python]


def _install(root: Path, folder: Path, groups: tuple[str, ...]) -> None:
    python = python_in(folder)
    # Cut short, pip leaves half a package behind, and that may be pip itself.
    cut_short = folder / "installing"
    is_isolated = "import sys, tomllib; sys.exit(sys.prefix == sys.base_prefix)"
    if cut_short.exists() or not _succeeds(python, "-c", is_isolated):
        venv.create(folder, clear=True, symlinks=sys.platform != "win32")
    options = ["install", "--no-deps", "--no-user", "--no-compile", "--disable-pip-version-check"]
    options.append("--no-warn-script-location")
    files = [f"--requirement=requirements/{group}.txt" for group in groups]
    pip = _pip(python)
    cut_short.touch()
    result = subprocess.run([*pip, *options, *files], cwd=root, stdout=sys.stderr)
    if result.returncode in (0, _PIP_GAVE_UP):
        cut_short.unlink()
    result.check_returncode()
    editable = [str(python), "-m", "pip", *options, "--no-build-isolation", "--editable", "."]
    # setuptools prints warnings that are no concern of a player's.
    subprocess.run(editable, cwd=root, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, check=True)
