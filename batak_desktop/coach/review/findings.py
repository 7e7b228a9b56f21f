"""What the review of one hand has found."""

from collections.abc import Iterator
from enum import StrEnum, auto
from typing import NamedTuple

from batak_desktop.bots.estimates import trick_worth
from batak_desktop.coach.explain.lines import Lines
from batak_desktop.coach.explain.why import Reason
from batak_desktop.engine.cards import Card
from batak_desktop.engine.deal import Deal
from batak_desktop.engine.moves import Move
from batak_desktop.engine.position import Phase
from batak_desktop.engine.view import View

from .kinds import MistakeKind, Part, kind_of, part_of

# In `trick_worth`s: the least cost that is called a mistake, and the least that small costs must
# add up to for a hand not to be called well played.
LEAST_MISTAKE, _LEAST_SLIPS = 0.25, 0.4
# No cost counts for more towards skill, or a bid of 13 would be most of what is at stake in a call.
MOST_COUNTED = 1.0


class Decision(NamedTuple):
    """A choice between legal moves. All the cards buried, or given, are one decision."""

    before: Deal
    made: tuple[Move, ...]
    # It was made after a hint, or with other help. It earns no praise and no skill.
    is_helped: bool = False

    @property
    def seat(self) -> int:
        """The seat that decides: the declarer, for the dummy."""
        assert self.before.actor is not None
        return self.before.actor

    @property
    def view(self) -> View:
        """Without the standings, which `Hand.view` has."""
        return View.of(self.before, self.seat)

    @property
    def move_count(self) -> int:
        return len(self.before.moves)

    @property
    def in_play(self) -> bool:
        return self.before.phase is Phase.PLAYING

    @property
    def part(self) -> Part:
        return part_of(self.before, self.seat)


class Assessment(StrEnum):
    MISTAKE = auto()
    # A bid that a bold expert would make too. It is no mistake, but skill counts what it costs,
    # as the score sheet does.
    STYLE = auto()
    # A card that is clearly better than the natural one.
    GOOD = auto()


class MoveVerdict(NamedTuple):
    # What the move made was set against: the better move, or for a good play the natural one.
    instead: tuple[Move, ...]
    # Between the two, in expected points over those of the rivals.
    gap: float
    mark: Assessment = Assessment.MISTAKE
    reason: Reason | None = None
    lines: Lines | None = None
    # For calls: how often the one made and the other are made good. A pass has None.
    chances: tuple[float | None, float | None] = (None, None)
    # Every right card, where the seat could have known one. Such a mistake makes a puzzle.
    answers: tuple[Card, ...] = ()


class Judgement(NamedTuple):
    # In expected points over those of the rivals, whether or not it is enough to be flagged.
    cost: float
    # What a choice made by lot would have cost, with no move counted above `MOST_COUNTED`.
    stake: float
    # None unless there is something clear to say.
    verdict: MoveVerdict | None = None


class Finding(NamedTuple):
    decision: Decision
    verdict: MoveVerdict

    @property
    def better(self) -> tuple[Move, ...]:
        return self.decision.made if self.verdict.mark is Assessment.GOOD else self.verdict.instead

    @property
    def worse(self) -> tuple[Move, ...]:
        return self.verdict.instead if self.verdict.mark is Assessment.GOOD else self.decision.made

    @property
    def cost(self) -> float:
        return self.verdict.gap if self.verdict.mark is Assessment.MISTAKE else 0.0

    @property
    def kind(self) -> MistakeKind:
        phase = self.decision.before.phase
        return kind_of(phase, self.worse[0], self.better[0], self.verdict.reason)


class Hindsight(NamedTuple):
    """What can be said only once the hand is over."""

    # The most that the seat's side could be sure of with every card open, if the solver found it.
    open_tricks: int | None = None
    # Where the side has sunk: how often its bid is made, on what the bidder knew.
    bid_chance: float | None = None


class HandReview(NamedTuple):
    deal: Deal
    seat: int
    # Every decision examined, in the order of play.
    judged: tuple[tuple[Decision, Judgement], ...]
    hindsight: Hindsight = Hindsight()
    # The same cards, with the expert in the player's seat. It is played only for the screen.
    expert: Deal | None = None

    @property
    def findings(self) -> list[Finding]:
        return [Finding(decision, each.verdict) for decision, each in self.judged if each.verdict]

    @property
    def mistakes(self) -> list[Finding]:
        return [each for each in self.findings if each.verdict.mark is Assessment.MISTAKE]

    @property
    def cost(self) -> float:
        return sum(each.cost for _, each in self.judged)

    @property
    def slips(self) -> float:
        """The costs that were too small, or too unsure, to be flagged."""
        return sum(each.cost for _, each in self.judged if not each.verdict)

    @property
    def has_cards(self) -> bool:
        """Whether any card was examined."""
        return any(decision.in_play for decision, _ in self.judged)

    @property
    def is_clean(self) -> bool:
        """No mistake, and no run of small slips either."""
        return not self.mistakes and self.slips < _LEAST_SLIPS * trick_worth(self.deal.rules)

    @property
    def lost_bidding(self) -> float:
        """The gift, the trump and the burial count as bidding."""
        return sum(each.cost for each in self.findings if not each.decision.in_play)

    @property
    def lost_play(self) -> float:
        return sum(each.cost for each in self.findings if each.decision.in_play)


def decisions_of(deal: Deal) -> Iterator[Decision]:
    """Those of every seat."""
    before = deal.restarted()
    for count, move in enumerate(deal.moves):
        if len(before.legal_moves()) > 1 and not before.is_mid_decision:
            yield Decision(before, deal.moves[count:][: before.cards_to_part_with or 1])
        before = before.play(move)


def points_of(deal: Deal, seat: int) -> int:
    """A deal that was passed out has no score."""
    return deal.scores[seat].points if deal.scores else 0
