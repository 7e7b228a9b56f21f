"""What spares the player a click, and what the table tells them."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QPushButton

from batak_desktop.engine.position import tricks_left
from batak_desktop.game.great_moments import MomentKind, great_hand, great_match
from batak_desktop.game.makers import Maker, makers_of
from batak_desktop.game.viewpoint import viewpoint_of
from batak_desktop.ui.kit.controls.click_guard import TAPPING_MS
from batak_desktop.ui.table.ending import pad
from batak_desktop.ui.text.regulars import script
from tests.positions import find, my_burial, my_call, my_card, sit, step
from tests.ui.looks import cut_off, visible, words
from tools.visitor import pause, wait_until

Key = Qt.Key


def at(visit, match, rated=False, **settings):
    visitor = visit(**settings)
    table = sit(visitor, match, rated)
    visitor.wait_for_turn()
    return visitor, table


def menu_after(visitor, key):
    visitor.press(key)
    menu = QApplication.activePopupWidget()
    menu.hide()
    return {action.text(): action for action in menu.actions()}


def makers_since(table, match):
    return set(makers_of(table.game.match, -1)[len(match.deal.moves) :])


def test_a_sunk_player_has_a_rated_hand_finished_for_them(visit):
    match = find("klasik", lambda m: my_card(m) and m.deal.has_sunk(0) and tricks_left(m.deal) > 2)
    visitor, table = at(visit, match, rated=True)
    visitor.click("Finish it for me")
    assert not visitor.wait_for_turn()
    assert makers_since(table, match) == {Maker.BOT, Maker.COMPUTER}
    assert (table.game.about.rated, table.game.about.assisted) == (True, False)


def test_a_live_hand_is_finished_only_from_the_menu_as_help_and_never_when_rated(visit):
    match = find("klasik", my_card)
    visitor, table = at(visit, match, rated=True)
    assert not table.prompt.button.isVisible()
    assert "Finish it for me" not in menu_after(visitor, Key.Key_M)
    visitor, table = at(visit, match)
    menu_after(visitor, Key.Key_M)["Finish it for me"].trigger()
    assert not visitor.wait_for_turn()
    assert table.game.about.assisted
    visitor.click("Next hand")
    assert visitor.wait_for_turn()


def test_the_last_trick_plays_itself(visit):
    match = find("klasik", lambda m: m.actor == 0 and tricks_left(m.deal) == 1)
    _, table = at(visit, match)
    assert table.game.match.deal.is_over
    assert Maker.PERSON not in makers_since(table, match)


def test_who_bid_what_is_shown_in_mid_hand_by_mouse_and_by_key(visit):
    match = find("klasik", lambda m: my_card(m) and m.deal.tricks and len(m.deal.calls) > 5)
    visitor, table = at(visit, match)
    said = [[str(c).title() for s, c in match.deal.calls if s == seat] for seat in range(4)]
    for ask in (lambda: visitor.click(table.slip), lambda: visitor.press(Key.Key_B)):
        ask()
        told = words(visitor.window.overlays()[0])
        assert [told[told.index(name) + 1].split() for name in table.names] == said
        visitor.press(Key.Key_Escape)


@pytest.mark.parametrize(
    ("rules", "calls", "is_told"),
    [({}, 0, True), ({}, 1, False), ({"forced_bid": None}, 0, False)],
)
def test_only_the_seat_that_may_be_left_with_the_bid_is_told_so(visit, rules, calls, is_told):
    match = find("klasik", lambda m: my_call(m) and len(m.deal.calls) == calls, **rules)
    _, table = at(visit, match)
    assert ("If all pass, you must play 4." in words(table.turn.dialog)) == is_told


def test_a_defender_with_no_trick_is_warned_until_it_has_one(visit):
    for taken in (0, 1):
        match = find(
            "klasik", lambda m, n=taken: my_card(m) and m.deal.declarer and m.deal.taken[0] == n
        )
        _, table = at(visit, match)
        assert ("With no trick you sink" in table.prompt.text) == (not taken)
        needs = [bool(side.needs) for side in table.view.other_items.tally.facts.sides]
        assert needs == [not n and s != match.deal.declarer for s, n in enumerate(match.deal.taken)]


def test_a_burial_hint_chooses_its_cards(visit):
    visitor, table = at(visit, find("gommeli", my_burial))
    visitor.press(Key.Key_H)
    wait_until(table.prompt.button.isEnabled)
    chosen = set(table.view.emphasis.chosen)
    visitor.click("Bury")
    assert set(table.game.match.deal.buried) == chosen and len(chosen) == 4


def test_a_quick_enter_does_not_leave_the_final_standings(visit, monkeypatch):
    monkeypatch.setattr(pad, "STANDINGS_MS", 60_000)
    visitor, table = at(visit, find("klasik", lambda match: match.is_over, hand_count=1))
    for _ in range(2):
        visitor.press(Key.Key_Return)
        pause(TAPPING_MS + 50)
    assert visitor.table is table
    table.ending._hand_on_keyboard()
    visitor.press(Key.Key_Return)
    assert visitor.table is not table


def sunk_by_the_last_trick(match):
    if not (match.actor == 0 and tricks_left(match.deal) == 1 and match.deal.declarer):
        return False
    declarer, was_alive = match.deal.declarer, not match.deal.has_sunk(match.deal.declarer)
    while not match.deal.is_over:
        match = step(match)
    return was_alive and match.deal.has_sunk(declarer)


def test_a_great_moment_has_its_banner_and_stays_on_the_pad_at_the_speed_instant(visit):
    table = sit(visit(), find("klasik", sunk_by_the_last_trick))
    banners = []
    table.view.laid_out.connect(lambda: banners.append(table.view.shot.moment))
    wait_until(lambda: table.ending)
    assert [each.headline for each in banners if each and each.great] == ["Sunk on the last card!"]
    assert table.ending.headline.text() == "Sunk on the last card!"


def test_great_moments_are_those_that_the_cards_and_totals_show():
    def seen(match):
        return viewpoint_of(match, 0, ())

    nil = find(
        "koz_maca",
        lambda m: m.deal.scores and (0, 0) in zip(m.deal.bids, m.deal.taken, strict=True),
    )
    assert great_hand(seen(nil)).kind is MomentKind.NIL
    swept = find("esli_ihale", lambda m: m.deal.scores and m.deal.taken[0] + m.deal.taken[2] == 13)
    assert great_hand(seen(swept)) == (MomentKind.ALL_TRICKS, (0, 2))
    plain = find("esli_ihale", lambda m: m.deal.scores and min(s.points for s in m.deal.scores) > 0)
    assert great_hand(seen(plain)) is None
    won = find("esli_ihale", lambda m: m.is_over and great_match(seen(m)), hand_count=3)
    winner = won.places.index(1)
    before = won.rewound(len(won.deals) - 1, 0).totals
    assert before[winner] + 70 <= before[winner - 1]


def test_a_regular_answers_what_the_player_says_and_the_play_stays_as_it_was(visit):
    match = find(
        "esli_ihale",
        lambda m: (
            my_card(m)
            and m.deal.declarer == 1
            and m.deal.taken[1] > 1
            and m.deal.tricks[-1].winner == 1
        ),
    )
    visitor, table = at(visit, match)
    phrases = menu_after(visitor, Key.Key_D)
    assert "Good luck, everyone" not in phrases
    phrases["What have you done, partner!"].trigger()
    assert table.view.other_items.saying[:2] == (0, "What have you done, partner!")
    wait_until(lambda: table.view.other_items.saying.seat == 2)
    lines = script("nermin")["hears_partner_why"] + script("anyone")["hears_partner_why"]
    assert table.view.other_items.saying.text in dict(lines).values()
    assert table.game.match.deal == match.deal
    visitor, table = at(visit, match, talk=False)
    visitor.press(Key.Key_D)
    assert not QApplication.activePopupWidget()


def test_a_dummy_may_look_at_the_partners_hand_or_play_it_and_the_choice_is_remembered(visit):
    match = find("esli_ihale", lambda match: match.deal.dummy == 0)
    visitor = visit(speed="slow")
    table = sit(visitor, match)
    assert table.view.shot.tableau.open_seats == {0}
    visitor.click("Partner's hand")
    assert table.view.shot.tableau.open_seats == {0, 2}
    visitor = visit(speed="slow")
    table = sit(visitor, match)
    assert table.view.shot.tableau.open_seats == {0, 2}
    visitor.click("I'll play it")
    assert visitor.wait_for_turn()
    visitor, table = at(visit, match)
    assert table.turn.is_open
    menu_after(visitor, Key.Key_M)["Play for my partner"].trigger()
    assert not visitor.wait_for_turn()
    assert makers_since(table, match) == {Maker.BOT}
    assert not table.game.about.assisted


def test_a_defender_and_a_dummy_among_people_see_no_other_hand(visit):
    visitor = visit(speed="slow", sees_partner_hand=True)
    table = sit(visitor, find("esli_ihale", lambda match: match.deal.dummy == 1))
    assert table.view.shot.tableau.open_seats == {0, 1}
    table = sit(visitor, find("esli_ihale", lambda match: match.deal.dummy == 0), people=[0, 1])
    assert table.view.shot.tableau.open_seats == {0}


def test_the_first_help_says_once_and_beforehand_what_the_match_gives_up(visit):
    match = find("klasik", lambda match: my_card(match) and match.deal.tricks)
    visitor, table = at(visit, match, knows_assisted=False)
    visitor.press(Key.Key_H)
    assert "earns no feats" in " ".join(words(visitor.window.overlays()[0]))
    visitor.click("Cancel")
    pause(0)
    assert not table.game.about.assisted
    visitor.press(Key.Key_Z, Qt.KeyboardModifier.ControlModifier)
    assert table.game.match.deal == match.deal
    visitor.click("Use help")
    assert table.game.about.assisted and table.game.match.deal != match.deal
    table = sit(visitor, match)
    visitor.wait_for_turn()
    visitor.press(Key.Key_H)
    assert not visitor.window.overlays()


@pytest.mark.parametrize("language", ["tr", "en"])
def test_a_dummys_three_buttons_fit_the_most_crowded_table(visit, language):
    visitor = visit(speed="slow", language=language, large_text=True, card_counter=True)
    table = sit(visitor, find("esli_ihale", lambda match: match.deal.dummy == 0))
    assert not cut_off(table.prompt)
    assert len(visible(table.prompt, QPushButton)) == 3
