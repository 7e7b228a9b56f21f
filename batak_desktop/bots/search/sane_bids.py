"""The bids that a partner forgives when they fail, and that do not look like cheating when made."""

from collections.abc import Mapping

from batak_desktop.bots.heuristic import rules_of_thumb
from batak_desktop.bots.heuristic.good_sense import blunders
from batak_desktop.bots.styles import Style
from batak_desktop.engine.moves import PASS, Bid, Move
from batak_desktop.engine.standings import places
from batak_desktop.engine.view import View

from .stakes import standings_matter
from .trials import Trials

# An even chance, and a standard error to spare.
_LEAST_CHANCE = 0.53
# Where yan sinks a bid too, even a sound one is made less often.
ALLOWANCE_FOR_YAN = 0.1


def sane_calls(view: View, chances: Mapping[Move, float]) -> list[Move]:
    """These calls, less the bids that are likelier to fail than to be made.

    A seat that may not pass keeps its likeliest bid, and one about to lose the match keeps all.
    """
    if standings_matter(view) and places(view.rules, view.totals)[view.seat] > 1:
        return list(chances)
    least = _LEAST_CHANCE - ALLOWANCE_FOR_YAN * (view.rules.yan is not None)
    sane = [call for call, chance in chances.items() if call is PASS or chance >= least]
    return sane or [max(chances, key=chances.__getitem__)]


def checked_count(trials: Trials, style: Style) -> Move:
    """The call that counting the hand suggests if it is sane, or else the nearest that is."""
    view = trials.view
    call, legal = rules_of_thumb.call(view, style), view.legal_moves()
    if not isinstance(call, Bid):
        return call
    near: list[Move] = [call, Bid(call.tricks - 1)] if call.tricks > 1 else [call]
    near.append(PASS if PASS in legal else Bid(call.tricks + 1))
    foolish = blunders(view)
    allowed = [each for each in near if each in legal and each not in foolish]
    return sane_calls(view, trials.chances(allowed))[0]
