import re
import sys
import tomllib
from pathlib import Path

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QComboBox, QLineEdit, QPlainTextEdit, QPushButton

from batak_desktop import __version__
from batak_desktop.engine import Match, Rules
from batak_desktop.engine.shuffle import fingerprint
from batak_desktop.ui.kit.theme import apply_theme
from batak_desktop.ui.screens.help import licences
from batak_desktop.ui.screens.help.about import AboutPage
from batak_desktop.ui.screens.help.fair_deals import FairDealsPage
from batak_desktop.ui.screens.help.shortcuts import ShortcutsPage
from batak_desktop.ui.text.language import set_language
from tests.engine.support import one_suit_each, played_out
from tests.ui.looks import cut_off, out_of_reach, shown, visible, words

SEED = "0123456789abcdef" * 4
PLAYING = Match.start(Rules.for_variant("klasik", hand_count=1), SEED).with_about(
    {"fingerprint": fingerprint(SEED)}
)
FINISHED = played_out(PLAYING)


def codes(page):
    return [each.text() for each in page.findChildren(QLineEdit)]


def buttons(page, text):
    return [each for each in visible(page, QPushButton) if each.text() == text]


def test_while_a_match_is_on_it_shows_the_fingerprint_and_nothing_of_the_seed(qtbot):
    page = shown(qtbot, FairDealsPage(PLAYING))
    assert codes(page) == [fingerprint(SEED)]
    assert SEED not in " ".join(words(page))
    assert not buttons(page, "Play these cards again")


@pytest.mark.parametrize(
    "match", [FINISHED, PLAYING.with_about(PLAYING.about | {"status": "resigned"})]
)
def test_afterwards_the_seed_is_shown_checked_copied_and_played_again(qtbot, match):
    page = shown(qtbot, FairDealsPage(match))
    assert any(text.startswith("Checked: the seed fits") for text in words(page))
    for copy, code in zip(buttons(page, "Copy"), (fingerprint(SEED), SEED), strict=True):
        copy.click()
        assert (QApplication.clipboard().text(), copy.text()) == (code, "Copied")
    with qtbot.waitSignal(page.play_seed_requested) as asked:
        buttons(page, "Play these cards again")[0].click()
    assert asked.args == [match.rules, SEED]


@pytest.mark.parametrize(
    ("changes", "verdict"),
    [
        ({"seed": "another"}, "The seed does not fit the fingerprint"),
        ({"seed": "another", "about": {}}, "are not those that its seed gives"),
        ({"about": {"fingerprint": 5}}, "No fingerprint was kept"),
        ({"seed": None}, "recorded without a seed"),
    ],
)
def test_a_match_that_cannot_be_vouched_for_is_not(qtbot, changes, verdict):
    text = " ".join(
        words(shown(qtbot, FairDealsPage(Match.from_record(FINISHED.to_record() | changes))))
    )
    assert verdict in text
    assert "the seed fits" not in text


@pytest.mark.parametrize("match", [None, one_suit_each("ihale")])
def test_with_no_seed_the_page_still_explains(qtbot, match):
    page = shown(qtbot, FairDealsPage(match))
    assert (codes(page), "What it does not prove" in words(page)) == ([], True)


def test_shortcuts_are_listed_as_plain_text(qtbot):
    page = shown(qtbot, ShortcutsPage([("Undo", "Ctrl+Z"), ("<b>Hint", "<")]))
    assert words(page)[1:] == ["Undo – Ctrl+Z;", "Ctrl+Z", "<b>Hint – <;", "<"]


def opened_licences(qtbot):
    page = shown(qtbot, AboutPage())
    page.licences_button.click()
    qtbot.waitUntil(lambda: bool(visible(page, QComboBox)), timeout=60_000)
    return page, page.findChild(QComboBox), page.findChild(QPlainTextEdit)


def test_about_shows_the_version_and_the_installed_packages_licences(qtbot):
    page, names, text = opened_licences(qtbot)
    assert f"Version {__version__}" in words(page)
    names.setCurrentText("numpy")
    assert "Redistribution and use" in text.toPlainText()


def test_qt_is_shown_first_and_under_the_lgpl_alone(qtbot):
    page, names, text = opened_licences(qtbot)
    assert "GNU LESSER GENERAL PUBLIC LICENSE" in text.toPlainText()
    assert (names.currentText(), cut_off(page)) == ("Qt", [])
    assert names.findText("PySide", Qt.MatchFlag.MatchContains) == -1


def test_every_dependency_is_credited_and_has_its_licence(qtbot):
    project = tomllib.loads((Path(__file__).parents[4] / "pyproject.toml").read_text("utf-8"))
    credits = " ".join(words(shown(qtbot, AboutPage()))).lower()
    texts = licences.licence_texts()
    for requirement in project["project"]["dependencies"]:
        name = re.match(r"[\w-]+", requirement)[0]
        assert name.split("-")[0].lower() in credits
        assert name.replace("PySide6-Essentials", "Qt") in texts


def test_a_bundle_shows_its_own_copies_of_the_licences(qtbot, tmp_path, monkeypatch):
    (tmp_path / "Qt.txt").write_text("<b>Özgür</b>", encoding="utf-8")
    (tmp_path / "cffi.txt").write_bytes(b"MIT \xff")
    monkeypatch.setattr(licences, "asset", lambda _: tmp_path)
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    apply_theme(large_text=True)
    page, names, text = opened_licences(qtbot)
    assert (names.count(), text.toPlainText(), cut_off(page)) == (2, "<b>Özgür</b>", [])
    qtbot.keyClick(names, Qt.Key.Key_Down)
    assert text.toPlainText().startswith("MIT")


@pytest.mark.parametrize("language", ["tr", "en"])
@pytest.mark.parametrize("large_text", [False, True])
def test_nothing_is_cut_off_or_out_of_reach_in_the_smallest_window(qtbot, language, large_text):
    set_language(language)
    apply_theme(large_text)
    keys = [("A long account of what this key does, " * 3, "Ctrl+Shift+Z")] * 12
    for page in (FairDealsPage(FINISHED), ShortcutsPage(keys), AboutPage()):
        shown(qtbot, page)
        assert cut_off(page) == []
        assert out_of_reach(qtbot, page) == []
