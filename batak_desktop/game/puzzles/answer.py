"""An answer to one of the player's own puzzles."""

from datetime import date, datetime
from typing import Annotated, Self

from msgspec import Meta

from batak_desktop.game.about import new_id
from batak_desktop.game.document import Document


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
