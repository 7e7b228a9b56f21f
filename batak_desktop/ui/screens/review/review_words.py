"""A review, in the player's language."""

from collections.abc import Sequence

from batak_desktop.coach.findings import Decision, Finding, HandReview
from batak_desktop.engine.deal import Deal
from batak_desktop.engine.moves import Bid, Move, Pass
from batak_desktop.engine.position import Phase
from batak_desktop.ui.text.coach_words import moves_text, points_text, reason_text
from batak_desktop.ui.text.language import number, tr
from batak_desktop.ui.text.score_words import explain
from batak_desktop.ui.text.words import move_name


def moment(decision: Decision) -> str:
    before = decision.before
    if before.phase is Phase.PLAYING:
        own, dummys = tr("Trick {number}"), tr("Trick {number}, from the dummy")
        text = own if before.turn == decision.seat else dummys
        return text.format(number=len(before.tricks) + 1)
    if before.phase is Phase.BIDDING:
        return tr("Bidding") if before.rules.has_auction else tr("Bidding", "Koz Maça")
    return tr("The burial") if before.phase is Phase.BURYING else tr("The choice of trump")


def verdict(finding: Finding) -> str:
    """One line that stands by itself."""
    move = finding.better[0]
    name = moves_text(finding.better)
    if isinstance(move, Bid) and move.tricks:
        name = tr("A bid of {tricks}").format(tricks=move.tricks)
    elif isinstance(move, Pass):
        name = tr("Passing")
    elif len(finding.better) > 1:
        name = tr("Burying {cards}").format(cards=name)
    text = tr("{move} was better by about {points} points")
    text = text.format(move=name, points=points_text(finding.decision.before.rules, finding.cost))
    return f"{text}: {reason_text(reason)}." if (reason := finding.reason) else f"{text}."


def table_notes(review: HandReview) -> dict[int, tuple[str, Move]]:
    """For the replay: by the number of moves before each finding, its line and the better move."""
    return {
        finding.decision.move_count: (
            verdict(finding),
            next(move for move in finding.better if move not in finding.decision.made),
        )
        for finding in review.findings
    }


def contract(deal: Deal, names: Sequence[str]) -> str:
    if not deal.rules.has_calls:
        return ""
    if deal.declarer is None or deal.trump is None:
        bids = zip(names, deal.bids, strict=True)
        return " · ".join(
            f"{name}\N{NO-BREAK SPACE}{move_name(Bid(bid or 0))}" for name, bid in bids
        )
    return tr("Declarer: {name} · {contract} · {suit}").format(
        name=names[deal.declarer], contract=deal.contract, suit=move_name(deal.trump)
    )


def result(deal: Deal, seat: int) -> str:
    scores = deal.scores
    return explain(deal.rules, scores[seat]) if scores else tr("All passed: no score.")


def luck_or_skill(own: int, expert: int) -> str:
    if own == expert:
        return tr("Level with the expert")
    text = tr("Ahead of the expert by {points}")
    if own < expert:
        text = tr("Behind the expert by {points}")
    return text.format(points=number(abs(own - expert)))
