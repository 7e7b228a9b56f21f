"""Bidding: the auction, and Koz Maça's single round."""

from collections.abc import Sequence
from typing import NamedTuple

from .moves import PASS, Bid, Call
from .rules import Rules


class Spoken(NamedTuple):
    seat: int
    call: Call


def highest_bid(calls: Sequence[Spoken]) -> tuple[int, int] | None:
    """The seat that leads an auction, and its bid."""
    for seat, call in reversed(calls):
        if isinstance(call, Bid):
            return seat, call.tricks
    return None


def legal_calls(rules: Rules, calls: Sequence[Spoken]) -> tuple[Call, ...]:
    if rules.min_bid is None:
        return tuple(map(Bid, range(rules.trick_count + 1)))
    highest = highest_bid(calls)
    lowest = highest[1] + 1 if highest else rules.min_bid
    return (PASS, *map(Bid, range(lowest, rules.trick_count + 1)))


def next_speaker(rules: Rules, calls: Sequence[Spoken]) -> int | None:
    """Who speaks after these calls, or None when the bidding is over."""
    last = calls[-1].seat
    if not rules.has_auction:
        return rules.seat_after(last) if len(calls) < rules.seats else None
    silent = {seat for seat, call in calls if call is PASS}
    if highest := highest_bid(calls):
        if highest[1] == rules.trick_count:
            return None
        silent.add(highest[0])
    in_turn = ((last + step) % rules.seats for step in range(1, rules.seats))
    return next((seat for seat in in_turn if seat not in silent), None)
