"""Rules of thumb for playing a card."""

from typing import NamedTuple

from batak_desktop.bots.bits import (
    ACE,
    KING,
    QUEEN,
    RANKS,
    above,
    count,
    highest,
    lowest,
    rank_of,
    suit_of,
)

WIN, DUCK, COVER = range(3)
HIDDEN = -1
NOBODY = -1


class Spot(NamedTuple):
    """What the seat to play knows. Cards and suits are the sets of `bits`."""

    legal: int
    seat: int
    seats: int
    partner: int
    # By seat: the cards held or HIDDEN, and the suits shown void.
    hands: tuple[int, ...]
    voids: tuple[int, ...]
    unseen: int
    trump: int
    led: int
    best: int
    winner: int
    # How many seats play after this one in the trick.
    behind: int
    aim: int
    declaring: bool


def aim_of(
    bid: int, taken: int, yan: bool, partner_on_nil: bool, hand: int, unseen: int, trump: int
) -> int:
    """`bid` is the seat's own, or NOBODY."""
    if bid == 0 and taken == 0:
        return DUCK
    if partner_on_nil:
        return COVER
    if yan and bid > 0 and taken + tricks_in_hand(hand, unseen, trump) >= bid:
        return DUCK
    return WIN


def tricks_in_hand(hand: int, unseen: int, trump: int) -> float:
    """The tricks that will come whether they are wanted or not."""
    trumps = hand & trump
    tricks = 0.3 * count(trumps)
    for shift in range(0, 64, 16):
        cards = hand & RANKS << shift
        if cards:
            tricks += (0.7 if cards == trumps else 0.3) * count(masters(cards, unseen))
    return tricks


def pick_card(spot: Spot) -> int:
    if spot.legal == lowest(spot.legal):
        return spot.legal
    threats = ruffed = 0
    for step in range(1, spot.behind + 1):
        other = (spot.seat + step) % spot.seats
        if other != spot.partner:
            threats |= may_hold(spot, other)
            ruffed |= ruffs(spot, other)
    if spot.led:
        return follow(spot, threats, ruffed)
    if spot.aim == DUCK:
        return by_rank(spot.legal, False)
    if spot.aim == COVER:
        return by_rank(spot.legal, True)
    return lead(spot, threats, ruffed)


def may_hold(spot: Spot, seat: int) -> int:
    return spot.unseen & ~spot.voids[seat] if spot.hands[seat] == HIDDEN else spot.hands[seat]


def ruffs(spot: Spot, seat: int) -> int:
    """The suits that this seat is known to lack while it may hold a trump."""
    cards = may_hold(spot, seat)
    suits = 0
    if cards & spot.trump:
        for shift in range(0, 64, 16):
            if not cards >> shift & RANKS:
                suits |= RANKS << shift
    return suits


def masters(cards: int, threats: int) -> int:
    """Those of one suit's cards that no threat in the suit can beat."""
    rival = highest(threats & suit_of(lowest(cards)))
    return cards & above(rival) if rival else cards


def by_rank(cards: int, high: bool) -> int:
    """The highest or the lowest card, whatever its suit."""
    choice = 0
    for shift in range(0, 64, 16):
        suit = cards & RANKS << shift
        if suit:
            card = highest(suit) if high else lowest(suit)
            if not choice or (rank_of(card) > rank_of(choice)) == high:
                choice = card
    return choice


def cheapest(spot: Spot) -> int:
    """The lowest card, sparing the trumps where the rules allow."""
    plain = spot.legal & ~spot.trump
    return by_rank(plain if plain else spot.legal, False)


def winning_cards(spot: Spot) -> int:
    return spot.legal & (above(spot.best) | (0 if spot.best & spot.trump else spot.trump))


def follow(spot: Spot, threats: int, ruffed: int) -> int:
    winners = winning_cards(spot)
    if spot.aim == DUCK:
        if spot.legal != winners:
            return by_rank(spot.legal & ~winners, True)
        return lowest(winners) if spot.behind else highest(winners)
    if not winners:
        return cheapest(spot)
    if spot.aim == COVER:
        if spot.winner == spot.partner:
            return lowest(winners)
        if spot.behind >= 2:
            return highest(winners)
    # A rival who follows suit cannot beat a ruff, and one who ruffs beats any plain card.
    if winners & spot.led:
        if ruffed & spot.led:
            return cheapest(spot)
    elif not ruffed & spot.led:
        threats = 0
    if spot.winner == spot.partner and masters(spot.best, threats):
        return cheapest(spot)
    if spot.behind >= 2 and spot.partner != NOBODY and spot.hands[spot.partner] != HIDDEN:
        support = spot.hands[spot.partner] & spot.led
        if support and winners & spot.led and masters(support, threats | spot.best):
            return cheapest(spot)
    sure = masters(winners, threats)
    return lowest(sure if sure else winners)


def lead(spot: Spot, threats: int, ruffed: int) -> int:
    """Each suit offers a card and a reason to lead it; the best reason wins."""
    support = partner_ruffs = 0
    if spot.partner != NOBODY:
        support = max(spot.hands[spot.partner], 0)
        partner_ruffs = ruffs(spot, spot.partner)
    trumps = count(spot.hands[spot.seat] & spot.trump)
    choice, top_merit = 0, -100
    for shift in range(0, 64, 16):
        suit = RANKS << shift
        cards = spot.legal & suit
        if not cards:
            continue
        sure = masters(cards, threats)
        supported = support & suit != 0 and masters(support & suit, threats) != 0
        card = lowest(sure if sure else cards)
        if suit == spot.trump:
            if not threats & suit:
                merit = -10
            elif spot.declaring and (sure or supported):
                merit = 90
            elif spot.declaring and trumps + count(support & suit) > count(threats & suit):
                merit = 45
            else:
                merit = 35 if sure and trumps >= 4 else -20
        elif ruffed & suit:
            card, merit = lowest(cards), -15
        elif sure:
            merit = 70 + count(threats & suit)
        elif supported:
            merit = 60
        elif partner_ruffs & suit:
            merit = 50
        elif count(threats & above(highest(cards))) == 1 and cards & highest(cards) >> 1:
            card, merit = highest(cards), 30
        else:
            merit = 20 - 3 * count(cards) if trumps else 10 + count(cards)
            if cards >> shift & (KING | QUEEN):
                merit -= 10
        if merit > top_merit:
            choice, top_merit = card, merit
    return choice


def pick_burial(hand: int, trump: int) -> int:
    """The lowest card of the shortest plain suit, sparing aces and guarded kings."""
    choice, least = 0, 1000
    for shift in range(0, 64, 16):
        ranks = hand >> shift & RANKS
        if ranks:
            card = lowest(ranks)
            precious = card >= KING or (ranks & KING != 0 and count(ranks) == 2)
            cost = 16 * count(ranks & ~ACE) + rank_of(card) + 250 * precious
            cost += 500 * (card << shift & trump != 0)
            if cost < least:
                choice, least = card << shift, cost
    return choice
