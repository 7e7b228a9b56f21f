"""Playing on without dealing the hidden hands, for the searches that prove a claim.

A hidden seat may play any card that it could hold, and is then barred from the cards that would
have made that play illegal. Any trump may be led, which is more than the rules allow.
"""

from typing import NamedTuple, Self

from batak_desktop.bots.bits import above, card_of, lowest, mask, suit_mask
from batak_desktop.coach.holdings import can_be_dealt, each, possible_masks, union
from batak_desktop.engine.standings import counted_with
from batak_desktop.engine.tricks import Play, following_duties, winning_play
from batak_desktop.engine.view import View


class TooLongError(Exception):
    """The search has used up its steps."""


class Remainder(NamedTuple):
    """What is left of a hand, as far as one seat can tell."""

    # By seat, the cards that it may still hold.
    possible: tuple[int, ...]
    sizes: tuple[int, ...]
    turn: int
    trick: tuple[Play, ...]

    @classmethod
    def of(cls, view: View) -> Self:
        assert view.turn is not None
        return cls(possible_masks(view), view.hand_sizes, view.turn, view.trick)


class RemainderSearch:
    def __init__(self, view: View, most_steps: float) -> None:
        assert view.trump is not None
        self.rules, self.trump, self.trumps = view.rules, view.trump, suit_mask(view.trump)
        self.steps_left = most_steps
        self.seats = range(view.rules.seats)
        self.hidden = [seat for seat in self.seats if view.hands[seat] is None]
        # Whose count a seat's tricks go to.
        self.side = [counted_with(view.rules, seat)[0] for seat in self.seats]

    def cards(self, rest: Remainder) -> int:
        """Those that the seat due might play."""
        held = rest.possible[rest.turn] * bool(rest.sizes[rest.turn])
        return held if rest.turn in self.hidden else self.legal(held, rest.trick)

    def distinct_cards(self, rest: Remainder) -> int:
        """For an open hand, one card of each run."""
        on_table = mask(card for _, card in rest.trick)
        return distinct(
            self.cards(rest), on_table | union(rest.possible) & ~rest.possible[rest.turn]
        )

    def after(self, rest: Remainder, card: int) -> Remainder | None:
        """None if no deal lets the seat play this card."""
        self.step()
        seat = rest.turn
        sizes = tuple(size - (other == seat) for other, size in enumerate(rest.sizes))
        possible = [held & ~card for held in rest.possible]
        if seat in self.hidden:
            while not (legal := self.legal(possible[seat] | card, rest.trick)) & card:
                possible[seat] &= ~legal
            if not can_be_dealt(possible, sizes, self.hidden):
                return None
        trick = (*rest.trick, Play(seat, card_of(card)))
        return Remainder(tuple(possible), sizes, self.rules.seat_after(seat), trick)

    def gathered(self, rest: Remainder) -> Remainder:
        return rest._replace(turn=winning_play(rest.trick, self.trump).seat, trick=())

    def legal(self, hand: int, trick: tuple[Play, ...]) -> int:
        if not trick:
            return hand
        duties = following_duties(self.rules, tuple(map(card_of, each(hand))), trick, self.trump)
        return mask(duties[-1].cards) if duties else hand

    def beating(self, card: int) -> int:
        return above(card) | (0 if card & self.trumps else self.trumps)

    def step(self) -> None:
        self.steps_left -= 1
        if self.steps_left < 0:
            raise TooLongError


def distinct(cards: int, others: int) -> int:
    """The highest card of each run that none of the others divides."""
    return sum(card for card in each(cards) if not lowest((cards | others) & above(card)) & cards)
