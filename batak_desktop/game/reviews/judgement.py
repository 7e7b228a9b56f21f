"""What is kept of a profile's judged hand, and which hands are still to be judged."""

from collections import Counter
from collections.abc import Iterable, Sequence
from datetime import datetime
from typing import Any, NamedTuple

from batak_desktop.bots.process.steps import Steps
from batak_desktop.coach.review.outline import FORMAT, ReviewOutline
from batak_desktop.engine import Match
from batak_desktop.game.document import Document
from batak_desktop.game.summary import Summary

# Of older history, so many hands are judged. Of each game, so many judgements are kept.
CATCHING_UP, KEPT = 100, 500


class JudgedHand(Document, frozen=True):
    """A cache, which no backup carries: a level rests only on what was judged here."""

    kind = "judged_hand"

    match_id: str
    seat: int
    # Counted from 1 over the hands that were played out.
    number: int
    # When its match was last played, as that stood when it was judged.
    date: datetime
    outline: ReviewOutline


class Unjudged(NamedTuple):
    profile: str
    match_id: str
    seat: int
    number: int
    date: datetime

    @property
    def id(self) -> str:
        return f"{self.match_id}/{self.number}"


class Judged(NamedTuple):
    hand: JudgedHand
    # Its whole review, as it is kept.
    deal_index: int
    review: dict[str, Any]
    lost_bidding: float
    lost_play: float


def judge_hand(wanted: Unjudged, match: Match) -> Steps[Judged]:
    """For the bots' process. It takes about a second."""
    # Imported here, so that the window's start does not wait for the coach.
    from batak_desktop.coach.review import hands, kept

    from .hands import finished_hands

    hand = finished_hands(match, wanted.seat)[wanted.number - 1]
    review = yield from hands.in_steps(hand.review())
    judged = JudgedHand(wanted.id, *wanted[1:], kept.outline(review))
    data = kept.to_data(review)
    return Judged(judged, hand.deal_index, data, review.lost_bidding, review.lost_play)


def in_order(stored: Iterable[JudgedHand]) -> list[JudgedHand]:
    """As played, by today's judge, and only once where a match has a copy."""
    current = (each for each in stored if each.outline.format == FORMAT)
    ordered = sorted(current, key=lambda each: (each.date, each.match_id, each.number))
    return list({(each.outline.deal, each.seat): each for each in ordered}.values())


def unjudged(
    profile: str, results: Iterable[Summary], stored: Iterable[JudgedHand]
) -> list[Unjudged]:
    """Among the profile's latest hands, the newest first."""
    known = {each.id for each in stored if each.outline.format == FORMAT}
    latest: list[Unjudged] = []
    for match in sorted(results, key=lambda each: each.date, reverse=True):
        if len(latest) >= CATCHING_UP:
            break
        numbers = range(0 if match.absent else len(match.hands), 0, -1)
        latest += (Unjudged(profile, match.id, match.seat, each, match.date) for each in numbers)
    return [each for each in latest[:CATCHING_UP] if each.id not in known]


def outdated(results: Iterable[Summary], stored: Sequence[JudgedHand]) -> list[JudgedHand]:
    """Those of a match that is gone, those of an earlier judge, and each game's oldest."""
    matches = {each.id for each in results}
    counts: Counter[str] = Counter()
    dropped = []
    for each in sorted(stored, key=lambda each: (each.date, each.number), reverse=True):
        is_sound = each.match_id in matches and each.outline.format == FORMAT
        counts[each.outline.variant] += is_sound
        if not is_sound or counts[each.outline.variant] > KEPT:
            dropped.append(each)
    return dropped
