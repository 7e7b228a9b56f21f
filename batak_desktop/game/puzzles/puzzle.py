"""A puzzle, and the game's collection. docs/developers/puzzles.md gives the format."""

from collections.abc import Sequence
from datetime import date
from enum import IntEnum, StrEnum, auto
from functools import cache
from typing import Any

import msgspec

from batak_desktop.assets import asset
from batak_desktop.engine import Match

FILE_NAME = "puzzles.jsonl"


class Grade(IntEnum):
    EASY = 1
    MEDIUM = 2
    HARD = 3


class Idea(StrEnum):
    FORCE_OUT = auto()
    FORCE_RUFF = auto()
    DRAW_TRUMPS = auto()
    CROSS = auto()
    RUFF = auto()
    THROW_IN = auto()
    KEEP = auto()


class Puzzle(msgspec.Struct, frozen=True, kw_only=True, omit_defaults=True):
    """One that is made from a player's own mistake has no id and no grade."""

    id: str = ""
    grade: Grade | None = None
    idea: Idea | None = None
    # The mover is a defender, and the goal sinks the contract.
    sinks: bool = False
    # The goal is every trick that is left.
    takes_all: bool = False
    # The tricks that the mover's side must have when the hand ends.
    goal: int
    # Every first card that gets there.
    solution: tuple[str, ...]
    record: dict[str, Any]

    @property
    def variant(self) -> str:
        return str(self.record["rules"]["variant"])

    def match(self) -> Match:
        return Match.from_record(self.record)


@cache
def collection() -> tuple[Puzzle, ...]:
    return tuple(msgspec.json.Decoder(Puzzle).decode_lines(asset(FILE_NAME).read_bytes()))


def of_the_day(puzzles: Sequence[Puzzle], day: date) -> Puzzle:
    """Ids are hashes, so their order is a shuffle, and none comes twice until all have come."""
    return sorted(puzzles, key=lambda puzzle: puzzle.id)[day.toordinal() % len(puzzles)]


def number_of(puzzle: Puzzle) -> int:
    """Its line in the file, which only ever grows at the end."""
    return _numbers()[puzzle.id]


@cache
def _numbers() -> dict[str, int]:
    return {each.id: line for line, each in enumerate(collection(), 1)}
