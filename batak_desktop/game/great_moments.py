"""What a table would talk about afterwards. Only what everybody has seen is read."""

from enum import Enum, auto
from typing import NamedTuple

from batak_desktop.engine import Scorecard
from batak_desktop.engine.scoring import Outcome
from batak_desktop.engine.standings import counted_with, totals_by_side

from .viewpoint import Viewpoint

# A comeback makes up so many tricks' worth of points, in the last of at least so many hands.
_COMEBACK_TRICKS, _COMEBACK_HANDS = 7, 3


class MomentKind(Enum):
    ALL_TRICKS = auto()
    NIL = auto()
    SUNK_ON_LAST_CARD = auto()
    COMEBACK = auto()


class GreatMoment(NamedTuple):
    kind: MomentKind
    # Who did it.
    seats: tuple[int, ...]


def great_hand(seen: Viewpoint) -> GreatMoment | None:
    """The greatest thing in a hand that has been played out."""
    rules, scores = seen.rules, seen.scores
    if not scores:
        return None
    last = seen.tricks[-1].winner
    if scores[last].taken == rules.trick_count and scores[last].points > 0:
        return GreatMoment(MomentKind.ALL_TRICKS, counted_with(rules, last))
    if nils := tuple(seat for seat, each in enumerate(scores) if each.outcome is Outcome.NIL_MADE):
        return GreatMoment(MomentKind.NIL, nils)
    if seen.declarer is not None and seen.contract.defends(last):
        contract = scores[seen.declarer]
        if contract.outcome is Outcome.SUNK and contract.taken == contract.bid - 1:
            return GreatMoment(MomentKind.SUNK_ON_LAST_CARD, (last,))
    return None


def great_match(seen: Viewpoint) -> GreatMoment | None:
    """A match won alone by a side that was last, and far behind, before its last hand."""
    rules, scores, places = seen.rules, seen.scores, seen.places
    if not (scores and places) or seen.hand_number < _COMEBACK_HANDS:
        return None
    before = [total - score.points for total, score in zip(seen.totals, scores, strict=True)]
    totals = totals_by_side(rules, before)
    winner, *sharing = (side for side in rules.sides if places[side[0]] == 1)
    behind = max(totals.values()) - totals[winner]
    was_last = totals[winner] == min(totals.values())
    if was_last and not sharing and behind >= _COMEBACK_TRICKS * rules.trick_points:
        return GreatMoment(MomentKind.COMEBACK, winner)
    return None


class TurningPoint(NamedTuple):
    # From 1: the hand after which the winner was alone in front for good.
    hand_number: int
    # Whose hand it was: a leader who sank in it, or else the winner.
    seat: int


def turning_point(finished: Scorecard) -> TurningPoint | None:
    """None when first place is shared."""
    winners = _leaders(finished)
    if len(winners) > len(finished.rules.sides[0]):
        return None
    card, found = Scorecard.start(finished.rules), None
    for number, hand in enumerate(finished.hands, 1):
        before, card = _leaders(card), card.add(hand.bids, hand.taken)
        if _leaders(card) == winners != before:
            fallen = [s for s in before if s not in winners and hand.scores[s].points < 0]
            best = max(winners, key=lambda seat: hand.scores[seat].points)
            found = TurningPoint(number, fallen[0] if fallen else best)
    return found


def _leaders(card: Scorecard) -> list[int]:
    return [seat for seat, place in enumerate(card.places) if place == 1]
