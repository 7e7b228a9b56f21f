"""Which of the puzzles found are kept, and in what order."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import chain, zip_longest

from batak_desktop.game.puzzles.puzzle import Grade, Idea

from .mining import Find


def choose(hands: Iterable[list[Find]], each_grade: int) -> list[Find]:
    """At most one of a hand's finds, since one gives the next away. The ideas take turns."""
    heaps: dict[tuple[Grade | None, Idea | None], list[Find]] = defaultdict(list)
    for finds in filter(None, hands):
        find = min(finds, key=lambda each: (each.puzzle.idea is None, each.effort))
        heaps[find.puzzle.grade, find.puzzle.idea].append(find)
    chosen: list[Find] = []
    for grade in Grade:
        turns = zip_longest(*(heaps[grade, idea] for idea in (*Idea, None)))
        chosen += list(filter(None, chain.from_iterable(turns)))[:each_grade]
    return chosen
