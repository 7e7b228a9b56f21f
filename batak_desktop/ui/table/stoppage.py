"""What the table says when the computer cannot make its move."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from batak_desktop.bots.process.worker import PLAIN_LEVEL
from batak_desktop.ui.kit.controls.overlay import Overlay
from batak_desktop.ui.kit.controls.widgets import copy_button, label, row
from batak_desktop.ui.text.failure_words import cause_text, remedy_text
from batak_desktop.ui.text.language import tr
from batak_desktop.ui.text.words import level_name


def show_stoppage(
    host: QWidget,
    error: BaseException,
    try_again: Callable[[], object],
    go_lower: Callable[[], object] | None = None,
) -> None:
    cause = label(f"{cause_text(error)} {remedy_text(error)}", wrap=True)
    comfort = label(tr("The game waits at this move, and nothing is lost."), wrap=True)
    overlay = Overlay(host, tr("The computer cannot play"), cause, comfort, width=560)
    if go_lower:
        text = tr("Go on at the {level} level").format(level=level_name(PLAIN_LEVEL))
        terms = label(tr("The match's record then says so, and no rating counts it."), "note", True)
        overlay.body.addLayout(row((terms, 1), overlay.answer(text, go_lower)))
    copy = copy_button(tr("Copy the details"), lambda: str(error))
    again = overlay.answer(tr("Try again"), try_again, "primary")
    overlay.open_with(copy, None, overlay.answer(tr("Close")), main=again)
