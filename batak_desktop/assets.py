"""Where the files of resources/ are, in a checkout, a wheel or a bundle."""

from importlib import resources
from pathlib import Path


def asset(*parts: str) -> Path:
    return Path(str(resources.files("batak_desktop.resources"))).joinpath(*parts)
