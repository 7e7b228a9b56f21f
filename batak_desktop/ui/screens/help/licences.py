"""The licences of what the game carries. Reading them touches the disk: do it off the window."""

import sys
import sysconfig
from collections.abc import Iterable
from pathlib import Path

from batak_desktop.assets import asset

_DISTRIBUTIONS = (
    "PySide6-Essentials",
    "numpy",
    "msgspec",
    "miniaudio",
    "cffi",
    "platformdirs",
    "threadpoolctl",
)


def licence_texts() -> dict[str, str]:
    """By component: a bundle's own copies, or else what the installed packages came with."""
    folder = asset("licences")
    if folder.is_dir():
        files = sorted(folder.glob("*.txt"), key=lambda file: file.stem.casefold())
        return {file.stem: _read([file]) for file in files}
    return _installed()


def _installed() -> dict[str, str]:
    # Slow to import, and of no use to a bundle.
    from importlib import metadata

    texts = {"Python": _read(Path(sysconfig.get_path("stdlib")).glob("LICENSE*"))}
    texts["Python"] = texts["Python"] or _read(Path(sys.base_prefix).glob("LICENSE*.txt"))
    for name in _DISTRIBUTIONS:
        try:
            package = metadata.distribution(name)
        except metadata.PackageNotFoundError:
            continue
        notes = (file for file in package.files or () if file.parts[0].endswith(".dist-info"))
        files = (file for file in notes if file.name.upper().startswith(("LICEN", "COPYING")))
        # Some wheels, Qt's among them, name their licence but do not include it.
        fields = ("License-Expression", "License")
        named = [value for key in fields for value in package.metadata.get_all(key) or ()]
        full = _read(Path(str(file.locate())) for file in sorted(files, key=lambda f: len(f.parts)))
        texts[name] = "\n\n".join([f"{name} {package.version}", *([full] if full else named)])
    return {name: text for name, text in texts.items() if text}


def _read(files: Iterable[Path]) -> str:
    return "\n\n".join(file.read_text("utf-8", "replace") for file in files if file.is_file())
