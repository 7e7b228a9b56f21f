"""Why something was refused. Each error carries a reason that a window can translate."""

from dataclasses import dataclass
from enum import Enum

from .cards import Card


def brief(value: object) -> str:
    """A value from outside, made fit for a one-line message."""
    if isinstance(value, list | dict):
        return f"a {type(value).__name__}"
    if isinstance(value, int) and abs(value) > 10**18:
        return "a huge number"
    text = repr(value)
    return text if len(text) <= 40 else text[:39] + "…"


class Refusal(Enum):
    NOT_A_MOVE = "it is not a move"
    HAND_OVER = "the hand is over"
    HAND_UNFINISHED = "the hand is not finished"
    MATCH_OVER = "the match is over"
    CALL_DUE = "a bid is due"
    TRUMP_DUE = "trump must be named"
    CARD_DUE = "a card is due"
    MUST_BID = "nobody may pass in this game"
    BID_TOO_LOW = "the bid is too low"
    BID_TOO_HIGH = "there are not that many tricks"
    NOT_HELD = "the card is not held"
    MUST_FOLLOW = "the suit led must be followed"
    MUST_RAISE = "a higher card of the suit must be played"
    MUST_RUFF = "a trump must be played"
    MUST_OVERTRUMP = "a higher trump must be played"
    TRUMP_ON_FIRST_TRICK = "trump may not be led to the first trick"
    TRUMP_NOT_BROKEN = "trump may not be led until one has been played"


@dataclass(eq=False)
class IllegalMoveError(ValueError):
    """`to_beat` is the card that had to be beaten, where that is the reason."""

    reason: Refusal
    move: object = None
    to_beat: Card | None = None

    def __str__(self) -> str:
        if self.move is None:
            return self.reason.value
        return f"{brief(self.move)} is refused: {self.reason.value}"


@dataclass(eq=False)
class RulesError(ValueError):
    """A rule is unknown, out of range, or may not differ in the variant."""

    rule: str
    problem: str

    def __str__(self) -> str:
        return f"rule {brief(self.rule)} {self.problem}"


class Impossible(Enum):
    MATCH_OVER = "the match is over"
    TRICKS_PER_SEAT = "taken must hold one number for each of the {most} seats"
    BAD_TRICKS = "the tricks taken must be a whole number from 0 to {most}, not {given}"
    WRONG_SUM = "the tricks taken add up to {given}, not {most}"
    BIDS_PER_SEAT = "bids must hold one entry for each of the {most} seats"
    NO_BIDDING = "nobody bids in this game"
    MISSING_BID = "every seat must have a bid"
    NO_CONTRACT = "one seat's bid must be the contract"
    TWO_CONTRACTS = "only the declarer has a bid, the contract"
    NOT_FORCED = "a contract of {given} cannot be bid, and all passing leaves it to another seat"
    BAD_QUOTAS = "bids must hold the quotas 8, 5 and 3, in the order of play from any seat"
    BAD_SEAT = "a seat must be a whole number from 0 to {most}, not {given}"
    BAD_POINTS = "points must be a whole number, not {given}"
    BAD_BID = "a bid must be a whole number from {least} to {most}, not {given}"
    BAD_CONTRACT = "the contract must be a whole number from {least} to {most}{forced}, not {given}"


@dataclass(eq=False)
class ScorecardError(ValueError):
    """A hand that cannot have been played. `seat` is the one at fault, where one is.

    `given` is the value refused, and `least` and `most` are its limits. `forced` is the forced
    bid, where that is a contract below `least`.
    """

    reason: Impossible
    seat: int | None = None
    given: object = None
    least: int = 0
    most: int = 0
    forced: int | None = None

    def __str__(self) -> str:
        forced = f", or the forced bid of {self.forced}" if self.forced else ""
        text = self.reason.value.format(
            given=brief(self.given), least=self.least, most=self.most, forced=forced
        )
        return text if self.seat is None else f"seat {self.seat}: {text}"


class Fault(Enum):
    MALFORMED = "malformed"
    TOO_LARGE = "too large"
    NEWER_FORMAT = "newer format"
    BAD_RULE = "bad rule"
    BAD_DEAL = "bad deal"
    BAD_MOVE = "bad move"


@dataclass(eq=False)
class RecordError(ValueError):
    """A record is refused whole.

    `hand` and `move` count from 1. `subject` is the rule, card or move at fault.
    """

    message: str
    fault: Fault = Fault.MALFORMED
    hand: int | None = None
    move: int | None = None
    subject: str = ""

    def __str__(self) -> str:
        place = [f"{word} {n}" for word, n in (("hand", self.hand), ("move", self.move)) if n]
        return f"{', '.join(place)}: {self.message}" if place else self.message
