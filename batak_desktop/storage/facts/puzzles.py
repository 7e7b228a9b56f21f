"""Attempts at puzzles."""

from batak_desktop.game.puzzles.progress import puzzle_in
from batak_desktop.storage.store import Fact

from .kind import Category, Kind


class PuzzleKind(Kind):
    def counted_as(self, fact: Fact) -> tuple[Category, str] | None:
        return (Category.PUZZLES, puzzle) if (puzzle := puzzle_in(fact.id)) else None


class AnswerKind(Kind):
    def counted_as(self, fact: Fact) -> tuple[Category, str] | None:
        return Category.PUZZLES, fact.id.partition("/")[0]
