"""A profile's feats, as they are kept. All of it can be worked out again from the matches."""

from typing import NamedTuple

from msgspec import Struct, field

from batak_desktop.engine.match import scored_deals
from batak_desktop.game.about import Time

from ...engine import Match
from ..document import Document


class Earned(Struct, frozen=True):
    """The first time. `hand` counts from 0, and is None for a feat of a whole match."""

    match_id: str
    date: Time
    hand: int | None = None

    def deal_in(self, match: Match) -> int | None:
        return None if self.hand is None else scored_deals(match)[self.hand]


class EarnedFeats(Document, frozen=True):
    kind = "feats"

    id: str = "shelf"
    earned: dict[str, Earned] = field(default_factory=dict)
    # The best count so far of each feat that takes many matches.
    progress: dict[str, int] = field(default_factory=dict)


class Feats(NamedTuple):
    shelf: EarnedFeats
    # Those that were not on it when it was last looked at.
    new: dict[str, Earned]
