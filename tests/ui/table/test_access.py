from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible

from batak_desktop.ui.text.table_words import trump_is
from batak_desktop.ui.text.words import card_name
from tests.positions import find, my_call, my_card, sit


def walk(node):
    if not node.state().invisible:
        yield node
        for index in range(node.childCount()):
            yield from walk(node.child(index))


def by_name(visitor):
    nodes = walk(QAccessible.queryAccessibleInterface(visitor.window))
    return {node.text(QAccessible.Text.Name): node for node in nodes}


def test_a_screen_reader_finds_the_open_cards_and_no_others(visit):
    visitor = visit()
    match = find("esli_ihale", lambda m: my_card(m) and m.deal.dummy == 1 and m.deal.trick)
    sit(visitor, match)
    visitor.wait_for_turn()
    nodes, deal = by_name(visitor), match.deal
    for seat, hand in enumerate(deal.hands):
        assert all((card_name(card) in nodes) == (seat < 2) for card in hand)
    played = nodes[card_name(deal.trick[-1].card)]
    assert played.text(QAccessible.Text.Description) == "Played by: Rıza"
    assert any(name.startswith("You, to play") for name in nodes)
    assert any(name.startswith("Rıza") and f"bid: {deal.contract.bid}" in name for name in nodes)
    assert "Your turn. With no trick you sink." in nodes


def test_a_screen_reader_can_bid_and_play(visit):
    visitor = visit()
    table = sit(visitor, find("koz_maca", my_call))
    visitor.wait_for_turn()
    assert by_name(visitor)["Bid 3"].role() == QAccessible.Role.Button
    by_name(visitor)["Bid 3"].object().click()
    visitor.wait_for_turn()
    assert table.game.match.deal.bids[0] == 3
    visitor.press(Qt.Key.Key_Right)
    card = table.view.emphasis.focused
    node = by_name(visitor)[card_name(card)]
    assert node.state().focused
    node.object().click()
    assert card in table.game.match.deal.moves


def test_moves_and_turns_are_announced(visit, monkeypatch):
    heard = []
    monkeypatch.setattr(QAccessible, "updateAccessibility", lambda e: heard.append(e.message()))
    visitor = visit()
    match = find("klasik", lambda m: m.turn == 3 and len(m.deal.trick) == 1)
    table = sit(visitor, match)
    visitor.wait_for_turn()
    move, turn = heard
    assert move == f"Rıza: {card_name(table.game.match.deal.moves[-1])}"
    assert turn.endswith("Your turn. With no trick you sink.")


def test_the_tally_and_the_counter_are_read_in_words(visit):
    visitor = visit(card_counter=True)
    match = find("esli_ihale", lambda m: my_card(m) and m.deal.dummy == 1 and m.deal.tricks)
    sit(visitor, match)
    visitor.wait_for_turn()
    names, deal = list(by_name(visitor)), match.deal
    (tally,) = (name for name in names if name.startswith(trump_is(deal.trump)))
    ours, theirs = (deal.taken[seat] + deal.taken[seat + 2] for seat in (0, 1))
    assert f"Us: tricks taken: {ours}, {deal.contract.tricks_to_sink - ours} more to sink" in tally
    assert f"Them: tricks taken: {theirs}, {deal.contract.bid - theirs} more to make" in tally
    gone = [card_name(card) for _, card in deal.tricks[0].plays]
    assert any(all(card in name for card in gone) for name in names)
