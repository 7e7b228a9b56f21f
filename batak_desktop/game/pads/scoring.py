"""How a score pad stands. The engine's `Scorecard` does the arithmetic."""

from typing import NamedTuple

from batak_desktop.engine import Rules, Scorecard
from batak_desktop.engine.scorecard import ScoredHand

from .pad import Pad, PadHand


def score_hand(rules: Rules, hand: PadHand) -> ScoredHand:
    """One hand by itself. Raises `ScorecardError`."""
    return Scorecard.start(rules).add(hand.bids, hand.taken).hands[0]


class ScoredPad(NamedTuple):
    """How a pad stands."""

    pad: Pad
    card: Scorecard
    # The hands that a correction has left beyond the end of the match.
    uncounted: tuple[ScoredHand, ...]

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
    card = Scorecard.start(pad.rules)
    for hand in pad.hands:
        if card.is_over:
            break
        card = card.add(hand.bids, hand.taken)
    later = pad.hands[len(card.hands) :]
    return ScoredPad(pad, card, tuple(score_hand(card.rules, hand) for hand in later))
