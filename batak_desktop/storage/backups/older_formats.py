"""Formats 1 and 2, turned into today's facts. Their results say only whose a match is."""

import json
import zlib
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

import msgspec
from msgspec.structs import replace

from batak_desktop.engine import RecordError
from batak_desktop.game.about import new_id
from batak_desktop.game.household import Household, Profile
from batak_desktop.game.pads.pad import Pad
from batak_desktop.game.settings import settings_from
from batak_desktop.storage.contents import Contents
from batak_desktop.storage.store import FORMAT, Fact

from ..facts import matches
from ..facts.kinds import kind_of
from ..facts.reviews import Review, review_id
from ..files import free_name, read_json
from ..notices import Notice, NoticeKind
from .older_tournaments import with_identities

T = TypeVar("T")
Row = dict[str, Any]

SETTINGS = "settings.json"


class _Result(msgspec.Struct):
    id: str
    date: str
    seat: int = 0
    absent: bool = False


class _OldReview(msgspec.Struct):
    deal_index: int
    lost_bidding: float
    lost_play: float
    data: str
    seat: int = 0


class _Match(msgspec.Struct):
    record: str
    # By profile. Format 1 has the one player's `summary` instead.
    results: dict[str, _Result] = {}
    summary: _Result | None = None
    reviews: list[_OldReview] = []


class _Document(msgspec.Struct):
    owner: str
    kind: str
    id: str
    body: str


class _Head1(msgspec.Struct):
    # All are the one player's.
    profiles: list[str]
    settings: dict[str, Any]


def from_backup(
    head: object, household: Household, match_lines: Iterable[str], document_lines: Iterable[str]
) -> Contents:
    if not household.profiles:
        old = msgspec.convert(head, _Head1)
        household = _one_player(old.profiles or [new_id()], old.settings)
    facts = []
    for match in (msgspec.json.decode(line, type=_Match) for line in match_lines):
        results = {household.current.id: match.summary} if match.summary else match.results
        if not results:
            raise ValueError("a match is nobody's")
        name = next(iter(results.values())).id
        facts += [_match(name, match.record, results, household), *_reviews(name, match.reviews)]
    facts += (_document(msgspec.json.decode(line, type=_Document)) for line in document_lines)
    return Contents(household, with_identities(facts, household), version=2)


def from_database(rows: Callable[[str], list[Row]]) -> Contents:
    household = household_from(rows)
    first = household.current.id if household.profiles else ""
    results: defaultdict[str, dict[str, _Result]] = defaultdict(dict)
    for row in rows("results") or rows("matches"):
        with suppress(ValueError):
            result = msgspec.json.decode(str(row.get("summary")), type=_Result)
            # Moved to the end, since the last result of a match gives its place in the order.
            own = results.pop(result.id, {}) | {str(row.get("profile", first)): result}
            results[result.id] = own
    order = {name: place for place, name in enumerate(results)}
    sound, doubtful = list[Fact](), list[Fact]()
    for row in sorted(rows("records"), key=lambda row: order.get(str(row.get("id")), -1)):
        name, record = str(row.get("id")), str(row.get("record"))
        fact = _match(name, record, results[name], household)
        (sound if _is_sound(row, record) else doubtful).append(fact)
    for row in rows("reviews"):
        sound += _reviews(str(row.get("match_id")), _typed(row, _OldReview))
    for row in rows("documents"):
        for fact in map(_document, _typed(row, _Document)):
            (sound if _is_sound(row, fact.body) else doubtful).append(fact)
    return Contents(household, with_identities(sound, household), tuple(doubtful), version=2)


def household_from(rows: Callable[[str], list[Row]]) -> Household:
    if ids := [str(row.get("id")) for row in rows("profiles")]:
        return _one_player(ids, {})
    people = []
    for row in reversed(rows("people")):
        settings: Row = {}
        with suppress(ValueError, RecursionError):
            settings = msgspec.json.decode(str(row.get("settings")), type=Row)
        own = {"profile": row.get("id"), "aliases": str(row.get("aliases") or "").split("\n")}
        people.append(Profile.read(settings | own))
    return Household.of(people)


