"""A button of the home screen that says what lies behind it."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QPushButton

from batak_desktop.ui.kit import theme
from batak_desktop.ui.kit.controls.layouts import column
from batak_desktop.ui.kit.controls.widgets import ShortLabel


class BigButton(QPushButton):
    """A title over one or two lines of detail."""

    def __init__(self, title: str, on_click: Callable[[], object]) -> None:
        super().__init__()
        self.setAccessibleName(title)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAutoDefault(True)
        self.clicked.connect(lambda: on_click())
        self._details = ShortLabel(role="note"), ShortLabel(role="note")
        lines = column(ShortLabel(title, "figure"), *self._details, spacing=0)
        lines.setContentsMargins(18, 6, 12, 7)
        self.setLayout(lines)
        self._text_size = 0.0
        self.say("")

    def say(self, first: str, second: str = "", role: str = "") -> None:
        """The role is "primary", "news" or none."""
        for each, text in zip(self._details, (first, second), strict=True):
            each.say(text)
        self._details[1].setHidden(not second)
        self.setAccessibleDescription(". ".join(filter(None, (first, second))))
        self.setProperty("role", role)
        strong = theme.INK if role == "primary" else theme.CREAM
        soft = {"primary": theme.INK, "news": theme.BRASS_LIGHT}.get(role, theme.MUTED)
        # This also has the button take on its role.
        self.setStyleSheet(f'QLabel {{ color: {strong} }} QLabel[role="note"] {{ color: {soft} }}')
        self.fit(self._text_size)

    def fit(self, text_size: float) -> None:
        self._text_size = text_size
        self.setFixedHeight(round(text_size * (3.9 if self._details[1].isHidden() else 5.1)))
