"""Several people at one computer."""

import pytest
from PySide6.QtCore import QRectF, Qt
from PySide6.QtWidgets import QWidget

from batak_desktop.engine.cards import Card
from batak_desktop.game.players import BotPlayer, Person
from batak_desktop.ui.kit.commands import Command
from batak_desktop.ui.table.scene.layout import Side
from batak_desktop.ui.text import table_words, words
from tests.positions import find, sit
from tests.ui.looks import cut_off
from tools.soak.table_checks import check_table
from tools.visitor import pause, wait_until


def second_round(match):
    return len(match.deal.tricks) == 1 and match.actor == 2 and len(match.deal.trick) == 1


@pytest.mark.parametrize(
    ("other", "name"), [(BotPlayer("Cemil", "casual"), "You"), (Person("Cemil"), "Host")]
)
def test_a_player_with_no_name_is_you_only_among_computer_players(other, name):
    assert words.seat_names([Person(""), other]) == (name, "Cemil")


def test_a_continued_match_starts_behind_the_cover_and_nothing_tells_a_card(visit):
    visitor = visit(card_counter=True)
    match = find("klasik", second_round)
    sit(visitor, match, people=[0, 2])
    visitor = visit()
    visitor.click("Continue")
    visitor.settle()
    table = visitor.table
    wait_until(lambda: table.cover)
    check_table(table)
    assert {piece for piece in table.view.cards if isinstance(piece, Card)} == {
        *match.view(0).played
    }
    told = " ".join(
        f"{each.accessibleName()} {each.accessibleDescription()} {each.toolTip()}"
        for each in table.findChildren(QWidget)
    )
    assert words.card_name(match.deal.trick[0].card) in told
    assert not any(words.card_name(card) in told for hand in match.deal.hands for card in hand)
    assert not table.commands[Command.HINT].isEnabled()
    visitor.press(Qt.Key.Key_Right)  # The last player's, one too many.
    visitor.press(Qt.Key.Key_Return)
    assert not table.cover
    assert visitor.wait_for_turn()
    assert table.view.table.seats[2].side is Side.BOTTOM
    assert set(table.view.shot.tableau.hands[2]) == set(match.deal.hands[2])


@pytest.mark.parametrize(("variant", "people"), [("esli_ihale", [0, 2]), ("gommeli", [0, 1, 2])])
def test_a_whole_hand_is_passed_round_in_the_smallest_window(visit, variant, people):
    visitor = visit(language="tr", large_text=True)
    table = sit(visitor, find(variant, lambda match: True), people=people)
    sat = set()
    while True:
        wait_until(lambda: table.cover or table.turn.is_open or table.ending)
        check_table(table)
        if table.cover:
            pause(0)
            assert table.view.table.felt.contains(QRectF(table.cover.geometry()))
            assert not cut_off(table.cover)
            sat.add(table.loop.viewer.bottom)
            visitor.click(table.cover.button)
        elif table.turn.is_open:
            visitor.take_turn(lambda legal: legal[0])
        else:
            break
    assert sat == set(people)


def test_the_cover_tells_what_was_played_since_the_person_last_moved():
    deal = find("klasik", second_round).deal
    names = ["A", "B", "C", "D"]
    (*_, last), winner = deal.tricks[0]
    assert table_words.recap(deal, names, 2) == [
        f"{names[last.seat]}: {words.card_sign(last.card)} · {names[winner]} takes the trick",
        f"B: {words.card_sign(deal.trick[0].card)}",
    ]
    auction, *tricks = table_words.recap(deal, names, len(deal.moves))
    assert (auction.count(":"), len(tricks)) == (len(deal.calls) + 1, 2)
