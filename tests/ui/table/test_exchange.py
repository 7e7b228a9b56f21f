"""3-5-8 at the table."""

from functools import cache

import pytest
from PySide6.QtCore import Qt

from batak_desktop.engine.cards import Card
from batak_desktop.engine.position import Phase
from batak_desktop.ui.kit.commands import Command
from batak_desktop.ui.table.scene.card_item import Look
from batak_desktop.ui.text import words
from tests.positions import find, sit
from tools.soak.table_checks import check_cards, check_cover, check_table
from tools.visitor import wait_until


@cache
def about_to_give(giver, *receivers):
    def wanted(match):
        deal = match.deal
        is_first = deal.turn == giver and not deal.moves and deal.debts[-1:] != ()
        return is_first and deal.debts[-1].giver == giver and deal.receivers == receivers

    return find("uc_bes_sekiz", wanted)


def marked(table):
    return {card for card, item in table.view.cards.items() if item.look is Look.NEW}


def test_the_giver_chooses_all_the_cards_for_two_receivers_and_confirms(visit, heard):
    visitor, match = visit(), about_to_give(0, 1, 2)
    table = sit(visitor, match)
    assert visitor.wait_for_turn()
    assert "Cemil owes you 1" in table.view.other_items.tally.facts.describe()
    first, second, third = match.deal.hands[0][10::-5]
    for card in (first, second, third):
        assert not table.prompt.button.isEnabled() or card == third
        visitor.make(card)
    assert f"{words.card_name(second)}: to be given to Nermin" in " ".join(heard)
    assert table.game.match.deal.moves == ()
    visitor.click("Give")
    visitor.wait_for_turn()
    deal = table.game.match.deal
    assert [swap[:3] for swap in deal.swaps] == [(0, 1, first), (0, 2, second)]
    assert f"You gave Cemil {words.card_name(first)}, and got" in " ".join(heard)
    check_table(table)


def test_the_cards_received_are_marked_until_the_first_lead(visit):
    def is_mine_to_name(match):
        deal = match.deal
        return deal.phase is Phase.NAMING_TRUMP and deal.turn == 0 and match.view(0).swaps

    visitor, match = visit(), find("uc_bes_sekiz", is_mine_to_name)
    table = sit(visitor, match)
    assert visitor.wait_for_turn()
    hand, dealt = set(match.deal.hands[0]), set(match.deal.dealt[0])
    assert set() < hand - dealt <= marked(table) <= {c for s in match.deal.swaps for c in s[2:]}
    while not table.game.match.deal.tricks:
        visitor.take_turn(lambda moves: moves[0])
        visitor.wait_for_turn()
    assert not marked(table)


def test_a_gift_is_chosen_by_keyboard_outlasts_a_quit_and_is_undone_whole(visit):
    visitor, match = visit(), about_to_give(0, 1, 1)
    sit(visitor, match)
    assert visitor.wait_for_turn()
    visitor.press(Qt.Key.Key_Right)
    visitor.press(Qt.Key.Key_Return)
    (first,) = visitor.table.game.chosen
    visitor = visit()
    visitor.click("Continue")
    visitor.settle()
    assert visitor.wait_for_turn()
    table = visitor.table
    assert table.view.emphasis.chosen == {first}
    for key in (Qt.Key.Key_Left, Qt.Key.Key_Return, Qt.Key.Key_Return):
        visitor.press(key)
    visitor.wait_for_turn()
    assert [swap.given for swap in table.game.match.deal.swaps][:1] == [first]
    table.commands[Command.UNDO].trigger()
    assert visitor.wait_for_turn()
    assert table.game.match.deal == match.deal


@pytest.mark.parametrize("giver", [0, 1, 2])
def test_every_still_has_52_cards_and_shows_only_those_of_the_players_own_swaps(
    visit, heard, giver, monkeypatch
):
    receiver = 2 if giver == 1 else 1 if giver == 0 else 0
    visitor, match = visit(), about_to_give(giver, receiver, receiver)
    table = sit(visitor, match)
    shown, on_show, present = set(match.deal.hands[0]), set(), table.view.present

    def watch(shot, *times):
        present(shot, *times)
        check_cards(table.view)
        if not shot.viewpoint.trump:
            shown.update(piece for piece in table.view.cards if isinstance(piece, Card))
            on_show.update(shot.tableau.on_show)

    monkeypatch.setattr(table.view, "present", watch)
    visitor.wait_for_turn()
    if giver == 0:
        visitor.take_turn(lambda moves: moves[0])
        visitor.wait_for_turn()
    own = table.game.match.view(0).swaps
    assert len(own) == (0 if giver == 1 else 2)
    assert shown == {*match.deal.hands[0], *(card for swap in own for card in swap[2:])}
    assert on_show == {swap.returned for swap in own}
    assert ("Cards exchanged by Cemil and Nermin: 2" in " ".join(heard)) == (giver == 1)


def test_behind_the_cover_only_the_two_concerned_learn_the_cards(visit):
    visitor, match = visit(), about_to_give(0, 1, 1)
    table = sit(visitor, match, people=[0, 1, 2])
    told = {}
    while len(told) < 3:
        wait_until(lambda: table.cover or table.turn.is_open)
        if table.cover:
            check_cover(table)
            assert table.view.shot.viewpoint.swaps == ()
        visitor.wait_for_turn()
        if table.game.match.deal.phase is not Phase.EXCHANGING:
            told.setdefault(table.game.person_due, table.view.shot.viewpoint.swaps)
        visitor.take_turn(lambda moves: moves[0])
    swaps = table.game.match.deal.swaps
    assert told == {0: swaps, 1: swaps, 2: ()}


def test_an_amnesty_is_told_before_and_during_its_hand(visit, heard):
    visitor = visit()
    table = sit(visitor, find("uc_bes_sekiz", lambda match: match.hands_played == 3))
    wait_until(lambda: "The next hand is an amnesty" in " ".join(heard))
    visitor.click("Next hand")
    visitor.wait_for_turn()
    assert "No cards are exchanged in this hand" in " ".join(heard)
    assert table.view.other_items.tally.facts.contract.startswith("Amnesty")


def test_the_first_hand_is_an_amnesty_too_as_the_rules_page_says(visit, heard):
    visitor = visit(variant="uc_bes_sekiz", opponent_level="beginner")
    visitor.click("New game")
    visitor.wait_for_turn()
    assert "No cards are exchanged in this hand" in " ".join(heard)


def test_a_declarer_may_be_dealt_the_kitty_before_naming_trump(visit):
    def is_before_my_eight(match):
        return match.hand_number == 3 and match.deal.scores and match.deal.first_speaker == 2

    house = {"trump_after_kitty": True, "blind_bury": False}
    visitor = visit()
    table = sit(visitor, find("uc_bes_sekiz", is_before_my_eight, **house))
    wait_until(lambda: table.ending)
    visitor.click("Next hand")
    assert visitor.wait_for_turn()
    assert marked(table) == set(table.game.match.deal.kitty)
    check_table(table)
