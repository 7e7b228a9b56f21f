"""What a tournament is, and the documents that keep it. All else is worked out from these."""

import json
from collections.abc import Sequence
from datetime import date
from functools import lru_cache
from typing import Annotated, Any, Self

from msgspec import Meta, Struct
from msgspec.json import encode

from batak_desktop.bots import EDITION
from batak_desktop.engine import Match, Rules
from batak_desktop.engine.rules import short_form
from batak_desktop.engine.standings import totals_by_side
from batak_desktop.game.about import digest, new_id
from batak_desktop.game.document import Document
from batak_desktop.game.players import BotPlayer
from batak_desktop.game.summary import Summary

DEALS = 5
# The person's seat, and so the field's.
SEAT = 0
# A seed below the first of these is the number of a day. None reaches the second.
FIRST_FREE_SEED, SEEDS = 2**21, 2**35
# Those that any clock can give, in any time zone.
YEARS = range(1970, 3000)
# A code has room for these.
Edition = Annotated[int, Meta(ge=1, le=257)]


class Round(Struct, frozen=True, array_like=True):
    """A tournament's place in the league of its game. All count from 0."""

    season: Annotated[int, Meta(ge=0)]
    division: Annotated[int, Meta(ge=0, le=3)]
    number: Annotated[int, Meta(ge=0)]
    # Two computers may each play a season of one number.
    season_id: str = ""
    # The ids of the seasons that its season goes on from.
    follows: tuple[str, ...] = ()

    @property
    def origin(self) -> str:
        """The id that its season began with. Played on another way elsewhere, it has a copy's."""
        return self.season_id.partition("~")[0]

    @property
    def id(self) -> str:
        """Its tournament's. A season has one attempt at each round, wherever it is played."""
        return digest(f"{self.season_id}/{self.number}")[:32]


class Tournament(Document, frozen=True):
    """One person's attempt at five deals. It is written with the first, and never changed."""

    kind = "tournament"
    seed: Annotated[int, Meta(ge=1, lt=SEEDS)]
    # The variant, and the rules that differ from its defaults.
    house_rules: dict[str, Any]
    # From the seat after the person's.
    table: tuple[BotPlayer, ...]
    field: Annotated[tuple[BotPlayer, ...], Meta(min_length=1)]
    round: Round | None = None
    # Of the bots, when it was begun. They answer differently in each.
    edition: Edition = 1

    def __post_init__(self) -> None:
        if len(self.table) != self.rules.seats - 1 or self.rules != for_one_deal(self.rules):
            raise ValueError("the table or the rules do not fit a tournament")

    @classmethod
    def of(
        cls,
        seed: int,
        rules: Rules,
        table: Sequence[BotPlayer],
        field: Sequence[BotPlayer],
        league_round: Round | None = None,
    ) -> Self:
        name = league_round.id if league_round else new_id()
        house_rules = short_form(for_one_deal(rules))
        return cls(name, seed, house_rules, tuple(table), tuple(field), league_round, EDITION)

    @property
    def key(self) -> str:
        """From the cards, the rules and the table, so it is the same for everybody's attempt."""
        seated = [(each.name, each.level, each.style) for each in self.table]
        return digest(json.dumps((self.seed, self.house_rules, seated), sort_keys=True))[:16]

    @property
    def rules(self) -> Rules:
        return _rules(encode(self.house_rules))

    @property
    def day(self) -> date | None:
        return date.fromordinal(self.seed) if self.seed < FIRST_FREE_SEED else None

    def dealt(self, deal: int) -> Match:
        """Each deal has a seed of its own, which is shown afterwards and tells of no other."""
        return Match.start(self.rules, digest(f"batak/tournament/{self.seed}/{deal}"))

    def match_id(self, deal: int) -> str:
        """An attempt has one id for each deal, so a second play of it can never be stored."""
        return f"{self.id}-{deal}"


class FieldPlay(Struct, frozen=True, array_like=True, gc=False):
    """What one of the field did with one deal."""

    lead: int
    moves: str


class FieldPlays(Document, frozen=True):
    """It has the id of its tournament, and grows by a deal at a time."""

    kind = "tournament_field"
    # By deal, and then in the order of the field.
    deals: tuple[tuple[FieldPlay, ...], ...] = ()


class Rival(Document, frozen=True):
    """A result that came in a challenge's code."""

    kind = "tournament_rival"
    # Its `key`.
    tournament: str
    name: str
    leads: Annotated[tuple[int, ...], Meta(min_length=DEALS, max_length=DEALS)]
    # Of the bots that they played against.
    edition: Edition = 1
    # Their number in the code. The first format has none.
    sender: int = 0
    # The person had sent a code for these deals already, and so owes none in return.
    is_answer: bool = False

    @property
    def friend(self) -> int | str:
        """What tells one friend from another."""
        return self.sender or self.name


def deal_of(attempt: Summary) -> int:
    """Which of its tournament's deals a stored match is, or `DEALS` if it is none."""
    return next((deal for deal in range(DEALS) if attempt.id.endswith(f"-{deal}")), DEALS)


@lru_cache(maxsize=64)
def for_one_deal(rules: Rules) -> Rules:
    """Nothing may call for a second deal, since not everybody would get it."""
    length = {"hand_count": 1, "target_score": None, "extra_hand_on_tie": False}
    forced = {"forced_bid": rules.forced_bid or rules.min_bid}
    return Rules.from_dict(rules.to_dict() | length | forced)


def lead_in(match: Match) -> int:
    return lead_of([*totals_by_side(match.rules, match.totals).values()])


def lead_of(side_totals: Sequence[int]) -> int:
    """The first side's points over each other side's, added up so that it stays whole."""
    return sum(side_totals[0] - other for other in side_totals[1:])


def in_points(lead: int, rules: Rules) -> float:
    """A lead as it is shown: over the mean of the other sides."""
    return lead / (len(rules.sides) - 1)


@lru_cache(maxsize=64)
def _rules(given: bytes) -> Rules:
    return Rules.from_dict(json.loads(given))
