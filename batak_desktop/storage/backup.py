"""The backup file: gzipped JSON lines. A head, then a line for each match and each document."""

import gzip
import io
import json
import zlib
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import IO, Annotated, Any

import msgspec

from ..engine import RecordError
from ..engine.errors import Fault
from . import database
from .contents import Contents, contents_of
from .documents import Filed
from .entry import Entry, Review
from .files import MAX_BYTES, open_plain_file, parse_json, replacing
from .household import Household, Person
from .schema import MIGRATIONS, SQL_ERRORS
from .summary import Summary

FORMAT = 2
MAX_UNPACKED = 512 * 2**20
_MAX_LINE = 4 * MAX_BYTES
_GZIP = b"\x1f\x8b"

Count = Annotated[int, msgspec.Meta(ge=0, le=10**9)]


class _Version(msgspec.Struct):
    batak_backup: int


class _Head(_Version):
    people: list[dict[str, Any]]
    matches: Count
    documents: Count


class _Head1(_Version):
    # All are the one player's.
    profiles: list[str]
    settings: dict[str, Any]
    matches: Count


class _Entry1(msgspec.Struct):
    summary: Summary
    record: str
    reviews: tuple[Review, ...] = ()


def write_backup(path: Path, contents: Contents) -> int:
    """Gives the number of matches."""
    people = [person.written() for person in contents.household.people]
    entries = contents.doubtful + contents.entries
    head = _Head(FORMAT, people, len(entries), len(contents.documents))
    with replacing(path) as file, gzip.GzipFile("", "wb", 6, file) as packed:
        for line in (head, *entries, *contents.documents):
            packed.write(msgspec.json.encode(line) + b"\n")
    return len(entries)


def read_backup(path: Path, known: Household) -> Contents:
    """Packed, unpacked, or one of the automatic backups. Raises `RecordError` for anything else."""
    with open_plain_file(path) as file:
        start = file.read(len(database.HEADER))
        file.seek(0)
        if start != database.HEADER:
            try:
                return _read(_lines(gzip.open(file) if start.startswith(_GZIP) else file))
            except RecordError:
                raise
            except (gzip.BadGzipFile, EOFError, zlib.error, ValueError, RecursionError) as error:
                raise RecordError(f"not a whole Batak backup: {error}") from error
    return _read_database(path, known)


def _read(lines: Iterator[str]) -> Contents:
    given = parse_json(next(lines, "").encode())
    version = msgspec.convert(given, _Version).batak_backup
    if version > FORMAT:
        raise RecordError("the backup is a later release's", Fault.NEWER_FORMAT)
    if version == FORMAT:
        head = msgspec.convert(given, _Head)
        household = Household.of(map(Person.read, head.people))
        entries = [msgspec.json.decode(line, type=Entry) for line in islice(lines, head.matches)]
        documents = [msgspec.json.decode(line, type=Filed) for line in lines]
    else:
        old = msgspec.convert(given, _Head1)
        owner, *aliases = old.profiles or [""]
        household = Household.of(
            [Person.read(old.settings | {"profile": owner, "aliases": aliases})]
        )
        matches = (msgspec.json.decode(line, type=_Entry1) for line in lines)
        entries, documents = [Entry({owner: m.summary}, m.record, m.reviews) for m in matches], []
        head = _Head(version, [], old.matches, 0)
    if (len(entries), len(documents)) != (head.matches, head.documents):
        raise RecordError(f"the backup is not whole: {len(entries)} of {head.matches} matches")
    return Contents(household, entries, documents, [])


def _lines(file: IO[bytes] | gzip.GzipFile) -> Iterator[str]:
    encoding = json.detect_encoding(file.read(4))
    # Unpacking is far quicker than reading, and keeps nothing in memory.
    file.seek(MAX_UNPACKED)
    if file.read(1):
        raise RecordError("the backup is too large", Fault.TOO_LARGE)
    file.seek(0)
    with io.TextIOWrapper(file, encoding) as text:
        while line := text.readline(_MAX_LINE + 1):
            if len(line) > _MAX_LINE:
                raise RecordError("the backup is too large", Fault.TOO_LARGE)
            if line.strip():
                yield line


def _read_database(path: Path, known: Household) -> Contents:
    """Whatever can be read of it, since it may be the last copy."""
    if path.stat().st_size > MAX_UNPACKED:
        raise RecordError("the backup is too large", Fault.TOO_LARGE)
    try:
        if database.version_at(path) > len(MIGRATIONS):
            raise RecordError("the backup is a later release's", Fault.NEWER_FORMAT)
        with database.reading(path) as connection:
            contents = contents_of(connection, known, salvage=True)
    except SQL_ERRORS as error:
        raise RecordError(f"not a Batak backup: {error}") from error
    if not (contents.household.people or contents.entries):
        raise RecordError("not a Batak backup, or one that is past reading")
    return contents
