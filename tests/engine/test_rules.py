import pytest

from batak_desktop.engine import Match, RecordError, Rules, RulesError
from batak_desktop.engine.errors import Fault
from batak_desktop.engine.variants import PRESETS
from tests.engine.support import ALL_VARIANTS

AUCTIONS = ALL_VARIANTS[1:]
# In the order of ALL_VARIANTS.
DEFAULTS = {
    "hand_count": (7,) * 5,
    "teams": (False, False, True, False, False),
    "yan": (2, 2, None, None, None),
    "flat_overtrick_bonus": (True,) * 5,
    "min_bid": (None, 4, 8, 5, 8),
    "forced_bid": (None, 4, 7, 4, 7),
    "trump_lead": ("after_first_trick",) * 3 + ("after_break",) * 2,
    "akq_lead": (False, False, False, True, False),
    "raise_after_ruff": (True, True, True, False, False),
    "overtrump": (False, False, False, True, True),
    "raise_over_previous": (False,) * 5,
    "open_dummy": (False, False, True, False, False),
    "king": (False,) * 5,
    "defenders_min": (1,) * 5,
    "blind_bury": (False,) * 5,
    "redeal_without_honours": (False,) * 5,
    "target_score": (None,) * 5,
    "extra_hand_on_tie": (False,) * 5,
}
OTHER_VALUE = {
    "hand_count": 99,
    "yan": 3,
    "min_bid": 9,
    "forced_bid": 1,
    "trump_lead": "free",
    "defenders_min": 2,
    "target_score": 1,
}
ONLY_IN = {
    **dict.fromkeys(["min_bid", "forced_bid", "akq_lead", "king"], AUCTIONS),
    **dict.fromkeys(["yan", "flat_overtrick_bonus"], ("koz_maca", "ihale")),
    **dict.fromkeys(["defenders_min", "open_dummy"], ("esli_ihale",)),
    "teams": ("koz_maca",),
    "blind_bury": ("gommeli",),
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
    assert preset("klasik", "son_kagidi_gec") == Rules.for_variant(
        "klasik", raise_over_previous=True, raise_after_ruff=True
    )
