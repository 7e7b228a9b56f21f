"""Playing cards by the learned policy, each seat acting on what it would know."""

from collections.abc import Iterable

import numpy as np

from batak_desktop.bots.simulator import library
from batak_desktop.bots.simulator.batch import Array
from batak_desktop.bots.simulator.table import SimulatedTable
from batak_desktop.engine.rules import Rules

from .features import rule_flags
from .network import Network, Options

# The first layer runs in 16-bit integers, in steps this fine. That holds sums up to 32.
_STEPS = 1024
_ALIGNMENT = 64
_NO_FEATURES = np.empty((0, 0), np.uint8)


def rate_cards(table: SimulatedTable, network: Network) -> tuple[Options, Array]:
    """Each game's distinct cards, without their features, and the score of each."""
    game, card = np.empty((2, len(table) * library.MOST_CARDS), np.int64)
    scores = np.empty(len(game), np.float32)
    packed = _packed(network, table.rules)
    rows = library.call("rate", table.rules, table.games, packed, game, card, scores)
    return Options(game[:rows], card[:rows], _NO_FEATURES, _NO_FEATURES), scores[:rows]


def card_options(table: SimulatedTable) -> Options:
    """Each game's distinct cards with their features, to learn from. A move is the card's bit."""
    distinct = table.choices()[1]
    found = np.flatnonzero(np.unpackbits(distinct.view(np.uint8), bitorder="little").view(bool))
    shared = np.empty((len(table), library.TABLE_FEATURES), np.uint16)
    own = np.empty((len(found), library.SUIT_FEATURES + library.CARD_FEATURES), np.uint16)
    library.call("features", table.rules, table.games, shared, own)
    flags = rule_flags(table.rules, len(table)).T
    return Options(found >> 6, 1 << (found & 63), np.hstack((flags, shared)).T, own.T)


def play_out(table: SimulatedTable, network: Network) -> Array:
    """Finishes every game, and returns the tricks taken by seat."""
    library.call("play_out", table.rules, table.games, _packed(network, table.rules))
    return table.by_seat("taken")


def replay(
    table: SimulatedTable,
    network: Network,
    cards: Array,
    judged: Iterable[int],
    doubt: float,
    odd_shares: tuple[float, float],
) -> Array:
    """Plays these cards in every game, and returns how likely the seats `judged` were to.

    They are taken to play by the scores divided by `doubt`, but a share of their cards at random:
    for each seat, either of `odd_shares` throughout the hand. A game in which a card is not legal
    stops there, with no chance.
    """
    chances, seats = np.empty(len(table)), sum(1 << seat for seat in set(judged))
    few, many = map(float, odd_shares)
    arguments = cards.astype(np.int64), len(cards), seats, float(doubt), few, many, chances
    library.call("replay", table.rules, table.games, _packed(network, table.rules), *arguments)
    return chances


def _packed(network: Network, rules: Rules) -> Array:
    """The weights as network.h takes them."""
    memory = np.empty(library.NETWORK.itemsize + _ALIGNMENT, np.uint8)
    start = -memory.ctypes.data % _ALIGNMENT
    packed: Array = memory[start : start + library.NETWORK.itemsize].view(library.NETWORK)
    flags = rule_flags(rules, 1)
    base = (flags * network.shared[: len(flags)].astype(float)).sum(axis=0)
    packed["base"] = np.rint(base * _STEPS)
    packed["first"] = np.rint(np.vstack((network.shared[len(flags) :], network.own)) * _STEPS)
    packed["hidden"], packed["output"] = network.hidden / _STEPS, network.output[:, 0]
    packed["vectors"] = library.widest_vectors()
    return packed
