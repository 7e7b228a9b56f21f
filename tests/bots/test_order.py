"""A quick, seeded check. The arena measures the same gaps with their intervals."""

from statistics import fmean, median

import pytest

from batak_desktop.bots import create_bot
from batak_desktop.bots.search import evaluate
from batak_desktop.engine import Match, Rules
from batak_desktop.engine.variants import VARIANTS
from tools.arena.duplicate import Duel


def lead(variant, better, worse, deals):
    return fmean(map(Duel(Rules.for_variant(variant), better, worse, "order").lead, range(deals)))


@pytest.mark.parametrize("variant", VARIANTS)
def test_casual_beats_beginner(variant):
    assert lead(variant, "casual", "beginner", 40) > 0


@pytest.mark.parametrize("variant", VARIANTS)
def test_strong_beats_casual(variant):
    assert lead(variant, "strong", "casual", 24) > 0


def gains(better, worse, deal):
    """Wherever two levels differ in a hand of Eşli, the points that the first one's move gains."""
    match = Match.start(Rules.for_variant("esli_ihale"), seed=f"order/{deal}")
    while match.actor is not None:
        view = match.view(match.actor)
        move, other = (create_bot(level, deal).choose(view) for level in (better, worse))
        if move != other:
            yield evaluate(view, "referee", include=(move, other)).gap(move, other)[0]
        match = match.play(move)


def test_expert_beats_strong():
    """A deal's score swings by over three times the gap, so scores take some sixty deals to tell
    these two apart. Here each move is played out on hundreds, which neither bot has seen."""
    found = [gain for deal in range(6) for gain in gains("expert", "strong", deal)]
    assert fmean(found) > 0 and median(found) > 0
