"""Moves that a person would frown on. Sampling noise must never be the reason to make one."""

from batak_desktop.bots import bits
from batak_desktop.bots.bits import EACH_SUIT, RANKS, SUITS, cards_of, lowest, mask
from batak_desktop.engine.auction import highest_bid
from batak_desktop.engine.cards import ACE, Card
from batak_desktop.engine.moves import Bid, Move
from batak_desktop.engine.position import Phase
from batak_desktop.engine.view import View

from . import card_play
from .casual import best_trump, spot_of
from .counting import hand_tricks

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
        if rules.has_auction and leader in rules.side_of(view.seat) and weak:
            return {move for move in moves if isinstance(move, Bid)}
        return set() if Card(trump, ACE) in view.hand else {Bid(rules.trick_count)}
    if view.phase is Phase.NAMING_TRUMP and view.contract == rules.trick_count:
        trump = best_trump(view)
        if Card(trump, ACE) in view.hand:
            return {suit for suit in SUITS if Card(suit, ACE) not in view.hand}
    if view.phase is Phase.PLAYING and len(view.trick) == rules.seats - 1:
        return set(cards_of(_against_the_aim(view, spot_of(view))))
    return set()


def oddities(view: View) -> set[Move]:
    """Cards that take a clear reason to play. Some other card is always left."""
    if view.phase is not Phase.PLAYING or not view.trick:
        return set()
    spot = spot_of(view)
    odd = _against_the_aim(view, spot)
    if spot.aim != card_play.DUCK:
        odd |= _wasteful(spot._replace(legal=spot.legal & ~odd))
    return set(cards_of(odd))


def _against_the_aim(view: View, spot: card_play.Spot) -> int:
    """Winning the trick that sinks oneself, or leaving a partner's nil to win it."""
    winners = card_play.winning_cards(spot)
    if winners in (0, spot.legal):
        return 0
    if view.one_more_sinks(spot.seat):
        return 0 if spot.aim == card_play.COVER else winners
    return (
        spot.legal ^ winners if spot.aim == card_play.COVER and spot.winner == spot.partner else 0
    )


def _wasteful(spot: card_play.Spot) -> int:
    """A higher card than the trick calls for."""
    winners = card_play.winning_cards(spot)
    losers = spot.legal ^ winners
    waste = losers & _HONOURS if losers & ~_HONOURS else 0
    for shift in range(0, 64, 16):
        suit = losers & RANKS << shift
        waste |= suit ^ lowest(suit)
    rivals = ((spot.seat + step) % spot.seats for step in range(1, spot.behind + 1))
    overruffed = any(
        card_play.ruffs(spot, seat) & spot.led for seat in rivals if seat != spot.partner
    )
    ruffs_partner = spot.winner == spot.partner and not winners & spot.led
    if not spot.behind or (ruffs_partner and not overruffed):
        waste |= winners ^ lowest(winners)
    return waste
