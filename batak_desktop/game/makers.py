"""Who really made each move of a match, as its record's `made_by` says."""

from enum import StrEnum

from batak_desktop.engine import Match

_KEY = "made_by"


class Maker(StrEnum):
    PERSON = "p"
    AFTER_HINT = "h"
    # For a person: a forced card, a claim, or a hand that they had finished for them.
    COMPUTER = "c"
    BOT = "b"
    # The record does not say. A person's seat was then most likely played by the person.
    UNKNOWN = "?"


def makers_of(match: Match, deal_index: int) -> tuple[Maker, ...]:
    """One for each of that deal's moves."""
    count = len(match.deals[deal_index].moves)
    letters = _letters(match)[deal_index][:count].ljust(count, Maker.UNKNOWN)
    return tuple(Maker(each) if each in tuple(Maker) else Maker.UNKNOWN for each in letters)


def has_hint(match: Match) -> bool:
    """Whether a hint was given for the move that is due."""
    return _letters(match)[-1][len(match.deal.moves) :].startswith(Maker.AFTER_HINT)


def with_makers(match: Match, makers: tuple[Maker, ...]) -> Match:
    """Those of the last deal. One more than its moves is for the move that is due."""
    return match.with_about(match.about | {_KEY: [*_letters(match)[:-1], "".join(makers)]})


def _letters(match: Match) -> list[str]:
    given = match.about.get(_KEY)
    listed = (
        [each if isinstance(each, str) else "" for each in given] if type(given) is list else []
    )
    return (listed + [""] * len(match.deals))[: len(match.deals)]
