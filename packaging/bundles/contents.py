"""What a bundle keeps of all that PyInstaller finds. Runs in the Python being bundled."""

import re
import sys
from pathlib import Path

# PyInstaller's own form: the place in the bundle, the source, the kind.
Entry = tuple[str, str, str]

UNUSED_MODULES = [
    # The game opens no connection, and hashlib has SHA-2 and BLAKE2 without OpenSSL.
    *("ssl", "_ssl", "_hashlib"),
    *("bz2", "_bz2", "lzma", "_lzma", "pyexpat", "_elementtree", "_uuid", "_wmi"),
    *("curses", "readline", "tkinter", "unittest", "doctest", "pdb", "pydoc", "pydoc_data"),
    *("setuptools", "pkg_resources", "distutils", "numpy.f2py", "numpy.testing"),
]

_QT_LIBRARIES = {
    *("Core", "DBus", "Gui", "Network", "Svg", "Widgets", "XcbQpa"),
    # On GNOME's Wayland, Qt draws a title bar only if it has its EGL integration.
    *("OpenGL", "WaylandClient", "WaylandEglClientHwIntegration"),
}
_QT_PLUGINS = re.compile(
    r"(iconengines|imageformats)/(lib)?qsvg"
    r"|platforms/(lib)?q(windows|cocoa|xcb|wayland|offscreen)"
    r"|platforminputcontexts/lib(compose|ibus)"
    r"|platformthemes/libqxdgdesktopportal"
    r"|wayland-decoration-client/"
    r"|wayland-graphics-integration-client/libqt-plugin-wayland-egl"
    r"|wayland-shell-integration/libxdg-shell"
)
# Qt's software OpenGL and its OpenSSL, both unused, and the C runtime that is part of Windows 10.
_UNUSED_FILES = re.compile(r"opengl32sw|lib(crypto|ssl)[-.]|ucrtbase|api-ms-win-", re.IGNORECASE)

# Many desktops lack the X11 helpers, and PyInstaller would take libffi from the system.
_BROUGHT_TO_LINUX = (
    "libffi.so.8",
    *("libxcb-cursor.so.0", "libxcb-icccm.so.4", "libxcb-image.so.0"),
    *("libxcb-keysyms.so.1", "libxcb-render-util.so.0", "libxcb-util.so.1"),
)
# Graphics drivers load the system's copies of these, which ours must not shadow.
_LEFT_TO_LINUX = re.compile(r"lib(xcb|X|z\.|zstd|gcc_s|stdc\+\+).*")


def extra_libraries() -> list[tuple[str, str]]:
    if sys.platform != "linux":
        return []
    return [(str(Path(sys.base_prefix, "lib", name)), ".") for name in _BROUGHT_TO_LINUX]


def is_used(place: str) -> bool:
    place = place.replace("\\", "/")
    if plugin := re.search(r"PySide6/(?:Qt/)?plugins/(.*)", place):
        return bool(_QT_PLUGINS.match(plugin[1]))
    if translation := re.search(r"PySide6/(?:Qt/)?translations/(.*)", place):
        return translation[1] == "qtbase_tr.qm"
    if library := re.search(r"(?:^|/)(?:lib)?Qt6?([A-Z]\w+)(?:\.|$)", place):
        return library[1] in _QT_LIBRARIES
    return not _UNUSED_FILES.match(place.rpartition("/")[2])


def trim(entries: list[Entry]) -> list[Entry]:
    return [entry for entry in entries if is_used(entry[0]) and not _is_the_systems(*entry)]


def _is_the_systems(place: str, source: str, kind: str) -> bool:
    if sys.platform != "linux" or kind != "BINARY" or place in _BROUGHT_TO_LINUX:
        return False
    return bool(_LEFT_TO_LINUX.fullmatch(place)) or not Path(source).is_relative_to(sys.prefix)
