"""A timer that can be started again, or stopped."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer


def one_shot(owner: QObject, action: Callable[[], object], milliseconds: int = 0) -> QTimer:
    timer = QTimer(owner)
    timer.setSingleShot(True)
    # Not as a keyword: PySide6 capitalises its "i" by the locale, and fails in the Turkish one.
    timer.setInterval(milliseconds)
    timer.timeout.connect(action)
    return timer
