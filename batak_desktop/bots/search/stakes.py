"""Playing for the place, and not the points, when a hand can end the match."""

import numpy as np

from batak_desktop.bots.bits import mask
from batak_desktop.bots.estimates import trick_worth
from batak_desktop.bots.policy.bidding import REACH, expected_tricks
from batak_desktop.bots.simulator.batch import Array, side_bids, side_points, side_tricks
from batak_desktop.engine.contract import WINNING_TWELVE
from batak_desktop.engine.position import Phase, tricks_left
from batak_desktop.engine.view import View

# What coming first rather than last is worth, in tricks.
_PRIZE = 30
# How far one more hand may swing a lead, in tricks.
_SWING = 1.5


def is_decisive(view: View) -> bool:
    """Whether the match may turn on this move."""
    return standings_matter(view) or _king_in_sight(view)


def _king_in_sight(view: View) -> bool:
    rules = view.rules
    if rules.twelve_wins:
        # Once somebody has seven, and twelve are still to be had.
        return max(view.taken) >= 7 and max(view.taken) + tricks_left(view) >= WINNING_TWELVE
    if not rules.king or view.phase is not Phase.BIDDING:
        return rules.king and view.contract.bid == rules.trick_count
    counted = expected_tricks(rules, np.array([mask(view.hand)]))[1][0]
    return bool(counted + REACH >= rules.trick_count)


def standings_matter(view: View) -> bool:
    """The first hand has no standings, and is played for points even if it is the only one."""
    if view.hand_number == 1 and not any(view.totals):
        return False
    rules = view.rules
    if rules.target_score is None:
        return view.hand_number >= rules.hand_count
    totals = side_points(rules, np.array(view.totals))
    return bool(totals.max() + 5 * trick_worth(rules) >= rules.target_score)


def prize(view: View, bids: Array, taken: Array, scores: Array) -> Array:
    """What the place after each result is worth to the view's seat, in points."""
    rules = view.rules
    totals = side_points(rules, np.array(view.totals, float)[:, None] + scores)
    everything = np.minimum(side_bids(rules, bids), side_tricks(rules, taken)) == rules.trick_count
    kings = everything & rules.king | (taken >= WINNING_TWELVE) & rules.twelve_wins
    if rules.target_score is None:
        ends = np.full(totals.shape[1], standings_matter(view))
    else:
        ends = totals.max(axis=0) >= rules.target_score
    rivals = [side[0] for side in rules.sides if view.seat not in side]
    totals += 1e9 * kings
    leads = totals[view.seat] - totals[rivals]
    swing = _SWING * trick_worth(rules) * max(rules.hand_count - view.hand_number, 1) ** 0.5
    ahead = (1 + np.where(ends, np.sign(leads), np.tanh(leads / (2 * swing)))) / 2
    place: Array = (ahead.mean(axis=0) + ahead.min(axis=0)) / 2
    return (place - 0.5) * _PRIZE * trick_worth(rules)
