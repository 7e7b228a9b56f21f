"""The game's own words, in the player's language."""

import re
from collections.abc import Sequence
from itertools import starmap

from batak_desktop.engine.cards import DECK, Card, Suit
from batak_desktop.engine.moves import Bid, Move
from batak_desktop.engine.rules import Rules
from batak_desktop.game.players import Person, Player, people_among

from .language import number, tr
from .names import player_name

SUIT_SIGNS = {Suit.SPADES: "♠", Suit.HEARTS: "♥", Suit.DIAMONDS: "♦", Suit.CLUBS: "♣"}
LONGEST_NAME = 24


def variant_name(variant: str) -> str:
    return {
        "koz_maca": tr("Koz Maça"),
        "ihale": tr("İhale"),
        "esli_ihale": tr("Eşli İhale (Açmalı)"),
        "klasik": tr("Klasik İhaleli"),
        "gommeli": tr("Gömmeli"),
        "defineli": tr("Defineli"),
        "ihalesiz": tr("İhalesiz"),
        "uc_bes_sekiz": tr("3-5-8"),
    }[variant]


def game_name(rules: Rules) -> str:
    """The variant as these rules play it: a closed-hand Eşli is not Açmalı."""
    if rules.variant == "esli_ihale" and not rules.open_dummy:
        return tr("Eşli İhale (Kapalı)")
    if rules.variant == "koz_maca" and rules.teams:
        return tr("Eşli Koz Maça")
    return variant_name(rules.variant)


def variant_summary(variant: str) -> str:
    return {
        "koz_maca": tr("Spades are always trump. Everyone bids their own tricks."),
        "ihale": tr("The highest bidder names trump and plays against the other three."),
        "esli_ihale": tr("Two pairs. The declarer's partner lays their cards face up."),
        "klasik": tr("An auction, a point a trick, and a rating to climb."),
        "gommeli": tr("Three players. The declarer takes the kitty and buries four cards."),
        "defineli": tr("Gömmeli for four: twelve cards each, and a kitty for the declarer."),
        "ihalesiz": tr("No bidding. Spades are trump, and every trick is a point."),
        "uc_bes_sekiz": tr("Three players must take 8, 5 and 3. Fall short, and pay in cards."),
    }[variant]


def game_summary(rules: Rules) -> str:
    """The variant's line, unless these rules make it untrue."""
    if rules.variant == "esli_ihale" and not rules.open_dummy:
        return tr("Two pairs. All four keep their cards hidden.")
    return variant_summary(rules.variant)


def target_name(rules: Rules) -> str:
    """What this game calls the tricks that a seat must take. Empty if it has no such thing."""
    if rules.has_quotas:
        return tr("Quota")
    if rules.has_own_bids:
        return tr("Bid", "Koz Maça")
    return tr("Bid", "auction") if rules.has_auction else ""


def level_name(level: str) -> str:
    return {
        "beginner": tr("Beginner"),
        "casual": tr("Casual"),
        "strong": tr("Strong"),
        "expert": tr("Expert"),
    }.get(level, level)


def suit_name(suit: Suit) -> str:
    return {
        Suit.SPADES: tr("Spades"),
        Suit.HEARTS: tr("Hearts"),
        Suit.DIAMONDS: tr("Diamonds"),
        Suit.CLUBS: tr("Clubs"),
    }[suit]


def card_name(card: Card) -> str:
    """In full, as it is read aloud."""
    # Each rank apart, since Turkish gives each its own ending.
    names = (
        *(tr("2 of {suit}"), tr("3 of {suit}"), tr("4 of {suit}"), tr("5 of {suit}")),
        *(tr("6 of {suit}"), tr("7 of {suit}"), tr("8 of {suit}"), tr("9 of {suit}")),
        *(tr("10 of {suit}"), tr("Jack of {suit}"), tr("Queen of {suit}"), tr("King of {suit}")),
        tr("Ace of {suit}"),
    )
    return names[card.rank - 2].format(suit=suit_name(card.suit))


def card_sign(card: Card) -> str:
    return SUIT_SIGNS[card.suit] + card.rank_name


def spelled_out(text: str) -> str:
    """A voice skips or garbles “♠K” and the minus sign."""
    signed = {card_sign(card): card for card in DECK}
    text = re.sub(r"[♠♥♦♣](10|[2-9JQKA])", lambda sign: card_name(signed[sign[0]]), text)
    return re.sub(r"−(?=\d)", tr("minus") + " ", text)


def move_name(move: Move) -> str:
    """Short enough for a button."""
    if isinstance(move, Card):
        return card_sign(move)
    if isinstance(move, Suit):
        return f"{SUIT_SIGNS[move]} {suit_name(move)}"
    if isinstance(move, Bid):
        return str(move.tricks) if move.tricks else tr("Nil")
    return tr("Pass")


def place_name(place: int) -> str:
    return (tr("1st"), tr("2nd"), tr("3rd"), tr("4th"))[place - 1]


def match_length(rules: Rules) -> str:
    if rules.target_score is not None:
        return tr("to {target} points").format(target=number(rules.target_score))
    text = tr("1 hand") if rules.hand_count == 1 else tr("{count} hands")
    return text.format(count=rules.hand_count)


def hand_of(rules: Rules, hand_number: int) -> str:
    if rules.target_score is not None:
        text = tr("Hand {number}, to {target}")
    elif hand_number > rules.hand_count:
        text = tr("Hand {number} (extra)")
    else:
        text = tr("Hand {number} / {count}")
    return text.format(number=hand_number, count=rules.hand_count, target=rules.target_score)


def seat_names(players: Sequence[Player]) -> tuple[str, ...]:
    """One line each, and short enough for a sentence, whatever a record holds."""

    def name(seat: int, player: Player) -> str:
        given = " ".join(player_name(player, players).split())
        if len(given) > LONGEST_NAME:
            return given[: LONGEST_NAME - 1] + "…"
        if given:
            return given
        if seat == 0 and isinstance(player, Person):
            # Among other people, "You" would not say who.
            return tr("Host") if people_among(players[1:]) else tr("You")
        return tr("Seat {number}").format(number=seat + 1)

    return tuple(starmap(name, enumerate(players)))
