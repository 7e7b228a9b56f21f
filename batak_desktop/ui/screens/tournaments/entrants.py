"""The lines of a tournament's standings."""

from collections.abc import Callable, Iterable

from batak_desktop.game.household import Household
from batak_desktop.game.players import Person, Player
from batak_desktop.game.tournaments.results import Results, Standing
from batak_desktop.game.tournaments.tournament import DEALS, Rival
from batak_desktop.ui.text import tournament_words
from batak_desktop.ui.text.language import number, tr
from batak_desktop.ui.text.names import regular_name
from batak_desktop.ui.text.profile_words import portrait, portrait_of
from batak_desktop.ui.text.words import level_name

from . import duel_words
from .ranking import FigureColumn, RankingLine
from .vignettes import Vignette, duel


def entrant(
    member: Player | None, household: Household, rivals: Iterable[Rival] = ()
) -> RankingLine:
    """`rivals` are the friends who are named on the same page."""
    if member is None:
        name = household.settings.player_name or tr("You")
        return RankingLine(portrait(household.profiles[0]), name, is_marked=True)
    if isinstance(member, Person):
        return RankingLine(
            portrait_of(household, member), duel_words.opponent_name(member), is_bold=True
        )
    name = regular_name(member.name, (rival.name for rival in rivals))
    return RankingLine(portrait_of(household, member), name, level_name(member.level))


def friendly_duel(household: Household) -> Vignette:
    """With somebody of the household, if there is anybody."""
    own, *others = map(portrait, household.profiles)
    strangers = ("portraits/moustache", "portraits/bob")
    return duel(own, next(each for each in (*others, *strangers) if each != own))


def standing_heads(parts: int, part_name: Callable[[int], str], width: float) -> list[FigureColumn]:
    each = (
        FigureColumn(str(n + 1), width, is_detail=True, spoken=part_name(n)) for n in range(parts)
    )
    return [*each, FigureColumn(tr("Points", "tournament")), FigureColumn("%", 2.6)]


def standing_line(
    standing: Standing, parts: int, household: Household, rivals: Iterable[Rival] = ()
) -> RankingLine:
    line = entrant(standing.member, household, rivals)
    if not standing.most:
        return line
    figures = [*map(number, standing.parts), *[""] * parts][:parts]
    totals = number(standing.points), number(100 * standing.share)
    return line._replace(place=standing.place, figures=(*figures, *totals))


def standings_lines(results: Results, household: Household) -> list[RankingLine]:
    """Of a housemate who is not ranked yet, no more is shown than how far they have come."""
    ranked = results.ranked_housemates
    unranked = [
        entrant(each.player, household)._replace(note=tournament_words.housemate_progress(each))
        for each in results.housemates
        if each not in ranked
    ]
    lines = [standing_line(each, DEALS, household, results.rivals) for each in results.standings]
    return [*lines, *unranked] if results.ranked_deals else [*lines[:1], *unranked, *lines[1:]]
