"""Facts that speak for a pass, a gift, a trump or a burial, from the seat's own cards."""

from collections.abc import Iterator, Sequence

from batak_desktop.coach.holdings import possible_cards
from batak_desktop.engine.auction import highest_bid
from batak_desktop.engine.cards import ACE, DECK, JACK, KING, Card, Cards, Suit
from batak_desktop.engine.moves import Bid, Move, Pass
from batak_desktop.engine.position import Phase
from batak_desktop.engine.view import View

from .counting import count_hand
from .situation import of_suit
from .why import Reason, Why

# From this length on, a suit's small cards may come to win.
_LONG_SUIT = 5
# A suit with no more cards than this is soon ruffed.
_SHORT_SUIT = 2


def reasons_for(view: View, moves: Sequence[Move]) -> Iterator[Reason]:
    """For a call, a trump, or all the cards still to bury or give. `counting` speaks for a bid."""
    move = moves[0]
    if isinstance(move, Pass):
        leader = highest_bid(view.calls)
        if leader and leader[0] == view.rules.partner_of(view.seat):
            yield Reason(Why.PARTNERS_BID)
    elif isinstance(move, Suit):
        yield from _for_trump(view.hand, move)
    elif view.phase is Phase.EXCHANGING:
        yield from _for_gifts(view, moves)
    elif not isinstance(move, Bid):
        yield from _for_burial(view, moves)


def reason_against(view: View, better: Sequence[Move], worse: Sequence[Move]) -> Reason | None:
    """What speaks for the better move and not for the worse."""
    shared = set(reasons_for(view, worse))
    own = [reason for reason in reasons_for(view, better) if reason not in shared]
    if view.phase is Phase.BURYING:
        own = [*_kept_back(view, better, worse), *own, *_lesser_gains(view, better, worse)]
    elif isinstance(better[0], Suit) and isinstance(worse[0], Suit):
        own = [*_over_suit(view.hand, better[0], worse[0]), *own]
    return own[0] if own else None


def suit_lengths(hand: Cards) -> dict[Suit, int]:
    return {suit: sum(card.suit == suit for card in hand) for suit in Suit}


def _for_trump(hand: Cards, trump: Suit) -> Iterator[Reason]:
    lengths = suit_lengths(hand)
    if all(lengths[suit] < lengths[trump] for suit in Suit if suit != trump):
        yield Reason(Why.LONGEST_SUIT, trump)
    if Card(trump, ACE) in hand and Card(trump, KING) in hand:
        yield Reason(Why.ACE_AND_KING, trump)
    for suit in Suit:
        if lengths[suit] >= lengths[trump]:
            yield from _ace_anyway(hand, trump, suit)


def _ace_anyway(hand: Cards, trump: Suit, other: Suit) -> Iterator[Reason]:
    if Card(other, ACE) in hand and Card(trump, ACE) not in hand:
        yield Reason(Why.ACE_ANYWAY, card=Card(other, ACE))
    elif {Card(other, ACE), Card(other, KING)} <= set(hand) and Card(trump, KING) not in hand:
        yield Reason(Why.TOPS_ANYWAY, card=Card(other, ACE), other=Card(other, KING))


def _over_suit(hand: Cards, better: Suit, worse: Suit) -> Iterator[Reason]:
    lengths = suit_lengths(hand)
    if lengths[better] > lengths[worse]:
        yield Reason(Why.LONGER_THAN, worse)
    yield from _ace_anyway(hand, better, worse)
    more, fewer = (
        sum(card.rank - 10 for card in hand if card.suit == suit and card.rank >= JACK)
        for suit in (better, worse)
    )
    if more > fewer:
        yield Reason(Why.STRONGER_THAN, worse)


def _for_gifts(view: View, given: Sequence[Move]) -> Iterator[Reason]:
    """Each card with the highest that may come back for it, from the best of those."""
    reasons, possible = [], possible_cards(view)
    for receiver, card in zip(view.receivers, given, strict=True):
        assert isinstance(card, Card)
        best = max(of_suit(possible[receiver], card.suit), default=card)
        if best > card:
            reasons.append(Reason(Why.GETS_BEST, card.suit, card, best, receiver))
    yield from sorted(reasons, key=lambda reason: -(reason.other or DECK[0]).rank)


def _left(view: View, buried: Sequence[Move]) -> dict[Suit, int]:
    return suit_lengths(tuple(card for card in view.hand if card not in buried))


def _for_burial(view: View, buried: Sequence[Move]) -> Iterator[Reason]:
    before, after = suit_lengths(view.hand), _left(view, buried)
    for suit in sorted(Suit, key=lambda suit: (after[suit], -before[suit])):
        if suit != view.trump and before[suit] > after[suit] <= _SHORT_SUIT:
            # A kitty that is still to come may fill the suit again.
            is_void = view.kitty_taken and not after[suit]
            yield Reason(Why.LEAVES_VOID if is_void else Why.LEAVES_FEW, suit)
    dear = [*count_hand(view).tops, *(card for card in view.hand if card.suit == view.trump)]
    if not any(card in buried for card in dear):
        yield Reason(Why.ONLY_LOSERS)


def _kept_back(view: View, better: Sequence[Move], worse: Sequence[Move]) -> Iterator[Reason]:
    """The dearest cards that the worse burial gives up and the better keeps."""
    kept = sorted(
        (card for card in view.hand if card in worse and card not in better), reverse=True
    )
    if any(card.suit == view.trump for card in kept):
        yield Reason(Why.KEEPS_TRUMPS)
    for card in count_hand(view).tops:
        if card in kept:
            yield Reason(Why.KEEPS_WINNER, card=card)
    good, bad = _left(view, better), _left(view, worse)
    for king in (card for card in view.hand if card.rank == KING):
        if king not in (*better, *worse) and good[king.suit] > bad[king.suit] == 1:
            yield Reason(Why.KEEPS_GUARD, card=king)
    lengths = suit_lengths(view.hand)
    for card in kept:
        untouched = all(other not in better for other in view.hand if other.suit == card.suit)
        if lengths[card.suit] >= _LONG_SUIT and untouched:
            yield Reason(Why.KEEPS_LENGTH, card.suit)


def _lesser_gains(view: View, better: Sequence[Move], worse: Sequence[Move]) -> Iterator[Reason]:
    good, bad = _left(view, better), _left(view, worse)
    for suit in Suit:
        if suit != view.trump and bad[suit] > good[suit] <= _SHORT_SUIT:
            yield Reason(Why.LEAVES_FEW, suit)
    for card in sorted(view.hand, key=lambda card: -card.rank):
        if card.rank >= JACK and card in worse and card not in better:
            yield Reason(Why.KEEPS_HONOUR, card=card)
