"""How a profile has done with and against each other profile, and each regular."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from batak_desktop.engine import Rules
from batak_desktop.engine.standings import places
from batak_desktop.game.about import is_copy
from batak_desktop.game.household import Household
from batak_desktop.game.pads.pad import Pad
from batak_desktop.game.pads.scoring import score
from batak_desktop.game.players import BotPlayer, Player, levels_of, people_among
from batak_desktop.game.summary import Summary
from batak_desktop.game.tournaments.results import Results
from batak_desktop.game.tournaments.tournament import SEAT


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


def companions_in(
    ended: Iterable[Summary],
    household: Household,
    tournaments: Iterable[Results] = (),
    pads: Iterable[Pad] = (),
) -> list[Companion]:
    """Most played first. Guests and removed profiles are left out."""
    meetings = _meetings(each for each in ended if not is_copy(each.id))
    for results in tournaments:
        meetings.update(_met_in_tournament(results))
    for pad in pads:
        meetings.update(_met_on_pad(pad, household))
    counts: defaultdict[tuple[str, str], Counter[tuple[bool, int]]] = defaultdict(Counter)
    for (player, together, lead), times in meetings.items():
        person = household.find(player.profile) if player.profile else None
        if person or (isinstance(player, BotPlayer) and player.name):
            key = (person.name, person.id) if person else (player.name, "")
            counts[key][together, (lead > 0) - (lead < 0)] += times
    found = [Companion(*key, _tally(c, True), _tally(c, False)) for key, c in counts.items()]
    return sorted(found, key=lambda each: -each.together.played - each.against.played)


def _meetings(ended: Iterable[Summary]) -> Counter[tuple[Player, bool, int]]:
    """Each other player, whether a partner, and by how much the profile led."""
    # Matches end in few ways, so each way is worked out once.
    endings: defaultdict[tuple[object, ...], list[Summary]] = defaultdict(list)
    for m in ended:
        people = m.status == "resigned" and len(people_among(m.players))
        endings[m.variant, m.house_rules, m.seat, m.won, people, m.places].append(m)
    meetings = Counter[tuple[Player, bool, int]]()
    for alike in endings.values():
        for seat, together, lead in _leads(alike[0]):
            for player, times in Counter(match.players[seat] for match in alike).items():
                meetings[player, together, lead] += times
    return meetings


def _leads(match: Summary) -> Iterator[tuple[int, bool, int]]:
    if match.status != "resigned":
        return _leads_by_place(match.rules, match.seat, match.places)
    # When several people give a match up, nobody has lost it.
    lead = -1 if len(people_among(match.players)) == 1 else 0
    own = match.rules.side_of(match.seat)
    return ((seat, seat in own, lead) for seat in range(len(match.players)) if seat != match.seat)


def _leads_by_place(
    rules: Rules, own: int, places: Sequence[int]
) -> Iterator[tuple[int, bool, int]]:
    for seat in range(rules.seats):
        if seat not in rules.side_of(own):
            yield seat, False, places[seat] - places[own]
        elif seat != own:
            yield seat, True, 1 if places[own] == 1 < max(places) else 1 - places[own]


def _met_in_tournament(results: Results) -> Iterator[tuple[Player, bool, int]]:
    """Its five deals are one match at its table, which nobody has won until all are played."""
    rules = results.tournament.rules
    totals = [sum(each.totals[seat] for each in results.finished) for seat in range(rules.seats)]
    order = places(rules, totals) if results.is_played else (1,) * rules.seats
    for seat, together, lead in _leads_by_place(rules, SEAT, order):
        yield results.tournament.table[seat - 1], together, lead


def _met_on_pad(pad: Pad, household: Household) -> Iterator[tuple[Player, bool, int]]:
    if (own := seat_on(pad, household)) is not None and not is_copy(pad.id):
        for seat, together, lead in _leads_by_place(pad.rules, own, score(pad).card.places):
            yield pad.players[seat], together, lead


def seat_on(pad: Pad, household: Household) -> int | None:
    """The current profile's. They may only have kept the score."""
    seats = enumerate(pad.players)
    return next((seat for seat, each in seats if each.profile in household.current.ids), None)


def record_at(
    ended: Iterable[Summary], players: Sequence[Player], household: Household
) -> TableRecord:
    """At tables of just these people and regulars, in any game and any seats."""

    ids = {alias: person.id for person in household.profiles for alias in person.aliases}

    def company(seated: Sequence[Player]) -> list[tuple[str, str]]:
        names = (ids.get(each.profile, each.profile) or each.name for each in seated)
        return [(name, level or "") for name, level in zip(names, levels_of(seated), strict=True)]

    wanted, wins = company(players), Counter[tuple[str, str]]()
    counted = (match for match in ended if not is_copy(match.id))
    matches = [match for match in counted if sorted(company(match.players)) == sorted(wanted)]
    for match in matches:
        if match.status == "finished":
            seated = zip(company(match.players), match.places, strict=True)
            wins.update(who for who, place in seated if place == 1 < max(match.places))
    return TableRecord(len(matches), tuple(wins[who] for who in wanted))


def _tally(counts: Counter[tuple[bool, int]], together: bool) -> Tally:
    won, level, lost = (counts[together, lead] for lead in (1, 0, -1))
    return Tally(won + level + lost, won, lost)
