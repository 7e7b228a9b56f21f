"""Sending a tournament to somebody else, and taking up theirs."""

import secrets
from collections.abc import Sequence

from batak_desktop.engine import Rules
from batak_desktop.game.about import Player
from batak_desktop.storage.archive import Archive

from .codes import Challenge, short_name, write_code
from .draw import OPEN_FIELD, draw_field, draw_table
from .register import Register
from .results import Results
from .tournament import FIRST_FREE_SEED, SEEDS, Rival, Tournament


class CardsSeenError(Exception):
    """The person has had these cards already, under other rules or at another table."""


class OwnCodeError(Exception):
    pass


def new_challenge(rules: Rules) -> Tournament:
    seed = FIRST_FREE_SEED + secrets.randbelow(SEEDS - FIRST_FREE_SEED)
    return _open_to_all(seed, rules, draw_table(seed, rules))


def challenge_of(results: Results, name: str) -> Challenge:
    """Of any tournament that the person has played through."""
    played = results.tournament
    return Challenge(played.seed, played.rules, played.table, short_name(name), results.leads)


def take_up(archive: Archive, register: Register, challenge: Challenge) -> Tournament:
    """If the person has played these deals, that attempt stands, and is set against this one."""
    tournament = _open_to_all(challenge.seed, challenge.rules, challenge.table)
    known = register.with_seed(challenge.seed)
    if known and known.tournament.id == tournament.id:
        tournament = known.tournament
        if challenge == challenge_of(known, archive.settings.player_name):
            raise OwnCodeError
    elif known and known.is_begun:
        raise CardsSeenError
    else:
        if known:
            archive.discard(Tournament, known.tournament.id)
        archive.put(tournament)
    archive.put(Rival(write_code(challenge), tournament.id, challenge.name, challenge.leads))
    return tournament


def challenges_in(register: Register) -> list[Results]:
    """The latest first. A day or a league's round is one as soon as it has a rival."""
    return [
        each
        for each in register
        if each.rivals or not (each.tournament.day or each.tournament.round)
    ][::-1]


def _open_to_all(seed: int, rules: Rules, table: Sequence[Player]) -> Tournament:
    return Tournament.of(seed, rules, table, draw_field(seed, table, OPEN_FIELD))
