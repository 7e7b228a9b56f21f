"""A reason for a move, in plain values. `ui.text.reason_words` has its words."""

from enum import StrEnum, auto

from msgspec import Struct
from msgspec.structs import replace

from batak_desktop.engine.cards import Card, Suit


class Why(StrEnum):
    """Each is one sentence. Those in `forecasts.EVENTS` say what will happen. Others are facts."""

    # Notes that go with another reason.
    FOR_THE_PLACE = auto()
    LITTLE_IN_IT = auto()
    FORCED_BID = auto()
    DEALT_AGAIN = auto()
    SELDOM_MADE = auto()
    # For a call.
    PARTNERS_BID = auto()
    TOO_WEAK = auto()
    PASSING_PAYS = auto()
    NIL = auto()
    AS_COUNTED = auto()
    WITH_PARTNER = auto()
    WITH_KITTY = auto()
    OVER_THE_COUNT = auto()
    OVERTRICKS_SCORE = auto()
    COUNT_IS_RISKY = auto()
    UNDER_THE_COUNT = auto()
    # For a trump.
    LONGEST_SUIT = auto()
    ACE_AND_KING = auto()
    ACE_ANYWAY = auto()
    TOPS_ANYWAY = auto()
    LONGER_THAN = auto()
    STRONGER_THAN = auto()
    # For the cards given in an exchange.
    GETS_BEST = auto()
    # For a burial.
    LEAVES_VOID = auto()
    LEAVES_FEW = auto()
    ONLY_LOSERS = auto()
    KEEPS_TRUMPS = auto()
    KEEPS_WINNER = auto()
    KEEPS_GUARD = auto()
    KEEPS_LENGTH = auto()
    KEEPS_HONOUR = auto()
    # For a card, in the order of `_SERVED_BY`.
    DRAW_AND_SWEEP = auto()
    DRAW_FIRST = auto()
    STOP_RUFFS = auto()
    DRAW_FROM_TOP = auto()
    DRAW_FROM_VOID = auto()
    DRAW_TRUMPS = auto()
    DRAW_ACROSS = auto()
    DRAW_AND_FORCE = auto()
    DRAW_ANYWAY = auto()
    SWEEP = auto()
    RUN_TRUMPS = auto()
    CASH_FIRST = auto()
    CASH_EARLY = auto()
    CASH = auto()
    TAKE_TO_MAKE = auto()
    TAKE_TO_ESCAPE = auto()
    PLAY_HIGH = auto()
    FINESSE = auto()
    WIN_CHEAPLY = auto()
    WIN = auto()
    GIVE_RUFF = auto()
    CASH_TO_RUFF = auto()
    SHORTEN = auto()
    NEARLY_VOID = auto()
    RUFF_HIGH = auto()
    RUFF_LOW = auto()
    RUFF = auto()
    CROSS = auto()
    LEAVE_TO_PARTNER = auto()
    HELP_PARTNER = auto()
    FORCE_OUT = auto()
    FORCE_HONOURS = auto()
    PUSH_UP = auto()
    RAISE_LOW = auto()
    FORCE_RUFF = auto()
    SET_UP_SUIT = auto()
    PROMOTED = auto()
    OUTLAST = auto()
    UNBLOCK = auto()
    AVOID_RUFF = auto()
    WAIT = auto()
    EXIT = auto()
    GUARD = auto()
    THROW_LOSER = auto()
    WOULD_FALL = auto()
    GIVES_TRICK = auto()
    KEEP = auto()
    SHED = auto()
    TOO_MANY = auto()
    UNLOAD = auto()
    STAY_UNDER = auto()
    KEEP_LOW = auto()
    KEEP_ESCAPE = auto()
    TAKE_TO_SINK = auto()
    BREAK_NIL = auto()
    FEED_YAN = auto()
    SHUT_OUT = auto()
    # For a card that is for nothing in particular.
    ONLY_CARD = auto()
    ALL_EQUAL = auto()
    CANNOT_WIN = auto()
    LOWEST_RAISE = auto()
    LOWEST_RUFF = auto()
    BEST_ON_AVERAGE = auto()


