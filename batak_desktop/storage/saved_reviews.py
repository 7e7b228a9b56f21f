"""Saving the coach's reviews, and asking for them."""

import json
from concurrent.futures import Future
from contextlib import suppress
from typing import Any

import msgspec

from batak_desktop.game.history.figures import Loss

from .database.writer import Writer
from .facts.reviews import Review, ReviewKind, review_id
from .store import Fact, Store

_OWN = "losses CROSS JOIN results ON losses.id = results.id AND losses.seat = results.seat"


class SavedReviews:
    def __init__(self, writer: Writer) -> None:
        self._writer = writer

    def save(
        self,
        match_id: str,
        deal_index: int,
        data: dict[str, Any],
        lost_bidding: float,
        lost_play: float,
        seat: int = 0,
    ) -> Future[None]:
        """The review of a match that is not stored is kept too, but enters no figure."""
        name = review_id(match_id, seat, deal_index)
        fact = Fact.of(Review(name, float(lost_bidding), float(lost_play), json.dumps(data)), "")

        def change(store: Store) -> None:
            if match_id:  # Records without an id must not share their reviews.
                ReviewKind().derive(store, store.put(fact), fact)

        return self._writer.write(change)

    def of(self, match_id: str, seat: int = 0) -> Future[dict[int, dict[str, Any]]]:
        """By deal."""

        def question(store: Store) -> dict[int, dict[str, Any]]:
            found = {}
            query = "SELECT deal FROM losses WHERE id = ? AND seat = ?"
            for (deal,) in store.run(query, match_id, seat):
                if fact := store.fact(Review.kind, review_id(match_id, seat, deal)):
                    with suppress(ValueError, RecursionError):  # It can be worked out again.
                        data = json.loads(msgspec.json.decode(fact.body)["data"])
                        if isinstance(data, dict):
                            found[deal] = data
            return found

        return self._writer.read(question)


def losses_of(store: Store, profile: str) -> dict[str, Loss]:
    query = f"SELECT losses.id, avg(bidding), avg(play) FROM {_OWN} WHERE profile = ? GROUP BY 1"
    return {match_id: Loss(*lost) for match_id, *lost in store.run(query, profile)}
