"""A quick, seeded check. The arena measures the same gaps with their intervals."""

from statistics import fmean

import pytest

from batak_desktop.engine import Rules
from batak_desktop.engine.variants import VARIANTS
from tools.arena.duplicate import Duel


def lead(variant, better, worse, deals):
    return fmean(map(Duel(Rules.for_variant(variant), better, worse, "order").lead, range(deals)))


@pytest.mark.parametrize("variant", VARIANTS)
def test_casual_beats_beginner(variant):
    assert lead(variant, "casual", "beginner", 40) > 0


@pytest.mark.parametrize("variant", VARIANTS)
def test_strong_beats_casual(variant):
    assert lead(variant, "strong", "casual", 12) > 0


def test_expert_beats_strong():
    assert lead("esli_ihale", "expert", "strong", 10) > 0
