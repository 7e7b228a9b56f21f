"""What the merge asks of a kind of fact."""

from collections.abc import Mapping, Sequence
from enum import Enum, auto

from msgspec.structs import replace

from batak_desktop.storage.store import Fact, Store


class Category(Enum):
    """What a household calls the things that a restore adds."""

    MATCHES = auto()
    TOURNAMENTS = auto()
    PADS = auto()
    PUZZLES = auto()


class Kind:
    """As it stands: a profile's fact that never changes, and is added unless it is here."""

    # Kinds are taken in in this order, so that what refers to another fact finds it.
    turn = 0

    def profiles(self, fact: Fact) -> list[str]:
        return [fact.owner] if fact.owner else []

    def renamed(self, fact: Fact, ids: Mapping[str, str]) -> Fact:
        """For other profiles."""
        return replace(fact, owner=ids.get(fact.owner, fact.owner))

    def as_carried(self, fact: Fact) -> Fact:
        """As much of it as goes into a backup file, or is taken from one."""
        return fact

    def versions(self, store: Store, fact: Fact) -> dict[int, Fact]:
        """Those that are here of the same thing."""
        return store.facts("kind = ? AND id = ? AND owner = ?", fact.kind, fact.id, fact.owner)

    def moves(self, fact: Fact) -> Sequence[object]:
        """Raises `ValueError` if it is damaged."""
        return ()

    def has_ended(self, fact: Fact) -> bool:
        return False

    def moved_on(self, here: Fact, further: Fact) -> Fact | None:
        """With the other's moves. None if it has ended."""
        return None

    def as_copy(self, fact: Fact, name: str) -> Fact | None:
        """None if this kind keeps no copies."""
        return None

    def counted_as(self, fact: Fact) -> tuple[Category, str] | None:
        """With the id of the thing that it is, or is a part of."""
        return None

    def derive(self, store: Store, position: int, fact: Fact) -> None:
        """Works out what follows from it. Raises `ValueError` if it is damaged."""


class KindWithCopies(Kind):
    """A copy's id is its original's, a tilde, and more."""

    def versions(self, store: Store, fact: Fact) -> dict[int, Fact]:
        name = fact.id.partition("~")[0]
        found = store.facts("kind = ? AND id BETWEEN ? AND ?", fact.kind, f"{name}~", f"{name}~~")
        return store.facts("kind = ? AND id = ?", fact.kind, name) | found
