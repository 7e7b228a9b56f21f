"""A profile's feats, as they are kept. All of it can be worked out again from the matches."""

from msgspec import Struct, field

from batak_desktop.engine.match import scored_deals

from ...engine import Match
from ...storage.documents import Document
from ...storage.summary import Time

SHELF_ID = "shelf"


class Earned(Struct, frozen=True):
    """The first time. `hand` counts from 0, and is None for a feat of a whole match."""

    match_id: str
    date: Time
    hand: int | None = None

    def deal_in(self, match: Match) -> int | None:
        return None if self.hand is None else scored_deals(match)[self.hand]


class Shelf(Document, frozen=True):
    kind = "feats"

    id: str = SHELF_ID
    earned: dict[str, Earned] = field(default_factory=dict)
    # The best count so far of each feat that takes many matches.
    progress: dict[str, int] = field(default_factory=dict)
    # So many matches, from the earliest, have been searched. A restore or a clock put back
    # slips matches in among them, and a release may add feats; the mark then no longer fits.
    searched: int = 0
    mark: str = ""
