"""Labels and buttons."""

import html
from collections.abc import Callable, Mapping
from typing import TypeVar

from PySide6.QtCore import QEvent, QSize, Qt, QTimer
from PySide6.QtGui import QKeyEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import (
    QApplication,
    QComboBox,
    QLabel,
    QMenu,
    QPushButton,
    QSizePolicy,
    QWidget,
)

from batak_desktop.ui.kit import theme
from batak_desktop.ui.kit.art import images
from batak_desktop.ui.kit.speech import name_drop_down
from batak_desktop.ui.text.language import tr

# A button's text, and what it does.
Action = tuple[str, Callable[[], object]]
T = TypeVar("T")


def label(text: str = "", role: str = "", wrap: bool = False, centred: bool = False) -> QLabel:
    """Always plain text. Roles: title, heading, figure, strong, note."""
    result = QLabel()
    result.setTextFormat(Qt.TextFormat.PlainText)
    result.setText(text)
    result.setProperty("role", role)
    result.setWordWrap(wrap)
    if centred:
        result.setAlignment(Qt.AlignmentFlag.AlignCenter)
    return result


def picture_label(name: str, width: int, height: int, colour: str | None = None) -> QLabel:
    result = QLabel()
    result.setPixmap(images.picture(name, width, height, colour))
    result.setFixedSize(width, height)
    return result


def plain_tip(text: str) -> str:
    """Tooltips guess at markup, so text is always handed over escaped."""
    return f"<p style='white-space:pre-wrap'>{html.escape(text)}</p>"


def button(
    text: str, on_click: Callable[[], object] | None = None, role: str = "", icon: str = ""
) -> QPushButton:
    """Roles: primary, quiet, danger, call."""
    result = QPushButton(text.replace("&", "&&"))
    result.setProperty("role", role)
    result.setCursor(Qt.CursorShape.PointingHandCursor)
    result.setAutoDefault(True)  # Enter presses it too.
    # A click leaves the keyboard where it was.
    result.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    if icon:
        result.setIcon(images.icon(icon, theme.INK if role == "primary" else theme.CREAM))
        result.setIconSize(QSize(1, 1) * (theme.text_size() + 5))
    if on_click:
        result.clicked.connect(lambda: on_click())
    return result


def icon_button(icon: str, name: str, on_click: Callable[[], object] | None = None) -> QPushButton:
    result = button("", on_click, "quiet", icon)
    result.setAccessibleName(name)
    result.setToolTip(name)
    return result


def with_menu(opener: QPushButton) -> QMenu:
    """Gives the button a menu, to be filled."""
    opener.setMenu(menu := QMenu(opener))
    return menu


def copy_button(text: str, content: Callable[[], str]) -> QPushButton:
    """Puts `content()` on the clipboard, and says for a moment that it has."""

    def copy() -> None:
        QApplication.clipboard().setText(content())
        result.setMinimumWidth(result.width())
        result.setText(tr("Copied"))
        QTimer.singleShot(2000, result, lambda: result.setText(text))

    result = button(text, copy)
    return result


def drop_down(
    name: str, options: Mapping[T, str], value: T, on_change: Callable[[T], object]
) -> QComboBox:
    box, values = QComboBox(), list(options)
    name_drop_down(box, name)
    box.addItems(list(options.values()))
    box.setCurrentIndex(values.index(value))
    box.currentIndexChanged.connect(lambda index: on_change(values[index]))
    return box


def pressed_key(event: QEvent) -> Qt.Key:
    """`Key_unknown` for any event but a key's press."""
    if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress:
        return Qt.Key(event.key())
    return Qt.Key.Key_unknown


def scale_text(widget: QWidget, size: float, more: str = "") -> None:
    """For widgets that grow with the window, unlike those of a page."""
    n = round(size)
    style = f"""
        QWidget {{ font-size: {n}px; }}
        QLabel[role="note"] {{ font-size: {round(0.93 * size)}px; }}
        QLabel[role="heading"] {{ font-size: {round(1.15 * size)}px; }}
        QPushButton[role="call"] {{ font-size: {round(1.25 * size)}px; }}
        {more}"""
    if style != widget.styleSheet():
        widget.setStyleSheet(style)
        for each in widget.findChildren(QPushButton):
            each.setIconSize(QSize(1, 1) * round(1.45 * size))


class ShortLabel(QLabel):
    """Gives up its end rather than push its neighbours aside."""

    def __init__(self, text: str = "", role: str = "", centred: bool = False) -> None:
        super().__init__()
        if centred:
            self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._brief = ""
        self.setProperty("role", role)
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.say(text)

    def say(self, text: str, brief: str = "") -> None:
        """`brief` stands in where the whole text does not fit."""
        self.setAccessibleName(text)
        self._brief = brief
        # Until it is shown it has neither its width nor its font, and measuring would load one.
        self._shorten() if self.isVisible() else self.setText(text)

    def _shorten(self) -> None:
        text, metrics, mode = self.accessibleName(), self.fontMetrics(), Qt.TextElideMode.ElideRight
        if self._brief and metrics.elidedText(text, mode, self.width()) != text:
            text = self._brief
        self.setText(metrics.elidedText(text, mode, self.width()))

    def showEvent(self, event: QShowEvent) -> None:
        self._shorten()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._shorten()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if self.isVisible() and event.type() == QEvent.Type.FontChange:
            self._shorten()
