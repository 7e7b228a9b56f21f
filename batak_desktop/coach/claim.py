"""Whether the remaining tricks are certain, on every line of play and whoever holds what.

Hidden hands are never dealt. A hidden seat may play any card that it could hold, and is then
barred from the cards that would have made that play illegal. Where the search is loose it allows
more than the rules do (a trump may always be led), so it can miss a claim but never invent one.
"""

import random
from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

from batak_desktop.bots.bits import above, card_of, count, lowest, mask, suit_mask
from batak_desktop.engine.cards import Card, Suit
from batak_desktop.engine.position import Phase
from batak_desktop.engine.tricks import Play, following_duties, winning_play
from batak_desktop.engine.variants import Scoring
from batak_desktop.engine.view import View

from .holdings import possible_cards

# Cards tried, in all: a few tenths of a second.
MOST_STEPS = 5000
# A few random lines refute nearly every false claim, long before the search would.
_PROBES = 12

Counts = tuple[int, ...]


class _UnsureError(Exception):
    """Two lines end differently, or the search has run too long."""


class _Spot(NamedTuple):
    # By seat, the cards that it may still hold.
    possible: tuple[int, ...]
    sizes: tuple[int, ...]
    turn: int
    trick: tuple[Play, ...]


def is_certain(view: View, most_steps: int = MOST_STEPS) -> bool:
    if view.phase is not Phase.PLAYING or view.turn is None or view.trump is None:
        return False
    possible = tuple(map(mask, possible_cards(view)))
    search = _Search(view, view.trump, most_steps)
    spot = _Spot(possible, view.hand_sizes, view.turn, view.trick)
    try:
        first = search.random_line(spot)
        if any(search.random_line(spot) != first for _ in range(_PROBES)):
            return False
        search.counts(spot)
    except _UnsureError:
        return False
    return True


