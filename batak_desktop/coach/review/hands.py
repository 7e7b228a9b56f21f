"""A match's finished hands, each as the short jobs that review it."""

from collections.abc import Generator, Sequence
from typing import Any, NamedTuple

from batak_desktop.bots.levels import LEVELS
from batak_desktop.engine import Match
from batak_desktop.engine.deal import Deal
from batak_desktop.engine.view import View

from .findings import Decision, Finding, HandReview, decisions_in

# Who sits in for a person, or for a level that this version does not know.
_UNKNOWN_LEVEL = "strong"


class Job(NamedTuple):
    """A call for `Worker.submit`, and the share of the hand's work that came before it."""

    target: str
    args: tuple[object, ...]
    progress: float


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
            args, share = (self.view(decision), decision.made), done / len(decisions) / 2
            if verdict := (yield Job(f"{__package__}.judging:judge", args, share)):
                finding = Finding(decision, verdict)
                if verdict.lines:
                    pair = decision.before, finding.better[0], finding.worse[0], verdict.reason
                    real = yield Job(
                        "batak_desktop.coach.explain.comparison:real_lines", pair, share
                    )
                    finding = Finding(decision, verdict._replace(lines=real or verdict.lines))
                findings.append(finding)
        most = yield Job(f"{__package__}.judging:open_tricks", (self.deal, self.seat), 0.5)
        bots = [level if level in LEVELS else _UNKNOWN_LEVEL for level in levels]
        again = self.deal.restarted()
        while not again.is_over:
            share = (1 + len(again.tricks) / again.rules.trick_count) / 2
            setting = again, self.deal, self.seat, bots, self.number, self.totals
            again = yield Job(f"{__package__}.stand_in:play_on", setting, share)
        return HandReview(self.deal, self.seat, tuple(findings), again, most)


def finished_hands(match: Match, seat: int) -> list[Hand]:
    hands: list[Hand] = []
    totals = (0,) * match.rules.seats
    for index, deal in enumerate(match.deals):
        if scores := deal.scores:
            hands.append(Hand(index, len(hands) + 1, deal, seat, totals))
            totals = tuple(t + score.points for t, score in zip(totals, scores, strict=True))
    return hands
