"""Plain facts that speak for a move, each certain whatever the hidden hands are."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from batak_desktop.coach.holdings import possible_cards
from batak_desktop.engine.auction import highest_bid
from batak_desktop.engine.cards import Card, Suit
from batak_desktop.engine.moves import Bid, Move, Pass
from batak_desktop.engine.position import Phase
from batak_desktop.engine.tricks import beats, winning_play
from batak_desktop.engine.view import View

from . import shape
from .why import Reason, Why


def reason_for(view: View, moves: Sequence[Move]) -> Reason | None:
    """The most telling reason for one move, or for all the cards still to bury."""
    return next(reasons_for(view, moves), None)


def reason_against(view: View, better: Sequence[Move], worse: Sequence[Move]) -> Reason | None:
    """What speaks for the better move and not for the worse."""
    shared = set(reasons_for(view, worse))
    own = [reason for reason in reasons_for(view, better) if reason not in shared]
    if view.phase is Phase.BURYING:
        own = [
            *shape.kept_back(view, better, worse),
            *own,
            *shape.lesser_gains(view, better, worse),
        ]
    elif isinstance(better[0], Suit) and isinstance(worse[0], Suit):
        own = [*shape.over_suit(view.hand, better[0], worse[0]), *own]
    return own[0] if own else None


def reasons_for(view: View, moves: Sequence[Move]) -> Iterator[Reason]:
    """For a bid there are none: `counting` speaks for it."""
    move = moves[0]
    if isinstance(move, Pass):
        return _for_pass(view)
    if isinstance(move, Bid):
        return iter(())
    if isinstance(move, Suit):
        return shape.for_trump(view.hand, move)
    if view.phase is Phase.BURYING:
        return shape.for_burial(view, moves)
    for_dummy = view.turn == view.dummy
    return (replace(each, for_dummy=for_dummy) for each in _CardReasons(view, move).all())


def _for_pass(view: View) -> Iterator[Reason]:
    leader = highest_bid(view.calls)
    if leader and leader[0] == view.rules.partner_of(view.seat):
        yield Reason(Why.PARTNERS_BID)


class _CardReasons:
    """From the side of the hand that is to play, which may be the dummy."""

    def __init__(self, view: View, card: Card) -> None:
        self.view, self.card, self.seat = view, card, view.turn or 0
        self.hand = view.hands[self.seat] or ()
        self.legal = [move for move in view.legal_moves() if isinstance(move, Card)]
        self.possible = possible_cards(view)
        self.partner = view.rules.partner_of(self.seat)
        side = view.rules.side_of(self.seat)
        self.rivals = [seat for seat in range(view.rules.seats) if seat not in side]
        played = {play.seat for play in view.trick}
        self.behind = [s for s in range(view.rules.seats) if s != self.seat and s not in played]
        live = (*view.unseen, *(held for hand in view.hands for held in hand or ()))
        self.higher = [each for each in live if each.suit == card.suit and each.rank > card.rank]

    def all(self) -> Iterator[Reason]:
        if len(self.legal) == 1:
            yield Reason(Why.ONLY_CARD)
        if self.view.one_more_sinks(self.seat):
            # The other reasons all speak for winning tricks.
            if self._ducks():
                yield Reason(Why.ONE_MORE_SINKS)
        elif self.view.bids[self.seat] != 0:
            yield from self._following() if self.view.trick else self._leading()

    def _ducks(self) -> bool:
        trick = self.view.trick
        loses = trick and not self._beats(self.card, winning_play(trick, self.view.trump).card)
        return bool(loses) or self.card == self._cheapest(self.legal, self.card.suit)

    def _leading(self) -> Iterator[Reason]:
        card, view = self.card, self.view
        if not self.higher:
            yield Reason(Why.HIGHEST_LEFT, card.suit)
        if card.suit == view.trump and self._a_rival_has_trumps():
            yield Reason(Why.DRAWS_TRUMPS)
        if self.partner is not None and (open_hand := view.hands[self.partner]):
            suits = {each.suit for each in open_hand}
            if view.rules.must_trump and card.suit not in suits and view.trump in suits:
                yield Reason(Why.PARTNER_RUFFS, card.suit)
            if self.higher and max(self.higher) in open_hand:
                yield Reason(Why.PARTNER_HAS_HIGHEST, card.suit)
        yield from self._standing()
        if len(self.higher) == 1 and self.higher[0] in view.unseen:
            yield Reason(Why.ONE_HIGHER, card.suit, self.higher[0])
        yield from self._emptying()

    def _following(self) -> Iterator[Reason]:
        card, view = self.card, self.view
        best = winning_play(view.trick, view.trump)
        winners = [each for each in self.legal if self._beats(each, best.card)]
        if card not in winners:
            rivals_behind = [seat for seat in self.behind if seat in self.rivals]
            if best.seat == self.partner and self._stands(best.card, rivals_behind):
                yield Reason(Why.PARTNERS_TRICK)
            if not winners and card == self._cheapest(self.legal, card.suit):
                yield Reason(Why.CANNOT_WIN)
            return
        is_cheapest = card == self._cheapest(winners, card.suit)
        if is_cheapest and self._stands(card, self.behind):
            yield Reason(Why.CHEAPEST_WINNER)
        if not self.higher:
            yield Reason(Why.HIGHEST_LEFT, card.suit)
        ruffs = card.suit != view.trick[0].card.suit
        if ruffs and card == self._cheapest(self.legal, card.suit) == self._cheapest(
            self.hand, card.suit
        ):
            yield Reason(Why.LOWEST_RUFF)
        yield from self._standing()
        if is_cheapest and not ruffs:
            yield Reason(Why.LOWEST_RAISE)

    def _standing(self) -> Iterator[Reason]:
        if not any(self.possible[seat].intersection(self.higher) for seat in self.rivals):
            yield Reason(Why.NO_RIVAL_HIGHER, self.card.suit)

    def _emptying(self) -> Iterator[Reason]:
        lengths, trump = shape.suit_lengths(self.hand), self.view.trump
        if trump and self.card.suit != trump and lengths[self.card.suit] == 1 and lengths[trump]:
            yield Reason(Why.LAST_OF_SUIT, self.card.suit)

    def _a_rival_has_trumps(self) -> bool:
        view = self.view
        trumps = {c for seat in self.rivals for c in self.possible[seat] if c.suit == view.trump}
        if self.partner is not None:
            trumps -= self.possible[self.partner]
        return len(trumps) > view.buried_count - len(view.buried)

    def _stands(self, best: Card, seats: Sequence[int]) -> bool:
        """Whether none of these seats can beat the card."""
        led = self.view.trick[0].card.suit
        for seat in seats:
            cards = self.possible[seat]
            following = {card for card in cards if card.suit == led}
            if following and self.view.hands[seat] is not None:
                cards = frozenset(following)
            if any(self._beats(card, best) for card in cards):
                return False
        return True

    def _beats(self, card: Card, best: Card) -> bool:
        return beats(card, best, self.view.trump)

    @staticmethod
    def _cheapest(cards: Sequence[Card], suit: Suit) -> Card:
        return min(card for card in cards if card.suit == suit)