class _Search:
    def __init__(self, view: View, trump: Suit, most_steps: int) -> None:
        self.rules, self.trump, self.trumps = view.rules, trump, suit_mask(trump)
        self.steps_left = most_steps
        self.seats = range(view.rules.seats)
        self.hidden = [seat for seat in self.seats if view.hands[seat] is None]
        self.groups = [
            group for size in self.seats for group in combinations(self.hidden, size + 1)
        ]
        # Whose count a seat's tricks go to.
        self.side = [
            seat % 2 if view.rules.game.scoring is Scoring.PAIRS else seat for seat in self.seats
        ]
        self.known: dict[_Spot, Counts] = {}
        self.sweeps: dict[tuple[int, int, int], bool] = {}
        self.order = random.Random(0)

    def random_line(self, spot: _Spot) -> list[int]:
        counts = [0 for _ in self.seats]
        while after := next(self._plays(spot), None):
            spot = after
            if len(spot.trick) == len(self.seats):
                spot = self._gathered(spot)
                counts[self.side[spot.turn]] += 1
        return counts

    def counts(self, spot: _Spot) -> Counts:
        """The tricks that each side still takes."""
        if spot.trick:
            return self._agreed(spot)
        if spot not in self.known:
            left = spot.sizes[spot.turn]
            sweeper = self._sweeper(spot) if left else spot.turn
            self.known[spot] = self._agreed(spot) if sweeper is None else self._won(sweeper, left)
        return self.known[spot]

    def _agreed(self, spot: _Spot) -> Counts:
        found = None
        for after in self._plays(spot):
            if len(after.trick) < len(self.seats):
                counts = self.counts(after)
            else:
                gathered = self._gathered(after)
                parts = self.counts(gathered), self._won(gathered.turn, 1)
                counts = tuple(map(sum, zip(*parts, strict=True)))
            if found not in (None, counts):
                raise _UnsureError
            found = counts
        if found is None:
            raise _UnsureError
        return found

    def _gathered(self, spot: _Spot) -> _Spot:
        return spot._replace(turn=winning_play(spot.trick, self.trump).seat, trick=())

    def _won(self, winner: int, tricks: int) -> Counts:
        return tuple(tricks * (side == self.side[winner]) for side in self.seats)

    def _plays(self, spot: _Spot) -> Iterator[_Spot]:
        seat, held = spot.turn, spot.possible[spot.turn]
        sizes = tuple(size - (other == seat) for other, size in enumerate(spot.sizes))
        is_open = seat not in self.hidden
        legal = self._legal(held, spot.trick) if is_open else held
        if is_open:
            others = mask(card for _, card in spot.trick) | _union(spot.possible) & ~held
            legal = _distinct(legal, others)
        cards = list(_each(legal * bool(spot.sizes[seat])))
        self.order.shuffle(cards)
        for card in cards:
            self._step()
            possible = [each & ~card for each in spot.possible]
            if not is_open:
                possible[seat] = self._beside(card, possible[seat], spot.trick)
                if not self._can_be_dealt(possible, sizes):
                    continue
            trick = (*spot.trick, Play(seat, card_of(card)))
            yield _Spot(tuple(possible), sizes, self.rules.seat_after(seat), trick)

    def _legal(self, hand: int, trick: tuple[Play, ...]) -> int:
        duties = following_duties(self.rules, _cards(hand), trick, self.trump) if trick else []
        return mask(duties[-1].cards) if duties else hand

    def _beside(self, card: int, cards: int, trick: tuple[Play, ...]) -> int:
        """The most of these cards that a hand can hold if it may play this one."""
        while not (legal := self._legal(cards | card, trick)) & card:
            cards &= ~legal
        return cards

    def _can_be_dealt(self, possible: list[int], sizes: tuple[int, ...]) -> bool:
        """Hall's condition: every group of hidden seats has enough cards to draw on."""
        return all(
            count(_union(tuple(possible[seat] for seat in group)))
            >= sum(sizes[seat] for seat in group)
            for group in self.groups
        )

    def _sweeper(self, spot: _Spot) -> int | None:
        """A seat whose side plainly takes all the rest."""
        for seat in self.seats:
            cards, rivals = spot.possible[seat], self._held_by_rivals(spot, seat)
            if not cards & ~self.trumps and not rivals & above(lowest(cards)):
                return seat
        leader = spot.turn
        if leader in self.hidden:
            return None
        hand, rivals = spot.possible[leader], self._held_by_rivals(spot, leader)
        mates = [s for s in self.seats if s != leader and self.side[s] == self.side[leader]]
        if mates and mates[0] not in self.hidden:
            return leader if self._pair_sweeps(hand, spot.possible[mates[0]], rivals) else None
        others = _union(spot.possible) & ~hand
        return None if any(others & self._beating(card) for card in _each(hand)) else leader

    def _pair_sweeps(self, leader: int, mate: int, rivals: int) -> bool:
        """Whether two open hands win every trick, even if each rival could play any card."""
        key = (leader, mate, rivals)
        if key not in self.sweeps:
            unbeatable = not any(rivals & self._beating(card) for card in _each(leader | mate))
            self.sweeps[key] = unbeatable or all(
                self._keeps_sweeping(leader, mate, lead, reply, rivals)
                for lead in _each(_distinct(leader, mate | rivals))
                for reply in _each(_distinct(self._replies(mate, lead), leader | rivals))
            )
        return self.sweeps[key]

    def _replies(self, mate: int, lead: int) -> int:
        duties = following_duties(self.rules, _cards(mate), [Play(0, card_of(lead))], self.trump)
        # Where only the previous card must be beaten, a rival's low card can lift that duty.
        return mask(duties[0 if self.rules.raise_over_previous else -1].cards) if duties else mate

    def _keeps_sweeping(self, leader: int, mate: int, lead: int, reply: int, rivals: int) -> bool:
        self._step()
        hands = [leader ^ lead, mate ^ reply]
        overtakes = reply & self._beating(lead)
        if overtakes:
            hands.reverse()
        safe = not rivals & self._beating(overtakes or lead)
        return safe and self._pair_sweeps(hands[0], hands[1], rivals)

    def _held_by_rivals(self, spot: _Spot, seat: int) -> int:
        rivals = (s for s in self.seats if self.side[s] != self.side[seat])
        return _union(tuple(spot.possible[s] for s in rivals))

    def _beating(self, card: int) -> int:
        return above(card) | (0 if card & self.trumps else self.trumps)

    def _step(self) -> None:
        self.steps_left -= 1
        if self.steps_left < 0:
            raise _UnsureError


def _each(cards: int) -> Iterator[int]:
    while cards:
        yield (card := lowest(cards))
        cards ^= card


def _cards(cards: int) -> tuple[Card, ...]:
    return tuple(map(card_of, _each(cards)))


def _union(sets: tuple[int, ...]) -> int:
    cards = 0
    for each in sets:
        cards |= each
    return cards


def _distinct(cards: int, others: int) -> int:
    """One card from each run that none of the others divides."""
    return sum(card for card in _each(cards) if not lowest((cards | others) & above(card)) & cards)
