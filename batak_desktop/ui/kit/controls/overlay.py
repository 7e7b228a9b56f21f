"""Dialogs that lie over a screen, inside the window. None of them runs an event loop."""

import re
from collections.abc import Callable
from typing import Self

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QPushButton, QWidget

from batak_desktop.ui.kit import theme
from batak_desktop.ui.kit.speech import announce, sentences, words_in
from batak_desktop.ui.text.file_words import error_text
from batak_desktop.ui.text.language import tr

from .layouts import Part, column, discard, floating, row
from .widgets import button, label


class _Watch(QObject):
    opened = Signal(QWidget)


# Through this the window learns of every overlay, and pauses play under it.
watch = _Watch()


class Overlay(QWidget):
    """Dims `host` and holds the keyboard. Esc, or a click beside it, dismisses it.

    As it opens a screen reader reads its labels, in the order in which they were added. A part
    that labels do not tell, such as a table or a picture, needs an accessible description.
    """

    closed = Signal()

    def __init__(self, host: QWidget, title: str, *parts: Part, width: int = 460) -> None:
        super().__init__(host)
        self._host = host
        self.setAccessibleName(title)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.title = label(title, "heading", wrap=True)
        self.body = column(self.title, *parts, margin=theme.SPACE + 4)
        self.frame = floating(self.body)
        self.frame.setMaximumWidth(round(width * theme.text_size() / 15))
        self._outer = column(None, row(None, (self.frame, 1000), None), None, spacing=0, margin=8)
        self.setLayout(self._outer)
        # Not the application's, which has none just after a file dialog or a drop.
        self._had_focus: QWidget | None = host.window().focusWidget()
        if self._had_focus:
            self._had_focus.destroyed.connect(self._forget_focus)
        host.installEventFilter(self)

    def fill_height(self, most: int) -> None:
        """For a part that takes what room there is, also once the window has been resized."""
        self._outer.setStretch(1, 1000)
        self.frame.setMaximumHeight(most)

    def open_with(self, *foot: Part, main: QPushButton) -> Self:
        """With a last row of buttons, which ends in the one that has the keyboard."""
        self.body.addLayout(row(*foot, main))
        self.open(main)
        return self

    def open(self, focus: QWidget | None = None) -> None:
        self.setGeometry(self._host.rect())
        self.show()
        self.raise_()
        (focus or self).setFocus()
        watch.opened.emit(self)
        announce(self, sentences(words_in(self.frame)))

    def dismiss(self) -> None:
        if self.isHidden():
            return
        discard(self)
        if self._had_focus and self._had_focus.isVisible():
            self._had_focus.setFocus()
        self.closed.emit()

    def answer(
        self, text: str, action: Callable[[], object] = lambda: None, role: str = ""
    ) -> QPushButton:
        return button(text, self.then(action), role)

    def open_to_read(self, *foot: Part) -> Self:
        return self.open_with(*foot, main=self.answer(tr("Close"), role="primary"))

    def then(self, action: Callable[[], object]) -> Callable[[], None]:
        """A button's handler that dismisses this first, and acts only once."""

        def handler() -> None:
            if not self.isHidden():
                self.dismiss()
                action()

        return handler

    def _forget_focus(self) -> None:
        self._had_focus = None

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self.setGeometry(self._host.rect())
        return False

    def focusNextPrevChild(self, forward: bool) -> bool:  # noqa: N802
        # Not by nextInFocusChain(): PySide would tie the window's lifetime to this widget's.
        stops = [
            each
            for each in self.findChildren(QWidget)
            if each.focusPolicy() & Qt.FocusPolicy.TabFocus
            and each.isVisible()
            and each.isEnabled()
        ]
        if not forward:
            stops.reverse()
        current = next((index for index, each in enumerate(stops) if each.hasFocus()), -1)
        if stops:
            stops[(current + 1) % len(stops)].setFocus(Qt.FocusReason.TabFocusReason)
        return True

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(12, 6, 2, 150))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.dismiss()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if not self.frame.geometry().contains(event.position().toPoint()):
            self.dismiss()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """The tail of the click that opened this must not close it."""


def _message(text: str) -> QLabel:
    """Qt breaks no line inside a Windows path or a long file name, unless shown where it may."""
    result = label(re.sub(r"\\|[^\s\\/]{24}", "\\g<0>\N{ZERO WIDTH SPACE}", text), wrap=True)
    result.setAccessibleName(text)
    return result


def tell(host: QWidget, title: str, text: str) -> Overlay:
    overlay = Overlay(host, title, _message(text))
    return overlay.open_with(None, main=overlay.answer(tr("OK"), role="primary"))


def cannot_open(host: QWidget) -> Callable[[BaseException], object]:
    """For a stored match that fails to load."""
    return lambda error: tell(host, tr("The match cannot be opened"), error_text(error))


def confirm(
    host: QWidget, title: str, text: str, action: str, on_yes: Callable[[], object]
) -> Overlay:
    overlay = Overlay(host, title, _message(text))
    cancel = overlay.answer(tr("Cancel"))
    overlay.body.addLayout(row(None, cancel, overlay.answer(action, on_yes, "danger")))
    overlay.open(cancel)
    return overlay
