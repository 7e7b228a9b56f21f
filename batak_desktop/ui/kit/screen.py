"""What the window asks of anything that fills it."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFrame

from batak_desktop.engine import Rules
from batak_desktop.game import Game


class Screen(QFrame):
    back_requested = Signal()
    # Those of the match that it shows, for the rules help.
    match_rules: Rules | None = None
    # The one that is being played on it.
    game: Game | None = None
    # The window builds it anew when the date changes.
    shows_today = False

    def enter(self) -> None:
        """It has been put in the window."""

    def leave(self) -> None:
        """It is about to go: stop whatever it has under way."""

    def set_covered(self, covered: bool) -> None:
        """The player cannot see it: it is minimised, or under a dialog."""


class ScreenWithBack(Screen):
    """Esc leads back from it."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.back_requested.emit()
        else:
            super().keyPressEvent(event)
