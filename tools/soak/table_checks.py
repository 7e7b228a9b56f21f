"""What must be true of the table at any instant."""

from batak_desktop.engine.cards import DECK
from batak_desktop.ui.table.scene.view import TableView
from batak_desktop.ui.table.screen import TableScreen


def check_cards(view: TableView) -> None:
    tableau = view.shot.tableau
    heaps = (
        *tableau.hands,
        *(trick for pile in tableau.piles for trick in pile),
        [card for _, card in tableau.trick],
        tableau.aside,
        tableau.kitty_on_show,
        tableau.stock,
        tableau.rosette,
    )
    assert sorted(card for heap in heaps for card in heap) == sorted(DECK), "cards are not 52"
    assert len(view.places) == len(DECK)
    if not view.motion.moving:
        for card, item in view.cards.items():
            place = view.places[card]
            assert item.place.face_up == place.face_up, f"{card} lies the wrong way up"
            dragged = view.emphasis.dragged and view.emphasis.dragged[0] == card
            assert dragged or item.place.x == place.x, f"{card} is adrift"


def check_table(table: TableScreen) -> None:
    game, view = table.game, table.view
    deal = game.match.deal
    check_cards(view)
    seen = game.player_view
    known = {*seen.played, *seen.kitty, *seen.buried}
    for view_of_mine in (seen, game.match.view(0)):
        known.update(card for hand in view_of_mine.hands for card in hand or ())
    assert seen.seat == 0 or deal.dummy == 0, "the player sees another seat's cards"
    if game.match.is_over:
        known = set(DECK)  # A winner is shown the whole deck.
    for card, item in view.cards.items():
        assert not item.place.face_up or card in known, f"hidden {card} is face up"
    if table.director.at_rest:
        tableau = view.shot.tableau
        assert list(map(set, tableau.hands)) == list(map(set, deal.hands)), "hands differ"
        assert tableau.trick == deal.trick, "the trick differs"
        assert tuple(map(len, tableau.piles)) == deal.taken, "piles differ"
        assert tuple(plate.facts.total for plate in view.plates) == game.match.totals
    assert table.turn.is_open == table.director.awaits_player, "the turn is out of step"
