"""The list of keys."""

from collections.abc import Sequence

from PySide6.QtCore import Qt

from batak_desktop.ui.kit import theme
from batak_desktop.ui.kit.controls.widgets import Panel, divider, label, row
from batak_desktop.ui.text.language import tr

from .reading import ReadingPage


class ShortcutsPage(ReadingPage):
    """Each row is what a key does, and the key."""

    def __init__(self, rows: Sequence[tuple[str, str]]) -> None:
        super().__init__(tr("Keyboard shortcuts"), width=720)
        panel = Panel()
        panel.body.setSpacing(6)
        for index, (action, keys) in enumerate(rows):
            words = label(action, wrap=True)
            words.setAccessibleName(
                f"{action} – {keys};"
            )  # Orca skips labels of under three words.
            cap = label(keys, "strong")
            cap.setStyleSheet(
                f"background: {theme.PAPER}; color: {theme.INK}; padding: 2px 8px;"
                f"border-radius: 6px; border-bottom: 3px solid {theme.MUTED};"
            )
            line = row()
            line.addWidget(words, 1)
            line.addWidget(cap, 0, Qt.AlignmentFlag.AlignVCenter)
            if index:
                panel.body.addWidget(divider())
            panel.body.addLayout(line)
        self.body.addWidget(panel)
        self.body.addStretch()
