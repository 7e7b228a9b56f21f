"""How a profile has done with and against each other profile, and each regular."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from batak_desktop.game.about import Player
from batak_desktop.game.household import Household
from batak_desktop.game.summary import Summary


class Tally(NamedTuple):
    """Together, a win is the match's. Against someone, it is finishing ahead of them."""

    played: int = 0
    won: int = 0
    lost: int = 0


class Companion(NamedTuple):
    name: str
    # Empty for a regular.
    profile: str
    together: Tally
    against: Tally


class TableRecord(NamedTuple):
    played: int
    # By seat.
    wins: tuple[int, ...]


def companions_in(ended: Iterable[Summary], household: Household) -> list[Companion]:
    """Most played first. Guests and removed profiles are left out."""
    counts: defaultdict[tuple[str, str], Counter[tuple[bool, int]]] = defaultdict(Counter)
    for (player, together, lead), times in _meetings(ended).items():
        person = household.find(player.profile) if player.profile else None
        if person or (player.level and player.name):
            key = (person.name, person.id) if person else (player.name, "")
            counts[key][together, (lead > 0) - (lead < 0)] += times
    found = [Companion(*key, _tally(c, True), _tally(c, False)) for key, c in counts.items()]
    return sorted(found, key=lambda each: -each.together.played - each.against.played)


def _meetings(ended: Iterable[Summary]) -> Counter[tuple[Player, bool, int]]:
    """Each other player, whether a partner, and by how much the profile led."""
    # Matches end in few ways, so each way is worked out once.
    endings: defaultdict[tuple[object, ...], list[Summary]] = defaultdict(list)
    for m in ended:
        people = m.status == "resigned" and tuple(each.is_person for each in m.players)
        endings[m.variant, m.house_rules, m.seat, m.won, people, m.places].append(m)
    meetings = Counter[tuple[Player, bool, int]]()
    for alike in endings.values():
        for seat, together, lead in _leads(alike[0]):
            for player, times in Counter(match.players[seat] for match in alike).items():
                meetings[player, together, lead] += times
    return meetings


def _leads(match: Summary) -> Iterator[tuple[int, bool, int]]:
    own, places = match.rules.side_of(match.seat), match.places
    for seat in range(len(match.players)):
        if seat == match.seat:
            continue
        if match.status == "resigned":
            # When several people give a match up, nobody has lost it.
            lead = -1 if sum(each.is_person for each in match.players) == 1 else 0
        elif seat in own:
            lead = 1 if match.won else 1 - places[seat]
        else:
            lead = places[seat] - places[match.seat]
        yield seat, seat in own, lead


def record_at(
    ended: Iterable[Summary], players: Sequence[Player], household: Household
) -> TableRecord:
    """At tables of just these people and regulars, in any game and any seats."""

    ids = {alias: person.id for person in household.profiles for alias in person.aliases}

    def company(seated: Iterable[Player]) -> list[tuple[str, str]]:
        return [(ids.get(p.profile, p.profile) or p.name, p.level or "") for p in seated]

    wanted, wins = company(players), Counter[tuple[str, str]]()
    matches = [match for match in ended if sorted(company(match.players)) == sorted(wanted)]
    for match in matches:
        if match.status == "finished":
            places = match.places
            seated = zip(company(match.players), places, strict=True)
            wins.update(who for who, place in seated if place == 1 < max(places))
    return TableRecord(len(matches), tuple(wins[who] for who in wanted))


def _tally(counts: Counter[tuple[bool, int]], together: bool) -> Tally:
    won, level, lost = (counts[together, lead] for lead in (1, 0, -1))
    return Tally(won + level + lost, won, lost)
