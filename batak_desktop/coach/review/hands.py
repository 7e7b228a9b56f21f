"""A match's finished hands, each as the short jobs that review it."""

from collections.abc import Callable, Generator, Sequence
from functools import partial
from typing import Any, NamedTuple, ParamSpec, TypeVar

from batak_desktop.bots.levels import LEVELS
from batak_desktop.engine import Match
from batak_desktop.engine.cards import Card
from batak_desktop.engine.deal import Deal
from batak_desktop.engine.view import View

from . import jobs
from .findings import Decision, Finding, HandReview, decisions_in

P = ParamSpec("P")
T = TypeVar("T")

# Who sits in for a person, or for a level that this version does not know.
_UNKNOWN_LEVEL = "strong"


class Job(NamedTuple):
    """A call for the bots' process, and the share of the hand's work that came before it."""

    call: partial[Any]
    progress: float


def _ask(
    progress: float, function: Callable[P, T], *args: P.args, **kwargs: P.kwargs
) -> Generator[Job, T, T]:
    return (yield Job(partial(function, *args, **kwargs), progress))


class Hand(NamedTuple):
    deal_index: int
    number: int
    deal: Deal
    # Whose decisions are reviewed.
    seat: int
    # As they stood before it.
    totals: tuple[int, ...]

    def view(self, decision: Decision) -> View:
        return View.of(decision.before, self.seat, self.number, self.totals)

    def jobs(self, levels: Sequence[str | None]) -> Generator[Job, Any, HandReview]:
        """Send each job's result back for the next job. `levels` is by seat."""
        decisions, findings = decisions_in(self.deal, self.seat), []
        for done, decision in enumerate(decisions):
            view, share = self.view(decision), done / len(decisions) / 2
            if verdict := (yield from _ask(share, jobs.judge, view, decision.made)):
                finding = Finding(decision, verdict)
                better, worse = finding.better[0], finding.worse[0]
                if verdict.lines and isinstance(better, Card) and isinstance(worse, Card):
                    pair = decision.before, better, worse, verdict.reason
                    real = yield from _ask(share, jobs.real_lines, *pair)
                    finding = Finding(decision, verdict._replace(lines=real or verdict.lines))
                findings.append(finding)
        most = yield from _ask(0.5, jobs.open_tricks, self.deal, self.seat)
        bots = [level if level in LEVELS else _UNKNOWN_LEVEL for level in levels]
        again = self.deal.restarted()
        while not again.is_over:
            share = (1 + len(again.tricks) / again.rules.trick_count) / 2
            setting = again, self.deal, self.seat, bots, self.number, self.totals
            again = yield from _ask(share, jobs.play_on, *setting)
        return HandReview(self.deal, self.seat, tuple(findings), again, most)


def finished_hands(match: Match, seat: int) -> list[Hand]:
    hands: list[Hand] = []
    totals = (0,) * match.rules.seats
    for index, deal in enumerate(match.deals):
        if scores := deal.scores:
            hands.append(Hand(index, len(hands) + 1, deal, seat, totals))
            totals = tuple(t + score.points for t, score in zip(totals, scores, strict=True))
    return hands
