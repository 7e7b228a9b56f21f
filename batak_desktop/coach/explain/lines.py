"""Two ways for a hand to go on, to be shown side by side."""

from msgspec import Struct

from batak_desktop.engine.cards import Cards
from batak_desktop.engine.deal import Deal
from batak_desktop.engine.position import Position
from batak_desktop.engine.view import View

from .forecasts import AT_ONCE, EVENTS, PlayedLine, comes_true_in
from .why import Reason, Why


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

    def points(self, view: View, reason: Reason | None) -> tuple[range, range]:
        """For each line, the cards of the trick that shows how it differs from the other.

        That is where the forecast comes true, or where the card that it names is played. Failing
        that, it is the trick on the table.
        """
        points, named = [], reason.card if reason and reason.why not in AT_ONCE else None
        if reason and reason.why is Why.THROW_LOSER:
            named = self.worse[0]  # What matters is the card that it saves.
        for cards in (self.better, self.worse):
            line, number = PlayedLine.of(view, cards), None
            if reason and reason.why in EVENTS and reason.why is not Why.THROW_LOSER:
                number = comes_true_in(reason, line)
            if number is None and named in cards:
                number = (cards.index(named) + len(view.trick)) // view.rules.seats
            end = ((number or 0) + 1) * view.rules.seats - len(view.trick)
            points.append(range(max(end - view.rules.seats, 0), end))
        return points[0], points[1]
