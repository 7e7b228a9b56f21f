"""The licences of what the game carries. Reading them touches the disk: do it off the window."""

import sys
import sysconfig
from collections.abc import Iterable
from importlib import metadata
from pathlib import Path

from batak_desktop.assets import asset

# Not Qt: its wheels bring its commercial licence or none, so the LGPL is among our resources.
_DISTRIBUTIONS = (
    "numpy",
    "msgspec",
    "miniaudio",
    "cffi",
    "platformdirs",
    "threadpoolctl",
    "charset-normalizer",
)


def licence_texts() -> dict[str, str]:
    """By component, Qt first. A bundle has copies of what installed packages come with."""
    texts = {} if getattr(sys, "frozen", False) else _installed()
    texts |= {file.stem: _read([file]) for file in asset("licences").glob("*.txt")}
    names = sorted(texts, key=lambda name: (not name.startswith("Qt"), name.casefold()))
    return {name: texts[name] for name in names}


def _installed() -> dict[str, str]:
    texts = {"Python": _read(Path(sysconfig.get_path("stdlib")).glob("LICENSE*"))}
    texts["Python"] = texts["Python"] or _read(Path(sys.base_prefix).glob("LICENSE*.txt"))
    for name in _DISTRIBUTIONS:
        try:
            package = metadata.distribution(name)
        except metadata.PackageNotFoundError:
            continue
        notes = (file for file in package.files or () if file.parts[0].endswith(".dist-info"))
        files = (file for file in notes if file.name.upper().startswith(("LICEN", "COPYING")))
        # Some wheels name their licence but do not include it.
        fields = ("License-Expression", "License")
        named = [value for key in fields for value in package.metadata.get_all(key) or ()]
        full = _read(Path(str(file.locate())) for file in sorted(files, key=lambda f: len(f.parts)))
        texts[name] = "\n\n".join([f"{name} {package.version}", *([full] if full else named)])
    return {name: text for name, text in texts.items() if text}


def _read(files: Iterable[Path]) -> str:
    return "\n\n".join(file.read_text("utf-8", "replace") for file in files if file.is_file())
