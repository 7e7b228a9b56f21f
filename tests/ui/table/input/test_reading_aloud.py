"""What a screen reader is told."""

import pytest
from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from batak_desktop.engine import Match, Rules
from batak_desktop.engine.cards import DECK
from batak_desktop.engine.variants import VARIANTS
from batak_desktop.game.viewpoint import viewpoint_of
from batak_desktop.ui.kit import speech
from batak_desktop.ui.kit.controls.notice import show_notice
from batak_desktop.ui.kit.controls.overlay import Overlay, tell
from batak_desktop.ui.kit.controls.widgets import button, label
from batak_desktop.ui.text import spoken_words, table_words, words
from batak_desktop.ui.text.words import card_name
from tests.positions import find, my_burial, my_call, my_card, sit, step
from tools.visitor import wait_until

Key, NAMES = Qt.Key, ("You", "Cemil", "Nermin", "Rıza")
CARDS = {str(card): card for card in DECK}


def reading(part, seen):
    return speech.sentences(part(seen, NAMES))


def descriptions_of(widget, monkeypatch):
    """Each one that it is given from now on."""
    told, describe = [], widget.setAccessibleDescription
    monkeypatch.setattr(widget, "setAccessibleDescription", lambda t: (told.append(t), describe(t)))
    return told


def test_a_hand_is_read_by_suit_from_the_top():
    seen = viewpoint_of(Match.start(Rules.for_variant("ihale"), "x"), 0, [0], you=0)
    hand = tuple(CARDS[name] for name in ["S2", "SA", "S10", "DJ", "CQ", "CK"])
    assert reading(spoken_words.hand, replace(seen, hands=(hand, None, None, None))) == (
        "Your cards: Spades: ace, 10, 2; Hearts: none. Diamonds: jack. Clubs: king, queen."
    )


def test_signs_are_said_in_words():
    assert words.spelled_out("Keyframe ♠10 or ♥K: −80") == (
        "Keyframe 10 of Spades or King of Hearts: minus 80"
    )


@pytest.mark.parametrize("variant", VARIANTS)
def test_every_reading_has_an_answer_at_every_point_of_a_hand(variant):
    parts = ("hand", "dummy", "trick", "auction", "score")
    match = Match.start(Rules.for_variant(variant, hand_count=1), "read aloud")
    while True:
        for open_seats in ([0], []):
            seen = viewpoint_of(match, 0, open_seats)
            assert all(reading(getattr(spoken_words, part), seen) for part in parts)
        if match.is_over:
            break
        match = step(match)


def test_a_player_hears_their_cards_at_their_first_call_only(visit, heard):
    visitor = visit()
    table = sit(visitor, find("ihale", my_call))
    visitor.wait_for_turn()
    cards = reading(spoken_words.hand, table.loop.viewer.viewpoint)
    visitor.make(table.game.match.legal_moves()[-1])
    visitor.wait_for_turn()
    assert sum(cards in line for line in heard) == 1


def test_five_keys_read_the_table(visit, heard):
    visitor = visit()
    match = find("esli_ihale", lambda m: my_card(m) and m.deal.dummy == 1 and m.deal.trick)
    seen = sit(visitor, match).loop.viewer.viewpoint
    visitor.wait_for_turn()
    heard.clear()
    for key in (Key.Key_E, Key.Key_A, Key.Key_Y, Key.Key_K, Key.Key_T):
        visitor.press(key)
    hand, dummy, trick, auction, score = heard
    assert hand == reading(spoken_words.hand, seen)
    cemils = reading(spoken_words.hand, viewpoint_of(match, 1, [1]))
    assert dummy == cemils.replace("Cards held by Cemil", "Face up, Cemil")
    assert trick.endswith(f"Rıza: {card_name(seen.trick[-1].card)}. To move: You.")
    assert f"Declarer: Rıza, for {seen.contract.bid}" in auction
    theirs = seen.taken[1] + seen.taken[3]
    assert f"Cemil and Rıza: {theirs} taken, bid {seen.contract.bid}" in score


def test_no_card_is_read_while_the_screen_changes_hands(visit, heard):
    visitor = visit()
    table = sit(visitor, find("klasik", my_card), people=[0, 2])
    wait_until(lambda: table.cover and heard)
    assert heard.pop().startswith("Your turn, ")
    visitor.press(Key.Key_E)
    visitor.press(Key.Key_A)
    assert heard == ["These cards are face down.", "No other hand is face up."]


