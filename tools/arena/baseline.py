"""The yardstick: flat Monte Carlo, finishing by the casual rules. Frozen: do not tune it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from batak_desktop.bots.bits import RANKS, SUITS, mask, suit_mask
from batak_desktop.bots.chance import seed_for
from batak_desktop.bots.policy.bidding import PASSES, expected_tricks
from batak_desktop.bots.policy.network import policy_for
from batak_desktop.bots.search.trials import bidding_so_far
from batak_desktop.bots.simulator.batch import NO_BID, Array, margins, points
from batak_desktop.bots.simulator.dealing import Deals, deal_unseen
from batak_desktop.engine.auction import highest_bid
from batak_desktop.engine.cards import Card
from batak_desktop.engine.moves import Bid, Move
from batak_desktop.engine.position import Phase
from batak_desktop.engine.view import View

from .kernel import Law

# Bids further than this from the hand's count are not worth simulating.
_REACH = 2.5


@dataclass(frozen=True)
class Baseline:
    """Tries each move on the same `playouts` random deals that fit the play so far."""

    seed: int | str
    play_hands: Callable[..., Array]
    playouts: int = 1000

    def choose(self, view: View) -> Move:
        moves = view.legal_moves()
        if len(moves) == 1:
            return moves[0]
        rng = np.random.default_rng(seed_for(view, self.seed))
        deals = deal_unseen(view, self.playouts, rng)
        if view.phase is Phase.BIDDING:
            return self._call(view, deals, rng)
        bids = np.array([[NO_BID if b is None else b] * self.playouts for b in view.bids])
        leader = view.first_speaker if view.declarer is None else view.declarer
        leads = np.full(self.playouts, leader)
        if view.trump is None:
            return SUITS[self._best_trump(view, deals, bids)]
        # Ties go to the lowest card.
        cards = sorted((move for move in moves if isinstance(move, Card)), key=lambda c: c.rank)
        trumps = np.full(self.playouts, suit_mask(view.trump))
        if view.phase is Phase.BURYING:
            cards = [card for card in cards if card == min(c for c in cards if c.suit == card.suit)]
        deals, past = _from_the_start(view, deals)
        worths = [
            self._worth(
                view, deals, trumps, bids, leads, [*past, np.full_like(leads, mask((card,)))]
            )
            for card in cards
        ]
        return cards[int(np.argmax(worths))]

    def _best_trump(self, view: View, deals: Deals, bids: Array) -> int:
        leads = np.full(bids.shape[1], view.seat)
        suits = (np.full_like(leads, suit_mask(suit)) for suit in SUITS)
        return int(np.argmax([self._worth(view, deals, trump, bids, leads) for trump in suits]))

    def _call(self, view: View, deals: Deals, rng: np.random.Generator) -> Move:
        """Each call is followed by the rest of the bidding, with every seat bidding its count."""
        rules, seat, games = view.rules, view.seat, np.arange(self.playouts)
        if rules.has_auction and (high := highest_bid(view.calls)):
            # Whoever leads the auction is given the best hidden hand, or would seem sure to sink.
            strength = expected_tricks(rules, deals.hands)[1]
            strength[seat] = -1
            best, hands = strength.argmax(axis=0), deals.hands
            hands[high[0]], hands[best, games] = hands[best, games], hands[high[0]].copy()
        trumps, expected = expected_tricks(rules, deals.hands)
        count = expected[seat, 0]
        if rules.has_auction:
            bids = np.full((rules.seats, self.playouts // 4), NO_BID)
            bids[seat] = min(round(count), rules.trick_count)
            trumps[seat] = self._best_trump(view, deals.select(games[: bids.shape[1]]), bids)
        bidding = bidding_so_far(view, deals, 1.0, rng)
        bidding.limit[:] = np.floor(expected).clip(1, rules.trick_count)
        bidding.jumps[:] = "yan" in rules.game.house_rules

        def worth(call: Move) -> float:
            branch = bidding.select(games)
            branch.play(np.full_like(games, call.tricks if isinstance(call, Bid) else PASSES))
            end = branch.finish(policy_for(rules.variant).calls)  # Strangers never consult it.
            suits = RANKS << 16 * trumps[end.leader, games]
            return self._worth(view, deals, suits, end.bids, end.leader)

        calls = [
            call
            for place, call in enumerate(view.legal_moves())
            if place < 2 or (isinstance(call, Bid) and abs(call.tricks - count) <= _REACH)
        ]
        return max(calls, key=worth)

    def _worth(
        self,
        view: View,
        deals: Deals,
        trumps: Array,
        bids: Array,
        leads: Array,
        script: Sequence[Array] = (),
    ) -> float:
        rules = view.rules
        steps = np.reshape(script, (len(script), len(leads)))
        arrays = (deals.hands.T, deals.face_down, trumps, bids.T, leads, steps.T)
        taken = self.play_hands(Law.of(rules), *(np.ascontiguousarray(a, np.int64) for a in arrays))
        return float(margins(rules, points(rules, bids, taken.T))[view.seat].mean())


def _from_the_start(view: View, deals: Deals) -> tuple[Deals, list[Array]]:
    """The deals before any burial, and the cards buried and played since."""
    played = [np.full_like(deals.face_down, mask((card,))) for card in (*view.buried, *view.played)]
    if not view.rules.game.kitty_size or view.declarer is None:
        return deals, played
    hands = deals.hands.copy()
    if view.seat == view.declarer:
        kitty = np.full_like(deals.face_down, mask(view.kitty)) | deals.face_down ^ mask(
            view.buried
        )
        hands[view.seat] = (hands[view.seat] | mask(view.buried)) & ~kitty
        return Deals(view.rules, hands, kitty), played
    # Which cards came from the kitty no longer matters, so any four that are left stand for it.
    burials, kitty = _lowest_four(deals.face_down), sum(_lowest_four(hands[view.declarer]))
    hands[view.declarer] ^= kitty | deals.face_down
    return Deals(view.rules, hands, np.asarray(kitty)), burials + played


def _lowest_four(cards: Array) -> list[Array]:
    four = []
    for _ in range(4):
        four.append(cards & -cards)
        cards = cards ^ four[-1]
    return four
