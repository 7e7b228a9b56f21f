"""Sending a tournament to somebody else, and taking up theirs."""

import secrets
from collections.abc import Callable, Sequence

from batak_desktop.engine import Rules
from batak_desktop.game.about import Player
from batak_desktop.game.document import Document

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
    sender = short_name(name), results.leads, played.edition
    return Challenge(played.seed, played.rules, played.table, *sender)


def take_up(
    register: Register, challenge: Challenge, own_name: str, keep: Callable[[Document], object]
) -> Tournament:
    """If the person has played these deals, that attempt stands, and is set against this one."""
    tournament = _open_to_all(challenge.seed, challenge.rules, challenge.table)
    attempts = register.attempts_at(challenge.seed)
    if same := [each for each in attempts if each.tournament.key == tournament.key]:
        tournament = same[0].tournament
        if any(challenge == challenge_of(each, own_name) for each in same):
            raise OwnCodeError
    elif register.is_spoiled(Results(tournament)):
        raise CardsSeenError
    else:
        keep(tournament)
    sender = challenge.name, challenge.leads, challenge.edition
    keep(Rival(write_code(challenge), tournament.key, *sender))
    return tournament


def challenges_in(register: Register) -> list[Results]:
    """The latest first. A day or a league's round is one as soon as it has a rival."""

    def counts(results: Results) -> bool:
        one = results.tournament
        attempts = register.attempts_at(one.seed)
        return results is next(each for each in attempts if each.tournament.key == one.key)

    return [
        each
        for each in register
        if (each.rivals or not (each.tournament.day or each.tournament.round)) and counts(each)
    ][::-1]


def _open_to_all(seed: int, rules: Rules, table: Sequence[Player]) -> Tournament:
    return Tournament.of(seed, rules, table, draw_field(seed, table, OPEN_FIELD))
