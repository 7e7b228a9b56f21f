import pytest
from PySide6.QtCore import QEvent, QObject, QPoint, QPointF, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QApplication, QCheckBox, QComboBox, QLineEdit, QWidget

from batak_desktop.engine import Rules
from batak_desktop.engine.variants import VARIANTS
from batak_desktop.game.settings import Settings
from batak_desktop.ui.kit.controls.choice import Choice
from batak_desktop.ui.kit.theme import apply_theme
from batak_desktop.ui.screens.help.house_words import rule_names
from batak_desktop.ui.screens.settings.draft import RuleSet
from batak_desktop.ui.screens.settings.pictures import TablePreview
from batak_desktop.ui.text.language import set_language
from tests.ui.looks import cut_off, out_of_reach, tab_stops, visible, words
from tests.ui.screens.settings.player import Player, settings_page


@pytest.mark.parametrize(
    ("variant", "house", "extras"),
    [
        ("esli_ihale", {}, {"hand_count", "partner_level"}),
        ("esli_ihale", {"open_dummy": False}, {"hand_count", "partner_level"}),
        ("koz_maca", {}, {"hand_count", "teams", "yan"}),
        ("koz_maca", {"teams": True}, {"hand_count", "teams", "yan", "partner_level"}),
        ("ihale", {}, {"hand_count", "yan"}),
        ("klasik", {}, {"hand_count", "rated"}),
        ("klasik", {"target_score": 51}, set()),
        ("gommeli", {}, {"hand_count"}),
    ],
)
def test_a_newcomer_sees_only_what_applies(qtbot, variant, house, extras):
    player = Player(qtbot, variant=variant, house_rules={variant: house})
    keys = {*Settings.__struct_fields__, *player.rules.to_dict()}
    assert player.offered() & keys == {"variant", "opponent_level", *extras}


def test_each_variant_offers_its_own_hand_counts(qtbot):
    player = Player(qtbot)
    for variant, game in VARIANTS.items():
        player.choose("variant", variant)
        counts = player.control("hand_count").buttons
        assert tuple(n for n, each in counts.items() if each.isVisible()) == game.hand_counts


def test_every_house_rule_is_listed_while_it_applies(qtbot):
    player = Player(qtbot, "rules", house_rules={"ihale": {"yan": 3}, "koz_maca": {"yan": 3}})
    lines = player.house_rules().lines

    def listed():
        return {rule for rule, line in lines.items() if line.isVisible()}

    for variant, game in VARIANTS.items():
        player.choose("variant", variant)
        idle = {"trump_after_kitty"} if player.rules.blind_bury else set()
        assert listed() == game.house_rules - {"hand_count", "teams", *idle}
    before = listed()
    player.click(player.control("must_trump"))
    assert before - listed() == {"overtrump"}


def test_any_number_of_hands_from_1_to_99_can_be_typed(qtbot):
    player = Player(qtbot, house_rules={"esli_ihale": {"hand_count": 2}})
    edit = player.named("Any number of hands", QLineEdit)
    assert edit.text() == "2"
    for count in (1, 75, 99):
        player.type("Any number of hands", str(count))
        assert player.rules.hand_count == count
    player.choose("hand_count", 11)
    assert (player.rules.hand_count, edit.text()) == (11, "")


@pytest.mark.parametrize("typed", ["0", "150"])
def test_an_impossible_number_of_hands_is_refused_by_name_and_changes_nothing(qtbot, typed):
    player = Player(qtbot)
    player.type("Any number of hands", typed)
    assert "“Number of hands” must be from 1 to 99." in words(player.page)
    assert player.settings == Settings()


def test_choices_are_reported_at_once_and_remembered_for_each_variant(qtbot):
    player = Player(qtbot, geometry="AAAA")
    player.choose("hand_count", 11)
    player.choose("variant", "ihale")
    assert player.control("hand_count").buttons[7].isChecked()
    player.choose("yan", 3)
    player.choose("opponent_level", "expert")
    assert player.settings == Settings(
        variant="ihale",
        house_rules={"esli_ihale": {"hand_count": 11}, "ihale": {"yan": 3}},
        opponent_level="expert",
        geometry="AAAA",
    )


def test_presets_set_the_house_rules_and_leave_the_length_alone(qtbot):
    player = Player(qtbot, variant="ihale", house_rules={"ihale": {"hand_count": 5, "king": True}})
    presets = player.control("rule_set").buttons
    assert not any(each.isChecked() for each in presets.values())
    assert [each.text() for each in presets.values()] == ["Standard", "Coffee-house style"]
    player.choose("rule_set", RuleSet("kahvehane"))
    assert player.rules == Rules.for_variant(
        "ihale",
        hand_count=5,
        yan=None,
        overtrump=True,
        raise_after_ruff=False,
        trump_lead="after_break",
    )
    assert "İhale · 5 hands · Strong · House rules: Coffee-house style" in words(player.page)
    player.choose("rule_set", RuleSet("standard"))
    assert player.settings.house_rules == {"ihale": {"hand_count": 5}}


