"""The list of keys."""

from collections.abc import Sequence

from PySide6.QtCore import Qt

from batak_desktop.ui.kit import theme
from batak_desktop.ui.kit.controls.cloth import ruling
from batak_desktop.ui.kit.controls.layouts import Panel, add, row
from batak_desktop.ui.kit.controls.widgets import label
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
            # Orca skips labels of under three words.
            words.setAccessibleName(f"{action} – {keys};")
            cap = label(keys, "strong")
            cap.setStyleSheet(
                f"background: {theme.PAPER}; color: {theme.INK}; padding: 2px 8px;"
                f"border-radius: 6px; border-bottom: 3px solid {theme.MUTED};"
            )
            line = row((words, 1))
            line.addWidget(cap, 0, Qt.AlignmentFlag.AlignVCenter)
            if index:
                panel.body.addWidget(ruling(1, theme.RAISED))
            panel.body.addLayout(line)
        add(self.body, panel, None)
