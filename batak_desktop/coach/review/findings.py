"""What the review of one hand has found."""

from enum import StrEnum, auto
from typing import NamedTuple

from batak_desktop.coach.explain.lines import Lines
from batak_desktop.coach.explain.why import Reason
from batak_desktop.engine.deal import Deal
from batak_desktop.engine.moves import Move
from batak_desktop.engine.position import Phase
from batak_desktop.engine.view import View

from .kinds import Kind, kind_of


class Decision(NamedTuple):
    """A real choice of the player's. All the buried cards are one decision."""

    before: Deal
    made: tuple[Move, ...]

    @property
    def seat(self) -> int:
        assert self.before.actor is not None
        return self.before.actor

    @property
    def view(self) -> View:
        """Without the standings, which `Hand.view` has."""
        return View.of(self.before, self.seat)

    @property
    def move_count(self) -> int:
        return len(self.before.moves)


class Mark(StrEnum):
    MISTAKE = auto()
    # A bid that a bold expert would make too.
    STYLE = auto()
    # A card that is clearly better than the natural one.
    GOOD = auto()


class Verdict(NamedTuple):
    # What the move made was set against: the better move, or for a good play the natural one.
    instead: tuple[Move, ...]
    # Between the two, in expected points over those of the rivals.
    gap: float
    mark: Mark = Mark.MISTAKE
    reason: Reason | None = None
    lines: Lines | None = None
    # For calls: how often the one made and the other are made good. A pass has None.
    chances: tuple[float | None, float | None] = (None, None)


class Finding(NamedTuple):
    decision: Decision
    verdict: Verdict

    @property
    def better(self) -> tuple[Move, ...]:
        return self.decision.made if self.verdict.mark is Mark.GOOD else self.verdict.instead

    @property
    def worse(self) -> tuple[Move, ...]:
        return self.verdict.instead if self.verdict.mark is Mark.GOOD else self.decision.made

    @property
    def cost(self) -> float:
        return self.verdict.gap if self.verdict.mark is Mark.MISTAKE else 0.0

    @property
    def in_play(self) -> bool:
        """The calls, the trump and the burial count as bidding."""
        return self.decision.before.phase is Phase.PLAYING

    @property
    def reason(self) -> Reason | None:
        return self.verdict.reason

    @property
    def kind(self) -> Kind:
        return kind_of(self.decision.before.phase, self.worse[0], self.better[0], self.reason)


class HandReview(NamedTuple):
    deal: Deal
    seat: int
    # In the order of play.
    findings: tuple[Finding, ...]
    # The same cards, with the expert in the player's seat.
    expert: Deal
    # The most that the seat's side could be sure of with every card open, if the solver found it.
    open_tricks: int | None = None

    @property
    def mistakes(self) -> list[Finding]:
        return [each for each in self.findings if each.verdict.mark is Mark.MISTAKE]

    @property
    def lost_bidding(self) -> float:
        return sum(finding.cost for finding in self.findings if not finding.in_play)

    @property
    def lost_play(self) -> float:
        return sum(finding.cost for finding in self.findings if finding.in_play)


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