def with_settings(folder: Path, stored: Household) -> tuple[Household, list[Notice]]:
    """The profiles of settings.json, and then those that only the database has."""
    try:
        given = msgspec.convert(read_json(folder / SETTINGS), Row)
    except (FileNotFoundError, NotADirectoryError, IsADirectoryError):
        return stored, []
    except (RecordError, msgspec.ValidationError):
        return stored, [Notice(NoticeKind.BAD_SETTINGS, folder)]
    listed = given.get("others")
    others = [each for each in listed if isinstance(each, dict)] if type(listed) is list else []
    bad = {name: None for each in (given, *others) for name in settings_from(each)[1]}
    rest, own = [*map(Profile.read, others)], Profile.read(given)
    known = stored.find(own.id)
    if known is None and not (own.id and "others" in given):
        # Format 1 had one player, whatever id the file gives.
        known = next((p for p in stored.profiles if not Household(tuple(rest)).find(p.id)), None)
    ids = dict.fromkeys(filter(None, (*own.ids, *(known.ids if known else ())))) or [new_id()]
    if known and "saved_rules" not in given:
        own = replace(own, settings=replace(own.settings, saved_rules=known.settings.saved_rules))
    own = replace(own, id=next(iter(ids)), aliases=tuple(ids)[1:])
    notices = [Notice(NoticeKind.BAD_SETTINGS, folder, names=tuple(bad))] if bad else []
    return Household.of((own, *rest, *stored.profiles)), notices


def set_settings_aside(folder: Path) -> None:
    with suppress(OSError):  # It is not read again, wherever it lies.
        (folder / SETTINGS).rename(free_name(folder / "settings-before-upgrade.json"))


def without_removed(sources: Iterable[Contents], household: Household) -> Iterator[Contents]:
    """An older release's backups have no mark. Behind a whole source, they give only what that
    release could not remove: all but the pads and unfinished matches of those who are here."""

    def stays(fact: Fact) -> bool:
        is_here = any(map(household.find, kind_of(fact).profiles(fact)))
        is_playing = fact.kind == matches.KIND and matches.about_in(fact).get("status") == "playing"
        return is_here and fact.kind != Pad.kind and not is_playing

    has_whole = False
    for source in sources:
        if has_whole and source.version < FORMAT:
            yield Contents(Household(), list(filter(stays, source.facts)))
        else:
            yield source
        has_whole |= source.is_whole


def _one_player(ids: list[str], settings: Row) -> Household:
    return Household.of([Profile.read(settings | {"profile": ids[0], "aliases": ids[1:]})])


def _is_sound(row: Row, text: str) -> bool:
    """Format 1 has no checksums."""
    return "checksum" not in row or row["checksum"] == zlib.crc32(text.encode())


def _typed(row: Row, kind: type[T]) -> list[T]:
    with suppress(ValueError):
        return [msgspec.convert(row, kind)]
    return []


def _document(old: _Document) -> Fact:
    return Fact(old.kind, old.id, old.owner, "", old.body)


def _reviews(match_id: str, reviews: Iterable[_OldReview]) -> Iterator[Fact]:
    for old in reviews:
        name = review_id(match_id, old.seat, old.deal_index)
        with suppress(ValueError):
            yield Fact.of(Review(name, old.lost_bidding, old.lost_play, old.data), "")


def _match(name: str, record: str, results: dict[str, _Result], household: Household) -> Fact:
    """A record did not have to name the profile that it was kept for. Now it does."""
    fact = Fact(matches.KIND, name, "", max((r.date for r in results.values()), default=""), record)
    named = {household.id_of(each) for each in kind_of(fact).profiles(fact)}
    for profile, result in results.items():
        if profile and household.id_of(profile) not in named:
            with suppress(ValueError, LookupError, TypeError):
                data = json.loads(fact.body)
                data["about"]["profile"] = profile
                if not result.absent:
                    data["about"]["players"][result.seat]["profile"] = profile
                fact = replace(fact, body=json.dumps(data))
    return fact
