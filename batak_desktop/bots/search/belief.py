"""How likely each deal is, given what the others have bid and played.

No likelihood falls to zero, since people bid and play in ways of their own.
"""

import numpy as np

from batak_desktop.bots.bits import SUITS, mask, suit_mask
from batak_desktop.bots.policy.bidding import expected_tricks
from batak_desktop.bots.policy.contracts import counted_tricks
from batak_desktop.bots.policy.features import card_options, distinct_cards
from batak_desktop.bots.policy.network import Network
from batak_desktop.bots.simulator.batch import NO_BID, Array, trump_first
from batak_desktop.bots.simulator.dealing import FACE_DOWN, Deals, deal_unseen
from batak_desktop.bots.simulator.table import Table
from batak_desktop.engine.auction import highest_bid
from batak_desktop.engine.cards import ACE, KING, QUEEN, Card
from batak_desktop.engine.moves import Bid
from batak_desktop.engine.position import Phase
from batak_desktop.engine.tricks import top_trumps, trump_lead_ban
from batak_desktop.engine.view import View

_DRAWS_PER_DEAL = 4
# The declarer is drawn this much likelier to hold each trump, which wastes fewer draws.
_TRUMP_LEANING = 2.0
_BURIAL_ODDS = {ACE: 0.02, KING: 0.15, QUEEN: 0.5}
_KITTY_GAIN = 1.3
# Sinking another pays well, so even the strongest hands pass this often.
_LURKING = 0.12
_ODD_CALL, _ODD_TRUMP, _ODD_CARD = 0.03, 0.005, 0.15
# The policy is surer of its cards than anyone else should be.
_DOUBT = 2.5


def likely_deals(view: View, size: int, rng: np.random.Generator) -> tuple[Deals, Array]:
    """At most `size` deals, and their weights by the calls and the trump."""
    draws = size * _DRAWS_PER_DEAL
    try:
        deals = deal_unseen(view, draws, rng, _leanings(view) | _top_trumps_shown(view))
    except ValueError:
        deals = deal_unseen(view, draws, rng, _leanings(view))
    weights = np.ones(draws)
    for seat, hand in enumerate(view.hands):
        if hand is None:
            weights *= _likelihood(view, seat, deals.hands[seat])
    kept, weights = thin(weights, size, rng)
    return deals.select(kept), weights


def thin(weights: Array, size: int, rng: np.random.Generator) -> tuple[Array, Array]:
    """Keeps about `size` samples without bias: the heavy for sure, the light by chance."""
    if len(weights) <= size:
        return np.arange(len(weights)), weights / weights.sum()
    bar = weights.sum() / size
    for _ in range(4):
        bar *= np.minimum(weights / bar, 1).sum() / size
    marks = np.floor(np.cumsum(np.minimum(weights / bar, 1)) + rng.random())
    kept = np.flatnonzero(np.diff(marks, prepend=0))
    weights = np.maximum(weights[kept], bar)
    return kept, weights / weights.sum()


def _leanings(view: View) -> dict[tuple[Card, int], float]:
    leanings: dict[tuple[Card, int], float] = {}
    if view.declarer is not None and view.hands[view.declarer] is None:
        for card in view.unseen:
            is_trump = card.suit == view.trump
            leanings[card, view.declarer] = _TRUMP_LEANING if is_trump else 1.0
            leanings[card, FACE_DOWN] = 0.01 if is_trump else _BURIAL_ODDS.get(card.rank, 1.0)
    return leanings


def _top_trumps_shown(view: View) -> dict[tuple[Card, int], float]:
    """A declarer who led a trump too early holds the A, K and Q, or else nothing but trumps."""
    if view.trump is not None and view.rules.akq_lead:
        for number, plays in enumerate((*(trick.plays for trick in view.tricks), view.trick)):
            led_trump = (
                plays and plays[0].seat == view.declarer and plays[0].card.suit == view.trump
            )
            if led_trump and trump_lead_ban(view.rules, view.tricks[:number], view.trump):
                others = {FACE_DOWN, *range(view.rules.seats)} - {plays[0].seat}
                return {(card, other): 0.0 for card in top_trumps(view.trump) for other in others}
    return {}


