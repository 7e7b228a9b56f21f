"""A fixed order of cards that takes all the rest, whatever the others play: winners laid down.

Each other seat is given its worst for us in every suit at once: the highest cards that it may
hold, and the fewest. That can miss a line but never invent one.
"""

from collections.abc import Iterator
from typing import NamedTuple

from batak_desktop.bots import bits
from batak_desktop.bots.bits import above, card_of, count, lowest, mask
from batak_desktop.coach.holdings import each, union
from batak_desktop.engine.tricks import Play, winning_play
from batak_desktop.engine.view import View

from .remainder import Remainder, RemainderSearch, distinct

_SUITS = tuple(map(bits.suit_mask, bits.SUITS))


class _WorstCase(NamedTuple):
    cards: int
    # By suit, the rounds that the seat is sure to follow.
    follows: tuple[int, ...]

    def after(self, led: int) -> "_WorstCase":
        suit = _SUITS.index(led)
        # A seat that may be out of the suit may throw a card of any other.
        follows = tuple(
            max(rounds - (other == suit or not self.follows[suit]), 0)
            for other, rounds in enumerate(self.follows)
        )
        return _WorstCase(self.cards ^ lowest(self.cards & led), follows)

    def may_play(self, led: int) -> int:
        return self.cards & led if self.follows[_SUITS.index(led)] else self.cards


# By seat: the hand if it is ours to play, or else the worst that it may be.
_Seats = tuple[int | _WorstCase, ...]


class PlainLines(RemainderSearch):
    def __init__(self, view: View, most_steps: float) -> None:
        super().__init__(view, most_steps)
        self.view = view
        self.ours = {view.seat}
        if view.seat == view.declarer and view.dummy is not None:
            self.ours.add(view.dummy)
        self._failed: set[tuple[_Seats, int, bool]] = set()

    def line(self, rest: Remainder, banned: bool) -> tuple[int, ...] | None:
        """Our cards in the order of play. `banned` is whether trumps may not be led yet."""
        seats = tuple(
            rest.possible[seat] if seat in self.ours else self._worst(rest, seat)
            for seat in self.seats
        )
        if not rest.trick:
            return self._from_lead(seats, rest.turn, banned)
        return self._through_trick(seats, rest.turn, rest.trick, banned)

    def leads(self, seat: int, hand: int, banned: bool) -> int:
        """The legal ones. While trumps are banned none has gone, so the hand still shows A K Q."""
        akq = (bits.ACE | bits.KING | bits.QUEEN) * bits.EACH_SUIT & self.trumps
        excused = self.rules.akq_lead and seat == self.view.declarer and hand & akq == akq
        return hand if excused or not banned else hand & ~self.trumps or hand

    def still_banned(self, banned: bool, trick: tuple[Play, ...]) -> bool:
        unbroken = all(card.suit != self.trump for _, card in trick)
        return banned and unbroken and self.rules.trump_lead == "after_break"

    def _worst(self, rest: Remainder, seat: int) -> _WorstCase:
        cards, size = rest.possible[seat], rest.sizes[seat]
        others = [other for other in self.hidden if other != seat and seat in self.hidden]
        pool = cards | union(rest.possible[other] for other in others)
        # Cards that the seats do not need between them may lie face down.
        spare = count(pool) - size - sum(rest.sizes[other] for other in others)

        def fewest(suit: int) -> int:
            room = sum(min(count(rest.possible[s] & suit), rest.sizes[s]) for s in others)
            shared = count(pool & suit & union(rest.possible[other] for other in others))
            return max(
                0, size - count(cards & ~suit), count(pool & suit) - min(room, shared) - spare
            )

        follows = tuple(map(fewest, _SUITS))
        for suit, rounds in zip(_SUITS, follows, strict=True):
            while count(cards & suit) > size - sum(follows) + rounds:
                cards ^= lowest(cards & suit)
        return _WorstCase(cards, follows)

    def _from_lead(self, seats: _Seats, leader: int, banned: bool) -> tuple[int, ...] | None:
        if not seats[self.view.seat]:
            return ()
        if leader not in self.ours or (seats, leader, banned) in self._failed:
            return None
        found = self._through_trick(seats, leader, (), banned)
        if found is None:
            self._failed.add((seats, leader, banned))
        return found

    def _through_trick(
        self, seats: _Seats, turn: int, trick: tuple[Play, ...], banned: bool
    ) -> tuple[int, ...] | None:
        due = [(turn + step) % len(seats) for step in range(len(seats) - len(trick))]
        for plays in self._our_plays(seats, due, trick, banned):
            self.step()
            winner, card = winning_play(plays, self.trump)
            led, threats = bits.suit_mask(plays[0].card.suit), self.beating(mask([card]))
            after = list(seats)
            for seat in due:
                if isinstance(held := seats[seat], int):
                    after[seat] = held ^ mask(card for who, card in plays if who == seat)
                elif held.may_play(led) & threats:
                    break
                else:
                    after[seat] = held.after(led)
            else:
                if self.side[winner] == self.side[self.view.seat]:
                    later = self._from_lead(tuple(after), winner, self.still_banned(banned, plays))
                    if later is not None:
                        return (*(mask([card]) for _, card in plays[len(trick) :]), *later)
        return None

    def _our_plays(
        self, seats: _Seats, due: list[int], trick: tuple[Play, ...], banned: bool
    ) -> Iterator[tuple[Play, ...]]:
        """The trick with our cards added in every way, and without the others' still to come."""
        place = next((place for place, seat in enumerate(due) if seat in self.ours), None)
        if place is None:
            yield trick
            return
        seat, hand = due[place], seats[due[place]]
        assert isinstance(hand, int)
        cards = self.legal(hand, trick) if trick else self.leads(seat, hand, banned)
        before = seats[due[place - 1]]
        if place and self.rules.raise_over_previous and isinstance(before, _WorstCase):
            # A card that we cannot see yet may have to be beaten.
            theirs = before.may_play(bits.suit_mask(trick[0].card.suit))
            under = (card for card in each(cards) if theirs & above(card) and hand & above(card))
            cards &= ~sum(under)
        others = union(held if isinstance(held, int) else held.cards for held in seats) & ~hand
        tried = distinct(cards, others | mask(card for _, card in trick))
        # As a player lays them down: trumps first, from the top. Under them, the lowest cards.
        order = sorted(each(tried), key=lambda card: (not card & self.trumps, -card))
        for card in reversed(order) if trick else order:
            played = (*trick, Play(seat, card_of(card)))
            yield from self._our_plays(seats, due[place + 1 :], played, banned)
