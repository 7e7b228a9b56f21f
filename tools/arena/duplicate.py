"""One deal played from every seat, and the interval over many deals."""

from collections.abc import Callable, Sequence
from functools import cache
from statistics import fmean, stdev
from typing import NamedTuple

from batak_desktop.bots import LEVELS, create_bot
from batak_desktop.bots.heuristic import rules_of_thumb
from batak_desktop.engine import Match, Rules
from batak_desktop.engine.deal import Deal
from batak_desktop.engine.moves import Move
from batak_desktop.engine.position import Phase
from batak_desktop.engine.standings import side_total
from batak_desktop.engine.view import View

from .baseline import Baseline, compiled
from .blind import Blind
from .other_version import ask

PLAYERS = ("blind", *LEVELS, "baseline")
Player = Callable[[View], Move]


def player(name: str, seed: str) -> Player:
    if name == "blind":
        return Blind(seed).choose
    return (Baseline(seed, compiled()) if name == "baseline" else create_bot(name, seed)).choose


class Duel(NamedTuple):
    """The contender holds one side, and its rival all the others."""

    rules: Rules
    contender: str
    rival: str
    seed: str
    # Rules of thumb bid, name trump and bury for everyone, which leaves card play alone.
    fixed_contracts: bool = False
    # A Python with another version of the game installed, whose level is then the rival.
    rival_python: str | None = None

    def hands(self, number: int) -> list[Deal]:
        """The deal of this number, played out with the contender on each side in turn."""
        match = Match.start(self.rules, seed=f"{self.seed}/{number}")
        # As in a match, two deals in three have an exchange. Rules of thumb run up its debts.
        while self.rules.has_quotas and match.hand_number <= number % 3:
            while match.actor is not None:
                match = match.play(rules_of_thumb.choose(match.view(match.actor)))
            match = match.next_deal()
        start = match.deal
        # A player is a function of its view, so positions that recur are thought about once.
        seed = f"player {number}"
        contender, rival = (cache(player(name, seed)) for name in (self.contender, self.rival))
        hands = []
        for side in self.rules.sides:
            deal = start
            while (actor := deal.actor) is not None:
                choose: Player = contender if actor in side else rival
                if self.fixed_contracts and deal.phase is not Phase.PLAYING:
                    choose = rules_of_thumb.choose
                if choose is rival and self.rival_python:
                    deal = deal.play(ask(self.rival_python, self.rival, seed, deal))
                else:
                    deal = deal.play(choose(View.of(deal, actor)))
            hands.append(deal)
        return hands

    def lead(self, number: int) -> float:
        """The contender's points a hand above its rivals' mean, on the deal of this number."""
        return fmean(map(margin, self.hands(number), self.rules.sides))


def margin(deal: Deal, side: tuple[int, ...]) -> float:
    if deal.scores is None:
        return 0.0
    points = [score.points for score in deal.scores]
    totals = {other: side_total(deal.rules, points, other[0]) for other in deal.rules.sides}
    return totals.pop(side) - fmean(totals.values())


def interval(leads: Sequence[float]) -> tuple[float, float]:
    """The mean, and half the width of its 95% interval."""
    return fmean(leads), 1.96 * stdev(leads) / len(leads) ** 0.5