def _likelihood(view: View, seat: int, hands: Array) -> Array:
    """Of this seat's calls, and of its choice of trump, if it held these hands."""
    rules = view.rules
    declares = seat == view.declarer and view.trump is not None
    expected = expected_tricks(rules, hands)[1]
    if declares and view.kitty_taken:
        expected -= _KITTY_GAIN
    least, most = _promised(view, seat)
    blur = 0.45 if rules.has_auction else 0.35
    fits = (1 + np.tanh((expected - least) / (2 * blur))) / 2
    lurks = _LURKING if rules.has_auction else 0.0
    fits *= lurks + (1 - lurks) * (1 + np.tanh((most - expected) / (2 * blur))) / 2
    likelihood: Array = fits + _ODD_CALL * (1.0 if rules.has_auction else 0.2)
    if declares and view.trump is not None:
        appeal = np.exp(counted_tricks(hands, rules.seats) / 0.35)
        likelihood *= appeal[SUITS.index(view.trump)] / appeal.sum(axis=0) + _ODD_TRUMP
        trumps = np.bitwise_count(hands & suit_mask(view.trump) & mask(view.unseen))
        likelihood /= _TRUMP_LEANING**trumps
    return likelihood


def _promised(view: View, seat: int) -> tuple[float, float]:
    """The range of counted tricks that a seat's calls suggest."""
    rules = view.rules
    least, most = -np.inf, np.inf
    for number, (speaker, call) in enumerate(view.calls):
        if speaker != seat:
            continue
        leader, high = highest_bid(view.calls[:number]) or (None, (rules.min_bid or 0) - 1)
        if not isinstance(call, Bid):
            spare = 0.7 if leader is None or leader in rules.side_of(seat) else 0.3
            most = max(high + 1 + spare, least + 1)
        elif not rules.has_auction:
            least, most = call.tricks - 0.1 if call.tricks > 1 else -np.inf, call.tricks + 0.9
        else:
            least = call.tricks
            most = call.tricks + 1.5 if "yan" in rules.game.house_rules else np.inf
    return least, most


def replay(view: View, deals: Deals, network: Network | None) -> tuple[Table, Array]:
    """Plays the hand so far on each deal. With a network, also weighs the hidden hands' cards."""
    assert view.phase is Phase.PLAYING and view.trump is not None
    trump, games = SUITS.index(view.trump), len(deals.face_down)
    bids = np.array([[NO_BID if bid is None else bid] for bid in view.bids]).repeat(games, axis=1)
    leader = np.full(games, view.first_speaker if view.declarer is None else view.declarer)
    hands, buried = trump_first(deals.hands, trump), trump_first(deals.face_down, trump)
    table = Table.start(view.rules, hands, bids, leader, buried)
    weights = np.ones(games)
    for plays in (*(trick.plays for trick in view.tricks), view.trick):
        for seat, card in plays:
            bit = int(trump_first(np.array(mask((card,))), trump))
            if network and view.hands[seat] is None:
                weights *= _card_likelihood(table, bit, network)
            table.play(np.full(games, bit))
    return table, weights


def _card_likelihood(table: Table, card: int, network: Network) -> Array:
    legal, cards = table.legal(), distinct_cards(table)
    # The card stands for its whole run of equals, any of which might have been played.
    lower = cards & (card << 1) - 1
    bottom = np.int64(1) << np.maximum(np.frexp(lower)[1] - 1, 0)
    higher = cards ^ lower
    run = np.bitwise_count(legal & -bottom & (higher & -higher) - 1)
    chances = np.ones(len(cards))
    games = np.flatnonzero(cards & cards - 1 != 0)
    if len(games):
        options = card_options(table, cards, games)
        shares = options.chances(network.scores(options) / _DOUBT)
        chances[games] = np.bincount(
            options.game, shares * (options.move == bottom[games][options.game])
        )
    sensible = chances / np.maximum(run, 1)
    likelihood: Array = (1 - _ODD_CARD) * sensible + _ODD_CARD / np.bitwise_count(legal)
    return likelihood
