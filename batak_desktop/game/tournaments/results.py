"""How one tournament stands: the person against the field and their housemates, deal by deal."""

from collections.abc import Callable, Iterable, Sequence
from datetime import datetime
from functools import cached_property
from itertools import takewhile
from typing import NamedTuple

from batak_desktop.game.players import Player
from batak_desktop.game.summary import Summary

from .tournament import DEALS, FieldPlay, FieldPlays, Rival, Tournament, lead_of


class Standing(NamedTuple):
    # None is the person. Any other person is a housemate.
    member: Player | None
    place: int
    # For each deal, or each round of a season.
    parts: tuple[int, ...]
    # What would have been had by beating everybody on every deal.
    most: int

    @property
    def points(self) -> int:
        return sum(self.parts)

    @property
    def share(self) -> float:
        return self.points / self.most if self.most else 0.0


class Housemate(NamedTuple):
    """Another profile's attempt at the same deals, as far as the person may know it."""

    player: Player
    edition: int
    deals_played: int
    # Only the deals that the person has finished too.
    seen: tuple[Summary, ...]

    @property
    def leads(self) -> tuple[int, ...]:
        return tuple(lead_of(each.side_totals) for each in self.seen)


def ranked(parts: Sequence[tuple[Player | None, tuple[int, ...]]], most: int) -> list[Standing]:
    """Best first. Equal points share a place, and keep the order that they were given in."""
    in_order = sorted((sum(own) for _, own in parts), reverse=True)
    standings = (Standing(member, 1 + in_order.index(sum(own)), own, most) for member, own in parts)
    return sorted(standings, key=lambda standing: standing.place)


def own_standing(standings: Iterable[Standing]) -> Standing:
    return next(each for each in standings if each.member is None)


class Results:
    """A deal is ranked once both the person and the field have played it, and never before."""

    def __init__(
        self,
        tournament: Tournament,
        stored: Iterable[Summary] = (),
        field: FieldPlays | None = None,
        rivals: Iterable[Rival] = (),
    ) -> None:
        self.tournament = tournament
        # A friend's result counts once, under whatever names they have sent it.
        self.rivals = tuple({(each.friend, each.leads): each for each in rivals}.values())
        # Why the field has stopped short, if it has. Nothing stores it.
        self.field_error: BaseException | None = None
        self.find_housemates: Callable[[Results], Iterable[Housemate]] = lambda _: ()
        self._stored = tuple(stored)
        by_id = {each.id: each for each in self._stored}
        self.attempts = [by_id.get(tournament.match_id(deal)) for deal in range(DEALS)]
        self.finished: list[Summary] = []
        for attempt in self.attempts:
            if attempt is None or attempt.status == "playing":
                break
            self.finished.append(attempt)
        whole = takewhile(
            lambda plays: len(plays) == len(tournament.field), field.deals if field else ()
        )
        self.plays: tuple[tuple[FieldPlay, ...], ...] = tuple(whole)[:DEALS]

    def with_field(self, field: FieldPlays) -> "Results":
        results = Results(self.tournament, self._stored, field, self.rivals)
        results.find_housemates = self.find_housemates
        return results

    @cached_property
    def housemates(self) -> tuple[Housemate, ...]:
        """Found when first asked for: a page shows few of a household's years of tournaments."""
        return tuple(self.find_housemates(self))

    def as_seen_by(self, viewer: "Results", player: Player) -> Housemate:
        seen = tuple(self.finished[: len(viewer.finished)])
        return Housemate(player, self.tournament.edition, len(self.finished), seen)

    @cached_property
    def key(self) -> str:
        return self.tournament.key

    @property
    def is_begun(self) -> bool:
        return any(self.attempts)

    @property
    def is_played(self) -> bool:
        """By the person. The field may still be at it."""
        return len(self.finished) == DEALS

    @property
    def ranked_deals(self) -> int:
        return min(len(self.finished), len(self.plays))

    @property
    def is_final(self) -> bool:
        return self.ranked_deals == DEALS

    @property
    def last_played(self) -> datetime | None:
        return max((each.date for each in self.attempts if each), default=None)

    @cached_property
    def leads(self) -> tuple[int, ...]:
        """The person's, in the deals that they have finished."""
        return tuple(lead_of(each.side_totals) for each in self.finished)

    @property
    def best_rival(self) -> Rival | None:
        return max(self.rivals, key=lambda each: sum(each.leads), default=None)

    @property
    def ranked_housemates(self) -> list[Housemate]:
        """Those who have played every ranked deal. A league's table is the person's alone."""
        if self.tournament.round or not self.ranked_deals:
            return []
        return [each for each in self.housemates if each.deals_played >= self.ranked_deals]

    @property
    def entrants(self) -> tuple[Player | None, ...]:
        return (None, *self.tournament.field, *(each.player for each in self.ranked_housemates))

    def leads_on(self, deal: int) -> list[int]:
        """In the order of `entrants`."""
        housemates = (each.leads[deal] for each in self.ranked_housemates)
        return [self.leads[deal], *(play.lead for play in self.plays[deal]), *housemates]

    def points_on(self, deal: int) -> list[int]:
        """Two for each entrant who did worse with these cards, and one for each who did alike."""
        leads = self.leads_on(deal)
        in_order = sorted(leads)
        return [2 * in_order.index(own) + leads.count(own) - 1 for own in leads]

    @cached_property
    def standings(self) -> list[Standing]:
        deals = [self.points_on(deal) for deal in range(self.ranked_deals)]
        parts = [
            (member, tuple(points[index] for points in deals))
            for index, member in enumerate(self.entrants)
        ]
        return ranked(parts, 2 * (len(parts) - 1) * len(deals))

    @property
    def own(self) -> Standing:
        return own_standing(self.standings)
