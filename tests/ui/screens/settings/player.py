from unittest.mock import Mock

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractButton, QLineEdit

from batak_desktop.game.settings import Settings
from batak_desktop.storage.archive import Archive
from batak_desktop.ui.screens.settings.controls import Fold
from batak_desktop.ui.screens.settings.house import HouseRules
from batak_desktop.ui.screens.settings.page import SettingsPage
from batak_desktop.ui.screens.settings.table_setup import TableSetupPage
from tests.ui.looks import settle, shown, spoken_name, visible


def settings_page(settings, section, focus=""):
    if section == "settings":
        return SettingsPage(settings, Mock(), focus)
    archive = Archive(None, print)
    archive.profiles.save_settings(settings)
    page = TableSetupPage(archive.household, archive.matches.companions, section)
    page.destroyed.connect(lambda: archive.close())
    return page


class Player:
    """Uses the page as a person does, and keeps what it reports."""

    def __init__(self, qtbot, section="game", focus="", **settings):
        self.qtbot, self.settings, self.seeds = qtbot, Settings(**settings), []
        self.page = shown(qtbot, settings_page(self.settings, section, focus))
        self.page.changed.connect(lambda settings: setattr(self, "settings", settings))
        if section != "settings":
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

    def house_rules(self):
        self.click(self.page.tabs.buttons["rules"])
        return self.page.findChild(HouseRules)

    def named(self, name, kind=QAbstractButton):
        return next(each for each in visible(self.page, kind)[::-1] if spoken_name(each) == name)

    def type(self, name, text):
        edit = self.named(name, QLineEdit)
        edit.setFocus()
        edit.selectAll()
        self.qtbot.keyClicks(edit, text)
        settle()
