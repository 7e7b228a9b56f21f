from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from batak_desktop.engine import Rules
from batak_desktop.ui.screens.settings.draft import RuleSet
from batak_desktop.ui.text.language import set_language
from tests.ui.looks import cut_off, settle, words
from tests.ui.screens.settings.player import Player

OURS = {"variant": "ihale", "hand_count": 9, "must_raise": False}


def offered(player):
    return [each.accessibleName() for each in player.control("rule_set").buttons.values()]


def test_rules_saved_under_a_name_come_back_in_one_click_after_a_restart(qtbot, visit):
    house = {"ihale": {"hand_count": 9, "must_raise": False}}
    player = Player(qtbot, "rules", variant="ihale", house_rules=house)
    player.click(player.named("Save these rules"))
    player.type("Name of the rules", "  <b>Ali &  Veli \r")
    assert player.settings.saved_rules == {"<b>Ali & Veli": OURS}
    visit(saved_rules=player.settings.saved_rules)
    player = Player(qtbot, saved_rules=visit().archive.settings.saved_rules)
    player.choose("rule_set", RuleSet("<b>Ali & Veli", saved=True))
    assert player.rules == Rules.from_dict(OURS)
    assert "İhale · 9 hands · Strong · House rules: <b>Ali & Veli" in words(player.page)


def test_saved_rules_are_renamed_and_deleted_and_the_rules_stay_as_set(qtbot):
    player = Player(qtbot, "rules", saved_rules={"Ours": OURS, "Theirs": {"variant": "klasik"}})
    player.choose("rule_set", RuleSet("Ours", saved=True))
    player.click(player.named("Rename"))
    for taken in ("theirs", "Coffee-house style", " "):
        player.type("Name of the rules", taken)
        assert not player.named("Save").isEnabled()
    player.type("Name of the rules", "Village\r")
    assert offered(player) == ["Standard", "Coffee-house style", "Theirs", "Village"]
    for _ in range(2):
        player.click(player.named("Delete"))
    assert list(player.settings.saved_rules) == ["Theirs"]
    assert player.rules == Rules.from_dict(OURS)


def test_saving_under_a_name_in_use_says_that_it_replaces(qtbot):
    player = Player(qtbot, "rules", saved_rules={"Ours": OURS})
    player.click(player.named("Save these rules"))
    player.type("Name of the rules", "OURS")
    player.click(player.named("Replace"))
    assert player.settings.saved_rules == {"Ours": {"variant": "esli_ihale"}}


def test_rules_that_this_release_cannot_read_are_kept_but_not_offered(qtbot):
    saved = {"Later": {"variant": "ihale", "jokers": 2}, "Empty": {}}
    player = Player(qtbot, saved_rules=saved)
    player.choose("rule_set", RuleSet("elli_bire"))
    assert offered(player) == ["Standard", "Coffee-house style", "51'e"]
    assert (player.rules.target_score, player.settings.saved_rules) == (51, saved)


def test_the_arrows_keep_their_place_when_saved_rules_change_the_game(qtbot):
    set_language("tr")
    names = ["Çarşı", "Cuma", "İskele " + "W" * 17, "Ilıca"]
    player = Player(qtbot, saved_rules={n: {**OURS, "hand_count": len(n)} for n in names})
    player.control("rule_set").buttons[RuleSet("standard")].setFocus()
    visited = []
    for _ in range(6):
        qtbot.keyClick(QApplication.focusWidget(), Qt.Key.Key_Right)
        settle()
        visited.append(QApplication.focusWidget().accessibleName())
    assert visited == ["Kahve usulü", "51'e", "Cuma", "Çarşı", "Ilıca", names[2]]
    assert cut_off(player.page) == []
