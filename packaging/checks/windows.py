"""The installer and the portable zip, in a Wine prefix that has never seen Python."""

import os
import shutil
import struct
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from bundles.windows import INSTALLER, PORTABLE
from bundles.wine import fresh_windows
from bundles.workshop import DIST, Workshop, require, run
from checks.playing import (
    expect,
    holds_everything,
    is_within,
    loads_everything,
    plays,
    plays_a_hand,
    starter,
    wait_until,
)
from tools.bootstrap import ROOT
from tools.bootstrap.environment import prepare
from tools.bootstrap.turkish import turkish_system

# In the user's home folder.
_PROGRAM, _DATA = "AppData/Local/Programs/Batak/Batak.exe", "AppData/Local/batak-desktop"
_USER = "Çağrı Işık"
_WINDOWED_SUBSYSTEM = 2
_ADD_HISTORY = (
    "import pathlib, sys, tools.sample_matches as m; m.fill(pathlib.Path(sys.argv[1]), 3)"
)


@contextmanager
def _windows_user(workshop: Workshop) -> Iterator[tuple[Path, dict[str, str]]]:
    """Their home folder, and the environment for `wine`."""
    runtime = workshop.conda("c-runtime", "--platform", "win-64", "ucrt") / "ucrtbase.dll"
    prefix = workshop.folder / "wine-check"
    with fresh_windows(prefix, runtime, _USER, turkish_system()) as env:
        yield prefix / "drive_c/users" / _USER, env


def check(workshop: Workshop) -> None:
    require("import", "xdotool")
    is_within(INSTALLER, 40)
    with _windows_user(workshop) as (home, env):
        _check_installer(Path(env["WINEPREFIX"]), home, env)
        shutil.unpack_archive(PORTABLE, home)
        batak = starter("wine", home / "Batak/Batak.exe", env=env, cwd=home)
        plays_a_hand(batak, "the portable zip")


def _check_installer(prefix: Path, home: Path, env: dict[str, str]) -> None:
    program, data = home / _PROGRAM, home / _DATA
    shortcut = home / "AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Batak.lnk"
    wine = starter("wine", env=env, cwd=home)
    batak = starter("wine", program, env=env, cwd=home)

    def registry() -> str:
        run("wineserver", "--wait", env=env)
        return (prefix / "user.reg").read_text("utf-8")

    wine(INSTALLER, "/S")
    holds_everything(program.parent)
    loads_everything("wine", program, env=env)
    expect(shortcut.exists(), "the Start menu has Batak")
    expect(_subsystem(program) == _WINDOWED_SUBSYSTEM, "the program opens no console")
    expect("Uninstall\\\\Batak]" in registry(), "Windows lists Batak among its programs")
    plays(batak, home, "the installed game")

    _open_a_record(home, env)
    expect(any(data.iterdir()), "the game keeps its data in the user's folder")
    refused = subprocess.run(["wine", INSTALLER, "/S"], env={**os.environ, **env}).returncode
    expect(refused == 2, "the installer leaves a running game alone")
    run("wineserver", "--kill", env=env)

    run(prepare(), "-c", _ADD_HISTORY, data, cwd=ROOT)
    saved = _snapshot(data)
    leftover = program.with_name("_internal") / "from-an-older-version.dll"
    leftover.touch()
    wine(INSTALLER, "/S")
    expect(not leftover.exists(), "installing again replaces the older files")
    expect(_snapshot(data) == saved, "it leaves the player's data alone")
    plays_a_hand(batak, "the game, installed again,")
    wine(program.with_name("Uninstall.exe"), "/S")
    left = registry()
    expect("Batak.Match" not in left and "Uninstall\\\\Batak]" not in left, "the registry is clean")
    expect(not program.parent.exists() and not shortcut.exists(), "the program is removed")
    expect(_snapshot(data) == saved, "the player's data survives that too")


def _open_a_record(home: Path, env: dict[str, str]) -> None:
    """As a double click does. The game stays open."""
    # Unlike Windows, Wine 8 does not look at a user's own file types.
    classes = [f"{hive}\\Software\\Classes" for hive in ("HKCU", "HKLM")]
    run("wine", "reg", "copy", *classes, "/s", "/f", env=env)
    record = next(home.glob("*.batak")).name
    quiet = subprocess.DEVNULL
    subprocess.run(
        ["wine", "start", record], env={**os.environ, **env}, cwd=home, stdout=quiet, stderr=quiet
    )
    window = ("search", "--sync", "--onlyvisible", "--name", "Batak")
    expect(run("xdotool", *window, env=env, timeout=120), "a .batak file opens the game")
    picture = DIST / "windows-check.png"

    def is_painted() -> bool:
        run("import", "-window", "root", picture, env=env)
        return int(run("identify", "-format", "%k", picture)) > 100

    wait_until(is_painted, f"the window is painted: look at {picture}")


def _subsystem(program: Path) -> int:
    content = program.read_bytes()
    (header,) = struct.unpack_from("<I", content, 0x3C)
    return int(struct.unpack_from("<H", content, header + 0x5C)[0])


def _snapshot(folder: Path) -> dict[Path, bytes]:
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}
