"""A line that passes by itself, and asks for nothing."""

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtWidgets import QLabel, QWidget

from batak_desktop.ui.kit import theme
from batak_desktop.ui.kit.speech import announce

from .layouts import discard
from .widgets import label

_NAME = "notice"
_SHOWN_MS = 4500


def show_notice(window: QWidget, text: str) -> QLabel:
    """It takes the place of one that is still showing."""
    for earlier in window.findChildren(QLabel, _NAME):
        discard(earlier)
    notice = label(text, "floating")
    notice.setObjectName(_NAME)
    notice.setParent(window)
    notice.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
    notice.setMargin(theme.SPACE - 2)
    notice.ensurePolished()
    _Placer(notice, window)
    notice.show()
    announce(window, text)
    QTimer.singleShot(_SHOWN_MS, notice, lambda: discard(notice))
    return notice


class _Placer(QObject):
    """Keeps a notice whole and in the middle, as the window and its letters change size."""

    def __init__(self, notice: QLabel, window: QWidget) -> None:
        super().__init__(notice)
        self._notice, self._window = notice, window
        self._place()
        window.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.LayoutRequest):
            self._place()
        return False

    def _place(self) -> None:
        notice, width = self._notice, self._window.width()
        wanted = notice.fontMetrics().horizontalAdvance(notice.text())
        notice.setWordWrap(wanted > 0.75 * width)
        notice.adjustSize()
        notice.move((width - notice.width()) // 2, theme.SPACE // 2)
