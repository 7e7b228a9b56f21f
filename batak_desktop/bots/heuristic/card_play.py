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


class TrickSituation(NamedTuple):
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


def pick_card(now: TrickSituation) -> int:
    if now.legal == lowest(now.legal):
        return now.legal
    threats = ruffed = 0
    for step in range(1, now.behind + 1):
        other = (now.seat + step) % now.seats
        if other != now.partner:
            threats |= may_hold(now, other)
            ruffed |= ruffs(now, other)
    if now.led:
        return follow(now, threats, ruffed)
    if now.aim == DUCK:
        return by_rank(now.legal, False)
    if now.aim == COVER:
        return by_rank(now.legal, True)
    return lead(now, threats, ruffed)


def may_hold(now: TrickSituation, seat: int) -> int:
    return now.unseen & ~now.voids[seat] if now.hands[seat] == HIDDEN else now.hands[seat]


def ruffs(now: TrickSituation, seat: int) -> int:
    """The suits that this seat is known to lack while it may hold a trump."""
    cards = may_hold(now, seat)
    suits = 0
    if cards & now.trump:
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


def cheapest(now: TrickSituation) -> int:
    """The lowest card, sparing the trumps where the rules allow."""
    plain = now.legal & ~now.trump
    return by_rank(plain if plain else now.legal, False)


def winning_cards(now: TrickSituation) -> int:
    return now.legal & (above(now.best) | (0 if now.best & now.trump else now.trump))


def follow(now: TrickSituation, threats: int, ruffed: int) -> int:
    winners = winning_cards(now)
    if now.aim == DUCK:
        if now.legal != winners:
            return by_rank(now.legal & ~winners, True)
        return lowest(winners) if now.behind else highest(winners)
    if not winners:
        return cheapest(now)
    if now.aim == COVER:
        if now.winner == now.partner:
            return lowest(winners)
        if now.behind >= 2:
            return highest(winners)
    # A rival who follows suit cannot beat a ruff, and one who ruffs beats any plain card.
    if winners & now.led:
        if ruffed & now.led:
            return cheapest(now)
    elif not ruffed & now.led:
        threats = 0
    if now.winner == now.partner and masters(now.best, threats):
        return cheapest(now)
    if now.behind >= 2 and now.partner != NOBODY and now.hands[now.partner] != HIDDEN:
        support = now.hands[now.partner] & now.led
        if support and winners & now.led and masters(support, threats | now.best):
            return cheapest(now)
    sure = masters(winners, threats)
    return lowest(sure if sure else winners)


def lead(now: TrickSituation, threats: int, ruffed: int) -> int:
    """Each suit offers a card and a reason to lead it; the best reason wins."""
    support = partner_ruffs = 0
    if now.partner != NOBODY:
        support = max(now.hands[now.partner], 0)
        partner_ruffs = ruffs(now, now.partner)
    trumps = count(now.hands[now.seat] & now.trump)
    choice, top_merit = 0, -100
    for shift in range(0, 64, 16):
        suit = RANKS << shift
        cards = now.legal & suit
        if not cards:
            continue
        sure = masters(cards, threats)
        supported = support & suit != 0 and masters(support & suit, threats) != 0
        card = lowest(sure if sure else cards)
        if suit == now.trump:
            if not threats & suit:
                merit = -10
            elif now.declaring and (sure or supported):
                merit = 90
            elif now.declaring and trumps + count(support & suit) > count(threats & suit):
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
