"""The window's own commands, and the menu that lists them."""

import sys

from msgspec.structs import replace
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu

from batak_desktop.game import Game
from batak_desktop.ui.kit.commands import Command, add_command
from batak_desktop.ui.text.language import tr

from .navigation import Routes


class Menus:
    def __init__(self, routes: Routes) -> None:
        self._routes = routes
        self._actions: dict[Command, QAction] = {}
        self._watching = False
        routes.menu_opened.connect(self.fill)
        routes.preferences.reworded.connect(self.retranslate)
        self.retranslate()

    def retranslate(self) -> None:
        routes, window = self._routes, self._routes.window
        for action in self._actions.values():
            window.removeAction(action)
            action.deleteLater()
        handlers = {
            Command.NEW_GAME: lambda: routes.tables.ask_for_new_game(),
            Command.OPEN: routes.files.open_match,
            Command.SETTINGS: routes.settings,
            Command.RULES: routes.rules,
            Command.SHORTCUTS: routes.shortcuts,
            Command.MUTE: self._toggle_sound,
            Command.FULL_SCREEN: window.toggle_full_screen,
            Command.QUIT: window.close,
        }
        self._actions = {name: add_command(window, name, act) for name, act in handlers.items()}
        for name in (Command.NEW_GAME, Command.OPEN, Command.SETTINGS):
            self._actions[name].setEnabled(not self._watching)
        if sys.platform == "darwin":
            self.fill_menu_bar()

    def for_watching(self) -> None:
        self._watching = True
        self.retranslate()

    def fill(self, menu: QMenu, game: Game | None = None) -> None:
        routes, actions = self._routes, self._actions
        if game and not self._watching:
            tables = routes.tables
            if game.mode.is_kept:
                menu.addAction(tr("Save and leave the table"), lambda: tables.leave(game))
                if not game.match.is_over and not game.about.event:
                    menu.addAction(tr("Give up this match…"), lambda: tables.resign(game))
            else:
                menu.addAction(tr("Leave the table"), lambda: tables.leave(game))
            menu.addActions([actions[Command.NEW_GAME], actions[Command.SETTINGS]])
            menu.addSeparator()
        elif not self._watching:
            menu.addAction(tr("Saved games"), routes.saved_games)
            menu.addAction(tr("Players"), routes.players)
            menu.addSeparator()
            menu.addAction(tr("Learn to play"), routes.guided_hand)
        menu.addAction(actions[Command.RULES])
        if not self._watching:
            files = menu.addMenu(tr("Files"))
            if game and game.is_stored and not game.about.event:
                export = routes.files.export_match
                files.addAction(tr("Export this match…"), lambda: export(game.match))
            routes.files.fill(files)
        self._fill_help(menu.addMenu(tr("Help")), game if game and game.mode.is_kept else None)
        menu.addSeparator()
        menu.addActions([actions[c] for c in (Command.MUTE, Command.FULL_SCREEN, Command.QUIT)])
        menu.aboutToShow.connect(self._tick)

    def _tick(self) -> None:
        for command, on in (
            (Command.MUTE, self._routes.services.settings.muted),
            (Command.FULL_SCREEN, self._routes.window.isFullScreen()),
        ):
            self._actions[command].setCheckable(True)
            self._actions[command].setChecked(on)

    def fill_menu_bar(self) -> None:
        """macOS moves About, Settings and Quit to the application's menu by these roles."""
        bar, actions = self._routes.window.menuBar(), self._actions
        bar.clear()
        actions[Command.SETTINGS].setMenuRole(QAction.MenuRole.PreferencesRole)
        actions[Command.QUIT].setMenuRole(QAction.MenuRole.QuitRole)
        listed = (Command.NEW_GAME, Command.RULES, Command.SETTINGS, Command.MUTE, Command.QUIT)
        bar.addMenu(tr("Game")).addActions([actions[name] for name in listed])
        if not self._watching:
            self._routes.files.fill(bar.addMenu(tr("Files")))
        self._fill_help(bar.addMenu(tr("Help")), None)

    def _fill_help(self, menu: QMenu, game: Game | None) -> None:
        routes = self._routes
        menu.addAction(self._actions[Command.SHORTCUTS])
        menu.addAction(tr("Fair deals"), lambda: routes.fair_deals(game.match if game else None))
        menu.addAction(tr("About"), routes.about).setMenuRole(QAction.MenuRole.AboutRole)

    def _toggle_sound(self) -> None:
        settings = self._routes.services.settings
        self._routes.preferences.change(replace(settings, muted=not settings.muted))
        if self._routes.window.screen_name == "settings":
            self._routes.window.rebuild()
