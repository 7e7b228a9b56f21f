"""Why a hand was lost, where it was not by the player's own mistakes."""

from enum import Enum, auto

from batak_desktop.engine.deal import Deal
from batak_desktop.engine.scoring import Outcome

from .findings import HandReview

# A bid that is made less often than this was too high.
_FAIR_CHANCE = 0.5


class LossCause(Enum):
    PARTNERS_BID = auto()
    FORCED_BID = auto()
    LIE_OF_THE_CARDS = auto()
    # The rivals' contract would have been made against any defence.
    UNBEATABLE = auto()


def fell_short(deal: Deal, seat: int) -> bool:
    sunk = Outcome.SUNK, Outcome.YAN, Outcome.NIL_SUNK, Outcome.QUOTA_MISSED
    return deal.scores is not None and deal.scores[seat].outcome in sunk


def cause_of(review: HandReview) -> LossCause | None:
    deal, seat, contract = review.deal, review.seat, review.deal.contract
    most, chance = review.hindsight
    # Only between two pairs is the solver's count what the best play would really get.
    if not deal.rules.scores_as_pairs:
        most = None
    if contract.declarer is not None and contract.defends(seat):
        is_hopeless = most is not None and most < (contract.tricks_to_sink or 0)
        is_made = not fell_short(deal, contract.declarer)
        return LossCause.UNBEATABLE if is_hopeless and is_made and review.is_clean else None
    if not fell_short(deal, seat) or review.lost_bidding:
        return None
    was_beyond_reach = most is not None and most < (contract.target(seat) or 0)
    if not was_beyond_reach and not review.is_clean:
        return None
    if chance is not None and chance < _FAIR_CHANCE:
        return None if contract.declarer in (None, seat) else LossCause.PARTNERS_BID
    # Cards that were not examined may have lost it.
    if not was_beyond_reach and not review.has_cards:
        return None
    return LossCause.FORCED_BID if contract.forced else LossCause.LIE_OF_THE_CARDS
