"""Says things through the player's screen reader. Without one, nothing is seen or heard."""

from collections.abc import Iterable, Iterator

from PySide6 import QtGui
from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QAbstractButton, QComboBox, QLabel, QWidget

from batak_desktop.ui.text.words import spelled_out

_SETTLING_MS = 150


def announce(source: QWidget, text: str) -> None:
    """Move the keyboard first."""
    if not (text := spelled_out(text).strip()):
        return
    if _reader_is_orca():
        window = source.window()
        (window.findChild(_OrcaVoice) or _OrcaVoice(window)).say(text)
    else:
        _send(source, text)


def _send(source: QWidget, text: str) -> None:
    QtGui.QAccessible.updateAccessibility(QtGui.QAccessibleAnnouncementEvent(source, text))


class _OrcaVoice(QTimer):
    """Words go out in two ways, of which each Orca hears one. Orca 43 ignores announcements, but
    reads a new description of what has the keyboard. Orca 48 drops one that is taken back at once.

    Orca skips a widget that the keyboard only passed through, and all that was said there. So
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
            temporary = holder.findChild(
                _TemporaryDescription, options=Qt.FindChildOption.FindDirectChildrenOnly
            )
            (temporary or _TemporaryDescription(holder)).describe_as(text)
            _send(holder, text)


class _TemporaryDescription(QTimer):
    """Borrows a widget's description. Put back before the keyboard left, it would be read again."""

    def __init__(self, widget: QWidget) -> None:
        super().__init__(widget)
        self._widget = widget
        self._own = ""
        self.setSingleShot(True)
        self.timeout.connect(self._give_back)
        widget.installEventFilter(self)

    def describe_as(self, text: str) -> None:
        self._own = self._widget.accessibleDescription() or self._own
        # The event carries the text. Left in place, it would be read twice by an Orca that lags.
        self._widget.setAccessibleDescription(text)
        self._widget.setAccessibleDescription("")

    def _give_back(self) -> None:
        if not self._widget.accessibleDescription():
            self._widget.setAccessibleDescription(self._own)
        self._own = ""

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.FocusOut and self._own:
            self.start(_SETTLING_MS)
        return False


def _reader_is_orca() -> bool:
    return QGuiApplication.platformName().startswith(("xcb", "wayland"))


def sentences(parts: Iterable[str]) -> str:
    """Joined with stops, at which a voice pauses. In Turkish “5.” would be “fifth”."""
    said = (part.strip() for part in parts if part.strip())
    return " ".join(s if s[-1] in ".!?:;…" else s + (";" if s[-1].isdigit() else ".") for s in said)


def words_in(parent: QWidget) -> Iterator[str]:
    """The labels in sight. Any other part with a description is read by that alone."""
    for each in parent.children():
        if not isinstance(each, QWidget) or _is_put_away(each) or isinstance(each, QAbstractButton):
            continue
        if isinstance(each, QLabel):
            yield each.accessibleName() or each.text()
        elif each.accessibleDescription():
            yield each.accessibleDescription()
        else:
            yield from words_in(each)


def _is_put_away(widget: QWidget) -> bool:
    """A part just added to a page on show counts as hidden too, until the page is laid out."""
    return widget.isHidden() and widget.testAttribute(Qt.WidgetAttribute.WA_WState_ExplicitShowHide)


def describe_by(stop: QWidget, content: QWidget) -> None:
    """The words in `content` are heard when Tab comes to `stop`, and not on coming to the page."""
    stop.setAccessibleDescription(sentences(words_in(content)))
    told_elsewhere(*content.findChildren(QLabel))


def name_drop_down(box: QComboBox, name: str) -> None:
    """On Linux, Qt gives the chosen text in place of a drop-down's name."""
    box.setAccessibleName(name)
    if _reader_is_orca():
        box.setAccessibleDescription(name)


def told_elsewhere(*labels: QLabel, is_told: bool = True) -> None:
    """For labels whose words are also said another way. Call it again when they change.

    On coming to a page Orca reads out, in one breath, every label that labels nothing.
    """
    for each in labels:
        # With a buddy, Qt would take "&" for a mnemonic.
        each.setBuddy(each if is_told and "&" not in each.text() else None)  # type: ignore[arg-type]
