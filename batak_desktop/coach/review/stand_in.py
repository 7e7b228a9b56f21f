"""The same hand again, with the expert in the player's seat."""

from collections.abc import Sequence

from batak_desktop.bots.levels import LEVELS, create_bot
from batak_desktop.bots.search.evaluation import best_move
from batak_desktop.engine.deal import Deal
from batak_desktop.engine.view import View

# So many searches make one short job.
_SEARCHES = 3
# Less than at the table, so that a match against three experts is reviewed within a minute.
_EFFORT = 1200
# Who sits in for another person, or for a level that this version does not know.
_UNKNOWN_LEVEL = "strong"


def play_on(
    deal: Deal,
    recorded: Deal,
    player: int,
    for_partner: bool,
    levels: Sequence[str | None],
    hand_number: int,
    totals: tuple[int, ...],
) -> Deal:
    """A few moves further. The others repeat their moves for as long as the hand runs the same."""
    searches = 0
    while (seat := deal.actor) is not None and searches < _SEARCHES:
        count = len(deal.moves)
        is_experts = seat == player or (
            for_partner and (deal.dummy, deal.declarer) == (player, seat)
        )
        if not is_experts and deal.moves == recorded.moves[:count]:
            deal = deal.play(recorded.moves[count])
            continue
        level = "expert" if is_experts else levels[seat]
        if level is None or level not in LEVELS:
            level = _UNKNOWN_LEVEL
        view = View.of(deal, seat, hand_number, totals)
        if level == "expert" and len(deal.legal_moves()) > 1:
            searches += 1
            deal = deal.play(best_move(view, "stand-in", _EFFORT))
        else:
            deal = deal.play(create_bot(level, "stand-in").choose(view))
    return deal
