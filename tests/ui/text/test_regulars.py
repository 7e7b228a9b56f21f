import pytest

from batak_desktop.game.regulars import REGULARS, regular_named
from batak_desktop.game.talk import Occasion, Phrase, Remark
from batak_desktop.ui.text import regulars
from batak_desktop.ui.text.regulars import LinePicker, about, script, trade_of
from tests.game.test_talk import GAMES, heard

KEYS = ("anyone", *(regular.key for regular in REGULARS))
CEMIL = regular_named("Cemil")


def test_everyone_has_words_for_every_occasion():
    for key in KEYS:
        assert set(script(key)) - {"trade", "about"} == {*Occasion, *Phrase}, key
        assert all(script(key).values()), key


def test_every_line_fits_a_bubble_and_belongs_to_one_speaker():
    lines = [
        line for key in KEYS for occasion in (*Occasion, *Phrase) for line in script(key)[occasion]
    ]
    for language in zip(*lines, strict=True):
        assert [text for text in language if not 0 < len(text) <= 45] == []
        assert len(set(language)) == len(lines)


@pytest.mark.parametrize(
    ("language", "trade"),
    [("tr", "Emekli makinist, Sivas"), ("en", "Retired engine driver, Sivas")],
)
def test_regulars_are_introduced_and_speak_in_the_players_language(monkeypatch, language, trade):
    monkeypatch.setattr(regulars, "current_language", lambda: language)
    assert trade_of(CEMIL) == trade
    assert len({about(regular) for regular in REGULARS}) == 12
    (nil,) = script("cemil")["bids_nil"]
    assert LinePicker().words_for(Remark(1, CEMIL, Occasion.BIDS_NIL)) == nil[language == "en"]


def test_no_line_comes_again_until_the_others_have_been_used():
    count = len(script("cemil")["sinks"]) + len(script("anyone")["sinks"])
    evening = LinePicker(seed=1)
    said = [evening.words_for(Remark(1, CEMIL, Occasion.SINKS)) for _ in range(2 * count)]
    assert len(set(said[:count])) == count
    assert said[count:] == said[:count]


@pytest.mark.parametrize("variant", GAMES)
def test_nothing_is_said_twice_in_an_evening_of_thirty_hands(variant):
    evening = LinePicker(seed=1)
    said = [evening.words_for(remark) for remark, _ in heard(variant)]
    assert len(set(said)) == len(said) > 3
