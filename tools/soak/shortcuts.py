"""Stores most of a tournament as played, so that a short run reaches a day's or a season's end."""

from datetime import timedelta
from itertools import count

from batak_desktop.engine import Rules
from batak_desktop.game.tournaments import daily
from batak_desktop.game.tournaments.challenges import new_challenge
from batak_desktop.game.tournaments.league import ROUNDS, League
from batak_desktop.game.tournaments.playing import begin_deal
from batak_desktop.game.tournaments.register import read_register
from batak_desktop.game.tournaments.tournament import DEALS, Tournament
from batak_desktop.storage.archive import Archive
from tools.sample_tournaments import finish, played_out


def almost_a_day(archive: Archive, variant: str) -> Tournament:
    """The latest day that has not been played, so that it lengthens the streak."""
    days = daily.days_of(read_register(archive).result())
    earlier = (daily.today() - timedelta(back) for back in count())
    day = next(day for day in earlier if day not in days or not days[day].is_played)
    if day in days:
        return days[day].tournament
    tournament = daily.daily(day, variant)
    finish(archive, tournament, DEALS - 1)
    return tournament


def almost_a_season(archive: Archive, variant: str) -> Tournament | None:
    """Its last round, unless another is under way. None while the field has to end the season."""
    while True:
        register = read_register(archive).result()
        due = League(register, variant).due(archive.profile, Rules.for_variant(variant))
        if due is None or due.round is None or register.results_of(due).is_begun:
            return due
        finish(archive, due, DEALS - (due.round.number == ROUNDS - 1))


def almost_a_challenge(archive: Archive, variant: str) -> Tournament:
    """Here the field is left to play for itself."""
    tournament = new_challenge(Rules.for_variant(variant))
    for deal in range(DEALS - 1):
        archive.save(played_out(begin_deal(archive, tournament, deal)))
    return tournament
