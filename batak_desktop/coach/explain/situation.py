"""What the seat to play knows for certain. That seat may be the dummy."""

from collections.abc import Iterable

from batak_desktop.coach.holdings import possible_cards
from batak_desktop.engine.cards import Card, Suit
from batak_desktop.engine.position import tricks_left
from batak_desktop.engine.scoring import Outcome
from batak_desktop.engine.tricks import beats, winning_play
from batak_desktop.engine.view import View

TOO_MANY = (Outcome.YAN, Outcome.NIL_SUNK)


def of_suit(cards: Iterable[Card], suit: Suit | None) -> list[Card]:
    """From the lowest."""
    return sorted(card for card in cards if card.suit == suit)


class Situation:
    def __init__(self, view: View) -> None:
        assert view.turn is not None and view.trump is not None
        self.view, self.seat, self.trump = view, view.turn, view.trump
        rules = view.rules
        self.hand = view.hands[self.seat] or ()
        self.legal = [move for move in view.legal_moves() if isinstance(move, Card)]
        self.partner = rules.partner_of(self.seat)
        self.rivals = [seat for seat in range(rules.seats) if seat not in rules.side_of(self.seat)]
        # The hands that the player plays, and all their cards.
        self.ours = [seat for seat in rules.side_of(self.seat) if view.hands[seat] is not None]
        self.our_cards = [card for seat in self.ours for card in view.hands[seat] or ()]
        self.possible = possible_cards(view)
        # The cards that anyone else may hold.
        self.out = frozenset().union(*self.possible).difference(self.our_cards)
        self.trumps_out = of_suit(self.out, self.trump)
        self.rivals_may_trump = any(self.may_hold(seat, self.trump) for seat in self.rivals)
        self.best = winning_play(view.trick, self.trump) if view.trick else None

    def may_hold(self, seat: int, suit: Suit) -> bool:
        return any(card.suit == suit for card in self.possible[seat])

    def out_above(self, card: Card) -> list[Card]:
        return [higher for higher in of_suit(self.out, card.suit) if higher > card]

    def is_top(self, card: Card) -> bool:
        """Whether nobody else can hold a higher card of its suit."""
        return not self.out_above(card)

    def heads(self, card: Card) -> bool:
        """Whether it would be the best card in the trick so far."""
        return self.best is None or beats(card, self.best.card, self.trump)

    def are_equal(self, card: Card, other: Card) -> bool:
        """Whether no card in another hand, or on the table, lies between the two."""
        low, high = sorted((card, other))
        others = (*self.out, *self.our_cards, *(play.card for play in self.view.trick))
        between = (each for each in others if low < each < high and each not in self.hand)
        return card.suit == other.suit and not any(between)

    def is_lowest(self, card: Card, among: Iterable[Card]) -> bool:
        return self.are_equal(card, of_suit(among, card.suit)[0])

    def needs(self, seat: int) -> int | None:
        """The tricks that a seat still lacks for its target. Below zero once it is over."""
        contract = self.view.contract
        target = contract.target(seat)
        return None if target is None else target - contract.toward_target(seat, self.view.taken)

    def may_take(self, seat: int) -> int | None:
        """How many more tricks a seat can take unpunished. None if no number is too many."""
        score = self.view.score_so_far
        for more in range(tricks_left(self.view)):
            after = score(seat, more + 1)
            if after.outcome in TOO_MANY and after.points < score(seat, more).points:
                return more
        return None

    def has_enough(self, seat: int) -> bool:
        """Whether it has its bid, and further tricks can sink it."""
        return (self.needs(seat) or 0) <= 0 and self.may_take(seat) is not None
