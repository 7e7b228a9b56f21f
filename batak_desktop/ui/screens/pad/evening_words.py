"""An evening in words, and as a sheet with a line for each match."""

from batak_desktop.engine.standings import side_total
from batak_desktop.game.pads.evening import EveningMatch, People, ScoredEvening
from batak_desktop.ui.kit.sheet.lines import Cell, Line, Mark, one_size
from batak_desktop.ui.kit.speech import sentences
from batak_desktop.ui.text.language import date, number, tr
from batak_desktop.ui.text.score_words import side_name

from . import pad_words
from .pad_sheet import SheetLines

_MARGIN = 7.5


def title(evening: ScoredEvening) -> str:
    return tr("An evening of {count} matches").format(count=len(evening.matches))


def dates(evening: ScoredEvening) -> str:
    first, last = evening.matches[0].scored.pad, evening.matches[-1].scored.pad
    return " – ".join(dict.fromkeys(map(date, (first.started, last.started))))


def games(evening: ScoredEvening) -> str:
    names = (pad_words.short_game(match.scored.card.rules) for match in evening.matches)
    return ", ".join(dict.fromkeys(names))


def match_name(place: int) -> str:
    return tr("Match {number}").format(number=place + 1)


def name_of(evening: ScoredEvening, people: People) -> str:
    """As the latest pad has it."""
    names: dict[int, str] = {}
    for match in evening.matches:
        names.update(zip(match.people, pad_words.names_of(match.scored.pad), strict=True))
    return side_name([names[person] for person in people], range(len(people)))


def verdict(evening: ScoredEvening) -> str:
    leaders = evening.leaders
    if len(leaders) == len(evening.rivals):
        return tr("The evening is level")
    names = ", ".join(name_of(evening, people) for people in leaders)
    text = tr("Most matches won: {name}") if len(leaders) == 1 else tr("Level at the top: {name}")
    return text.format(name=names)


def tally(evening: ScoredEvening, rivals: list[People]) -> list[str]:
    return [f"{name_of(evening, people)}: {evening.wins(people)}" for people in rivals]


def standings(evening: ScoredEvening) -> list[tuple[str, Cell]]:
    """Each rival's name and wins."""
    rivals, leaders = evening.rivals, evening.leaders

    def wins(people: People) -> Cell:
        leads = people in leaders and len(leaders) < len(rivals)
        return Cell(str(evening.wins(people)), mark=Mark.CROWNED if leads else Mark.NONE)

    names = (name_of(evening, people) for people in rivals)
    return list(zip(names, one_size([*map(wins, rivals)]), strict=True))


def sheet_of(evening: ScoredEvening) -> SheetLines:
    names, wins = zip(*standings(evening), strict=True)
    rows = [_row(place, match, evening.rivals) for place, match in enumerate(evening.matches)]
    totals = [(Cell(tr("Matches won")), *wins)]
    return SheetLines(list(names), rows, totals, list(range(len(rows))), _MARGIN)


def _row(place: int, match: EveningMatch, rivals: list[People]) -> Line:
    scored, card = match.scored, match.scored.card
    state = pad_words.verdict(scored) if scored.is_over else tr("unfinished")
    why = sentences((match_name(place), pad_words.title(card.rules), state))

    def cell(people: People) -> Cell:
        if people[0] not in match.people:
            return Cell(why=why)
        total = number(side_total(card.rules, card.totals, match.people.index(people[0])))
        has_won = any(people[0] in side for side in match.winners)
        mark = Mark.CROWNED if has_won else Mark.NONE if scored.is_over else Mark.PENCILLED
        return Cell(total, why=why, mark=mark, signs=len(total))

    game, aside = pad_words.short_game(card.rules), "" if scored.is_over else state
    return (Cell(str(place + 1), aside, why, extra=game), *map(cell, rivals))
