"""The pads that wait for another evening."""

from concurrent.futures import Future

from PySide6.QtCore import Signal

from batak_desktop.game.pads.pad import Pad
from batak_desktop.ui.kit.controls.cloth import Cloth
from batak_desktop.ui.kit.controls.empty_state import empty_state
from batak_desktop.ui.kit.controls.page import Page
from batak_desktop.ui.kit.controls.widgets import button, label
from batak_desktop.ui.kit.futures import when_done
from batak_desktop.ui.text.language import tr

from .stack import PadStack


class PadListPage(Page):
    pad_requested = Signal(object)
    new_pad_requested = Signal()

    def __init__(self, felt: str, pads: Future[list[Pad]]) -> None:
        super().__init__(tr("Score pad"), width=1600, scrolls=False)
        self._felt = felt
        when_done(pads, self, self._show)

    def _show(self, pads: list[Pad]) -> None:
        new = button(tr("New pad"), self.new_pad_requested.emit, "primary", "plus")
        if unfinished := [pad for pad in pads if not pad.is_over]:
            stack = PadStack(tr("Unfinished pads"), unfinished)
            stack.chosen.connect(self.pad_requested)
            self.header.addWidget(new)
            self.footer.addWidget(
                label(tr("Choose a pad to go on where the table left off."), "note")
            )
            self.body.addWidget(Cloth(self._felt, stack), 1)
            self.offer_focus(stack)
        else:
            text = tr("Finished pads are in the history.")
            self.body.addWidget(Cloth(self._felt, empty_state(tr("No pad is waiting"), text, new)))
            self.offer_focus(new)
