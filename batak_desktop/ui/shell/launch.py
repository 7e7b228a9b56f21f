"""Starts the application. The window comes up first, and the game loads behind it."""

import gc
import signal
import sys
from pathlib import Path
from types import TracebackType

from msgspec.structs import replace
from PySide6.QtCore import QEvent, Signal
from PySide6.QtGui import QFileOpenEvent, QIcon
from PySide6.QtWidgets import QApplication

from batak_desktop.assets import asset
from batak_desktop.engine import Rules
from batak_desktop.storage.folders import data_folder, log_folder
from batak_desktop.storage.settings import SETTINGS_NAME, Settings, SettingsFile

from .single_instance import SingleInstance
from .window import Window


class Application(QApplication):
    # macOS hands over a double-clicked file as an event.
    file_opened = Signal(object)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent):
            self.file_opened.emit(Path(event.file()))
            return True
        return super().event(event)


def play(file: Path | None, data_dir: Path | None, language: str | None) -> int:
    app, folder = _application(), data_folder(data_dir)
    instance = SingleInstance(folder)
    if not instance.claim(file):
        return 0
    early: list[Path | None] = [file] if file else []
    summons = (instance.summoned, app.file_opened)
    keeping = [each.connect(early.append) for each in summons]
    window = Window(SettingsFile(folder / SETTINGS_NAME).settings)
    window.show_at_once()

    from batak_desktop.ui.screens.signboard import signboard, usual_side

    signboard(window, usual_side(window))

    from . import crash
    from .app import Batak

    crash.install(log_folder(data_dir), lambda: window)
    batak = Batak(window, folder, language)
    for each, connection in zip(summons, keeping, strict=True):
        each.disconnect(connection)
        each.connect(batak.routes.summoned)
    for path in early:
        batak.routes.summoned(path)
    status = _run(app)
    batak.shut_down()
    instance.release()
    return status


def watch(
    rules: Rules, level: str, seed: str | None, fast: bool, then_exit: bool, language: str | None
) -> int:
    from batak_desktop.game.starting import watched_game
    from batak_desktop.ui.table.scene.pace import INSTANT

    from .app import Batak

    app = _application()
    batak = Batak(Window(Settings()), None, language)
    game = watched_game(rules, level, seed)

    def fail(kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        sys.__excepthook__(kind, error, trace)
        app.exit(1)

    def finish() -> None:
        print("totals:", *game.match.totals, flush=True)
        app.exit(0)

    sys.excepthook = fail
    if fast:
        batak.routes.preferences.change(replace(batak.services.settings, muted=True))
    if then_exit:
        batak.routes.tables.match_ended.connect(finish)
    batak.window.show()
    batak.watch(game, INSTANT if fast else None)
    status = _run(app)
    batak.shut_down()
    return status


def _run(app: QApplication) -> int:
    gc.freeze()  # All that is loaded stays for good, so no collection need look at it again.
    gc.enable()
    return app.exec()


def _application() -> Application:
    if _under_wine():
        QApplication.setDesktopSettingsAware(False)  # Qt aborts there otherwise.
    # Not by setStyle(), which has PySide6 build all of QStyle's enums.
    app = Application(["batak", "-style", "Fusion"])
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
