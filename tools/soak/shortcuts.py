"""Stores most of something as played, so that a short run reaches its end."""

from datetime import timedelta
from itertools import count
from unittest.mock import patch

from batak_desktop.bots import EDITION
from batak_desktop.bots.heuristic import rules_of_thumb
from batak_desktop.engine import Match, Rules
from batak_desktop.game.about import Player
from batak_desktop.game.tournaments import daily, field
from batak_desktop.game.tournaments.challenge_notes import Invitation
from batak_desktop.game.tournaments.challenges import new_challenge, same_deals, take_up
from batak_desktop.game.tournaments.codes import Challenge, read_code, write_code
from batak_desktop.game.tournaments.league import ROUNDS, League
from batak_desktop.game.tournaments.tournament import DEALS, FieldPlay, Tournament, lead_in
from batak_desktop.storage.archive import Archive
from tools.sample_tournaments import begin_deal, finish, played_out


def quick_deal(tournament: Tournament, deal: int, member: Player) -> FieldPlay:
    end = played_out(tournament.dealt(deal), member.name)
    return FieldPlay(lead_in(end), " ".join(map(str, end.deal.moves)))


# The field still plays in its own process, but a deal takes it a moment and not a minute.
quick_field = patch.object(field, "play_deal", quick_deal)


def almost_a_day(archive: Archive, variant: str) -> Tournament:
    """The latest day that has not been played, so that it lengthens the streak."""
    days = daily.days_of(archive.matches.tournaments().result())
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
        history = archive.matches.tournaments().result()
        due = League(history, variant).due(archive.profile, Rules.for_variant(variant))
        if due is None or due.round is None or history.results_of(due).is_begun:
            return due
        finish(archive, due, DEALS - (due.round.number == ROUNDS - 1))


def almost_a_challenge(archive: Archive, variant: str) -> Tournament:
    """Here the field is left to play for itself."""
    tournament = new_challenge(Rules.for_variant(variant))
    for deal in range(DEALS - 1):
        archive.matches.save(played_out(begin_deal(archive, tournament, deal)))
    return tournament


def a_housemates_challenge(archive: Archive, variant: str) -> Tournament | None:
    """Which they have played through. None for someone who lives alone."""
    own, *others = archive.household.profiles
    if not others:
        return None
    sent = new_challenge(Rules.for_variant(variant))
    archive.profiles.switch_to(others[0].id)
    finish(archive, sent)
    archive.profiles.switch_to(own.id)
    archive.documents.put(Invitation(sent.id))
    return same_deals(sent)


def almost_an_answer(archive: Archive, variant: str) -> Tournament:
    """To a housemate's challenge, or else to a friend's code."""
    if (tournament := a_housemates_challenge(archive, variant)) is None:
        history = archive.matches.tournaments().result()
        code = read_code(a_friends_code(variant))
        tournament = take_up(history, code, archive.household, archive.documents.put)
    finish(archive, tournament, DEALS - 1)
    return tournament


def a_friends_code(variant: str) -> str:
    sent = new_challenge(Rules.for_variant(variant))
    leads = (0,) * DEALS
    return write_code(Challenge(sent.seed, sent.rules, sent.table, "Ali", leads, EDITION, sender=1))


def almost_a_hand(archive: Archive, match: Match) -> None:
    """Up to its last three tricks."""
    bot, tricks = rules_of_thumb, match.rules.trick_count - 3
    while (actor := match.actor) is not None and len(match.deal.tricks) < tricks:
        match = match.play(bot.choose(match.view(actor)))
    archive.matches.save(match)


def almost_a_deal(archive: Archive, tournament: Tournament) -> None:
    """The one that is due."""
    results = archive.matches.tournaments().result().results_of(tournament)
    deal = len(results.finished)
    if begun := results.attempts[deal]:
        almost_a_hand(archive, archive.matches.load(begun.id).result())
    else:
        almost_a_hand(archive, begin_deal(archive, tournament, deal))
