"""The review of one hand, and the form in which it is kept."""

import hashlib
from collections.abc import Iterable, Mapping
from dataclasses import fields
from typing import Annotated, Any, NamedTuple, Self

import msgspec
from msgspec import Meta, Struct

from batak_desktop.engine import IllegalMoveError
from batak_desktop.engine.deal import Deal
from batak_desktop.engine.moves import Move
from batak_desktop.engine.position import Phase
from batak_desktop.engine.view import View

from .reasons import Reason, reasons_for

_FORMAT = 1
# More than any one decision can swing.
_HIGHEST_COST = 1000
# The rules that there were when the first reviews were kept.
_FIRST_RULES = 19


class Decision(NamedTuple):
    """A real choice of the player's. All the buried cards are one decision."""

    before: Deal
    made: tuple[Move, ...]

    @property
    def seat(self) -> int:
        assert self.before.actor is not None
        return self.before.actor

    @property
    def move_count(self) -> int:
        return len(self.before.moves)


class Verdict(NamedTuple):
    better: tuple[Move, ...]
    # Expected points, over those of the rivals.
    cost: float


class Finding(NamedTuple):
    decision: Decision
    better: tuple[Move, ...]
    cost: float

    @property
    def in_play(self) -> bool:
        """The calls, the trump and the burial count as bidding."""
        return self.decision.before.phase is Phase.PLAYING

    @property
    def reason(self) -> Reason | None:
        """What speaks for the better move and not for the one made."""
        view = View.of(self.decision.before, self.decision.seat)
        shared = set(reasons_for(view, self.decision.made))
        return next((each for each in reasons_for(view, self.better) if each not in shared), None)


def decisions_in(deal: Deal, seat: int) -> list[Decision]:
    found, before = [], deal.restarted()
    for count, move in enumerate(deal.moves):
        if before.actor == seat and len(before.legal_moves()) > 1:
            if before.phase is not Phase.BURYING:
                found.append(Decision(before, (move,)))
            elif not before.buried:
                found.append(Decision(before, deal.moves[count:][: len(deal.kitty)]))
        before = before.play(move)
    return found


def points_of(deal: Deal, seat: int) -> int:
    """A deal that was passed out has no score."""
    return deal.scores[seat].points if deal.scores else 0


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


class _KeptFinding(Struct):
    move_count: int
    better: list[str]
    cost: Annotated[float, Meta(gt=0, le=_HIGHEST_COST)]


class _Kept(Struct):
    format: int
    deal: str
    findings: list[_KeptFinding]
    # The moves, so that the score comes from the engine.
    expert: str
    seat: int = 0


class HandReview(NamedTuple):
    deal: Deal
    seat: int
    findings: tuple[Finding, ...]
    # The same cards, with the expert in the player's seat.
    expert: Deal

    @property
    def lost_bidding(self) -> float:
        return sum(finding.cost for finding in self.findings if not finding.in_play)

    @property
    def lost_play(self) -> float:
        return sum(finding.cost for finding in self.findings if finding.in_play)

    def to_data(self) -> dict[str, Any]:
        findings = [
            _KeptFinding(each.decision.move_count, [*map(str, each.better)], each.cost)
            for each in self.findings
        ]
        expert = " ".join(map(str, self.expert.moves))
        kept = _Kept(_FORMAT, digest(self.deal), findings, expert, self.seat)
        return dict(msgspec.to_builtins(kept))

    @classmethod
    def from_data(cls, deal: Deal, seat: int, data: Mapping[str, Any]) -> Self | None:
        """None for anything but a sound review of this deal, which can be worked out again."""
        try:
            kept = msgspec.convert(data, _Kept)
            if (kept.format, kept.deal, kept.seat) != (_FORMAT, digest(deal), seat):
                return None
            open_to_doubt = {each.move_count: each for each in decisions_in(deal, seat)}
            findings = [
                _finding(open_to_doubt.pop(each.move_count), each) for each in kept.findings
            ]
            expert = _after(deal.restarted(), kept.expert.split())
        except (ValueError, KeyError, IllegalMoveError):
            return None
        findings.sort(key=lambda finding: finding.decision.move_count)
        return cls(deal, seat, tuple(findings), expert) if expert.is_over else None


def _finding(decision: Decision, kept: _KeptFinding) -> Finding:
    better = _after(decision.before, kept.better).moves[decision.move_count :]
    if len(better) != len(decision.made) or set(better) == set(decision.made):
        raise ValueError("it is no other way to make this decision")
    return Finding(decision, better, kept.cost)


def _after(deal: Deal, moves: Iterable[str]) -> Deal:
    for move in moves:
        deal = deal.play(move)
    return deal
