"""The coach's reviews, by match, seat and deal."""

from contextlib import suppress

import msgspec
from msgspec.structs import replace

from batak_desktop.game.document import Document
from batak_desktop.storage.store import Fact, Store

from .kind import Kind

_MOST_LOST = 1e6


class Review(Document, frozen=True):
    kind = "review"

    lost_bidding: float
    lost_play: float
    # JSON text. Empty if it came from a file.
    data: str

    def __post_init__(self) -> None:
        if not all(0 <= lost <= _MOST_LOST for lost in (self.lost_bidding, self.lost_play)):
            raise ValueError("the points lost must be ordinary numbers")


def review_id(match_id: str, seat: int, deal_index: int) -> str:
    return f"{match_id}/{seat}/{deal_index}"


def match_of(review: Fact) -> str:
    return review.id.rsplit("/", 2)[0]


def for_match(review: Fact, match_id: str) -> Fact:
    name = match_id + review.id.removeprefix(match_of(review))
    return replace(review, id=name, body=review.body.replace(review.id, name, 1))


class ReviewKind(Kind):
    turn = 1

    def as_carried(self, fact: Fact) -> Fact:
        """Only the points lost, for the history's curve. No verdict is believed from a file."""
        with suppress(ValueError):
            review = replace(msgspec.json.decode(fact.body, type=Review), data="")
            return replace(fact, body=msgspec.json.encode(review).decode())
        return fact

    def derive(self, store: Store, position: int, fact: Fact) -> None:
        review = msgspec.json.decode(fact.body, type=Review)
        match_id, seat, deal = fact.id.rsplit("/", 2)
        values = (match_id, seat, deal, review.lost_bidding, review.lost_play)
        store.run("INSERT OR REPLACE INTO losses VALUES (?, ?, ?, ?, ?)", *values)
