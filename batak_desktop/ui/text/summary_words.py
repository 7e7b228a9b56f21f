"""A stored match in a few words, for lists and for the spreadsheet."""

from datetime import datetime

from batak_desktop.game.about import is_copy
from batak_desktop.game.players import people_among
from batak_desktop.game.summary import Summary

from .language import number, rating_number, tr
from .words import game_name, hand_of, level_name, place_name


def title_and_progress(match: Summary) -> str:
    return f"{game_name(match.rules)} · {progress(match)}"


def progress(match: Summary) -> str:
    return hand_of(match.rules, match.hand_number)


def score(match: Summary) -> str:
    """The player's side first."""
    own, *others = map(number, match.side_totals)
    return f"{own} : {others[0]}" if len(others) == 1 else f"{own}  ({' · '.join(others)})"


def opponents(match: Summary) -> str:
    return level_name(match.level) if match.level else ""


def company(match: Summary) -> str:
    """The people at the table, unless the player was alone with the regulars."""
    people = [player.name or tr("Guest") for player in people_among(match.players)]
    return ", ".join(people) if len(people) > 1 or match.absent else ""


def result(match: Summary) -> str:
    if match.status == "playing":
        return tr("Unfinished")
    if match.status == "resigned" or match.place is None:
        return tr("Resigned")
    return placing(match.place, match.won, len(match.side_totals))


def placing(place: int, is_win: bool, sides: int) -> str:
    if is_win:
        return tr("Won")
    if place == 1:
        return tr("Drawn")
    return tr("Lost") if sides == 2 else tr("{place} place").format(place=place_name(place))


def mark(match: Summary) -> str:
    if is_copy(match.id):
        return tr("Copy", "noun")
    if match.rating_change is not None:
        return tr("Rating {change}").format(change=rating_number(match.rating_change, signed=True))
    return tr("Rated") if match.rated else tr("Assisted") if match.assisted else ""


def csv_headings() -> list[str]:
    return [
        tr("Date"),
        tr("Game", "variant"),
        tr("Player"),
        tr("Opponents"),
        tr("Result"),
        tr("Place"),
        tr("Hands"),
        tr("Score"),
        tr("Best other score"),
        tr("Rating change"),
        tr("Rated"),
        tr("Assisted"),
    ]


def csv_row(match: Summary) -> list[str | float | datetime | None]:
    answers = {True: tr("Yes"), False: tr("No")}
    return [
        match.date,
        game_name(match.rules),
        match.player.name or tr("You"),
        opponents(match),
        result(match),
        match.place,
        len(match.hands),
        match.side_totals[0],
        max(match.side_totals[1:]),
        match.rating_change,
        answers[match.rated],
        answers[match.assisted],
    ]
