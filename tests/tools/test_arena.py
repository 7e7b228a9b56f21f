import inspect
import json
import random
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from batak_desktop.bots.bits import mask, suit_mask
from batak_desktop.engine import Match, Rules
from batak_desktop.engine.position import Phase
from batak_desktop.engine.variants import VARIANTS
from batak_desktop.engine.view import View
from tests.bots.helpers import house_rules, position, random_deal
from tools.arena.baseline import Baseline, playouts
from tools.arena.baseline.playouts import PlayRules, play_hands
from tools.arena.checkpoint import Checkpoint
from tools.arena.duplicate import Duel, interval
from tools.arena.hunt import better_card
from tools.arena.other_version import server


def played(match, choose):
    while match.actor is not None:
        match = match.play(choose(match.view(match.actor)))
    return match.deal


def noting(rule, allowed, cards):
    def note(*arguments):
        allowed.append(rule(*arguments))
        return cards[len(allowed) - 1]

    return note


ORIGINALS = dict(vars(playouts))
PINNED = Path(__file__).parents[1] / "data" / "baseline_moves.jsonl"


@pytest.mark.parametrize("number", range(len(PINNED.read_text("ascii").splitlines())))
def test_the_baseline_makes_its_pinned_move_at_every_choice_of_a_hand(number):
    """With four playouts, the least change to its deals or its rules of thumb shows."""
    case = json.loads(PINNED.read_text("ascii").splitlines()[number])
    finished = Match.from_record(case["record"]).deal
    deal, baseline, moves = finished.restarted(), Baseline(1, play_hands, playouts=4), []
    for move in finished.moves:
        if len(deal.legal_moves()) > 1:
            moves.append(str(baseline.choose(View.of(deal, deal.actor))))
        deal = deal.play(move)
    assert moves == case["moves"].split()


def test_the_baseline_shares_no_code_with_the_bots():
    sources = list(Path(inspect.getfile(Baseline)).parent.glob("*.py"))
    assert sources
    assert not [path for path in sources if "batak_desktop.bots" in path.read_text("utf-8")]


@pytest.mark.parametrize("variant", VARIANTS)
def test_the_baselines_playouts_keep_to_any_house_rules(variant, monkeypatch):
    """Each card of a random hand is forced on them, and what they would allow is noted."""
    rng, allowed = random.Random(variant), []
    for seed in range(8):
        rules = house_rules(variant, rng)
        *steps, deal = random_deal(rules, seed)
        if deal.scores:
            legal = [mask(step.legal_moves()) for step in steps if step.phase is Phase.PLAYING]
            cards = [mask([play.card]) for trick in deal.tricks for play in trick.plays]
            for name in ("may_lead", "may_follow"):
                monkeypatch.setattr(playouts, name, noting(ORIGINALS[name], allowed, cards))
            game = (
                [mask(hand) for hand in deal.dealt],
                mask(deal.kitty),
                suit_mask(deal.trump),
                [-1 if bid is None else bid for bid in deal.bids],
                deal.first_speaker if deal.declarer is None else deal.declarer,
                [mask([card]) for card in deal.buried],
            )
            taken = play_hands(PlayRules.of(rules), *(np.array([part]) for part in game))
            assert (allowed, tuple(taken[0])) == (legal, deal.taken)
            allowed.clear()


@pytest.mark.parametrize("blind", [False, True])
def test_the_baseline_replays_burials_that_it_has_and_has_not_seen(blind):
    def honest_replay(rules, hands, kitties, trumps, bids, leads, script):
        taken = play_hands(rules, hands, kitties, trumps, bids, leads, script)
        assert (taken.sum(axis=1) == 16).all()
        assert (np.bitwise_count(hands) == 16).all()
        assert (np.bitwise_count(hands.sum(axis=1) + kitties) == 52).all()
        return taken

    match = Match.start(Rules.for_variant("gommeli", blind_bury=blind), seed="burials")
    assert played(match, Baseline(1, honest_replay, playouts=4).choose).scores


def test_the_baseline_names_its_long_suit():
    view = position("klasik", ["HA HK HQ HJ H9 H7 H5 H3", "", "", ""], "5 pass pass pass")
    assert Baseline(1, play_hands, playouts=20).choose(view) == "H"


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_player_neither_beats_nor_loses_to_itself(variant):
    duel = Duel(Rules.for_variant(variant), "casual", "casual", "mirror")
    assert [duel.lead(number) for number in range(3)] == pytest.approx([0, 0, 0])


def test_the_interval_is_that_of_the_mean():
    assert interval([1, 3] * 50) == pytest.approx((2, 0.197), abs=0.001)


def test_a_checkpoint_spares_the_deals_of_the_same_duel_only(tmp_path, monkeypatch):
    duel = Duel(Rules.for_variant("ihale"), "casual", "beginner", "kept")
    leads = [duel.lead(number) for number in range(3)]
    assert [Checkpoint(tmp_path, duel).lead(number) for number in range(3)] == leads

    monkeypatch.setattr(Duel, "lead", lambda *_: 999.0)
    assert [Checkpoint(tmp_path, duel).lead(number) for number in range(4)] == [*leads, 999]
    for other in (
        duel._replace(fixed_contracts=True),
        duel._replace(rules=Rules.for_variant("ihale", yan=None)),
    ):
        assert Checkpoint(tmp_path, other).lead(0) == 999


def test_the_arena_runs_from_the_command_line():
    options = ["casual", "beginner", "--variant", "klasik", "--deals", "3", "--jobs", "2"]
    command = [sys.executable, "-X", "utf8", "-m", "tools.arena", *options]
    result = subprocess.run(command, capture_output=True, encoding="utf-8", check=True)
    assert "casual over beginner" in result.stdout


def test_the_hunt_finds_a_thrown_away_trick_and_passes_the_right_card():
    lines = (PINNED.parent / "mistakes.jsonl").read_text("utf-8").splitlines()
    case = next(case for case in map(json.loads, lines) if case["good"] == ["SA"])
    match = Match.from_record(case["record"])
    view, (six, ace) = match.view(match.actor), match.legal_moves()
    assert better_card(view, six)[1] == ace
    assert better_card(view, ace) is None


def test_a_rival_in_another_python_is_asked_there_and_plays_as_it_would_here():
    here = Duel(Rules.for_variant("esli_ihale"), "casual", "beginner", "elsewhere")
    hands = here._replace(rival_python=sys.executable).hands(0)
    assert server.cache_info().currsize == 1
    server(sys.executable).communicate()
    server.cache_clear()
    assert hands == here.hands(0)
