"""Everything that the game keeps, behind one ordered background writer."""

import json
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import Future
from pathlib import Path
from typing import Any, TypeVar

from msgspec.structs import replace

from batak_desktop.game.about import Player, about_of, clean_text, now

from ..engine import Match
from . import transfer
from .companions import Companion, TableRecord, companions_in, record_at
from .documents import D, Document, Filed
from .entry import Review, seats_at
from .history import Filter, History, history_of
from .household import Household, Profile
from .household_file import HouseholdFile
from .notices import Notice
from .people import Belongings
from .safe_store import SafeStore
from .settings import Settings
from .spreadsheet import Cell, Dialect, write_csv
from .store import Page, Store
from .summary import Summary
from .transfer import Opened, Restored
from .writer import Writer

T = TypeVar("T")


class Archive:
    """No method waits for the disk. Futures complete, and notices come, on another thread.

    It answers for the profile that is current when it is asked. With no folder, everything is
    kept in memory.
    """

    def __init__(self, folder: Path | None, on_notice: Callable[[Notice], object]) -> None:
        self.folder = folder
        self._file = HouseholdFile(folder)
        self._writer = Writer(folder, self._file, on_notice)

    @property
    def profile(self) -> str:
        return self._file.household.current.id

    @property
    def profiles(self) -> tuple[Profile, ...]:
        """The current one first."""
        return tuple(person.profile for person in self._file.household.people)

    def profile_of(self, profile: str) -> Profile | None:
        """An id in a record or a document may be from another computer, or of someone removed."""
        person = self._file.household.find(profile)
        return person.profile if person else None

    def own_seat(self, match: Match) -> int | None:
        """Where the current profile sits, also under an id that it had on another computer."""
        ids, players = self._file.household.current.ids, about_of(match).players
        return next((seat for seat, each in enumerate(players) if each.profile in ids), None)

    def seat_to_show(self, match: Match) -> int:
        """The profile's own, or else the first person's."""
        own = self.own_seat(match)
        return min(about_of(match).people, default=0) if own is None else own

    @property
    def settings(self) -> Settings:
        return self._file.household.current.settings

    def settings_of(self, profile: str) -> Settings:
        return self._file.household.person(profile).settings

    def save_settings(self, settings: Settings) -> None:
        self._change(lambda household: household.with_settings(household.current.id, settings))

    def switch_to(self, profile: str) -> None:
        self._change(lambda household: household.switched_to(profile))

    def add_profile(self, name: str, portrait: str = "") -> Profile:
        """It does not become the current one."""
        person = self._file.household.newcomer(name, portrait)
        self._change(lambda household: household.with_person(person))
        return person.profile

    def change_profile(self, profile: Profile) -> None:
        name, was = clean_text(profile.name), self.settings_of(profile.id)
        settings = replace(was, player_name=name, portrait=profile.portrait)
        self._change(lambda household: household.with_settings(profile.id, settings))

    def belongings(self, profile: str) -> Future[Belongings]:
        return self._read(lambda store, _: store.people.belongings(profile))

    def remove_profile(self, profile: str) -> Future[Path | None]:
        """Gives the backup that was made first. Shared matches stay with the others."""
        return self._writer.submit(lambda safe: transfer.remove_profile(safe, self._file, profile))

    def save(self, match: Match, *documents: Document) -> Future[None]:
        """One transaction. Once a match is stored as finished or resigned, it stays as it is."""
        about, saved, profile = about_of(match), now(), self.profile
        if not about.id:
            raise ValueError("a match needs an about with an id to be saved")
        filed = [Filed.of(document, profile) for document in documents]

        def job(safe: SafeStore) -> None:
            seats = seats_at(about, safe.household, otherwise=profile)

            def change(store: Store) -> None:
                store.save(match, saved, seats)
                for document in filed:
                    store.documents.write(document)

            safe.write(change, None if filed else (about.id, about.status, about.assisted))
            if match.deal.is_over or about.status != "playing":
                safe.secure(back_up=about.status != "playing")

        return self._writer.submit(job)

    def resign(self, match_id: str) -> Future[None]:
        ended = now()
        self._writer.submit(lambda safe: _mend_match(safe, match_id))
        return self._write(lambda store: store.resign(match_id, ended), back_up=True)

    def unfinished(self) -> Future[list[Summary]]:
        """Last saved first, without the deals of tournaments."""
        return self._read(Store.unfinished)

    def results(self, event: str | None = None) -> Future[list[Summary]]:
        """Those of one tournament, or else all of every kind. Last saved last."""
        return self._read(lambda store, profile: store.results(profile, event))

    def page(self, profile: str, after: int | None, most: int) -> Future[Page]:
        """For a reader that must not hold up saving. A match saved meanwhile comes again."""
        return self._read(lambda store, _: store.page(profile, after, most))

    def event_results(self) -> Future[list[Summary]]:
        """The deals of all tournaments. Last saved last."""
        return self._read(Store.event_results)

    def last_saved(self) -> Future[Summary | None]:
        return self._read(Store.last_saved)

    def load(self, match_id: str) -> Future[Match]:
        """Fails with `KeyError`, or with `RecordError` if the stored record is past mending."""

        def job(safe: SafeStore) -> Match:
            _mend_match(safe, match_id)
            return safe.read(lambda store: store.load(match_id))

        return self._writer.submit(job)

    def records(self, match_ids: Iterable[str]) -> Future[dict[str, str]]:
        """As JSON text, unchecked, since replaying many would hold up saving."""
        wanted = list(match_ids)
        return self._read(lambda store, _: {m: text for m in wanted if (text := store.record(m))})

    def rating(self, level: str) -> Future[float]:
        return self._read(lambda store, profile: store.rating(profile, level))

    def history(self, wanted: Filter | None = None) -> Future[History]:
        chosen = wanted or Filter()
        return self._read(
            lambda store, own: history_of(store.ended(own), store.losses(own), chosen)
        )

    def companions(self, wanted: Filter | None = None) -> Future[list[Companion]]:
        def query(store: Store, profile: str) -> list[Companion]:
            ended = filter((wanted or Filter()).admits, store.ended(profile))
            return companions_in(ended, self._file.household)

        return self._read(query)

    def record_at(self, players: Sequence[Player]) -> Future[TableRecord]:
        return self._read(
            lambda store, own: record_at(store.ended(own), players, self._file.household)
        )

    def save_review(
        self,
        match_id: str,
        deal_index: int,
        data: dict[str, Any],
        lost_bidding: float,
        lost_play: float,
        seat: int = 0,
    ) -> Future[None]:
        """The review of a match that is not stored is kept too, but enters no figure."""
        review = Review(deal_index, float(lost_bidding), float(lost_play), json.dumps(data), seat)

        def job(safe: SafeStore) -> None:
            if match_id:  # Records without an id must not share their reviews.
                safe.write(lambda store: store.save_review(match_id, review))

        return self._writer.submit(job)

    def reviews(self, match_id: str, seat: int = 0) -> Future[dict[int, dict[str, Any]]]:
        return self._read(lambda store, _: store.reviews(match_id, seat))

    def recent_reviews(self, most: int) -> Future[list[dict[str, Any]]]:
        """Of the profile's own hands, the last reviewed first."""
        return self._read(lambda store, profile: store.recent_reviews(profile, most))

    def put(self, document: Document, owner: str | None = None) -> Future[None]:
        """The owner is the current profile, unless it is another or `HOUSEHOLD`."""
        filed = Filed.of(document, self._owner(owner))
        return self._write(lambda store: store.documents.write(filed))

    def document(self, kind: type[D], name: str, owner: str | None = None) -> Future[D | None]:
        whose = self._owner(owner)
        return self._writer.submit(lambda safe: next(iter(_sound(safe, kind, whose, name)), None))

    def documents(self, kind: type[D], owner: str | None = None) -> Future[list[D]]:
        """Last written first."""
        whose = self._owner(owner)
        return self._writer.submit(lambda safe: _sound(safe, kind, whose))

    def discard(self, kind: type[Document], name: str, owner: str | None = None) -> Future[None]:
        key = (self._owner(owner), kind.kind, name)
        return self._write(lambda store: store.documents.discard(key))

    def export_match(self, path: Path, match: Match) -> Future[None]:
        """The file shows every card, so a stored unfinished match becomes assisted."""
        return self._writer.submit(lambda safe: transfer.export_match(safe, path, match))

    def open_file(self, path: Path) -> Future[Opened]:
        """Fails with `RecordError` or `OSError`."""
        return self._writer.submit(lambda safe: transfer.open_file(safe, path))

    def back_up(self, path: Path) -> Future[int]:
        """Writes everything of every profile to one file, and gives the number of matches."""
        return self._writer.submit(lambda safe: transfer.back_up(safe, path))

    def restore(self, path: Path) -> Future[Restored]:
        """Adds a backup's profiles, matches and documents. Nothing is removed."""
        return self._writer.submit(lambda safe: transfer.restore(safe, self._file, path))

    def export_csv(
        self,
        path: Path,
        headings: Sequence[str],
        row: Callable[[Summary], Sequence[Cell]],
        dialect: Dialect,
    ) -> Future[int]:
        """One row for each match that has ended, latest first. Gives their number."""

        def query(store: Store, profile: str) -> int:
            matches = sorted(store.ended(profile), key=lambda match: match.date, reverse=True)
            write_csv(path, [headings, *map(row, matches)], dialect)
            return len(matches)

        return self._read(query)

    def flush(self) -> Future[bool]:
        """Tries the disk now. False if something still waits for it, and quitting would lose it."""

        def job(safe: SafeStore) -> bool:
            safe.catch_up()
            return not safe.is_behind

        return self._writer.submit(job)

    def close(self) -> None:
        """Waits until everything asked for has been done."""
        self._writer.close()

    def _owner(self, owner: str | None) -> str:
        if owner is None:
            return self.profile
        return owner and self._file.household.person(owner).id

    def _change(self, how: Callable[[Household], Household]) -> None:
        def job(safe: SafeStore) -> None:
            safe.write_settings()
            safe.write(lambda store: store.people.write(safe.household), key=Household)

        self._file.change(how)
        self._writer.submit(job)

    def _read(self, query: Callable[[Store, str], T]) -> Future[T]:
        profile = self.profile
        return self._writer.submit(lambda safe: safe.read(lambda store: query(store, profile)))

    def _write(self, change: Callable[[Store], None], back_up: bool = False) -> Future[None]:
        def job(safe: SafeStore) -> None:
            safe.write(change)
            safe.secure(back_up)
            safe.back_up_at_close |= not back_up

        return self._writer.submit(job)


def _mend_match(safe: SafeStore, match_id: str) -> None:
    if safe.read(lambda store: store.summary(match_id) and not store.is_sound(match_id)):
        safe.mend({match_id})


def _sound(safe: SafeStore, kind: type[D], owner: str, only: str | None = None) -> list[D]:
    """Mended first, since what is read gets written again, and the damage would then pass."""
    safe.mend(safe.read(lambda store: store.documents.spoiled(kind, owner, only)))
    return safe.read(lambda store: store.documents.read(kind, owner, only))
