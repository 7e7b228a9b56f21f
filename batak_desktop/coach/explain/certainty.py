"""Proves a forecast: on every deal that fits the view, and whatever the others play."""

from batak_desktop.bots.bits import mask, suit_mask
from batak_desktop.coach.claims.remainder import Remainder, RemainderSearch, TooLongError
from batak_desktop.coach.holdings import each
from batak_desktop.engine.cards import Card
from batak_desktop.engine.position import tricks_left
from batak_desktop.engine.tricks import Trick, winning_play

from .forecasts import AT_ONCE, EVENTS, PlayedLine, comes_true_in
from .situation import Situation, of_suit
from .why import Reason, Why

# Cards tried, in all. With no more tricks left than this, they are all played out.
_MOST_STEPS, _ENDING = 20_000, 2
# From a hand as short as this, every discard is tried.
_FEW_CARDS = 4


def is_certain(now: Situation, reason: Reason, card: Card) -> bool:
    """`card` is the one played now. False when unsure."""
    if _names_a_top_trump(now, reason):
        return reason.card == card or reason.why not in AT_ONCE
    if reason.why not in AT_ONCE and tricks_left(now.view) > _ENDING:
        return False
    proof = _Proof(now, reason)
    rest = proof.after(Remainder.of(now.view), mask([card]))
    try:
        return rest is not None and proof.holds(rest, ())
    except TooLongError:
        return False


def _names_a_top_trump(now: Situation, reason: Reason) -> bool:
    """As a winner. No other hand holds a higher one, so it wins whenever it is played."""
    trump = reason.card
    if not trump or trump.suit != now.trump or EVENTS[reason.why] is not EVENTS[Why.WIN]:
        return False
    elsewhere = (*now.out, *now.our_cards, *(play.card for play in now.view.trick))
    return all(card in now.hand for card in of_suit(elsewhere, now.trump) if card >= trump)


class _Proof(RemainderSearch):
    def __init__(self, now: Situation, reason: Reason) -> None:
        super().__init__(now.view, _MOST_STEPS)
        self._now, self._reason = now, reason
        self._tricks = 1 if reason.why in AT_ONCE else tricks_left(now.view)

    def holds(self, rest: Remainder, tricks: tuple[Trick, ...]) -> bool:
        """One good card is enough from a hand that the player plays."""
        if len(rest.trick) == len(self.seats):
            tricks += (Trick(rest.trick, winning_play(rest.trick, self.trump).seat),)
            if len(tricks) == self._tricks:
                return comes_true_in(self._reason, PlayedLine(self._now.view, tricks)) is not None
            rest = self.gathered(rest)
        results = (self.holds(after, tricks) for after in self._next(rest))
        return any(results) if rest.turn in self._now.ours else all(results)

    def _next(self, rest: Remainder) -> list[Remainder]:
        cards, found = self.cards(rest), []
        if rest.turn in self.hidden and rest.sizes[rest.turn] > _FEW_CARDS:
            # One discard stands for them all. It stays open to the others, which only adds deals.
            discards = cards & ~(self.trumps | suit_mask(rest.trick[0].card.suit))
            cards ^= discards
            for card in each(discards):
                if after := self.after(rest, card):
                    both = zip(after.possible, rest.possible, strict=True)
                    found.append(after._replace(possible=tuple(a | b & card for a, b in both)))
                    break
        return found + [after for card in each(cards) if (after := self.after(rest, card))]
