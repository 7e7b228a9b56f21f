"""Two ways for a hand to go on, to be shown side by side."""

from msgspec import Struct

from batak_desktop.engine.cards import Cards
from batak_desktop.engine.deal import Deal
from batak_desktop.engine.position import Position
from batak_desktop.engine.view import View

from .why import Reason, Why

# These come true in the trick on the table, and these in a ruff that is still to come.
_AT_ONCE = (
    Why.AVOID_RUFF,
    Why.FORCE_RUFF,
    Why.GIVE_RUFF,
    Why.RUFF_HIGH,
    Why.WIN_TRICK,
    Why.TO_PARTNER,
    Why.DUCK,
)
_IN_A_RUFF = (Why.STOP_RUFFS, Why.SHORTEN, Why.SAVE_TRUMPS)


class Lines(Struct, frozen=True):
    # The cards held, by seat. Unless `is_real`, the hidden ones are only one way that they may lie.
    hands: tuple[Cards, ...]
    # Every card to the end of the hand.
    better: Cards
    worse: Cards
    is_real: bool = False

    def start(self, view: View) -> Deal:
        """The position with these hands, and no card that the view hides from anywhere else."""
        shared = {name: getattr(view, name) for name in Position.__struct_fields__}
        held = {card for hand in self.hands for card in hand}
        buried = view.buried or tuple(card for card in view.unseen if card not in held)
        return Deal(**shared, dealt=self.hands, kitty=buried, hands=self.hands, buried=buried)

    def ends(self, view: View) -> tuple[Deal, Deal]:
        """After the better line, and after the worse."""
        deals = [self.start(view)] * 2
        for place, line in enumerate((self.better, self.worse)):
            for card in line:
                deals[place] = deals[place].play(card)
        return deals[0], deals[1]


def point_made(start: Deal, line: Cards, reason: Reason | None) -> int:
    """How many cards of the line show what the reason is about. It is the end of a trick."""
    deal = start
    for count, card in enumerate(line, 1):
        deal = deal.play(card)
        if reason and not deal.trick:
            plays, winner = deal.tricks[-1]
            cards = dict(plays)
            ruffed = plays[0].card.suit == reason.suit != cards[winner].suit
            if (
                reason.why in _AT_ONCE
                or reason.card in cards.values()
                or (reason.why in _IN_A_RUFF and ruffed and reason.seat in (None, winner))
            ):
                return count
    return len(line)
