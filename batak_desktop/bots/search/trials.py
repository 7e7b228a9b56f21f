"""One seat's decision: its moves as the policy rates them, and each move tried on likely deals."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from batak_desktop.bots.bits import SUITS, card_of, mask
from batak_desktop.bots.policy.bidding import PASSES, Bidding
from batak_desktop.bots.policy.contracts import Contracts
from batak_desktop.bots.policy.features import card_options, distinct_cards
from batak_desktop.bots.policy.network import Policy
from batak_desktop.bots.policy.playout import play_out
from batak_desktop.bots.simulator.batch import NO_BID, Array, trump_first
from batak_desktop.bots.simulator.dealing import Deals, deal_unseen
from batak_desktop.engine.cards import Card
from batak_desktop.engine.moves import PASS, Bid, Move
from batak_desktop.engine.position import Phase
from batak_desktop.engine.view import View

from .belief import likely_deals, replay, thin

_STRANGERS = 0.4
_REPLAYED_PER_DEAL = 1.5


class Results(NamedTuple):
    """Bids and tricks by seat, of every move on every deal: the first move's deals come first."""

    bids: Array
    taken: Array
    weights: Array


def rated_moves(view: View, policy: Policy) -> dict[Move, float]:
    """The moves worth a thought, with the policy's score for each."""
    # Any deal will do: the networks are told only what the seat can see.
    rng, only = np.random.default_rng(0), np.zeros(1, np.intp)
    deals = deal_unseen(view, 1, rng)
    if view.phase is Phase.BIDDING:
        network, options = policy.calls, bidding_so_far(view, deals, 0, rng).options(only)
    elif view.phase is Phase.PLAYING:
        table = replay(view, deals, None)[0]
        network, options = policy.cards, card_options(table, distinct_cards(table), only)
    else:
        network, options = policy.hands, _contracts(view, deals).options()
    moves = (_move_of(view, code) for code in options.move)
    return dict(zip(moves, network.scores(options).tolist(), strict=True))


def try_moves(
    view: View, policy: Policy, moves: Sequence[Move], size: int, seed: int, stand: bool = False
) -> Results:
    """Follows each move to the end of the hand on about `size` deals.

    With `stand`, nobody outbids a bid. The same seed gives the same deals.
    """
    rng = np.random.default_rng(seed)
    if view.phase is Phase.PLAYING:
        deals, weights = likely_deals(view, round(size * _REPLAYED_PER_DEAL), rng)
        table, likelihood = replay(view, deals, policy.cards)
        kept, weights = thin(weights * likelihood, size, rng)
        table = table.select(np.tile(kept, len(moves)))
        table.play(_codes(view, moves).repeat(len(kept)))
        taken = play_out(table, policy.cards)
        return Results(table.by_seat(table.bids), taken, weights)

    deals, weights = likely_deals(view, size, rng)
    games = np.tile(np.arange(len(weights)), len(moves))
    codes = _codes(view, moves).repeat(len(weights))
    if view.phase is Phase.BIDDING:
        bidding = bidding_so_far(view, deals, _STRANGERS, rng).select(games)
        bidding.stranger[view.seat] = False
        bidding.play(codes)
        bidding.passed |= stand
        contracts = bidding.finish(policy.calls)
    else:
        contracts = _contracts(view, deals).select(games)
        contracts.play(codes)
        games = np.arange(len(games))
    return Results(contracts.bids, contracts.play_out(policy, games), weights)


def bidding_so_far(view: View, deals: Deals, strangers: float, rng: np.random.Generator) -> Bidding:
    cards = deals.hands, deals.face_down
    bidding = Bidding.start(view.rules, view.first_speaker, view.forced_bid, cards, strangers, rng)
    for seat, call in view.calls:
        if isinstance(call, Bid):
            bidding.said[seat] = call.tricks
        else:
            bidding.passed[seat] = True
    bidding.turn = view.seat
    return bidding


def _contracts(view: View, deals: Deals) -> Contracts:
    trump, games = SUITS.index(view.trump or SUITS[0]), len(deals.face_down)
    buried = np.full(games, mask(view.buried))
    return Contracts(
        view.rules,
        hands=trump_first(deals.hands, trump),
        kitty=trump_first(deals.face_down ^ buried, trump),
        bids=np.array([[NO_BID if bid is None else bid] for bid in view.bids]).repeat(games, 1),
        leader=np.full(games, view.seat),
        buried=trump_first(buried, trump),
        trump_named=view.trump is not None,
        burials=view.buried_count,
    )


def _codes(view: View, moves: Sequence[Move]) -> Array:
    def code(move: Move) -> int:
        if isinstance(move, Card):
            return int(trump_first(np.array(mask((move,))), SUITS.index(view.trump or SUITS[0])))
        if isinstance(move, Bid):
            return move.tricks
        return PASSES if move is PASS else SUITS.index(move)

    return np.array([code(move) for move in moves])


def _move_of(view: View, code: Array) -> Move:
    if view.phase is Phase.BIDDING:
        return PASS if code == PASSES else Bid(int(code))
    if view.trump is None:
        return SUITS[int(code)]
    return card_of(int(trump_first(code, SUITS.index(view.trump))))
