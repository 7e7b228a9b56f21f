import re

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication, QFileDialog

from batak_desktop.engine import Rules
from batak_desktop.game.pads.editor import PadEditor
from batak_desktop.game.pads.keeping import new_pad
from batak_desktop.game.pads.pad import Pad, PadHand
from batak_desktop.game.players import Person
from batak_desktop.ui.screens.help.house_words import preset_name
from batak_desktop.ui.screens.pad.gallery import PadGallery
from batak_desktop.ui.screens.pad.pad_words import verdict
from batak_desktop.ui.screens.pad.printing import pdf_of, picture_of
from tests.storage.helpers import restore
from tests.ui.looks import answered, cut_off, out_of_reach, read_on_arrival, visible, words
from tests.ui.screens.test_file_actions import message, pick
from tools.visitor import wait_until

Key = Qt.Key
NAMES = ("Ayşe", "<b>M&M</b>", "İsmail", "Gül")
NINE = PadHand((8, None, None, None), (9, 4, 0, 0))


def pad_of(variant="esli_ihale", hands=(), names=NAMES, started_by="", **rules):
    rules = Rules.for_variant(variant, **rules)
    players = [Person(name) for name in names[: rules.seats]]
    pad = PadEditor(new_pad(rules, players, started_by, first_dealer=0), lambda pad: None)
    for hand in hands:
        pad.add(hand)
    return pad


def at_pad(visitor, *given, **more):
    pad = pad_of(*given, **more).pad
    visitor.archive.documents.put(pad)
    visitor.routes.pads.open(pad)
    answered(visitor)
    return visitor.window.current


def type_in(visitor, keys):
    for key in keys:
        visitor.press(Key.Key_Return if key == "\n" else Key(ord(key)))
        answered(visitor)


def totals(visitor):
    table = visitor.window.current.sheet.totals
    return [table.item(0, column).text() for column in range(1, table.columnCount())]


def click_hand(visitor, index):
    hands = visitor.window.current.sheet.hands
    spot = hands.visualItemRect(hands.item(index, 1)).center()
    visitor.click(hands.viewport().mapTo(visitor.window, spot))
    answered(visitor)


def click_all(visitor, *names):
    for name in names:
        visitor.click(name)
        answered(visitor)


def test_an_evening_of_fifty_one_with_a_mistake_and_a_restart_ends_in_each_history(visit):
    visitor = visit(language="tr", player_name="Ayşe")
    visitor.archive.profiles.add("İsmail", "")
    visitor.archive.profiles.add("Uyuyan", "")
    click_all(visitor, "Yazboz", "51'e")
    for box, name in zip(
        visitor.window.current.seating.boxes[1:], ("Ali", "ismail", "Gül"), strict=True
    ):
        box.setEditText(name)
    click_all(visitor, "Yazbozu aç", "Ayşe", "9", "8", "Yaz")
    assert totals(visitor) == ["−9", "5"]
    click_hand(visitor, 0)
    click_all(visitor, "12", "Düzelt")
    assert totals(visitor) == ["12", "1"]
    type_in(visitor, "1812\n2813\n39")

    visitor = visit(language="tr")
    click_all(visitor, "Yazboz")
    type_in(visitor, "\n")
    assert "Ali ve Gül kaç aldı?" in words(visitor.window.current)
    type_in(visitor, "2\n188\n")
    assert totals(visitor) == ["56", "−10"]
    assert "Ayşe ve ismail kazandı" in words(visitor.window.current)

    found = {}
    for profile in visitor.archive.household.profiles:
        visitor.archive.profiles.switch_to(profile.id)
        visitor.routes.history()
        click_all(visitor, "Yazbozlar")
        found[profile.name] = sum(len(each.things) for each in visible(visitor.window, PadGallery))
    assert found == {"Ayşe": 1, "İsmail": 1, "Uyuyan": 0}


def test_a_screen_reader_hears_a_question_a_refusal_and_the_winners_once_each(visit, heard):
    def told():
        holder = visitor.window.focusWidget()
        return " ".join((heard.pop(), holder.accessibleName(), holder.accessibleDescription()))

    visitor = visit()
    screen = at_pad(visitor, "klasik", hand_count=1)
    assert screen.form.prompt.text() not in read_on_arrival(screen)
    type_in(visitor, "1589")
    heard.clear()
    type_in(visitor, "\n")
    assert told().count("The tricks add up to 17") == 1
    type_in(visitor, "23\n")
    winners = verdict(screen._editor.scored)
    assert told().count(winners) == 1
    visitor.window.rebuild()
    assert told().count(winners) == 1


def test_an_impossible_hand_is_refused_with_its_cause_and_what_was_typed_stays(visit):
    visitor = visit()
    screen = at_pad(visitor, "klasik")
    visitor.click(screen.sheet.hands)
    type_in(visitor, "1589\n")
    assert screen.form.prompt.text() == "The tricks add up to 17, but a hand has 13."
    assert [each.text() for each in screen.form.boxes.values()] == ["5", "8", "9", "0", "0"]
    assert totals(visitor) == ["0"] * 4
    type_in(visitor, "23\n")
    assert totals(visitor) == ["8", "2", "3", "−5"]


def test_a_correction_can_end_the_match_early_and_undo_brings_the_hands_back(visit):
    visitor = visit()
    hands = [PadHand((10, None, None, None), (9, 4, 0, 0)), NINE, NINE]
    screen = at_pad(visitor, hands=hands, target_score=150)
    click_hand(visitor, 0)
    type_in(visitor, "10\n")
    assert totals(visitor) == ["190", "70"]
    assert any("ended with hand 2" in text for text in words(screen))
    assert screen.sheet.hands.rowCount() == 3
    visitor.press(Key.Key_Z, Qt.KeyboardModifier.ControlModifier)
    answered(visitor)
    assert totals(visitor) == ["80", "120"]
    click_hand(visitor, 1)
    click_all(visitor, "Remove")
    assert totals(visitor) == ["−10", "80"]


