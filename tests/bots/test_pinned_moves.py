"""A tournament's table must answer alike on every computer, and for as long as its edition lasts.

When the bots change on purpose, raise `EDITION` if this one has been released, and then write the
file again: `python -m tests.bots.test_pinned_moves`.
"""

import json
from pathlib import Path

import pytest

from batak_desktop.bots import EDITION, create_bot
from batak_desktop.bots.simulator.luck import Luck
from batak_desktop.engine import Match, Rules

PINNED = Path(__file__).parents[1] / "data" / "pinned_moves.json"
# As at a tournament's table, with a member of the field in the first seat.
TABLES = {
    "esli_ihale": ("expert", "casual", "strong", "strong"),
    "koz_maca": ("expert", "casual", "strong", "strong"),
    "ihale": ("beginner", "casual", "strong", "strong"),
    "gommeli": ("expert", "casual", "strong"),
}


def moves_of(variant):
    match = Match.start(Rules.for_variant(variant, hand_count=1), seed=f"pinned {variant}")
    styles = ("steady", "wary", "bold", "steady")
    bots = [create_bot(level, "tournament", styles[n]) for n, level in enumerate(TABLES[variant])]
    while match.actor is not None:
        match = match.play(bots[match.actor].choose(match.view(match.actor)))
    return " ".join(map(str, match.deal.moves))


@pytest.mark.parametrize("variant", TABLES)
def test_the_table_makes_the_moves_of_its_edition(variant):
    pinned = json.loads(PINNED.read_text("ascii"))
    assert (EDITION, moves_of(variant)) == (pinned["edition"], pinned[variant])


def test_luck_is_the_stream_that_numpy_promises():
    assert Luck(0).random(2).tolist() == [0.6369616873214543, 0.2697867137638703]


if __name__ == "__main__":
    pins = {"edition": EDITION} | {variant: moves_of(variant) for variant in TABLES}
    PINNED.write_text(json.dumps(pins, indent=2) + "\n", "ascii")
