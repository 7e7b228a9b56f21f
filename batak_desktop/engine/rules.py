"""The rules of one match: a variant and its house rules."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, fields
from typing import Any, Literal, Self

from .cards import DECK
from .errors import RulesError, brief
from .variants import VARIANTS, Calls, RuleValue, Scoring, Variant

MAX_HANDS = 99
MAX_TARGET = 2**53  # What JSON carries exactly.
TRUMP_LEADS = ("after_first_trick", "after_break", "free")
FORCED_SEATS = ("first", "dealer")


@dataclass(frozen=True)
class Rules:
    """Build these with `for_variant`, which fills in the variant's defaults.

    A new rule goes last, and its default is the way the game was played without it.
    """

    variant: str
    hand_count: int = 7
    teams: bool = False
    yan: int | None = None
    flat_overtrick_bonus: bool = True
    min_bid: int | None = None
    forced_bid: int | None = None
    trump_lead: Literal["after_first_trick", "after_break", "free"] = "after_first_trick"
    akq_lead: bool = False
    raise_after_ruff: bool = True
    overtrump: bool = False
    raise_over_previous: bool = False
    open_dummy: bool = False
    king: bool = False
    defenders_min: int = 1
    blind_bury: bool = False
    redeal_without_honours: bool = False
    target_score: int | None = None
    extra_hand_on_tie: bool = False
    must_raise: bool = True
    must_trump: bool = True
    forced_seat: Literal["first", "dealer"] = "first"
    in_ones: bool = False
    overtricks_count: bool = True
    shutout_sinks: bool = True
    trump_after_kitty: bool = False
    amnesty: bool = True
    five_leads: bool = False
    twelve_wins: bool = False

    @classmethod
    def for_variant(cls, variant: str, **changes: Any) -> Self:
        return cls.from_dict({"variant": variant, **changes})

    @classmethod
    def from_dict(cls, given: Mapping[str, Any]) -> Self:
        defaults = standard_rules(given.get("variant"))
        for rule in given:
            if rule != "variant" and rule not in defaults:
                raise RulesError(rule, "is unknown")
        values: dict[str, Any] = {**defaults, **given}
        return cls(**values)

    def __post_init__(self) -> None:
        for rule, default in standard_rules(self.variant).items():
            value = getattr(self, rule)
            if rule in self.game.house_rules:
                _check(rule, value, *allowed_values(self, rule))
            elif type(value) is not type(default) or value != default:
                raise RulesError(rule, f"may not differ from {default} in {self.variant}")

    def to_dict(self) -> dict[str, Any]:
        return asdict(self)

    @property
    def game(self) -> Variant:
        return VARIANTS[self.variant]

    @property
    def seats(self) -> int:
        return self.game.seats

    @property
    def trick_count(self) -> int:
        return (len(DECK) - self.game.kitty_size) // self.seats

    @property
    def has_auction(self) -> bool:
        return self.game.calls is Calls.AUCTION

    @property
    def has_declarer(self) -> bool:
        """Whether a seat names trump in each hand."""
        return self.game.fixed_trump is None

    @property
    def has_calls(self) -> bool:
        """Whether anything is said before the first lead."""
        return self.game.calls is not Calls.NONE

    @property
    def has_own_bids(self) -> bool:
        """Whether every seat makes one bid, and is scored by it."""
        return self.game.calls is Calls.ONE_EACH

    @property
    def has_quotas(self) -> bool:
        """Whether each seat's target follows from where it sits, and debts are paid in cards."""
        return bool(self.game.quotas)

    @property
    def has_kitty(self) -> bool:
        return self.game.kitty_size > 0

    @property
    def kitty_before_trump(self) -> bool:
        """Whether the declarer holds the kitty while naming trump."""
        return self.trump_after_kitty and not self.blind_bury

    @property
    def scores_as_pairs(self) -> bool:
        """Whether partners pool their tricks, and both carry the pair's score."""
        return self.game.scoring is Scoring.PAIRS

    @property
    def trick_points(self) -> int:
        """What a trick is worth to a seat that is not scored by its own bid."""
        return 1 if self.in_ones or self.game.scoring in (Scoring.TRICKS, Scoring.QUOTAS) else 10

    @property
    def defenders_need(self) -> int:
        """The tricks without which a defender, or a defending pair, sinks."""
        return self.defenders_min if self.has_auction and self.shutout_sinks else 0

    @property
    def rated(self) -> bool:
        return self.game.rated and self.target_score is None

    @property
    def sides(self) -> tuple[tuple[int, ...], ...]:
        return ((0, 2), (1, 3)) if self.teams else tuple((seat,) for seat in range(self.seats))

    def side_of(self, seat: int) -> tuple[int, ...]:
        return next(side for side in self.sides if seat in side)

    def partner_of(self, seat: int) -> int | None:
        return (seat + 2) % self.seats if self.teams else None

    def seat_after(self, seat: int) -> int:
        return (seat + 1) % self.seats

    def forced_declarer(self, dealer: int) -> int:
        """The seat that is left with the contract if all pass."""
        return dealer if self.forced_seat == "dealer" else self.seat_after(dealer)

    def quotas(self, dealer: int) -> tuple[int, ...]:
        """By seat, in a game that has them."""
        return tuple(
            self.game.quotas[(seat - dealer - 1) % self.seats] for seat in range(self.seats)
        )

    def first_leader(self, declarer: int) -> int:
        """The seat that leads to the first trick, once this one has named trump."""
        return self.seat_after(declarer) if self.five_leads else declarer


