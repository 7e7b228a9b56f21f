"""Work that takes seconds, cut into steps so that the table's moves can go between them."""

from collections.abc import Generator
from typing import TypeVar

T = TypeVar("T")

# It yields after each step, which takes no longer than a bot's move, and returns its result.
Steps = Generator[None, None, T]


def finish(steps: Steps[T]) -> T:
    """All of them at once."""
    try:
        while True:
            next(steps)
    except StopIteration as end:
        result: T = end.value
        return result
