"""Installs what a Linux system lacks for Qt."""

import os
import subprocess
import sys
from collections.abc import Mapping

from batak_desktop import system_libraries as libraries
from tools.bootstrap import say


def ensure_qt_can_start(environ: Mapping[str, str]) -> None:
    """And pip, so that there is one line to run."""
    ensure([*libraries.needs(environ), libraries.PIP])


def ensure(wanted: list[str]) -> None:
    """Install what is missing where that is permitted, or else exit with the line to run."""
    if sys.platform == "linux":
        missing = [need for need in wanted if not libraries.is_present(need)]
        if missing:
            _install(missing)


def _install(missing: list[str]) -> None:
    say(f"Batak needs these from the system: {', '.join(missing)}.")
    manager = libraries.package_manager()
    if manager is None:
        # Such a system may keep its libraries where only Qt will find them.
        say("If Batak does not start, install them with your package manager.")
        return
    commands = libraries.install_commands(manager, missing)
    is_root, has_sudo = libraries.is_root(), libraries.has_sudo()
    line = libraries.line_to_type(commands)
    if is_root or has_sudo:
        say(f"Running: {line}")
        # Only someone at a terminal can be asked for a password.
        prefix = [] if is_root else ["sudo"] if os.isatty(0) else ["sudo", "-n"]
        for command in commands:
            # One unreachable source fails an update that is still good enough to install from.
            subprocess.run([*prefix, *command], stdout=sys.stderr)
        if all(map(libraries.is_present, missing)):
            return
    sys.exit(f"Run this{'' if has_sudo else ' as root'}, then try again:\n\n    {line}\n")
