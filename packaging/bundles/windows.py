"""The installer and the portable zip, built on Windows or under Wine."""

import os
import shutil
import sys
from pathlib import Path

from batak_desktop import __version__
from bundles.wine import fresh_windows, windows_path
from bundles.workshop import BUNDLED_PYTHON, DIST, PACKAGING, Workshop, require, run
from tools.bootstrap import ROOT
from tools.bootstrap.environment import prepare

INSTALLER = DIST / f"Batak-{__version__}-windows-setup.exe"
PORTABLE = DIST / f"Batak-{__version__}-windows-portable.zip"


def build(workshop: Workshop) -> list[Path]:
    require("makensis")
    frozen = _freeze(workshop)
    shutil.make_archive(str(PORTABLE.with_suffix("")), "zip", frozen, "Batak")
    icons, picture = ROOT / "resources/icons", frozen / "side.bmp"
    run(prepare("build"), PACKAGING / "windows/side_picture.py", icons / "app-256.png", picture)
    defines = {
        "PICTURE": picture,
        "VERSION": __version__,
        "SOURCE": frozen / "Batak",
        "ICON": icons / "app.ico",
        "OUTPUT": INSTALLER,
    }
    options = ["-WX", "-INPUTCHARSET", "UTF8", *(f"-D{k}={v}" for k, v in defines.items())]
    run("makensis", *options, PACKAGING / "windows/installer.nsi", env={"LC_ALL": "C.UTF-8"})
    return [INSTALLER, PORTABLE]


def windows_python(workshop: Workshop) -> Path:
    """The folder of a new python.exe."""
    home = workshop.conda("windows-python", "--platform", "win-64", f"python={BUNDLED_PYTHON}")
    if sys.platform != "win32":
        # On Linux micromamba also makes lib/, which Wine would confuse with Lib/.
        shutil.rmtree(home / "lib", ignore_errors=True)
    return home


def _freeze(workshop: Workshop) -> Path:
    home = windows_python(workshop)
    target = ("--python-platform", "x86_64-pc-windows-msvc", "--python-version", BUNDLED_PYTHON)
    workshop.install("--target", home / "Lib/site-packages", *target)
    folders = [home, home / "Library/bin"]
    if sys.platform == "win32":
        # Nothing else, or PyInstaller would pick up other programs' libraries.
        path = ";".join(map(str, [*folders, Path(os.environ["SYSTEMROOT"], "System32")]))
        return workshop.freeze("windows", [home / "python.exe"], {"PATH": path})
    with fresh_windows(workshop.folder / "wine-build", home / "ucrtbase.dll") as env:
        env["WINEPATH"] = ";".join(map(windows_path, folders))
        return workshop.freeze("windows", ["wine", home / "python.exe"], env)
