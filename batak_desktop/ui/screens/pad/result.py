"""What takes the form's place when the match is over."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QSizePolicy, QWidget

from batak_desktop.game.pads.scoring import ScoredPad
from batak_desktop.ui.kit.art.tea import Tea
from batak_desktop.ui.kit.controls.widgets import button, column, label
from batak_desktop.ui.kit.speech import told_elsewhere
from batak_desktop.ui.text.language import tr

from . import pad_words
from .sharing import PadSharing


class ResultPanel(QWidget):
    def __init__(
        self,
        scored: ScoredPad,
        sharing: PadSharing,
        rematch: Callable[[], object],
        resume: Callable[[], object] | None,
    ) -> None:
        super().__init__()
        verdict, ending = pad_words.verdict(scored), pad_words.ending(scored)
        lines = label(verdict, "heading", wrap=True), label(ending, "note", wrap=True)
        for line in lines:
            line.setAlignment(Qt.AlignmentFlag.AlignCenter)
            line.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._again = button(tr("A new pad for the same table"), rematch, "primary")
        told_elsewhere(*lines)
        buttons = [self._again, *(button(name, action) for name, action in sharing.ways())]
        if resume:
            buttons.append(button(tr("Play on"), resume))
        body = column(Tea(), *lines, *buttons, spacing=6)
        body.setStretch(0, 1)
        self.setLayout(body)

    def take_keyboard(self) -> None:
        self._again.setFocus()
