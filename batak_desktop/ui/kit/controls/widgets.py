"""The controls that every screen is made of."""

import html
from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypeVar

from PySide6.QtCore import QEvent, QObject, QPoint, QSignalBlocker, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import (
    QApplication,
    QBoxLayout,
    QButtonGroup,
    QComboBox,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QMenu,
    QPushButton,
    QScrollArea,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

from batak_desktop.ui.kit import theme
from batak_desktop.ui.kit.art import images
from batak_desktop.ui.kit.speech import name_drop_down
from batak_desktop.ui.text.language import tr

# None is empty room. A number beside a part is its share of the room that is to spare.
_Content = QWidget | QLayout | None
Part = _Content | tuple[_Content, int]


# A button's text, and what it does.
Action = tuple[str, Callable[[], object]]
T = TypeVar("T")
B = TypeVar("B", bound=QBoxLayout)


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


def add(box: B, *parts: Part) -> B:
    for part in parts:
        content, share = part if isinstance(part, tuple) else (part, 0)
        if content is None:
            box.addStretch(share)
        elif isinstance(content, QLayout):
            box.addLayout(content, share)
        else:
            box.addWidget(content, share)
    return box


def _spaced(box: B, spacing: int, margin: int) -> B:
    box.setSpacing(spacing)
    box.setContentsMargins(margin, margin, margin, margin)
    return box


def row(*parts: Part, spacing: int = theme.SPACE, margin: int = 0) -> QHBoxLayout:
    return add(_spaced(QHBoxLayout(), spacing, margin), *parts)


def column(*parts: Part, spacing: int = theme.SPACE, margin: int = 0) -> QVBoxLayout:
    return add(_spaced(QVBoxLayout(), spacing, margin), *parts)


def block(*parts: Part, spacing: int = theme.SPACE, margin: int = 0) -> QWidget:
    """A column as one widget."""
    return holding(column(*parts, spacing=spacing, margin=margin))


def holding(layout: QLayout) -> QWidget:
    widget = QWidget()
    widget.setLayout(layout)
    return widget


def floating(layout: QLayout, is_framed: bool = True) -> QFrame:
    """A dark panel with a brass edge."""
    frame = QFrame()
    frame.setProperty("role", "floating" if is_framed else "")
    frame.setLayout(layout)
    return frame


def clear(layout: QLayout) -> None:
    while (item := layout.takeAt(0)) is not None:
        if widget := item.widget():
            discard(widget)
        elif inner := item.layout():
            clear(inner)
            inner.deleteLater()


def pressed_key(event: QEvent) -> Qt.Key:
    """`Key_unknown` for any event but a key's press."""
    if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress:
        return Qt.Key(event.key())
    return Qt.Key.Key_unknown


def discard(widget: QWidget) -> None:
    widget.hide()
    widget.deleteLater()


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


def scrolling(content: QWidget, takes_focus: bool = True) -> QScrollArea:
    """An area has no way to show that it holds the keyboard, and focus scrolls it anyway."""
    area = QScrollArea()
    if not takes_focus:
        area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setWidgetResizable(True)
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    area.setWidget(content)
    return area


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


def scroll_area_of(widget: QWidget) -> QScrollArea | None:
    parent = widget.parentWidget()
    return parent if parent is None or isinstance(parent, QScrollArea) else scroll_area_of(parent)


def scroll_to(area: QScrollArea, part: QWidget | None = None) -> None:
    """To a part, or else the top. Content that has just changed is laid out first."""
    for _ in range(3):  # A request travels up one widget at a time.
        QApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
    bar = area.verticalScrollBar()
    bar.setValue(bar.value() + part.mapTo(area.viewport(), QPoint()).y() if part else 0)


class Panel(QFrame):
    """A raised block of a page. Add more to `body`."""

    def __init__(self, *parts: Part) -> None:
        super().__init__()
        self.body = column(*parts, margin=theme.SPACE + 4)
        self.setLayout(self.body)


class Choice(QWidget):
    """A row of buttons, of which one is down. `chosen` reports only the player's choices."""

    chosen = Signal(object)

    def __init__(
        self, name: str, options: Sequence[tuple[Any, str | QPushButton]], value: object
    ) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.buttons = {key: button(it) if isinstance(it, str) else it for key, it in options}
        self._group = QButtonGroup(self)
        for option, each in self.buttons.items():
            each.setCheckable(True)
            each.setAutoExclusive(True)  # So a screen reader says “radio button”, not “check box”.
            each.setChecked(option == value)
            each.setAccessibleDescription(each.accessibleDescription() or name)
            each.installEventFilter(self)
            self._group.addButton(each)
        self._group.buttonToggled.connect(self._report)
        self.box = row(*self.buttons.values(), spacing=4)
        self.setLayout(self.box)
        self._stop_tab_at_choice()

    def set_value(self, value: object) -> None:
        """A value that is no option leaves every button up."""
        with QSignalBlocker(self._group):
            self._group.setExclusive(False)
            for option, each in self.buttons.items():
                each.setChecked(option == value)
            self._group.setExclusive(True)
        self._stop_tab_at_choice()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """The arrows choose. Qt's own way moves the focus last, when the page may have gone."""
        if not isinstance(event, QKeyEvent):
            return False
        across = self.box.direction() == QBoxLayout.Direction.LeftToRight
        keys = (Qt.Key.Key_Left, Qt.Key.Key_Right) if across else (Qt.Key.Key_Up, Qt.Key.Key_Down)
        offered = [each for each in self.buttons.values() if each.isVisible() and each.isEnabled()]
        if pressed_key(event) not in keys or watched not in offered:
            return False
        index = offered.index(watched) + (1 if pressed_key(event) == keys[1] else -1)
        if 0 <= index < len(offered):
            offered[index].setFocus()
            if area := scroll_area_of(self):
                area.ensureWidgetVisible(offered[index])
            offered[index].click()
        return True

    def _stop_tab_at_choice(self) -> None:
        down = self._group.checkedButton()
        for each in self.buttons.values():
            stops = down is None or each is down
            each.setFocusPolicy(Qt.FocusPolicy.TabFocus if stops else Qt.FocusPolicy.NoFocus)

    def _report(self, toggled: QPushButton, down: bool) -> None:
        if down:
            if any(each.hasFocus() for each in self.buttons.values()):
                toggled.setFocus()
            self._stop_tab_at_choice()
            self.chosen.emit(next(key for key, each in self.buttons.items() if each is toggled))
