"""A match's result, kept beside its record so that no list has to replay anything."""

from datetime import datetime
from typing import Annotated, Literal

from msgspec import Meta, Struct

from ..engine import Match
from ..engine.scoring import Outcome
from ..engine.standings import rating_changes, side_total
from .about import Player, Status, about_of

Time = Annotated[datetime, Meta(tz=True)]
Points = Annotated[int, Meta(ge=-(10**6), le=10**6)]
Tricks = Annotated[int, Meta(ge=0, le=16)]


class HandResult(Struct, frozen=True, array_like=True, gc=False):
    """The player's own score in one hand."""

    outcome: Outcome
    bid: Tricks
    taken: Tricks
    points: Points


class Summary(Struct, frozen=True, gc=False):
    id: str
    variant: Literal["esli_ihale", "koz_maca", "ihale", "klasik", "gommeli"]
    status: Status
    players: Annotated[tuple[Player, ...], Meta(min_length=3, max_length=4)]
    # When it ended, or else when it was last played.
    date: Time
    hand_number: Points
    # None in a match to a target score.
    hand_count: Points | None
    target_score: Annotated[int, Meta(ge=1, le=2**53)] | None
    move_count: Points
    # By seat, and by side with the player's first.
    totals: tuple[Points, ...]
    side_totals: Annotated[tuple[Points, ...], Meta(min_length=2, max_length=4)]
    # None while playing, and after giving up a match that is not rated.
    place: Annotated[int, Meta(ge=1, le=4)] | None
    # First, and ahead of somebody: a match that ends all level is nobody's win.
    won: bool
    rating_change: Annotated[float, Meta(ge=-99, le=99)] | None
    rated: bool
    assisted: bool
    hands: tuple[HandResult, ...]

    def __post_init__(self) -> None:
        if not 1971 <= self.date.year < 3000:
            raise ValueError("the date is out of range")

    @property
    def level(self) -> str | None:
        """The opponents' level."""
        return self.players[1].level

    def supersedes(self, stored: "Summary") -> bool:
        """Whether this copy, from a file or a backup, is a later state of the stored match."""
        if stored.status != "playing" or self.move_count < stored.move_count:
            return False
        # More moves alone prove nothing, since moves can be undone.
        return self.status != "playing" or self.date > stored.date


def summarise(match: Match, saved: datetime) -> Summary:
    about, rules = about_of(match), match.rules
    places: tuple[int, ...] | None = None
    if about.status == "finished":
        places = match.places
    elif about.status == "resigned" and about.rated:
        places = (rules.seats, *range(1, rules.seats))
    own_scores = (scores[0] for deal in match.deals if (scores := deal.scores))
    return Summary(
        id=about.id,
        variant=rules.variant,  # type: ignore[arg-type]
        status=about.status,
        players=about.players,
        date=saved if about.status == "playing" else about.ended or saved,
        hand_number=match.hand_number,
        hand_count=rules.hand_count if rules.target_score is None else None,
        target_score=rules.target_score,
        move_count=sum(len(deal.moves) for deal in match.deals),
        totals=match.totals,
        side_totals=tuple(side_total(rules, match.totals, side[0]) for side in rules.sides),
        place=places[0] if places else None,
        won=places is not None and places[0] == 1 < max(places),
        rating_change=rating_changes(rules, places)[0] if places and about.rated else None,
        rated=about.rated,
        assisted=about.assisted,
        hands=tuple(HandResult(s.outcome, s.bid, s.taken, s.points) for s in own_scores),
    )
