"""The moves worth a thought, and what the policy makes of each."""

import numpy as np

from batak_desktop.bots.chance import seed_for
from batak_desktop.bots.heuristic.giving import gift_worths
from batak_desktop.bots.heuristic.good_sense import blunders
from batak_desktop.bots.policy.cards import rate_cards
from batak_desktop.bots.policy.network import Policy
from batak_desktop.engine.cards import Card
from batak_desktop.engine.moves import Move
from batak_desktop.engine.position import Phase
from batak_desktop.engine.view import View

from .endings import in_last_tricks, undominated
from .positions import bidding_so_far, declaring_so_far, moves_of
from .trials import Trials


def rated_moves(trials: Trials, policy: Policy) -> dict[Move, float]:
    """The policy's scores, the highest first, without the blunders and the cards that are
    dominated in the last tricks."""
    # Any deal will do: the networks are told only what the seat can see.
    view, only = trials.view, np.zeros(1, np.intp)
    if view.phase is Phase.EXCHANGING:
        return dict(sorted(gift_worths(view).items(), key=lambda each: -each[1]))
    if view.phase is Phase.PLAYING:
        options, scores = rate_cards(trials.table.select(only), policy.cards)
    elif view.phase is Phase.BIDDING:
        options = bidding_so_far(view, trials.deals.select(only), 0, trials.rng).options(only)
        scores = policy.calls.scores(options)
    else:
        options = declaring_so_far(view, trials.deals.select(only)).options()
        scores = policy.hands.scores(options)
    rated, foolish = zip(moves_of(view, options.move), scores.tolist(), strict=True), blunders(view)
    ranked = dict(sorted(rated, key=lambda each: -each[1]))
    moves = list(ranked)
    if in_last_tricks(view):
        moves = undominated(view, policy, moves, seed_for(view, "ending"))
    sensible = [move for move in moves if move not in foolish] or moves
    return {move: ranked[move] for move in sensible}


def equals(view: View, move: Move) -> tuple[Move, ...]:
    """The legal cards that no card still in play separates from this one, from the lowest."""
    if not isinstance(move, Card) or view.phase is not Phase.PLAYING:
        return (move,)
    cards = [card for card in view.legal_moves() if isinstance(card, Card)]
    gone = {play.card for trick in view.tricks for play in trick.plays} | {*view.buried, *cards}

    def touches(card: Card) -> bool:
        between = range(min(card.rank, move.rank), max(card.rank, move.rank))
        return card.suit == move.suit and all(Card(card.suit, rank) in gone for rank in between)

    return tuple(filter(touches, cards))
