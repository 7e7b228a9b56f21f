"""The matches that each person and each pair of a household has won, and where."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple

from batak_desktop.game.about import is_copy
from batak_desktop.game.household import Household, name_key
from batak_desktop.game.pads.pad import Pad
from batak_desktop.game.pads.scoring import score
from batak_desktop.game.players import Person, Player, people_among
from batak_desktop.game.summary import Summary


class Venue(Enum):
    REAL_CARDS = auto()
    # On the screen: with other people at the table, and with bots alone.
    TOGETHER = auto()
    ALONE = auto()


class Wins(NamedTuple):
    # One person, or a pair. A profile has the name that it has now, and a guest has no profile.
    people: tuple[Person, ...]
    played: Counter[Venue]
    won: Counter[Venue]


class _Side(NamedTuple):
    venue: Venue
    players: Sequence[Player]
    has_won: bool
    times: int = 1


def wins_in(household: Household, pads: Iterable[Pad], results: Iterable[Summary]) -> list[Wins]:
    """Most wins with real cards first. Copies and the deals of tournaments are left out."""
    matches = {each.id: each for each in results if not (each.event or is_copy(each.id))}
    guests: dict[str, Person] = {}

    def person(player: Player) -> Person | None:
        if profile := household.find(player.profile):
            return Person(profile.name, profile.id)
        if isinstance(player, Person) and player.name:
            return guests.setdefault(name_key(player.name), Person(player.name))
        return None

    played, won = (defaultdict[frozenset[Person], Counter[Venue]](Counter) for _ in range(2))
    for side in (*_sides_at_pads(pads), *_sides_on_screen(matches.values())):
        people = frozenset(filter(None, map(person, side.players)))
        for who in {people, *(frozenset([each]) for each in people)} - {frozenset()}:
            played[who][side.venue] += side.times
            won[who][side.venue] += side.times * side.has_won
    found = (Wins(tuple(sorted(who, key=_by_name)), played[who], won[who]) for who in played)
    return sorted(found, key=lambda e: ([-e.won[s] for s in Venue], [*map(_by_name, e.people)]))


def _by_name(player: Player) -> tuple[str, str]:
    return name_key(player.name), player.profile


def _sides_at_pads(pads: Iterable[Pad]) -> Iterator[_Side]:
    for scored in (score(pad) for pad in pads if pad.is_over and not is_copy(pad.id)):
        players, winners = scored.pad.players, scored.winners
        for side in scored.card.rules.sides:
            yield _Side(Venue.REAL_CARDS, [players[seat] for seat in side], side in winners)


def _sides_on_screen(matches: Iterable[Summary]) -> Iterator[_Side]:
    # Matches end in few ways, so each way is worked out once.
    endings: defaultdict[tuple[object, ...], list[Summary]] = defaultdict(list)
    for m in matches:
        people = tuple([each if isinstance(each, Person) else None for each in m.players])
        endings[m.variant, m.house_rules, m.status, people, m.places].append(m)
    for alike in endings.values():
        match = alike[0]
        is_alone, places = len(people_among(match.players)) < 2, match.places
        # When several people give a match up, nobody has lost it.
        if match.status == "finished" or (match.status == "resigned" and is_alone):
            for side in match.rules.sides:
                players = [each for seat, each in enumerate(match.players) if seat in side]
                has_won = bool(places) and places[side[0]] == 1 < max(places)
                venue = Venue.ALONE if is_alone else Venue.TOGETHER
                yield _Side(venue, players, has_won, len(alike))
