"""An evening: the matches that a table has played one after another."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from datetime import timedelta
from typing import NamedTuple

from msgspec.structs import replace

from batak_desktop.game.about import now
from batak_desktop.game.household import Household, name_key

from .keeping import new_pad, seated_again
from .pad import Pad
from .scoring import ScoredPad, score

# A table that has written nothing for this long has gone home.
LONGEST_BREAK = timedelta(hours=8)

# Some of an evening's people, each by their number.
People = tuple[int, ...]


class Evening(NamedTuple):
    # In the order of play, and never none.
    pads: tuple[Pad, ...]

    @property
    def id(self) -> str:
        return self.pads[0].evening_id

    @property
    def played(self) -> tuple[Pad, ...]:
        """Without a last pad on which nothing has been written yet."""
        return self.pads if self.pads[-1].lines else self.pads[:-1] or self.pads

    @property
    def goes_on(self) -> bool:
        """Whether another match would still be of this evening."""
        return any(abs(now() - pad.changed) < LONGEST_BREAK for pad in self.pads)

    @property
    def unfinished(self) -> Pad | None:
        return next((pad for pad in self.pads if not pad.is_over), None)


def evenings_of(pads: Iterable[Pad]) -> list[Evening]:
    """Latest first."""
    grouped = defaultdict(list)
    for pad in sorted(pads, key=lambda pad: (pad.number, pad.started, pad.id)):
        grouped[pad.evening_id].append(pad)
    evenings = (Evening(tuple(own)) for own in grouped.values())
    return sorted(evenings, key=lambda evening: evening.pads[0].started, reverse=True)


def evening_of(pad: Pad, stored: Iterable[Pad]) -> Evening:
    """With this pad as it is given, in place of its stored self."""
    others = (each for each in stored if each.evening_id == pad.evening_id and each.id != pad.id)
    return evenings_of((pad, *others))[0]


def next_pad(evening: Evening, household: Household) -> Pad:
    """The same people and rules, and the deal goes on round the table."""
    last = evening.pads[-1]
    players = seated_again(last.players, household)
    pad = new_pad(last.rules, players, household.current.id, score(last).dealer)
    return replace(pad, evening=evening.id, number=last.number + 1) if evening.goes_on else pad


def reopened(pad: Pad, evening: Evening) -> Pad:
    """A pad that was left blank when its evening ended begins another."""
    if pad.lines or pad.is_over or evening.goes_on or pad.id != evening.pads[-1].id:
        return pad
    return replace(pad, evening="", number=1, started=now(), changed=now())


class EveningMatch(NamedTuple):
    scored: ScoredPad
    # By seat.
    people: People

    @property
    def sides(self) -> list[People]:
        return self._people_of(self.scored.card.rules.sides)

    @property
    def winners(self) -> list[People]:
        return self._people_of(self.scored.winners)

    def _people_of(self, sides: Iterable[Sequence[int]]) -> list[People]:
        return [tuple(sorted(self.people[seat] for seat in side)) for side in sides]


class ScoredEvening(NamedTuple):
    """People are numbered as they first sat down, since seats and partners may change."""

    matches: tuple[EveningMatch, ...]

    @property
    def rivals(self) -> list[People]:
        """The sides, if they were the same all evening, and else each person."""
        first, *later = (sorted(match.sides) for match in self.matches)
        if all(sides == first for sides in later):
            return first
        return sorted({(person,) for match in self.matches for person in match.people})

    @property
    def changing_pairs(self) -> list[People]:
        """The pairs that have played, where they are not the rivals. Most wins first."""
        ended = (match for match in self.matches if match.scored.is_over)
        pairs = {side for match in ended for side in match.sides if len(side) > 1}
        return sorted(pairs.difference(self.rivals), key=lambda pair: (-self.wins(pair), pair))

    @property
    def leaders(self) -> list[People]:
        wins = {people: self.wins(people) for people in self.rivals}
        return [people for people, count in wins.items() if count == max(wins.values())]

    def wins(self, people: People) -> int:
        return sum(set(people) <= set(side) for match in self.matches for side in match.winners)


def score_evening(pads: Sequence[Pad]) -> ScoredEvening:
    # A guest who gets a profile between two matches is still the same person.
    profiles = {name_key(p.name): p.profile for pad in pads for p in pad.players if p.profile}
    numbers: dict[tuple[str, int], int] = {}

    def people(pad: Pad) -> Iterable[int]:
        namesakes = Counter[str]()
        for seat, player in enumerate(pad.players):
            name = name_key(player.name)
            who = player.profile or profiles.get(name) or name or f"seat {seat}"
            namesakes[who] += 1
            yield numbers.setdefault((who, namesakes[who]), len(numbers))

    return ScoredEvening(tuple(EveningMatch(score(pad), tuple(people(pad))) for pad in pads))
