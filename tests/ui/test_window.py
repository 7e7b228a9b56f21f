import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QMenu

from batak_desktop.storage.files import write_match
from batak_desktop.ui.history.match_page import MatchPage
from tests.positions import find, my_card, seated, sit
from tools.visitor import pause, wait_until

Key = Qt.Key


def test_continue_comes_first_only_when_there_is_a_match(visit):
    visitor = visit()
    assert not visitor.window.current.continue_button.isVisible()
    visitor.click("New game")
    visitor.routes.home()
    visitor.settle()
    home = visitor.window.current
    assert home.continue_button.y() < home.new_button.y()
    assert home.continue_button.hasFocus()
    visitor.click("New game")
    assert len(visitor.archive.unfinished().result()) == 2


def test_the_language_changes_without_a_restart_even_mid_match(visit):
    visitor = visit()
    visitor.click("Türkçe")
    assert visitor.button("Yeni oyun")
    game = sit(visitor, find("klasik", my_card)).game
    visitor.press(Key.Key_Comma, Qt.KeyboardModifier.ControlModifier)
    visitor.click("Genel")
    visitor.click("English")
    visitor.click("Back")
    visitor.wait_for_turn()
    assert visitor.table.game is game
    assert visitor.table.prompt.text.startswith("Your")


def test_giving_up_asks_first(visit):
    visitor = visit()
    sit(visitor, find("klasik", my_card), rated=True)
    for answer in ("Cancel", "Give up"):
        assert len(visitor.archive.unfinished().result()) == 1
        visitor.press(Key.Key_M)
        menu = next(each for each in visitor.table.findChildren(QMenu) if each.isVisible())
        menu.hide()
        next(each for each in menu.actions() if each.text() == "Give up this match…").trigger()
        visitor.click(answer)
    assert visitor.window.screen_name == "home"
    assert visitor.archive.rating("casual").result() == -7


def test_someone_elses_file_is_only_viewed(visit, tmp_path):
    write_match(tmp_path / "theirs.batak", seated(find("ihale", lambda m: m.is_over), "another"))
    visitor = visit()
    visitor.routes.summoned(tmp_path / "theirs.batak")
    visitor.settle()
    assert isinstance(visitor.window.current, MatchPage)
    assert not visitor.archive.history().result().matches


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
    assert name.startswith(table.view.plates[0].facts.name.removesuffix("…"))
    assert visitor.window.size().toTuple() == (900, 500)
    for label in table.findChildren(QLabel):
        assert "<b>x" not in label.text() or label.textFormat() == Qt.TextFormat.PlainText
