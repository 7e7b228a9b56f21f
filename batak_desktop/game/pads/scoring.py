"""How a score pad stands. The engine's `Scorecard` does the arithmetic."""

from typing import NamedTuple

from batak_desktop.engine import Rules, Scorecard
from batak_desktop.engine.scorecard import ScoredHand

from .pad import Adjustment, Pad, PadHand


def score_hand(rules: Rules, hand: PadHand) -> ScoredHand:
    """One hand by itself. Raises `ScorecardError`."""
    return Scorecard.start(rules).add(hand.bids, hand.taken).hands[0]


class ScoredPad(NamedTuple):
    pad: Pad
    card: Scorecard
    # The totals by seat after each line that counts.
    running_totals: tuple[tuple[int, ...], ...]

    @property
    def counted(self) -> int:
        """How many lines count. A correction may have left others beyond the end of the match."""
        return len(self.running_totals)

    @property
    def is_over(self) -> bool:
        return self.card.is_over or self.pad.stopped

    @property
    def dealer(self) -> int:
        """Of the next hand."""
        return (self.pad.first_dealer + len(self.card.hands)) % self.card.rules.seats

    @property
    def leaders(self) -> list[tuple[int, ...]]:
        return [side for side in self.card.rules.sides if self.card.places[side[0]] == 1]

    @property
    def winners(self) -> list[tuple[int, ...]]:
        """A match that ends all level is nobody's win."""
        is_won = self.is_over and len(self.leaders) < len(self.card.rules.sides)
        return self.leaders if is_won else []


def score(pad: Pad) -> ScoredPad:
    card, running = Scorecard.start(pad.rules), []
    for line in pad.lines:
        if isinstance(line, Adjustment):
            card = card.adjust(line.seat, line.points)
        elif card.is_over:
            break
        else:
            card = card.add(line.bids, line.taken)
        running.append(card.totals)
    return ScoredPad(pad, card, tuple(running))