def test_a_card_chosen_to_bury_is_named(visit, heard):
    visitor = visit()
    card = sit(visitor, find("gommeli", my_burial)).game.match.legal_moves()[0]
    visitor.wait_for_turn()
    visitor.make(card)
    assert heard[-1].startswith(f"{card_name(card)}: to be buried.")


@pytest.mark.parametrize("hands", [1, 2])
def test_the_pad_after_a_hand_or_a_match_is_read_out(visit, heard, hands):
    visitor = visit()
    match = find("esli_ihale", lambda m: m.deal.scores, hand_count=hands)
    table = sit(visitor, match)
    wait_until(lambda: heard)
    assert heard[-1].startswith(table.ending.headline.text())
    assert ("first match" if match.is_over else f"Bid {match.deal.contract.bid}, took") in heard[-1]
    assert ("1st" if match.is_over else "Total: You and Nermin") in heard[-1]


def test_a_player_who_is_the_dummy_hears_how_to_skip_ahead(visit, heard):
    visitor = visit(speed="slow")
    table = sit(visitor, find("esli_ihale", lambda match: match.deal.dummy == 0))
    wait_until(table.prompt.button.isVisible)
    visitor.press(Key.Key_Tab)
    assert heard[0].endswith("the button: Partner's hand, I'll play it, Skip ahead.")
    assert visitor.window.focusWidget() is table.prompt.button


def test_any_dialog_reads_its_title_and_what_is_in_sight(visit, heard):
    window = visit().window
    picture, hidden = QWidget(), label("Hidden")
    picture.setAccessibleDescription("A picture")
    overlay = Overlay(window, "Title", label("Some text"), hidden, picture, button("OK"))
    hidden.hide()
    overlay.open()
    assert heard == ["Title. Some text. A picture."]


def test_orca_is_told_once_through_the_widget_where_the_keyboard_settles(visit, heard, monkeypatch):
    monkeypatch.setattr(speech, "_reader_is_orca", lambda: True)
    window = visit().window
    show_notice(window, "Saving again")
    tell(window, "Title", "Text")
    told = descriptions_of(window.focusWidget(), monkeypatch)
    wait_until(lambda: told)
    assert (told, heard) == (["Saving again. Title. Text.", ""], ["Saving again. Title. Text."])


@pytest.mark.parametrize("declares", [True, False])
def test_the_trump_is_heard_once_when_it_is_named(visit, heard, declares):
    visitor = visit()
    table = sit(visitor, find("ihale", my_call))
    while visitor.wait_for_turn() and not table.game.match.deal.trump:
        visitor.take_turn(lambda legal: legal[-1 if declares else 0])
    assert (table.game.match.deal.declarer == 0) == declares
    assert " ".join(heard).count(table_words.trump_is(table.game.match.deal.trump)) == 1


@pytest.mark.parametrize("came_late", [True, False])
def test_a_call_is_heard_once_whether_or_not_the_player_was_there(visit, heard, came_late):
    visitor = visit()
    match = find("ihale", lambda m: my_call(m) and m.deal.calls)
    table = sit(visitor, match if came_late else match.rewound(len(match.deals) - 1, 0))
    visitor.wait_for_turn()
    seat, call = table.game.match.deal.calls[0]
    assert " ".join(heard).count(f"{NAMES[seat]}: {words.move_name(call)}") == 1


def test_the_keyboard_goes_from_the_card_played_straight_to_the_next_choice(visit, qapp):
    visitor = visit()
    table = sit(visitor, find("klasik", lambda match: my_card(match) and not match.deal.tricks))
    visitor.wait_for_turn()
    visitor.press(Key.Key_Right)
    played, stops = visitor.window.focusWidget(), []
    qapp.focusChanged.connect(note := lambda old, new: stops.append(new.accessibleName()))
    visitor.press(Key.Key_Return)
    wait_until(lambda: table.game.match.deal.tricks and table.turn.is_open)
    qapp.focusChanged.disconnect(note)
    assert stops == [card_name(table.view.emphasis.focused)]
    assert played.accessibleDescription() == ""


def test_orca_does_not_hear_a_description_again_after_every_announcement(visit, monkeypatch):
    monkeypatch.setattr(speech, "_reader_is_orca", lambda: True)
    visitor = visit()
    holder = visitor.window.focusWidget()
    own, told = holder.accessibleDescription(), descriptions_of(holder, monkeypatch)
    assert own
    for times in (1, 2):
        speech.announce(holder, "News")
        wait_until(lambda times=times: told.count("News.") == times)
    assert told == ["News.", "", "News.", ""]
    visitor.press(Key.Key_Tab)
    wait_until(lambda: holder.accessibleDescription() == own)
