"""What one seat may know. It is all that a bot or a hint ever gets."""

from typing import Self

from .cards import DECK, Cards
from .deal import Deal
from .exchange import Swap
from .moves import Move
from .position import Position


class View(Position, frozen=True, kw_only=True):
    seat: int
    # By seat: the cards held, or None where they are hidden.
    hands: tuple[Cards | None, ...]
    hand_sizes: tuple[int, ...]
    # Both are empty for all but the declarer, who sees the kitty once it is taken.
    kitty: Cards
    buried: Cards
    # Those of the exchange in which this seat gave or received.
    swaps: tuple[Swap, ...] = ()
    hand_number: int
    totals: tuple[int, ...]

    @classmethod
    def of(cls, deal: Deal, seat: int, hand_number: int = 1, totals: tuple[int, ...] = ()) -> Self:
        if type(seat) is not int or not 0 <= seat < deal.rules.seats:
            raise ValueError(f"there is no seat {seat!r} in {deal.rules.variant}")
        open_seats = (seat, deal.dummy)
        declares = seat == deal.declarer
        return cls(
            **{name: getattr(deal, name) for name in Position.__struct_fields__},
            seat=seat,
            hands=tuple(hand if s in open_seats else None for s, hand in enumerate(deal.hands)),
            hand_sizes=tuple(map(len, deal.hands)),
            kitty=deal.kitty if declares and deal.kitty_taken else (),
            buried=deal.buried if declares else (),
            swaps=tuple(swap for swap in deal.swaps if seat in (swap.giver, swap.receiver)),
            hand_number=hand_number,
            totals=totals or (0,) * deal.rules.seats,
        )

    @property
    def hand(self) -> Cards:
        return self.hands[self.seat] or ()

    @property
    def played(self) -> Cards:
        finished = (play.card for trick in self.tricks for play in trick.plays)
        return (*finished, *(play.card for play in self.trick))

    @property
    def unseen(self) -> Cards:
        """The cards in hidden hands, and those face down in the kitty or buried by another."""
        seen = {*self.played, *self.buried, *(card for hand in self.hands for card in hand or ())}
        return tuple(card for card in DECK if card not in seen)

    def legal_moves(self) -> tuple[Move, ...]:
        """Empty unless this seat is the one to decide."""
        if self.turn is None or self.actor != self.seat:
            return ()
        return self.moves_with(self.hands[self.turn] or ())
