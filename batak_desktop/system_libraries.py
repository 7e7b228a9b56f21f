"""What Qt's wheels expect of a Linux system, and how to install it. Set-up imports this too,
so it uses the standard library alone."""

import ctypes
import importlib.util
import os
import shlex
import shutil
import sys
from collections.abc import Mapping
from pathlib import Path

# Each library with its package on Debian and on Arch. dnf and zypper go by the library's name.
ALWAYS = {
    "libEGL.so.1": ("libegl1", "libglvnd"),
    "libGL.so.1": ("libgl1", "libglvnd"),
    "libX11.so.6": ("libx11-6", "libx11"),
    "libdbus-1.so.3": ("libdbus-1-3", "dbus"),
    "libfontconfig.so.1": ("libfontconfig1", "fontconfig"),
    "libfreetype.so.6": ("libfreetype6", "freetype2"),
    "libgcc_s.so.1": ("libgcc-s1", "gcc-libs"),
    "libglib-2.0.so.0": ("libglib2.0-0", "glib2"),
    "libgssapi_krb5.so.2": ("libgssapi-krb5-2", "krb5"),
    "libgthread-2.0.so.0": ("libglib2.0-0", "glib2"),
    "libstdc++.so.6": ("libstdc++6", "gcc-libs"),
    "libxkbcommon.so.0": ("libxkbcommon0", "libxkbcommon"),
    "libz.so.1": ("zlib1g", "zlib"),
    "libzstd.so.1": ("libzstd1", "zstd"),
}
X11 = {
    "libX11-xcb.so.1": ("libx11-xcb1", "libx11"),
    "libxcb-cursor.so.0": ("libxcb-cursor0", "xcb-util-cursor"),
    "libxcb-icccm.so.4": ("libxcb-icccm4", "xcb-util-wm"),
    "libxcb-image.so.0": ("libxcb-image0", "xcb-util-image"),
    "libxcb-keysyms.so.1": ("libxcb-keysyms1", "xcb-util-keysyms"),
    "libxcb-randr.so.0": ("libxcb-randr0", "libxcb"),
    "libxcb-render-util.so.0": ("libxcb-render-util0", "xcb-util-renderutil"),
    "libxcb-render.so.0": ("libxcb-render0", "libxcb"),
    "libxcb-shape.so.0": ("libxcb-shape0", "libxcb"),
    "libxcb-shm.so.0": ("libxcb-shm0", "libxcb"),
    "libxcb-sync.so.1": ("libxcb-sync1", "libxcb"),
    "libxcb-util.so.1": ("libxcb-util1", "xcb-util"),
    "libxcb-xfixes.so.0": ("libxcb-xfixes0", "libxcb"),
    "libxcb-xkb.so.1": ("libxcb-xkb1", "libxcb"),
    "libxcb.so.1": ("libxcb1", "libxcb"),
    "libxkbcommon-x11.so.0": ("libxkbcommon-x11-0", "libxkbcommon-x11"),
}
WAYLAND = {
    "libwayland-client.so.0": ("libwayland-client0", "wayland"),
    "libwayland-cursor.so.0": ("libwayland-cursor0", "wayland"),
    "libwayland-egl.so.1": ("libwayland-egl1", "wayland"),
}
LIBRARIES = ALWAYS | X11 | WAYLAND
FONT = "a font"
PIP = "pip"
TURKISH = "the Turkish locale's source"

# How each package manager installs, and its packages for the font and for the locale.
_MANAGERS = {
    "apt-get": ("install -y --no-install-recommends", "fonts-dejavu-core", "locales"),
    "dnf": ("install -y", "dejavu-sans-fonts", "glibc-locale-source"),
    "pacman": ("-S --needed --noconfirm", "ttf-dejavu", "glibc"),
    "zypper": ("--non-interactive install", "dejavu-fonts", "glibc-i18ndata"),
}
_FONT_FOLDERS = ("/usr/share/fonts", "/usr/local/share/fonts", "~/.local/share/fonts", "~/.fonts")


def needs(environ: Mapping[str, str]) -> list[str]:
    """What Qt will load, given the display that it will choose."""
    usual = "wayland" if environ.get("WAYLAND_DISPLAY") else "xcb" if environ.get("DISPLAY") else ""
    platform = environ.get("QT_QPA_PLATFORM") or usual
    display = WAYLAND if platform.startswith("wayland") else X11 if "xcb" in platform else {}
    return [*ALWAYS, *display, FONT]


def install_commands(manager: str, missing: list[str]) -> list[list[str]]:
    verb, font, locales = _MANAGERS[manager]

    def package(need: str) -> str:
        if need == PIP:
            venv = f"python3.{sys.version_info.minor}-venv"
            return {"apt-get": venv, "pacman": "python-pip"}.get(manager, "python3-pip")
        if need in (FONT, TURKISH):
            return font if need == FONT else locales
        debian, arch = LIBRARIES[need]
        return {"apt-get": debian, "pacman": arch}.get(manager, f"{need}()(64bit)")

    install = [manager, *verb.split(), *sorted(set(map(package, missing)))]
    return [[manager, "update"], install] if manager == "apt-get" else [install]


def is_present(need: str) -> bool:
    if need == TURKISH:
        return sys.platform == "linux" and Path("/usr/share/i18n/locales/tr_TR").exists()
    if need == PIP:
        importlib.invalidate_caches()  # It may have been installed a moment ago.
        return any(map(importlib.util.find_spec, ("ensurepip", "pip")))
    if need == FONT:
        folders = (Path(folder).expanduser() for folder in _FONT_FOLDERS)
        return any(any(folder.rglob("*.[ot]t[fc]")) for folder in folders)
    try:
        ctypes.CDLL(need)
    except OSError:
        return False
    return True


def package_manager() -> str | None:
    return next((name for name in _MANAGERS if shutil.which(name)), None)


def is_root() -> bool:
    return sys.platform == "linux" and os.geteuid() == 0


def has_sudo() -> bool:
    return not is_root() and shutil.which("sudo") is not None


def line_to_type(commands: list[list[str]]) -> str:
    return " && ".join(("sudo " if has_sudo() else "") + shlex.join(each) for each in commands)


def advice(environ: Mapping[str, str]) -> str | None:
    """One line for someone whose Qt will not start, if the cause is something missing."""
    missing = [need for need in needs(environ) if sys.platform == "linux" and not is_present(need)]
    if not missing:
        return None
    lack = f"this system lacks {', '.join(missing)}."
    if manager := package_manager():
        line = line_to_type(install_commands(manager, missing))
        return f"{lack} Run this{'' if has_sudo() else ' as root'}: {line}"
    return f"{lack} Install that with your package manager."
