"""What a list shows while it has nothing in it."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QPushButton, QWidget

from .widgets import column, label, picture_label, row


def empty_state(heading: str, text: str, action: QPushButton) -> QWidget:
    lines = label(heading, "heading", wrap=True), label(text, wrap=True)
    for line in lines:
        line.setAlignment(Qt.AlignmentFlag.AlignCenter)
    tea = picture_label("icons/tea", 130, 130)
    widget = QWidget()
    widget.setLayout(column(None, row(None, tea, None), *lines, row(None, action, None), None))
    return widget
