"""What the play so far proves about the hidden hands."""

from functools import lru_cache

from .cards import DECK, Card, Suit
from .rules import Rules
from .tricks import Play, following_duties, top_trumps, trump_lead_ban
from .view import View


def ruled_out(view: View) -> tuple[frozenset[Card], ...]:
    """By seat, the cards it cannot hold: with them, a card that it played was illegal."""
    excluded: list[set[Card]] = [set() for _ in view.hands]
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
    elsewhere = {play.card for play in plays if play.seat != lead.seat} | set(view.buried)
    for seat, hand in enumerate(view.hands):
        if seat != lead.seat:
            elsewhere.update(hand or ())
    return bool(elsewhere & top_trumps(trump))
