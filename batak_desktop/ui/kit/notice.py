"""A line that passes by itself, and asks for nothing."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QLabel, QWidget

from . import theme
from .speech import announce
from .widgets import discard, label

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
    notice.setWordWrap(notice.sizeHint().width() > 0.8 * window.width())
    notice.adjustSize()
    notice.move((window.width() - notice.width()) // 2, theme.SPACE // 2)
    notice.show()
    announce(window, text)
    QTimer.singleShot(_SHOWN_MS, notice, lambda: discard(notice))
    return notice
