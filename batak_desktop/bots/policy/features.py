"""What all three networks are told alike. The card network's own features are in features.h."""

from collections.abc import Iterable, Sequence

import numpy as np

from batak_desktop.bots.simulator.batch import Array
from batak_desktop.engine.rules import Rules
from batak_desktop.engine.variants import Scoring


def stack(blocks: Iterable[Array]) -> Array:
    """Flags and small counts, as one matrix of bytes with a row for each feature."""
    return np.concatenate([block.view(np.uint8).reshape(-1, block.shape[-1]) for block in blocks])


def in_every_game(features: Sequence[int], games: int) -> Array:
    return np.array(features, np.uint8)[:, None].repeat(games, axis=1)


def rule_flags(rules: Rules, games: int) -> Array:
    """A rule needs no flag to be obeyed or scored, only to be played for in a way of its own."""
    flags = (
        True,
        rules.teams,
        rules.open_dummy,
        rules.raise_after_ruff,
        rules.overtrump,
        rules.raise_over_previous,
        rules.trump_lead == "after_break",
        rules.yan is None,
        rules.yan == 1,
        rules.yan == 3,
        rules.defenders_min == 2,
        rules.blind_bury,
        rules.has_declarer,
        rules.game.scoring in (Scoring.TRICKS, Scoring.QUOTAS),
        not rules.must_raise,
        not rules.must_trump,
        rules.forced_seat == "dealer",
        rules.in_ones and not rules.scores_as_pairs,
        not rules.overtricks_count,
        not rules.shutout_sinks,
    )
    return in_every_game(flags, games)
