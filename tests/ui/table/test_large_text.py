import pytest
from PySide6.QtGui import QFontMetricsF

from batak_desktop.game import Game
from batak_desktop.game.about import About, with_about
from batak_desktop.game.players import BotPlayer, Person
from batak_desktop.ui.kit.art import drawing
from batak_desktop.ui.screens.pad.form_parts import NameButton
from tests.positions import find, my_card
from tests.ui.looks import answered
from tests.ui.screens.pad.test_pad_screen import at_pad


@pytest.fixture
def shortened(monkeypatch):
    """Every painted text that lost its end."""
    texts, elide = set(), QFontMetricsF.elidedText

    def watched(metrics, text, *room):
        shown = elide(metrics, text, *room)
        texts.update([text] * (shown != text))
        return shown

    monkeypatch.setattr(QFontMetricsF, "elidedText", watched)
    return texts


def test_a_long_name_is_whole_beside_its_count(visit, shortened):
    visitor = visit(large_text=True, language="tr")
    match = find("koz_maca", lambda m: my_card(m) and len(m.deal.tricks) > 2)
    players = [Person("Abdurrahman"), *(BotPlayer(name, "casual") for name in ("A", "B", "C"))]
    visitor.routes.tables.sit_down(Game(with_about(match, About.new("", players)), lambda _: None))
    visitor.window.grab()
    assert shortened == set()


def test_the_smallest_window_shows_four_puzzles_and_their_count(visit):
    visitor = visit(large_text=True, language="tr")
    visitor.routes.puzzles.enter()
    answered(visitor)
    page = visitor.window.current
    fourth = page.tiles.visualRect(page.tiles.model().index(3, 0))
    assert page.tiles.viewport().rect().contains(fourth.center())
    assert not page.tally.text().endswith("…")


def test_a_long_name_is_whole_on_the_home_screen(visit, shortened):
    visitor = visit(large_text=True, player_name="Abdurrahman")
    visitor.archive.profiles.add("Hayrünnisa")
    visitor.routes.home()
    visitor.window.grab()
    assert shortened == set()


def test_a_name_too_long_for_its_plate_keeps_the_surnames_initial(visit, monkeypatch):
    visitor, written = visit(large_text=True), []
    monkeypatch.setattr(drawing, "write", lambda _painter, _box, text, *_: written.append(text))
    names = ("Abdurrahman Karaoğlu", "Abdurrahman Yıldırım", "Ali Can")
    players = [Person("A"), *(BotPlayer(name, "casual") for name in names)]
    match = with_about(find("koz_maca", my_card), About.new("", players))
    visitor.routes.tables.sit_down(Game(match, lambda _: None))
    visitor.window.grab()
    assert {(text[:3], text.split()[-1]) for text in written if text != "A"} == {
        ("Abd", "K."),
        ("Abd", "Y."),
        ("Ali", "Can"),
    }


def test_the_pads_narrow_buttons_tell_nameless_players_apart(visit):
    visitor = visit(large_text=True, language="tr")
    screen = at_pad(visitor, names=[""] * 4)
    shown = [each.text() for each in screen.findChildren(NameButton) if each.isVisible()]
    assert sorted(text[-1] for text in shown) == list("1234")
