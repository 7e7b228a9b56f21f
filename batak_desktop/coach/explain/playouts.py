"""The rest of a hand after each of some cards, played by the policy on many deals at once."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from batak_desktop.bots.bits import card_of, cards_of, mask
from batak_desktop.bots.policy.cards import rate_cards
from batak_desktop.bots.policy.network import policy_for
from batak_desktop.bots.search.belief import replay, thin
from batak_desktop.bots.search.positions import codes_of, trump_of
from batak_desktop.bots.search.trials import Trials
from batak_desktop.bots.simulator.batch import Array, trump_first
from batak_desktop.bots.simulator.dealing import Deals
from batak_desktop.bots.simulator.table import SimulatedTable
from batak_desktop.engine.cards import Card, Cards
from batak_desktop.engine.deal import Deal
from batak_desktop.engine.view import View

from .forecasts import PlayedLine


class Playouts(NamedTuple):
    """Each list is by deal."""

    # The cards still held, by seat.
    hands: list[tuple[Cards, ...]]
    # They add up to 1.
    weights: list[float]
    after: dict[Card, list[PlayedLine]]


def on_likely_deals(view: View, cards: Sequence[Card], size: int, seed: int) -> Playouts:
    trials = Trials(view, policy_for(view.rules.variant), size, seed)
    kept, weights = thin(trials.weights, size, trials.rng)
    return _play_on(view, trials.table.select(trials.places[kept]), weights, cards)


def on_real_deal(deal: Deal, cards: Sequence[Card]) -> Playouts:
    """For showing a hand that is over. No reason is drawn from it."""
    held = [mask(hand) for hand in deal.hands]
    for plays in (*(trick.plays for trick in deal.tricks), deal.trick):
        for seat, card in plays:
            held[seat] |= mask([card])
    deals = Deals(deal.rules, np.array(held)[:, None], np.array([mask(deal.buried)]))
    view = View.of(deal, deal.actor or 0)
    table = replay(view, deals, policy_for(deal.rules.variant).cards)[0]
    return _play_on(view, table, np.ones(1), cards)


def _play_on(view: View, table: SimulatedTable, weights: Array, cards: Sequence[Card]) -> Playouts:
    """Each seat plays from what it would see."""
    network, trump = policy_for(view.rules.variant).cards, trump_of(view)
    size = len(weights)
    hands = trump_first(table.by_seat("hands"), trump).T.tolist()
    table = table.select(np.tile(np.arange(size), len(cards)))
    due, played = codes_of(view, cards).repeat(size), []
    for step in range(sum(view.hand_sizes)):
        if step:
            options, scores = rate_cards(table, network)
            due = options.move[options.best(scores)]
        played.append(trump_first(due, trump))
        table.play(due)
    lines = [PlayedLine.of(view, [*map(card_of, game)]) for game in np.array(played).T.tolist()]
    after = {card: lines[number * size :][:size] for number, card in enumerate(cards)}
    return Playouts([tuple(map(cards_of, deal)) for deal in hands], weights.tolist(), after)
