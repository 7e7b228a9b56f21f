"""What the card network is told: only what the seat to play would know, in relative terms."""

from collections.abc import Iterable, Sequence

import numpy as np

from batak_desktop.bots.bits import ALL_CARDS, EACH_SUIT, RANKS
from batak_desktop.bots.simulator.batch import NO_BID, TRUMPS, Array, side_bids, side_tricks
from batak_desktop.bots.simulator.table import Table
from batak_desktop.engine.rules import Rules
from batak_desktop.engine.variants import Scoring

from .network import Options

_PLAIN = ALL_CARDS ^ TRUMPS
# Adding a full suit carries into this bit just when the suit is held.
_CARRIES = (RANKS + 1) * EACH_SUIT


def _top_three() -> Array:
    """For every holding in a suit, its highest card, its second and its third."""
    ranks = np.arange(RANKS + 1)
    tops = np.zeros((3, len(ranks)), np.uint16)
    for top in tops:
        top[:] = 1 << np.frexp(ranks)[1] >> 1
        ranks = ranks ^ top
    return tops


_TOPS = _top_three()


def stack(blocks: Iterable[Array]) -> Array:
    """Flags and small counts, as one matrix of bytes with a row for each feature."""
    return np.concatenate([block.view(np.uint8).reshape(-1, block.shape[-1]) for block in blocks])


def in_every_game(features: Sequence[int], games: int) -> Array:
    return np.array(features, np.uint8)[:, None].repeat(games, axis=1)


def rule_flags(rules: Rules, games: int) -> Array:
    flags = (
        True,
        rules.teams,
        rules.open_dummy,
        rules.raise_after_ruff,
        rules.overtrump,
        rules.raise_over_previous,
        rules.trump_lead == "after_break",
        rules.yan is None,
        rules.yan == 1,
        rules.yan == 3,
        rules.defenders_min == 2,
        rules.blind_bury,
        rules.has_auction,
        rules.game.scoring is Scoring.TRICKS,
    )
    return in_every_game(flags, games)


def around(rules: Rules, row: int) -> list[int]:
    """This row, the next, the one opposite and the one before. Three seats leave a gap."""
    if rules.seats == 3:
        return [row, (row + 1) % 3, 3, (row + 2) % 3]
    return [(row + step) % 4 for step in range(4)]


def live_cards(table: Table) -> Array:
    """The cards that the seat to play must reckon with: a declarer knows what it buried."""
    if not table.rules.game.kitty_size:
        return table.live
    live: Array = table.live ^ table.buried * (table.bids[table.row] != NO_BID)
    return live


def distinct_cards(table: Table) -> Array:
    """The legal cards, keeping only the lowest of each run of equals."""
    legal = table.legal()
    gone = ALL_CARDS ^ (live_cards(table) | table.trick)
    # Each card's carry runs up through the cards that are gone and lands on the next one left.
    distinct: Array = legal & ~((legal << 1) + gone)
    return distinct


def card_options(table: Table, cards: Array, games: Array) -> Options:
    """The features of `cards` in these games. A move is the card's bit."""
    rules, rows = table.rules, around(table.rules, table.row)
    sets = _card_sets(table, rows).take(games, axis=1)
    tops = _TOPS.take(sets[8].view(np.uint16), axis=1)
    bids, taken = (state[rows].take(games, axis=1) for state in (table.bids, table.taken))
    led, winner = table.led.take(games), table.winner.take(games)
    to_come = rules.seats - 1 - table.row
    flags = (
        in_every_game((table.tricks_left, *(to_come == seats for seats in range(4))), len(games)),
        (winner == np.array(rows[1:], np.int8)[:, None]) & (table.row > 0),
        led == TRUMPS,
        table.ruffed().take(games),
        table.trumps_banned().take(games),
        rule_flags(rules, len(games)),
    )
    shared = stack((*flags, *_shape(sets, tops), *_needs(table, bids, taken)))

    found = np.flatnonzero(
        np.unpackbits(cards.take(games).view(np.uint8), bitorder="little").view(bool)
    )
    suit, rank = found >> 4, (found & 15).astype(np.uint16)
    holdings = sets.view(np.uint16).take(suit, axis=1)
    own = _in_suit(holdings, tops.take(suit, axis=1), rank, found & 48 == 0)
    return Options(found >> 6, 1 << (found & 63), shared, own)


