"""Uses the moment for which a person looks at the home screen, so that no page is slow to open."""

import gc
import pkgutil
from importlib import import_module
from itertools import chain

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtWidgets import QWidget

from batak_desktop.game.reviews.judgement import JudgedHand
from batak_desktop.storage.archive import Archive
from batak_desktop.ui import table
from batak_desktop.ui.kit.futures import when_done

from .memory import forget_sources

# The home screen is drawn again with what the archive answers, and that comes first.
_SETTLING_MS = 100
# The other pages open soon enough without, and a quick game is spared their memory.
_SLOW_TO_OPEN = (".tables", ".puzzles", ".records", "..screens.settings.table_setup")


class LoadingAhead(QObject):
    """It begins once the window has been drawn, and loads a module at a time between events."""

    def __init__(self, window: QWidget, archive: Archive) -> None:
        super().__init__(window)
        self._archive = archive
        parts = pkgutil.walk_packages(table.__path__, f"{table.__name__}.")
        self._modules = chain((each.name for each in parts), _SLOW_TO_OPEN)
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._load_one)
        window.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Paint:
            watched.removeEventFilter(self)
            QTimer.singleShot(_SETTLING_MS, self._timer, self._timer.start)
        return False

    def _load_one(self) -> None:
        if module := next(self._modules, None):
            import_module(module, __package__)
            forget_sources()
        else:
            self._timer.stop()
            # The archive keeps what it has decoded.
            self._archive.matches.results()
            read = self._archive.documents.all(JudgedHand)
            # After so many new objects a full collection is due, and would hold up the first page.
            when_done(read, self, lambda _: gc.collect(), lambda _: None)
