"""Leading, following and winning a trick."""

from collections.abc import Sequence
from typing import NamedTuple

from .cards import ACE, KING, QUEEN, Card, Cards, Suit
from .errors import Refusal
from .rules import Rules


class Play(NamedTuple):
    seat: int
    card: Card


class Trick(NamedTuple):
    plays: tuple[Play, ...]
    winner: int


class Duty(NamedTuple):
    """One narrowing of a hand: only `cards` may be played, for this reason."""

    cards: Cards
    reason: Refusal
    to_beat: Card | None = None


def beats(card: Card, best: Card, trump: Suit | None) -> bool:
    return card.rank > best.rank if card.suit == best.suit else card.suit == trump


def winning_play(plays: Sequence[Play], trump: Suit | None) -> Play:
    best = plays[0]
    for play in plays[1:]:
        if beats(play.card, best.card, trump):
            best = play
    return best


def trump_lead_ban(rules: Rules, earlier: Sequence[Trick], trump: Suit) -> Refusal | None:
    """Why trump may not be led after these tricks, before any exception."""
    if rules.trump_lead == "after_first_trick" and not earlier:
        return Refusal.TRUMP_ON_FIRST_TRICK
    if rules.trump_lead == "after_break" and not any(
        play.card.suit == trump for trick in earlier for play in trick.plays
    ):
        return Refusal.TRUMP_NOT_BROKEN
    return None


def top_trumps(trump: Suit) -> set[Card]:
    return {Card(trump, rank) for rank in (ACE, KING, QUEEN)}


def leading_duties(
    rules: Rules, hand: Cards, earlier: Sequence[Trick], trump: Suit, is_declarer: bool
) -> list[Duty]:
    ban = trump_lead_ban(rules, earlier, trump)
    if ban is None or (rules.akq_lead and is_declarer and top_trumps(trump) <= set(hand)):
        return []
    plain = tuple(card for card in hand if card.suit != trump)
    return [Duty(plain, ban)] if plain else []


def following_duties(rules: Rules, hand: Cards, plays: Sequence[Play], trump: Suit) -> list[Duty]:
    led = plays[0].card.suit
    if cards := tuple(card for card in hand if card.suit == led):
        ruffed = led != trump and any(play.card.suit == trump for play in plays)
        duties = [Duty(cards, Refusal.MUST_FOLLOW)]
        if rules.must_raise and (rules.raise_after_ruff or not ruffed):
            duties += _duty_to_beat(rules, cards, plays, Refusal.MUST_RAISE)
        return duties
    if rules.must_trump and (cards := tuple(card for card in hand if card.suit == trump)):
        duties = [Duty(cards, Refusal.MUST_RUFF)]
        if rules.overtrump:
            duties += _duty_to_beat(rules, cards, plays, Refusal.MUST_OVERTRUMP)
        return duties
    return []


def _duty_to_beat(rules: Rules, cards: Cards, plays: Sequence[Play], why: Refusal) -> list[Duty]:
    rivals = plays[-1:] if rules.raise_over_previous else plays
    to_beat = max((play.card for play in rivals if play.card.suit == cards[0].suit), default=None)
    if to_beat is None:
        return []
    higher = tuple(card for card in cards if card.rank > to_beat.rank)
    return [Duty(higher, why, to_beat)] if higher else []
