"""The rest of a hand, card by card, on many deals at once."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np

from batak_desktop.bots.bits import RANKS, card_of, mask, suit_mask
from batak_desktop.bots.policy.cards import rate_cards
from batak_desktop.bots.policy.network import policy_for
from batak_desktop.bots.search.belief import replay, thin
from batak_desktop.bots.search.positions import bids_of, codes_of, trump_of
from batak_desktop.bots.search.trials import Trials
from batak_desktop.bots.simulator.batch import Array, margins, points, trump_first
from batak_desktop.bots.simulator.dealing import Deals
from batak_desktop.bots.simulator.table import Table
from batak_desktop.engine.cards import Card, Cards, Suit
from batak_desktop.engine.deal import Deal
from batak_desktop.engine.scoring import Outcome, score_seat
from batak_desktop.engine.standings import counted_with
from batak_desktop.engine.view import View


class Stories:
    """What follows one card. Arrays are by deal, trick (from the one on the table) and place."""

    def __init__(self, view: View, cards: Array, seats: Array, winners: Array) -> None:
        self.view, self.cards, self.seats, self.winners = view, cards, seats, winners
        self.trumps = suit_mask(view.trump)
        self.led = RANKS << (np.bitwise_count(cards[:, :, 0] - 1) & 48).astype(np.int64)
        self.winning = (cards * (seats == winners[:, :, None])).sum(axis=2)
        self.top = (cards & self.led[:, :, None]).max(axis=2)
        self.is_ruff = (self.winning & self.trumps != 0) & (self.led != self.trumps)
        # By seat and deal, when the hand ends.
        self.taken = np.array([n + (winners == s).sum(axis=1) for s, n in enumerate(view.taken)])

    def line(self, deal: int) -> Cards:
        return tuple(map(card_of, self.cards[deal].ravel().tolist()[len(self.view.trick) :]))

    def by(self, seats: Iterable[int]) -> Array:
        """Whether one of them takes each trick."""
        return _among(self.winners, seats)

    def wins(self, card: Card) -> Array:
        return np.asarray((self.winning == mask([card])).any(axis=1))

    def played_now(self, seats: Iterable[int]) -> Array:
        """Their cards in the trick on the table."""
        return np.asarray((self.cards[:, 0] * _among(self.seats[:, 0], seats)).sum(axis=1))

    def ruffs(self, seats: Iterable[int], suit: Suit) -> Array:
        """How many tricks of this suit they take with a trump."""
        return np.asarray((self.is_ruff & self.by(seats) & (self.led == suit_mask(suit))).sum(1))

    def ruffed(self, card: Card, seats: Iterable[int]) -> Array:
        """Whether they ruff a trick that this card heads."""
        return np.asarray((self.is_ruff & self.by(seats) & (self.top == mask([card]))).any(axis=1))

    def tricks_with(self, seats: Iterable[int], suit: Suit) -> Array:
        return np.asarray((self.by(seats) & (self.winning & suit_mask(suit) != 0)).sum(axis=1))

    def ends(self, seat: int, *outcomes: Outcome) -> Array:
        view, rules = self.view, self.view.rules
        counted = self.taken[list(counted_with(rules, seat))].sum(axis=0)
        alone = np.eye(rules.seats, dtype=int)[seat]
        scores = (
            score_seat(rules, view.bids, (tricks * alone).tolist(), view.declarer, seat)
            for tricks in range(rules.trick_count + 1)
        )
        return np.asarray(np.array([score.outcome in outcomes for score in scores])[counted])

    @cached_property
    def margin(self) -> Array:
        rules = self.view.rules
        scores = points(rules, bids_of(self.view, len(self.cards)), self.taken)
        return np.asarray(margins(rules, scores)[self.view.seat])


class Telling(NamedTuple):
    # The cards still held, by seat and deal.
    hands: Array
    weights: Array
    after: dict[Card, Stories]


def _among(found: Array, seats: Iterable[int]) -> Array:
    return np.asarray(sum(1 << seat for seat in seats) >> found & 1, bool)


def on_likely_deals(view: View, cards: Sequence[Card], size: int, seed: int) -> Telling:
    trials = Trials(view, policy_for(view.rules.variant), size, seed)
    kept, weights = thin(trials.weights, size, trials.rng)
    return _tell(view, trials.table.select(trials.places[kept]), weights, cards)


def on_real_deal(deal: Deal, cards: Sequence[Card]) -> Telling:
    """For showing a hand that is over. No reason is drawn from it."""
    held = [mask(hand) for hand in deal.hands]
    for plays in (*(trick.plays for trick in deal.tricks), deal.trick):
        for seat, card in plays:
            held[seat] |= mask([card])
    deals = Deals(deal.rules, np.array(held)[:, None], np.array([mask(deal.buried)]))
    view = View.of(deal, deal.actor or 0)
    table = replay(view, deals, policy_for(deal.rules.variant).cards)[0]
    return _tell(view, table, np.ones(1), cards)


def _tell(view: View, table: Table, weights: Array, cards: Sequence[Card]) -> Telling:
    """Each seat plays on by the policy, from what it would see."""
    network, trump = policy_for(view.rules.variant).cards, trump_of(view)
    size = len(weights)
    hands = trump_first(table.by_seat("hands"), trump)
    table = table.select(np.tile(np.arange(size), len(cards)))
    played = [np.full(len(table), mask([card])) for _, card in view.trick]
    seats = [np.full(len(table), seat) for seat, _ in view.trick]
    due = codes_of(view, cards).repeat(size)
    winners, taken = [], table.by_seat("taken")
    for step in range(sum(view.hand_sizes)):
        if step:
            options, scores = rate_cards(table, network)
            due = options.move[options.best(scores)]
        played.append(trump_first(due, trump))
        seats.append(table.games["turn"].copy())
        table.play(due)
        if not len(played) % view.rules.seats:
            before, taken = taken, table.by_seat("taken")
            winners.append((taken - before).argmax(axis=0))
    shape = len(cards), size, len(winners), view.rules.seats
    parts = np.array(played).T.reshape(shape), np.array(seats).T.reshape(shape)
    each = zip(cards, *parts, np.array(winners).T.reshape(shape[:3]), strict=True)
    return Telling(hands, weights, {card: Stories(view, *arrays) for card, *arrays in each})
