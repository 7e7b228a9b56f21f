import errno
import json
from pathlib import Path

import pytest
from PySide6.QtCore import QLocale, QMimeData, QPoint, Qt, QUrl
from PySide6.QtGui import QDesktopServices, QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication, QFileDialog, QLabel, QLineEdit, QToolButton

from batak_desktop.engine import RecordError
from batak_desktop.engine.errors import Fault
from batak_desktop.game.about import about_of, now
from batak_desktop.storage.files import read_match, write_match
from batak_desktop.storage.notices import Notice, NoticeKind
from batak_desktop.ui.kit.speech import words_in
from batak_desktop.ui.shell.storage_notices import notice_text
from batak_desktop.ui.text.file_words import error_text
from batak_desktop.ui.text.language import set_language
from tests.positions import find, my_card, sit
from tests.ui.looks import answered, cut_off, visible
from tools.sample_matches import new_match, played
from tools.visitor import wait_until


@pytest.fixture(autouse=True)
def qts_own_dialogs(qapp):
    qapp.setAttribute(Qt.ApplicationAttribute.AA_DontUseNativeDialogs)


def pick(visitor, path):
    (dialog,) = visible(visitor.window, QFileDialog)
    dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
    dialog.accept()
    answered(visitor)
    visitor.window.activateWindow()


def message(visitor):
    answered(visitor)
    (overlay,) = visitor.window.overlays()
    _title, text = words_in(overlay.frame)
    overlay.dismiss()
    return text


def test_a_backup_is_written_and_restored_through_the_dialogs(visit, tmp_path):
    visitor = visit()
    visitor.archive.matches.save(played(new_match("p")))
    visitor.routes.files.back_up()
    pick(visitor, tmp_path / "yedek ğ")
    assert message(visitor) == "Saved as yedek ğ.batakbackup\nMatches: 1"
    visitor.routes.files.restore()
    pick(visitor, tmp_path / "yedek ğ.batakbackup")
    visitor.press(Qt.Key.Key_Return)
    answered(visitor)
    assert message(visitor) == "No name: Nothing new"


def test_a_restore_shows_who_is_who_first_and_takes_a_refusal(visit):
    visitor = visit(player_name="ali")
    before = visitor.archive.household
    visitor.routes.files.open_path(
        Path(__file__).parents[2] / "data/format2/household/home.batakbackup"
    )
    answered(visitor)
    (preview,) = visitor.window.overlays()
    ayse, ali = preview.choices.values()
    assert (ayse.currentText(), ali.currentText()) == ("Somebody new", "ali, on this computer")
    assert "4 matches, 6 tournaments, 1 score pad, 1 puzzle" in words_in(preview.frame)
    assert (cut_off(preview), visitor.archive.household) == ([], before)
    ali.setFocus()
    visitor.press(Qt.Key.Key_Up)
    answered(visitor)
    visitor.click("Restore")
    answered(visitor)
    assert "Ali: 1 match, 1 score pad" in message(visitor)
    assert [each.name for each in visitor.archive.household.profiles] == ["ali", "Ayşe", "Ali (2)"]


@pytest.mark.parametrize(("region", "separator"), [("tr_TR", ";"), ("en_GB", ",")])
def test_the_csv_speaks_the_games_language_in_the_systems_notation(
    visit, tmp_path, monkeypatch, region, separator
):
    visitor = visit(language="tr")
    match = new_match("p", name="=1+1", rated=True, hand_count=3)
    visitor.archive.matches.save(match)
    visitor.archive.matches.resign(about_of(match).id)
    monkeypatch.setattr(QLocale, "system", lambda: QLocale(region))
    monkeypatch.setattr("batak_desktop.storage.spreadsheet._list_separator", lambda: "")
    visitor.routes.files.export_csv()
    pick(visitor, tmp_path / "history.csv")
    lines = (tmp_path / "history.csv").read_text("utf-8-sig").splitlines()
    row = dict(zip(*(line.split(separator) for line in lines), strict=True))
    assert [row[key] for key in ("Oyuncu", "Sıra", "Derece değişimi")] == ["'=1+1", "4", "-3"]


