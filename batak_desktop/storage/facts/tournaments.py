"""Attempts at tournaments, and what their fields did. The person's own deals are matches."""

from collections.abc import Sequence

import msgspec
from msgspec.structs import replace

from batak_desktop.game.tournaments.playing import with_true_leads
from batak_desktop.game.tournaments.tournament import FieldPlays, Tournament
from batak_desktop.storage.store import Fact, Store

from .kind import Category, Kind


class _OfOneAttempt(Kind):
    def versions(self, store: Store, fact: Fact) -> dict[int, Fact]:
        """An attempt is one person's, whoever a backup says it is."""
        return store.facts("kind = ? AND id = ?", fact.kind, fact.id)


class TournamentKind(_OfOneAttempt):
    def counted_as(self, fact: Fact) -> tuple[Category, str]:
        return Category.TOURNAMENTS, fact.id


class FieldKind(_OfOneAttempt):
    """A field that played otherwise elsewhere is not kept: the standings here stay as they are."""

    turn = 1

    def moves(self, fact: Fact) -> Sequence[object]:
        return [[play.moves for play in plays] for plays in _field(fact).deals]

    def moved_on(self, here: Fact, further: Fact) -> Fact:
        return replace(further, owner=here.owner)

    def derive(self, store: Store, position: int, fact: Fact) -> None:
        if stored := store.fact(Tournament.kind, fact.id, fact.owner):
            tournament = msgspec.json.decode(stored.body, type=Tournament)
            store.put(Fact.of(with_true_leads(tournament, _field(fact)), fact.owner), position)


def _field(fact: Fact) -> FieldPlays:
    return msgspec.json.decode(fact.body, type=FieldPlays)
