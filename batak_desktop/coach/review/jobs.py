"""The review's work, as functions that the window can hand to the bots' process.

Each imports its module only when it is called, so naming one loads no NumPy.
"""

from collections.abc import Sequence

from batak_desktop.engine.cards import Card
from batak_desktop.engine.deal import Deal
from batak_desktop.engine.moves import Move
from batak_desktop.engine.view import View

from ..explain.lines import Lines
from ..explain.why import Reason
from .findings import Verdict


def judge(view: View, made: Sequence[Move]) -> Verdict | None:
    from . import judging

    return judging.judge(view, made)


def real_lines(deal: Deal, better: Card, worse: Card, reason: Reason | None) -> Lines | None:
    from ..explain import comparison

    return comparison.real_lines(deal, better, worse, reason)


def open_tricks(deal: Deal, seat: int) -> int | None:
    from . import judging

    return judging.open_tricks(deal, seat)


def play_on(
    deal: Deal,
    recorded: Deal,
    seat: int,
    levels: Sequence[str],
    hand_number: int,
    totals: tuple[int, ...],
) -> Deal:
    from . import stand_in

    return stand_in.play_on(deal, recorded, seat, levels, hand_number, totals)
