"""Small things kept beside the matches, such as score pads. Each kind defines its own struct."""

import sqlite3
from collections.abc import Hashable
from contextlib import suppress
from typing import Annotated, Any, ClassVar, Self, TypeVar

import msgspec

from .schema import checksum

# The owner of what belongs to no one profile.
HOUSEHOLD = ""


class Document(msgspec.Struct, frozen=True):
    """Subclass it and set `kind`, which never changes. A field added later needs a default."""

    kind: ClassVar[str]
    id: str


D = TypeVar("D", bound=Document)


class Filed(msgspec.Struct, frozen=True):
    """A document of any kind, as it is stored."""

    owner: str
    kind: str
    id: str
    # How often it has been written. Unlike a time, this needs no clock to be right.
    revision: Annotated[int, msgspec.Meta(ge=0, le=2**53)]
    # JSON text.
    body: str

    @classmethod
    def of(cls, document: Document, owner: str) -> Self:
        return cls(owner, document.kind, document.id, 1, msgspec.json.encode(document).decode())

    @property
    def key(self) -> tuple[str, str, str]:
        return self.owner, self.kind, self.id


_KEY = "owner = ? AND kind = ? AND id = ?"
_SOUND = "checksum IS checksum(CAST(body AS BLOB))"


class Documents:
    def __init__(self, connection: sqlite3.Connection) -> None:
        self._connection = connection

    def read(self, kind: type[D], owner: str, only: str | None = None) -> list[D]:
        """Last written first. One that does not fit its struct is left out, and left alone."""
        decode, found = msgspec.json.Decoder(kind).decode, []
        for (body,) in self._select("CAST(body AS BLOB)", "TRUE", owner, kind.kind, only):
            with suppress(ValueError, RecursionError):
                found.append(decode(body or b""))
        return found

    def spoiled(self, kind: type[D], owner: str, only: str | None = None) -> set[Hashable]:
        """The keys of those that are no longer what was written."""
        return set(self._select("owner, kind, id", f"NOT {_SOUND}", owner, kind.kind, only))

    def _select(
        self, columns: str, condition: str, owner: str, kind: str, only: str | None
    ) -> list[tuple[Any, ...]]:
        key = "owner = ? AND kind = ?" if only is None else _KEY
        query = f"SELECT {columns} FROM documents WHERE {key} AND {condition} ORDER BY rowid DESC"
        values = (owner, kind) if only is None else (owner, kind, only)
        return self._connection.execute(query, values).fetchall()

    def write(self, document: Filed) -> None:
        query = f"SELECT CAST(revision AS INTEGER) FROM documents WHERE {_KEY}"
        (revision,) = self._connection.execute(query, document.key).fetchone() or (0,)
        self._put(msgspec.structs.replace(document, revision=(revision or 0) + 1))

    def merge(self, copy: Filed) -> bool:
        """Takes a copy from elsewhere, if it has been written more often or ours is damaged."""
        query = f"SELECT 1 FROM documents WHERE {_KEY} AND revision >= ? AND {_SOUND}"
        wanted = not self._connection.execute(query, (*copy.key, copy.revision)).fetchone()
        if wanted:
            self._put(copy)
        return wanted

    def discard(self, key: tuple[str, str, str]) -> None:
        self._connection.execute(f"DELETE FROM documents WHERE {_KEY}", key)

    def _put(self, document: Filed) -> None:
        self._connection.execute(
            "INSERT OR REPLACE INTO documents VALUES (?, ?, ?, ?, ?, ?)",
            (*msgspec.structs.astuple(document), checksum(document.body)),
        )
