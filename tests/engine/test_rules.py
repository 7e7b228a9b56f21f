import pytest

from batak_desktop.engine import Match, RecordError, Rules, RulesError
from batak_desktop.engine.errors import Fault
from batak_desktop.engine.rules import in_force
from batak_desktop.engine.variants import PRESETS
from tests.engine.support import ALL_VARIANTS, played_out

AUCTIONS = ALL_VARIANTS[1:-2]
# In the order of ALL_VARIANTS.
DEFAULTS = {
    "hand_count": (7,) * 7 + (9,),
    "teams": (False, False, True, False, False, False, False, False),
    "yan": (2, 2, None, None, None, None, None, None),
    "flat_overtrick_bonus": (True,) * 8,
    "min_bid": (None, 4, 8, 5, 8, 5, None, None),
    "forced_bid": (None, 4, 7, 4, 7, 4, None, None),
    "trump_lead": ("after_first_trick",) * 3 + ("after_break",) * 5,
    "akq_lead": (False, False, False, True, False, False, False, False),
    "raise_after_ruff": (True,) * 3 + (False,) * 5,
    "overtrump": (False,) * 3 + (True,) * 5,
    "raise_over_previous": (False,) * 8,
    "open_dummy": (False, False, True, False, False, False, False, False),
    "king": (False,) * 8,
    "defenders_min": (1,) * 8,
    "blind_bury": (False, False, False, False, False, True, False, True),
    "redeal_without_honours": (False,) * 8,
    "target_score": (None,) * 8,
    "extra_hand_on_tie": (False,) * 8,
    "must_raise": (True,) * 8,
    "must_trump": (True,) * 8,
    "forced_seat": ("first",) * 8,
    "in_ones": (False,) * 8,
    "overtricks_count": (True,) * 8,
    "shutout_sinks": (True,) * 8,
    "trump_after_kitty": (False,) * 8,
    "amnesty": (True,) * 8,
    "five_leads": (False,) * 8,
    "twelve_wins": (False,) * 8,
}
OTHER_VALUE = {
    "hand_count": 99,
    "yan": 3,
    "min_bid": 9,
    "forced_bid": 1,
    "trump_lead": "free",
    "defenders_min": 2,
    "target_score": 1,
    "forced_seat": "dealer",
}
ONLY_IN = {
    **dict.fromkeys(["min_bid", "forced_bid", "akq_lead", "king"], AUCTIONS),
    **dict.fromkeys(["yan", "flat_overtrick_bonus"], ("koz_maca", "ihale")),
    **dict.fromkeys(["defenders_min", "open_dummy"], ("esli_ihale",)),
    "teams": ("koz_maca",),
    **dict.fromkeys(["forced_seat", "shutout_sinks"], AUCTIONS),
    "blind_bury": ("gommeli", "defineli", "uc_bes_sekiz"),
    "trump_after_kitty": ("gommeli", "defineli", "uc_bes_sekiz"),
    **dict.fromkeys(["amnesty", "five_leads", "twelve_wins"], ("uc_bes_sekiz",)),
    "in_ones": ("esli_ihale", "ihale"),
    "overtricks_count": ("esli_ihale", "klasik", "gommeli", "defineli"),
}


def assert_refused(rule, given):
    with pytest.raises(RulesError, match=rule) as from_code:
        Rules.for_variant(**given)
    with pytest.raises(RecordError, match=rule) as from_record:
        Match.from_record({"format": 1, "rules": given, "deals": []})
    assert from_code.value.rule == from_record.value.subject == rule
    assert from_record.value.fault is Fault.BAD_RULE


@pytest.mark.parametrize(("index", "variant"), list(enumerate(ALL_VARIANTS)))
def test_each_variant_has_its_defaults_and_accepts_them_spelled_out(index, variant):
    expected = {"variant": variant} | {rule: values[index] for rule, values in DEFAULTS.items()}
    assert Rules.for_variant(variant).to_dict() == expected
    assert Rules.for_variant(**expected) == Rules.for_variant(variant)


@pytest.mark.parametrize("rule", DEFAULTS)
def test_a_rule_may_differ_only_in_the_variants_that_have_it(rule):
    for variant, default in zip(ALL_VARIANTS, DEFAULTS[rule], strict=True):
        given = {"variant": variant, rule: OTHER_VALUE.get(rule, not default)}
        if variant in ONLY_IN.get(rule, ALL_VARIANTS):
            assert getattr(Rules.for_variant(**given), rule) == given[rule]
        else:
            assert_refused(rule, given)


@pytest.mark.parametrize(
    ("variant", "rule", "values"),
    [
        ("ihale", "hand_count", (0, 100, -1, True, 7.0, "7", None, 10**5000)),
        ("ihale", "yan", (0, 4, True, [])),
        ("klasik", "min_bid", (0, 14, None)),
        ("gommeli", "min_bid", (17,)),
        ("defineli", "min_bid", (13,)),
        ("klasik", "forced_seat", ("last", None, 0, True)),
        ("ihalesiz", "must_raise", (0, None)),
        ("klasik", "forced_bid", (0, 6)),
        ("esli_ihale", "defenders_min", (0, 3, None)),
        ("klasik", "target_score", (0, -5, 1.5)),
        ("klasik", "trump_lead", ("never", None, 1)),
        ("klasik", "king", (1, "true", None)),
        ("klasik", "teams", (0,)),
        ("klasik", "jokers", (True,)),
        ("klasik", "variant", ("briç", None, [])),
    ],
)
def test_a_rule_that_is_unknown_or_out_of_range_is_refused_by_name(variant, rule, values):
    for value in values:
        assert_refused(rule, {"variant": variant, rule: value})


def test_the_presets():
    def preset(variant, name):
        return Rules.for_variant(variant, **PRESETS[variant][name])

    kahvehane = {"overtrump": True, "raise_after_ruff": False, "trump_lead": "after_break"}
    for variant, more in (("koz_maca", {}), ("esli_ihale", {}), ("ihale", {"yan": None})):
        assert preset(variant, "kahvehane") == Rules.for_variant(variant, **kahvehane, **more)
    assert preset("esli_ihale", "elli_bire") == Rules.for_variant(
        "esli_ihale", **kahvehane, in_ones=True, target_score=51
    )
    assert preset("klasik", "son_kagidi_gec") == Rules.for_variant(
        "klasik", raise_over_previous=True, raise_after_ruff=True
    )


@pytest.mark.parametrize(
    ("variant", "house", "idle"),
    [
        ("ihale", {"yan": 2}, {"flat_overtrick_bonus": False}),
        ("ihale", {"yan": None}, {"flat_overtrick_bonus": False}),
        ("klasik", {"trump_lead": "free"}, {"akq_lead": False}),
        ("klasik", {"must_raise": False}, {"raise_after_ruff": True}),
        ("klasik", {"must_trump": False}, {"overtrump": False}),
        ("ihale", {"must_raise": False}, {"raise_over_previous": True}),
        ("gommeli", {"must_raise": False}, {"raise_over_previous": True}),
        ("esli_ihale", {"shutout_sinks": False}, {"defenders_min": 2}),
        ("klasik", {"target_score": 51}, {"hand_count": 1}),
    ],
)
def test_a_rule_that_another_leaves_idle_is_accepted_and_changes_nothing(variant, house, idle):
    def outcome(rules, seed):
        match = played_out(Match.start(rules, str(seed)))
        return match.deal.moves, match.totals, match.is_over

    usual, other = (Rules.for_variant(variant, **house, **more) for more in ({}, idle))
    assert not in_force(usual, *idle)
    assert all(outcome(usual, seed) == outcome(other, seed) for seed in range(10))