def _card_sets(table: Table, rows: list[int]) -> Array:
    """Own cards; what the three others may hold, and must hold; what rivals yet to play may
    hold; the live cards; the cards that would win so far; the suits that a rival may ruff."""
    rules = table.rules
    sets = np.zeros((11, len(table.live)), np.int64)
    mine, may, must = table.hands[table.row], sets[1:4], sets[4:7]
    sets[0], sets[8], sets[9] = mine, live_cards(table), table.beating
    np.bitwise_and(sets[8] ^ mine, ~table.barred[rows[1:]], out=may)
    if rules.open_dummy:
        declares = table.bids[rows] != NO_BID
        is_open = declares[[3, 0, 1]]
        is_open[1] |= declares[2]  # The declarer plays for the dummy, and sees both hands.
        shown = table.hands[rows[1:]] * is_open
        may &= ~(shown[0] | shown[1] | shown[2])
        may *= ~is_open
        may |= shown
    if rules.seats == 3:
        may[1] = 0
    np.bitwise_and(may, ~(may[[1, 2, 0]] | may[[2, 0, 1]]), out=must)
    for step, row in enumerate(rows[1:]):
        if table.row < row < rules.seats and not (rules.teams and step == 1):
            sets[7] |= may[step]
            lacking = ~(may[step] + ALL_CARDS) & _CARRIES
            sets[10] |= (lacking - (lacking >> 13)) * (may[step] & TRUMPS != 0)
    return sets


def _shape(sets: Array, tops: Array) -> tuple[Array, ...]:
    """Who has the trumps, and how the plain suits lie."""
    held = sets[:7]
    trumps = held.astype(np.uint16)
    known = sets[[0, 4, 5, 6]]
    ranks = known.view(np.uint16)
    lengths = np.bitwise_count(trumps)
    return (
        lengths,
        lengths[:4] == 0,
        lengths[0] == 1,
        np.bitwise_count((sets[8] ^ sets[0]) & TRUMPS),
        trumps[[0, 4, 5, 6]] & tops[:, None, ::4] != 0,
        np.bitwise_count(known & (tops[:2].view(np.int64) & _PLAIN)[:, None]),
        np.bitwise_count(~(sets[:4] + ALL_CARDS) & _CARRIES & ~0xFFFF),
        np.bitwise_count(((ranks & ranks - 1).view(np.int64)[::2] + _PLAIN) & _CARRIES),
    )


def _needs(table: Table, bids: Array, taken: Array) -> tuple[Array, ...]:
    """How each seat stands against its bid, or against being shut out."""
    rules = table.rules
    target, tricks = side_bids(rules, bids), side_tricks(rules, taken)
    bound = target != NO_BID
    need = (
        target
        + ~bound * np.int8(rules.defenders_min * rules.shutout_sinks * rules.has_calls + 1)
        - tricks
    )
    short, slack = need > 0, table.tricks_left - need
    is_nil = target == 0
    room = need + np.int8(rules.yan or 20)
    return (
        bids != NO_BID,
        bids.max(axis=0).clip(0),
        need * short,
        short,
        need == 1,
        slack < 0,
        slack == 0,
        (slack == 1)[:2],
        bound & ~is_nil & (room == 1),
        bound & ~is_nil & (room < 1),
        is_nil & (need == 0),
        (is_nil & (need < 0))[0],
    )


def _count(ranks: Array) -> Array:
    """The cards in each holding. NumPy counts the bits of bytes several times faster."""
    halves = np.bitwise_count(ranks.view(np.uint8)).view(np.uint16)
    halves *= 0x101
    halves >>= 8
    return halves.astype(np.uint8)


def _in_suit(holdings: Array, tops: Array, rank: Array, is_trump: Array) -> Array:
    """Each card's standing in its own suit."""
    held, mine = holdings[:8], holdings[0]
    card = np.uint16(1) << rank
    above = -(card + card)
    others = holdings[8] ^ mine
    over = others & above
    next_over = over & -over
    length, higher = _count(held), _count(held & above)
    rivals_over = np.bitwise_count(over)
    return stack(
        (
            length,
            higher,
            length[1:] == 0,
            higher == 0,
            held & card - 1 == 0,
            held[[0, 4, 5, 6]] & tops[:, None] != 0,
            held[[1, 2, 3]] & tops[0] != 0,
            held[4:7] & next_over != 0,
            length[[0, 4, 5, 6]] == 1,
            length[0] == 2,
            length[0] > length[5],
            holdings[9:] & card != 0,
            rivals_over,
            rivals_over == np.arange(3, dtype=np.uint8)[:, None],
            np.bitwise_count(others),
            np.bitwise_count(mine & above & next_over - 1),
            rank.astype(np.uint8),
            is_trump,
        )
    )
