import re
from datetime import timedelta

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QApplication

from batak_desktop.engine.cards import Suit
from batak_desktop.game import about
from batak_desktop.game.pads.evening import evenings_of
from batak_desktop.game.pads.pad import Adjustment, Pad
from batak_desktop.game.players import Person
from batak_desktop.ui.kit.sheet.ruled_sheet import RuledTable
from batak_desktop.ui.screens.pad.gallery import PadGallery
from batak_desktop.ui.screens.pad.printing import pdf_of, picture_of
from tests.ui.looks import answered, cut_off, out_of_reach, visible, words
from tests.ui.screens.pad.test_pad_screen import (
    NINE,
    at_pad,
    click_all,
    click_hand,
    pad_of,
    totals,
    type_in,
)
from tools.visitor import wait_until

NOTE = "<b>Gül</b> & yanlış çaktı"


def written(visitor):
    """Each row's cells, with their small print."""
    table = visitor.window.current.sheet.hands
    return [
        [
            " ".join(filter(None, (cell.text, "" if cell.brief else cell.aside, cell.extra)))
            for column in range(table.columnCount())
            if table.item(row, column) and (cell := table.cells[row, column])
        ]
        for row in range(table.rowCount())
    ]


def test_the_sheet_has_the_declarer_the_trump_a_penalty_with_its_note_and_running_totals(visit):
    visitor = visit()
    screen = at_pad(visitor)
    type_in(visitor, "18KK9\n-225")
    screen.form.note.insert(NOTE)
    type_in(visitor, "\n498\n")
    assert written(visitor)[:-1] == [
        ["1 ♥ 8 Ayşe", "90 90", "40 40"],
        ["Penalty", "", "−25 15"],
        ["", NOTE],
        ["2 9 Gül", "50 140", "−90 −75"],
    ]
    assert screen.sheet.totals.cells[0, 2].why == "40 − 25 − 90 = −75"
    (stored,) = visitor.archive.documents.all(Pad).result()
    assert stored.lines[:2] == (NINE._replace(trump=Suit.HEARTS), Adjustment(1, -25, NOTE, True))


def test_a_correction_is_written_changed_and_removed_by_mouse(visit):
    visitor = visit()
    at_pad(visitor, "klasik")
    click_all(visitor, "Penalty…", "Write it down")
    assert "Whose points change?" in words(visitor.window.current)
    click_all(visitor, "İsmail", "0", "Write it down")
    assert totals(visitor) == ["0"] * 4
    click_all(visitor, "Add", "1", "2", "Rub out", "5", "Write it down")
    assert written(visitor)[0] == ["Correction", "", "", "15 15", ""]
    click_hand(visitor, 0)
    click_all(visitor, "Gül", "Take off", "7", "Correct it")
    assert totals(visitor) == ["0", "0", "0", "−7"]
    click_hand(visitor, 0)
    click_all(visitor, "Remove")
    assert visitor.window.current.pad.lines == ()


def test_a_forgotten_hand_goes_in_between_and_the_bid_of_the_next_still_stands(visit):
    visitor = visit()
    screen = at_pad(visitor, hands=[NINE, NINE])
    type_in(visitor, "29")
    click_hand(visitor, 1)
    click_all(visitor, "Insert a hand")
    type_in(visitor, "3810\n")
    assert [row[0] for row in written(visitor)] == ["1 8 Ayşe", "2 8 <b>M&M</b>", "3 8 Ayşe", "4"]
    assert (totals(visitor), screen.form.entry.hand.bids[2]) == (["210", "180"], 9)


def test_escape_puts_a_form_away_before_it_leaves_the_pad(visit):
    visitor = visit()
    screen = at_pad(visitor)
    type_in(visitor, "+15")
    assert screen.form.adjustment == Adjustment(0, 5)
    visitor.press(Qt.Key.Key_Escape)
    assert (visitor.window.current, screen.pad.lines) == (screen, ())
    assert "Who won the auction?" in words(screen)


@pytest.mark.parametrize("variant", ["esli_ihale", "klasik", "uc_bes_sekiz"])
def test_each_form_fits_the_smallest_window_and_tab_reaches_it(visit, qtbot, variant):
    def check():
        missed = [each for each in out_of_reach(qtbot, screen) if each.property("role") != "quiet"]
        assert [each.text() for each in missed] == [*map(str, screen.form.keys), ""]
        assert cut_off(screen) == []

    visitor = visit(language="tr", large_text=True)
    screen = at_pad(visitor, variant, names=["Abdülkadir Karaosmanoğlu"] * 4)
    type_in(visitor, {"esli_ihale": "189\n", "klasik": "15733\n", "uc_bes_sekiz": "76\n"}[variant])
    check()
    click_hand(visitor, 0)
    check()
    click_all(visitor, "Vazgeç", "Ceza…")
    check()


def play_an_evening(visitor):
    """Ayşe and İsmail win two matches of three."""
    at_pad(visitor, hands=[NINE], hand_count=1, names=("Ayşe", "Ali", "İsmail", "Gül"))
    for keys in ("389\n", "189\n"):
        click_all(visitor, "One more match")
        type_in(visitor, keys)


