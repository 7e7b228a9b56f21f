"""Whether the remaining tricks are certain, on every line of play and whoever holds what.

`remainder` allows more than the rules do, so a claim may be missed, but never invented.
"""

import random
from collections.abc import Iterator

from batak_desktop.bots.bits import above, card_of, lowest, mask
from batak_desktop.coach.holdings import each, union
from batak_desktop.engine.position import Phase
from batak_desktop.engine.tricks import Play, following_duties
from batak_desktop.engine.view import View

from .remainder import Remainder, RemainderSearch, TooLongError, distinct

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
    search, rest = _CertaintySearch(view, most_steps), Remainder.of(view)
    try:
        first = search.random_line(rest)
        if any(search.random_line(rest) != first for _ in range(_PROBES)):
            return False
        search.counts(rest)
    except (_UnsureError, TooLongError):
        return False
    return True


class _CertaintySearch(RemainderSearch):
    def __init__(self, view: View, most_steps: int) -> None:
        super().__init__(view, most_steps)
        self.known: dict[Remainder, Counts] = {}
        self.sweeps: dict[tuple[int, int, int], bool] = {}
        self.order = random.Random(0)

    def random_line(self, rest: Remainder) -> list[int]:
        counts = [0 for _ in self.seats]
        while after := next(self._plays(rest), None):
            rest = after
            if len(rest.trick) == len(self.seats):
                rest = self.gathered(rest)
                counts[self.side[rest.turn]] += 1
        return counts

    def counts(self, rest: Remainder) -> Counts:
        """The tricks that each side still takes."""
        if rest.trick:
            return self._agreed(rest)
        if rest not in self.known:
            left = rest.sizes[rest.turn]
            sweeper = self._sweeper(rest) if left else rest.turn
            self.known[rest] = self._agreed(rest) if sweeper is None else self._won(sweeper, left)
        return self.known[rest]

    def _agreed(self, rest: Remainder) -> Counts:
        found = None
        for after in self._plays(rest):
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

    def _plays(self, rest: Remainder) -> Iterator[Remainder]:
        is_hidden = rest.turn in self.hidden
        cards = list(each(self.cards(rest) if is_hidden else self.distinct_cards(rest)))
        self.order.shuffle(cards)
        return filter(None, (self.after(rest, card) for card in cards))

    def _sweeper(self, rest: Remainder) -> int | None:
        """A seat whose side plainly takes all the rest."""
        for seat in self.seats:
            cards, rivals = rest.possible[seat], self._held_by_rivals(rest, seat)
            if not cards & ~self.trumps and not rivals & above(lowest(cards)):
                return seat
        leader = rest.turn
        if leader in self.hidden:
            return None
        hand, rivals = rest.possible[leader], self._held_by_rivals(rest, leader)
        mates = [s for s in self.seats if s != leader and self.side[s] == self.side[leader]]
        if mates and mates[0] not in self.hidden:
            return leader if self._pair_sweeps(hand, rest.possible[mates[0]], rivals) else None
        others = union(rest.possible) & ~hand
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

    def _held_by_rivals(self, rest: Remainder, seat: int) -> int:
        rivals = (s for s in self.seats if self.side[s] != self.side[seat])
        return union(rest.possible[s] for s in rivals)
