"""Sides, places and ratings."""

from collections.abc import Sequence

from .rules import Rules


def side_total(rules: Rules, totals: Sequence[int], seat: int) -> int:
    """What counts for this seat's side when places and targets are decided."""
    if rules.scores_as_pairs:
        return totals[seat]  # Both partners carry the pair's score, which counts once.
    return sum(totals[member] for member in rules.side_of(seat))


def totals_by_side(rules: Rules, totals: Sequence[int]) -> dict[tuple[int, ...], int]:
    return {side: side_total(rules, totals, side[0]) for side in rules.sides}


def counted_with(rules: Rules, seat: int) -> tuple[int, ...]:
    """The seats whose tricks count together with this one's."""
    return rules.side_of(seat) if rules.scores_as_pairs else (seat,)


def places(rules: Rules, totals: Sequence[int], king: int | None = None) -> tuple[int, ...]:
    """Each seat's place from 1. The side of a seat that has made a king comes first."""

    def standing(seat: int) -> tuple[bool, int]:
        return king in rules.side_of(seat), side_total(rules, totals, seat)

    sides = [standing(side[0]) for side in rules.sides]
    return tuple(1 + sum(other > standing(seat) for other in sides) for seat in range(rules.seats))


def rating_changes(rules: Rules, seat_places: Sequence[int]) -> tuple[float, ...]:
    n = rules.hand_count
    by_place = (n, (n - 1) / 2, (1 - n) / 2, -n)
    shared = (by_place[place - 1 :][: seat_places.count(place)] for place in seat_places)
    return tuple(sum(awards) / len(awards) for awards in shared)
