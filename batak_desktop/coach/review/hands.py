"""One seat's part in a finished hand, and the short jobs that review it."""

from collections.abc import Callable, Generator, Sequence
from functools import partial
from typing import Any, NamedTuple, ParamSpec, TypeVar

from batak_desktop.bots.process.steps import Steps, finish
from batak_desktop.engine.deal import Deal
from batak_desktop.engine.view import View

from . import jobs
from .findings import Assessment, Decision, Finding, HandReview, Judgement

P = ParamSpec("P")
T = TypeVar("T")


class Job(NamedTuple):
    """A call for the bots' process, and the share of the work that came before it."""

    call: partial[Any]
    progress: float


# Send each job's result back for the next job.
Jobs = Generator[Job, Any, T]


def in_steps(work: Jobs[T]) -> Steps[T]:
    """A job at each step, in this process, which loads NumPy."""
    answer = None
    try:
        while True:
            answer = work.send(answer).call()
            yield
    except StopIteration as end:
        result: T = end.value
        return result


def run(work: Jobs[T]) -> T:
    return finish(in_steps(work))


def _ask(progress: float, function: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> Jobs[T]:
    answer: T = yield Job(partial(function, *args, **kwargs), progress)
    return answer


class Hand(NamedTuple):
    deal_index: int
    number: int
    deal: Deal
    seat: int
    # As they stood before it.
    totals: tuple[int, ...]
    # All that the seat's player chose, also in the place of a partner who was the declarer.
    decisions: tuple[Decision, ...]

    def view(self, decision: Decision) -> View:
        return View.of(decision.before, decision.seat, self.number, self.totals)

    def review(self) -> Jobs[HandReview]:
        judged = []
        for done, decision in enumerate(self.decisions):
            judgement = yield from self._judge(decision, done / len(self.decisions))
            judged.append((decision, judgement))
        hindsight = yield from _ask(1, jobs.look_back, self.deal, self.seat)
        return HandReview(self.deal, self.seat, tuple(judged), hindsight)

    def experts_play(self, levels: Sequence[str | None]) -> Jobs[Deal]:
        """`levels` is by seat."""
        for_partner = any(decision.seat != self.seat for decision in self.decisions)
        again = self.deal.restarted()
        while not again.is_over:
            share = len(again.tricks) / again.rules.trick_count
            table = self.deal, self.seat, for_partner, levels, self.number, self.totals
            again = yield from _ask(share, jobs.play_on, again, *table)
        return again

    def _judge(self, decision: Decision, progress: float) -> Jobs[Judgement]:
        view = self.view(decision)
        cost, stake, verdict = yield from _ask(progress, jobs.judge, view, decision.made)
        if verdict is None or (verdict.mark is Assessment.GOOD and decision.is_helped):
            return Judgement(cost, stake)
        verdict = yield from _ask(progress, jobs.explained, view, Finding(decision, verdict))
        if verdict.reason:
            return Judgement(
                cost, stake, verdict._replace(reason=verdict.reason.told_to(self.seat))
            )
        return Judgement(cost, stake, None if verdict.mark is Assessment.GOOD else verdict)
