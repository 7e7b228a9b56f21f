"""What the window asks of anything that fills it."""

from PySide6.QtWidgets import QFrame


class Screen(QFrame):
    def enter(self) -> None:
        """It has been put in the window."""

    def leave(self) -> None:
        """It is about to go: stop whatever it has under way."""

    def set_covered(self, covered: bool) -> None:
        """The player cannot see it: it is minimised, or under a dialog."""
