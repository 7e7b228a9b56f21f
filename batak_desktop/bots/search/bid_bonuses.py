"""What a style, or the glory of a king, adds to the worth of a bid."""

from collections.abc import Sequence

from batak_desktop.bots.styles import Style
from batak_desktop.engine.auction import highest_bid
from batak_desktop.engine.moves import Bid, Move
from batak_desktop.engine.position import Phase
from batak_desktop.engine.view import View

from .sane_bids import ALLOWANCE_FOR_YAN
from .stakes import standings_matter
from .trials import Trials

# In tricks, at full eagerness. A pair gives up much by opening: the forced bid pays so well.
_TO_OPEN_FOR_A_PAIR, _TO_BID, _FOR_NIL, _FOR_ONE_MORE = 0.72, 0.25, 0.35, 0.15
# A trick less may all but win the match too, but no player gives up a near-certain king for that.
_FOR_A_KING, _NEAR_CERTAIN = 15.0, 0.85


def bid_bonuses(trials: Trials, moves: Sequence[Move], style: Style) -> dict[Move, float]:
    """In tricks, for the bids that tempt this style and are not hopeless. `moves` are by rating."""
    view = trials.view
    if view.phase is not Phase.BIDDING:
        return {}
    bids, king = [move for move in moves if isinstance(move, Bid)], Bid(view.rules.trick_count)
    may_try = view.rules.king and king in bids and not standings_matter(view)
    if may_try and trials.chances([king])[king] >= _NEAR_CERTAIN:
        return {king: _FOR_A_KING}
    if not style.eagerness or not (prices := _prices(view, bids)):
        return {}
    least = style.least_chance - ALLOWANCE_FOR_YAN * (view.rules.yan is not None)
    chances = trials.chances(list(prices))
    return {bid: price * style.eagerness for bid, price in prices.items() if chances[bid] >= least}


def _prices(view: View, bids: list[Bid]) -> dict[Bid, float]:
    rules, high = view.rules, highest_bid(view.calls)
    if rules.has_own_bids:
        prices = {Bid(bids[0].tricks + 1): _FOR_ONE_MORE, Bid(0): _FOR_NIL}
        return {bid: price for bid, price in prices.items() if bid in bids}
    if high and high[0] in rules.side_of(view.seat):
        return {}
    return dict.fromkeys(bids[:2], _TO_OPEN_FOR_A_PAIR if rules.teams and not high else _TO_BID)
