"""Saving matches, and asking for them and their results."""

import zlib
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from functools import partial
from typing import Concatenate, ParamSpec, TypeVar

import msgspec
from msgspec.structs import replace

from batak_desktop.engine import Match
from batak_desktop.game.about import about_of, now, with_about
from batak_desktop.game.document import Document
from batak_desktop.game.feats.finding import shelf_of
from batak_desktop.game.feats.shelf import EarnedFeats, Feats
from batak_desktop.game.history.companions import Companion, TableRecord, companions_in, record_at
from batak_desktop.game.history.figures import Filter, History, history_of
from batak_desktop.game.history.timeline import Timeline, pads_for, timeline_of, tournaments_for
from batak_desktop.game.household import name_key
from batak_desktop.game.pads.keeping import finished_pads_of
from batak_desktop.game.pads.pad import Pad
from batak_desktop.game.players import Person, Player
from batak_desktop.game.summary import Summary
from batak_desktop.game.tournaments.challenge_notes import NOTE_KINDS
from batak_desktop.game.tournaments.history import TournamentHistory
from batak_desktop.game.tournaments.tournament import FieldPlays, Rival, Tournament

from .database.writer import Writer
from .facts.matches import KIND, about_in, fact_of, match_in, put
from .saved_documents import documents_in, puzzles_solved_by
from .saved_reviews import losses_of
from .store import DamagedError, Fact, Store

T = TypeVar("T")
P = ParamSpec("P")

_EVERYTHING = Filter()
_MATCHES, _DEALS = "AND event = ''", "AND event > ''"
_decode_summary = msgspec.json.Decoder(Summary).decode


