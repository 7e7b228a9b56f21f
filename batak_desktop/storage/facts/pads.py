"""Score pads. A pad's moves are its lines: hands with their trumps, penalties and corrections."""

from collections.abc import Mapping, Sequence
from contextlib import suppress

import msgspec
from msgspec.structs import replace

from batak_desktop.game.pads.pad import Pad
from batak_desktop.game.pads.scoring import score
from batak_desktop.storage.store import Fact, Store

from .kind import Category, KindWithCopies


def _pad(fact: Fact) -> Pad:
    return msgspec.json.decode(fact.body, type=Pad)


class PadKind(KindWithCopies):
    def profiles(self, fact: Fact) -> list[str]:
        with suppress(ValueError):
            return _pad(fact).profiles
        return []

    def renamed(self, fact: Fact, ids: Mapping[str, str]) -> Fact:
        pad = _pad(fact)
        players = (replace(s, profile=ids.get(s.profile, s.profile)) for s in pad.players)
        started_by = ids.get(pad.started_by, pad.started_by)
        return Fact.of(replace(pad, started_by=started_by, players=tuple(players)), "")

    def moves(self, fact: Fact) -> Sequence[object]:
        return _pad(fact).lines

    def has_ended(self, fact: Fact) -> bool:
        return score(_pad(fact)).is_over

    def moved_on(self, here: Fact, further: Fact) -> Fact | None:
        ours, theirs = _pad(here), _pad(further)
        if not (ours.lines or ours.stopped):
            # A table often changes its partners or its game before the first hand.
            return Fact.of(replace(theirs, id=ours.id), "")
        if score(ours).is_over or ours.rules != theirs.rules:
            return None
        moved = replace(
            ours,
            lines=theirs.lines,
            draft=theirs.draft,
            first_dealer=theirs.first_dealer,
            changed=theirs.changed,
        )
        return Fact.of(moved, "")

    def as_copy(self, fact: Fact, name: str) -> Fact:
        return Fact.of(replace(_pad(fact), id=name), "")

    def counted_as(self, fact: Fact) -> tuple[Category, str] | None:
        with suppress(ValueError):
            return Category.PADS, _pad(fact).id
        return None

    def derive(self, store: Store, position: int, fact: Fact) -> None:
        pad = _pad(fact)
        if (true := replace(pad, id=fact.id, is_over=score(pad).is_over)) != pad:
            store.put(Fact.of(true, ""), position)
