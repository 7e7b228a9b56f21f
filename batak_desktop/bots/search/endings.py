"""The last tricks, in which every card is solved for the hand's score: yan and nil count."""

from collections.abc import Sequence

import numpy as np

from batak_desktop.bots.policy.network import Policy
from batak_desktop.bots.simulator import library
from batak_desktop.bots.simulator.batch import Array
from batak_desktop.bots.simulator.table import SimulatedTable
from batak_desktop.engine.moves import Move
from batak_desktop.engine.position import Phase, tricks_left
from batak_desktop.engine.view import View

from .belief import EVEN
from .positions import bids_of, codes_of
from .ranking import worth_of
from .stakes import is_decisive
from .trials import Outcomes, Trials

LAST_TRICKS = 4
_DRAWS = 600
# A card is as good as dominated if it gains on this share of the deals at most, and loses so many
# times what it gains.
_RARELY, _MANY_TIMES = 0.03, 8


def in_last_tricks(view: View) -> bool:
    return view.phase is Phase.PLAYING and tricks_left(view) <= LAST_TRICKS


def undominated(view: View, policy: Policy, cards: Sequence[Move], seed: int) -> list[Move]:
    """These cards, less those that another beats on the deals that fit. One is always left."""
    if len(cards) == 1:
        return list(cards)
    trials = Trials(view, policy, _DRAWS, seed, EVEN)
    weights = np.bincount(trials.places, trials.weights)
    possible = np.flatnonzero(weights)
    worths, weights = open_worths(view, trials.table.select(possible), cards), weights[possible]
    # By card, other card and deal.
    gains = worths[:, None] - worths
    gained, lost = ((np.maximum(each, 0) * weights).sum(axis=2) for each in (gains, -gains))
    beaten = (((gains > 0) * weights).sum(axis=2) <= _RARELY) & (lost > _MANY_TIMES * gained)
    return [card for card, by in zip(cards, beaten, strict=True) if not by.any()]


def open_worths(view: View, table: SimulatedTable, cards: Sequence[Move]) -> Array:
    """By card and deal, the side's margin if all see every card and the others play against it."""
    rules, base = view.rules, tricks_left(view) + 1
    more = np.indices([base] * rules.seats).reshape(rules.seats, -1)[::-1]
    # Most of these share out too many tricks or too few, and are never looked up.
    taken = np.array(view.taken)[:, None] + more * (more.sum(axis=0) < base)
    outcomes = Outcomes(bids_of(view, taken.shape[1]), taken, np.ones(1))
    # Rounded, so that equal scores are equal in whatever order they were added up.
    worth = worth_of(view, outcomes, is_decisive(view)).astype(np.float64).round(2)
    side = sum(1 << seat for seat in rules.side_of(view.seat))
    found = np.empty((len(table), len(cards)))
    arguments = worth, side, base, codes_of(view, cards), len(cards), found
    library.call("solve_ending", rules, table.games, *arguments)
    return found.T
