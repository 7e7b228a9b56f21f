"""What takes the form's place when a match is over, and stands beside an evening's sheet."""

from collections.abc import Sequence

from PySide6.QtWidgets import QPushButton, QSizePolicy, QWidget

from batak_desktop.game.pads.evening import Evening
from batak_desktop.ui.kit.art.tea import Tea
from batak_desktop.ui.kit.controls.widgets import Part, column, label
from batak_desktop.ui.kit.speech import told_elsewhere
from batak_desktop.ui.text.language import tr


def next_match_text(evening: Evening) -> str:
    if evening.unfinished:
        return tr("To the unfinished match")
    return tr("One more match") if evening.goes_on else tr("A new pad for the same table")


class ResultPanel(QWidget):
    """Whoever shows it announces its words."""

    def __init__(self, verdict: str, note: str, first: QPushButton, others: Sequence[Part]) -> None:
        super().__init__()
        lines = (
            label(verdict, "heading", True, centred=True),
            label(note, "note", True, centred=True),
        )
        for line in lines:
            line.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._first = first
        told_elsewhere(*lines)
        said = (line for line in lines if line.text())
        self.setLayout(column((Tea(), 1), *said, first, *others, spacing=6))

    def take_keyboard(self) -> None:
        self._first.setFocus()
