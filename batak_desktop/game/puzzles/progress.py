"""What a profile has done at the puzzles.

Each note is a document of its own that never changes, so writing it twice counts once, and two
computers' backups add up.
"""

from collections.abc import Callable, Iterable
from datetime import date, datetime
from enum import StrEnum, auto
from typing import Annotated, Self

from msgspec import Meta

from batak_desktop.game.about import new_id
from batak_desktop.game.document import Document

from .puzzle import Puzzle


class Result(StrEnum):
    """Best first."""

    AT_ONCE = auto()
    SOLVED = auto()
    # A wrong card, a hint, or a look at the solution.
    MISSED = auto()


_SUCCESSES = (Result.AT_ONCE, Result.SOLVED)


class PuzzleNote(Document, frozen=True):
    """Its id is all of it: `RESULT/PUZZLE`, or `day/DATE`."""

    kind = "puzzle"


def puzzle_in(note_id: str) -> str:
    """Empty for a day's note."""
    how, _, puzzle = note_id.partition("/")
    return puzzle if how in tuple(Result) else ""


def is_success(note_id: str) -> bool:
    return note_id.partition("/")[0] in _SUCCESSES


class Progress:
    def __init__(self, facts: Iterable[PuzzleNote], keep: Callable[[PuzzleNote], object]) -> None:
        self._known, self._keep = {fact.id for fact in facts}, keep
        self._best = self._best_results()

    def _best_results(self) -> dict[str, Result]:
        notes = [name.partition("/") for name in self._known]
        worst_first = reversed(Result)
        return {puzzle: each for each in worst_first for how, _, puzzle in notes if how == each}

    def result(self, puzzle: Puzzle) -> Result | None:
        return self._best.get(puzzle.id)

    def has_solved(self, puzzle: Puzzle) -> bool:
        return self.result(puzzle) in _SUCCESSES

    @property
    def solved_count(self) -> int:
        return len({puzzle_in(name) for name in self._known if is_success(name)})

    def has_done(self, day: date) -> bool:
        return f"day/{day}" in self._known

    def note(self, puzzle: Puzzle, result: Result, day: date | None = None) -> None:
        """`day` is the one whose puzzle it is. A miss is remembered from sitting to sitting."""
        if result is Result.AT_ONCE and self.result(puzzle) is Result.MISSED:
            result = Result.SOLVED
        if not self.has_solved(puzzle):
            self._add(f"{result}/{puzzle.id}")
        if day and result is not Result.MISSED:
            self._add(f"day/{day}")

    def next_in(self, puzzles: list[Puzzle], after: Puzzle | None = None) -> Puzzle | None:
        """The next one unsolved, going round to the start."""
        place = puzzles.index(after) if after and after in puzzles else -1
        others = (each for each in puzzles[place + 1 :] + puzzles[: place + 1] if each != after)
        return next((each for each in others if not self.has_solved(each)), None)

    def _add(self, name: str) -> None:
        if name not in self._known:
            self._known.add(name)
            self._best = self._best_results()
            self._keep(PuzzleNote(name))


class PuzzleAnswer(Document, frozen=True):
    """One attempt. It never changes, so two computers' answers add up."""

    kind = "own_puzzle_answer"

    puzzle: str
    time: Annotated[datetime, Meta(tz=True)]
    is_right: bool

    @classmethod
    def of(cls, puzzle: str, time: datetime, is_right: bool) -> Self:
        return cls(f"{puzzle}/{new_id()}", puzzle, time, is_right)

    @property
    def day(self) -> date:
        return self.time.astimezone().date()