def test_a_changed_rule_is_marked_shows_its_effect_and_can_be_reset(qtbot):
    player = Player(qtbot)
    line = player.house_rules().lines["overtrump"]
    assert "After ♦8 ♠4, holding ♠6 ♠2, you may play either." in words(line)
    assert not line.mark.isVisible()
    player.click(line.line)
    assert player.rules.overtrump
    assert words(line)[1:] == [
        "After ♦8 ♠4, holding ♠6 ♠2, you must play ♠6.",
        "● Changed. Standard: Off",
    ]
    player.click(line.reset)
    assert (player.settings.house_rules, line.mark.isVisible()) == ({}, False)


def test_the_forced_bid_follows_the_lowest_down_and_is_refused_above_it(qtbot):
    player = Player(qtbot, "rules")
    player.pick("min_bid", "5")
    assert (player.rules.min_bid, player.rules.forced_bid) == (5, 5)
    player.pick("forced_bid", "6")
    refusal = "“When everyone passes” cannot be more than “Lowest bid”, which is 5."
    assert refusal in words(player.page)
    assert (player.rules.forced_bid, player.control("forced_bid").currentText()) == (5, "5")
    player.pick("forced_bid", "Deal again")
    assert (player.rules.forced_bid, refusal in words(player.page)) == (None, False)


def test_a_target_is_switched_on_and_typed(qtbot):
    player = Player(qtbot, "rules", variant="klasik")
    player.click(player.control("target_score"))
    assert player.rules.target_score == 51
    player.type("Target score", "101")
    player.click(player.page.tabs.buttons["game"])
    assert player.rules.target_score == 101
    assert player.named("Target score", QLineEdit).text() == "101"


def test_each_control_sets_its_own_rule_and_no_click_makes_rules_that_the_engine_refuses(qtbot):
    player = Player(qtbot, "rules", house_rules={"ihale": {"yan": 3}})
    lines = player.house_rules().lines
    games = player.control("variant")
    player.page.hide()  # Laying it out again after each click would only take time.
    touched = set()
    for variant in ("esli_ihale", "ihale", "gommeli", "uc_bes_sekiz"):
        games.buttons[variant].click()
        # Backwards, so that a rule is tried before the one that can leave it idle.
        for rule in [rule for rule in lines if not lines[rule].isHidden()][::-1]:
            before, line = player.rules, lines[rule]
            if picker := line.findChild(QComboBox):
                picker.activated.emit((picker.currentIndex() + 1) % picker.count())
            else:
                line.findChild(QCheckBox).click()
            changes = player.settings.house_rules.get(variant, {})
            assert Rules.for_variant(variant, **changes) == player.rules
            touched.update([rule] * (getattr(before, rule) != getattr(player.rules, rule)))
    assert touched == set(rule_names())


def test_scrolling_past_a_rule_does_not_change_it(qtbot):
    player = Player(qtbot, "rules")
    none = Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier, Qt.ScrollPhase.NoScrollPhase
    wheel = QWheelEvent(QPointF(5, 5), QPointF(5, 5), QPoint(), QPoint(0, -120), *none, False)
    QApplication.sendEvent(player.control("min_bid"), wheel)
    assert player.settings == Settings()


def test_deal_carries_the_typed_seed_but_never_into_a_rated_match(qtbot):
    player = Player(qtbot, variant="klasik")
    qtbot.keyClick(QApplication.focusWidget(), Qt.Key.Key_Return)
    player.unfold()
    (edit,) = (each for each in visible(player.page) if each.accessibleName() == "Seed")
    qtbot.keyClicks(edit, " kahve \r")
    player.choose("rated", True)
    assert not edit.isVisible()
    player.click(player.page.deal_button)
    assert player.seeds == [None, "kahve", None]


def test_each_control_sets_its_own_setting(qtbot):
    choices = {"felt": "red", "card_back": "coral", "sort_order": "ascending", "speed": "none"}
    choices |= {"language": "tr", "play_for_partner": True}
    switches = ("four_colour", "trump_first", "confirm_card", "auto_play", "card_counter")
    switches += ("warn_of_mistakes",)
    switches += ("large_indices", "large_text", "muted", "sees_partner_hand")
    player = Player(qtbot, "settings")
    for key, value in choices.items():
        player.choose(key, value)
    for key in switches:
        player.click(player.control(key))
    assert player.settings == Settings(**choices, **dict.fromkeys(switches, True))


