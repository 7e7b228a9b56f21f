"""What is on the screen: the seat at the bottom, and the cards that are face up."""

from collections.abc import Collection

from msgspec.structs import replace

from batak_desktop.engine import Match
from batak_desktop.engine.cards import Card, Cards
from batak_desktop.engine.view import View


class Viewpoint(View, frozen=True, kw_only=True):
    """All that the table is told. `seat` is at the bottom, and a hidden card is only a count."""

    # The seat that is called "you": that of a person who plays alone.
    you: int | None = None
    # Whether a person decides the move that is due.
    person_due: bool = False
    # Once the match is over.
    places: tuple[int, ...] | None = None
    # The kitty and the buried cards, where they lie face up.
    open_aside: Cards = ()

    @property
    def just_received(self) -> frozenset[Card]:
        """The cards in sight that came from the kitty or the exchange, until the first lead."""
        cards = set(self.kitty)
        for giver, receiver, given, returned in self.swaps:
            cards |= {given} & set(self.hands[receiver] or ())
            cards |= {card for card in self.hands[giver] or () if card == returned}
        return frozenset(() if self.played else cards - set(self.buried))

    @property
    def open_seats(self) -> frozenset[int]:
        return frozenset(seat for seat, hand in enumerate(self.hands) if hand is not None)


def viewpoint_of(
    match: Match,
    bottom: int,
    open_seats: Collection[int],
    you: int | None = None,
    person_due: bool = False,
    laid_down: Collection[int] = (),
) -> Viewpoint:
    """Knows what the open seats know between them, and with none, what everybody does."""
    deal = match.deal
    declarers = next((match.view(seat) for seat in open_seats if seat == deal.declarer), None)
    return replace(
        Viewpoint.of(deal, bottom, match.hand_number, match.totals),
        hands=tuple(
            hand if seat in (*open_seats, *laid_down, deal.dummy) else None
            for seat, hand in enumerate(deal.hands)
        ),
        kitty=declarers.kitty if declarers else (),
        buried=declarers.buried if declarers else (),
        swaps=tuple(s for s in deal.swaps if s.giver in open_seats or s.receiver in open_seats),
        you=you,
        person_due=person_due,
        places=match.places if match.is_over else None,
    )


def all_face_up(match: Match, bottom: int) -> Viewpoint:
    """For a hand that has been played out, and is looked at again."""
    deal = match.deal
    aside = deal.buried + (() if deal.kitty_taken else deal.kitty)
    return replace(viewpoint_of(match, bottom, range(match.rules.seats)), open_aside=aside)
