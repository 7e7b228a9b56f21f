"""The household's pads: those that wait to be played on, and the finished ones."""

from concurrent.futures import Future
from dataclasses import dataclass

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QPushButton

from batak_desktop.game.pads.evening import Evening, evenings_of
from batak_desktop.game.pads.pad import Pad
from batak_desktop.ui.kit.controls.choice import Choice
from batak_desktop.ui.kit.controls.cloth import Cloth
from batak_desktop.ui.kit.controls.empty_state import empty_state
from batak_desktop.ui.kit.controls.layouts import clear
from batak_desktop.ui.kit.controls.page import Page
from batak_desktop.ui.kit.controls.widgets import button, label
from batak_desktop.ui.kit.futures import when_done
from batak_desktop.ui.text.language import tr

from .gallery import PadGallery


@dataclass
class PadsBookmark:
    """For coming back from a pad."""

    finished: bool = False
    index: int = 0


class PadListPage(Page):
    # An evening, or a pad as an evening of one match.
    chosen = Signal(object)
    new_pad_requested = Signal()

    def __init__(self, felt: str, pads: Future[list[Pad]], place: PadsBookmark) -> None:
        super().__init__(tr("Score pad"), width=1600, scrolls=False)
        self._felt, self._place = felt, place
        self._note = label(role="note", wrap=True)
        self.footer.addWidget(self._note, 1)
        when_done(pads, self, self._fill)

    def _fill(self, pads: list[Pad]) -> None:
        self._lists = {
            False: [Evening((pad,)) for pad in pads if not pad.is_over],
            True: evenings_of(pad for pad in pads if pad.is_over),
        }
        self._names = {False: tr("Unfinished pads"), True: tr("Finished pads")}
        tabs = Choice(tr("Score pad"), list(self._names.items()), self._place.finished)
        tabs.chosen.connect(self._turn_to)
        self.header.addWidget(tabs)
        self.footer.addWidget(button(tr("New pad"), self.new_pad_requested.emit, "primary", "plus"))
        self.offer_focus(self._show())

    def _turn_to(self, finished: bool) -> None:
        self._place.finished, self._place.index = finished, 0
        self._show()

    def _show(self) -> PadGallery | QPushButton:
        clear(self.body)
        finished = self._place.finished
        evenings = self._lists[finished]
        waits = evenings and not finished
        self._note.setText(tr("Choose a pad to go on where the table left off.") if waits else "")
        if not evenings:
            heading = tr("No finished pad yet") if finished else tr("No pad is waiting")
            text = tr("Keep the score here when you play with real cards, and it stays for good.")
            new = button(tr("Start a pad"), self.new_pad_requested.emit)
            self.body.addWidget(Cloth(self._felt, empty_state(heading, text, new)))
            return new
        gallery = PadGallery(self._names[finished], evenings)
        gallery.go_to(min(self._place.index, len(evenings) - 1))
        gallery.chosen.connect(lambda: setattr(self._place, "index", gallery.currentIndex().row()))
        gallery.chosen.connect(self.chosen)
        self.body.addWidget(Cloth(self._felt, gallery), 1)
        return gallery
