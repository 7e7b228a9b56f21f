"""Makes a puzzle of the player's own mistake, where there is one in it."""

from concurrent.futures import Future
from enum import Enum, auto

from batak_desktop.bots.process.worker import Worker
from batak_desktop.bots.solver import OverBudgetError, solve
from batak_desktop.engine import Match
from batak_desktop.engine.cards import Card

from .best_play import tricks_of
from .puzzle import Puzzle

# About a quarter of a second. Every later card of the puzzle has to be solved too.
BUDGET = 1_000_000


class NoPuzzle(Enum):
    # As the cards lay, the card played loses nothing: it was wrong on the odds alone.
    COSTS_NOTHING = auto()
    # The seat or its partner had tricks to avoid.
    WANTS_FEWER = auto()
    TOO_LONG = auto()


def ask_puzzle(worker: Worker, before: Match, played: Card) -> Future[Puzzle | NoPuzzle]:
    return worker.submit(puzzle_in, before, played)


def puzzle_in(before: Match, played: Card, budget: int = BUDGET) -> Puzzle | NoPuzzle:
    deal, seat = before.deal, before.actor
    assert seat is not None
    side = deal.rules.side_of(seat)
    if any(deal.bids[each] == 0 and not deal.taken[each] for each in side):
        return NoPuzzle.WANTS_FEWER
    try:
        values = solve(deal, side, budget=budget)
    except OverBudgetError:
        return NoPuzzle.TOO_LONG
    goal = max(values.values())
    if values[played] == goal:
        return NoPuzzle.COSTS_NOTHING
    at_best, as_played = (
        deal.score_so_far(seat, tricks - tricks_of(deal, side)).points
        for tricks in (goal, values[played])
    )
    if at_best < as_played:
        return NoPuzzle.WANTS_FEWER
    solution = tuple(str(card) for card, value in values.items() if value == goal)
    return Puzzle(goal=goal, solution=solution, record=before.without_seed().to_record())
