from PySide6.QtCore import Qt

from batak_desktop.ui.kit.speech import words_in
from batak_desktop.ui.screens.saved_games import BATCH
from tests.ui.looks import answered, words
from tools.sample_matches import new_match, played


def at_saved_games(visitor, *matches):
    for match in matches:
        visitor.archive.matches.save(match)
    visitor.routes.saved_games()
    answered(visitor)
    return visitor.window.current


def test_a_saved_match_shows_where_it_stands_and_enter_continues_it(visit):
    visitor = visit()
    match = played(new_match("p", "esli_ihale", hand_count=5), 70)
    page = at_saved_games(visitor, match)
    score = "{} : {}".format(*match.totals).replace("-", "−")
    assert {"Eşli İhale (Açmalı)", "Hand 2 / 5", score} <= set(words(page))
    visitor.press(Qt.Key.Key_Return)
    answered(visitor)
    assert visitor.table.game.match.deals[0] == match.deals[0]


def test_giving_up_asks_first_and_says_what_it_costs(visit):
    visitor = visit()
    page = at_saved_games(visitor, new_match("p", rated=True, hand_count=9))
    visitor.click("Give up")
    assert "your rating falls by 9" in " ".join(words_in(visitor.window.overlays()[0].frame))
    visitor.press(Qt.Key.Key_Return)
    assert len(visitor.archive.matches.unfinished().result()) == 1
    visitor.click("Give up")
    visitor.click("Give up")
    answered(visitor)
    assert "No unfinished matches" in words(page)
    assert visitor.archive.matches.rating("strong").result() == -9


def test_older_matches_are_shown_on_request(visit):
    visitor = visit()
    page = at_saved_games(visitor, *(new_match("p") for _ in range(BATCH + 1)))
    assert words(page).count("Klasik İhaleli") == BATCH
    visitor.button("Show older matches").click()
    answered(visitor)
    assert words(page).count("Klasik İhaleli") == BATCH + 1


def test_an_unrated_match_is_deleted_at_once_and_undo_brings_it_back(visit):
    visitor = visit()
    page = at_saved_games(visitor, played(new_match("p"), 5))
    before = visitor.archive.matches.results().result()
    visitor.click("Delete")
    answered(visitor)
    assert "Deleted: Klasik İhaleli · Hand 1 / 1" in words(page)
    assert visitor.archive.matches.results().result() == []
    visitor.click("Undo")
    answered(visitor)
    assert visitor.archive.matches.results().result() == before
    assert "Klasik İhaleli" in words(page)
