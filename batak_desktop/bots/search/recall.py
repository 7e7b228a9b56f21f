"""What the policy makes of each card, for a player whose memory has gaps."""

from collections.abc import Sequence

import numpy as np

from batak_desktop.bots.heuristic.good_sense import blunders, unwanted_winners, wasteful_cards
from batak_desktop.bots.policy.cards import rate_cards
from batak_desktop.bots.policy.network import policy_for
from batak_desktop.bots.simulator.batch import trump_first
from batak_desktop.engine.moves import Move
from batak_desktop.engine.view import View

from .belief import EVEN
from .positions import moves_of, trump_of
from .trials import Trials


def ratings_from_memory(view: View, forgotten: int, voids: Sequence[int]) -> dict[Move, float]:
    """For every legal card. `forgotten` cards may still be out, and `voids` are by seat.

    A card that would take some explaining is rated no higher than the worst.
    """
    policy, trump = policy_for(view.rules.variant), trump_of(view)
    # Any deal will do: the network is told only what the seat can see.
    table = Trials(view, policy, 1, 0, EVEN).table.select(np.zeros(1, np.intp))
    table.games["live"] |= trump_first(np.array(forgotten), trump).astype(np.int64)
    table.games["barred"][:, : len(voids)] = trump_first(np.array(voids), trump)
    options, scores = rate_cards(table, policy.cards)
    rated = dict(zip(moves_of(view, options.move), scores.tolist(), strict=True))
    odd = blunders(view) | unwanted_winners(view) | wasteful_cards(view)
    ratings, score = {}, 0.0
    # Cards come from the lowest, and only the lowest of a run of equals has a score.
    for card in view.legal_moves():
        score = rated.get(card, score)
        ratings[card] = min(rated.values()) if card in odd else score
    return ratings
