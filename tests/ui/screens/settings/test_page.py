import random

import pytest
from PySide6.QtCore import QEvent, QObject, QPoint, QPointF, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QAbstractButton, QApplication, QComboBox, QSpinBox, QWidget

from batak_desktop.engine import Rules
from batak_desktop.engine.variants import VARIANTS
from batak_desktop.storage.settings import Settings
from batak_desktop.ui.kit.theme import apply_theme
from batak_desktop.ui.kit.widgets import Choice
from batak_desktop.ui.screens.help.house_words import rule_names
from batak_desktop.ui.screens.settings import SettingsPage
from batak_desktop.ui.screens.settings.controls import Fold
from batak_desktop.ui.screens.settings.house import HouseRules
from batak_desktop.ui.screens.settings.pictures import TablePreview
from batak_desktop.ui.text.language import set_language
from tests.ui.looks import cut_off, out_of_reach, settle, shown, tab_stops, visible, words


class Player:
    """Uses the page as a person does, and keeps what it reports."""

    def __init__(self, qtbot, section="game", focus="", **settings):
        self.qtbot, self.settings, self.seeds = qtbot, Settings(**settings), []
        self.page = shown(qtbot, SettingsPage(self.settings, section, focus))
        self.page.changed.connect(lambda settings: setattr(self, "settings", settings))
        self.page.play_requested.connect(self.seeds.append)

    @property
    def rules(self):
        return self.settings.rules()

    def offered(self):
        return {each.objectName() for each in visible(self.page)}

    def control(self, key):
        return next(each for each in visible(self.page) if each.objectName() == key)

    def click(self, widget):
        assert widget.isVisible()
        self.qtbot.mouseClick(widget, Qt.MouseButton.LeftButton)
        settle()

    def choose(self, key, value):
        self.click(self.control(key).buttons[value])

    def pick(self, key, text):
        picker = self.control(key)
        picker.setCurrentText(text)
        assert picker.currentText() == text
        picker.activated.emit(picker.currentIndex())

    def unfold(self):
        for fold in visible(self.page, Fold):
            self.click(fold.heading)
        return self.page.findChild(HouseRules)


