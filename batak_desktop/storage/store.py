"""The queries on the database: matches, each profile's results, and reviews."""

import json
import sqlite3
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from datetime import datetime
from typing import Any, NamedTuple

import msgspec
from msgspec.structs import replace

from batak_desktop.game.about import about_of, now, with_about

from ..engine import Match
from .documents import Documents
from .entry import MOST_LOST, Entry, Review, Seat, replay, seats_in
from .files import parse_json
from .history import Loss
from .people import People
from .schema import MIGRATIONS, NewerVersionError, checksum, prepare, version_of
from .summary import Summary, summarise

_decode_summary = msgspec.json.Decoder(Summary).decode
# A result's match, seat and summary.
_Row = tuple[str, Any, bytes | None]


class Page(NamedTuple):
    """Some of a profile's results, in the order of saving."""

    results: list[Summary]
    # Where the next one begins. None after the last.
    end: int | None


class Store:
    def __init__(self, connection: sqlite3.Connection) -> None:
        self.connection = prepare(connection)
        self.people = People(connection)
        self.documents = Documents(connection)
        # The ids of matches that have been left out of a list.
        self.unreadable: set[str] = set()
        # The last history, by its stored bytes. Decoding it afresh is half of a page's time.
        self._last_ended: dict[bytes, Summary] = {}

    def migrate(self) -> None:
        version = version_of(self.connection)
        if version > len(MIGRATIONS):
            raise NewerVersionError
        if version < len(MIGRATIONS):
            with self.transaction():
                for step in MIGRATIONS[version_of(self.connection) :]:
                    for statement in step:
                        self.connection.execute(statement)
                self.connection.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")

    @contextmanager
    def transaction(self) -> Iterator[None]:
        self.connection.execute("BEGIN IMMEDIATE")
        with self.connection:
            yield

    def save(self, match: Match, saved: datetime, seats: Mapping[str, Seat]) -> None:
        """A match that has ended stays as it ended, and an assisted one stays assisted."""
        about = about_of(match)
        stored = self.results_of(about.id)
        if any(result.status != "playing" for result in stored.values()):
            return
        if any(result.assisted for result in stored.values()) and not about.assisted:
            match = with_about(match, replace(about, assisted=True))
        self.put(Entry.of(match, saved, seats_in(stored) | dict(seats)))

    def mark_assisted(self, match_id: str) -> None:
        if (stored := self.summary(match_id)) and (match := self.readable(match_id)):
            self.save(with_about(match, replace(about_of(match), assisted=True)), stored.date, {})

    def resign(self, match_id: str, ended: datetime) -> None:
        stored = self.results_of(match_id)
        if not stored or any(result.status != "playing" for result in stored.values()):
            return
        match = self.readable(match_id)
        if any(map(self._is_untouched, stored.values())):
            for table in ("results", "records"):
                self.connection.execute(f"DELETE FROM {table} WHERE id = ?", (match_id,))
        elif match is None:
            # Its record is past reading, but the player must be able to clear it from the list.
            for profile, result in stored.items():
                self.put_result(profile, replace(result, status="resigned", date=ended))
        else:
            about = replace(about_of(match), status="resigned", ended=ended)
            self.put(Entry.of(with_about(match, about), ended, seats_in(stored)))

    def _is_untouched(self, result: Summary) -> bool:
        """Format 1 stored an unrated match even before its player had made a move."""
        if result.rated or result.hand_number > 1 or any(p.profile for p in result.players):
            return False
        if result.absent or not (match := self.readable(result.id)) or len(match.deals) > 1:
            return False
        deal = match.deal.restarted()
        for move in match.deal.moves:
            if deal.actor == result.seat:
                return False
            deal = deal.play(move)
        return True

    def put(self, entry: Entry, latest: bool = True) -> None:
        self.connection.execute(
            "INSERT INTO records VALUES (?, ?, ?) ON CONFLICT (id) "
            "DO UPDATE SET record = excluded.record, checksum = excluded.checksum",
            (entry.summary.id, entry.record, checksum(entry.record)),
        )
        for profile, result in entry.results.items():
            self.put_result(profile, result, latest)

    def put_result(self, profile: str, result: Summary, latest: bool = True) -> None:
        """One that is not the latest goes behind all others, so that Continue stays as it is."""
        text = msgspec.json.encode(result).decode()
        place = "NULL" if latest else "(SELECT min(rowid) - 1 FROM results)"
        keys = (result.id, profile, result.seat, result.status, result.event, result.level)
        self.connection.execute(
            "INSERT OR REPLACE INTO results (rowid, id, profile, seat, status, event, level, "
            f"rating_change, summary, checksum) VALUES ({place}, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            (*keys, None if result.absent else result.rating_change, text, checksum(text)),
        )

    def load(self, match_id: str) -> Match:
        record = self.record(match_id)
        if record is None:
            raise KeyError(match_id)
        return Match.from_record(parse_json(record.encode()))

    def readable(self, match_id: str) -> Match | None:
        return replay(self.record(match_id) or "")

    def record(self, match_id: str) -> str | None:
        query = "SELECT CAST(record AS TEXT) FROM records WHERE id = ?"
        row = self.connection.execute(query, (match_id,)).fetchone()
        return row[0] if row else None

    def is_sound(self, match_id: str) -> bool:
        """Whether the record is there, and is still what was written."""
        query = "SELECT 1 FROM records WHERE id = ? AND checksum = checksum(CAST(record AS BLOB))"
        return bool(self.connection.execute(query, (match_id,)).fetchone())

    def results_of(self, match_id: str) -> dict[str, Summary]:
        """By profile."""
        query = (
            "SELECT CAST(profile AS TEXT), seat, CAST(summary AS BLOB) FROM results WHERE id = ?"
        )
        return {
            profile: result
            for profile, seat, data in self.connection.execute(query, (match_id,)).fetchall()
            for result in self._decoded([(match_id, seat, data)])
        }

    def summary(self, match_id: str) -> Summary | None:
        """Anyone's."""
        return next(iter(self.results_of(match_id).values()), None)

    def unfinished(self, profile: str) -> list[Summary]:
        waiting = self._results(profile, "AND event = '' AND status = 'playing'")
        waiting.reverse()
        return sorted(waiting, key=self._is_untouched)

    def ended(self, profile: str) -> list[Summary]:
        known, self._last_ended = self._last_ended, {}

        def decode(data: bytes) -> Summary:
            self._last_ended[data] = result = known.get(data) or _decode_summary(data)
            return result

        rows = self._rows(profile, "AND event = '' AND status != 'playing'")
        return [result for result in self._decoded(rows, decode) if not result.absent]

    def results(self, profile: str, event: str | None = None) -> list[Summary]:
        if event is None:
            return [r for r in self._results(profile, "") if r.status == "playing" or not r.absent]
        return self._results(profile, "AND event = ?", event)

    def page(self, profile: str, after: int | None, most: int) -> Page:
        query = """SELECT rowid, id, seat, CAST(summary AS BLOB) FROM results
            WHERE rowid > ? AND +profile = ? ORDER BY rowid LIMIT ?"""
        start = -(2**63) if after is None else after
        rows = self.connection.execute(query, (start, profile, most)).fetchall()
        return Page(self._decoded(row[1:] for row in rows), rows[-1][0] if rows else None)

    def event_results(self, profile: str) -> list[Summary]:
        return self._results(profile, "AND event > ''")

    def last_saved(self, profile: str) -> Summary | None:
        # The plus keeps SQLite from sorting all of the profile's matches.
        query = """SELECT id, seat, CAST(summary AS BLOB) FROM results
            WHERE +profile = ? ORDER BY rowid DESC LIMIT 1"""
        return next(
            iter(self._decoded(self.connection.execute(query, (profile,)).fetchall())), None
        )

    def _results(self, profile: str, condition: str, *values: str) -> list[Summary]:
        return self._decoded(self._rows(profile, condition, *values))

    def _rows(self, profile: str, condition: str, *values: str) -> list[_Row]:
        query = f"""SELECT id, seat, CAST(summary AS BLOB) FROM results
            WHERE profile = ? {condition} ORDER BY rowid"""
        return self.connection.execute(query, (profile, *values)).fetchall()

    def _decoded(
        self, rows: Iterable[_Row], decode: Callable[[bytes], Summary] = _decode_summary
    ) -> list[Summary]:
        found = []
        for match_id, seat, data in rows:
            try:
                found.append(decode(data or b""))
            except ValueError:
                if (match := self.readable(match_id)) and seat in range(match.rules.seats):
                    about = about_of(match)
                    found.append(summarise(match, about.started or now(), int(seat)))
                else:
                    self.unreadable.add(match_id)
        return found

    def count(self) -> int:
        return int(self.connection.execute("SELECT count(*) FROM records").fetchone()[0])

    def rating(self, profile: str, level: str) -> float:
        query = """SELECT total(rating_change) FROM results
            WHERE profile = ? AND level = ? AND rating_change IS NOT NULL"""
        return float(self.connection.execute(query, (profile, level)).fetchone()[0])

    def save_review(self, match_id: str, review: Review, if_there: str = "REPLACE") -> None:
        self.connection.execute(
            f"INSERT OR {if_there} INTO reviews (match_id, {', '.join(review.__struct_fields__)}) "
            "VALUES (?, ?, ?, ?, ?, ?)",
            (match_id, *msgspec.structs.astuple(review)),
        )

    def reviews(self, match_id: str, seat: int) -> dict[int, dict[str, Any]]:
        query = """SELECT deal_index, CAST(data AS TEXT) FROM reviews
            WHERE match_id = ? AND seat = ? AND typeof(deal_index) = 'integer'"""
        return self._review_data(query, match_id, seat)

    def recent_reviews(self, profile: str, most: int) -> list[dict[str, Any]]:
        query = """SELECT reviews.rowid, CAST(data AS TEXT)
            FROM reviews CROSS JOIN results ON id = match_id AND results.seat = reviews.seat
            WHERE profile = ? ORDER BY reviews.rowid DESC LIMIT ?"""
        return list(self._review_data(query, profile, most).values())

    def _review_data(self, query: str, *values: str | int) -> dict[int, dict[str, Any]]:
        found = {}
        for key, text in self.connection.execute(query, values).fetchall():
            with suppress(ValueError, RecursionError):  # It can be worked out again.
                if isinstance(data := json.loads(text or ""), dict):
                    found[key] = data
        return found

    def losses(self, profile: str) -> dict[str, Loss]:
        query = """SELECT match_id, avg(lost_bidding), avg(lost_play)
            FROM reviews CROSS JOIN results ON id = match_id AND results.seat = reviews.seat
            WHERE profile = ? GROUP BY match_id"""
        return {
            match_id: Loss(*lost)
            for match_id, *lost in self.connection.execute(query, (profile,))
            if all(points is not None and abs(points) <= MOST_LOST for points in lost)
        }
