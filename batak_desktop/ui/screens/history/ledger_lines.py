"""What the history's list says of a match, a tournament, a score pad or a day's puzzles."""

from typing import NamedTuple

from batak_desktop.engine.standings import side_total
from batak_desktop.game.about import is_copy
from batak_desktop.game.history.companions import seat_on
from batak_desktop.game.history.timeline import Entry, PuzzleDay
from batak_desktop.game.household import Household
from batak_desktop.game.pads.pad import Pad
from batak_desktop.game.pads.scoring import score
from batak_desktop.game.players import people_among
from batak_desktop.game.summary import Summary
from batak_desktop.game.tournaments.results import Results
from batak_desktop.ui.screens.pad import pad_words
from batak_desktop.ui.text import summary_words, tournament_words
from batak_desktop.ui.text.language import dotted, number, percent, tr
from batak_desktop.ui.text.profile_words import portrait, portrait_of
from batak_desktop.ui.text.words import game_name


class LedgerLine(NamedTuple):
    title: str
    note: str
    result: str
    is_win: bool = False
    # The profile's own figure, and in small print beneath the result, what it stood against.
    total: str = ""
    others: str = ""
    faces: tuple[str, ...] = ()


def line_of(entry: Entry, household: Household) -> LedgerLine:
    if isinstance(entry, Results):
        return _tournament(entry, household)
    if isinstance(entry, Pad):
        return _pad(entry, household)
    if isinstance(entry, PuzzleDay):
        solved = tr("Solved", "puzzles")
        return LedgerLine(
            tr("Puzzles"), tr("Kahvehane", "page"), solved, True, number(entry.solved)
        )
    return _match(entry, household)


def _against(others: list[str]) -> str:
    return ": ".join((tr("Them"), *others)) if len(others) == 1 else dotted(*others)


def _match(match: Summary, household: Household) -> LedgerLine:
    company = [player for seat, player in enumerate(match.players) if seat != match.seat]
    people = ", ".join(player.name for player in people_among(company))
    own, *others = map(number, match.side_totals)
    return LedgerLine(
        game_name(match.rules),
        dotted(people, summary_words.opponents(match), summary_words.mark(match)),
        summary_words.result(match),
        match.won,
        own,
        _against(others),
        tuple(portrait_of(household, player) for player in company),
    )


def _tournament(results: Results, household: Household) -> LedgerLine:
    tournament = results.tournament
    faces = tuple(portrait_of(household, each) for each in tournament.table)
    note = dotted(_which(results), game_name(tournament.rules))
    line = LedgerLine(tournament_words.kind(tournament), note, tr("Unfinished"), faces=faces)
    if not results.is_played:
        return line._replace(others=tournament_words.progress(results))
    if not results.is_final:
        return line._replace(result=tr("Not ranked yet"))
    own = results.own
    return line._replace(
        result=tr("Place {place}").format(place=own.place),
        is_win=own.place == 1,
        total=number(own.points),
        others=dotted(tr("of {count}").format(count=len(results.entrants)), percent(own.share)),
    )


def _which(results: Results) -> str:
    """What tells it from others of its kind, beside the date on which it was played."""
    tournament = results.tournament
    if tournament.round:
        return tournament_words.title(tournament)
    if tournament.day and tournament.day != results.finished[-1].date.astimezone().date():
        return tournament_words.day_name(tournament.day, "d MMM yyyy")
    housemates = [each.player.name for each in results.housemates]
    return ", ".join(filter(None, housemates + [each.name for each in results.rivals]))


def _pad(pad: Pad, household: Household) -> LedgerLine:
    scored, seat, rules = score(pad), seat_on(pad, household), pad.rules
    company = [other for other in range(rules.seats) if other != seat]
    names = ", ".join(pad_words.names_of(pad)[other] for other in company)
    line = LedgerLine(
        game_name(rules),
        dotted(tr("Score pad"), tr("Copy", "noun") if is_copy(pad.id) else "", names),
        pad_words.verdict(scored),
        faces=tuple(portrait(household.find(pad.players[other].profile)) for other in company),
    )
    if seat is None:
        return line
    places, sides = scored.card.places, sorted(rules.sides, key=lambda side: seat not in side)
    own, *others = (number(side_total(rules, scored.card.totals, side[0])) for side in sides)
    is_win = places[seat] == 1 < max(places)
    result = summary_words.placing(places[seat], is_win, len(sides))
    return line._replace(result=result, is_win=is_win, total=own, others=_against(others))
