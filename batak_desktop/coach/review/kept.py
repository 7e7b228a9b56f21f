"""The form in which a hand's review is kept. One that does not fit is worked out again."""

import hashlib
import json
from collections.abc import Iterable, Mapping
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from batak_desktop.bots.estimates import trick_worth
from batak_desktop.coach.explain.lines import Lines
from batak_desktop.coach.explain.why import Reason
from batak_desktop.engine import IllegalMoveError
from batak_desktop.engine.cards import DECK, Card, Cards
from batak_desktop.engine.deal import Deal
from batak_desktop.engine.moves import Move, parse_move
from batak_desktop.engine.rules import short_form

from .findings import Assessment, Decision, Finding, HandReview, Hindsight, Judgement, MoveVerdict
from .hands import Hand
from .outline import FORMAT, Cost, KeptDecision, ReviewOutline

_Chance = Annotated[float, Meta(ge=0, le=1)] | None


class _Verdict(Struct, omit_defaults=True):
    move_count: int
    instead: str
    gap: Cost
    mark: Assessment = Assessment.MISTAKE
    reason: Reason | None = None
    lines: Lines | None = None
    chances: tuple[_Chance, _Chance] = (None, None)


class _Review(ReviewOutline):
    seat: int
    verdicts: list[_Verdict]
    open_tricks: Annotated[int, Meta(ge=0, le=16)] | None
    bid_chance: _Chance
    # The moves, so that the score comes from the engine.
    expert: str


def digest(deal: Deal) -> str:
    """Ties a kept review to the very hand that it is about."""
    cards = [_spelled(sorted(hand)) for hand in deal.dealt]
    text = json.dumps([short_form(deal.rules), deal.dealer, cards, _spelled(deal.moves)])
    return hashlib.sha256(text.encode()).hexdigest()[:32]


def outline(review: HandReview) -> ReviewOutline:
    rules, decisions = review.deal.rules, [_kept_decision(*each) for each in review.judged]
    return ReviewOutline(FORMAT, digest(review.deal), rules.variant, trick_worth(rules), decisions)


def to_data(review: HandReview) -> dict[str, Any]:
    kept = _Review(
        **msgspec.structs.asdict(outline(review)),
        seat=review.seat,
        verdicts=[_kept_verdict(each) for each in review.findings],
        open_tricks=review.hindsight.open_tricks,
        bid_chance=review.hindsight.bid_chance,
        expert=_spelled(review.expert.moves) if review.expert else "",
    )
    return dict(msgspec.to_builtins(kept))


def from_data(hand: Hand, data: Mapping[str, Any]) -> HandReview | None:
    """None for anything but a sound review of just this hand's decisions."""
    try:
        kept = msgspec.convert(data, _Review)
        if (kept.format, kept.deal, kept.seat) != (FORMAT, digest(hand.deal), hand.seat):
            return None
        verdicts = {each.move_count: each for each in kept.verdicts}
        judged = tuple(
            (decision, _judgement(decision, each, verdicts.get(each.move_count)))
            for decision, each in zip(hand.decisions, kept.decisions, strict=True)
        )
        expert = _after(hand.deal.restarted(), kept.expert)
    except (ValueError, IllegalMoveError):
        return None
    hindsight = Hindsight(kept.open_tricks, kept.bid_chance)
    return HandReview(hand.deal, hand.seat, judged, hindsight, expert if expert.is_over else None)


def _kept_decision(decision: Decision, judgement: Judgement) -> KeptDecision:
    cost, stake, verdict = judgement
    kept = KeptDecision(decision.move_count, decision.part, cost, stake, decision.is_helped)
    if verdict and verdict.mark is Assessment.MISTAKE:
        kept.kind, kept.answers = Finding(decision, verdict).kind, _spelled(verdict.answers)
    return kept


def _kept_verdict(finding: Finding) -> _Verdict:
    instead, gap, mark, reason, lines, chances, _ = finding.verdict
    count = finding.decision.move_count
    return _Verdict(count, _spelled(instead), gap, mark, reason, lines, chances)


def _judgement(decision: Decision, kept: KeptDecision, verdict: _Verdict | None) -> Judgement:
    if (kept.move_count, kept.is_helped) != (decision.move_count, decision.is_helped):
        raise ValueError("it is about another decision")
    if verdict is None:
        return Judgement(kept.cost, kept.stake)
    instead = _after(decision.before, verdict.instead).moves[decision.move_count :]
    if len(instead) != len(decision.made) or set(instead) == set(decision.made):
        raise ValueError("it is no other way to make this decision")
    answers = _cards(kept.answers)
    if not set(answers) <= set(decision.before.legal_moves()):
        raise ValueError("an answer is no legal card")
    if verdict.reason:
        _check_reason(decision, verdict.reason)
    if verdict.lines:
        _check_lines(decision, verdict.lines)
    parts = verdict.gap, verdict.mark, verdict.reason, verdict.lines, verdict.chances
    return Judgement(kept.cost, kept.stake, MoveVerdict(instead, *parts, answers))


def _check_reason(decision: Decision, reason: Reason) -> None:
    values = msgspec.structs.astuple(reason)
    if any(isinstance(each, Card) and each not in DECK for each in values):
        raise ValueError("the reason names a card that there is not")
    if reason.seat not in (None, *range(decision.before.rules.seats)):
        raise ValueError("the reason names a seat that there is not")


def _check_lines(decision: Decision, lines: Lines) -> None:
    view = decision.view
    cards = [*view.played, *(card for hand in lines.hands for card in hand)]
    if tuple(map(len, lines.hands)) != view.hand_sizes or len({*cards} & {*DECK}) != len(cards):
        raise ValueError("these are not the hands of this position")
    if not decision.in_play or not all(end.scores for end in lines.ends(view)):
        raise ValueError("a line stops short")


def _spelled(moves: Iterable[Move]) -> str:
    return " ".join(map(str, moves))


def _cards(text: str) -> Cards:
    return tuple(card for card in map(parse_move, text.split()) if isinstance(card, Card))


def _after(deal: Deal, moves: str) -> Deal:
    for move in moves.split():
        deal = deal.play(move)
    return deal
