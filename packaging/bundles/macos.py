"""Batak.app in a disk image, for the kind of Mac that builds it."""

import os
import platform
import sys
import time
from pathlib import Path

from batak_desktop import __version__
from bundles.identity import OLDEST_MACOS
from bundles.workshop import DIST, Workshop, emptied, run
from tools.bootstrap import say

_PROCESSOR = "aarch64" if platform.machine() == "arm64" else "x86_64"
_KIND = "apple-silicon" if _PROCESSOR == "aarch64" else "intel"
DISK_IMAGE = DIST / f"Batak-{__version__}-macos-{_KIND}.dmg"
_PAUSES_SECONDS = (2, 4, 8, 16, 32, 64)


def build(workshop: Workshop) -> list[Path]:
    if platform.system() != "Darwin" or sys.version_info >= (3, 14):
        sys.exit("Build this on a Mac, with python.org's Python 3.11, 3.12 or 3.13.")
    home = workshop.folder / "macos-python"
    workshop.uv("venv", "--clear", "--python", sys.executable, home)
    # Left to itself, uv would take wheels that need this Mac's own version of macOS.
    oldest = {"MACOSX_DEPLOYMENT_TARGET": OLDEST_MACOS}
    target = ("--python", home, "--python-platform", f"{_PROCESSOR}-apple-darwin")
    workshop.install(*target, env=oldest)
    app = workshop.freeze("macos", [home / "bin/python"]) / "Batak.app"
    run("codesign", "--verify", "--deep", "--strict", app)

    volume = emptied(workshop.folder / "macos-volume")
    run("ditto", app, volume / app.name)
    (volume / "Applications").symlink_to("/Applications")
    layout = ("-volname", "Batak", "-fs", "HFS+", "-format", "ULFO")
    hdiutil("create", "-ov", *layout, "-srcfolder", volume, DISK_IMAGE)
    _sign_and_notarise()
    return [DISK_IMAGE]


def hdiutil(*arguments: str | Path) -> str:
    """It fails with "Resource busy" for as long as macOS's own scanners hold the image."""
    for pause in _PAUSES_SECONDS:
        try:
            return run("hdiutil", *arguments)
        except SystemExit as failure:
            say(f"{failure} Trying again in {pause} s.")
            time.sleep(pause)
    return run("hdiutil", *arguments)


def _sign_and_notarise() -> None:
    """PyInstaller has signed the app with the same identity, or ad hoc if there is none."""
    if identity := os.environ.get("MACOS_SIGNING_IDENTITY"):
        run("codesign", "--timestamp", "--sign", identity, DISK_IMAGE)
        if profile := os.environ.get("MACOS_NOTARY_PROFILE"):
            submit = ["notarytool", "submit", "--wait", "--keychain-profile", profile]
            if keychain := os.environ.get("MACOS_NOTARY_KEYCHAIN"):
                submit += ["--keychain", keychain]
            print(run("xcrun", *submit, DISK_IMAGE))
            # A rejected image has no ticket, so this is what fails.
            run("xcrun", "stapler", "staple", DISK_IMAGE)
