"""Sending a tournament to somebody else, and taking up theirs."""

import secrets
from collections.abc import Callable, Sequence

from batak_desktop.engine import Rules
from batak_desktop.game.document import Document
from batak_desktop.game.household import Household, Profile
from batak_desktop.game.players import BotPlayer

from .challenge_notes import CodeSent, Invitation
from .codes import Challenge, sender_number, short_name, write_code
from .draw import OPEN_FIELD, draw_field, draw_table
from .history import TournamentHistory
from .results import Results
from .tournament import FIRST_FREE_SEED, SEEDS, Rival, Tournament


class CardsSeenError(Exception):
    """The person has had these cards already, under other rules or at another table."""


class OwnCodeError(Exception):
    pass


def new_challenge(rules: Rules) -> Tournament:
    seed = FIRST_FREE_SEED + secrets.randbelow(SEEDS - FIRST_FREE_SEED)
    return _open_to_all(seed, rules, draw_table(seed, rules))


def same_deals(tournament: Tournament) -> Tournament:
    """A new attempt, for whoever is challenged to them."""
    return _open_to_all(tournament.seed, tournament.rules, tournament.table)


def challenge_of(results: Results, sender: Profile) -> Challenge:
    """Of any tournament that the person has played through."""
    played = results.tournament
    about = short_name(sender.name), results.leads, played.edition, sender_number(sender.id)
    return Challenge(played.seed, played.rules, played.table, *about)


def take_up(
    history: TournamentHistory,
    challenge: Challenge,
    household: Household,
    keep: Callable[[Document], object],
) -> Tournament:
    """If the person has played these deals, that attempt stands, and is set against this one."""
    fresh = _open_to_all(challenge.seed, challenge.rules, challenge.table)
    if _attempt_behind(challenge, fresh.key, history, household.current):
        raise OwnCodeError
    own = history.at_same_table(fresh)
    if own is None and history.is_spoiled(Results(fresh)):
        raise CardsSeenError
    tournament = own.tournament if own else fresh
    for housemate, theirs in history.housemates.items():
        profile = household.find(housemate.profile)
        if profile and (sent := _attempt_behind(challenge, fresh.key, theirs, profile)):
            if not (own and own.is_begun):
                keep(Invitation(sent.tournament.id))
            return tournament
    if own is None:
        keep(fresh)
    code = write_code(challenge)
    if own is None or code not in [rival.id for rival in own.rivals]:
        about = challenge.name, challenge.leads, challenge.edition, challenge.sender
        keep(Rival(code, fresh.key, *about, is_answer=CodeSent(fresh.key) in history.notes))
    return tournament


def _attempt_behind(
    challenge: Challenge, key: str, history: TournamentHistory, profile: Profile
) -> Results | None:
    """That profile's, if the code was made from it."""
    if challenge.sender:
        is_theirs = challenge.sender in map(sender_number, profile.ids)
    else:
        is_theirs = challenge.name == short_name(profile.name)
    attempts = history.attempts_at(challenge.seed) if is_theirs else ()
    return next(
        (each for each in attempts if (each.key, each.leads) == (key, challenge.leads)), None
    )


def _open_to_all(seed: int, rules: Rules, table: Sequence[BotPlayer]) -> Tournament:
    return Tournament.of(seed, rules, table, draw_field(seed, table, OPEN_FIELD))
