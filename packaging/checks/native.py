"""The bundle for this very system, as the release workflow tries it on each."""

import plistlib
import shutil
import sys
from pathlib import Path

from bundles import identity, linux, macos, windows
from bundles.workshop import Workshop, emptied, run
from checks.playing import (
    expect,
    holds_everything,
    loads_everything,
    players_locale,
    plays,
    starter,
)


def check(workshop: Workshop) -> None:
    folder = emptied(workshop.folder / "Çağrı Işık")
    unpack = {"win32": _unzip, "darwin": _copy_app}.get(sys.platform, _untar)
    program = unpack(folder)
    holds_everything(folder)
    loads_everything(program)
    plays(starter(program, env=players_locale(), cwd=folder), folder, program.name)


def _unzip(folder: Path) -> Path:
    shutil.unpack_archive(windows.PORTABLE, folder)
    return folder / "Batak/Batak.exe"


def _untar(folder: Path) -> Path:
    run("tar", "-xf", linux.TARBALL, "-C", folder)
    return next(folder.glob("*/batak"))


def _copy_app(folder: Path) -> Path:
    volume, app = emptied(folder / "volume"), folder / "Batak.app"
    macos.hdiutil("attach", "-readonly", "-nobrowse", "-mountpoint", volume, macos.DISK_IMAGE)
    try:
        run("ditto", volume / app.name, app)
    finally:
        macos.hdiutil("detach", "-force", volume)
    run("codesign", "--verify", "--deep", "--strict", app)
    info = plistlib.loads((app / "Contents/Info.plist").read_bytes())
    expect(info["CFBundleIdentifier"] == identity.IDENTIFIER, "the app has its identifier")
    return app / "Contents/MacOS/Batak"
