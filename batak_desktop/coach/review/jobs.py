"""The review's work, as functions that the window can hand to the bots' process.

Each imports its module only when it is called, so naming one loads no NumPy.
"""

from collections.abc import Sequence

from batak_desktop.engine.cards import Card
from batak_desktop.engine.deal import Deal
from batak_desktop.engine.moves import Move
from batak_desktop.engine.view import View

from .findings import Finding, Hindsight, Judgement, MoveVerdict


def judge(view: View, made: Sequence[Move]) -> Judgement:
    from . import judging

    return judging.judge(view, made)


def explained(view: View, finding: Finding) -> MoveVerdict:
    """With a reason, and its two lines: on the real cards, if those bear it out."""
    from ..explain import comparison

    reason, lines = comparison.explain(view, finding.better, finding.worse)
    better, worse = finding.better[0], finding.worse[0]
    if lines and isinstance(better, Card) and isinstance(worse, Card):
        lines = comparison.real_lines(finding.decision.before, better, worse, reason) or lines
    # A card that is right for no reason that can be named would teach nothing as a puzzle.
    answers = finding.verdict.answers if reason else ()
    return finding.verdict._replace(reason=reason, lines=lines, answers=answers)


def look_back(deal: Deal, seat: int) -> Hindsight:
    from . import hindsight

    return hindsight.look_back(deal, seat)


def play_on(
    deal: Deal,
    recorded: Deal,
    seat: int,
    for_partner: bool,
    levels: Sequence[str | None],
    hand_number: int,
    totals: tuple[int, ...],
) -> Deal:
    from . import stand_in

    return stand_in.play_on(deal, recorded, seat, for_partner, levels, hand_number, totals)