def test_an_evening_counts_the_matches_won_and_follows_a_correction(visit, qtbot):
    visitor = visit(large_text=True)
    play_an_evening(visitor)
    click_all(visitor, "The whole evening")
    screen = visitor.window.current
    assert totals(visitor) == ["2", "1"]
    assert "Most matches won: Ayşe and İsmail" in words(screen)
    assert cut_off(screen) == out_of_reach(qtbot, screen) == []
    click_all(visitor, "Copy as a picture")
    assert QApplication.clipboard().image().size() == picture_of(screen.evening.pads).size()
    QApplication.clipboard().clear()
    click_hand(visitor, 0)
    type_in(visitor, "-199\n")
    click_all(visitor, "The whole evening")
    assert totals(visitor) == ["1", "2"]


def test_an_earlier_match_leads_to_the_one_under_way_and_starts_no_other(visit):
    visitor = visit()
    play_an_evening(visitor)
    click_all(visitor, "One more match")
    waiting = visitor.window.current.pad
    visitor.routes.pads.open(visitor.window.current.evening.pads[0])
    answered(visitor)
    click_all(visitor, "To the unfinished match")
    assert visitor.window.current.pad == waiting
    assert len(visitor.archive.documents.all(Pad).result()) == 4


def test_a_pad_left_blank_last_week_begins_another_evening(visit, monkeypatch):
    visitor = visit()
    at_pad(visitor, hands=[NINE], hand_count=1)
    click_all(visitor, "One more match", "Back")
    later = about.now() + timedelta(days=7)
    monkeypatch.setattr(about, "_clock", lambda: later)
    click_all(visitor, "Score pad")
    type_in(visitor, "\n189\n")
    evenings = evenings_of(visitor.archive.documents.all(Pad).result())
    assert [[pad.is_over for pad in each.pads] for each in evenings] == [[True], [True]]
    assert evenings[0].pads[0].started == later


def test_the_score_pad_page_leads_to_the_finished_pads_and_back(visit, qtbot):
    visitor = visit(large_text=True)
    play_an_evening(visitor)
    visitor = visit(large_text=True)
    click_all(visitor, "Score pad", "Finished pads")
    page = visitor.window.current
    (gallery,) = visible(page, PadGallery)
    assert gallery.describe(gallery.things[0]).endswith("Ayşe and İsmail 2, Ali and Gül 1")
    assert cut_off(page) == out_of_reach(qtbot, page) == []
    gallery.setFocus()
    type_in(visitor, "\n")
    click_hand(visitor, 1)
    assert totals(visitor) == ["40", "90"]
    for name in ("evening", "pads", "home"):
        visitor.press(Qt.Key.Key_Escape)
        assert visitor.window.screen_name == name


def test_the_history_has_the_evening_and_the_wins_of_each_person_and_pair(visit, qtbot):
    visitor = visit(large_text=True)
    play_an_evening(visitor)
    visitor.routes.history()
    click_all(visitor, "Wins")
    wait_until(lambda: visible(visitor.window, RuledTable))
    people, pairs = (
        [[table.cells[row, column].text for column in range(2)] for row in range(table.rowCount())]
        for table in visible(visitor.window, RuledTable)
    )
    assert people == [["Ayşe", "2"], ["İsmail", "2"], ["Ali", "1"], ["Gül", "1"]]
    assert pairs == [["Ayşe and İsmail", "2"], ["Ali and Gül", "1"]]
    assert cut_off(visitor.window.current) == out_of_reach(qtbot, visitor.window.current) == []
    click_all(visitor, "Score pads")
    visible(visitor.window, PadGallery)[0].setFocus()
    type_in(visitor, "\n")
    assert totals(visitor) == ["2", "1"]


def test_after_a_rename_a_reused_name_on_a_new_pad_is_its_new_owners(visit):
    visitor = visit(player_name="Ali")
    click_all(visitor, "Score pad", "Start the pad")
    visitor.archive.profiles.rename("p", "Ali Dede")
    grandson = visitor.archive.profiles.add("Ali")
    visitor.routes.pads.start()
    answered(visitor)
    visitor.window.current.seating.boxes[1].setEditText("Ali")
    click_all(visitor, "Start the pad")
    seated = visitor.window.current.pad.players[:2]
    assert seated == (Person("Ali Dede", "p"), Person("Ali", grandson.id))


def test_an_evenings_pdf_has_every_match_and_a_note_just_as_it_was_typed(monkeypatch):
    drawn, draw = [], QPainter.drawText
    monkeypatch.setattr(QPainter, "drawText", lambda *a: drawn.append(a[-1]) or draw(*a))
    editor = pad_of(hands=[NINE._replace(trump=Suit.CLUBS)] * 11, hand_count=11)
    editor.adjust(Adjustment(1, -10, NOTE, is_penalty=True))
    document = pdf_of([editor.pad] * 3)
    assert len(re.findall(rb"/Type /Page\b", document)) == 4
    assert drawn.count("An evening of 3 matches") == 1
    assert [drawn.count(text) for text in (NOTE, "Penalty", "= 430", "= 990")] == [3] * 4
    assert drawn.count("♣ 8") == drawn.count("Ayşe") == 33


def test_the_picture_of_a_very_long_evening_is_small_enough_to_be_drawn_whole():
    picture = picture_of([pad_of(hands=[NINE], hand_count=1).pad] * 60)
    assert picture.height() == 32_000
