"""Kahvehane ligi: one for each game. Divisions and cups follow from the seasons' results."""

from collections import defaultdict
from functools import cached_property

from msgspec.structs import replace

from batak_desktop.engine import Rules
from batak_desktop.game.about import digest, new_id

from .draw import draw_field, draw_table
from .history import TournamentHistory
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
        self.first_round, self.id = first.round, first.round.season_id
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

    @property
    def next_division(self) -> int:
        return self.division + (self.move_from(self.own.place) if self.is_over else 0)

    def move_from(self, place: int) -> int:
        """1 for up, -1 for down. Those who share a place all have the better fate."""
        if place <= MOVING:
            return int(self.division < DIVISIONS - 1)
        return -int(place > len(self.standings) - MOVING and self.division > 0)


class League:
    def __init__(self, history: TournamentHistory, variant: str) -> None:
        found: dict[tuple[int, str], dict[int, Results]] = defaultdict(dict)
        for results in history:
            if (at := results.tournament.round) and results.tournament.rules.variant == variant:
                found[at.season, at.season_id][at.number] = results
        self.seasons = [
            Season([rounds[number] for number in sorted(rounds)][:ROUNDS])
            for _, rounds in sorted(found.items())
        ]
        followed = {name for season in self.seasons for name in season.first_round.follows}
        # One, unless a restore has brought another computer's.
        self._latest = [season for season in self.seasons if season.id not in followed]

    @property
    def under_way(self) -> Season | None:
        """One that another computer left unfinished in a lower division holds nobody back."""
        waiting = (each for each in reversed(self._latest) if not each.is_over)
        return next((each for each in waiting if each.division == self.division), None)

    @property
    def division(self) -> int:
        """The one being played in, or else the one that the next season will be."""
        return max((season.next_division for season in self._latest), default=0)

    @property
    def cups(self) -> list[int]:
        """How many of each division's. A season that was won in two ways has one cup."""
        won = {each.first_round.origin: each.division for each in self.seasons if each.has_cup}
        return [[*won.values()].count(division) for division in range(DIVISIONS)]

    def due(self, profile: str, rules: Rules) -> Tournament | None:
        """The round to play, unless the field has still to end the season. `rules` are for a new
        season: one that is under way keeps its own."""
        season = self.under_way
        if season is None:
            number = self.seasons[-1].number + 1 if self.seasons else 0
            at = Round(number, self.division, 0, new_id(), tuple(each.id for each in self._latest))
            # Not drawn by lot, so that the page can show a season's company before it is begun.
            lot = _seed(f"{profile}/{rules.variant}/{number}/0")
            table = draw_table(lot, rules)
            field = draw_field(lot, table, _FIELDS[at.division])
            return Tournament.of(_seed(at.id), rules, table, field, at)
        if waiting := next((each for each in season.rounds if not each.is_played), None):
            return waiting.tournament
        if season.is_played:
            return None
        first = season.rounds[0].tournament
        begun = {each.tournament.id for each in season.rounds}
        rounds = (replace(season.first_round, number=number) for number in range(ROUNDS))
        at = next(each for each in rounds if each.id not in begun)
        return Tournament.of(_seed(at.id), season.rules, first.table, first.field, at)


def _seed(name: str) -> int:
    return FIRST_FREE_SEED + int(digest(name), 16) % (SEEDS - FIRST_FREE_SEED)
