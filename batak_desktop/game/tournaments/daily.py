"""The deals of the day. A day is a date and no more: the clock only says which may be begun."""

from collections.abc import Collection
from datetime import date, timedelta
from typing import NamedTuple

from batak_desktop.engine import Rules
from batak_desktop.game.about import now

from .draw import OPEN_FIELD, draw_field, draw_table
from .history import TournamentHistory
from .results import Results
from .tournament import Tournament

_DAY = timedelta(days=1)


class Streak(NamedTuple):
    current: int
    best: int


def today() -> date:
    return now().astimezone().date()


def daily(day: date, variant: str) -> Tournament:
    """Under the standard rules, so that everybody's results can be set side by side."""
    seed, rules = day.toordinal(), Rules.for_variant(variant)
    table = draw_table(seed, rules)
    return Tournament.of(seed, rules, table, draw_field(seed, table, OPEN_FIELD))


def days_of(history: TournamentHistory) -> dict[date, Results]:
    """The attempt that counts at each."""
    days = ((each.tournament.day, each.tournament.seed) for each in history)
    return {day: history.attempts_at(seed)[0] for day, seed in days if day}


def streak_of(played: Collection[date], day: date) -> Streak:
    """A day played late mends a streak, and one is not broken until today has been missed too."""
    current = best = 0
    for first in (each for each in played if each == date.min or each - _DAY not in played):
        last = first
        while last + _DAY in played:
            last += _DAY
        length = (last - first).days + 1
        best = max(best, length)
        # It may lie a day ahead, after a journey west.
        if first <= day + _DAY and last >= day - _DAY:
            current = max(current, length)
    return Streak(current, best)


def streak_in(history: TournamentHistory, day: date) -> Streak:
    return streak_of({when for when, each in days_of(history).items() if each.is_played}, day)
