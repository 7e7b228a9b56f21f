"""Starts the application, and shuts it down in order."""

import signal
import sys
from pathlib import Path
from types import TracebackType

from msgspec.structs import replace
from PySide6.QtCore import QEvent, QObject, Signal
from PySide6.QtGui import QFileOpenEvent, QIcon
from PySide6.QtWidgets import QApplication

from batak_desktop.assets import asset
from batak_desktop.bots.worker import Worker
from batak_desktop.engine import Rules
from batak_desktop.game import Game
from batak_desktop.storage.archive import Archive
from batak_desktop.storage.folders import data_folder, log_folder
from batak_desktop.storage.notices import Notice

from . import crash
from .file_words import notice_text
from .language import tr
from .later import call_soon, when_done
from .overlay import confirm, tell
from .routes import Routes
from .services import Services
from .single_instance import SingleInstance
from .sound import Sounds
from .table.pace import INSTANT
from .window import Window


class Application(QApplication):
    # macOS hands over a double-clicked file as an event.
    file_opened = Signal(object)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent):
            self.file_opened.emit(Path(event.file()))
            return True
        return super().event(event)


class Batak(QObject):
    """The window with everything behind it. With no folder, nothing is kept."""

    def __init__(self, folder: Path | None, language: str | None = None) -> None:
        super().__init__()
        self.window = Window()
        archive = Archive(folder, lambda notice: call_soon(self, lambda: self._notify(notice)))
        self.services = Services(archive, Worker(), Sounds())
        self.routes = Routes(self.window, self.services, language)
        self.window.close_requested.connect(self._save_and_close)
        self.window.restore_placement(archive.settings.geometry)
        self.routes.home()

    def shut_down(self) -> None:
        self._close()
        self.services.close()

    def _notify(self, notice: Notice) -> None:
        tell(self.window, *notice_text(notice))

    def _save_and_close(self) -> None:
        def flushed(safe: bool) -> None:
            if safe:
                self._close()
                return
            text = tr("The disk still refuses to save. If you quit now, recent play is lost.")
            confirm(self.window, tr("Quit without saving?"), text, tr("Quit"), self._close)

        archive = self.services.archive
        flushing = archive.flush()
        archive.save_settings(replace(archive.settings, geometry=self.window.placement))
        when_done(flushing, self, flushed)

    def _close(self) -> None:
        self.window.may_close = True
        self.window.close()


def play(file: Path | None, data_dir: Path | None, language: str | None) -> int:
    app, folder = _application(), data_folder(data_dir)
    instance = SingleInstance(folder)
    if not instance.claim(file):
        return 0
    batak = Batak(folder, language)
    crash.install(log_folder(data_dir), lambda: batak.window)
    instance.summoned.connect(batak.routes.summoned)
    app.file_opened.connect(batak.routes.summoned)
    batak.window.show()
    if file:
        batak.routes.files.open_path(file)
    status = app.exec()
    batak.shut_down()
    instance.release()
    return status


def watch(
    rules: Rules, level: str, seed: str | None, fast: bool, then_exit: bool, language: str | None
) -> int:
    app, batak = _application(), Batak(None, language)
    game = Game.to_watch(rules, level, seed)

    def fail(kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        sys.__excepthook__(kind, error, trace)
        app.exit(1)

    def finish() -> None:
        print("totals:", *game.match.totals, flush=True)
        app.exit(0)

    sys.excepthook = fail
    if fast:
        batak.routes.change_settings(replace(batak.services.settings, muted=True))
    if then_exit:
        batak.routes.match_ended.connect(finish)
    batak.window.show()
    batak.routes.sit_down(game, dealing=True, pace=INSTANT if fast else None)
    status = app.exec()
    batak.shut_down()
    return status


def _application() -> Application:
    if _under_wine():
        QApplication.setDesktopSettingsAware(False)  # Qt aborts there otherwise.
    app = Application(["batak"])
    app.setApplicationName("Batak")
    app.setDesktopFileName("batak")
    app.setWindowIcon(QIcon(str(asset("icons", "app-128.png"))))
    # Qt's loop would sit on Ctrl+C, and every move is saved already.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    return app


def _under_wine() -> bool:
    if sys.platform != "win32":
        return False
    import ctypes

    return hasattr(ctypes.windll.ntdll, "wine_get_version")