def test_settings_has_every_setting_that_does_not_set_up_a_table_or_name_a_player(qtbot):
    table = {"variant", "house_rules", "saved_rules", "opponent_level", "partner_level", "rated"}
    table |= {"seating", "help_allowed", "open_cards"}
    elsewhere = {*table, "player_name", "portrait", "geometry", "knows_assisted"}
    assert set(Settings.__struct_fields__) - Player(qtbot, "settings").offered() == elsewhere


def test_the_preview_follows_every_setting_that_changes_the_look(qtbot):
    player = Player(qtbot, "settings")
    preview = player.page.findChild(TablePreview)

    def look_now():
        return preview.parentWidget().grab(preview.geometry()).toImage()

    seen = [look_now()]
    for key in ("felt", "card_back", "sort_order", "four_colour", "trump_first"):
        control = player.control(key)
        player.click(list(control.buttons.values())[1] if isinstance(control, Choice) else control)
        look = look_now()
        assert look not in seen, key
        seen.append(look)


def test_arrow_keys_choose_and_a_rebuilt_page_keeps_the_keyboard_in_place(qtbot):
    player = Player(qtbot, "settings")
    qtbot.keyClick(player.control("volume"), Qt.Key.Key_Left)
    player.control("language").buttons[""].setFocus()
    places = []
    player.page.changed.connect(lambda _: places.append(("settings", player.page.focus)))
    qtbot.keyClick(QApplication.focusWidget(), Qt.Key.Key_Right)
    assert (player.settings.language, player.settings.volume) == ("tr", 55)
    Player(qtbot, *places[0], language="tr")
    assert QApplication.focusWidget().text() == "Türkçe"


def test_arrow_keys_bring_each_variant_into_view(qtbot):
    apply_theme(large_text=True)
    player = Player(qtbot)
    player.control("variant").buttons["esli_ihale"].setFocus()
    for key in (Qt.Key.Key_Down, Qt.Key.Key_Down, Qt.Key.Key_Right):
        qtbot.keyClick(QApplication.focusWidget(), key)
    tile = QApplication.focusWidget()
    assert (player.settings.variant, tile.visibleRegion().boundingRect()) == (
        "ihalesiz",
        tile.rect(),
    )


def test_tab_goes_down_the_page_even_for_a_section_opened_later(qtbot):
    player = Player(qtbot, "rules")
    player.click(player.page.tabs.buttons["game"])
    names = [each.accessibleName() or each.text() for each in tab_stops(qtbot, player.page)]
    assert " | ".join(names) == (
        "Back | Game | Eşli İhale (Açmalı) | Standard | 7 | Any number of hands | Strong | "
        "Strong | Play from a seed | Deal the cards"
    )


def test_tab_goes_down_the_house_rules_in_the_order_that_they_are_read(qtbot):
    player = Player(qtbot, variant="ihale")
    lines = player.house_rules().lines
    stops = [each.objectName() for each in tab_stops(qtbot, player.page)]
    assert [name for name in stops if name] == [rule for rule in lines if lines[rule].isVisible()]


@pytest.mark.parametrize("language", ["tr", "en"])
@pytest.mark.parametrize("large_text", [False, True])
def test_nothing_is_cut_off_or_out_of_reach_in_the_smallest_window(qtbot, language, large_text):
    set_language(language)
    apply_theme(large_text)
    house = {
        "trump_lead": "after_break",
        "akq_lead": True,
        "forced_bid": None,
        "target_score": 99999,
    }
    player = Player(qtbot, house_rules={"ihale": house, "koz_maca": {"teams": True}})
    player.unfold()
    for variant in VARIANTS:
        player.choose("variant", variant)
        assert cut_off(player.page) == []
    player.choose("variant", "ihale")
    for tab in player.page.tabs.buttons.values():
        player.click(tab)
        assert cut_off(player.page) == []
        assert out_of_reach(qtbot, player.page) == []
    settings = Player(qtbot, "settings").page
    assert cut_off(settings) == out_of_reach(qtbot, settings) == []


def test_building_a_section_flashes_no_window_of_its_own(qapp):
    flashed = []

    class Watcher(QObject):
        def eventFilter(self, watched, event):
            if event.type() == QEvent.Type.Show and isinstance(watched, QWidget):
                flashed.append(type(watched))
            return False

    watcher = Watcher()
    qapp.installEventFilter(watcher)
    for section in ("game", "seats", "rules", "settings"):
        settings_page(Settings(house_rules={"esli_ihale": {"target_score": 500}}), section)
    qapp.removeEventFilter(watcher)
    assert flashed == []
