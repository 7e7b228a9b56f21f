"""Judging moves by playing the hand out, and by solving it, on deals that are likely."""

from collections.abc import Iterable, Sequence

import numpy as np
from threadpoolctl import ThreadpoolController

from batak_desktop.bots.chance import seed_for
from batak_desktop.bots.estimates import Estimate, Evaluation
from batak_desktop.bots.policy.network import policy_for
from batak_desktop.bots.simulator.batch import Array, margins, points, side_points
from batak_desktop.bots.styles import WARY, Style
from batak_desktop.engine.moves import PASS, Move
from batak_desktop.engine.position import Phase, tricks_left
from batak_desktop.engine.view import View

from .belief import INFERRED, Belief
from .bid_bonuses import bid_bonuses
from .candidates import equals, rated_moves
from .endings import in_last_tricks
from .ranking import Ranking, Threshold, worth_of
from .sane_bids import checked_count, sane_calls
from .solving import Solutions, is_worth_solving
from .stakes import is_decisive
from .trials import CHANCE_DEALS, Outcomes, Trials

# On a busy machine, BLAS threads that wait for each other make a search many times slower.
_THREADS = ThreadpoolController()

# An effort is a number of playouts. The solver's budget follows from it.
EXPERT_EFFORT = 4200
_NODES_PER_PLAYOUT, _PLAYOUTS_PER_SOLVED_DEAL = 90, 30
# A pair's early cards take so long to solve that those nodes leave few deals. `expert` has the
# time for more, which a review of a whole match has not.
_PAIR_NODE_FACTOR = 4
_FEWEST_DEALS = 24
# The deals in the pool, as a share of the effort; then the share of those that each stage uses.
_POOL, _STAGES = 1 / 6, (0.07, 0.3, 1.0)
# `evaluate` works in rounds of at most this many playouts, which bounds the memory.
_ROUND = 4800
_SHORTLIST = 5
# What `strong` spends in the last tricks, and when the match is at stake. Otherwise it checks
# the policy's move on so many deals, and leaves it only for one that is plainly better.
_QUICK_EFFORT, _CHECK_DEALS, _PLAINLY = 600, 32, Threshold(0.1, 2.0)
_CHECK_NODES, _CHECK_TRICKS = 120_000, 11


