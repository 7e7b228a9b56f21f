"""All that a profile has done, in one list: matches, tournaments, score pads and puzzles."""

from collections.abc import Iterable, Mapping, Sequence
from datetime import UTC, datetime
from itertools import groupby
from typing import NamedTuple

from batak_desktop.game.pads.pad import Pad
from batak_desktop.game.summary import Summary
from batak_desktop.game.tournaments.results import Results

from .figures import Filter, History

_LONG_AGO = datetime.min.replace(tzinfo=UTC)


class PuzzleDay(NamedTuple):
    # When the last of them was solved. Release 1.1.0 did not note it.
    date: datetime | None
    solved: int


Entry = Summary | Results | Pad | PuzzleDay


class Timeline(NamedTuple):
    """What a filter lets through."""

    # Latest first.
    entries: list[Entry]
    # The figures of the matches among them.
    history: History
    tournament_deals: int
    pads: int
    puzzles: int
    # Whether there is anything at all, whatever the filter.
    has_any: bool


def date_of(entry: Entry) -> datetime | None:
    if isinstance(entry, Results):
        return entry.finished[-1].date
    return entry.changed if isinstance(entry, Pad) else entry.date


def tournaments_for(wanted: Filter, tournaments: Iterable[Results]) -> list[Results]:
    """One is in the history from the end of its first deal."""
    return [each for each in tournaments if each.finished and wanted.admits(each.finished[-1])]


def pads_for(wanted: Filter, pads: Iterable[Pad]) -> list[Pad]:
    return [pad for pad in pads if wanted.admits_without_bots(pad.changed, pad.rules.variant)]


def timeline_of(
    history: History,
    tournaments: Sequence[Results],
    pads: Sequence[Pad],
    solved: Mapping[str, datetime | None],
    wanted: Filter,
) -> Timeline:
    """`history` is filtered already. `solved` has the time at which each puzzle was."""
    played, kept = tournaments_for(wanted, tournaments), pads_for(wanted, pads)
    times = sorted(filter(wanted.admits_without_bots, solved.values()), key=_for_sorting)
    by_day = (list(its) for _, its in groupby(times, lambda at: at and at.astimezone().date()))
    days = [PuzzleDay(its[-1], len(its)) for its in by_day]
    entries: list[Entry] = [*history.matches, *reversed(played), *kept, *days]
    return Timeline(
        sorted(entries, key=lambda entry: _for_sorting(date_of(entry)), reverse=True),
        history,
        tournament_deals=sum(len(each.finished) for each in played),
        pads=len(kept),
        puzzles=sum(each.solved for each in days),
        has_any=bool(history.stored or pads or solved) or any(t.finished for t in tournaments),
    )


def _for_sorting(time: datetime | None) -> datetime:
    return time or _LONG_AGO
