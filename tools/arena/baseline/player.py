"""Choosing a move by trying each on random deals."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from hashlib import sha256

import numpy as np

from batak_desktop.engine.auction import highest_bid
from batak_desktop.engine.cards import Card
from batak_desktop.engine.moves import Bid, Move
from batak_desktop.engine.position import Phase
from batak_desktop.engine.view import View

from .bidding import bid_on, expected_tricks
from .bits import NO_BID, RANKS, SUITS, Array, highest, mask, suit_mask
from .dealing import Deals, deal_unseen
from .playouts import PlayRules
from .scoring import margins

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
        rng = np.random.default_rng(_seed_for(view, self.seed))
        deals = deal_unseen(view, self.playouts, rng)
        if view.phase is Phase.BIDDING:
            return self._call(view, deals)
        bids = np.array([[NO_BID if b is None else b] * self.playouts for b in view.bids])
        leader = view.first_speaker if view.declarer is None else view.declarer
        leads = np.full(self.playouts, leader)
        if view.phase is Phase.EXCHANGING:
            lowest = {card.suit: card for card in reversed(view.hand)}.values()
            return max(lowest, key=lambda card: self._gift_worth(view, card, deals, bids, leads))
        if view.trump is None:
            return SUITS[self._best_trump(view, _from_the_start(view, deals)[0], bids)]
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

    def _gift_worth(self, view: View, gift: Card, deals: Deals, bids: Array, leads: Array) -> float:
        """As if it were the last card of the exchange."""
        hands, receiver = deals.hands.copy(), view.receivers[0]
        hands[[view.seat, receiver]] ^= mask((gift,))
        for to, card in (*((swap.receiver, swap.given) for swap in view.swaps), (receiver, gift)):
            held = (hands[to] & suit_mask(card.suit)).tolist()
            hands[[view.seat, to]] ^= np.array([highest(cards) for cards in held])
        trumps = RANKS << 16 * expected_tricks(view.rules, hands)[0][view.declarer]
        return self._worth(view, Deals(hands, deals.face_down), trumps, bids, leads)

    def _best_trump(self, view: View, deals: Deals, bids: Array) -> int:
        leads = np.full(bids.shape[1], view.seat)
        suits = (np.full_like(leads, suit_mask(suit)) for suit in SUITS)
        return int(np.argmax([self._worth(view, deals, trump, bids, leads) for trump in suits]))

    def _call(self, view: View, deals: Deals) -> Move:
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
            few = Deals(*(cards[..., : bids.shape[1]] for cards in deals))
            trumps[seat] = self._best_trump(view, few, bids)

        def worth(call: Move) -> float:
            bids, leads = bid_on(view, call, expected)
            return self._worth(view, deals, RANKS << 16 * trumps[leads, games], bids, leads)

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
        taken = self.play_hands(
            PlayRules.of(rules), *(np.ascontiguousarray(a, np.int64) for a in arrays)
        )
        return float(margins(rules, bids, taken.T)[view.seat].mean())


def _seed_for(view: View, seed: int | str) -> int:
    calls = " ".join(str(call) for _, call in view.calls)
    text = f"{seed}/{view.seat}/{view.hand}/{calls}/{view.trump}/{view.played}"
    return int.from_bytes(sha256(text.encode()).digest()[:8])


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
        return Deals(hands, kitty), played
    # Which cards came from the kitty no longer matters, so any four that are left stand for it.
    burials, kitty = _lowest_four(deals.face_down), sum(_lowest_four(hands[view.declarer]))
    hands[view.declarer] ^= kitty | deals.face_down
    return Deals(hands, np.asarray(kitty)), burials + played


def _lowest_four(cards: Array) -> list[Array]:
    four = []
    for _ in range(4):
        four.append(cards & -cards)
        cards = cards ^ four[-1]
    return four
