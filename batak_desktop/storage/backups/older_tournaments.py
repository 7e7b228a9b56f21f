"""In format 2 a tournament's id named its cards. Here each attempt and season gets its own.

The new ids follow from the first deal's id and time, so every copy of an attempt gets the same.
"""

import json
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from itertools import groupby

import msgspec
from msgspec.structs import replace

from batak_desktop.game.about import copy_id, digest
from batak_desktop.game.household import Household
from batak_desktop.game.tournaments.tournament import FieldPlays, Round, Tournament
from batak_desktop.storage.store import Fact

from ..facts import matches
from ..facts.kinds import kind_of
from ..facts.reviews import Review, for_match, match_of

# A profile, and a tournament's old id.
_Key = tuple[str, str]


def with_identities(facts: list[Fact], household: Household) -> list[Fact]:
    old: dict[_Key, Tournament] = {}
    deals: defaultdict[_Key, list[Fact]] = defaultdict(list)
    for fact in facts:
        if fact.kind == Tournament.kind:
            with suppress(ValueError):
                old[fact.owner, fact.id] = msgspec.json.decode(fact.body, type=Tournament)
        elif fact.kind == matches.KIND and (event := matches.about_in(fact).get("event")):
            for profile in kind_of(fact).profiles(fact)[:1]:
                deals[household.id_of(profile), str(event)].append(fact)
    for played in deals.values():
        played.sort(key=_first_finished)
    new = _renamed(old, deals)
    changed: dict[str, Fact] = {}
    for key, tournament in new.items():
        for number, (first, *others) in _by_deal(deals[key]):
            name = f"{tournament.id}-{number}"
            changed[first.id] = matches.with_keys(first, id=name, event=tournament.id)
            for other in others:
                changed[other.id] = matches.with_keys(other, id=copy_id(name, other.id), event="")

    def converted(fact: Fact) -> Fact:
        if fact.kind == matches.KIND:
            return changed.get(fact.id, fact)
        if fact.kind == Review.kind and match_of(fact) in changed:
            return for_match(fact, changed[match_of(fact)].id)
        if tournament := new.get((fact.owner, fact.id)):
            if fact.kind == Tournament.kind:
                return Fact.of(tournament, fact.owner)
            if fact.kind == FieldPlays.kind:
                body = fact.body.replace(json.dumps(fact.id), json.dumps(tournament.id))
                return replace(fact, id=tournament.id, body=body)
        return fact

    return list(map(converted, facts))


def _by_deal(deals: list[Fact]) -> Iterator[tuple[str, Iterator[Fact]]]:
    return groupby(deals, key=lambda deal: deal.id[-1])


def _first_finished(deal: Fact) -> tuple[str, bool, str]:
    """By deal. Of two attempts at one, that which counted comes first."""
    return deal.id[-1], matches.about_in(deal).get("status") == "playing", deal.saved


def _renamed(old: dict[_Key, Tournament], deals: dict[_Key, list[Fact]]) -> dict[_Key, Tournament]:
    new: dict[_Key, Tournament] = {}
    seasons: dict[object, str] = {}
    for key, one in sorted(old.items(), key=lambda it: it[1].round.number if it[1].round else 0):
        first = [(deal.id, matches.about_in(deal).get("started")) for deal in deals[key][:1]]
        name = digest(f"{first or key}")[:32]
        if at := one.round:
            # The rounds of a season have one company.
            company = key[0], one.rules, at.season, at.division, one.table, one.field
            at = replace(at, season_id=seasons.setdefault(company, name))
            name = at.id
        new[key] = replace(one, id=name, round=at)
    leagues = defaultdict(list)
    for (owner, _), one in new.items():
        if one.round:
            leagues[owner, one.rules.variant].append(one.round)
    return {key: _following(one, leagues[key[0], one.rules.variant]) for key, one in new.items()}


def _following(one: Tournament, rounds: list[Round]) -> Tournament:
    if (at := one.round) is None:
        return one
    before = {each.season_id for each in rounds if each.season == at.season - 1}
    return replace(one, round=replace(at, follows=tuple(sorted(before))))
