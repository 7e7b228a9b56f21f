"""Judging moves by playing the hand out, with the learned policy, on deals that are likely."""

from collections.abc import Iterable, Sequence

import numpy as np
from threadpoolctl import ThreadpoolController

from batak_desktop.bots.chance import seed_for
from batak_desktop.bots.estimates import Estimate, Evaluation
from batak_desktop.bots.heuristic import blunders, casual
from batak_desktop.bots.policy.network import policy_for
from batak_desktop.bots.simulator.batch import (
    NO_BID,
    Array,
    margins,
    points,
    side_bids,
    side_points,
    trick_worth,
)
from batak_desktop.engine.cards import Card
from batak_desktop.engine.moves import PASS, Bid, Move
from batak_desktop.engine.position import Phase
from batak_desktop.engine.view import View

from .stakes import prize, standings_matter
from .trials import rated_moves, try_moves

# On a busy machine, BLAS threads that wait for each other make a search many times slower.
_THREADS = ThreadpoolController()

EXPERT_EFFORT = 2400
_QUICK_EFFORT = 400
_FEWEST_DEALS = 24
# Playouts run in rounds of at most this many, which bounds the memory.
_ROUND = 2400
_SHORTLIST = 5
# For cards, and for all other moves: what a point of the policy's score is worth in tricks, how
# far that may be out, and the gap in score beyond which a move is not worth trying.
_CARD_TRUST = (0.03, 0.2, 10.0)
_OTHER_TRUST = (1.0, 0.18, 0.6)
# An odd card must be better by this many tricks, and by so many standard errors besides.
_ODD_TRICKS, _ODD_ERRORS = 0.02, 1.0


def evaluate(
    view: View, seed: int | str, effort: int = EXPERT_EFFORT, include: Iterable[Move] = ()
) -> Evaluation:
    """Estimates every card and trump, the likelier calls and burials, and those in `include`.

    `effort` is the number of playouts, shared among the moves.
    """
    legal = view.legal_moves()
    if not legal:
        raise ValueError(f"seat {view.seat} has no move to make")
    ratings = _ratings(view)
    moves = list(ratings)
    if view.phase is Phase.BIDDING and not _decisive(view, moves):
        moves = [move for place, move in enumerate(moves) if place < _SHORTLIST or move is PASS]
    # Each of these stands for its run of equals, or is a blunder that a person might still make.
    extra = legal if view.phase in (Phase.PLAYING, Phase.NAMING_TRUMP) else ()
    for move in (*include, *extra):
        if move not in legal:
            raise ValueError(f"{move} is not a legal move")
        if not any(move in _equals(view, other) for other in moves):
            moves.append(_equals(view, move)[0])
    return _search(view, seed, effort, moves, ratings, bids_stand=True)


def best_move(view: View, seed: int | str, effort: int) -> Move:
    """Searches only the moves that the policy leaves in doubt."""
    ratings = _ratings(view)
    moves = list(ratings)
    if not _decisive(view, moves):
        odd = blunders.oddities(view)
        plain = next(move for move in moves if move not in odd)
        bar = ratings[moves[0]] - _trust(view)[2]
        moves = [move for move in moves[:_SHORTLIST] if ratings[move] > bar]
        moves += [plain] * (plain not in moves)
    return moves[0] if len(moves) == 1 else _search(view, seed, effort, moves, ratings).best


def quick_move(view: View, seed: int | str) -> Move:
    """Bids by counting and plays by the policy. Only the standings are worth a short search."""
    if standings_matter(view):
        return best_move(view, seed, _QUICK_EFFORT)
    if view.phase is Phase.BIDDING:
        return casual.call(view)
    odd = blunders.oddities(view)
    return next(move for move in _ratings(view) if move not in odd)


def _ratings(view: View) -> dict[Move, float]:
    """The policy's scores, the highest first, without the blunders."""
    ratings, foolish = rated_moves(view, policy_for(view.rules.variant)), blunders.blunders(view)
    ranked = sorted(ratings, key=ratings.__getitem__, reverse=True)
    return {move: ratings[move] for move in ranked if move not in foolish}


def _trust(view: View) -> tuple[float, float, float]:
    return _CARD_TRUST if view.phase is Phase.PLAYING else _OTHER_TRUST


