"""Playing hands out by the learned policy, each seat acting on what it would know."""

import numpy as np

from batak_desktop.bots.simulator.batch import Array
from batak_desktop.bots.simulator.table import Table

from .features import card_options, distinct_cards
from .network import Network, Options


def open_choices(table: Table) -> tuple[Array, Array, Options | None]:
    """Each game's distinct cards, the games with more than one, and their options."""
    cards = distinct_cards(table)
    games = np.flatnonzero(cards & cards - 1 != 0)
    return cards, games, card_options(table, cards, games) if len(games) else None


def play_out(table: Table, network: Network) -> Array:
    """Finishes every game, and returns the tricks taken by seat."""
    while table.tricks_left > 1:
        cards, games, options = open_choices(table)
        if options:
            cards[games] = options.move[options.best(network.scores(options))]
        table.play(cards)
    while table.tricks_left:
        table.play(table.hands[table.row].copy())
    return table.by_seat(table.taken)
