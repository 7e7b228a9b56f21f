"""Hands played out by rules of thumb: plain Python, which Numba can also compile."""

from collections.abc import Callable
from functools import cache
from typing import Any, NamedTuple, Self

import numpy as np

from batak_desktop.engine import Rules

from . import bits, rules_of_thumb
from .bits import ACE, ALL_CARDS, EACH_SUIT, KING, QUEEN, Array, above, highest, suit_of
from .rules_of_thumb import HIDDEN, NOBODY, Spot, aim_of, pick_burial, pick_card


class PlayRules(NamedTuple):
    """As plain numbers, which Numba can take."""

    seats: int
    tricks: int
    teams: bool
    open_dummy: bool
    yan: bool
    auction: bool
    first_trick_ban: bool
    break_ban: bool
    akq_lead: bool
    raise_after_ruff: bool
    overtrump: bool
    over_previous: bool
    blind_bury: bool
    must_raise: bool
    must_trump: bool
    five_leads: bool

    @classmethod
    def of(cls, rules: Rules) -> Self:
        return cls(
            rules.seats,
            rules.trick_count,
            rules.teams,
            rules.open_dummy,
            rules.yan is not None,
            rules.has_declarer,
            rules.trump_lead == "after_first_trick",
            rules.trump_lead == "after_break",
            rules.akq_lead,
            rules.raise_after_ruff,
            rules.overtrump,
            rules.raise_over_previous,
            rules.blind_bury,
            rules.must_raise,
            rules.must_trump,
            rules.five_leads,
        )


def may_lead(rules: PlayRules, hand: int, trump: int, played: int, declares: bool) -> int:
    banned = (rules.first_trick_ban and played == 0) or (rules.break_ban and played & trump == 0)
    top = (ACE | KING | QUEEN) * EACH_SUIT & trump
    if banned and hand & ~trump and not (rules.akq_lead and declares and hand & top == top):
        return hand & ~trump
    return hand


def may_follow(rules: PlayRules, hand: int, trump: int, led: int, trick: int, last: int) -> int:
    if hand & led:
        suit, must_beat = (
            led,
            rules.must_raise and (rules.raise_after_ruff or trick & trump & ~led == 0),
        )
    elif hand & trump and rules.must_trump:
        suit, must_beat = trump, rules.overtrump
    else:
        return hand
    rivals = (last if rules.over_previous else trick) & suit
    higher = hand & above(highest(rivals)) if must_beat and rivals else 0
    return higher if higher else hand & suit


def seen(cards: int, seat: int, viewer: int, actor: int, dummy: int) -> int:
    return cards if seat in (viewer, actor, dummy) else HIDDEN


def play_hands(
    rules: PlayRules,
    hands: Array,
    kitties: Array,
    trumps: Array,
    bids: Array,
    leads: Array,
    script: Array,
) -> Array:
    """Tricks by game and seat. Each game begins with its row of `script`, burials included."""
    tricks = np.zeros((len(hands), 4), np.int64)
    held, voids = np.zeros(4, np.int64), np.zeros(4, np.int64)
    for game in range(len(hands)):
        for seat in range(rules.seats):
            held[seat], voids[seat] = hands[game, seat], 0
        trump, leader = trumps[game], leads[game]
        declarer = leader if rules.auction else NOBODY
        dummy = (declarer + 2) % 4 if rules.open_dummy else NOBODY
        step = buried = played = 0
        if kitties[game]:
            held[leader] |= 0 if rules.blind_bury else kitties[game]
            while step < 4:
                scripted = step < script.shape[1]
                card = script[game, step] if scripted else pick_burial(held[leader], trump)
                held[leader] ^= card
                buried |= card
                step += 1
            held[leader] |= kitties[game] if rules.blind_bury else 0
        leader = (leader + rules.five_leads) % rules.seats
        for _ in range(rules.tricks):
            trick = led = best = card = 0
            seat = winner = leader
            for place in range(rules.seats):
                if step < script.shape[1]:
                    legal = script[game, step]
                elif place:
                    legal = may_follow(rules, held[seat], trump, led, trick, card)
                else:
                    legal = may_lead(rules, held[seat], trump, played, seat == declarer)
                card = legal
                if legal & legal - 1:
                    actor = declarer if seat == dummy else seat
                    partner = seat ^ 2 if rules.teams else NOBODY
                    known = played | held[seat] | held[actor] | (buried if seat == declarer else 0)
                    on_nil = rules.teams and bids[game, partner] == 0 and tricks[game, partner] == 0
                    unseen = ALL_CARDS & ~(known | (held[dummy] if rules.open_dummy else 0))
                    bid, taken = bids[game, seat], tricks[game, seat]
                    spot = Spot(
                        legal,
                        seat,
                        rules.seats,
                        partner,
                        (
                            seen(held[0], 0, seat, actor, dummy),
                            seen(held[1], 1, seat, actor, dummy),
                            seen(held[2], 2, seat, actor, dummy),
                            seen(held[3], 3, seat, actor, dummy),
                        ),
                        (voids[0], voids[1], voids[2], voids[3]),
                        unseen,
                        trump,
                        led,
                        best,
                        winner,
                        rules.seats - 1 - place,
                        aim_of(bid, taken, rules.yan, on_nil, held[seat], unseen, trump),
                        rules.auction and declarer in (seat, partner),
                    )
                    card = pick_card(spot)
                if not place:
                    led, best = suit_of(card), card
                elif card & (above(best) | (0 if best & trump else trump)):
                    best, winner = card, seat
                if not card & led:
                    voids[seat] |= led | (trump if rules.must_trump and not card & trump else 0)
                held[seat] ^= card
                trick |= card
                played |= card
                step += 1
                seat = seat + 1 if seat + 1 < rules.seats else 0
            tricks[game, winner] += 1
            leader = winner
    return tricks[:, : rules.seats]


@cache
def compiled() -> Callable[..., Array]:
    """`play_hands`, several hundred times faster."""
    from numba import njit
    from numba.core.cgutils import false_bit
    from numba.extending import intrinsic, overload, register_jitable

    def ones(_: Any, cards: Any) -> Any:
        return cards(cards), lambda _, builder, __, args: builder.ctpop(args[0])

    def leading_zeros(_: Any, cards: Any) -> Any:
        return cards(cards), lambda _, builder, __, args: builder.ctlz(args[0], false_bit)

    count, zeros = intrinsic(ones), intrinsic(leading_zeros)
    overload(bits.count)(lambda cards: lambda cards: count(cards))
    overload(highest)(lambda cards: lambda cards: 1 << 63 - zeros(cards) if cards else 0)
    module = rules_of_thumb.__name__
    thumb_rules = (
        f for f in vars(rules_of_thumb).values() if getattr(f, "__module__", "") == module
    )
    for function in (bits.lowest, bits.rank_of, suit_of, above, may_lead, may_follow, seen):
        register_jitable(function)
    for function in thumb_rules:
        if function is not Spot:
            register_jitable(function)
    fast: Callable[..., Array] = njit(play_hands)
    return fast
