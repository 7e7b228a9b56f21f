"""The keys that have a screen reader read out a part of the table."""

from functools import partial

from PySide6.QtGui import QAction

from batak_desktop.ui.kit.commands import Command, add_command
from batak_desktop.ui.kit.speech import announce, sentences
from batak_desktop.ui.table.scene.view import TableView
from batak_desktop.ui.text import spoken_words

_READINGS: dict[Command, spoken_words.Reading] = {
    Command.READ_HAND: spoken_words.hand,
    Command.READ_DUMMY: spoken_words.dummy,
    Command.READ_TRICK: spoken_words.trick,
    Command.READ_AUCTION: spoken_words.auction,
}


def add_reading_keys(
    view: TableView, score: spoken_words.Reading = spoken_words.score
) -> dict[Command, QAction]:
    """They read what is on the screen, which may be a beat behind the game."""
    readings = _READINGS | {Command.READ_SCORE: score}

    def read(command: Command) -> None:
        announce(view, sentences(readings[command](view.shot.viewpoint, view.names)))

    return {command: add_command(view, command, partial(read, command)) for command in readings}
