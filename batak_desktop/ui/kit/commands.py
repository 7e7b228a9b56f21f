"""Every command that has a key, in one list."""

from collections.abc import Callable
from enum import Enum

from PySide6.QtCore import QT_TRANSLATE_NOOP
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QWidget

from batak_desktop.ui.text.language import tr

# Qt's Turkish spells these "Kontrol" and "Üst Karakter", which no keyboard does.
QT_TRANSLATE_NOOP("QShortcut", "Ctrl")
QT_TRANSLATE_NOOP("QShortcut", "Shift")


class Command(Enum):
    """The values are the keys. Qt shows Ctrl as ⌘ on a Mac."""

    HINT = ("H",)
    UNDO = ("Ctrl+Z",)
    REDO = ("Ctrl+Shift+Z", "Ctrl+Y")
    LAST_TRICK = ("L",)
    AUCTION = ("B",)
    SCORE_SHEET = ("S",)
    SPEAK = ("D",)
    MENU = ("M", "F10")
    NEW_GAME = ("Ctrl+N",)
    OPEN = ("Ctrl+O",)
    SETTINGS = ("Ctrl+,",)
    RULES = ("F1",)
    SHORTCUTS = ("F2",)
    MUTE = ("Ctrl+Shift+M",)
    FULL_SCREEN = ("F11", "Ctrl+Meta+F")
    QUIT = ("Ctrl+Q",)
    # Elim, Açık el, Yerdekiler, Koz, Toplam: plain letters, on Turkish Q and F keyboards alike.
    READ_HAND = ("E",)
    READ_DUMMY = ("A",)
    READ_TRICK = ("Y",)
    READ_AUCTION = ("K",)
    READ_SCORE = ("T",)

    @property
    def title(self) -> str:
        return {
            Command.HINT: tr("Hint"),
            Command.UNDO: tr("Undo"),
            Command.REDO: tr("Redo"),
            Command.LAST_TRICK: tr("Last trick"),
            Command.AUCTION: tr("Who bid what"),
            Command.SCORE_SHEET: tr("Score sheet"),
            Command.SPEAK: tr("Say something"),
            Command.MENU: tr("Menu"),
            Command.NEW_GAME: tr("New game"),
            Command.OPEN: tr("Open a match file"),
            Command.SETTINGS: tr("Settings"),
            Command.RULES: tr("Rules"),
            Command.SHORTCUTS: tr("Keyboard shortcuts"),
            Command.MUTE: tr("Mute"),
            Command.FULL_SCREEN: tr("Full screen"),
            Command.QUIT: tr("Quit"),
            Command.READ_HAND: tr("Screen reader: my hand"),
            Command.READ_DUMMY: tr("Screen reader: the dummy"),
            Command.READ_TRICK: tr("Screen reader: the trick"),
            Command.READ_AUCTION: tr("Screen reader: trump and the auction"),
            Command.READ_SCORE: tr("Screen reader: tricks and points"),
        }[self]

    @property
    def key_name(self) -> str:
        return QKeySequence(self.value[0]).toString(QKeySequence.SequenceFormat.NativeText)


def add_command(widget: QWidget, command: Command, handler: Callable[[], object]) -> QAction:
    action = QAction(command.title, widget)
    action.setShortcuts([QKeySequence(key) for key in command.value])
    action.setToolTip(f"{command.title} ({command.key_name})")
    action.setAutoRepeat(False)
    action.triggered.connect(lambda: handler())
    widget.addAction(action)
    return action


def shortcut_list() -> list[tuple[str, str]]:
    return [
        (tr("Choose a card or a call"), "← →"),
        (tr("Play it, or skip the deal"), tr("Enter or Space")),
        (tr("Choose a bid by its number"), "0 – 9"),
        (tr("Next button"), "Tab"),
        (tr("Go back, or close"), "Esc"),
        (tr("In a replay: play or pause"), "P"),
        (tr("In a replay: turn the table"), "R"),
        (tr("In Show me: the one card or the other"), "↑ ↓"),
        *((command.title, command.key_name) for command in Command),
    ]
