"""Counting a hand to bid, and playing it by rules of thumb, with nothing forgotten."""

from batak_desktop.bots import bits
from batak_desktop.bots.bits import (
    ACE,
    EACH_SUIT,
    KING,
    QUEEN,
    RANKS,
    SUITS,
    TEN,
    count,
    mask,
    suit_mask,
)
from batak_desktop.bots.styles import WARY, Style
from batak_desktop.engine.auction import highest_bid
from batak_desktop.engine.cards import Card, Suit
from batak_desktop.engine.inference import shown_voids
from batak_desktop.engine.moves import PASS, Bid, Call, Move
from batak_desktop.engine.position import Phase
from batak_desktop.engine.standings import places
from batak_desktop.engine.tricks import winning_play
from batak_desktop.engine.view import View

from . import card_play
from .counting import hand_tricks, side_line
from .giving import gifts

# Partner has promised a good hand already, so it takes this many spare tricks to take over.
_OVER_PARTNER = 1.5


def choose(view: View, style: Style = WARY) -> Move:
    match view.phase:
        case Phase.BIDDING:
            return call(view, style)
        case Phase.EXCHANGING:
            return gifts(view)[0]
        case Phase.NAMING_TRUMP:
            return best_trump(view)
        case Phase.BURYING:
            return bits.card_of(card_play.pick_burial(mask(view.hand), suit_mask(view.trump)))
    return bits.card_of(card_play.pick_card(situation_of(view)))


def best_trump(view: View) -> Suit:
    hand = mask(view.hand)
    return SUITS[max(range(4), key=lambda suit: hand_tricks(hand, suit, view.rules.seats))]


def counted(view: View) -> float:
    """The tricks that the seat's side would take with this hand, and its best trump."""
    slope, intercept = side_line(view.rules)
    trump = SUITS.index(view.trump or best_trump(view))
    return slope * hand_tricks(mask(view.hand), trump, view.rules.seats) + intercept


def optimism(view: View, style: Style) -> float:
    return max(style.optimism, _must_catch_up(view))


def call(view: View, style: Style, miscount: float = 0.0) -> Call:
    rules, hand = view.rules, mask(view.hand)
    trump, tricks = view.trump or best_trump(view), counted(view)
    has_ace = hand & suit_mask(trump) & ACE * EACH_SUIT
    hope = miscount + optimism(view, style)
    limit = min(int(tricks + hope), rules.trick_count - (not has_ace))
    if rules.min_bid is None:
        return Bid(0 if _fit_for_nil(hand, style) else max(limit, 1))
    leader, bid = highest_bid(view.calls) or (None, rules.min_bid - 1)
    if leader in rules.side_of(view.seat) and tricks < bid + 1 + _OVER_PARTNER:
        return PASS
    if limit <= bid:
        return PASS
    # Where the bid itself is what scores, bid the hand's worth; elsewhere as little as will do.
    return Bid(limit if "yan" in rules.game.house_rules else bid + 1)


def _must_catch_up(view: View) -> bool:
    """Whoever is behind in the last hand stretches by a trick."""
    rules = view.rules
    last_hand = rules.target_score is None and view.hand_number >= rules.hand_count
    return last_hand and places(rules, view.totals)[view.seat] > 1


def _fit_for_nil(hand: int, style: Style) -> bool:
    """Raising and ruffing are compulsory, so nil takes next to no honours and no trumps."""
    spades = hand & RANKS
    honours = hand & (ACE | KING | QUEEN) * EACH_SUIT
    hopeful = count(honours) <= style.nil_honours and not honours & (ACE | KING) * EACH_SUIT
    return count(spades) <= 1 and spades < TEN and hopeful


def situation_of(view: View) -> card_play.TrickSituation:
    rules, seat = view.rules, view.turn or 0
    partner = rules.partner_of(seat)
    best = winning_play(view.trick, view.trump) if view.trick else None
    bid = view.contract.target(seat)
    return card_play.TrickSituation(
        legal=mask(move for move in view.legal_moves() if isinstance(move, Card)),
        seat=seat,
        seats=rules.seats,
        partner=card_play.NOBODY if partner is None else partner,
        hands=tuple(card_play.HIDDEN if hand is None else mask(hand) for hand in view.hands),
        voids=tuple(sum(map(suit_mask, suits)) for suits in shown_voids(view)),
        unseen=mask(view.unseen),
        trump=suit_mask(view.trump),
        led=suit_mask(view.trick[0].card.suit) if view.trick else 0,
        best=mask((best.card,)) if best else 0,
        winner=best.seat if best else card_play.NOBODY,
        behind=rules.seats - 1 - len(view.trick),
        aim=card_play.aim_of(
            card_play.NOBODY if bid is None else bid,
            view.taken[seat],
            rules.yan is not None,
            partner is not None and view.contract.target(partner) == 0 and not view.taken[partner],
            mask(view.hands[seat] or ()),
            mask(view.unseen),
            suit_mask(view.trump),
        ),
        declaring=view.contract.declarer in rules.side_of(seat),
    )
