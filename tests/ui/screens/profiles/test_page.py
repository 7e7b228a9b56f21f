from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QLabel, QPushButton

from batak_desktop.ui.kit import theme
from tools.sample_matches import played, shared_match
from tools.visitor import wait_until

ODD = "<b>Ali</b> & {name}"


def write(visitor, text):
    QApplication.focusWidget().selectAll()
    QApplication.focusWidget().insert(text)
    visitor.press(Qt.Key.Key_Return)
    visitor.settle()


def words(widget):
    return " ".join(each.text() for each in widget.findChildren(QLabel) if each.isVisible())


def names(visitor):
    return [profile.name for profile in visitor.archive.household.profiles]


def test_someone_alone_is_asked_their_name_only_as_they_add_another(visit):
    visitor = visit()
    visitor.routes.players()
    visitor.click("New player")
    visitor.click("Cat")
    visitor.window.current.form.name.setFocus()
    write(visitor, "Işıl")
    assert "Write a name." not in words(visitor.window)
    write(visitor, "IŞIL")
    assert "that name already" in words(visitor.window)
    write(visitor, "İŞİL")
    assert [(profile.name, profile.portrait) for profile in visit().archive.household.profiles] == [
        ("İŞİL", ""),
        ("Işıl", "cat"),
    ]


def test_nobody_can_take_anothers_name_or_go_without_one(visit):
    visitor = visit(player_name="Ayşe")
    visitor.archive.profiles.add("İlker")
    visitor.routes.players()
    visitor.window.current.form.name.setFocus()
    for typed, kept in (("ilker ", "Ayşe"), ("", "Ayşe"), (ODD, ODD)):
        write(visitor, typed)
        assert names(visitor) == [kept, "İlker"]


def test_stray_keys_rename_nobody_and_each_plus_takes_a_name(visit):
    visitor = visit(player_name="Ayşe")
    visitor.click("Settings")
    visitor.button("Players").click()
    visitor.settle()
    visitor.press(Qt.Key.Key_X)
    for name in ("Ali", "Veli"):
        visitor.click("New player")
        write(visitor, name)
        visitor.press(Qt.Key.Key_X)
    assert sorted(names(visitor)) == ["Ali", "Ayşe", "Veli"]


def test_nobody_is_removed_from_under_a_table(visit):
    visitor = visit(player_name="Ayşe")
    visitor.archive.profiles.add("Işıl")
    visitor.routes.new_game()
    visitor.routes.settings()
    visitor.routes.players()
    buttons = visitor.window.current.findChildren(QPushButton)
    assert [each.isEnabled() for each in buttons if each.text().startswith("Remove")] == [False]


def test_one_click_at_home_brings_a_players_own_comforts(visit):
    visitor = visit(player_name="Ayşe")
    visitor.archive.profiles.add(ODD)
    visitor.routes.home()
    usual = theme.text_size()
    visitor.click(ODD)
    visitor.choose(large_text=True, language="tr")
    assert visitor.button(ODD).isChecked() and theme.text_size() > usual
    visitor.click("Ayşe")
    assert visitor.button("Ayşe").isChecked() and theme.text_size() == usual
    assert visitor.button("Settings") and not visitor.button(ODD).isChecked()


def test_removing_says_what_goes_and_can_be_undone(visit):
    visitor = visit(player_name=ODD, volume=7)
    archive = visitor.archive
    own, other = archive.household.profiles[0], archive.profiles.add("Işıl")
    archive.matches.save(played(shared_match("esli_ihale", {0: own, 2: other})))
    archive.matches.save(played(shared_match("ihale", {0: own}), 9))
    visitor.routes.players()
    visitor.click("Remove this player…")
    wait_until(visitor.window.overlays)
    asked = words(visitor.window.overlays()[0])
    assert f"Remove {ODD}?" in asked and "played: 1. Unfinished: 1." in asked
    visitor.click("Remove")
    wait_until(visitor.window.overlays)
    assert (names(visitor), len(archive.matches.results().result())) == (["Işıl"], 1)
    visitor.click("Undo")
    wait_until(lambda: len(archive.household.profiles) == 2)
    visitor.settle()
    visitor.click(ODD)
    visitor.click("Play as this player")
    assert (archive.settings.volume, len(archive.matches.results().result())) == (7, 2)
