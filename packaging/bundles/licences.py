"""Finds who each bundled file comes from, and their licence. Runs in the Python being bundled."""

import json
import os
import re
import sys
import sysconfig
from collections.abc import Iterator
from importlib import metadata
from pathlib import Path
from typing import NamedTuple

from bundles.contents import Entry

_LICENCE_NAME = re.compile(r"(LICEN[CS]E|COPYING|COPYRIGHT|NOTICE)(?!.*\.(RTF|DOCX)$)", re.I)
# Qt's texts are among the game's resources; SQLite is public domain; the game is ours.
_WITHOUT_TEXTS = {"pyside6_essentials", "shiboken6", "libsqlite", "batak-desktop"}


class _Component(NamedTuple):
    name: str
    version: str
    texts: tuple[Path, ...]


def gather(entries: list[Entry], folder: Path) -> list[Entry]:
    """Write a text file for each component of `entries`, refusing one of unknown licence."""
    owners = {_key(file): owner for owner, files in _components() for file in files}
    used = {_distribution(metadata.distribution("pyinstaller"))}
    for _, source, kind in entries:
        # A namespace package has no file, and a link has only a place in the bundle.
        if source and source != "-" and kind != "SYMLINK":
            used.add(owners.get(_key(source)) or _python(Path(source)))
    texts = {}
    for name, version, paths in used:
        if name.lower() in _WITHOUT_TEXTS:
            continue
        if not paths:
            raise SystemExit(f"{name} is in the bundle, but its licence was not found.")
        parts = [f"{name} {version}", *(path.read_text("utf-8", "replace") for path in paths)]
        texts[f"{name}.txt"] = "\n\n".join(parts)
    folder.mkdir(parents=True, exist_ok=True)
    for name, text in texts.items():
        (folder / name).write_text(text, "utf-8")
    place = Path("batak_desktop", "resources", "licences")
    return [(str(place / name), str(folder / name), "DATA") for name in texts]


def _key(path: str | Path) -> str:
    return os.path.normcase(os.path.abspath(path))  # noqa: PTH100 (resolving is slow under Wine)


def _components() -> Iterator[tuple[_Component, list[Path]]]:
    for record in Path(sys.base_prefix).glob("conda-meta/*.json"):
        package = json.loads(record.read_text("utf-8"))
        texts = Path(package["extracted_package_dir"], "info", "licenses").rglob("*")
        component = _Component(package["name"], package["version"], _licences(texts))
        yield component, [Path(sys.base_prefix, file) for file in package["files"]]
    for distribution in metadata.distributions():
        yield _distribution(distribution), list(_files(distribution))


def _files(distribution: metadata.Distribution) -> Iterator[Path]:
    return (Path(file.locate()) for file in distribution.files or [])


def _distribution(distribution: metadata.Distribution) -> _Component:
    texts = _licences(file for file in _files(distribution) if ".dist-info" in str(file))
    return _Component(distribution.name, distribution.version, texts)


def _licences(files: Iterator[Path]) -> tuple[Path, ...]:
    found = (file for file in files if _LICENCE_NAME.match(file.name) and file.is_file())
    return tuple(sorted(found, key=lambda file: (len(file.parts), file)))


def _python(source: Path) -> _Component:
    """The owner of what no package claims: python.org's Python keeps no list of its files."""
    if not source.resolve().is_relative_to(Path(sys.base_prefix).resolve()):
        raise SystemExit(f"{source} is in the bundle, but belongs to no known package.")
    texts = _licences(Path(sysconfig.get_path("stdlib")).glob("LICENSE*"))
    return _Component("python", sys.version.split()[0], texts)