def _decisive(view: View, moves: Sequence[Move]) -> bool:
    """Whether the match may turn on this move. The policy knows only points."""
    everything = view.rules.trick_count
    for_king = view.rules.king and (view.contract == everything or Bid(everything) in moves)
    return for_king or standings_matter(view)


def _equals(view: View, move: Move) -> tuple[Move, ...]:
    """The legal cards that no card still in play separates from this one, from the lowest."""
    if not isinstance(move, Card) or view.phase is not Phase.PLAYING:
        return (move,)
    cards = [card for card in view.legal_moves() if isinstance(card, Card)]
    gone = {play.card for trick in view.tricks for play in trick.plays} | {*view.buried, *cards}

    def touches(card: Card) -> bool:
        between = range(min(card.rank, move.rank), max(card.rank, move.rank))
        return card.suit == move.suit and all(Card(card.suit, rank) in gone for rank in between)

    return tuple(filter(touches, cards))


def _search(
    view: View,
    seed: int | str,
    effort: int,
    moves: list[Move],
    ratings: dict[Move, float],
    bids_stand: bool = False,
) -> Evaluation:
    rounds = max(-(-effort // _ROUND), 1)
    size = max(effort // (rounds * len(moves)), _FEWEST_DEALS)
    decisive = _decisive(view, list(ratings))
    with _THREADS.limit(limits=1):
        parts = [
            _round(view, moves, size, seed_for(view, seed) + number, decisive, bids_stand)
            for number in range(rounds)
        ]
    samples, weights = (np.concatenate(part, axis=-1) for part in zip(*parts, strict=True))
    weights /= rounds
    own, margin, worth, made = (samples * weights).sum(axis=-1).tolist()
    bound = view.phase is Phase.BIDDING or any(
        view.bids[seat] is not None for seat in view.rules.side_of(view.seat)
    )
    estimates = [
        Estimate(
            move,
            own[index],
            margin[index],
            worth[index],
            min(made[index], 1.0) if bound and move is not PASS else None,
            tuple(samples[2, index].tolist()),
            _equals(view, move),
        )
        for index, move in enumerate(moves)
    ]
    estimates.sort(key=lambda estimate: -estimate.worth)
    evaluation = Evaluation(tuple(estimates), moves[0], tuple(weights.tolist()))
    rated = {move: ratings[move] for move in moves if move in ratings}
    return evaluation._replace(best=_weigh_up(view, evaluation, rated, decisive))


def _round(
    view: View, moves: list[Move], size: int, seed: int, decisive: bool, bids_stand: bool
) -> tuple[Array, Array]:
    """Points, margin, worth and whether the bid is made, by move and deal; and the weights."""
    rules, seat, policy = view.rules, view.seat, policy_for(view.rules.variant)
    bids, taken, weights = try_moves(view, policy, moves, size, seed)
    scores = points(rules, bids, taken)
    own, margin = side_points(rules, scores)[seat], margins(rules, scores)[seat]
    worth = margin + prize(view, bids, taken, scores) if decisive else margin
    if bids_stand and view.phase is Phase.BIDDING and rules.has_auction:
        bids, taken, _ = try_moves(view, policy, moves, size, seed, stand=True)
        scores = points(rules, bids, taken)
    made = (side_bids(rules, bids)[seat] != NO_BID) & (scores[seat] > 0)
    return np.stack((own, margin, worth, made)).reshape(4, len(moves), -1), weights


def _weigh_up(
    view: View, evaluation: Evaluation, ratings: dict[Move, float], decisive: bool
) -> Move:
    """Blends the search with the policy, trusting each as far as its error allows."""
    trick, odd = trick_worth(view.rules), blunders.oddities(view)
    rate, doubt, _ = _trust(view)
    doubt *= trick * (20 if decisive else 1)
    usual = next(move for move in ratings if move not in odd)

    def merit(move: Move) -> float:
        found, error = evaluation.gap(move, usual)
        # No sample is large enough to show that two moves never differ.
        error = max(error, trick / len(evaluation.weights))
        expected = (ratings[move] - ratings[usual]) * rate * trick
        gain = (found * doubt**2 + expected * error**2) / (doubt**2 + error**2)
        return gain - (move in odd) * (_ODD_TRICKS * trick + _ODD_ERRORS * error)

    return max(ratings, key=merit)
