"""When a catalogue is stale, run `python -m tools.translations` and translate what it adds."""

import ast
import re
import shutil
from datetime import datetime
from string import Formatter
from xml.etree import ElementTree

import pytest
from PySide6.QtGui import QColor

from batak_desktop.ui.kit import theme
from batak_desktop.ui.text import language
from batak_desktop.ui.text.language import set_language, tr
from tools.translations import ROOT, TRANSLATIONS, extract

CATALOGUE = TRANSLATIONS / "batak_tr.ts"
SOURCES = sorted((ROOT / "batak_desktop").rglob("*.py"))
# Where the first argument is shown or read aloud.
SHOWS_TEXT = {
    *("label", "button", "copy_button", "QLabel", "QPushButton", "QCheckBox", "QAction"),
    *("setText", "setToolTip", "setPlaceholderText", "setWindowTitle", "addAction", "addMenu"),
    *("setAccessibleName", "setAccessibleDescription"),
}
SAME_IN_EVERY_LANGUAGE = {"Batak", "Batak Desktop"}


def messages(catalogue):
    return {
        (each.findtext("source"), each.findtext("comment")): each.find("translation")
        for each in ElementTree.parse(catalogue).iter("message")
    }


def calls():
    for path in SOURCES:
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Call):
                name = getattr(node.func, "id", None) or getattr(node.func, "attr", None)
                yield f"{path.relative_to(ROOT)}:{node.lineno}", name, node


@pytest.fixture(scope="module")
def all_calls():
    return list(calls())


@pytest.fixture(scope="module")
def extracted(tmp_path_factory):
    fresh = tmp_path_factory.mktemp("catalogue") / CATALOGUE.name
    shutil.copy(CATALOGUE, fresh)
    extract(fresh)
    return set(messages(fresh))


def test_every_string_has_a_finished_translation():
    unfinished = [key for key, it in messages(CATALOGUE).items() if not it.text or it.get("type")]
    assert unfinished == []


def test_the_catalogue_holds_just_the_strings_of_the_source(extracted):
    assert extracted ^ set(messages(CATALOGUE)) == set()


def test_the_compiled_catalogue_says_what_its_source_says():
    set_language("tr")
    assert [key for key, it in messages(CATALOGUE).items() if it.text not in (None, tr(*key))] == []


def test_both_languages_have_the_same_placeholders():
    def placeholders(text):
        return {part[1:] for part in Formatter().parse(text) if part[1] is not None}

    translated = [(key[0], it.text) for key, it in messages(CATALOGUE).items() if it.text]
    assert [pair for pair in translated if placeholders(pair[0]) != placeholders(pair[1])] == []


def test_lupdate_sees_every_call_of_tr(all_calls, extracted):
    def key(node):
        given = [getattr(each, "value", each) for each in node.args]
        return None if node.keywords else (*given, None)[:2]

    found = [(place, key(node)) for place, name, node in all_calls if name == "tr"]
    assert found
    assert [place for place, text in found if text not in extracted] == []


def test_no_words_reach_a_widget_without_tr(all_calls):
    def bare_words(node):
        parts = node.values if isinstance(node, ast.JoinedStr) else [node]
        texts = (part.value for part in parts if isinstance(part, ast.Constant))
        return [
            text
            for text in texts
            if isinstance(text, str)
            and re.search(r"[^\W\d]{2}", re.sub(r"<[^>]*>?|&\w+;", "", text))
            and text not in SAME_IN_EVERY_LANGUAGE
        ]

    shown = [
        (place, node.args[0]) for place, name, node in all_calls if name in SHOWS_TEXT and node.args
    ]
    assert [place for place, text in shown if bare_words(text)] == []


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("tr", ["Geri", "İHALE KIZ", "−1.234,5", "+3", "0", "−2,33", "%42", "9 Şub 2025"]),
        ("en", ["Back", "IHALE KIZ", "−1,234.5", "+3", "0", "−2.33", "42%", "9 Feb 2025"]),
    ],
)
def test_letters_numbers_and_dates_follow_the_language(code, expected):
    set_language(code)
    assert [
        tr("Back"),
        language.upper("ihale kız"),
        language.number(-1234.5, 1),
        language.rating_number(3.0, signed=True),
        language.number(-0.2, signed=True),
        language.rating_number(-7 / 3),
        language.percent(0.42),
        language.date(datetime(2025, 2, 9, 12)),
    ] == expected


def test_small_letters_keep_and_lose_their_dots_as_the_language_has_it():
    set_language("tr")
    assert language.lower("İKİLİ KIZ") == "ikili kız"
    set_language("en")
    assert language.lower("KING") == "king"


def test_names_sort_by_the_turkish_alphabet():
    names = ["Ali", "Ali Rıza", "Aliye", "cem", "Çağrı", "Işık", "İlker", "Kâmil", "Kemal", "Oya"]
    names += ["Ömer", "Suna", "Şule", "Ufuk", "Ümit", "Zeki"]
    assert sorted(set(names), key=language.alphabetical) == names


def test_no_qt_property_is_set_by_a_keyword(all_calls):
    """PySide capitalises the keyword in the system's locale, and Turkish has no `setinterval`."""
    made = [(place, node) for place, name, node in all_calls if re.match("Q[A-Z]", name or "")]
    assert made
    assert [place for place, node in made if {k.arg for k in node.keywords} - {"parent"}] == []


def contrast(*colours):
    def luminance(colour):
        channels = QColor(colour).getRgbF()[:3]
        linear = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels)
        return sum(weight * c for weight, c in zip((0.2126, 0.7152, 0.0722), linear, strict=True))

    darker, lighter = sorted(map(luminance, colours))
    return (lighter + 0.05) / (darker + 0.05)


def test_contrast_is_measured_as_wcag_has_it():
    assert contrast("#000000", "#ffffff") == pytest.approx(21)
    assert contrast("#777777", "#ffffff") == pytest.approx(4.48, abs=0.01)


@pytest.mark.parametrize(
    ("inks", "grounds"),
    [
        ("CREAM MUTED BRASS BRASS_LIGHT TURQUOISE GOOD BAD", "WALNUT PANEL RAISED HOVER"),
        ("INK", "BRASS BRASS_LIGHT GOOD"),
        ("INK INK_MUTED INK_RED", "PAPER PAPER_SHADE"),
        ("CREAM", "CORAL"),
    ],
)
def test_text_meets_wcag_aa_on_its_backgrounds(inks, grounds):
    pairs = [(ink, ground) for ink in inks.split() for ground in grounds.split()]
    assert [pair for pair in pairs if contrast(*(getattr(theme, n) for n in pair)) < 4.5] == []


def test_text_meets_wcag_aa_on_every_cloth():
    shades = [shade for felt in theme.FELTS.values() for shade in felt]
    assert [shade for shade in shades if contrast(theme.CREAM, shade) < 4.5] == []
