"""A view and its moves, put in the simulator's terms."""

from collections.abc import Sequence

import numpy as np

from batak_desktop.bots.bits import SUITS, card_of, mask
from batak_desktop.bots.policy.bidding import PASSES, Bidding
from batak_desktop.bots.policy.declaring import Declaring
from batak_desktop.bots.simulator.batch import NO_BID, Array, trump_first
from batak_desktop.bots.simulator.dealing import Deals
from batak_desktop.bots.simulator.luck import Luck
from batak_desktop.bots.simulator.table import SimulatedTable
from batak_desktop.engine.cards import Card
from batak_desktop.engine.moves import PASS, Bid, Move
from batak_desktop.engine.position import Phase
from batak_desktop.engine.view import View


def bidding_so_far(view: View, deals: Deals, share_by_count: float, rng: Luck) -> Bidding:
    cards = deals.hands, deals.face_down
    bidding = Bidding.start(
        view.rules, view.first_speaker, view.forced_bid, cards, share_by_count, rng
    )
    for seat, call in view.calls:
        if isinstance(call, Bid):
            bidding.said[seat] = call.tricks
        else:
            bidding.passed[seat] = True
    bidding.turn = view.seat
    return bidding


def declaring_so_far(view: View, deals: Deals) -> Declaring:
    trump, games = trump_of(view), len(deals.face_down)
    buried = np.full(games, mask(view.buried))
    return Declaring(
        view.rules,
        hands=trump_first(deals.hands, trump),
        kitty=trump_first(deals.face_down ^ buried, trump),
        bids=bids_of(view, games),
        leader=np.full(games, view.seat),
        buried=trump_first(buried, trump),
        trump_named=view.trump is not None,
        burials=view.buried_count,
    )


def before_the_lead(view: View, deals: Deals) -> SimulatedTable:
    trump, games = trump_of(view), len(deals.face_down)
    leader = np.full(games, view.first_speaker if view.declarer is None else view.declarer)
    hands, buried = trump_first(deals.hands, trump), trump_first(deals.face_down, trump)
    return SimulatedTable.start(view.rules, hands, bids_of(view, games), leader, buried)


def bids_of(view: View, games: int) -> Array:
    return np.array([[NO_BID if bid is None else bid] for bid in view.bids]).repeat(games, axis=1)


def trump_of(view: View) -> int:
    """The suit that the simulator swaps with the first."""
    return SUITS.index(view.trump or SUITS[0])


def codes_of(view: View, moves: Sequence[Move]) -> Array:
    def code(move: Move) -> int:
        if isinstance(move, Card):
            return mask((move,))
        if isinstance(move, Bid):
            return move.tricks
        return PASSES if move is PASS else SUITS.index(move)

    codes = np.array([code(move) for move in moves], np.int64)
    are_cards = view.phase in (Phase.BURYING, Phase.PLAYING)
    return trump_first(codes, trump_of(view)) if are_cards else codes


def moves_of(view: View, codes: Array) -> list[Move]:
    if view.phase is Phase.BIDDING:
        return [PASS if code == PASSES else Bid(code) for code in codes.tolist()]
    if view.trump is None:
        return [SUITS[code] for code in codes]
    return list(map(card_of, trump_first(codes, trump_of(view)).tolist()))
