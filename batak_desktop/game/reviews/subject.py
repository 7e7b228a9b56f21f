"""What one review covers: the finished hands of a match, or the deals of a tournament."""

from collections.abc import Iterable
from typing import NamedTuple

from batak_desktop.bots.levels import LEVELS
from batak_desktop.coach.review.hands import Hand
from batak_desktop.engine import Match
from batak_desktop.engine.deal import Deal
from batak_desktop.game.players import BotPlayer
from batak_desktop.game.tournaments.playing import replayed
from batak_desktop.game.tournaments.results import Results
from batak_desktop.game.tournaments.tournament import SEAT, Tournament

from .hands import finished_hands


class ListedHand(NamedTuple):
    # As the player knows it: a tournament's deal is the only hand of its match.
    number: int
    match: Match
    hand: Hand


class Subject(NamedTuple):
    hands: list[ListedHand]
    seat: int
    # Those of a tournament's field whose play is shown. A match has the expert stand in instead.
    rivals: tuple[BotPlayer, ...] = ()


def of_match(match: Match, seat: int) -> Subject:
    hands = finished_hands(match, seat)
    return Subject([ListedHand(hand.number, match, hand) for hand in hands], seat)


def of_tournament(tournament: Tournament, matches: Iterable[Match | None]) -> Subject:
    """`matches` are the person's, from the first deal. One that is damaged is None."""
    hands = [
        ListedHand(number, match, hand)
        for number, match in enumerate(matches, 1)
        if match
        for hand in finished_hands(match, SEAT)
    ]
    return Subject(hands, SEAT, _strongest(tournament))


def rivals_plays(results: Results, deal: int) -> list[tuple[BotPlayer, Deal]]:
    """The very plays that the standings count. Empty until the field has played that deal."""
    if deal >= len(results.plays):
        return []
    tournament, strongest = results.tournament, _strongest(results.tournament)
    plays = zip(tournament.field, results.plays[deal], strict=True)
    return [
        (member, match.deal)
        for member, play in plays
        if member in strongest and (match := replayed(tournament, deal, member, play))
    ]


def _strongest(tournament: Tournament) -> tuple[BotPlayer, ...]:
    levels = {member.level for member in tournament.field}
    top = next((level for level in reversed(LEVELS) if level in levels), None)
    return tuple(member for member in tournament.field if member.level == top) or tournament.field
