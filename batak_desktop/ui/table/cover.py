"""What lies over the bottom hand while the next person takes the screen."""

from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame, QWidget

from batak_desktop.engine.position import Position
from batak_desktop.ui.kit.controls.layouts import column, row
from batak_desktop.ui.kit.controls.widgets import button, label, scale_text
from batak_desktop.ui.kit.futures import call_soon
from batak_desktop.ui.kit.speech import announce, sentences
from batak_desktop.ui.text import table_words
from batak_desktop.ui.text.language import tr

from .input.arrow_fence import ArrowFence
from .scene.layout import Layout


class Cover(QFrame):
    """It hides nothing itself: under it every hand is already a row of backs."""

    lifted = Signal()

    def __init__(
        self, table: QWidget, position: Position, names: Sequence[str], seat: int, missed: int
    ) -> None:
        """`missed` is how many moves have been made since that seat's person last made one."""
        super().__init__(table)
        self.setProperty("role", "floating")
        title = tr("Your turn, {name}").format(name=names[seat])
        self.recap = label("\n".join(table_words.recap(position, names, missed)), wrap=True)
        self.button = button(tr("Show my cards"), self.lifted.emit, "primary")
        ArrowFence([self.button])
        spoken = table_words.recap(position, names, missed, aloud=True)
        # Once it has the keyboard.
        call_soon(self, lambda: announce(self, sentences((title, *spoken))))
        words = label(title, "heading", wrap=True), label(tr("Others, look away"), "note")
        head = row((column(*words, spacing=0), 1), self.button)
        self.setLayout(column(None, head, self.recap, None, spacing=3, margin=8))
        self.recap.setHidden(not self.recap.text())

    def take_keyboard(self) -> None:
        self.button.setFocus()

    def place(self, table: Layout) -> None:
        scale_text(self, table.text)
        box, line = table.bottom.cards.toRect(), self.layout()
        assert line is not None
        for each in self.findChildren(QWidget):
            each.ensurePolished()
        box.setTop(min(box.top(), box.bottom() - line.heightForWidth(box.width())))
        self.setGeometry(box)
