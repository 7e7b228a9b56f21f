"""What a list shows while it has nothing in it."""

from PySide6.QtWidgets import QPushButton, QWidget

from .layouts import block, row
from .widgets import label, picture_label


def empty_state(heading: str, text: str, action: QPushButton) -> QWidget:
    lines = label(heading, "heading", wrap=True, centred=True), label(text, wrap=True, centred=True)
    tea = picture_label("icons/tea", 130, 130)
    return block(None, row(None, tea, None), *lines, row(None, action, None), None)
