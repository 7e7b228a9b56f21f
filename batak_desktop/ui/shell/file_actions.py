"""Opening, exporting, backing up and restoring. Other threads do the work."""

from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QEvent, QLocale, QObject, QStandardPaths, Qt, QUrl, Signal
from PySide6.QtGui import QDesktopServices, QDropEvent
from PySide6.QtWidgets import QMenu, QWidget

from batak_desktop.engine import Match
from batak_desktop.game.about import about_of, now
from batak_desktop.game.history.figures import History
from batak_desktop.storage.archive import Archive
from batak_desktop.storage.files import replacing
from batak_desktop.storage.spreadsheet import system_dialect, write_csv
from batak_desktop.ui.kit.controls.file_dialog import FileDialog
from batak_desktop.ui.kit.controls.overlay import confirm, tell
from batak_desktop.ui.kit.futures import when_done
from batak_desktop.ui.screens.files import PDF, PNG
from batak_desktop.ui.text import summary_words
from batak_desktop.ui.text.file_words import error_text
from batak_desktop.ui.text.language import number, tr

from .restoring import RestoreDialog

T = TypeVar("T")

MATCH = "batak"
BACKUP = "batakbackup"
AUTOMATIC_BACKUP = "sqlite"
CSV = "csv"


class FileActions(QObject):
    """Also opens a match that is dropped on the window."""

    # The match, and whether it is the player's own.
    opened = Signal(object, bool)
    # The id of an unfinished match, which is now assisted.
    exported = Signal(str)
    # A restore may replace the match or the pad that is open, so it must be left first.
    restoring = Signal()
    restored = Signal()

    def __init__(self, window: QWidget, archive: Archive) -> None:
        super().__init__(window)
        self._window = window
        self._archive = archive
        documents = QStandardPaths.StandardLocation.DocumentsLocation
        self._folder = Path(QStandardPaths.writableLocation(documents))
        window.setAcceptDrops(True)
        window.installEventFilter(self)

    def fill(self, menu: QMenu) -> None:
        menu.addAction(tr("Open a match…"), self.open_match)
        menu.addAction(tr("Export the history as CSV…"), self.export_csv)
        menu.addSeparator()
        menu.addAction(tr("Back up everything…"), self.back_up)
        menu.addAction(tr("Restore a backup…"), self.restore)
        if self._archive.folder:
            menu.addAction(tr("Open the data folder"), self.show_data_folder)

    def open_match(self) -> None:
        self._ask(tr("Open a match"), MATCH, self.open_path)

    def open_path(self, path: Path) -> None:
        if path.suffix.lower() in (f".{BACKUP}", f".{AUTOMATIC_BACKUP}"):
            self._restore(path)
            return
        failed = partial(self._tell_failure, tr("The match cannot be opened"), path)
        when_done(
            self._archive.files.open_match(path), self, lambda it: self.opened.emit(*it), failed
        )

    def export_match(self, match: Match, own: bool = True) -> None:
        about, title = about_of(match), tr("Export the match")
        live = own and about.status == "playing"

        def write(path: Path) -> None:
            def done(_: None) -> None:
                if live:
                    self._archive.matches.mark_assisted(about.id)
                    self.exported.emit(about.id)
                self._written(title, path)

            self._when_written(self._archive.files.export_match(path, match, live), path, done)

        def ask() -> None:
            name = f"{match.rules.variant}-{(about.started or now()).astimezone():%Y-%m-%d-%H%M}"
            self._ask(title, MATCH, write, name)

        if live and about.rated:
            text = tr("The file shows every card, so a rated match can be exported once it ends.")
            tell(self._window, title, text)
        elif live and not about.assisted:
            text = tr("The file shows every card, so this match will be marked as assisted.")
            confirm(self._window, title, text, tr("Export"), ask)
        else:
            ask()

    def back_up(self) -> None:
        title = tr("Back up everything")
        self._ask(title, BACKUP, self._counted(title, self._archive.files.back_up), _todays_name())

    def restore(self) -> None:
        self._ask(tr("Restore a backup"), BACKUP, self._restore)

    def export_csv(self) -> None:
        # Excel goes by the system's region, whatever language the game is in.
        dialect = system_dialect(QLocale.system().decimalPoint())
        title, headings = tr("Export the history"), summary_words.csv_headings()

        def write(path: Path, history: Future[History]) -> int:
            matches = history.result().matches
            write_csv(path, [headings, *map(summary_words.csv_row, matches)], dialect)
            return len(matches)

        def start(path: Path) -> Future[int]:
            return self._archive.files.submit(partial(write, path, self._archive.matches.history()))

        self._ask(title, CSV, self._counted(title, start), _todays_name())

    def save_as(self, title: str, name: str, suffix: str, content: Callable[[], bytes]) -> None:
        """For a picture or a PDF. `content` is called on another thread."""

        def write(path: Path) -> None:
            with replacing(path) as file:
                file.write(content())

        def chosen(path: Path) -> None:
            written = self._archive.files.submit(lambda: write(path))
            self._when_written(written, path, lambda _: self._written(title, path))

        self._ask(title, suffix, chosen, name)

    def show_data_folder(self) -> None:
        folder = str(self._archive.folder)
        if not QDesktopServices.openUrl(QUrl.fromLocalFile(folder)):
            tell(self._window, tr("The data folder"), folder)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QDropEvent):
            return False
        paths = [url.toLocalFile() for url in event.mimeData().urls() if url.isLocalFile()]
        if not paths:
            return False
        # Never a move, which would have the file manager delete the file.
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        if event.type() == QEvent.Type.Drop:
            self.open_path(Path(paths[0]))
        return True

    def _restore(self, path: Path) -> None:
        failed = partial(self._tell_failure, tr("The backup cannot be restored"), path)
        dialog = RestoreDialog(self._window, self._archive, path, failed)
        dialog.begun.connect(self.restoring)
        dialog.ended.connect(self.restored)

    def _counted(self, title: str, write: Callable[[Path], Future[int]]) -> Callable[[Path], None]:
        return lambda path: self._when_written(
            write(path), path, partial(self._written, title, path)
        )

    def _written(self, title: str, path: Path, count: int | None = None) -> None:
        lines = [tr("Saved as {file}").format(file=path.name)]
        if count is not None:
            lines.append(tr("Matches: {count}").format(count=number(count)))
        tell(self._window, title, "\n".join(lines))

    def _when_written(self, writing: Future[T], path: Path, done: Callable[[T], object]) -> None:
        failed = partial(self._tell_failure, tr("The file cannot be written"), path)
        when_done(writing, self, done, failed)

    def _tell_failure(self, title: str, path: Path, error: BaseException) -> None:
        tell(self._window, title, f"{path.name}\n\n{error_text(error)}")

    def _ask(self, title: str, suffix: str, then: Callable[[Path], None], name: str = "") -> None:
        """Asks for a file to read, or with a name to suggest, for one to write."""
        kind = {MATCH: tr("Batak matches"), BACKUP: tr("Batak backups"), CSV: tr("Spreadsheets")}
        kind |= {PNG: tr("Pictures"), PDF: tr("PDF documents")}
        dialog = FileDialog(self._window, title, str(self._folder))
        also = f" *.{AUTOMATIC_BACKUP}" if suffix == BACKUP and not name else ""
        dialog.setNameFilters([f"{kind[suffix]} (*.{suffix}{also})", tr("All files") + " (*)"])
        if name:
            dialog.setAcceptMode(dialog.AcceptMode.AcceptSave)
            dialog.setDefaultSuffix(suffix)
            dialog.selectFile(f"{name}.{suffix}")
        else:
            dialog.setFileMode(dialog.FileMode.ExistingFile)

        def chosen(file: str) -> None:
            self._folder = Path(file).parent
            then(Path(file))

        dialog.fileSelected.connect(chosen, Qt.ConnectionType.SingleShotConnection)
        dialog.open()


def _todays_name() -> str:
    return f"batak-{now().astimezone():%Y-%m-%d}"
