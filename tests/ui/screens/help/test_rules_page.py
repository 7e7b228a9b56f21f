import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from batak_desktop.engine import Rules
from batak_desktop.engine.variants import VARIANTS
from batak_desktop.game.settings import Settings
from batak_desktop.ui.kit.theme import apply_theme
from batak_desktop.ui.screens.help import topics
from batak_desktop.ui.screens.help.card_row import CardRow
from batak_desktop.ui.screens.help.house_words import rule_example, rule_names
from batak_desktop.ui.screens.help.rules_page import RulesPage
from batak_desktop.ui.screens.help.score_cases import arithmetic, score_cases
from batak_desktop.ui.text.language import set_language
from tests.engine.support import spelled
from tests.ui.looks import cut_off, out_of_reach, settle, shown, visible, words

OTHER_VALUE = {
    "trump_lead": "free",
    "min_bid": 12,
    "forced_seat": "dealer",
    "forced_bid": None,
    "yan": 3,
    "defenders_min": 2,
    "target_score": 500,
}
HOUSE_RULES = [
    (variant, rule)
    for variant, game in VARIANTS.items()
    for rule in sorted(game.house_rules - {"hand_count", "teams"})
]


def chapter(qtbot, name, variant, **house):
    page = shown(qtbot, RulesPage(Rules.for_variant(variant, **house)))
    return page.chapters[name]


def contents(rules):
    return [
        *topics.basics(rules),
        *topics.bidding(rules),
        *topics.play(rules),
        *score_cases(rules),
    ]


@pytest.mark.parametrize(("variant", "rule"), HOUSE_RULES)
def test_every_house_rule_changes_its_example_and_a_topic_that_bears_its_mark(variant, rule):
    wakes = {"flat_overtrick_bonus": {"yan": 3}, "trump_after_kitty": {"blind_bury": False}}
    base = wakes.get(rule, {})
    before = Rules.for_variant(variant, **base)
    after = Rules.for_variant(
        variant, **base, **{rule: OTHER_VALUE.get(rule, not getattr(before, rule))}
    )
    assert rule in rule_names()
    assert rule_example(rule, before) != rule_example(rule, after)
    assert any(rule in part.rules for part in contents(after) if part not in contents(before))


@pytest.mark.parametrize(
    ("variant", "ticked"),
    [
        ("koz_maca", "H9 C4 | DK DJ | C5 C2 | H10 | S8 S3 | S6 S2 | S2"),
        ("klasik", "H9 C4 | SA SK SQ H9 | DK DJ | C5 C2 | H10 H6 | S8 S3 | S6 | S2"),
    ],
)
def test_the_pictures_tick_what_these_rules_allow(qtbot, variant, ticked):
    rows = visible(chapter(qtbot, "play", variant), CardRow)
    assert " | ".join(spelled(row.ticked) for row in rows if row.ticked) == ticked


@pytest.mark.parametrize(
    ("variant", "house", "sums"),
    [
        ("koz_maca", {}, "10 × 5 = +50|10 × 5 + 1 = +51|−10 × 7 = −70|−10 × 5 = −50|+50|−50"),
        ("koz_maca", {"yan": 1}, "10 × 5 = +50|−10 × 6 = −60|−10 × 5 = −50|+50|−50"),
        (
            "ihale",
            {"yan": None},
            "10 × 4 = +40|10 × 4 + 2 = +42|−10 × 4 = −40|10 × 3 = +30|−10 × 4 = −40",
        ),
        ("esli_ihale", {}, "10 × 9 = +90|−10 × 8 = −80|10 × 3 = +30|−10 × 8 = −80"),
        ("gommeli", {}, "+9|−8|+3|−8"),
        ("defineli", {"overtricks_count": False, "shutout_sinks": False}, "+5|−5|+3|0"),
        ("esli_ihale", {"in_ones": True}, "+9|−8|+3|−8"),
        ("ihalesiz", {}, "+4"),
    ],
)
def test_the_scoring_examples(variant, house, sums):
    groups = score_cases(Rules.for_variant(variant, **house))
    assert "|".join(arithmetic(case.score) for group in groups for case in group.cases) == sums


def test_only_what_differs_from_the_standard_is_marked(qtbot):
    assert "Played by the standard rules." in words(
        chapter(qtbot, "basics", "klasik", hand_count=3)
    )
    for name in ("basics", "play"):
        marks = [
            text for text in words(chapter(qtbot, name, "ihale", overtrump=True)) if "●" in text
        ]
        assert marks == ["● House rule: Overtrump if you can (On)"]


def test_the_rating_is_explained_only_where_there_is_one(qtbot):
    assert "+11 / +5 / −5 / −11" in " ".join(
        words(chapter(qtbot, "scoring", "klasik", hand_count=11))
    )
    assert "Your rating" not in words(chapter(qtbot, "scoring", "klasik", target_score=51))


def test_the_keyboard_turns_the_chapters_and_scrolls(qtbot):
    page = shown(qtbot, RulesPage(Rules.for_variant("ihale")))
    page.tabs.buttons["bidding"].setFocus()
    bar = page.area.verticalScrollBar()
    for key in (Qt.Key.Key_Right, Qt.Key.Key_Down):
        qtbot.keyClick(QApplication.focusWidget(), key)
    assert bar.value() == page.chapters["play"].y() + bar.singleStep()
    qtbot.keyClick(QApplication.focusWidget(), Qt.Key.Key_End)
    assert bar.value() == bar.maximum()
    assert page.tabs.buttons["scoring"].isChecked()


def test_any_game_can_be_read_with_its_own_house_rules(qtbot):
    settings = Settings(house_rules={"ihalesiz": {"must_trump": False}, "ihale": {"yan": 1}})
    page = shown(qtbot, RulesPage(Rules.for_variant("ihale", yan=3), settings))
    page.games.buttons["defineli"].setFocus()
    qtbot.keyClick(QApplication.focusWidget(), Qt.Key.Key_Down)
    settle()
    assert {"İhalesiz", "● House rule: Ruff if you can (Off)"} <= set(words(page))
    assert not page.tabs.buttons["bidding"].isVisible()
    page.games.buttons["ihale"].click()
    settle()
    assert "● House rule: Yan (3)" in words(page)


@pytest.mark.parametrize("language", ["tr", "en"])
@pytest.mark.parametrize("large_text", [False, True])
def test_nothing_is_cut_off_in_the_smallest_window(qtbot, language, large_text):
    set_language(language)
    apply_theme(large_text)
    for variant, house in (("koz_maca", {"yan": 3}), ("esli_ihale", {"trump_lead": "after_break"})):
        page = shown(qtbot, RulesPage(Rules.for_variant(variant, **house)))
        assert cut_off(page) == []
        assert out_of_reach(qtbot, page) == []
