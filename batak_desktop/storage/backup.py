"""The backup file: gzipped JSON lines, a head and then one line for each match."""

import gzip
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from ..engine import RecordError
from ..engine.errors import Fault
from .files import MAX_BYTES, open_plain_file, parse_json, replacing
from .settings import Settings, settings_from
from .store import Entry

FORMAT = 1
MAX_UNPACKED = 512 * 2**20
_MAX_LINE = 4 * MAX_BYTES


class _Version(msgspec.Struct):
    batak_backup: int


class _Head(_Version):
    profiles: list[str]
    settings: dict[str, Any]
    matches: int


class Backup(NamedTuple):
    profiles: list[str]
    settings: Settings
    entries: list[Entry]


def write_backup(path: Path, backup: Backup) -> None:
    settings = msgspec.to_builtins(backup.settings)
    head = _Head(FORMAT, backup.profiles, settings, len(backup.entries))
    with replacing(path) as file, gzip.GzipFile("", "wb", 6, file) as packed:
        for line in (head, *backup.entries):
            packed.write(msgspec.json.encode(line) + b"\n")


def read_backup(path: Path) -> Backup:
    """Raises `RecordError` unless the whole file is sound."""
    with open_plain_file(path) as file, gzip.GzipFile(fileobj=file) as packed:
        try:
            lines = _lines(packed)
            given = parse_json(next(lines, b""))
            if msgspec.convert(given, _Version).batak_backup > FORMAT:
                raise RecordError("the backup is a later release's", Fault.NEWER_FORMAT)
            head = msgspec.json.decode(msgspec.json.encode(given), type=_Head)
            entries = [msgspec.json.decode(line, type=Entry) for line in lines]
        except RecordError:
            raise
        except (gzip.BadGzipFile, EOFError, zlib.error, ValueError, RecursionError) as error:
            raise RecordError(f"not a whole Batak backup: {error}") from error
    if len(entries) != head.matches:
        raise RecordError(f"the backup holds {len(entries)} of its {head.matches} matches")
    return Backup(head.profiles, settings_from(head.settings)[0], entries)


def _lines(packed: gzip.GzipFile) -> Iterator[bytes]:
    while line := packed.readline(_MAX_LINE + 1):
        if len(line) > _MAX_LINE or packed.tell() > MAX_UNPACKED:
            raise RecordError("the backup is too large", Fault.TOO_LARGE)
        yield line
