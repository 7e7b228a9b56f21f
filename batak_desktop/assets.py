"""Where the files of resources/ are, in a checkout, a wheel or a bundle."""

from importlib import resources
from pathlib import Path

_ROOT = Path(str(resources.files("batak_desktop.resources")))


def asset(*parts: str) -> Path:
    return _ROOT.joinpath(*parts)
