"""What a profile's judged hands say: a level for each game, where the points go, and a habit."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime
from functools import cached_property
from typing import NamedTuple

from batak_desktop.bots.levels import LEVELS
from batak_desktop.coach.review.kinds import MistakeKind, Part
from batak_desktop.coach.review.outline import KeptDecision
from batak_desktop.coach.review.skill import FEWEST_HANDS, LATEST_HANDS, Skill, cost_of, skill_of

from .judgement import JudgedHand

# Fewer mistakes of a kind than this are no habit.
_FEWEST_TIMES = 4
_MOST_CURVE_POINTS = 100


class Mistake(NamedTuple):
    hand: JudgedHand
    decision: KeptDecision

    @property
    def id(self) -> str:
        """The same on every computer, and in every copy of the match."""
        return f"{self.hand.outline.deal}-{self.decision.move_count}"


class Habit(NamedTuple):
    kind: MistakeKind
    times: int
    # All the mistakes that it is counted among.
    among: int
    costliest: Mistake


def mistakes_in(hands: Iterable[JudgedHand]) -> Iterator[Mistake]:
    return (Mistake(hand, each) for hand in hands for each in hand.outline.decisions if each.kind)


class GameSkill:
    """One game's hands that had something to decide without help, the latest last."""

    def __init__(self, variant: str, hands: Sequence[JudgedHand]) -> None:
        self.variant, self.hands = variant, hands
        self._latest = hands[-LATEST_HANDS:]

    @cached_property
    def skill(self) -> Skill | None:
        """None while there are too few hands to show even a guess."""
        costs = [cost_of(hand.outline) for hand in self._latest]
        return skill_of(self.variant, costs) if len(costs) >= FEWEST_HANDS else None

    def curve(self) -> list[tuple[datetime, Skill]]:
        """The skill as it stood after each hand, or after fewer where there are many."""
        count, costs = len(self.hands), [cost_of(hand.outline) for hand in self.hands]
        ends = reversed(range(count, FEWEST_HANDS - 1, -1 - count // _MOST_CURVE_POINTS))
        skills = ((end, skill_of(self.variant, costs[:end])) for end in ends)
        return [(self.hands[end - 1].date, skill) for end, skill in skills if skill]

    def losses(self) -> dict[Part, float]:
        """The points lost a hand, in each part of the game that has come up."""
        lost: dict[Part, float] = defaultdict(float)
        for hand in self._latest:
            for each in hand.outline.decisions:
                if not each.is_helped:
                    lost[each.part] += each.cost / len(self._latest)
        return {part: lost[part] for part in Part if part in lost}

    def habit(self) -> Habit | None:
        mistakes = list(mistakes_in(self._latest))
        kinds = Counter(
            kind for _, each in mistakes if (kind := each.kind) and kind != MistakeKind.OTHER
        )
        if not kinds or max(kinds.values()) < _FEWEST_TIMES:
            return None
        ((kind, times),) = kinds.most_common(1)
        own = (each for each in mistakes if each.decision.kind is kind)
        return Habit(kind, times, len(mistakes), max(own, key=lambda each: each.decision.cost))

    def better_table(self, table: str) -> str | None:
        """Where the player has outgrown opponents of that level, or is two levels below them."""
        if self.skill is None or self.skill.level is None:
            return None
        own, theirs = LEVELS.index(self.skill.level), LEVELS.index(table)
        if own > theirs:
            return LEVELS[own]
        return LEVELS[own + 1] if own + 1 < theirs else None


def skills_in(hands: Iterable[JudgedHand]) -> list[GameSkill]:
    """`hands` are in the order played. The game with the most comes first."""
    games: dict[str, list[JudgedHand]] = defaultdict(list)
    for hand in hands:
        if any(each.stake and not each.is_helped for each in hand.outline.decisions):
            games[hand.outline.variant].append(hand)
    return sorted((GameSkill(*each) for each in games.items()), key=lambda each: -len(each.hands))
