"""Counting a hand's tricks, as a player does before bidding."""

from batak_desktop.bots.bits import ACE, JACK, KING, QUEEN, RANKS, TEN, count
from batak_desktop.engine.rules import Rules


def suit_tricks(ranks: int, is_trump: bool, seats: int) -> float:
    """What one suit is worth. Three players hold longer suits, so honours stand up longer."""
    length = count(ranks)
    usual = 3 if seats == 4 else 4
    if is_trump:
        worths = (1.0, 0.85, 0.65, 0.4, 0.2)
        tricks = 0.85 * max(length - usual, 0) + 0.1 * min(length, usual)
    else:
        fading = 0.75 ** max(length - usual - 1, 0)
        worths = (0.95, 0.7 * fading, 0.35 * fading**2, 0.1 * fading**2, 0.0)
        tricks = 0.25 * max(usual - length, 0)
    for guards, honour in enumerate((ACE, KING, QUEEN, JACK, TEN)):
        if ranks & honour:
            guarded = length > guards or count(ranks // honour) > guards
            tricks += worths[guards] * (1.0 if guarded else 0.35)
    return tricks


def hand_tricks(hand: int, trump: int, seats: int) -> float:
    """`trump` is the suit's place in `bits.SUITS`."""
    return sum(suit_tricks(hand >> 16 * suit & RANKS, suit == trump, seats) for suit in range(4))


def side_line(rules: Rules) -> tuple[float, float]:
    """Slope and intercept from a bidder's count to the tricks that its side takes."""
    if not rules.has_auction:
        return 1.0, 0.1
    if rules.teams:
        return 0.7, 4.3
    if rules.has_kitty:
        return (0.85, 3.9) if rules.seats == 3 else (0.85, 1.6)
    return 1.0, 0.0
