"""Moves that a person would frown on. Sampling noise must never be the reason to make one."""

from itertools import pairwise

from batak_desktop.bots import bits
from batak_desktop.bots.bits import (
    EACH_SUIT,
    RANKS,
    SUITS,
    cards_of,
    count,
    lowest,
    mask,
    suit_mask,
)
from batak_desktop.engine.auction import highest_bid
from batak_desktop.engine.cards import ACE, Card
from batak_desktop.engine.moves import Bid, Move
from batak_desktop.engine.position import Phase
from batak_desktop.engine.view import View

from . import card_play
from .counting import hand_tricks
from .rules_of_thumb import best_trump, situation_of

_HONOURS = (bits.JACK | bits.QUEEN | bits.KING | bits.ACE) * EACH_SUIT
# A hand that counts fewer tricks than this leaves the contract to its partner.
_FIT_TO_TAKE_OVER = 5.0


def blunders(view: View) -> set[Move]:
    """Legal moves that are never made. Some other move is always left."""
    moves, rules = view.legal_moves(), view.rules
    if view.phase is Phase.BIDDING:
        trump = view.trump or best_trump(view)
        leader, _ = highest_bid(view.calls) or (None, 0)
        weak = hand_tricks(mask(view.hand), SUITS.index(trump), rules.seats) < _FIT_TO_TAKE_OVER
        over_partner = rules.has_auction and leader in rules.side_of(view.seat)
        if (over_partner and weak) or (rules.scores_as_pairs and _is_bare(mask(view.hand))):
            return {move for move in moves if isinstance(move, Bid)}
        return set() if Card(trump, ACE) in view.hand else {Bid(rules.trick_count)}
    if view.phase is Phase.NAMING_TRUMP and view.contract.bid == rules.trick_count:
        trump = best_trump(view)
        if Card(trump, ACE) in view.hand:
            return {suit for suit in SUITS if Card(suit, ACE) not in view.hand}
    if view.phase is not Phase.PLAYING or not view.trick:
        return set()
    now = situation_of(view)
    # With its own bid made, nothing excuses taking a trick that would break a rival's nil.
    has_made = view.taken[now.seat] >= (view.contract.target(now.seat) or 0)
    rival_on_nil = view.contract.target(now.winner) == 0 and now.winner != now.partner
    if has_made and rival_on_nil and (rescues := _needless_winners(view, now)):
        return set(cards_of(rescues))
    return set() if now.behind else set(cards_of(_against_the_aim(view, now)))


def _is_bare(hand: int) -> bool:
    """No ace, one king at most, and no suit of seven."""
    longest = max(count(hand & suit_mask(suit)) for suit in SUITS)
    aces, kings = (count(hand & rank * EACH_SUIT) for rank in (bits.ACE, bits.KING))
    return not aces and kings <= 1 and longest < 7


def unwanted_winners(view: View) -> set[Move]:
    """Cards that take the trick from the wrong seat, and so need a strong reason."""
    if view.phase is not Phase.PLAYING or not view.trick:
        return set()
    now = situation_of(view)
    return set(cards_of(_against_the_aim(view, now) or _needless_winners(view, now)))


def wasteful_cards(view: View) -> set[Move]:
    """Cards that are higher than the trick calls for, and so need a clear reason."""
    if view.phase is not Phase.PLAYING or not view.trick:
        return set()
    now = situation_of(view)
    if now.aim == card_play.DUCK:
        return set()
    return set(cards_of(_wasteful(now._replace(legal=now.legal & ~_against_the_aim(view, now)))))


def leads_for_partner(view: View) -> set[Move]:
    """The leads that a partner expects: a low card of a suit that they have shown they can ruff."""
    if view.phase is not Phase.PLAYING or view.trick or not view.rules.teams:
        return set()
    now = situation_of(view)
    target = view.contract.target(now.partner)
    if not view.rules.scores_as_pairs and view.taken[now.partner] >= (target or 0):
        return set()
    suits = card_play.ruffs(now, now.partner) & ~card_play.ruffs(now, (now.seat - 1) % 4)
    leads = (lowest(now.legal & suits & RANKS << shift) for shift in range(0, 64, 16))
    return set(cards_of(sum(leads)))


def _needless_winners(view: View, now: card_play.TrickSituation) -> int:
    """Taking a trick from a rival whom it would sink, or from a partner who has it safe."""
    winners = card_play.winning_cards(now)
    # A partner on nil who is yet to play needs a high card to hide under.
    if winners == now.legal or (now.aim == card_play.COVER and now.behind >= 2):
        return 0
    if now.winner != now.partner:
        return winners if view.one_more_sinks(now.winner) else 0
    is_safe = not _may_answer(now) & bits.above(now.best)
    return winners if is_safe and not view.one_more_sinks(now.partner) else 0


def _may_answer(now: card_play.TrickSituation) -> int:
    """The cards that the rivals yet to play may put on this trick, as far as they have shown."""
    cards = 0
    for seat in ((now.seat + step) % now.seats for step in range(1, now.behind + 1)):
        if seat != now.partner:
            suit = now.trump if card_play.ruffs(now, seat) & now.led else now.led
            cards |= card_play.may_hold(now, seat) & suit
    return cards


def _against_the_aim(view: View, now: card_play.TrickSituation) -> int:
    """Winning the trick that sinks oneself, or leaving a partner's nil to win it."""
    winners = card_play.winning_cards(now)
    if winners in (0, now.legal):
        return 0
    if view.one_more_sinks(now.seat):
        return 0 if now.aim == card_play.COVER else winners
    return now.legal ^ winners if now.aim == card_play.COVER and now.winner == now.partner else 0


def _wasteful(now: card_play.TrickSituation) -> int:
    """A higher card than the trick calls for."""
    winners = card_play.winning_cards(now)
    losers = now.legal ^ winners
    waste = losers & _HONOURS if losers & ~_HONOURS else 0
    for shift in range(0, 64, 16):
        suit = losers & RANKS << shift
        waste |= suit ^ lowest(suit)
    answers = _may_answer(now)
    if now.behind and not winners & now.led and now.winner != now.partner:
        return waste  # A rival who has not shown out may yet overruff.
    # Of two winners, the higher does no more unless a rival may play a card between them.
    for low, high in pairwise(cards_of(winners)):
        if not answers & bits.above(mask((low,))) & mask((high,)) - 1:
            waste |= mask((high,))
    return waste
