"""What the table says when the computer cannot make its move."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from batak_desktop.bots.process.worker import PLAIN_LEVEL
from batak_desktop.ui.kit.controls.overlay import Overlay
from batak_desktop.ui.kit.controls.widgets import button, copy_button, label, row
from batak_desktop.ui.text.failure_words import cause_text, remedy_text
from batak_desktop.ui.text.language import tr
from batak_desktop.ui.text.words import level_name


def show_stoppage(
    host: QWidget,
    error: BaseException,
    try_again: Callable[[], object],
    go_lower: Callable[[], object] | None = None,
) -> None:
    texts = [
        f"{cause_text(error)} {remedy_text(error)}",
        tr("The game waits at this move, and nothing is lost."),
    ]
    overlay = Overlay(host, tr("The computer cannot play"), width=560)
    again = button(tr("Try again"), overlay.then(try_again), "primary")
    ways = row(None, button(tr("Close"), overlay.dismiss), again)
    ways.insertWidget(0, copy_button(tr("Copy the details"), lambda: str(error)))
    for text in texts:
        overlay.body.addWidget(label(text, wrap=True))
    if go_lower:
        text = tr("Go on at the {level} level").format(level=level_name(PLAIN_LEVEL))
        terms = label(tr("The match's record then says so, and no rating counts it."), "note", True)
        lower = row(terms, button(text, overlay.then(go_lower)))
        lower.setStretch(0, 1)
        overlay.body.addLayout(lower)
    overlay.body.addLayout(ways)
    overlay.open(again)
