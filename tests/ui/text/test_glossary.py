"""The Turkish keeps to docs/developers/turkish.md."""

import re
import tomllib
from xml.etree import ElementTree

import pytest

from tools.translations import ROOT, TRANSLATIONS

NOT_SAID = (
    r"\b(tur(u|un|da|dan|a|lar\w*)?|çift(i|in|e|ler\w*)?|löve\w*|kart(ı\w*|lar\w*|a|la)?"
    r"|maç(ı\w*|lar\w*|ta)?|kontrat\w*|batırma(sı|lar\w*)?|bedel\w*|müh(ür|r)\w*"
    r"|dağıtım kod\w*|düzey(de|inde)\w*|elini(z|zde|zdeki|zden|zi|zin))\b"
)
SUFFIX_ON_A_PLACEHOLDER = r"\}['’]?[^\W\d]"
EL = r"\bel(i|e|in|de|den|le|lik|ler\w*|deki)?\b"


def says(pattern, text):
    return re.search(pattern, text, re.IGNORECASE)


def prose(text):
    return re.sub(r"\{\w+\}", "{}", text)


@pytest.fixture(scope="module")
def catalogue():
    messages = ElementTree.parse(TRANSLATIONS / "batak_tr.ts").iter("message")
    return [(prose(m.findtext("source")), prose(m.findtext("translation"))) for m in messages]


def test_the_catalogue_has_no_word_that_a_table_does_not_say(catalogue):
    assert [turkish for _, turkish in catalogue if says(NOT_SAID, turkish)] == []


@pytest.mark.parametrize(
    "path",
    [
        *("README.tr.md", "packaging/windows/installer.nsi", "packaging/linux/mime.xml"),
        *(f"docs/tr/{page.name}" for page in sorted(ROOT.glob("docs/tr/*.md"))),
    ],
)
def test_nor_has_what_is_read_outside_the_game(path):
    text = (ROOT / path).read_text(encoding="utf-8").replace("çift tık", "")
    assert says(NOT_SAID, text) is None


def test_no_suffix_hangs_on_a_name_or_number_that_is_filled_in(catalogue):
    assert [turkish for _, turkish in catalogue if says(SUFFIX_ON_A_PLACEHOLDER, turkish)] == []


def test_a_match_is_never_oyun(catalogue):
    of_matches = [
        turkish
        for english, turkish in catalogue
        if says(r"\bmatch", english) and not says(r"\b(hand|deal)", english)
    ]
    assert of_matches
    assert [turkish for turkish in of_matches if says(r"\boyun(?!cu)", turkish)] == []


def test_a_hand_is_never_el_in_the_catalogue_or_in_a_regulars_mouth(catalogue):
    lines = [
        (english, turkish)
        for path in (ROOT / "resources" / "regulars").glob("*.toml")
        for occasion in tomllib.loads(path.read_text(encoding="utf-8")).values()
        for turkish, english in occasion.items()
        if says("(this|next|every) hand", english)  # Their sayings have real hands in them.
    ]
    of_hands = [
        turkish
        for english, turkish in catalogue + lines
        if says(r"\b(hands?|deals?)\b", english) and not says("trick|nil|dummy|lead", english)
    ]
    assert of_hands
    assert [turkish for turkish in of_hands if says(EL, turkish)] == []
