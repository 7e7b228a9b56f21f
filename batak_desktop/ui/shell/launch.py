"""Starts the application."""

import ctypes
import os
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from types import TracebackType

from msgspec.structs import replace
from PySide6.QtCore import (
    QEvent,
    QMessageLogContext,
    Qt,
    QTimer,
    QtMsgType,
    Signal,
    qInstallMessageHandler,
)
from PySide6.QtGui import QFileOpenEvent, QIcon
from PySide6.QtWidgets import QApplication, QMessageBox

from batak_desktop import system_libraries
from batak_desktop.assets import asset
from batak_desktop.engine import Rules
from batak_desktop.game.starting import watched_game
from batak_desktop.storage.database.lock import FolderInUseError
from batak_desktop.storage.database.opening import household_at
from batak_desktop.storage.folders import data_folder, log_folder
from batak_desktop.ui.table.scene.pace import INSTANT
from batak_desktop.ui.text.language import set_language, tr

from . import crash
from .app import Batak
from .single_instance import SingleInstance

_IN_USE_MS = 8000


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
    try:
        if not instance.claim(file):
            return 0
    except FolderInUseError as error:
        print(f"batak: {error}", file=sys.stderr)
        _say_in_use(folder, language)
        return 1
    batak = Batak(folder, language, instance.lock)
    window = batak.window
    crash.install(log_folder(data_dir), lambda: window)
    instance.summoned.connect(batak.routes.summoned)
    app.file_opened.connect(batak.routes.summoned)
    batak.show()
    if file:
        batak.routes.summoned(file)
    status = app.exec()
    batak.shut_down()
    instance.release()
    return status


def watch(
    rules: Rules, level: str, seed: str | None, fast: bool, then_exit: bool, language: str | None
) -> int:
    app = _application()
    batak = Batak(None, language)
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
    status = app.exec()
    batak.shut_down()
    return status


def _say_in_use(folder: Path, language: str | None) -> None:
    """It goes by itself, in case nobody is looking."""
    known = household_at(folder)
    set_language(language or (known.settings.language if known.profiles else ""))
    text = tr(
        "These saved games are open already, here or on another computer. Close that game first."
    )
    box = QMessageBox(QMessageBox.Icon.Information, "Batak", f"{text}\n\n{folder}")
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.addButton(tr("OK"), QMessageBox.ButtonRole.AcceptRole)
    QTimer.singleShot(_IN_USE_MS, box.close)
    box.exec()


def _application() -> Application:
    if _under_wine():
        QApplication.setDesktopSettingsAware(False)  # Qt aborts there otherwise.
    # Cocoa offers each word of the command line as a file to open, the script's own path too.
    # Qt drops those that it finds among its arguments.
    with _explaining_abort():
        # Not `setStyle`, for which PySide6 would first build QStyle's 600 constants.
        app = Application(["batak", "-style", "fusion", *sys.orig_argv[1:]])
    app.setApplicationName("Batak")
    app.setDesktopFileName("batak")
    app.setWindowIcon(QIcon(str(asset("icons", "app-128.png"))))
    # Qt's loop would sit on Ctrl+C, and every move is saved already.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    return app


@contextmanager
def _explaining_abort() -> Iterator[None]:
    """Qt aborts when the system lacks a library for the display, and advises reinstalling."""
    said: list[str] = []

    def hear(kind: QtMsgType, _: QMessageLogContext, message: str) -> None:
        said.append(message)
        if kind == QtMsgType.QtFatalMsg:
            advice = system_libraries.advice(os.environ)
            print(f"batak: {advice}" if advice else "\n".join(said), file=sys.stderr, flush=True)
            os._exit(1)  # Qt would abort on return.

    qInstallMessageHandler(hear)
    yield
    qInstallMessageHandler(None)
    for message in said:
        print(message, file=sys.stderr)


def _under_wine() -> bool:
    return sys.platform == "win32" and hasattr(ctypes.windll.ntdll, "wine_get_version")