def test_exporting_an_unfinished_match_asks_first_and_marks_it(visit, tmp_path):
    visitor = visit()
    sit(visitor, find("klasik", my_card))
    visitor.routes.files.export_match(visitor.routes.tables.game.match)
    visitor.click("Export")
    pick(visitor, tmp_path / "match")
    assert about_of(read_match(tmp_path / "match.batak")).assisted
    assert visitor.routes.tables.game.about.assisted


def test_an_unfinished_rated_match_is_not_exported(visit):
    visitor = visit()
    visitor.routes.files.export_match(new_match("p", rated=True))
    assert "once it ends" in message(visitor)
    assert visible(visitor.window, QFileDialog) == []


def test_a_dropped_match_is_shown_and_stays_out_of_the_history(visit, tmp_path):
    visitor = visit()
    write_match(tmp_path / "Çağrı.batak", played(new_match("a friend")))
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(tmp_path / "Çağrı.batak")])
    actions = Qt.DropAction.MoveAction | Qt.DropAction.CopyAction
    for kind in (QDragEnterEvent, QDropEvent):
        held = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.ShiftModifier
        event = kind(QPoint(200, 200), actions, data, *held)
        QApplication.sendEvent(visitor.window.windowHandle(), event)
    wait_until(lambda: visitor.window.screen_name == "match")
    assert visitor.archive.matches.history().result().stored == 0


def test_a_bad_file_is_refused_in_turkish_naming_hand_and_move(visit, tmp_path):
    visitor = visit(language="tr")
    record = new_match("p").to_record()
    record["deals"][0]["moves"] = "pass <b>x"
    (tmp_path / "bad.batak").write_text(json.dumps(record))
    visitor.routes.files.open_path(tmp_path / "bad.batak")
    assert message(visitor).endswith("1. oyun, 2. hamle: “<B>X” oynanamaz. Böyle bir hamle yok.")
    visitor.routes.files.open_path(tmp_path / "missing.batak")
    assert "bulunamadı" in message(visitor)


def test_the_data_folder_is_named_where_nothing_can_open_it(visit, tmp_path, monkeypatch):
    visitor = visit()
    monkeypatch.setattr(QDesktopServices, "openUrl", lambda url: False)
    visitor.routes.files.show_data_folder()
    assert message(visitor) == str(tmp_path / "data")


def test_damage_is_reported_in_the_window_and_fits_it(visit, tmp_path):
    (tmp_path / "data").mkdir()
    (tmp_path / "data" / "batak.sqlite").write_text("spoilt")
    visitor = visit(large_text=True)
    assert cut_off(visitor.window.overlays()[0]) == []
    assert "no automatic backup" in message(visitor)


def test_every_notice_and_error_has_words_of_its_own_in_both_languages(tmp_path):
    errors = [RecordError("", fault, 1, 2, "{x}") for fault in Fault] + [KeyError(), ValueError()]
    errors += [OSError(code, "") for code in (errno.ENOSPC, errno.EACCES, errno.ENOENT)]
    texts = []
    for language in ("en", "tr"):
        set_language(language)
        texts += [notice_text(Notice(kind, tmp_path, now(), 3))[1] for kind in NoticeKind]
        texts += map(error_text, errors)
    assert len(set(texts)) == len(texts)


def test_qts_own_dialog_speaks_turkish_and_has_light_arrows(visit):
    visitor = visit(language="tr")
    visitor.routes.files.open_match()
    (dialog,) = visible(visitor.window, QFileDialog)
    labels = [each.text().replace("&", "") for each in visible(dialog, QLabel)]
    assert sorted(labels) == ["Dosya adı:", "Dosya türü:", "Klasör:"]
    for name in ("backButton", "forwardButton", "toParentButton"):
        image = dialog.findChild(QToolButton, name).icon().pixmap(16).toImage()
        dots = [image.pixelColor(x, y) for x in range(16) for y in range(16)]
        assert min(dot.lightness() for dot in dots if dot.alpha() > 200) > 200
    dialog.reject()
