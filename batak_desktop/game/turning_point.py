"""The hand that decided a match."""

from typing import NamedTuple

from batak_desktop.engine import Scorecard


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
