"""What the exchange and the play so far proves about the hidden hands."""

from functools import lru_cache

from .cards import DECK, Card, Suit
from .position import Phase
from .rules import Rules
from .tricks import Play, following_duties, top_trumps, trump_lead_ban
from .view import View


def ruled_out(view: View) -> tuple[frozenset[Card], ...]:
    """By seat, the cards it cannot hold: with them, a card that it played was illegal, or the
    exchange would have gone otherwise."""
    excluded: list[set[Card]] = [set() for _ in view.hands]
    for card, holders in traced_cards(view).items():
        for seat in set(range(view.rules.seats)) - holders:
            excluded[seat].add(card)
    for seat, cards in enumerate(above_returned(view)):
        if not (seat == view.declarer and view.kitty_taken):
            excluded[seat] |= cards
    if view.trump is not None:
        tricks = [*(trick.plays for trick in view.tricks), view.trick]
        for number, plays in enumerate(tricks):
            for index, play in enumerate(plays):
                if index:
                    better = _better_cards(view.rules, plays[: index + 1], view.trump)
                    excluded[play.seat].update(better)
                elif _led_from_trumps_alone(view, number, play, view.trump):
                    excluded[play.seat].update(card for card in DECK if card.suit != view.trump)
    return tuple(map(frozenset, excluded))


def traced_cards(view: View) -> dict[Card, frozenset[int]]:
    """The unseen cards that this seat parted with in the exchange, and who may have each now.

    A declarer among them may have buried it.
    """
    if not view.swaps:
        return {}
    holders = {swap.given: frozenset({swap.receiver}) for swap in view.swaps}
    holders |= {swap.returned: frozenset({swap.giver}) for swap in view.swaps if swap.returned}
    # A later giver, whose cards this seat does not see, may have been handed any of them.
    first, last = view.debts[0], view.debts[-1]
    is_done = view.phase is not Phase.EXCHANGING
    later = {last.giver} if is_done and first.giver == view.seat != last.giver else set()
    unseen = set(view.unseen)
    return {card: seats | later for card, seats in holders.items() if card in unseen}


def not_face_down(view: View) -> frozenset[Card]:
    """The unseen cards that can be neither in the kitty nor buried."""
    burier = view.declarer if view.buried_count and view.declarer != view.seat else None
    return frozenset(card for card, seats in traced_cards(view).items() if burier not in seats)


def above_returned(view: View) -> tuple[frozenset[Card], ...]:
    """By seat, the cards above one that it handed back to this seat: the exchange left it none.

    That outlasts a later giver, since a receiver always returns its highest. A kitty may undo it.
    """
    above: list[set[Card]] = [set() for _ in view.hands]
    for giver, receiver, _, returned in () if view.phase is Phase.EXCHANGING else view.swaps:
        if giver == view.seat and returned is not None:
            above[receiver].update(c for c in DECK if c.suit == returned.suit and c > returned)
    return tuple(map(frozenset, above))


def shown_voids(view: View) -> tuple[tuple[Suit, ...], ...]:
    """By seat, the suits that it has shown it is out of."""
    voids: list[set[Suit]] = [set() for _ in view.hands]
    for plays in (*(trick.plays for trick in view.tricks), view.trick):
        for seat, card in plays[1:]:
            if card.suit != plays[0].card.suit:
                voids[seat].add(plays[0].card.suit)
                if view.rules.must_trump and view.trump is not None and card.suit != view.trump:
                    voids[seat].add(view.trump)
    return tuple(tuple(suit for suit in Suit if suit in void) for void in voids)


# Bots ask again about the same plays at every turn of a hand.
@lru_cache(maxsize=256)
def _better_cards(rules: Rules, plays: tuple[Play, ...], trump: Suit) -> tuple[Card, ...]:
    """The cards that would have had to be played in place of the last of these."""
    played = plays[-1].card

    def is_better(card: Card) -> bool:
        duties = following_duties(rules, (played, card), plays[:-1], trump)
        return bool(duties) and played not in duties[-1].cards

    return tuple(c for c in DECK if c.suit in (plays[0].card.suit, trump) and is_better(c))


def _led_from_trumps_alone(view: View, number: int, lead: Play, trump: Suit) -> bool:
    if lead.card.suit != trump or not trump_lead_ban(view.rules, view.tricks[:number], trump):
        return False
    if not (view.rules.akq_lead and lead.seat == view.declarer):
        return True
    # The declarer may have led from the A, K and Q, unless one has turned up elsewhere.
    plays = (*(play for trick in view.tricks for play in trick.plays), *view.trick)
    elsewhere = {play.card for play in plays if play.seat != lead.seat}
    for seat, hand in enumerate(view.hands):
        if seat != lead.seat:
            elsewhere.update(hand or ())
    return bool(elsewhere & top_trumps(trump))