class Purpose(StrEnum):
    """What a card is for."""

    DRAW_TRUMPS = auto()
    TAKE = auto()
    RUFF = auto()
    REACH_PARTNER = auto()
    FORCE_OUT = auto()
    SET_UP_SUIT = auto()
    EXIT = auto()
    DISCARD = auto()
    KEEP = auto()
    DUCK = auto()
    SINK = auto()


_SERVED_BY = {
    Purpose.DRAW_TRUMPS: (
        *(Why.DRAW_AND_SWEEP, Why.DRAW_FIRST, Why.STOP_RUFFS, Why.DRAW_FROM_TOP),
        *(Why.DRAW_FROM_VOID, Why.DRAW_TRUMPS, Why.DRAW_ACROSS, Why.DRAW_AND_FORCE),
        Why.DRAW_ANYWAY,
    ),
    Purpose.TAKE: (
        *(Why.SWEEP, Why.RUN_TRUMPS, Why.CASH_FIRST, Why.CASH_EARLY, Why.CASH, Why.TAKE_TO_MAKE),
        *(Why.TAKE_TO_ESCAPE, Why.PLAY_HIGH, Why.FINESSE, Why.WIN_CHEAPLY, Why.WIN),
    ),
    Purpose.RUFF: (
        *(Why.GIVE_RUFF, Why.CASH_TO_RUFF, Why.SHORTEN, Why.NEARLY_VOID),
        *(Why.RUFF_HIGH, Why.RUFF_LOW, Why.RUFF),
    ),
    Purpose.REACH_PARTNER: (Why.CROSS, Why.LEAVE_TO_PARTNER, Why.HELP_PARTNER),
    Purpose.FORCE_OUT: (
        *(Why.FORCE_OUT, Why.FORCE_HONOURS, Why.PUSH_UP),
        *(Why.RAISE_LOW, Why.FORCE_RUFF),
    ),
    Purpose.SET_UP_SUIT: (Why.SET_UP_SUIT, Why.PROMOTED, Why.OUTLAST, Why.UNBLOCK),
    Purpose.EXIT: (Why.AVOID_RUFF, Why.WAIT, Why.EXIT),
    Purpose.DISCARD: (Why.GUARD, Why.THROW_LOSER),
    Purpose.KEEP: (Why.WOULD_FALL, Why.GIVES_TRICK, Why.KEEP),
    Purpose.DUCK: (
        Why.SHED,
        Why.TOO_MANY,
        Why.UNLOAD,
        Why.STAY_UNDER,
        Why.KEEP_LOW,
        Why.KEEP_ESCAPE,
    ),
    Purpose.SINK: (Why.TAKE_TO_SINK, Why.BREAK_NIL, Why.FEED_YAN, Why.SHUT_OUT),
}


class Odds(StrEnum):
    # On every deal that fits the view, whatever the others play.
    CERTAIN = auto()
    NEAR_CERTAIN = auto()
    LIKELY = auto()
    POSSIBLE = auto()


class Whose(StrEnum):
    """The hands that the player plays, which are not called by a name."""

    OWN = auto()
    DUMMY = auto()


class Reason(Struct, frozen=True, omit_defaults=True):
    why: Why
    suit: Suit | None = None
    # The card that the reason is about, and the one that it argues against or forces out.
    card: Card | None = None
    other: Card | None = None
    # Who does it. None is any rival.
    seat: int | None = None
    # Of trumps that are still out, of further tricks that would cost points, or of those in a hand.
    count: int = 0
    # A bid, and how often it is made.
    bid: int = 0
    chance: float = 0.0
    odds: Odds = Odds.CERTAIN
    # That seat is known to hold none of the suit.
    is_void: bool = False
    whose: Whose | None = None

    def told_to(self, seat: int | None) -> "Reason":
        """One who plays for a partner sits in the dummy's seat, and sees the declarer's hand as the
        open one."""
        if not self.whose:
            return self
        return replace(self, whose=Whose.OWN if self.seat == seat else Whose.DUMMY)

    @property
    def purpose(self) -> Purpose | None:
        return next((purpose for purpose, whys in _SERVED_BY.items() if self.why in whys), None)