@pytest.mark.parametrize(
    ("variant", "house", "extras"),
    [
        ("esli_ihale", {}, {"hand_count", "partner_level", "play_for_partner"}),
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
    assert player.offered() & keys == {"variant", "opponent_level", "player_name", *extras}


def test_each_variant_offers_its_own_hand_counts_and_every_house_rule_it_has(qtbot):
    player = Player(qtbot)
    house = player.unfold()
    for variant, game in VARIANTS.items():
        player.choose("variant", variant)
        counts = player.control("hand_count").buttons
        assert tuple(n for n, each in counts.items() if each.isVisible()) == game.hand_counts
        listed = {rule for rule, line in house.lines.items() if line.isVisible()}
        assert listed == game.house_rules - {"hand_count", "teams"}


def test_an_unusual_hand_count_from_the_file_is_shown(qtbot):
    player = Player(qtbot, house_rules={"esli_ihale": {"hand_count": 2}})
    assert player.control("hand_count").buttons[2].isChecked()


def test_choices_are_reported_at_once_and_remembered_for_each_variant(qtbot):
    player = Player(qtbot, geometry="AAAA")
    player.choose("hand_count", 11)
    player.choose("variant", "ihale")
    assert player.control("hand_count").buttons[7].isChecked()
    player.choose("yan", 3)
    player.choose("opponent_level", "expert")
    qtbot.keyClicks(player.control("player_name"), " <b>Ali ")
    assert player.settings == Settings(
        variant="ihale",
        house_rules={"esli_ihale": {"hand_count": 11}, "ihale": {"yan": 3}},
        opponent_level="expert",
        player_name="<b>Ali",
        geometry="AAAA",
    )


def test_presets_set_the_house_rules_and_leave_the_length_alone(qtbot):
    player = Player(qtbot, variant="ihale", house_rules={"ihale": {"hand_count": 5, "king": True}})
    player.unfold()
    presets = player.control("preset").buttons
    assert not any(each.isChecked() for each in presets.values())
    assert not presets["son_kagidi_gec"].isVisible()
    player.choose("preset", "kahvehane")
    assert player.rules == Rules.for_variant(
        "ihale",
        hand_count=5,
        yan=None,
        overtrump=True,
        raise_after_ruff=False,
        trump_lead="after_break",
    )
    assert "İhale · 5 hands · Strong · House rules: Kahvehane" in words(player.page)
    player.choose("preset", "standard")
    assert player.settings.house_rules == {"ihale": {"hand_count": 5}}


def test_a_changed_rule_is_marked_shows_its_effect_and_can_be_reset(qtbot):
    player = Player(qtbot)
    line = player.unfold().lines["overtrump"]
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


def test_the_lowest_and_the_forced_bid_give_way_to_each_other(qtbot):
    player = Player(qtbot)
    house = player.unfold()
    player.pick("min_bid", "5")
    assert (player.rules.min_bid, player.rules.forced_bid) == (5, 5)
    player.click(house.lines["forced_bid"].reset)
    assert (player.rules.min_bid, player.rules.forced_bid) == (7, 7)
    player.pick("forced_bid", "Deal again")
    assert player.rules.forced_bid is None


def test_a_target_is_switched_on_and_typed(qtbot):
    player = Player(qtbot, variant="klasik")
    player.unfold()
    player.click(player.control("target_score"))
    assert player.rules.target_score == 51
    (target,) = visible(player.page, QSpinBox)
    target.selectAll()
    qtbot.keyClicks(target, "101")
    assert player.rules.target_score == 101


def test_no_run_of_clicks_makes_rules_that_the_engine_refuses(qtbot):
    player, rng = Player(qtbot), random.Random(3)
    house = player.unfold()
    variants, touched = player.control("variant"), set()
    everything = house.content.findChildren(QAbstractButton) + 2 * house.findChildren(QComboBox)
    player.page.hide()  # Laying it out again after each click would only take time.
    for variant in ["esli_ihale", *VARIANTS] * 70:
        variants.buttons[variant].click()
        control = rng.choice([each for each in everything if each.isVisibleTo(house)])
        if isinstance(control, QComboBox):
            control.activated.emit(rng.randrange(control.count()))
        else:
            control.click()
        for variant, changes in player.settings.house_rules.items():
            assert Rules.for_variant(variant, **changes) == player.settings.rules(variant)
            touched.update(changes)
    assert touched == set(rule_names())


def test_scrolling_past_a_rule_does_not_change_it(qtbot):
    player = Player(qtbot)
    player.unfold()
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


@pytest.mark.parametrize(
    ("section", "choices", "switches"),
    [
        (
            "table",
            {"felt": "red", "card_back": "coral", "sort_order": "ascending", "speed": "none"},
            ("four_colour", "trump_first", "confirm_card", "auto_play", "card_counter"),
        ),
        ("general", {"language": "tr"}, ("large_text", "muted")),
    ],
)
def test_each_control_sets_its_own_setting(qtbot, section, choices, switches):
    player = Player(qtbot)
    player.click(player.page.tabs.buttons[section])
    for key, value in choices.items():
        player.choose(key, value)
    for key in switches:
        player.click(player.control(key))
    assert player.settings == Settings(**choices, **dict.fromkeys(switches, True))
    assert player.page.section == section


def test_the_preview_follows_every_setting_that_changes_the_look(qtbot):
    player = Player(qtbot, "table")
    preview = player.page.findChild(TablePreview)
    seen = [preview.grab().toImage()]
    for key in ("felt", "card_back", "sort_order", "four_colour", "trump_first"):
        control = player.control(key)
        player.click(list(control.buttons.values())[1] if isinstance(control, Choice) else control)
        look = preview.grab().toImage()
        assert look not in seen, key
        seen.append(look)


def test_arrow_keys_choose_and_a_rebuilt_page_keeps_the_keyboard_in_place(qtbot):
    player = Player(qtbot, "general")
    qtbot.keyClick(player.control("volume"), Qt.Key.Key_Left)
    player.control("language").buttons[""].setFocus()
    places = []
    player.page.changed.connect(lambda _: places.append((player.page.section, player.page.focus)))
    qtbot.keyClick(QApplication.focusWidget(), Qt.Key.Key_Right)
    assert (player.settings.language, player.settings.volume) == ("tr", 55)
    Player(qtbot, *places[0], language="tr")
    assert QApplication.focusWidget().text() == "Türkçe"


def test_arrow_keys_bring_each_variant_into_view(qtbot):
    apply_theme(large_text=True)
    player = Player(qtbot)
    player.control("variant").buttons["esli_ihale"].setFocus()
    for _ in range(6):
        qtbot.keyClick(QApplication.focusWidget(), Qt.Key.Key_Down)
    tile = QApplication.focusWidget()
    assert (player.settings.variant, tile.visibleRegion().boundingRect()) == (
        "ihalesiz",
        tile.rect(),
    )


def test_the_house_rules_open_in_view(qtbot):
    player = Player(qtbot)
    player.click(player.page.findChild(HouseRules).heading)
    assert not player.control("trump_lead").visibleRegion().isEmpty()


def test_tab_goes_down_the_page_even_for_a_section_opened_later(qtbot):
    player = Player(qtbot, "general")
    player.click(player.page.tabs.buttons["game"])
    names = [each.accessibleName() or each.text() for each in tab_stops(qtbot, player.page)]
    assert " | ".join(names) == (
        "Back | Game | Eşli İhale (Açmalı) | 7 | Strong | Strong | I watch | Your name | "
        "House rules | Play from a seed | Deal the cards"
    )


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


def test_building_a_section_flashes_no_window_of_its_own(qapp):
    flashed = []

    class Watcher(QObject):
        def eventFilter(self, watched, event):
            if event.type() == QEvent.Type.Show and isinstance(watched, QWidget):
                flashed.append(type(watched))
            return False

    watcher = Watcher()
    qapp.installEventFilter(watcher)
    for section in ("game", "table", "general"):
        SettingsPage(Settings(house_rules={"esli_ihale": {"target_score": 500}}), section)
    qapp.removeEventFilter(watcher)
    assert flashed == []
