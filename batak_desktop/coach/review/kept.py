"""The form in which a hand's review is kept. All of it is checked by the engine when read."""

import hashlib
from collections.abc import Iterable, Mapping
from dataclasses import fields
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from batak_desktop.coach.explain.lines import Lines
from batak_desktop.coach.explain.why import Reason
from batak_desktop.engine import IllegalMoveError
from batak_desktop.engine.cards import DECK, Card, Cards
from batak_desktop.engine.deal import Deal
from batak_desktop.engine.moves import Move, parse_move

from .findings import Decision, Finding, HandReview, Mark, Verdict, decisions_in
from .kinds import Kind

_FORMAT = 1
# More than any one decision can swing.
_WIDEST_GAP = 1000
# The rules that there were when the first reviews were kept.
_FIRST_RULES = 19

_Chance = Annotated[float, Meta(ge=0, le=1)] | None


class _Lines(Struct):
    hands: list[str]
    better: str
    worse: str
    is_real: bool


class _Finding(Struct, omit_defaults=True):
    move_count: int
    # A `Verdict`'s `instead` and `gap`.
    better: list[str]
    cost: Annotated[float, Meta(gt=0, le=_WIDEST_GAP)]
    mark: Mark = Mark.MISTAKE
    reason: Reason | None = None
    lines: _Lines | None = None
    chances: tuple[_Chance, _Chance] = (None, None)
    # So that habits can be counted without the hands.
    kind: Kind | None = None


class _Review(Struct):
    format: int
    deal: str
    # The mistakes. Good plays and matters of style are `remarks`.
    findings: list[_Finding]
    # The moves, so that the score comes from the engine.
    expert: str
    seat: int = 0
    remarks: list[_Finding] = []
    open_tricks: Annotated[int, Meta(ge=0, le=16)] | None = None


def digest(deal: Deal) -> str:
    """Ties a kept review to the very hand that it is about.

    A later rule counts only where it is in use, so that adding one outdates no review.
    """
    rules = ", ".join(
        f"{field.name}={getattr(deal.rules, field.name)!r}"
        for place, field in enumerate(fields(deal.rules))
        if place < _FIRST_RULES or getattr(deal.rules, field.name) != field.default
    )
    cards = [sorted(hand) for hand in deal.dealt]
    text = f"Rules({rules})/{deal.dealer}/{cards}/{[*map(str, deal.moves)]}"
    return hashlib.sha256(text.encode()).hexdigest()[:32]


def to_data(review: HandReview) -> dict[str, Any]:
    kept = _Review(
        _FORMAT,
        digest(review.deal),
        [_kept(each) for each in review.mistakes],
        _spelled(review.expert.moves),
        review.seat,
        [_kept(each) for each in review.findings if each.verdict.mark is not Mark.MISTAKE],
        review.open_tricks,
    )
    return dict(msgspec.to_builtins(kept))


def from_data(deal: Deal, seat: int, data: Mapping[str, Any]) -> HandReview | None:
    """None for anything but a sound review of this deal, which can be worked out again."""
    try:
        kept = msgspec.convert(data, _Review)
        if (kept.format, kept.deal, kept.seat) != (_FORMAT, digest(deal), seat):
            return None
        decisions = {each.move_count: each for each in decisions_in(deal, seat)}
        listed = sorted(kept.findings + kept.remarks, key=lambda each: each.move_count)
        findings = tuple(_finding(decisions.pop(each.move_count), each) for each in listed)
        expert = _after(deal.restarted(), kept.expert.split())
    except (ValueError, KeyError, IllegalMoveError):
        return None
    return HandReview(deal, seat, findings, expert, kept.open_tricks) if expert.is_over else None


def _kept(finding: Finding) -> _Finding:
    instead, gap, mark, reason, lines, chances = finding.verdict
    spelled = None
    if lines:
        hands = [*map(_spelled, lines.hands)]
        spelled = _Lines(hands, _spelled(lines.better), _spelled(lines.worse), lines.is_real)
    count, moves = finding.decision.move_count, [*map(str, instead)]
    return _Finding(count, moves, gap, mark, reason, spelled, chances, finding.kind)


def _finding(decision: Decision, kept: _Finding) -> Finding:
    instead = _after(decision.before, kept.better).moves[decision.move_count :]
    if len(instead) != len(decision.made) or set(instead) == set(decision.made):
        raise ValueError("it is no other way to make this decision")
    if (reason := kept.reason) and not (
        {reason.card, reason.other} <= {None, *DECK}
        and reason.seat in (None, *range(decision.before.rules.seats))
    ):
        raise ValueError("the reason names a card or a seat that there is not")
    lines = _lines(decision, kept.lines) if kept.lines else None
    return Finding(decision, Verdict(instead, kept.cost, kept.mark, reason, lines, kept.chances))


def _lines(decision: Decision, kept: _Lines) -> Lines:
    view = decision.view
    lines = Lines(
        tuple(map(_cards, kept.hands)), _cards(kept.better), _cards(kept.worse), kept.is_real
    )
    cards = [*view.played, *(card for hand in lines.hands for card in hand)]
    if tuple(map(len, lines.hands)) != view.hand_sizes or len(set(cards)) != len(cards):
        raise ValueError("these are not the hands of this position")
    if view.trump is None or not all(end.scores for end in lines.ends(view)):
        raise ValueError("a line stops short")
    return lines


def _spelled(moves: Iterable[Move]) -> str:
    return " ".join(map(str, moves))


def _cards(text: str) -> Cards:
    return tuple(card for card in map(parse_move, text.split()) if isinstance(card, Card))


def _after(deal: Deal, moves: Iterable[str]) -> Deal:
    for move in moves:
        deal = deal.play(move)
    return deal
