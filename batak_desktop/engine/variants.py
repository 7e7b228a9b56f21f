"""The games, as data."""

from collections.abc import Mapping
from enum import Enum
from typing import Literal, NamedTuple

from .cards import Suit

RuleValue = bool | int | str | None
# The keys of `VARIANTS`, as a type that stored data is checked against.
VariantName = Literal[
    "esli_ihale", "koz_maca", "ihale", "klasik", "gommeli", "defineli", "ihalesiz", "uc_bes_sekiz"
]


class Calls(Enum):
    AUCTION = "the highest bidder declares"
    ONE_EACH = "every seat bids once, for itself"
    NONE = "nothing is said"


class Scoring(Enum):
    EVERY_BID = "every seat scores its own bid"
    DECLARER_BID = "the declarer scores the bid, the others ten a trick"
    PAIRS = "each pair scores ten a trick"
    TRICKS = "each seat scores one a trick"
    QUOTAS = "each seat scores its tricks less its quota"


class Variant(NamedTuple):
    scoring: Scoring
    # Only the rules that differ from the defaults on `Rules`.
    defaults: Mapping[str, RuleValue]
    # The rules that a table may change.
    house_rules: frozenset[str]
    hand_counts: tuple[int, ...] = (5, 7, 11, 15, 21)
    seats: int = 4
    kitty_size: int = 0
    calls: Calls = Calls.AUCTION
    # With none, a declarer names trump.
    fixed_trump: Suit | None = None
    # What each seat must take, from the first speaker on. The first speaker declares.
    quotas: tuple[int, ...] = ()
    rated: bool = False


_ANYWHERE = frozenset(
    {
        "hand_count",
        "trump_lead",
        "raise_after_ruff",
        "overtrump",
        "raise_over_previous",
        "redeal_without_honours",
        "target_score",
        "extra_hand_on_tie",
        "must_raise",
        "must_trump",
    }
)
_AUCTION = _ANYWHERE | {"min_bid", "forced_bid", "akq_lead", "king", "forced_seat", "shutout_sinks"}
# Where the declarer scores by the trick, and not by the bid.
_BY_THE_TRICK = _AUCTION | {"overtricks_count"}
_KITTY = frozenset({"blind_bury", "trump_after_kitty"})
_SHORT_MATCHES = (3, 5, 7, 9, 11)
_YAN = frozenset({"yan", "flat_overtrick_bonus"})
_KAHVEHANE: Mapping[str, RuleValue] = {
    "trump_lead": "after_break",
    "raise_after_ruff": False,
    "overtrump": True,
}

VARIANTS: Mapping[str, Variant] = {
    "esli_ihale": Variant(
        Scoring.PAIRS,
        {"teams": True, "min_bid": 8, "forced_bid": 7, "open_dummy": True},
        _BY_THE_TRICK | {"defenders_min", "open_dummy", "in_ones"},
    ),
    "koz_maca": Variant(
        Scoring.EVERY_BID,
        {"yan": 2},
        _ANYWHERE | _YAN | {"teams"},
        calls=Calls.ONE_EACH,
        fixed_trump=Suit.SPADES,
    ),
    "ihale": Variant(
        Scoring.DECLARER_BID,
        {"yan": 2, "min_bid": 4, "forced_bid": 4},
        _AUCTION | _YAN | {"in_ones"},
    ),
    "klasik": Variant(
        Scoring.TRICKS,
        {**_KAHVEHANE, "min_bid": 5, "forced_bid": 4, "akq_lead": True},
        _BY_THE_TRICK,
        hand_counts=_SHORT_MATCHES,
        rated=True,
    ),
    "gommeli": Variant(
        Scoring.TRICKS,
        {**_KAHVEHANE, "min_bid": 8, "forced_bid": 7},
        _BY_THE_TRICK | _KITTY,
        hand_counts=_SHORT_MATCHES,
        seats=3,
        kitty_size=4,
    ),
    "defineli": Variant(
        Scoring.TRICKS,
        {**_KAHVEHANE, "min_bid": 5, "forced_bid": 4, "blind_bury": True},
        _BY_THE_TRICK | _KITTY,
        hand_counts=_SHORT_MATCHES,
        kitty_size=4,
    ),
    "ihalesiz": Variant(
        Scoring.TRICKS,
        _KAHVEHANE,
        _ANYWHERE,
        hand_counts=_SHORT_MATCHES,
        fixed_trump=Suit.SPADES,
        calls=Calls.NONE,
    ),
    "uc_bes_sekiz": Variant(
        Scoring.QUOTAS,
        {**_KAHVEHANE, "hand_count": 9, "blind_bury": True},
        _ANYWHERE | _KITTY | {"amnesty", "five_leads", "twelve_wins"},
        hand_counts=(3, 6, 9, 12),
        seats=3,
        kitty_size=4,
        calls=Calls.NONE,
        quotas=(8, 5, 3),
    ),
}

# Named sets of house rules. The games that score in ones are the Kahvehane rules already.
PRESETS: Mapping[str, Mapping[str, Mapping[str, RuleValue]]] = {
    "esli_ihale": {
        "kahvehane": _KAHVEHANE,
        "elli_bire": {**_KAHVEHANE, "in_ones": True, "target_score": 51},
    },
    "koz_maca": {"kahvehane": _KAHVEHANE},
    "ihale": {"kahvehane": {**_KAHVEHANE, "yan": None}},
    "klasik": {"son_kagidi_gec": {"raise_over_previous": True, "raise_after_ruff": True}},
}