_DEFAULTS: dict[str, Any] = {field.name: field.default for field in fields(Rules)[1:]}


def standard_rules(variant: object) -> dict[str, RuleValue]:
    if not isinstance(variant, str) or variant not in VARIANTS:
        raise RulesError("variant", f"must be one of {', '.join(VARIANTS)}, not {brief(variant)}")
    return {**_DEFAULTS, **VARIANTS[variant].defaults}


def changed_rules(rules: Rules) -> dict[str, RuleValue]:
    """The rules that differ from the variant's defaults."""
    standard = standard_rules(rules.variant).items()
    return {rule: value for rule, usual in standard if (value := getattr(rules, rule)) != usual}


def short_form(rules: Rules) -> dict[str, RuleValue]:
    """The least from which `Rules.from_dict` builds these rules again."""
    return {"variant": rules.variant, **changed_rules(rules)}


def in_force(rules: Rules, rule: str) -> bool:
    """Whether this is a house rule of the game that the other rules leave something to decide."""
    # Of three players, the last can have no earlier ruff to beat but the one just played.
    overruffs = rules.must_trump and rules.overtrump and rules.seats > 3
    unless_idle = {
        "hand_count": rules.target_score is None,
        "flat_overtrick_bonus": rules.yan == 3,
        "akq_lead": rules.trump_lead != "free",
        "raise_after_ruff": rules.must_raise,
        "overtrump": rules.must_trump,
        "raise_over_previous": rules.must_raise or overruffs,
        "defenders_min": rules.shutout_sinks,
        "trump_after_kitty": not rules.blind_bury,
    }
    return rule in rules.game.house_rules and unless_idle.get(rule, True)


def allowed_values(rules: Rules, rule: str) -> tuple[Sequence[RuleValue], bool]:
    """The values that a house rule may take, and whether it may also be None."""
    match rule:
        case "hand_count":
            return range(1, MAX_HANDS + 1), False
        case "yan":
            return range(1, 4), True
        case "min_bid":
            return range(1, rules.trick_count + 1), False
        case "forced_bid":
            return range(1, (rules.min_bid or 0) + 1), True
        case "defenders_min":
            return range(1, 3), False
        case "target_score":
            return range(1, MAX_TARGET + 1), True
        case "trump_lead":
            return TRUMP_LEADS, False
        case "forced_seat":
            return FORCED_SEATS, False
    return (False, True), False


def _check(rule: str, value: object, allowed: Sequence[RuleValue], optional: bool) -> None:
    # Types are compared exactly, or True would pass for 1.
    if (optional and value is None) or (type(value) is type(allowed[0]) and value in allowed):
        return
    if isinstance(allowed, range):
        wanted = f"from {allowed[0]} to {allowed[-1]}"
    else:
        wanted = " or ".join(str(choice).lower() for choice in allowed)
    if rule == "forced_bid":
        wanted += " (min_bid)"
    raise RulesError(rule, f"must be {wanted}{', or null' if optional else ''}, not {brief(value)}")