def evaluate(
    view: View,
    seed: int | str,
    effort: int = EXPERT_EFFORT,
    include: Iterable[Move] = (),
    belief: Belief = INFERRED,
) -> Evaluation:
    """Estimates every card and trump, the likelier calls and burials, and those in `include`.

    `effort` is the number of playouts, shared among the moves.
    """
    legal = view.legal_moves()
    if not legal:
        raise ValueError(f"seat {view.seat} has no move to make")
    policy, decisive, luck = policy_for(view.rules.variant), is_decisive(view), seed_for(view, seed)
    ratings = rated_moves(Trials(view, policy, 1, luck), policy)
    moves = _shortlist(view, list(ratings), decisive)
    # Each of these stands for its run of equals, or is a blunder that a person might still make.
    extra = legal if view.phase in (Phase.PLAYING, Phase.NAMING_TRUMP) else ()
    covered = {equal for move in moves for equal in equals(view, move)}
    for move in (*include, *extra):
        if move not in legal:
            raise ValueError(f"{move} is not a legal move")
        if move not in covered:
            moves.append(equals(view, move)[0])
            covered.update(equals(view, move))
    rounds = max(-(-effort // _ROUND), 1)
    size = max(effort // (rounds * len(moves)), _FEWEST_DEALS)
    parts, made = [], np.zeros(len(moves))
    with _THREADS.limit(limits=1):
        for number in range(rounds):
            trials = Trials(view, policy, size, luck + number, belief)
            parts.append(standing := trials.run(moves, size))
            if view.phase is Phase.BIDDING and view.rules.has_auction:
                standing = trials.run(moves, size, bids_stand=True)
            made += standing.made(view).reshape(len(moves), -1) @ standing.weights / rounds
    results, solutions = Outcomes.joined(parts), _solutions(trials, effort)
    if solutions:
        solutions.solve(min(effort, EXPERT_EFFORT) * _NODES_PER_PLAYOUT)
    sane = moves
    if view.phase is Phase.BIDDING:
        rated = {move: float(n) for move, n in zip(moves, made, strict=True) if move in ratings}
        sane = sane_calls(view, rated)
    ranking = Ranking(view, {move: ratings[move] for move in ratings if move in sane}, decisive)
    best = ranking.contenders(moves, results, solutions)[0]
    estimates = _estimates(view, moves, results, made, decisive)
    return Evaluation(estimates, best, tuple(results.weights.tolist()))


def expert_move(view: View, seed: int | str, style: Style = WARY) -> Move:
    node_factor = _PAIR_NODE_FACTOR if view.rules.scores_as_pairs else 1
    return best_move(view, seed, EXPERT_EFFORT, style, node_factor)


def best_move(
    view: View,
    seed: int | str,
    effort: int,
    style: Style = WARY,
    node_factor: int = 1,
    belief: Belief = INFERRED,
) -> Move:
    """Tries every move on a few deals, and spends the rest on those that stay in doubt.

    `node_factor` multiplies the solver's nodes.
    """
    policy, decisive = policy_for(view.rules.variant), is_decisive(view)
    fewest = CHANCE_DEALS if view.phase is Phase.BIDDING else _FEWEST_DEALS
    pool = max(round(effort * _POOL), fewest)
    with _THREADS.limit(limits=1):
        trials = Trials(view, policy, pool, seed_for(view, seed), belief)
        ratings = rated_moves(trials, policy)
        extra = bid_bonuses(trials, list(ratings), style)
        moves = _shortlist(view, list(ratings), decisive, extra)
        if view.phase is Phase.BIDDING:
            moves = sane_calls(view, trials.chances(moves))
        ranking = Ranking(view, ratings, decisive, extra)
        solutions = _solutions(trials, effort)
        for share in _STAGES:
            size = min(round(pool * share), effort // len(moves), trials.worth_trying)
            if len(moves) > 1 and (pool * share >= _FEWEST_DEALS or share == _STAGES[-1]):
                if solutions:
                    solutions.solve(effort * _NODES_PER_PLAYOUT * node_factor, share)
                results = trials.run(moves, max(size, _FEWEST_DEALS))
                moves = ranking.contenders(moves, results, solutions)
    return moves[0]


def quick_move(view: View, seed: int | str, style: Style = WARY) -> Move:
    """Bids by counting and plays by the policy, and checks both against a few likely deals."""
    if is_decisive(view) or in_last_tricks(view):
        return best_move(view, seed, _QUICK_EFFORT, style)
    policy = policy_for(view.rules.variant)
    if view.phase is Phase.BIDDING:
        with _THREADS.limit(limits=1):
            return checked_count(Trials(view, policy, CHANCE_DEALS, seed_for(view, seed)), style)
    trials = Trials(view, policy, _CHECK_DEALS, seed_for(view, seed))
    ratings = rated_moves(trials, policy)
    moves, solutions = list(ratings), None
    if len(moves) == 1:
        return moves[0]
    if tricks_left(view) <= _CHECK_TRICKS and is_worth_solving(view):
        solutions = Solutions(trials, _CHECK_DEALS)
        solutions.solve(_CHECK_NODES)
    ranking = Ranking(view, ratings, decisive=False, to_differ=_PLAINLY)
    return ranking.contenders(moves, trials.run(moves, _CHECK_DEALS), solutions)[0]


def _shortlist(
    view: View, moves: list[Move], decisive: bool, tempting: Iterable[Move] = ()
) -> list[Move]:
    if view.phase is not Phase.BIDDING or decisive:
        return moves
    kept = {*moves[:_SHORTLIST], PASS, *tempting}
    return [move for move in moves if move in kept]


def _solutions(trials: Trials, effort: int) -> Solutions | None:
    deals = max(min(effort, EXPERT_EFFORT) // _PLAYOUTS_PER_SOLVED_DEAL, _CHECK_DEALS)
    return Solutions(trials, deals) if is_worth_solving(trials.view) else None


def _estimates(
    view: View, moves: Sequence[Move], results: Outcomes, made: Array, decisive: bool
) -> tuple[Estimate, ...]:
    rules, seat = view.rules, view.seat
    scores = points(rules, results.bids, results.taken)
    figures = side_points(rules, scores)[seat], margins(rules, scores)[seat]
    samples = np.stack((*figures, worth_of(view, results, decisive))).reshape(3, len(moves), -1)
    own, margin, worth = (samples * results.weights).sum(axis=-1).tolist()
    bound = view.phase is Phase.BIDDING or view.contract.target(seat) is not None
    estimates = (
        Estimate(
            move,
            own[index],
            margin[index],
            worth[index],
            min(float(made[index]), 1.0) if bound and move is not PASS else None,
            tuple(samples[2, index].tolist()),
            equals(view, move),
        )
        for index, move in enumerate(moves)
    )
    return tuple(sorted(estimates, key=lambda estimate: -estimate.worth))
