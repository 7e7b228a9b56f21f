"""Kahvehane ligi: one for each game. Divisions and cups follow from the seasons' results."""

import hashlib
from collections import defaultdict
from functools import cached_property
from itertools import count

from batak_desktop.engine import Rules

from .draw import draw_field, draw_table
from .register import Register, precedence
from .results import Results, Standing, own_standing, ranked
from .tournament import FIRST_FREE_SEED, SEEDS, Round, Tournament

ROUNDS = 3
# How many go up, and how many down.
MOVING = 2
# For each division, how many regulars of each level, weakest first.
_FIELDS = ((3, 2, 0, 0), (2, 2, 1, 0), (0, 2, 1, 2), (0, 1, 1, 3))
DIVISIONS = len(_FIELDS)


class Season:
    """`rounds` are those that have been begun. There is always one."""

    def __init__(self, rounds: list[Results]) -> None:
        first = rounds[0].tournament
        assert first.round is not None
        self.rounds, self.rules = rounds, first.rules
        self.number, self.division = first.round.season, first.round.division

    @property
    def is_played(self) -> bool:
        return len(self.rounds) == ROUNDS and all(each.is_played for each in self.rounds)

    @property
    def is_over(self) -> bool:
        return len(self.rounds) == ROUNDS and all(each.is_final for each in self.rounds)

    @cached_property
    def standings(self) -> list[Standing]:
        by_round = [{s.member: s.points for s in each.standings} for each in self.rounds]
        parts = [
            (member, tuple(points.get(member, 0) for points in by_round))
            for member in self.rounds[0].entrants
        ]
        return ranked(parts, sum(each.own.most for each in self.rounds))

    @property
    def own(self) -> Standing:
        return own_standing(self.standings)

    @property
    def has_cup(self) -> bool:
        return self.is_over and self.own.place == 1

    def move_from(self, place: int) -> int:
        """1 for up, -1 for down. Those who share a place all have the better fate."""
        if place <= MOVING:
            return int(self.division < DIVISIONS - 1)
        return -int(place > len(self.standings) - MOVING and self.division > 0)


class League:
    def __init__(self, register: Register, variant: str) -> None:
        self._register = register
        found: dict[int, dict[int, Results]] = defaultdict(dict)
        for results in sorted(_rounds_in(register, variant), key=precedence):
            if at := results.tournament.round:
                found[at.season].setdefault(at.number, results)
        self.seasons = [
            Season([rounds[number] for number in sorted(rounds)][:ROUNDS])
            for _, rounds in sorted(found.items())
        ]

    @property
    def under_way(self) -> Season | None:
        return self.seasons[-1] if self.seasons and not self.seasons[-1].is_over else None

    @property
    def division(self) -> int:
        """The one being played in, or else the one that the next season will be."""
        if not self.seasons:
            return 0
        last = self.seasons[-1]
        return last.division + (last.move_from(last.own.place) if last.is_over else 0)

    @property
    def cups(self) -> list[int]:
        """How many of each division's."""
        won = [season.division for season in self.seasons if season.has_cup]
        return [won.count(division) for division in range(DIVISIONS)]

    def due(self, profile: str, rules: Rules) -> Tournament | None:
        """The round to play, unless the field has still to end the season. `rules` are for a new
        season: one that is under way keeps its own."""
        season = self.under_way
        if season is None:
            at = Round(self.seasons[-1].number + 1 if self.seasons else 0, self.division, 0)
            seed = self._seed(profile, rules, at)
            table = draw_table(seed, rules)
            return Tournament.of(
                seed, rules, table, draw_field(seed, table, _FIELDS[at.division]), at
            )
        if waiting := next((each for each in season.rounds if not each.is_played), None):
            return waiting.tournament
        if season.is_played:
            return None
        first = season.rounds[0].tournament
        begun = {each.tournament.round for each in season.rounds}
        rounds = (Round(season.number, season.division, number) for number in range(ROUNDS))
        at = next(each for each in rounds if each not in begun)
        seed = self._seed(profile, season.rules, at)
        return Tournament.of(seed, season.rules, first.table, first.field, at)

    def _seed(self, profile: str, rules: Rules, at: Round) -> int:
        """Not drawn by lot, so that the page can show a season's company before it is begun."""
        name = f"{profile}/{rules.variant}/{at.season}/{at.number}"
        digest = int.from_bytes(hashlib.sha256(name.encode()).digest())
        seeds = (FIRST_FREE_SEED + n % (SEEDS - FIRST_FREE_SEED) for n in count(digest))
        # These cards may have come as a challenge, from the same person's other computer.
        return next(seed for seed in seeds if not self._register.with_seed(seed))


def _rounds_in(register: Register, variant: str) -> list[Results]:
    return [
        each
        for each in register
        if each.tournament.round and each.tournament.rules.variant == variant
    ]
