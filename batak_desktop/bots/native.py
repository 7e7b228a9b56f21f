"""The game's C files, and the library that the build makes beside each.

setup.py reads this before anything is installed, so it imports nothing of the game.
"""

import platform
import sys
from pathlib import Path

_SYSTEMS = {
    "linux.so": "linux-gnu.2.17",
    "windows.dll": "windows-gnu",
    "macos.dylib": "macos.11.0",
}
# How a library's name ends, and the compiler's name for its kind of computer.
TARGETS = {
    f"{processor}-{ending}": f"{processor}-{system}"
    for processor in ("x86_64", "aarch64")
    for ending, system in _SYSTEMS.items()
}


def sources() -> list[Path]:
    return sorted(Path(__file__).parent.rglob("*.c"))


def this_computer() -> str:
    # Windows on ARM also runs a Python made for Intel, and `machine` then names the wrong one.
    machine = (sys.version if sys.platform == "win32" else platform.machine()).lower()
    processor = "aarch64" if "arm64" in machine or "aarch64" in machine else "x86_64"
    ending = {"win32": "windows.dll", "darwin": "macos.dylib"}.get(sys.platform, "linux.so")
    return f"{processor}-{ending}"


def library_of(source: Path, computer: str | None = None) -> Path:
    return source.with_name(f"{source.stem}-{computer or this_computer()}")
