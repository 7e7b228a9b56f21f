"""Reading and writing `.batak` files, and the plain-file care that the rest of storage shares."""

import errno
import json
import math
import os
import re
import stat
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import chain, count
from pathlib import Path
from typing import Any, BinaryIO

from ..engine import Match, RecordError
from ..engine.errors import Fault, brief

MAX_BYTES = 4 * 2**20
MAX_DEPTH = 32
# What editors save. The last is Notepad's "ANSI" on a Turkish Windows.
_ENCODINGS = [
    *(f"utf_{n}{order}" for n in (16, 32) for order in ("", "_le", "_be")),
    "utf_8",
    "cp1254",
]

# A string, or a comma before a closing bracket, which the record format allows. The closing quote
# is optional, so that no text takes more than one pass.
_SPARE_COMMA = re.compile(r'("[^"\\]*(?:\\.?[^"\\]*)*"?)|,(?=\s*[\]}])', re.DOTALL)


def read_match(path: Path) -> Match:
    """Raises `RecordError` for what the file holds, and `OSError` if it cannot be read."""
    return Match.from_record(read_json(path))


def write_match(path: Path, match: Match) -> None:
    with replacing(path) as file:
        # ASCII, which no editor's choice of encoding can spoil.
        file.write(json.dumps(match.to_record(), indent=2).encode() + b"\n")


def read_json(path: Path) -> Any:
    with open_plain_file(path) as file:
        data = file.read(MAX_BYTES + 1)
    if len(data) > MAX_BYTES:
        raise RecordError(f"the file is larger than {MAX_BYTES // 2**20} MiB", Fault.TOO_LARGE)
    return parse_json(decoded(data))


def decoded(data: bytes) -> str:
    # Imported here, so that the window's start does not wait for it.
    from charset_normalizer import from_bytes

    # At its own threshold, JSON's punctuation would pass for garbled text.
    readings = from_bytes(data, cp_isolation=_ENCODINGS, threshold=1)
    if not readings:
        raise RecordError("not a Batak record: it is not text")
    # One short name is too little to go by, and would let clean UTF-8 pass for Windows-1254.
    return str(min(readings, key=lambda each: each.encoding != "utf_8"))


def parse_json(text: str) -> Any:
    if not text.strip():
        raise RecordError("the file is empty")
    too_deep = RecordError(f"the file nests more than {MAX_DEPTH} deep", Fault.TOO_LARGE)
    try:
        value = json.loads(
            _SPARE_COMMA.sub(lambda found: found[1] or " ", text),
            strict=False,
            object_pairs_hook=_without_repeats,
            parse_float=_finite,
            parse_constant=_finite,
        )
    except json.JSONDecodeError as error:
        place = f"line {error.lineno}, column {error.colno}"
        raise RecordError(f"not a Batak record: broken JSON at {place}") from error
    except RecursionError as error:
        raise too_deep from error
    except RecordError:
        raise
    except ValueError as error:
        raise RecordError("not a Batak record: a number is out of range") from error
    if not _fits(value, MAX_DEPTH):
        raise too_deep
    return value


def _fits(value: object, depth: int) -> bool:
    if not isinstance(value, dict | list):
        return True
    parts = value.values() if isinstance(value, dict) else value
    return depth > 0 and all(_fits(part, depth - 1) for part in parts)


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for key, value in pairs:
        if key in found:
            raise RecordError(f"the key {brief(key)} is given twice")
        found[key] = value
    return found


def _finite(text: str) -> float:
    if not math.isfinite(number := float(text)):
        raise ValueError(text)
    return number


@contextmanager
def open_plain_file(path: Path) -> Iterator[BinaryIO]:
    """Refuses pipes and devices, which may never open or never end."""
    mode = Path(path).stat().st_mode
    if stat.S_ISDIR(mode):
        raise IsADirectoryError(errno.EISDIR, os.strerror(errno.EISDIR), str(path))
    if not stat.S_ISREG(mode):
        raise OSError(errno.EINVAL, "Not an ordinary file", str(path))
    with Path(path).open("rb") as file:
        yield file


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """A file that takes the place of `path` once it is whole and on the disk, or else never."""
    target = Path(os.path.realpath(path))
    if target.exists() and not target.is_file():
        raise OSError(errno.EINVAL, "Not an ordinary file", str(path))
    # A short name of its own, since the target's may be as long as names can be.
    draft = target.with_name(f".batak-{os.urandom(6).hex()}.tmp")
    try:
        with draft.open("xb") as file:
            yield file
            synchronise(file)
        with suppress(OSError):
            draft.chmod(stat.S_IMODE(target.stat().st_mode))
        draft.replace(target)
    finally:
        with suppress(OSError):
            draft.unlink()


def synchronise(file: BinaryIO) -> None:
    """Returns once the file would survive a power cut."""
    file.flush()
    os.fsync(file.fileno())
    if sys.platform == "darwin":
        import fcntl

        # There fsync stops at the drive's own cache. A network drive has no such call.
        with suppress(OSError):
            fcntl.fcntl(file.fileno(), fcntl.F_FULLFSYNC)


def free_name(path: Path) -> Path:
    """With a number, if the name is taken."""
    numbered = (path.with_stem(f"{path.stem}-{number}") for number in count(2))
    return next(each for each in chain([path], numbered) if not os.path.lexists(each))
