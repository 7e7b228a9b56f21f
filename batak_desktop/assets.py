"""Where the files of resources/ are, in a checkout, a wheel or a bundle."""

from importlib import import_module
from pathlib import Path

_ROOT = Path(import_module("batak_desktop.resources").__path__[0])


def asset(*parts: str) -> Path:
    return _ROOT.joinpath(*parts)
