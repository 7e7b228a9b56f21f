"""Saving and asking for what is not a match: pads, tournaments, attempts at puzzles."""

from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from datetime import datetime
from typing import TypeVar

import msgspec

from batak_desktop.game.about import clean_time
from batak_desktop.game.document import Document
from batak_desktop.game.puzzles.progress import PuzzleAnswer, PuzzleNote, is_success, puzzle_in

from .database.writer import Writer
from .store import Fact, Store

D = TypeVar("D", bound=Document)


class SavedDocuments:
    """The owner is the current profile, unless another is named or the kind is the household's."""

    def __init__(self, writer: Writer, on_saved: Callable[[bool], object]) -> None:
        self._writer, self._on_saved = writer, on_saved

    def put(self, document: Document, owner: str | None = None) -> Future[None]:
        """It is dropped if its owner has been removed meanwhile."""
        whose = self._owner(type(document), owner)

        def change(store: Store) -> None:
            if not whose or store.household().find(whose):
                store.put(Fact.of(document, store.household().id_of(whose)))

        return self._write(change)

    def discard(self, kind: type[Document], name: str, owner: str | None = None) -> Future[None]:
        whose = self._owner(kind, owner)
        return self._write(lambda store: store.delete(kind.kind, name, whose))

    def all(self, kind: type[D], owner: str | None = None) -> Future[list[D]]:
        """Last written first."""
        whose = self._owner(kind, owner)
        return self._writer.read(lambda store: documents_in(store, kind, whose))

    def _owner(self, kind: type[Document], owner: str | None) -> str:
        return "" if kind.is_shared else owner or self._writer.household.current.id

    def _write(self, change: Callable[[Store], None]) -> Future[None]:
        written = self._writer.write(change)
        self._on_saved(False)
        return written


def documents_in(store: Store, kind: type[D], owner: str) -> list[D]:
    """Last written first. One that does not fit its struct is left out, and left alone."""

    def read_from(first: int) -> dict[int, D]:
        decode, found = msgspec.json.Decoder(kind).decode, {}
        for position, fact in store.facts(
            f"{own} AND +rowid >= ?", kind.kind, owner, first
        ).items():
            with suppress(ValueError, RecursionError):
                found[position] = decode(fact.body)
        return found

    own = "kind = ? AND owner = ?"
    query = f"SELECT rowid, checksum FROM facts WHERE {own} ORDER BY +rowid DESC"
    return list(store.decoded(query, kind.kind, owner, read_from=read_from).values())


def puzzles_solved_by(store: Store, profile: str) -> dict[str, datetime | None]:
    """When each puzzle was first solved, where that is known. Their own mistakes count too."""
    notes = store.facts("kind = ? AND owner = ?", PuzzleNote.kind, profile).values()
    latest_first = sorted(notes, key=lambda note: note.saved, reverse=True)
    solved = {puzzle_in(n.id): clean_time(n.saved) for n in latest_first if is_success(n.id)}
    answers = sorted(
        documents_in(store, PuzzleAnswer, profile), key=lambda each: each.time, reverse=True
    )
    return solved | {each.puzzle: clean_time(each.time) for each in answers if each.is_right}
