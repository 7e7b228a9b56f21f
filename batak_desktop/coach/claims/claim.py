"""Whether the remaining tricks are certain, on every line of play and whoever holds what.

Where `spots` is loose it allows more than the rules do, so a claim may be missed, never invented.
"""

import random
from collections.abc import Iterator

from batak_desktop.bots.bits import above, card_of, lowest, mask
from batak_desktop.coach.holdings import each, union
from batak_desktop.engine.position import Phase
from batak_desktop.engine.tricks import Play, following_duties
from batak_desktop.engine.view import View

from .spots import Spot, SpotSearch, TooLongError, distinct

# Cards tried, in all: a few tenths of a second.
MOST_STEPS = 5000
# A few random lines refute nearly every false claim, long before the search would.
_PROBES = 12

Counts = tuple[int, ...]


class _UnsureError(Exception):
    """Two lines end differently."""


def is_certain(view: View, most_steps: int = MOST_STEPS) -> bool:
    if view.phase is not Phase.PLAYING:
        return False
    search, spot = _Search(view, most_steps), Spot.of(view)
    try:
        first = search.random_line(spot)
        if any(search.random_line(spot) != first for _ in range(_PROBES)):
            return False
        search.counts(spot)
    except (_UnsureError, TooLongError):
        return False
    return True


class _Search(SpotSearch):
    def __init__(self, view: View, most_steps: int) -> None:
        super().__init__(view, most_steps)
        self.known: dict[Spot, Counts] = {}
        self.sweeps: dict[tuple[int, int, int], bool] = {}
        self.order = random.Random(0)

    def random_line(self, spot: Spot) -> list[int]:
        counts = [0 for _ in self.seats]
        while after := next(self._plays(spot), None):
            spot = after
            if len(spot.trick) == len(self.seats):
                spot = self.gathered(spot)
                counts[self.side[spot.turn]] += 1
        return counts

    def counts(self, spot: Spot) -> Counts:
        """The tricks that each side still takes."""
        if spot.trick:
            return self._agreed(spot)
        if spot not in self.known:
            left = spot.sizes[spot.turn]
            sweeper = self._sweeper(spot) if left else spot.turn
            self.known[spot] = self._agreed(spot) if sweeper is None else self._won(sweeper, left)
        return self.known[spot]

    def _agreed(self, spot: Spot) -> Counts:
        found = None
        for after in self._plays(spot):
            if len(after.trick) < len(self.seats):
                counts = self.counts(after)
            else:
                gathered = self.gathered(after)
                parts = self.counts(gathered), self._won(gathered.turn, 1)
                counts = tuple(map(sum, zip(*parts, strict=True)))
            if found not in (None, counts):
                raise _UnsureError
            found = counts
        if found is None:
            raise _UnsureError
        return found

    def _won(self, winner: int, tricks: int) -> Counts:
        return tuple(tricks * (side == self.side[winner]) for side in self.seats)

    def _plays(self, spot: Spot) -> Iterator[Spot]:
        is_hidden = spot.turn in self.hidden
        cards = list(each(self.cards(spot) if is_hidden else self.distinct_cards(spot)))
        self.order.shuffle(cards)
        return filter(None, (self.after(spot, card) for card in cards))

    def _sweeper(self, spot: Spot) -> int | None:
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
        others = union(spot.possible) & ~hand
        return None if any(others & self.beating(card) for card in each(hand)) else leader

    def _pair_sweeps(self, leader: int, mate: int, rivals: int) -> bool:
        """Whether two open hands win every trick, even if each rival could play any card."""
        key = (leader, mate, rivals)
        if key not in self.sweeps:
            unbeatable = not any(rivals & self.beating(card) for card in each(leader | mate))
            self.sweeps[key] = unbeatable or all(
                self._keeps_sweeping(leader, mate, lead, reply, rivals)
                for lead in each(distinct(leader, mate | rivals))
                for reply in each(distinct(self._replies(mate, lead), leader | rivals))
            )
        return self.sweeps[key]

    def _replies(self, mate: int, lead: int) -> int:
        hand = tuple(map(card_of, each(mate)))
        duties = following_duties(self.rules, hand, [Play(0, card_of(lead))], self.trump)
        # Where only the previous card must be beaten, a rival's low card can lift that duty.
        return mask(duties[0 if self.rules.raise_over_previous else -1].cards) if duties else mate

    def _keeps_sweeping(self, leader: int, mate: int, lead: int, reply: int, rivals: int) -> bool:
        self.step()
        hands = [leader ^ lead, mate ^ reply]
        overtakes = reply & self.beating(lead)
        if overtakes:
            hands.reverse()
        safe = not rivals & self.beating(overtakes or lead)
        return safe and self._pair_sweeps(hands[0], hands[1], rivals)

    def _held_by_rivals(self, spot: Spot, seat: int) -> int:
        rivals = (s for s in self.seats if self.side[s] != self.side[seat])
        return union(spot.possible[s] for s in rivals)
