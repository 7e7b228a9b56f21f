"""A part of the collection: by grade, game and topic, or for a kind of mistake."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from batak_desktop.coach.review.kinds import MistakeKind

from .puzzle import Grade, Idea, Puzzle

Topic = Idea | Literal["sweeping", "sinking"]
TOPICS: tuple[Topic, ...] = (*Idea, "sweeping", "sinking")

# No ending with open cards teaches a bid, a burial, or how to lose a trick.
TOPIC_FOR: dict[MistakeKind, Topic] = {
    MistakeKind.DRAWING_TRUMPS: Idea.DRAW_TRUMPS,
    MistakeKind.TAKING: "sweeping",
    MistakeKind.KEEPING: Idea.KEEP,
    MistakeKind.RUFFING: Idea.RUFF,
    MistakeKind.FORCING: Idea.FORCE_OUT,
    MistakeKind.OPENING: Idea.THROW_IN,
    MistakeKind.SINKING: "sinking",
}


def _has_topic(puzzle: Puzzle, topic: Topic) -> bool:
    if topic == "sweeping":
        return puzzle.takes_all
    return puzzle.sinks if topic == "sinking" else topic == puzzle.idea


class Selection(NamedTuple):
    """None is any."""

    grade: Grade | None = None
    variant: str | None = None
    topic: Topic | None = None

    def of(self, puzzles: Iterable[Puzzle]) -> list[Puzzle]:
        return [
            each
            for each in puzzles
            if self.grade in (None, each.grade)
            and self.variant in (None, each.variant)
            and (self.topic is None or _has_topic(each, self.topic))
        ]
