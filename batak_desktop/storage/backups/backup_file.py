"""The `.batakbackup` file: gzipped JSON lines. A head, then a line for each fact."""

import gzip
import io
import json
import zlib
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import IO, Annotated, Any

import msgspec

from batak_desktop.engine import RecordError
from batak_desktop.engine.errors import Fault
from batak_desktop.game.household import Household, Profile
from batak_desktop.storage.contents import Contents
from batak_desktop.storage.store import FORMAT, HEADER, Fact

from ..files import MAX_BYTES, open_plain_file, parse_json, replacing
from . import older_formats
from .database_file import read_database

MAX_UNPACKED = 512 * 2**20
MAX_LINES = 10**6
_MAX_LINE = 4 * MAX_BYTES
_GZIP = b"\x1f\x8b"

_Count = Annotated[int, msgspec.Meta(ge=0)]


class _Head(msgspec.Struct):
    batak_backup: int
    people: list[dict[str, Any]] = []
    # How many lines follow: facts, or in formats 1 and 2 matches and documents.
    facts: _Count = 0
    matches: _Count = 0
    documents: _Count = 0


def write_backup(path: Path, household: Household, facts: list[Fact]) -> None:
    people = [profile.written() for profile in household.profiles]
    head = {"batak_backup": FORMAT, "people": people, "facts": len(facts)}
    with replacing(path) as file, gzip.GzipFile("", "wb", 6, file) as packed:
        for line in (head, *facts):
            packed.write(msgspec.json.encode(line) + b"\n")


def read_backup(path: Path) -> Contents:
    """Packed, unpacked, or one of the automatic backups. Raises `RecordError` for anything else."""
    with open_plain_file(path) as file:
        start = file.read(len(HEADER))
        file.seek(0)
        if start != HEADER:
            try:
                return _read(_text_of(gzip.open(file) if start.startswith(_GZIP) else file))
            except RecordError:
                raise
            except (gzip.BadGzipFile, EOFError, zlib.error, ValueError, RecursionError) as error:
                raise RecordError(f"not a whole Batak backup: {error}") from error
    if path.stat().st_size > MAX_UNPACKED:
        raise _too_large()
    return read_database(path)


def _text_of(file: IO[bytes] | gzip.GzipFile) -> IO[str]:
    encoding = json.detect_encoding(file.read(4))
    file.seek(0)
    return io.TextIOWrapper(file, encoding)


def _read(text: IO[str]) -> Contents:
    lines = _lines(text)
    given = parse_json(next(lines, ""))
    head = msgspec.convert(given, _Head)
    if head.batak_backup > FORMAT:
        raise RecordError("the backup is a later release's", Fault.NEWER_FORMAT)
    declared = head.facts + head.matches + head.documents
    if declared > MAX_LINES:
        raise _too_large()
    # Counted first, which keeps nothing in memory.
    if (count := sum(1 for _ in islice(lines, declared + 1))) != declared:
        found = "more" if count > declared else count
        raise RecordError(f"the backup is not whole: it declares {declared} lines and has {found}")
    text.seek(0)
    rest = islice(_lines(text), 1, None)
    household = Household.of(map(Profile.read, head.people))
    if head.batak_backup < FORMAT:
        return older_formats.from_backup(given, household, islice(rest, head.matches), rest)
    return Contents(household, [msgspec.json.decode(line, type=Fact) for line in rest])


def _lines(text: IO[str]) -> Iterator[str]:
    size = spare = 0
    while line := text.readline(_MAX_LINE + 1):
        size += len(line)
        if len(line) > _MAX_LINE or size > MAX_UNPACKED:
            raise _too_large()
        # An editor may leave a blank line after each, and some more.
        spare += 1 if line.isspace() else -1
        if spare > 1000:
            raise RecordError("not a Batak backup: it is mostly blank lines")
        if not line.isspace():
            yield line


def _too_large() -> RecordError:
    limits = f"{MAX_UNPACKED // 2**20} MiB or {MAX_LINES:,} lines"
    return RecordError(f"the backup is too large: it has more than {limits}", Fault.TOO_LARGE)
