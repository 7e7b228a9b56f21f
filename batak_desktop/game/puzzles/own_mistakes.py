"""The player's own misplayed cards, which come back until they have been put right a few times."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from datetime import date, timedelta
from typing import Any, NamedTuple

from batak_desktop.coach.review.findings import Finding
from batak_desktop.coach.review.hands import Hand
from batak_desktop.coach.review.kept import from_data
from batak_desktop.engine import Match
from batak_desktop.game.reviews.hands import finished_hands
from batak_desktop.game.reviews.judgement import JudgedHand
from batak_desktop.game.reviews.skills import Mistake, mistakes_in

from .progress import PuzzleAnswer

# The days until it comes back, by the right answers in a row so far. One more, and it is learnt.
_WAITS = (1, 3, 10)
# Someone who errs a lot should not be met by a wall of puzzles.
_NEW_A_DAY = 5


class OwnPuzzle(NamedTuple):
    """A mistake with its position, as the seat saw it."""

    id: str
    match: Match
    hand: Hand
    finding: Finding


def puzzle_of(
    mistake: Mistake, match: Match, reviews: Mapping[int, Mapping[str, Any]]
) -> OwnPuzzle | None:
    """`reviews` are the match's, by deal. None if they no longer hold that puzzle."""
    for hand in finished_hands(match, mistake.hand.seat)[mistake.hand.number - 1 :][:1]:
        review = from_data(hand, reviews.get(hand.deal_index, {}))
        for each in review.mistakes if review else ():
            if each.decision.move_count == mistake.decision.move_count and each.verdict.answers:
                return OwnPuzzle(mistake.id, match, hand, each)
    return None


class Schedule:
    def __init__(self, hands: Iterable[JudgedHand], answers: Iterable[PuzzleAnswer]) -> None:
        known = (each for each in mistakes_in(hands) if each.decision.answers)
        self._puzzles = {each.id: each for each in known}
        self._answers: dict[str, list[PuzzleAnswer]] = defaultdict(list)
        for answer in sorted(answers, key=lambda each: each.time):
            self._answers[answer.puzzle].append(answer)

    def due(self, today: date) -> list[Mistake]:
        """Those that have come round again, and then the newest of those never tried."""
        puzzles, answers = self._puzzles, self._answers
        again = [name for name in puzzles if name in answers and _is_due(answers[name], today)]
        begun_today = sum(own[0].day == today for own in answers.values())
        new = [name for name in reversed(puzzles) if name not in answers]
        return [puzzles[name] for name in again + new[: max(_NEW_A_DAY - begun_today, 0)]]


def _streak(answers: Sequence[PuzzleAnswer]) -> int:
    """Right answers since the last wrong one. Two computers may each have asked on one day."""
    days: set[date] = set()
    for answer in answers:
        days = days | {answer.day} if answer.is_right else set()
    return len(days)


def _is_due(answers: Sequence[PuzzleAnswer], today: date) -> bool:
    streak, last = _streak(answers), answers[-1].day
    # An answer from the future was given while the clock was wrong.
    return streak < len(_WAITS) and not last <= today < last + timedelta(_WAITS[streak])
