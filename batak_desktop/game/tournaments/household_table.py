"""How the household stands over the deals of a week or a month."""

import calendar
from collections.abc import Sequence
from datetime import date, timedelta
from typing import NamedTuple

from batak_desktop.game.players import Player

from .history import TournamentHistory
from .results import Results, Standing, ranked


class HouseholdLine(NamedTuple):
    # Its parts are each day's percentage, and 0 for a day that does not count.
    standing: Standing
    # The days that count.
    counted: frozenset[date]
    # Those that they have played and that do not count yet: the person has still to play them,
    # or the field has.
    pending: frozenset[date]


def week_of(day: date) -> list[date]:
    return [day + timedelta(weekday - day.weekday()) for weekday in range(7)]


def month_of(day: date) -> list[date]:
    length = calendar.monthrange(day.year, day.month)[1]
    return [day.replace(day=number) for number in range(1, length + 1)]


def household_table(history: TournamentHistory, days: Sequence[date]) -> list[HouseholdLine]:
    """Best first. Percentages add up, so a day counts in whichever game it was played."""
    everybody: dict[Player | None, TournamentHistory] = {None: history}
    everybody.update(history.housemates.items())
    own = _played(history, days)
    shares, pending = {}, {}
    for member, theirs in everybody.items():
        played = _played(theirs, days)
        shares[member] = {
            day: round(100 * results.own.share)
            for day, results in played.items()
            if day in own and results.is_final
        }
        pending[member] = frozenset(played.keys() - shares[member].keys())
    parts = [(member, tuple(its.get(day, 0) for day in days)) for member, its in shares.items()]
    return [
        HouseholdLine(each, frozenset(shares[each.member]), pending[each.member])
        for each in ranked(parts, 100 * len(own))
    ]


def _played(history: TournamentHistory, days: Sequence[date]) -> dict[date, Results]:
    attempts = ((day, history.with_seed(day.toordinal())) for day in days)
    return {day: results for day, results in attempts if results and results.is_played}
