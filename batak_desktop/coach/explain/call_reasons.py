"""Sets a call beside the count of the hand, and says why where the two differ."""

from collections.abc import Iterator

from batak_desktop.bots.estimates import Evaluation
from batak_desktop.engine.auction import highest_bid
from batak_desktop.engine.moves import Bid
from batak_desktop.engine.view import View

from .counting import SOUND
from .why import Reason, Whose, Why


def reason_for_call(view: View, evaluation: Evaluation, counted: int) -> Reason:
    """The evaluation includes the bid of the count if that is legal, or else the lowest."""
    made = {e.move.tricks: e.made or 0 for e in evaluation.estimates if isinstance(e.move, Bid)}

    def about(why: Why, bid: int) -> Reason:
        return Reason(why, count=counted, bid=bid, chance=round(made[bid], 2))

    if not isinstance(evaluation.best, Bid):
        leader = highest_bid(view.calls)
        if leader and leader[0] == view.rules.partner_of(view.seat):
            return Reason(Why.PARTNERS_BID)
        likeliest = max(made, key=made.__getitem__)
        return about(Why.PASSING_PAYS if made[likeliest] >= SOUND else Why.TOO_WEAK, likeliest)
    bid = evaluation.best.tricks
    if not bid:
        return about(Why.NIL, bid)
    if bid == counted:
        return about(Why.AS_COUNTED, bid)
    if bid > counted:
        if view.rules.scores_as_pairs:
            return about(Why.WITH_PARTNER, bid)
        return about(Why.WITH_KITTY if view.rules.has_kitty else Why.OVER_THE_COUNT, bid)
    taken = [counted * (seat == view.seat) for seat in range(view.rules.seats)]
    low, high = (
        view.contract.declared(view.seat, n).score(view.seat, taken) for n in (bid, counted)
    )
    if low.points == high.points:
        return about(Why.OVERTRICKS_SCORE, bid)
    if made[counted] < made[bid]:
        return about(Why.COUNT_IS_RISKY, counted)
    return about(Why.UNDER_THE_COUNT, bid)


def if_all_pass(view: View) -> Iterator[Reason]:
    """For a pass by the first speaker or the last, one of whom has the forced bid."""
    seat = view.forced_declarer
    if not highest_bid(view.calls) and view.seat in (view.first_speaker, view.dealer):
        if view.forced_bid is None:
            yield Reason(Why.DEALT_AGAIN)
        else:
            whose = Whose.OWN if seat == view.seat else None
            yield Reason(Why.FORCED_BID, seat=seat, bid=view.forced_bid, whose=whose)
