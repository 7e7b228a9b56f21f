"""A reason for a move, in plain values. `ui.text` has its words."""

from enum import StrEnum, auto

from msgspec import Struct

from batak_desktop.engine.cards import Card, Suit


class Why(StrEnum):
    """Kept reviews hold these names."""

    FOR_THE_PLACE = auto()
    LITTLE_IN_IT = auto()
    # Facts about a call, a trump or a burial.
    PARTNERS_BID = auto()
    LONGEST_SUIT = auto()
    ACE_AND_KING = auto()
    ACE_ANYWAY = auto()
    LONGER_THAN = auto()
    STRONGER_THAN = auto()
    LEAVES_VOID = auto()
    LEAVES_FEW = auto()
    ONLY_LOSERS = auto()
    KEEPS_TRUMPS = auto()
    KEEPS_WINNER = auto()
    KEEPS_GUARD = auto()
    KEEPS_LENGTH = auto()
    KEEPS_HONOUR = auto()
    # Facts about a card.
    ONLY_CARD = auto()
    SWEEP = auto()
    ONE_MORE_SINKS = auto()
    PARTNERS_TRICK = auto()
    CHEAPEST_WINNER = auto()
    CANNOT_WIN = auto()
    HIGHEST_LEFT = auto()
    NO_RIVAL_HIGHER = auto()
    DRAWS_TRUMPS = auto()
    PARTNER_RUFFS = auto()
    PARTNER_HAS_HIGHEST = auto()
    ONE_HIGHER = auto()
    LAST_OF_SUIT = auto()
    LOWEST_RUFF = auto()
    LOWEST_RAISE = auto()
    # What would happen after one card and not after another: `events` defines each.
    DRAW_FIRST = auto()
    STOP_RUFFS = auto()
    CASH_FIRST = auto()
    TAKE_NOW = auto()
    AVOID_RUFF = auto()
    RUFF_HIGH = auto()
    WIN_TRICK = auto()
    KEEP = auto()
    WOULD_FALL = auto()
    ENOUGH = auto()
    GUARD = auto()
    WAIT = auto()
    FORCE_OUT = auto()
    TO_PARTNER = auto()
    GIVE_RUFF = auto()
    SHORTEN = auto()
    SAVE_TRUMPS = auto()
    SET_UP_SUIT = auto()
    FORCE_RUFF = auto()
    GIVES_CARD = auto()
    MAKES_CARD = auto()
    SHED = auto()
    DUCK = auto()
    KEEP_LOW = auto()
    TOO_MANY = auto()
    BREAK_NIL = auto()
    FEED_YAN = auto()
    SHUT_OUT = auto()
    SINK = auto()
    HELP_PARTNER = auto()
    ONE_MORE = auto()


# These name what is gained or lost, but not how.
BARE_RESULTS = (Why.MAKES_CARD, Why.TOO_MANY, Why.SINK, Why.ONE_MORE)


class Purpose(StrEnum):
    """What a card is for. Each reason for a card serves one, or none."""

    DRAW_TRUMPS = auto()
    TAKE = auto()
    RUFF = auto()
    REACH_PARTNER = auto()
    FORCE_OUT = auto()
    SET_UP_SUIT = auto()
    EXIT = auto()
    KEEP = auto()
    DUCK = auto()
    SINK = auto()


_SERVED_BY = {
    Purpose.DRAW_TRUMPS: (Why.DRAW_FIRST, Why.STOP_RUFFS),
    Purpose.TAKE: (Why.CASH_FIRST, Why.TAKE_NOW, Why.WIN_TRICK, Why.SWEEP),
    Purpose.RUFF: (Why.GIVE_RUFF, Why.SHORTEN, Why.SAVE_TRUMPS, Why.RUFF_HIGH),
    Purpose.REACH_PARTNER: (Why.TO_PARTNER,),
    Purpose.FORCE_OUT: (Why.FORCE_OUT, Why.FORCE_RUFF),
    Purpose.SET_UP_SUIT: (Why.SET_UP_SUIT,),
    Purpose.EXIT: (Why.WAIT, Why.AVOID_RUFF, Why.GIVES_CARD),
    Purpose.KEEP: (Why.KEEP, Why.WOULD_FALL, Why.ENOUGH, Why.GUARD),
    Purpose.DUCK: (Why.SHED, Why.DUCK, Why.KEEP_LOW, Why.TOO_MANY, Why.ONE_MORE_SINKS),
    Purpose.SINK: (Why.BREAK_NIL, Why.FEED_YAN, Why.SHUT_OUT, Why.SINK),
}


class Odds(StrEnum):
    # On every deal that fits the view, whatever anyone plays.
    CERTAIN = auto()
    LIKELY = auto()
    POSSIBLE = auto()


class Reason(Struct, frozen=True, omit_defaults=True):
    why: Why
    suit: Suit | None = None
    # The card that the reason is about, and the one that it argues against or forces out.
    card: Card | None = None
    other: Card | None = None
    # Who does it. None is any rival.
    seat: int | None = None
    odds: Odds = Odds.CERTAIN
    # That seat is known to hold none of the suit.
    is_out: bool = False
    # That seat is the player's own.
    is_you: bool = False
    # The card is the dummy's, so the partner is the player's own hand.
    for_dummy: bool = False

    @property
    def purpose(self) -> Purpose | None:
        return next((purpose for purpose, whys in _SERVED_BY.items() if self.why in whys), None)
