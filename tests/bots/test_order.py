"""A quick, seeded check. The arena measures the same gaps with their intervals."""

from statistics import fmean

import pytest

from batak_desktop.engine import Rules
from batak_desktop.engine.variants import VARIANTS
from tools.arena.duplicate import Duel
from tools.arena.losses import losses


def lead(variant, better, worse, deals):
    return fmean(map(Duel(Rules.for_variant(variant), better, worse, "order").lead, range(deals)))


@pytest.mark.parametrize("variant", VARIANTS)
def test_casual_beats_beginner(variant):
    assert lead(variant, "casual", "beginner", 40) > 0


@pytest.mark.parametrize("variant", VARIANTS)
def test_strong_beats_casual(variant):
    assert lead(variant, "strong", "casual", 24) > 0


@pytest.mark.parametrize("variant", ["esli_ihale", "klasik", "ihale", "koz_maca"])
def test_the_beginner_beats_a_player_who_never_looks(variant):
    assert lead(variant, "blind", "beginner", 60) < 0


def test_expert_loses_fewer_tricks_than_strong_against_open_card_play():
    """Scores take some sixty deals to tell these two apart. The solver, on the real cards, judges
    both at every turn."""
    found = [lost for n in range(5) for _, lost in losses(["strong", "expert"], f"order/{n}")]
    strong, expert = map(sum, zip(*found, strict=True))
    assert expert < strong