def test_rules_changed_under_way_rescore_the_pad_and_leave_the_settings_alone(visit):
    visitor = visit()
    before = visitor.archive.settings
    at_pad(visitor, hands=[NINE]).setup_requested.emit()
    answered(visitor)
    click_all(visitor, preset_name("elli_bire"), "Back to the pad")
    assert totals(visitor) == ["9", "4"]
    click_all(visitor, "Undo")
    assert (totals(visitor), visitor.archive.settings) == (["90", "40"], before)


def test_a_pad_is_torn_up_only_after_a_question(visit):
    visitor = visit()
    at_pad(visitor, hands=[NINE])
    visitor.button("Menu").menu().actions()[-1].trigger()
    assert len(visitor.archive.documents.all(Pad).result()) == 1
    click_all(visitor, "Tear it up")
    assert visitor.archive.documents.all(Pad).result() == []
    assert visitor.window.screen_name == "home"


def test_a_backup_carries_a_pad_and_restoring_twice_adds_nothing(visit, tmp_path):
    archive, pad = visit().archive, pad_of(hands=[NINE]).pad
    archive.documents.put(pad)
    archive.files.back_up(tmp_path / "all.batakbackup").result()
    archive.documents.discard(Pad, pad.id)
    for _ in range(2):
        restore(archive, tmp_path / "all.batakbackup")
    assert archive.documents.all(Pad).result() == [pad]


def test_a_pad_is_saved_as_a_picture_or_a_pdf_and_a_failure_is_told(visit, qapp, tmp_path):
    qapp.setAttribute(Qt.ApplicationAttribute.AA_DontUseNativeDialogs)
    visitor = visit()
    at_pad(visitor, hands=[NINE], hand_count=1)
    for way, name in (("Save as a picture…", "yazboz.png"), ("Save as a PDF…", "yazboz.pdf")):
        visitor.button(way).click()
        pick(visitor, tmp_path / name)
        wait_until(visitor.window.overlays)
        assert message(visitor) == f"Saved as {name}"
    assert QImage(str(tmp_path / "yazboz.png")).width() == 1080
    assert (tmp_path / "yazboz.pdf").read_bytes().startswith(b"%PDF")
    visitor.button("Copy as a picture").click()
    assert QApplication.clipboard().image().width() == 1080
    QApplication.clipboard().clear()
    visitor.button("Save as a PDF…").click()
    visible(visitor.window, QFileDialog)[0].fileSelected.emit(str(tmp_path / "gone" / "x.pdf"))
    wait_until(visitor.window.overlays)
    assert visitor.window.overlays()[0].accessibleName() == "The file cannot be written"


def test_the_longest_pad_takes_one_picture_and_several_pages_of_real_text():
    short, long = ([pad_of(hands=[NINE] * count, hand_count=99).pad] for count in (21, 99))
    assert picture_of(long).height() - picture_of(short).height() == 78 * 48
    pages = [len(re.findall(rb"/Type /Page\b", pdf_of(pads))) for pads in (short, long)]
    assert pages == [1, 4]
    # A font's table of what its glyphs mean is there only for text.
    assert b"/ToUnicode" in pdf_of(short)


@pytest.mark.parametrize("variant", ["esli_ihale", "koz_maca", "gommeli"])
def test_the_pad_fits_the_smallest_window_and_tab_reaches_its_boxes(visit, qtbot, variant):
    visitor = visit(language="tr", large_text=True)
    screen = at_pad(visitor, variant, names=["W" * 24] * 4)
    assert screen.minimumSizeHint().width() <= 900
    assert screen.minimumSizeHint().height() <= 500
    mouse_only = [each for each in out_of_reach(qtbot, screen) if each.property("role") != "quiet"]
    assert [each.text() for each in mouse_only] == [*map(str, screen.form.keys), ""]


def test_a_long_pad_shows_the_whole_line_that_is_being_sheet_lines(visit):
    hands = at_pad(visit(), hands=[NINE] * 30, hand_count=99).sheet.hands
    assert hands.viewport().rect().contains(hands.visualItemRect(hands.item(30, 1)))


def test_the_set_up_fits_the_smallest_window(visit, qtbot):
    visitor = visit(language="tr", large_text=True)
    click_all(visitor, "Yazboz")
    assert cut_off(visitor.window.current) == out_of_reach(qtbot, visitor.window.current) == []


def test_a_profile_with_a_long_name_is_still_that_profile_on_a_new_pad(visit):
    visitor = visit()
    guest = visitor.archive.profiles.add("Abdülkadir Karaosmanoğlu Amca")
    click_all(visitor, "Score pad")
    box = visitor.window.current.seating.boxes[1]
    box.setCurrentIndex(box.findText(guest.name))
    click_all(visitor, "Start the pad")
    assert visitor.window.current.pad.players[1] == Person(guest.name, guest.id)


def test_a_pad_of_3_5_8_says_who_gives_how_many_cards_to_whom(visit):
    visitor = visit(large_text=True)
    screen = at_pad(visitor, "uc_bes_sekiz", names=("Ayşe", "Mehmet", "İsmail"))
    type_in(visitor, "66\n")
    assert totals(visitor) == ["3", "−2", "−1"]
    assert "Ayşe gives İsmail one card\nAyşe gives Mehmet 2 cards" in words(screen)
    assert not cut_off(screen)
    type_in(visitor, "53\n")
    assert "Nobody owes a card." in words(screen)
    type_in(visitor, "55\n")
    assert "The next hand is an amnesty: no cards are exchanged." in words(screen)
