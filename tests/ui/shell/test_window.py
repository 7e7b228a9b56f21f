import gc
import weakref

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QMenu

from batak_desktop.engine import Rules
from batak_desktop.game import Game
from batak_desktop.game.seats import done
from batak_desktop.game.starting import watched_game
from batak_desktop.storage.archive import Archive
from batak_desktop.storage.files import write_match
from batak_desktop.storage.notices import Notice, NoticeKind
from batak_desktop.ui.kit.commands import Command
from batak_desktop.ui.kit.controls.notice import show_notice
from batak_desktop.ui.kit.screen import Screen
from batak_desktop.ui.screens.history.match_page import MatchPage
from batak_desktop.ui.text.language import set_language
from tests.positions import find, my_card, seated, sit
from tools.visitor import pause, wait_until

Key = Qt.Key


def start_and_move(visitor):
    visitor.click("New game")
    visitor.wait_for_turn()
    visitor.take_turn(lambda legal: legal[0])


def test_continue_comes_first_only_when_there_is_a_match(visit):
    visitor = visit()
    assert not visitor.window.current.continue_button.isVisible()
    visitor.click("New game")
    visitor.wait_for_turn()
    visitor.routes.home()
    visitor.settle()
    assert not visitor.window.current.continue_button.isVisible(), "nobody has moved"
    start_and_move(visitor)
    visitor.routes.home()
    visitor.settle()
    home = visitor.window.current
    assert home.continue_button.y() < home.new_button.y()
    assert home.continue_button.hasFocus()
    start_and_move(visitor)
    assert len(visitor.archive.matches.unfinished().result()) == 2


def test_the_key_for_a_new_game_asks_before_it_leaves_a_match(visit):
    visitor = visit()
    game = sit(visitor, find("klasik", my_card)).game
    for _ in range(2):
        visitor.press(Key.Key_N, Qt.KeyboardModifier.ControlModifier)
    visitor.click("Cancel")
    assert visitor.table.game is game
    assert not visitor.window.overlays()
    visitor.press(Key.Key_N, Qt.KeyboardModifier.ControlModifier)
    visitor.click("New game")
    assert visitor.table.game is not game


def test_saving_again_is_a_passing_notice(visit):
    visitor = visit()
    visitor.batak._notices.show(Notice(NoticeKind.SAVING_AGAIN))
    assert not visitor.window.overlays()
    assert visitor.window.findChild(QLabel, "notice").text().startswith("Saving again")


def test_a_notice_stays_in_the_middle_of_a_window_that_shrinks(visit):
    window = visit(size=(1900, 1000)).window
    notice = show_notice(window, "The picture has been copied")
    window.resize(900, 500)
    wait_until(lambda: abs(notice.geometry().center().x() - 450) <= 2)


def test_tab_comes_round_to_the_way_back_on_a_page_that_starts_further_on(visit):
    visitor = visit()
    visitor.routes.players()
    visitor.settle()
    stops = set()
    for _ in range(20):
        visitor.press(Key.Key_Tab)
        stops.add(visitor.window.focusWidget())
    assert visitor.window.current.back_button in stops


def test_the_language_changes_without_a_restart_even_mid_match(visit):
    visitor = visit()
    visitor.click("Türkçe")
    assert visitor.button("Yeni parti")
    game = sit(visitor, find("klasik", my_card)).game
    visitor.press(Key.Key_Comma, Qt.KeyboardModifier.ControlModifier)
    visitor.click("English")
    visitor.click("Back")
    visitor.wait_for_turn()
    assert visitor.table.game is game
    assert visitor.table.prompt.text.startswith("Your")


def test_giving_up_asks_first(visit):
    visitor = visit()
    sit(visitor, find("klasik", my_card), rated=True)
    for answer in ("Cancel", "Give up"):
        assert len(visitor.archive.matches.unfinished().result()) == 1
        visitor.press(Key.Key_M)
        menu = next(each for each in visitor.table.findChildren(QMenu) if each.isVisible())
        menu.hide()
        next(each for each in menu.actions() if each.text() == "Give up this match…").trigger()
        visitor.click(answer)
    assert visitor.window.screen_name == "home"
    assert visitor.archive.matches.rating("casual").result() == -7


def test_someone_elses_file_is_only_viewed(visit, tmp_path):
    write_match(tmp_path / "theirs.batak", seated(find("ihale", lambda m: m.is_over), "another"))
    visitor = visit()
    visitor.routes.summoned(tmp_path / "theirs.batak")
    visitor.settle()
    assert isinstance(visitor.window.current, MatchPage)
    assert not visitor.archive.matches.history().result().matches


def test_the_window_comes_back_at_its_size_and_on_screen(visit):
    visitor = visit(size=(900, 640))
    visitor.window.move(9000, 9000)
    visitor.window.close()
    wait_until(visitor.window.isHidden)
    window = visit(size=None).window
    assert window.height() == 640
    assert window.screen().geometry().contains(window.geometry().center())
    window.toggle_full_screen()
    window.close()
    wait_until(window.isHidden)
    assert visit(size=None).window.isFullScreen()


