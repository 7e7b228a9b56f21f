"""A match's result for one seat, kept beside its record so that no list has to replay anything."""

from datetime import datetime
from functools import lru_cache

from msgspec import Struct, field, json

from batak_desktop.engine import Match, Rules
from batak_desktop.engine.rules import changed_rules
from batak_desktop.engine.scoring import Outcome
from batak_desktop.engine.standings import rating_changes, side_total
from batak_desktop.engine.variants import VariantName
from batak_desktop.game.about import Status, about_of, showable

from .players import Player, StoredPlayer, level_of


class HandResult(Struct, frozen=True, array_like=True, gc=False):
    """The player's own score in one hand."""

    outcome: Outcome
    bid: int
    taken: int
    points: int


class Summary(Struct, frozen=True, gc=False, omit_defaults=True):
    id: str
    variant: VariantName
    # The rules that differ from the variant's. JSON text, so that equal ones are read only once.
    house_rules: str
    status: Status
    stored_players: tuple[StoredPlayer, ...] = field(name="players")
    # When it ended, or else when it was last played.
    date: datetime
    hand_number: int
    move_count: int
    # By seat, and by side with the player's first.
    totals: tuple[int, ...]
    side_totals: tuple[int, ...]
    # None while playing, and after giving up a match that is not rated.
    place: int | None
    # First, and ahead of somebody: a match that ends all level is nobody's win.
    won: bool
    rating_change: float | None
    rated: bool
    assisted: bool
    hands: tuple[HandResult, ...]
    # Whose result this is.
    seat: int = 0
    # By seat, once the match is finished.
    places: tuple[int, ...] = ()
    event: str = ""
    # The profile started the match for others: it can continue it, and has no result.
    absent: bool = False
    # The feats that it earns, each with its hand if it has one.
    feats: tuple[tuple[str, int | None], ...] = ()

    @property
    def rules(self) -> Rules:
        return _rules(self.variant, self.house_rules)

    @property
    def level(self) -> str | None:
        """That of the weakest bot among the opponents."""
        return _level(self.variant, self.house_rules, self.stored_players, self.seat)

    @property
    def players(self) -> tuple[Player, ...]:
        return _players(self.stored_players)

    @property
    def player(self) -> Player:
        return self.players[self.seat]


@lru_cache(maxsize=256)
def _rules(variant: str, house_rules: str) -> Rules:
    return Rules.from_dict(json.decode(house_rules, type=dict) | {"variant": variant})


@lru_cache(maxsize=4096)
def _players(stored: tuple[StoredPlayer, ...]) -> tuple[Player, ...]:
    return tuple(each.read() for each in stored)


@lru_cache(maxsize=4096)
def _level(
    variant: str, house_rules: str, stored: tuple[StoredPlayer, ...], seat: int
) -> str | None:
    own = _rules(variant, house_rules).side_of(seat)
    return level_of(player for other, player in enumerate(_players(stored)) if other not in own)


def summarise(match: Match, saved: datetime, seat: int | None = None) -> Summary:
    """Unless a seat is given, for whoever started the match."""
    about, rules = about_of(match), match.rules
    seat = about.seat_of(about.profile) if seat is None else seat
    places: tuple[int, ...] | None = None
    if about.status == "finished":
        places = match.places
    elif about.status == "resigned" and about.rated:
        places = tuple((other - seat) % rules.seats or rules.seats for other in range(rules.seats))
    own_scores = (scores[seat] for deal in match.deals if (scores := deal.scores))
    sides = sorted(rules.sides, key=lambda side: min((s - seat) % rules.seats for s in side))
    return Summary(
        id=about.id,
        variant=rules.variant,  # type: ignore[arg-type]
        house_rules=json.encode(changed_rules(rules)).decode(),
        status=about.status,
        stored_players=tuple(map(StoredPlayer.of, about.players)),
        date=showable(saved if about.status == "playing" else about.ended or saved),
        hand_number=match.hand_number,
        move_count=sum(len(deal.moves) for deal in match.deals),
        totals=match.totals,
        side_totals=tuple(side_total(rules, match.totals, side[0]) for side in sides),
        place=places[seat] if places else None,
        won=places is not None and places[seat] == 1 < max(places),
        rating_change=rating_changes(rules, places)[seat] if places and about.rated else None,
        rated=about.rated,
        assisted=about.assisted,
        hands=tuple(HandResult(s.outcome, s.bid, s.taken, s.points) for s in own_scores),
        seat=seat,
        places=match.places if about.status == "finished" else (),
        event=about.event,
    )
