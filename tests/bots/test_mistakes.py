"""Positions, model-labelled, in which a bot once made a mistake that a player would remember."""

import json
from pathlib import Path

import pytest

from batak_desktop.bots import create_bot
from batak_desktop.engine import Match

LINES = (Path(__file__).parents[1] / "data" / "mistakes.jsonl").read_text("utf-8").splitlines()
CASES = [json.loads(line) for line in LINES]


@pytest.mark.parametrize("case", CASES, ids=range(len(CASES)))
def test_the_mistake_is_not_made_again(case):
    for level in case["levels"]:
        for seed in range(2):
            match = Match.from_record(case["record"])
            for _ in range(case.get("moves_asked", 1)):
                move = create_bot(level, seed).choose(match.view(match.actor))
                assert str(move) in case["good"], f"{level} {case['kind']}"
                match = match.play(move)
