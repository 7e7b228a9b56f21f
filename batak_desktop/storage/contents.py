"""All that a database of any version holds, and taking that into another."""

import sqlite3
from collections import defaultdict
from contextlib import suppress
from operator import attrgetter
from typing import Any, NamedTuple, TypeVar

import msgspec
from msgspec.structs import replace

from batak_desktop.game.about import about_of, now, with_about

from .documents import HOUSEHOLD, Filed
from .entry import Entry, Review, Seat, replay, seats_at, seats_in
from .household import Household, Person
from .people import household_from
from .schema import SQL_ERRORS, checksum, prepare
from .store import Store
from .summary import Summary

T = TypeVar("T")
Row = dict[str, Any]


class Contents(NamedTuple):
    household: Household
    # In the order of saving.
    entries: list[Entry]
    documents: list[Filed]
    # Matches whose record is not what was written.
    doubtful: list[Entry]


def contents_of(
    connection: sqlite3.Connection, known: Household, salvage: bool = False
) -> Contents:
    """To `salvage` is to read on past damage. A match whose owner is lost goes to `known`."""
    prepare(connection)

    def rows(table: str) -> list[Row]:
        return _rows(connection, table, salvage)

    if salvage:
        with suppress(*SQL_ERRORS):
            # Lets a file that has lost its end be read as far as it goes.
            connection.execute("PRAGMA writable_schema = ON")
    household, results = household_from(reversed(rows("people"))), rows("results")
    if salvage and not results:
        ids = [str(row.get("id")) for row in rows("profiles")]
        if old := rows("matches"):
            owner = ids[0] if ids else known.current.id
            results = [row | {"profile": owner} for row in old]
        if ids:
            household = Household((Person(ids[0], aliases=tuple(ids[1:])),))
    records = _grouped(rows("records"), "id")
    reviews, owners = _grouped(rows("reviews"), "match_id"), _grouped(results, "id")
    contents = Contents(household, [], _typed(rows("documents"), "body", Filed), [])
    everyone = known.joined(household)
    for match_id in owners | dict.fromkeys(records):
        record = next(iter(records.get(match_id, ())), {})
        entry = _entry(match_id, record.get("record"), owners.get(match_id, []), everyone)
        if entry:
            entry = replace(entry, reviews=tuple(_typed(reviews.get(match_id, []), "data", Review)))
            (contents.entries if _is_sound(record, "record") else contents.doubtful).append(entry)
    return contents


def _rows(connection: sqlite3.Connection, table: str, salvage: bool) -> list[Row]:
    found: dict[int, Row] = {}
    # From both ends, since a scan stops at the first bad page.
    for order in ("ASC", "DESC"):
        with suppress(*SQL_ERRORS if salvage else ()):
            cursor = connection.execute(f"SELECT rowid, * FROM {table} ORDER BY rowid {order}")
            names = [column[0] for column in cursor.description[1:]]
            for number, *values in cursor:
                found[number] = dict(zip(names, values, strict=True))
            break
    return [found[number] for number in sorted(found)]


def _grouped(rows: list[Row], column: str) -> dict[str, list[Row]]:
    groups = defaultdict(list)
    for row in rows:
        groups[str(row.get(column))].append(row)
    return groups


def _is_sound(row: Row, column: str) -> bool:
    """Version 1 has no checksums."""
    text = row.get(column)
    return isinstance(text, str) and ("checksum" not in row or row["checksum"] == checksum(text))


def _typed(rows: list[Row], column: str, kind: type[T]) -> list[T]:
    found = []
    for row in rows:
        if _is_sound(row, column):
            with suppress(ValueError):
                found.append(msgspec.convert(row, kind))
    return found


def _entry(match_id: str, record: object, rows: list[Row], household: Household) -> Entry | None:
    record = record if isinstance(record, str) else ""
    results: dict[str, Summary] = {}
    for row in rows:
        if _is_sound(row, "summary"):
            with suppress(ValueError):
                results[str(row.get("profile"))] = msgspec.json.decode(row["summary"], type=Summary)
    if (not rows or len(results) < len(rows)) and (match := replay(record)):
        about = about_of(match)
        seats = seats_at(about, household, household.current.id)
        results = Entry.of(match, about.started or now(), seats).results | results
    sound = {profile: result for profile, result in results.items() if result.id == match_id}
    return Entry(sound, record) if sound else None


def absorb(store: Store, contents: Contents, household: Household) -> int:
    """Counts the matches that were wanted. The household has been joined by that of the copy."""

    def owner(profile: str) -> str:
        return (household.find(profile) or household.current).id

    store.people.write(household)
    for document in contents.documents:
        shared = document.owner == HOUSEHOLD
        store.documents.merge(
            document if shared else replace(document, owner=owner(document.owner))
        )
    wanted = 0
    doubtful = (entry for entry in contents.doubtful if not store.summary(entry.summary.id))
    for entries in (reversed(contents.entries), doubtful):
        for entry in entries:
            results = {owner(profile): result for profile, result in entry.results.items()}
            wanted += merge(store, replace(entry, results=results))
    return wanted


def merge(store: Store, copy: Entry) -> bool:
    """Takes in a match from elsewhere. False if the store has it already, or a later state."""
    match_id, new = copy.summary.id, copy.summary
    results = store.results_of(match_id)
    stored = Entry(results, store.record(match_id) or "")
    state = attrgetter("status", "totals", "move_count")
    same = bool(results) and state(stored.summary) == state(new)
    wanted = not results or new.supersedes(stored.summary)
    if not wanted and copy.record != stored.record and (same or stored.summary.status == "playing"):
        damaged = not (store.is_sound(match_id) and stored.replay())
        wanted = damaged and copy.replay() is not None
    best, seats = copy if wanted else stored, copy.seats | seats_in(results)
    assisted = any(result.assisted for result in results.values()) and not best.summary.assisted
    if wanted:
        store.put(copy, latest=False)
    if (assisted or len(seats) > len(best.results)) and (entry := _redone(best, seats, assisted)):
        store.put(entry, latest=False)
    if wanted or same:
        for review in copy.reviews:
            store.save_review(match_id, review, "IGNORE")
    return wanted or len(seats) > len(results)


def _redone(entry: Entry, seats: dict[str, Seat], assisted: bool) -> Entry | None:
    """With a result for each of the seats."""
    if (match := entry.replay()) is None:
        return None
    if assisted:
        match = with_about(match, replace(about_of(match), assisted=True))
    return Entry.of(match, entry.summary.date, seats)