class SavedMatches:
    """Answers for the profile that is current when it is asked."""

    def __init__(self, writer: Writer, on_saved: Callable[[bool], object]) -> None:
        """`on_saved` is told whether a match has ended."""
        self._writer, self._on_saved = writer, on_saved

    def save(self, match: Match, *documents: Document) -> Future[None]:
        """One transaction. Once a match is stored as finished or resigned, it stays as it is."""
        about, saved = about_of(match), now().isoformat()
        if not about.id:
            raise ValueError("a match needs an about with an id to be saved")
        others = [Fact.of(document, self._writer.household.current.id) for document in documents]

        def change(store: Store) -> None:
            for other in others:
                store.put(other)
            stored = about_in(fact) if (fact := store.fact(KIND, about.id)) else {}
            ended = store.run(
                "SELECT 1 FROM results WHERE id = ? AND status != 'playing'", about.id
            )
            # A match that has just come in has no result yet.
            if not ended and stored.get("status", "playing") == "playing":
                is_marked = stored.get("assisted") and not about.assisted
                kept = with_about(match, replace(about, assisted=True)) if is_marked else match
                put(store, kept, fact_of(kept, saved))

        return self._write(change, has_ended=about.status != "playing")

    def mark_assisted(self, match_id: str) -> Future[None]:
        return self._change(match_id, assisted=True)

    def resign(self, match_id: str) -> Future[None]:
        return self._change(match_id, status="resigned", ended=now())

    def delete(self, match_id: str) -> Future[Callable[[], object]]:
        """Gives what undoes it. Fails with `KeyError` unless it is unfinished and not ranked."""

        def change(store: Store) -> Callable[[], object]:
            for position, fact in store.facts("kind = ? AND id = ?", KIND, match_id).items():
                about = about_of(match := match_in(fact))
                if about.status != "playing" or about.rated or about.event:
                    break
                store.delete(KIND, match_id)
                store.run("DELETE FROM results WHERE id = ?", match_id)
                return partial(self._write, partial(_put_back, match, fact, position))
            raise KeyError(match_id)

        return self._write(change)

    def load(self, match_id: str) -> Future[Match]:
        """Fails with `KeyError`."""

        def question(store: Store) -> Match:
            if (fact := store.fact(KIND, match_id)) is None:
                raise KeyError(match_id)
            return match_in(fact)

        return self._writer.read(question)

    def unfinished(self) -> Future[list[Summary]]:
        """Last saved first, without the deals of tournaments."""
        clause = "AND status = 'playing' AND event = '' ORDER BY position DESC"
        return self._ask(lambda store, own: list(_read(store, own, clause).values()))

    def last_saved(self) -> Future[list[Summary]]:
        """One at most."""
        clause = "ORDER BY position DESC LIMIT 1"
        return self._ask(lambda store, own: list(_read(store, own, clause).values()))

    def last_to_play(self) -> Future[str]:
        """Of those who sat in the match that was saved last, the one last at the screen."""

        def question(store: Store) -> str:
            query = (
                "SELECT profile FROM results WHERE position = (SELECT max(position) FROM results)"
            )
            seated, ids = store.run(query), [each.id for each in store.household().profiles]
            return next((each for each in ids if (each,) in seated), ids[0])

        return self._writer.read(question)

    def results(self, profile: str | None = None) -> Future[list[Summary]]:
        """Of every kind. Last saved last."""
        own = profile or self._writer.household.current.id
        return self._writer.read(lambda store: _of_every_kind(store, own))

    def rating(self, level: str) -> Future[float]:
        query = """SELECT total(rating_change) FROM results
            WHERE profile = ? AND level = ? AND rating_change IS NOT NULL"""
        return self._ask(lambda store, own: float(store.run(query, own, level)[0][0]))

    def history(self, wanted: Filter = _EVERYTHING) -> Future[History]:
        def question(store: Store, own: str) -> History:
            return history_of(_ended(store, own), losses_of(store, own), wanted)

        return self._ask(question)

    def timeline(self, wanted: Filter) -> Future[Timeline]:
        def question(store: Store, own: str) -> Timeline:
            history = history_of(_ended(store, own), losses_of(store, own), wanted)
            tournaments = list(_tournaments(store, own))
            return timeline_of(
                history, tournaments, _pads(store, own), puzzles_solved_by(store, own), wanted
            )

        return self._ask(question)

    def companions(self, wanted: Filter = _EVERYTHING) -> Future[list[Companion]]:
        def question(store: Store, own: str) -> list[Companion]:
            return companions_in(
                filter(wanted.admits, _ended(store, own)),
                store.household().switched_to(own),
                tournaments_for(wanted, _own_tournaments(store, own)),
                pads_for(wanted, _pads(store, own)),
            )

        return self._ask(question)

    def record_at(self, players: Sequence[Player]) -> Future[TableRecord]:
        return self._ask(
            lambda store, own: record_at(_ended(store, own), players, store.household())
        )

    def tournaments(self, profile: str | None = None) -> Future[TournamentHistory]:
        own = profile or self._writer.household.current.id
        return self._writer.read(lambda store: _tournaments(store, own))

    def feats(self) -> Future[Feats]:
        def question(store: Store, own: str) -> Feats:
            before = next(iter(documents_in(store, EarnedFeats, own)), EarnedFeats())
            deals = _results(store, own, _DEALS).values()
            shelf = shelf_of([*_ended(store, own), *deals], before)
            if shelf != before:
                self._writer.write(lambda store: store.put(Fact.of(shelf, own)))
            new = {feat: it for feat, it in shelf.earned.items() if feat not in before.earned}
            return Feats(shelf, new)

        return self._ask(question)

    def _ask(
        self, question: Callable[Concatenate[Store, str, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> Future[T]:
        own = self._writer.household.current.id
        return self._writer.read(
            lambda store: question(store, store.household().id_of(own), *args, **kwargs)
        )

    def _write(self, change: Callable[[Store], T], has_ended: bool = False) -> Future[T]:
        written = self._writer.write(change)
        self._on_saved(has_ended)
        return written

    def _change(self, match_id: str, **changes: object) -> Future[None]:
        """Of an unfinished match."""

        def change(store: Store) -> None:
            if fact := store.fact(KIND, match_id):
                about = about_of(match := match_in(fact))
                if about.status == "playing":
                    match = with_about(match, replace(about, **changes))
                    put(store, match, fact_of(match, fact.saved))

        return self._write(change, has_ended="ended" in changes)


def _put_back(match: Match, fact: Fact, position: int, store: Store) -> None:
    if not store.fact(KIND, fact.id):
        is_taken = store.run("SELECT 1 FROM facts WHERE rowid = ?", position)
        put(store, match, fact, None if is_taken else position)


def _own_tournaments(store: Store, profile: str) -> TournamentHistory:
    return TournamentHistory(
        documents_in(store, Tournament, profile),
        _results(store, profile, _DEALS).values(),
        documents_in(store, FieldPlays, profile),
        documents_in(store, Rival, profile),
        [note for kind in NOTE_KINDS for note in documents_in(store, kind, profile)],
    )


def _tournaments(store: Store, profile: str) -> TournamentHistory:
    """With those of the housemates."""
    household = store.household()
    everybody = {
        Person(each.name, each.id): _own_tournaments(store, each.id)
        for each in sorted(household.profiles, key=lambda each: (name_key(each.name), each.id))
    }
    for each in everybody.values():
        each.live_with(everybody)
    own = household.id_of(profile)
    return next(
        (each for who, each in everybody.items() if who.profile == own), TournamentHistory()
    )


def _pads(store: Store, profile: str) -> list[Pad]:
    return finished_pads_of(store.household().switched_to(profile), documents_in(store, Pad, ""))


def _ended(store: Store, profile: str) -> list[Summary]:
    results = _results(store, profile, _MATCHES).values()
    return [each for each in results if each.status != "playing" and not each.absent]


def _of_every_kind(store: Store, profile: str) -> list[Summary]:
    both = _results(store, profile, _MATCHES) | _results(store, profile, _DEALS)
    results = map(both.__getitem__, sorted(both))
    return [each for each in results if each.status == "playing" or not each.absent]


def _results(store: Store, profile: str, clause: str) -> dict[int, Summary]:
    """By position, in the order of saving."""
    return store.decoded(
        f"SELECT position, checksum FROM results WHERE profile = ? {clause} ORDER BY position",
        profile,
        read_from=lambda first: _read(store, profile, f"{clause} AND position >= ?", first),
    )


def _read(store: Store, profile: str, clause: str, *values: object) -> dict[int, Summary]:
    columns = "position, CAST(summary AS BLOB), checksum"
    rows = store.run(f"SELECT {columns} FROM results WHERE profile = ? {clause}", profile, *values)
    if any(zlib.crc32(data or b"") != expected for _, data, expected in rows):
        raise DamagedError("a result is not what was written")
    return {position: _decode_summary(data) for position, data, _ in rows}
