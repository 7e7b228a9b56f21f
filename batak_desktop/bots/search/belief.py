"""How likely each deal is, given what the others have bid and played.

No likelihood falls to zero, since people bid and play in ways of their own.
"""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from batak_desktop.bots.bits import SUITS, mask, suit_mask
from batak_desktop.bots.policy import cards
from batak_desktop.bots.policy.bidding import expected_tricks
from batak_desktop.bots.policy.declaring import counted_tricks
from batak_desktop.bots.policy.network import Network
from batak_desktop.bots.simulator.batch import Array
from batak_desktop.bots.simulator.dealing import FACE_DOWN, Deals, deal_unseen
from batak_desktop.bots.simulator.luck import Luck
from batak_desktop.bots.simulator.table import SimulatedTable
from batak_desktop.engine.auction import highest_bid
from batak_desktop.engine.cards import ACE, KING, QUEEN, Card
from batak_desktop.engine.inference import above_returned
from batak_desktop.engine.moves import Bid
from batak_desktop.engine.tricks import top_trumps, trump_lead_ban
from batak_desktop.engine.view import View

from .positions import before_the_lead, codes_of

_DRAWS_PER_DEAL = 3
# The declarer is drawn this much likelier to hold each trump, which wastes fewer draws.
_TRUMP_LEANING = 2.0
_BURIAL_ODDS = {ACE: 0.02, KING: 0.15, QUEEN: 0.5}
_KITTY_GAIN = 1.3
# A card that the exchange showed a declarer to lack can only have been among the kitty's four.
_FROM_THE_KITTY = 0.25
# Sinking another pays well, so even the strongest hands pass this often.
_STRONG_PASS = 0.12
# Bold players bid a little beyond their count.
_STRETCH = 0.2
_ODD_CALL, _ODD_TRUMP = 0.03, 0.005
# The share of a seat's cards that the policy does not explain is one of two. Under yan, reading
# every seat as a near copy of the policy tells no more of most players than not reading at all.
_ODD_CARDS, _ODD_CARDS_UNDER_YAN = (0.15, 0.15), (0.1, 0.7)
# The policy is surer of its cards than anyone else should be.
_DOUBT = 2.5

# How much likelier than otherwise a card is to be drawn for a holder.
_Leanings = dict[tuple[Card, int], float]


class Belief(NamedTuple):
    """Where a search takes the hidden cards to be."""

    # Draws at most so many deals, each with a weight.
    deals: Callable[[View, int, Luck], tuple[Deals, Array]]
    # Whether a deal is also weighed by how likely its hands were to play the cards that they did.
    reads_cards: bool


def likely_deals(view: View, size: int, rng: Luck) -> tuple[Deals, Array]:
    """At most `size` deals, and their weights by the calls and the trump."""
    draws = size * _DRAWS_PER_DEAL
    deals = _fitting_deals(view, draws, rng, _leanings(view))
    weights = np.ones(draws)
    for seat, hand in enumerate(view.hands):
        if hand is None and (view.calls or seat == view.declarer):
            weights *= _likelihood(view, seat, deals.hands[seat])
    kept, weights = thin(weights, size, rng)
    return deals.select(kept), weights


def even_deals(view: View, size: int, rng: Luck) -> tuple[Deals, Array]:
    """Every deal that fits the play is as likely as any other."""
    return _fitting_deals(view, size, rng, {}), np.full(size, 1 / size)


def _fitting_deals(view: View, size: int, rng: Luck, leanings: _Leanings) -> Deals:
    try:
        return deal_unseen(view, size, rng, leanings | _top_trumps_shown(view))
    except ValueError:
        return deal_unseen(view, size, rng, leanings | _plain_cards_barred(view))


def thin(weights: Array, size: int, rng: Luck) -> tuple[Array, Array]:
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


def _leanings(view: View) -> _Leanings:
    leanings: _Leanings = {}
    if view.trump and view.declarer is not None and view.hands[view.declarer] is None:
        for card in view.unseen:
            is_trump = card.suit == view.trump
            leanings[card, view.declarer] = _TRUMP_LEANING if is_trump else 1.0
            leanings[card, FACE_DOWN] = 0.01 if is_trump else _BURIAL_ODDS.get(card.rank, 1.0)
        for card in above_returned(view)[view.declarer].intersection(view.unseen):
            leanings[card, view.declarer] *= _FROM_THE_KITTY
    return leanings


def _top_trumps_shown(view: View) -> _Leanings:
    """A declarer who led a trump too early holds the A, K and Q, or else nothing but trumps."""
    if view.trump is None or not _led_trumps_early(view):
        return {}
    others = {FACE_DOWN, *range(view.rules.seats)} - {view.declarer}
    return {(card, other): 0.0 for card in top_trumps(view.trump) for other in others}


def _plain_cards_barred(view: View) -> _Leanings:
    return {(card, view.declarer or 0): 0.0 for card in view.unseen if card.suit != view.trump}


def _led_trumps_early(view: View) -> bool:
    if view.trump is None or not view.rules.akq_lead:
        return False
    return any(
        plays[0].seat == view.declarer
        and plays[0].card.suit == view.trump
        and trump_lead_ban(view.rules, view.tricks[:number], view.trump)
        for number, plays in enumerate((*(trick.plays for trick in view.tricks), view.trick))
        if plays
    )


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
    passes_anyway = _STRONG_PASS if rules.has_auction else 0.0
    fits *= passes_anyway + (1 - passes_anyway) * (1 + np.tanh((most - expected) / (2 * blur))) / 2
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
            least = call.tricks - _STRETCH
            most = call.tricks + 1.5 if "yan" in rules.game.house_rules else np.inf
    return least, most


def replay(
    view: View, deals: Deals, network: Network, reads_cards: bool = True
) -> tuple[SimulatedTable, Array]:
    """Plays the hand so far on each deal, and weighs the cards that the hidden hands chose."""
    table, played = before_the_lead(view, deals), codes_of(view, view.played)
    hidden = (seat for seat, hand in enumerate(view.hands) if hand is None and reads_cards)
    odd_shares = _ODD_CARDS if view.rules.yan is None else _ODD_CARDS_UNDER_YAN
    return table, cards.replay(table, network, played, hidden, _DOUBT, odd_shares)


INFERRED = Belief(likely_deals, reads_cards=True)
EVEN = Belief(even_deals, reads_cards=False)
