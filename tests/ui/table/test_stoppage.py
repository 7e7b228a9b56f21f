"""When the bots' process fails, the game stops and says so."""

import sys

import pytest
from PySide6.QtCore import Qt

from batak_desktop.game.about import about_of
from batak_desktop.game.players import Person
from batak_desktop.game.puzzles.attempt import Attempt
from batak_desktop.game.puzzles.puzzle import collection
from batak_desktop.game.starting import rematch
from tests.positions import find, sit
from tests.ui.looks import words
from tools.visitor import pause, wait_until


@pytest.fixture
def mend(monkeypatch):
    """No process can be started until this is called."""
    python = sys.executable
    monkeypatch.setattr(sys, "executable", "no such program")
    return lambda: monkeypatch.setattr(sys, "executable", python)


def stopped(visitor):
    match = find("klasik", lambda m: m.actor == 1 and m.deal.tricks and len(m.legal_moves()) > 1)
    table = sit(visitor, match, rated=True)
    wait_until(visitor.window.overlays)
    assert "has stopped" in " ".join(words(visitor.window.overlays()[0]))
    assert table.game.match.deal == match.deal
    return table


def test_the_game_waits_at_the_move_and_goes_on_as_it_was_once_the_bots_can(mend, visit):
    visitor = visit()
    table = stopped(visitor)
    visitor.press(Qt.Key.Key_Escape)
    pause(50)
    assert not visitor.window.overlays()
    visitor.click("What now?")
    visitor.click("Try again")
    wait_until(visitor.window.overlays)
    mend()
    visitor.click("Try again")
    assert visitor.wait_for_turn()
    assert (table.game.about.rated, table.game.about.level) == (True, "casual")


def test_a_match_that_goes_on_at_a_lower_level_says_so_and_is_not_rated(mend, visit):
    visitor = visit()
    table = stopped(visitor)
    moves = len(table.game.match.deal.moves)
    visitor.click("Go on at the Beginner level")
    while visitor.wait_for_turn():
        visitor.take_turn(lambda legal: legal[0])
    assert "lowered to Beginner" in table.title
    stored = visitor.archive.matches.load(table.game.about.id).result()
    assert stored.deal.is_over
    assert (about_of(stored).rated, about_of(stored).level) == (False, "beginner")
    assert stored.about["lowered"] == {"deal": 0, "move": moves, "levels": [None, *["casual"] * 3]}
    assert rematch(visitor.archive.matches.save, table.game).about.level == "casual"


def test_a_level_that_this_version_lacks_is_not_read_as_another(visit):
    visitor = visit()
    table = sit(visitor, find("klasik", lambda match: match.actor == 0))
    about = table.game.match.about
    about["players"][1]["level"] = "grandmaster"
    visitor.routes.tables.open(table.game.match.with_about(about))
    visitor.wait_for_turn()
    visitor.take_turn(lambda legal: legal[0])
    wait_until(visitor.window.overlays)
    assert "does not know" in " ".join(words(visitor.window.overlays()[0]))


def test_a_puzzle_that_cannot_be_judged_says_so_and_can_be_tried_again(mend, visit):
    visitor = visit()
    visitor.routes.puzzles._sit_down(Attempt(collection()[0], Person("")), lambda: "Puzzle")
    table = visitor.window.current
    wait_until(lambda: table.turn.is_open)
    visitor.click(visitor.point_of(table.game.match.legal_moves()[0]))
    wait_until(visitor.window.overlays)
    with pytest.raises(LookupError):
        visitor.button("Go on at the Beginner level")
    mend()
    visitor.click("Try again")
    wait_until(lambda: table.turn.is_open)
    assert table.attempt.is_untouched
