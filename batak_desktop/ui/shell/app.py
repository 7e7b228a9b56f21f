"""Puts the game together behind its window, and shuts it down in order."""

from pathlib import Path

from msgspec.structs import replace
from PySide6.QtCore import QObject

from batak_desktop.game import Game
from batak_desktop.storage.archive import Archive
from batak_desktop.storage.database.lock import FolderLock
from batak_desktop.ui.kit.controls.overlay import confirm
from batak_desktop.ui.kit.futures import call_soon, when_done
from batak_desktop.ui.kit.sound import Sounds
from batak_desktop.ui.table.scene.pace import Pace
from batak_desktop.ui.text.language import tr
from batak_desktop.ui.text.names import name_regulars_for

from .file_actions import FileActions
from .loading_ahead import LoadingAhead
from .menus import Menus
from .navigation import Routes
from .preferences import Preferences
from .services import AppServices
from .storage_notices import StorageNotices
from .window import Window


class Batak(QObject):
    """With no folder, nothing is kept."""

    def __init__(
        self, folder: Path | None, language: str | None = None, lock: FolderLock | None = None
    ) -> None:
        super().__init__()
        archive = Archive(
            folder, lambda notice: call_soon(self, lambda: self._notices.show(notice)), lock
        )
        name_regulars_for(lambda: archive.household)
        self.window = window = Window(archive.settings)
        self._notices = StorageNotices(window)
        self.services = AppServices(archive, Sounds())
        preferences = Preferences(window, self.services, language)
        files = FileActions(window, archive)
        self.routes = routes = Routes(window, self.services, preferences, files)
        self.menus = Menus(routes)
        files.opened.connect(lambda match, own: routes.tables.open(match, own))
        files.exported.connect(lambda match_id: routes.tables.exported(match_id))
        files.restoring.connect(routes.home)
        files.restored.connect(preferences.refresh)
        self._notices.recovered.connect(preferences.refresh)
        window.may_close = self._may_close
        routes.show_home()

    def show(self) -> None:
        LoadingAhead(self.window, self.services.archive)
        self.window.show()

    def watch(self, game: Game, pace: Pace | None) -> None:
        """For the rest of this run. Nothing is saved, so no match of the player's may start."""
        self.window.setAcceptDrops(False)
        self.menus.for_watching()
        self.routes.tables.sit_down(game, dealing=True, pace=pace)

    def shut_down(self) -> None:
        self._close_anyway()
        self.routes.close()
        self.services.close()

    def _may_close(self) -> bool:
        def flushed(safe: bool) -> None:
            if safe:
                self._close_anyway()
                return
            text = tr("The disk still refuses to save. If you quit now, recent play is lost.")
            confirm(self.window, tr("Quit without saving?"), text, tr("Quit"), self._close_anyway)

        archive = self.services.archive
        if self._notices.is_behind:
            when_done(archive.flush(), self, flushed)
        archive.profiles.save_settings(replace(archive.settings, geometry=self.window.placement))
        return not self._notices.is_behind

    def _close_anyway(self) -> None:
        self.window.may_close = lambda: True
        self.window.close()
