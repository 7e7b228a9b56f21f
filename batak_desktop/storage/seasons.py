"""A league season that was played to its end another way elsewhere is taken in whole.

Deal by deal it would come as copies, which win no cup. So it gets an id of its own, made from its
moves as a copy's is, and stands beside the season that is here.
"""

from collections import defaultdict
from contextlib import suppress

import msgspec
from msgspec.structs import replace

from batak_desktop.game.about import copy_id
from batak_desktop.game.tournaments.league import ROUNDS
from batak_desktop.game.tournaments.tournament import DEALS, FieldPlays, Round, Tournament

from .facts import matches, reviews
from .store import Fact, Store


def kept_whole(store: Store, facts: list[Fact]) -> list[Fact]:
    """The same facts, with each season under the id that it is to have here."""
    rounds: dict[str, Tournament] = {}
    seasons: defaultdict[str, list[Round]] = defaultdict(list)
    for fact in facts:
        if fact.kind == Tournament.kind:
            with suppress(ValueError, RecursionError):
                if (one := msgspec.json.decode(fact.body, type=Tournament)).round:
                    rounds[fact.id] = one
                    seasons[one.round.season_id].append(one.round)
    deals = {fact.id: fact for fact in facts if fact.kind == matches.KIND}
    ids: dict[str, str] = {}
    for name, (at, *_) in seasons.items():
        coming = [deals[each] for each in _deal_ids(at) if each in deals]
        # A damaged record is for the merge to deal with.
        with suppress(ValueError, RecursionError):
            if len(coming) == ROUNDS * DEALS and (new := _id_here(store, at, coming)) != name:
                ids[name] = new
    return _renamed(facts, rounds, ids) if ids else facts


def _deal_ids(at: Round) -> list[str]:
    rounds = (replace(at, number=number).id for number in range(ROUNDS))
    return [f"{name}-{deal}" for name in rounds for deal in range(DEALS)]


def _id_here(store: Store, at: Round, coming: list[Fact]) -> str:
    here = [store.fact(matches.KIND, name) for name in _deal_ids(replace(at, season_id=at.origin))]
    pairs = [(ours, theirs) for ours, theirs in zip(here, coming, strict=True) if ours]
    if at.season_id != at.origin:
        # Our own season may be coming back from the other computer.
        is_ours = all(here) and all(_moves(ours) == _moves(theirs) for ours, theirs in pairs)
        return at.origin if is_ours else at.season_id
    differs = any(ours.body != theirs.body and _diverge(ours, theirs) for ours, theirs in pairs)
    if differs and all(matches.match_in(deal).is_over for deal in coming):
        return copy_id(at.origin, str([_moves(deal) for deal in coming]))
    return at.origin


def _moves(deal: Fact) -> list[str]:
    return list(map(str, matches.match_in(deal).deal.moves))


def _diverge(ours: Fact, theirs: Fact) -> bool:
    return any(one != other for one, other in zip(_moves(ours), _moves(theirs), strict=False))


def _renamed(facts: list[Fact], rounds: dict[str, Tournament], ids: dict[str, str]) -> list[Fact]:
    new: dict[str, Tournament] = {}
    for name, one in rounds.items():
        assert one.round is not None
        follows = tuple(ids.get(each, each) for each in one.round.follows)
        season = ids.get(one.round.season_id, one.round.season_id)
        if (at := replace(one.round, season_id=season, follows=follows)) != one.round:
            new[name] = replace(one, id=at.id, round=at)
    deals = {
        rounds[name].match_id(deal): (one.match_id(deal), one.id)
        for name, one in new.items()
        for deal in range(DEALS)
    }

    def renamed(fact: Fact) -> Fact:
        if fact.kind == matches.KIND and fact.id in deals:
            name, event = deals[fact.id]
            return matches.with_keys(fact, id=name, event=event) if name != fact.id else fact
        if fact.kind == reviews.Review.kind and reviews.match_of(fact) in deals:
            return reviews.for_match(fact, deals[reviews.match_of(fact)][0])
        if fact.kind == Tournament.kind and (one := new.get(fact.id)):
            return replace(Fact.of(one, fact.owner), saved=fact.saved)
        if fact.kind == FieldPlays.kind and (one := new.get(fact.id)):
            return replace(fact, id=one.id, body=fact.body.replace(fact.id, one.id, 1))
        return fact

    return list(map(renamed, facts))
