"""Matches. The record is the fact, and each profile's result follows from it."""

import json
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any

import msgspec
from msgspec.structs import replace

from batak_desktop.engine import Match
from batak_desktop.game.about import about_of, is_copy, now, with_about
from batak_desktop.game.feats.finding import with_feats
from batak_desktop.game.household import Profile
from batak_desktop.game.summary import Summary, summarise
from batak_desktop.storage.store import Fact, Store, checksum

from ..files import parse_json
from .kind import Category, KindWithCopies

KIND = "match"


def fact_of(match: Match, saved: str = "") -> Fact:
    record = json.dumps(match.to_record(), separators=(",", ":"))
    return Fact(KIND, about_of(match).id, "", saved or now().isoformat(), record)


def match_in(fact: Fact) -> Match:
    """Raises `RecordError`."""
    return Match.from_record(parse_json(fact.body))


def about_in(fact: Fact) -> dict[str, Any]:
    """Unchecked, and so far quicker than a replay."""
    with suppress(ValueError, LookupError, TypeError, RecursionError):
        return dict(json.loads(fact.body)["about"])
    return {}


def with_keys(fact: Fact, **about: object) -> Fact:
    """With these keys of its `about` changed. A damaged record stays as it is."""
    with suppress(ValueError, TypeError, RecursionError):
        body = json.dumps(json.loads(fact.body) | {"about": about_in(fact) | about})
        return replace(fact, id=str(about.get("id", fact.id)), body=body)
    return fact


def put(store: Store, match: Match, fact: Fact, position: int | None = None) -> None:
    _put_results(store, store.put(fact, position), match, fact)


def _put_results(store: Store, position: int, match: Match, fact: Fact) -> None:
    about, household = about_of(match), store.household()
    if about.id != fact.id:
        raise ValueError("the record is another match's")
    if about.profile and not any(map(household.find, (about.profile, *about.kept.values()))):
        # Or nobody could ever see it.
        household = household.with_profile(Profile(about.profile))
        store.put_household(household)
    # Whoever started it for others can continue it, and has no result.
    seats = {household.id_of(about.profile): (about.seat_of(about.profile), True)}
    seats |= {household.id_of(profile): (seat, False) for seat, profile in about.kept.items()}
    store.run("DELETE FROM results WHERE id = ?", fact.id)
    for profile, (seat, is_absent) in seats.items():
        if household.find(profile):
            result = replace(summarise(match, fact.date, seat), absent=is_absent)
            put_result(store, profile, position, with_feats(result, match))


def put_result(store: Store, profile: str, position: int, result: Summary) -> None:
    text = msgspec.json.encode(result).decode()
    keys = (result.id, profile, position, result.seat, result.status, result.event, result.level)
    values = (*keys, None if result.absent else result.rating_change, text, checksum(text))
    store.run("INSERT INTO results VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", *values)


def _seats(about: dict[str, Any]) -> list[dict[str, Any]]:
    players = about.get("players")
    return [each if type(each) is dict else {} for each in players] if type(players) is list else []


class MatchKind(KindWithCopies):
    def profiles(self, fact: Fact) -> list[str]:
        about = about_in(fact)
        ids = (each.get("profile") for each in (about, *_seats(about)))
        return list(dict.fromkeys(each for each in ids if each and isinstance(each, str)))

    def renamed(self, fact: Fact, ids: Mapping[str, str]) -> Fact:
        def new(holder: dict[str, Any]) -> dict[str, str]:
            return {"profile": ids[old]} if (old := str(holder.get("profile"))) in ids else {}

        about = about_in(fact)
        return with_keys(fact, players=[seat | new(seat) for seat in _seats(about)], **new(about))

    def moves(self, fact: Fact) -> Sequence[object]:
        match = match_in(fact)
        cards = [tuple(map(frozenset, deal.dealt)) for deal in match.deals]
        made = zip(cards, match.deals, strict=True)
        return [match.rules, *((dealt, move) for dealt, deal in made for move in deal.moves)]

    def has_ended(self, fact: Fact) -> bool:
        return about_of(match_in(fact)).status != "playing"

    def moved_on(self, here: Fact, further: Fact) -> Fact | None:
        match = match_in(further)
        ours, theirs = about_of(match_in(here)), about_of(match)
        is_ranked = ours.rated or bool(ours.event)
        if ours.status != "playing" or (is_ranked and theirs.assisted):
            return None
        seats = zip(ours.players, theirs.players, strict=True)
        about = replace(
            ours,
            # Giving up is not a move.
            status="finished" if match.is_over else "playing",
            ended=theirs.ended if match.is_over else None,
            assisted=ours.assisted or theirs.assisted,
            # The table may have been made weaker there, and then no rating counts it.
            players=tuple(replace(their, profile=our.profile) for our, their in seats),
            rated=ours.rated
            and ours.level == theirs.level
            and (theirs.rated or is_copy(theirs.id)),
        )
        return fact_of(with_about(match, about), further.saved)

    def as_copy(self, fact: Fact, name: str) -> Fact:
        return with_keys(fact, id=name, rated=False, event="")

    def counted_as(self, fact: Fact) -> tuple[Category, str]:
        event = about_in(fact).get("event")
        return (Category.TOURNAMENTS, str(event)) if event else (Category.MATCHES, fact.id)

    def derive(self, store: Store, position: int, fact: Fact) -> None:
        store.run("DELETE FROM results WHERE id = ?", fact.id)
        _put_results(store, position, match_in(fact), fact)
