"""Unexpected errors: each kind is logged and shown once, and the game goes on."""

import logging
import platform
import sys
import threading
import traceback
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from types import TracebackType

import shiboken6
from PySide6.QtCore import QObject, Signal, qVersion
from PySide6.QtWidgets import QWidget

from batak_desktop import __version__
from batak_desktop.ui.kit.controls.overlay import Overlay
from batak_desktop.ui.kit.controls.widgets import copy_button, label
from batak_desktop.ui.kit.futures import call_soon
from batak_desktop.ui.text.language import tr

LOG_NAME = "errors.log"
# One older log is kept beside it, so the folder holds twice this at most.
LOG_BYTES = 256 * 1024
_DETAIL_CHARS = 16_000
# An error that takes a new form every time must not nag for ever either.
_MOST_MESSAGES = 5


class CrashReporter(QObject):
    """`caught` is emitted on the window's thread, once for each kind of error."""

    caught = Signal()

    def __init__(self, log: Path, host: Callable[[], QWidget | None]) -> None:
        super().__init__()
        self._log, self._host = log, host
        # Re-entrant, since the garbage collector can raise an error in the middle of a report.
        self._lock = threading.RLock()
        self._seen: Counter[tuple[object, ...]] = Counter()
        self._overlay: Overlay | None = None
        self._details: list[str] = []
        self._messages = 0

    def report(self, error: BaseException) -> None:
        """From any thread."""
        frames = traceback.walk_tb(error.__traceback__)
        places = [(frame.f_code.co_filename, line) for frame, line in frames]
        kind = (type(error), *places[-1:])
        with self._lock:
            self._seen[kind] += 1
            count = self._seen[kind]
            # A repeat is noted the 10th time, the 100th, and so on.
            if str(count).rstrip("0") != "1":
                return
            details = _entry("".join(traceback.format_exception(error)), count)
            self.write(details)
        if count == 1:
            call_soon(self, lambda: self._show(details))

    def write(self, details: str) -> None:
        if sys.stderr:
            with suppress(OSError, ValueError):
                sys.stderr.write(details)
        entry = f"{details}\n".encode()
        with suppress(OSError):
            self._log.parent.mkdir(parents=True, exist_ok=True)
            if self._log.exists() and self._log.stat().st_size + len(entry) > LOG_BYTES:
                self._log.replace(self._log.with_suffix(".old.log"))
            with self._log.open("ab") as log:
                log.write(entry)

    def _show(self, details: str) -> None:
        self.caught.emit()
        if self._overlay and shiboken6.isValid(self._overlay) and self._overlay.isVisible():
            self._details.append(details)
            return
        host = self._host()
        if host is None or self._messages >= _MOST_MESSAGES:
            return
        self._messages += 1
        self._details = [details]
        text = tr("Your match is saved. If the game stops working, close it and open it again.")
        self._overlay = Overlay(host, tr("Something went wrong"), label(text, wrap=True))
        self._overlay.setAccessibleDescription(text)
        copy = copy_button(tr("Copy the details"), lambda: "\n".join(self._details))
        self._overlay.open_with(None, copy, main=self._overlay.answer(tr("OK"), role="primary"))


class _ToLog(logging.Handler):
    """What the game has already told the player in its own words."""

    def __init__(self, reporter: CrashReporter) -> None:
        super().__init__(logging.WARNING)
        self._reporter = reporter

    def emit(self, record: logging.LogRecord) -> None:
        self._reporter.write(_entry(f"{self.format(record)}\n"))


def install(log_folder: Path, host: Callable[[], QWidget | None]) -> CrashReporter:
    """Catches what escapes a slot, an event handler or a thread. `host` gives the window."""
    reporter = CrashReporter(log_folder / LOG_NAME, host)

    def on_error(
        kind: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        if isinstance(error, Exception):
            reporter.report(error.with_traceback(trace))
        else:
            sys.__excepthook__(kind, error, trace)

    def on_thread_error(failure: threading.ExceptHookArgs) -> None:
        if isinstance(failure.exc_value, Exception):
            reporter.report(failure.exc_value)

    logging.getLogger("batak_desktop").handlers = [_ToLog(reporter)]
    sys.excepthook = on_error
    threading.excepthook = on_thread_error
    return reporter


def _entry(trace: str, count: int = 1) -> str:
    if len(trace) > _DETAIL_CHARS:
        trace = f"{trace[: _DETAIL_CHARS // 2]}\n…\n{trace[-_DETAIL_CHARS // 2 :]}"
    heading = (
        f"{datetime.now().astimezone():%Y-%m-%d %H:%M:%S %z} Batak {__version__}, "
        f"Python {platform.python_version()}, Qt {qVersion()}, {sys.platform}"
    )
    repeats = f", seen {count} times" if count > 1 else ""
    # A file name that is not valid Unicode must not break the report itself.
    return f"{heading}{repeats}\n{trace}".encode(errors="backslashreplace").decode()
