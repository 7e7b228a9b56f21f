"""The review of a decision, in the player's language."""

from collections.abc import Sequence

from batak_desktop.coach.explain.counting import Count, count_hand
from batak_desktop.coach.review.findings import Assessment, Decision, Finding, HandReview
from batak_desktop.engine.auction import highest_bid
from batak_desktop.engine.cards import Suit
from batak_desktop.engine.moves import Bid, Move, Pass
from batak_desktop.engine.position import Phase
from batak_desktop.engine.view import View
from batak_desktop.ui.text.coach_words import moves_text, points_text
from batak_desktop.ui.text.exchange_words import owed, swapped
from batak_desktop.ui.text.language import percent, tr
from batak_desktop.ui.text.reason_words import count_text, reason_text, suit_words
from batak_desktop.ui.text.words import move_name


def moment(decision: Decision, seat: int) -> str:
    before = decision.before
    if before.phase is Phase.PLAYING:
        own, partners = tr("Trick {number}"), tr("Trick {number}, from your partner's cards")
        text = own if before.turn == seat else partners
        return text.format(number=len(before.tricks) + 1)
    if before.phase is Phase.BIDDING:
        return tr("Bidding") if before.rules.has_auction else tr("Bidding", "Koz Maça")
    if before.phase is Phase.EXCHANGING:
        return tr("The exchange")
    return tr("The burial") if before.phase is Phase.BURYING else tr("The choice of trump")


def verdict(finding: Finding) -> str:
    move = finding.better[0]
    name = moves_text(finding.better)
    if finding.verdict.mark is Assessment.GOOD:
        text = tr("Well played: {move}, and not {other}.")
        return text.format(move=name, other=moves_text(finding.worse))
    if finding.verdict.mark is Assessment.STYLE:
        said = finding.worse[0]
        if isinstance(move, Bid) and isinstance(said, Bid) and move.tricks > said.tricks:
            return tr("A modest bid, and a sound one: no mistake.")
        return tr("A bold bid, but a sound one: no mistake.")
    if isinstance(move, Bid) and move.tricks:
        name = tr("A bid of {tricks}").format(tricks=move.tricks)
    elif isinstance(move, Pass):
        name = tr("Passing")
    elif finding.decision.before.phase is Phase.EXCHANGING:
        name = tr("Giving {cards}").format(cards=name)
    elif len(finding.better) > 1:
        name = tr("Burying {cards}").format(cards=name)
    return tr("{move} was better.").format(move=name)


def why(finding: Finding, names: Sequence[str]) -> str:
    """A sentence or two, or nothing."""
    view, better, worse = finding.decision.view, finding.better[0], finding.worse[0]
    reason = reason_text(finding.verdict.reason, names) if finding.verdict.reason else ""
    if view.phase is Phase.BIDDING:
        chances = map(_chance, (worse, better), finding.verdict.chances)
        moral = "" if reason else _moral(finding, names)
        return " ".join(filter(None, (reason, _counted(count_hand(view)), *chances, moral)))
    if isinstance(better, Suit) and isinstance(worse, Suit):
        more, fewer = count_hand(view, better), count_hand(view, worse)
        if more.total > fewer.total:
            text = tr("With {suits} as trumps you count only {total}.")
            text = text.format(suits=suit_words(worse)[1], total=fewer.total)
            return " ".join(filter(None, (reason, _counted(more), text)))
    return reason


def _counted(count: Count) -> str:
    text = (
        tr("You count about {total}: {parts}.") if count.total else tr("You count no sure trick.")
    )
    return text.format(total=count.total, parts=count_text(count))


def _chance(call: Move, share: float | None) -> str:
    if share is None or not isinstance(call, Bid):
        return ""
    tenths = min(round(10 * share), 9)
    text = (
        tr("{bid} is made about {chance} of the time.")
        if tenths
        else tr("{bid} is hardly ever made.")
    )
    name = tr("A bid of {tricks}", "and its chance") if call.tricks else move_name(call)
    return text.format(bid=name.format(tricks=call.tricks), chance=percent(tenths / 10))


def _moral(finding: Finding, names: Sequence[str]) -> str:
    """Where the chances alone seem to speak for the other call."""
    view, better, worse = finding.decision.view, finding.better[0], finding.worse[0]
    own, other = (chance or 0 for chance in finding.verdict.chances)
    if isinstance(better, Pass):
        return _for_passing(view, names) if round(own, 1) >= 0.5 else ""
    if isinstance(worse, Pass):
        return tr("Even so, passing costs more.") if other < 0.5 else ""
    if not (
        isinstance(better, Bid) and isinstance(worse, Bid) and 0 < worse.tricks < better.tricks
    ):
        return ""
    if view.rules.yan and other > own:
        return tr("Bid too little, and you may sink by yan.")
    return tr("The higher bid is worth its risk.")


def _for_passing(view: View, names: Sequence[str]) -> str:
    """Why a bid that would be made is not worth making."""
    if high := highest_bid(view.calls):
        return tr("Leaving the bid to {name} pays more.").format(name=names[high[0]])
    if view.forced_bid is None:
        return ""
    text = tr("Passing pays more, since the forced {bid} is left to {name} if nobody bids.")
    if view.forced_declarer == view.seat:
        text = tr("Passing pays more, since the forced {bid} is left to you if nobody bids.")
    return text.format(bid=view.forced_bid, name=names[view.forced_declarer])


def mark_name(mark: Assessment) -> str:
    return {
        Assessment.MISTAKE: tr("Mistake"),
        Assessment.STYLE: tr("Style", "bidding"),
        Assessment.GOOD: tr("Good play"),
    }[mark]


def points(finding: Finding) -> str:
    gap = points_text(finding.decision.before.rules, finding.verdict.gap)
    return {
        Assessment.MISTAKE: tr("Expected points lost: {points}"),
        Assessment.GOOD: tr("Expected points gained: {points}"),
        Assessment.STYLE: tr("Expected points given up for it: {points}"),
    }[finding.verdict.mark].format(points=gap)


def table_notes(review: HandReview, names: Sequence[str]) -> dict[int, tuple[str, Move]]:
    """For the replay: by the number of moves before each finding, its line and the move to mark."""
    notes = {}
    for finding in review.findings:
        text = verdict(finding)
        if finding.verdict.reason and finding.verdict.mark is not Assessment.STYLE:
            text += f" {reason_text(finding.verdict.reason, names)}"
        move = next(move for move in finding.better if move not in finding.worse)
        notes[finding.decision.move_count] = text, move
    return notes


def standing(view: View, names: Sequence[str]) -> str:
    """What else the player knew: the calls so far, or the trump, the tricks and who has played."""
    if view.phase is Phase.BIDDING:
        return " · ".join(f"{names[seat]}: {move_name(call)}" for seat, call in view.calls)
    contract, facts = view.contract, []
    if contract.trump:
        facts.append(tr("Trump: {suit}").format(suit=move_name(contract.trump)))
    taken, target = contract.toward_target(view.seat, view.taken), contract.target(view.seat)
    text = tr("Taken: {taken}") if target is None else tr("Taken: {taken} of {target}")
    facts.append(text.format(taken=taken, target=target))
    facts += (owed(debt, names) for debt in view.debts if view.phase is Phase.EXCHANGING)
    facts += swapped(view.swaps, names)
    if view.trick:
        facts.append(tr("Led by {name}").format(name=names[view.trick[0].seat]))
    return " · ".join(facts)