@pytest.mark.parametrize("name", ["<b>x</b>", "Çağrı İĞNE", "A&B", "x" * 200])
def test_a_name_stays_plain_text_at_the_table(visit, name):
    visitor = visit(player_name=name, variant="koz_maca")
    visitor.click("New game")
    visitor.wait_for_turn()
    table = visitor.table
    table.prompt.say(name)
    visitor.press(Key.Key_S)
    pause(0)
    assert name.startswith(table.view.other_items.plates[0].facts.name.removesuffix("…"))
    assert visitor.window.size().toTuple() == (900, 500)
    for label in table.findChildren(QLabel):
        assert "<b>x" not in label.text() or label.textFormat() == Qt.TextFormat.PlainText


def test_a_match_given_up_in_its_first_hand_offers_no_replay(visit):
    visitor = visit()
    visitor.routes.match_page(seated(find("klasik", my_card)))
    with pytest.raises(LookupError):
        visitor.button("Replay")


def test_a_restore_at_the_table_keeps_the_later_state(visit, tmp_path):
    visitor = visit()
    later = seated(find("klasik", lambda m: m.hands_played == 2), visitor.archive.profile)
    early = Game(later.rewound(0, 9), visitor.archive.matches.save)
    visitor.routes.tables.sit_down(early)
    visitor.wait_for_turn()
    elsewhere = Archive(None, lambda notice: None)
    elsewhere.matches.save(later)
    elsewhere.files.back_up(tmp_path / "all.batakbackup").result()
    elsewhere.close()
    visitor.routes.files.open_path(tmp_path / "all.batakbackup")
    visitor.settle()
    visitor.click("Restore")
    visitor.settle()
    assert visitor.window.screen_name == "home"
    assert visitor.archive.matches.load(early.about.id).result().deals == later.deals


def test_a_second_rated_match_waits_for_the_first(visit):
    visitor = visit(variant="klasik", rated=True)
    for _ in range(2):
        visitor.routes.new_game()
        visitor.settle()
    visitor.click("Play unrated")
    visitor.wait_for_turn()
    visitor.take_turn(lambda legal: legal[0])
    assert sorted(match.rated for match in visitor.archive.matches.unfinished().result()) == [
        False,
        True,
    ]


def test_playing_again_keeps_the_table_as_it_was(visit):
    visitor = visit(rated=True, opponent_level="expert")
    finished = sit(visitor, find("klasik", lambda m: m.is_over, hand_count=1)).game
    visitor.wait_for_turn()
    visitor.click("Play again")
    about = visitor.table.game.about
    assert about.id != finished.about.id
    assert (about.rated, about.players) == (False, finished.about.players)


def test_the_rules_help_is_for_the_match_on_show(visit):
    visitor = visit()
    match = seated(find("gommeli", lambda m: m.hands_played == 1))
    visitor.routes.replay(match, 0)
    visitor.press(Key.Key_F1)
    assert "Gömmeli" in [label.text() for label in visitor.window.current.findChildren(QLabel)]


def test_watching_starts_no_match_that_would_be_lost(visit):
    visitor = visit(speed="slow")
    game = watched_game(Rules.for_variant("klasik"), "casual", "seed")
    visitor.batak.watch(game, None)
    visitor.press(Key.Key_N, Qt.KeyboardModifier.ControlModifier)
    assert visitor.table.game is game


def test_quitting_asks_first_while_the_disk_refuses(visit, monkeypatch):
    visitor = visit()
    visitor.batak._notices.show(Notice(NoticeKind.DISK_FULL))
    visitor.click("OK")
    monkeypatch.setattr(visitor.archive, "flush", lambda: done(False))
    assert not visitor.window.close()
    wait_until(visitor.window.overlays)
    visitor.click("Quit")
    assert visitor.window.isHidden()


def test_pages_grow_with_a_large_window(visit):
    visitor = visit()
    visitor.routes.history()
    small = visitor.window.current.title.font().pixelSize()
    visitor.window.resize(2560, 1440)
    wait_until(lambda: visitor.window.current.title.font().pixelSize() > small)


def test_shortcuts_are_spelt_as_on_the_keyboard():
    set_language("tr")
    assert Command.REDO.key_name in ("Ctrl+Shift+Z", "⇧⌘Z")


def test_a_screen_that_was_left_is_freed_though_python_would_not_collect_it(visit, monkeypatch):
    monkeypatch.setattr("batak_desktop.ui.shell.window._FREEING_MS", 0)
    visitor = visit()
    visitor.window.go("cycle", Screen)
    visitor.window.current.itself = visitor.window.current
    left = weakref.ref(visitor.window.current)
    gc.disable()
    try:
        visitor.routes.home()
        visitor.settle()
        visitor.routes.home()
        wait_until(lambda: left() is None)
    finally:
        gc.enable()
