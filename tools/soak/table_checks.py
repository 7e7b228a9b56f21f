"""What must be true of the table at any instant."""

from PySide6.QtWidgets import QWidget

from batak_desktop.engine.cards import DECK, Card
from batak_desktop.game.turn_loop import Due
from batak_desktop.ui.table.scene.view import TableView
from batak_desktop.ui.table.screen import TableScreen
from batak_desktop.ui.text.words import card_name, spelled_out


def check_cards(view: TableView) -> None:
    tableau = view.shot.tableau
    heaps = (
        *tableau.hands,
        *(trick for pile in tableau.piles for trick in pile),
        [card for _, card in tableau.trick],
        tableau.aside,
        tableau.on_show,
        tableau.stock,
        tableau.rosette,
    )
    pieces = [piece for heap in heaps for piece in heap]
    assert len(pieces) == len(set(pieces)) == len(DECK), "cards are not 52"
    assert set(pieces) == view.places.keys() == view.cards.keys()
    if not view.motion.moving:
        for card, item in view.cards.items():
            place = view.places[card]
            assert item.place.face_up == place.face_up, f"{card} lies the wrong way up"
            dragged = view.emphasis.dragged and view.emphasis.dragged[0] == card
            assert dragged or item.place.x == place.x, f"{card} is adrift"


def check_table(table: TableScreen) -> None:
    game, view, viewer = table.game, table.view, table.loop.viewer
    deal = game.match.deal
    check_cards(view)
    lookers: set[int | None] = {
        p for p in game.people if game.about.open_cards or p == viewer.person
    }
    sees_both = game.plays_for_partner or (viewer.sees_partner and game.you is not None)
    if sees_both and deal.dummy in lookers and deal.declarer not in game.people:
        lookers.add(deal.declarer)
    known = {*game.match.view(0).played, *(() if deal.dummy is None else deal.hands[deal.dummy])}
    for seat in lookers if game.people else {viewer.bottom}:
        assert seat is not None
        known |= set(DECK) - set(game.match.view(seat).unseen)
    # A card that is given or handed back is seen on its way, by the two concerned.
    swaps = (swap for swap in deal.swaps if lookers & {swap.giver, swap.receiver})
    known |= {card for swap in swaps for card in (swap.given, swap.returned) if card}
    if game.match.is_over:
        known = set(DECK)  # A winner is shown the whole deck.
    for piece, item in view.cards.items():
        assert piece in known or not isinstance(piece, Card), f"the table holds hidden {piece}"
        assert piece in known or not item.place.face_up, "a back is face up"
    if table.animator.at_rest:
        tableau = view.shot.tableau
        assert list(map(len, tableau.hands)) == list(map(len, deal.hands)), "hands differ"
        assert all(set(tableau.hands[s]) == set(deal.hands[s]) for s in tableau.open_seats)
        assert tableau.trick == deal.trick, "the trick differs"
        assert tuple(map(len, tableau.piles)) == deal.taken, "piles differ"
        assert view.shot.viewpoint.totals == game.match.totals
    assert table.turn.is_open == table.animator.awaits(Due.MOVE), "the turn is out of step"
    assert not table.ending or table.animator.awaits(Due.SCORE), "the pad is out of step"
    assert bool(table.cover) == table.animator.awaits(Due.HANDOVER), "the cover is out of step"


def check_cover(table: TableScreen) -> None:
    """Under a cover, no word on the screen or for a screen reader names a card in a hand."""
    deal = table.game.match.deal
    shown = {
        *table.game.match.view(0).played,
        *(() if deal.dummy is None else deal.hands[deal.dummy]),
    }
    hidden = {card for hand in deal.hands for card in hand} - shown
    words = [
        text
        for each in table.findChildren(QWidget)
        if each.isVisible()
        for text in (each.accessibleName(), each.accessibleDescription(), each.property("text"))
        if text
    ]
    said = spelled_out("\n".join(words))
    for card in hidden:
        assert card_name(card) not in said, f"under the cover, {card} is named"
