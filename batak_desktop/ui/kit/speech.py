"""Says things through the player's screen reader. Without one, nothing is seen or heard."""

from collections.abc import Iterable, Iterator

from PySide6 import QtGui
from PySide6.QtCore import QTimer
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QAbstractButton, QLabel, QWidget

from batak_desktop.ui.text.words import spelled_out

_SETTLING_MS = 150


def announce(source: QWidget, text: str) -> None:
    """Move the keyboard first. Each system gets one kind of event, so nothing is said twice."""
    if not (text := spelled_out(text).strip()):
        return
    if _reader_is_orca():
        window = source.window()
        (window.findChild(_OrcaVoice) or _OrcaVoice(window)).say(text)
    else:
        QtGui.QAccessible.updateAccessibility(QtGui.QAccessibleAnnouncementEvent(source, text))


class _OrcaVoice(QTimer):
    """Orca 43 ignores announcements, but reads a new description of what has the keyboard.

    It skips a widget that the keyboard only passed through, and all that was said there. So
    words wait a moment for the keyboard to settle.
    """

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self._waiting: list[str] = []
        self.setSingleShot(True)
        self.timeout.connect(self._speak)

    def say(self, text: str) -> None:
        self._waiting.append(text)
        if not self.isActive():
            self.start(_SETTLING_MS)

    def _speak(self) -> None:
        text, self._waiting = sentences(self._waiting), []
        if holder := self._window.focusWidget():
            # The event carries the text, so the description can be put back at once.
            own = holder.accessibleDescription()
            holder.setAccessibleDescription(text)
            holder.setAccessibleDescription(own)


def _reader_is_orca() -> bool:
    return QGuiApplication.platformName().startswith(("xcb", "wayland"))


def sentences(parts: Iterable[str]) -> str:
    """Joined with stops, at which a voice pauses. In Turkish “5.” would be “fifth”."""
    said = (part.strip() for part in parts if part.strip())
    return " ".join(s if s[-1] in ".!?:;…" else s + (";" if s[-1].isdigit() else ".") for s in said)


def words_in(parent: QWidget) -> Iterator[str]:
    """The labels in sight. Any other part with a description is read by that alone."""
    for each in parent.children():
        if not isinstance(each, QWidget) or each.isHidden() or isinstance(each, QAbstractButton):
            continue
        if isinstance(each, QLabel):
            yield each.accessibleName() or each.text()
        elif each.accessibleDescription():
            yield each.accessibleDescription()
        else:
            yield from words_in(each)
