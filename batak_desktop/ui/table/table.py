"""The one table of play, replay, puzzles and “Show me”: the cloth, its rim and its prompt."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple, Self

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QPushButton, QWidget

from batak_desktop.game.settings import Settings
from batak_desktop.game.viewpoint import Viewpoint
from batak_desktop.ui.kit.art import images
from batak_desktop.ui.kit.commands import Command
from batak_desktop.ui.kit.controls.layouts import column
from batak_desktop.ui.kit.controls.widgets import icon_button
from batak_desktop.ui.kit.screen import Screen
from batak_desktop.ui.kit.speech import announce, sentences
from batak_desktop.ui.text import spoken_words, words
from batak_desktop.ui.text.language import tr

from . import sheets
from .bars import Bar, Prompt
from .scene.company import Company
from .scene.shot import Shot
from .scene.view import TableView


class Control(NamedTuple):
    """A key, and with an icon also a button on the rim."""

    icon: str
    name: str
    keys: tuple[str, ...]
    action: Callable[[], object]
    command: Command | None = None

    @classmethod
    def of(cls, command: Command, action: Callable[[], object], icon: str = "") -> Self:
        return cls(icon, command.title, command.value, action, command)

    @property
    def id(self) -> Command | str:
        return self.command or self.icon or self.keys[0]


@dataclass(frozen=True)
class TableSetup:
    shot: Shot
    company: Company
    settings: Settings
    # Along the rim, on the right.
    controls: Sequence[Control | QWidget]
    # In place of the hand's number.
    heading: str = ""
    # After the heading.
    title: str = ""
    # Whether the buttons on the right show their names where there is room.
    names_buttons: bool = False
    # What a screen reader is told in place of the score.
    standing: spoken_words.Reading | None = None
    # On the left of the rim, in place of Back.
    exits: Sequence[Control] = ()


def stepping(step: Callable[[int], object], toggle: Callable[[], object]) -> list[Control]:
    """For moves that are only looked at."""
    return [
        Control("previous", tr("Previous move"), ("Left",), lambda: step(-1)),
        Control("play", tr("Play or pause"), ("P",), toggle),
        Control("next", tr("Next move"), ("Right",), lambda: step(1)),
    ]


class Table(Screen):
    """It shows what it is handed. A subclass says what its controls do."""

    def __init__(self, setup: TableSetup) -> None:
        super().__init__()
        self._setup, self.names, self.title = setup, setup.company.names, setup.title
        self.match_rules = setup.shot.viewpoint.rules
        self.is_covered = False
        self.view = TableView(setup.shot, setup.company, setup.settings)
        self.prompt = Prompt(self.view)
        # Both by a control's `id`.
        self.commands: dict[Command | str, QAction] = {}
        self.buttons: dict[Command | str, QPushButton] = {}
        exits = setup.exits or [Control("back", tr("Back"), ("Esc",), self.back_requested.emit)]
        self.bar = Bar(self.view, self._widgets(exits), self._widgets(setup.controls))
        self.bar.title.setHidden(not setup.title)
        readings = {
            Command.READ_HAND: spoken_words.hand,
            Command.READ_DUMMY: spoken_words.dummy,
            Command.READ_TRICK: spoken_words.trick,
            Command.READ_AUCTION: spoken_words.auction,
            Command.READ_SCORE: setup.standing or self._score,
        }
        for command, reading in readings.items():
            self._add(Control.of(command, partial(self._read, reading)))
        self._add(Control.of(Command.AUCTION, self._show_auction))
        self.slip = self._slip_button()
        self.setLayout(column(self.view))
        self.setFocusProxy(self.view)
        self.view.laid_out.connect(self.fit)

    @property
    def heading(self) -> str:
        seen = self.view.shot.viewpoint
        return self._setup.heading or words.hand_of(seen.rules, seen.hand_number)

    def set_covered(self, covered: bool) -> None:
        self.is_covered = covered
        self.bar.setEnabled(not covered)
        self.enable_controls()

    def usable(self) -> Mapping[Command | str, bool]:
        """A control that is not named is always usable."""
        return {Command.AUCTION: self.view.shot.viewpoint.rules.has_calls}

    def enable_controls(self) -> None:
        usable = self.usable()
        for name, action in self.commands.items():
            action.setEnabled(usable.get(name, True) and not self.is_covered)
            if button := self.buttons.get(name):
                if button.hasFocus() and not action.isEnabled():
                    self.view.setFocus()
                button.setEnabled(action.isEnabled())

    def show_running(self, running: bool) -> None:
        self.buttons["play"].setIcon(images.icon("pause" if running else "play"))

    def fit(self) -> None:
        layout = self.view.table
        self.bar.display(self.heading, self.title, layout)
        self.prompt.place(layout)
        self.slip.setGeometry(layout.tally.toRect())
        roomy = self._setup.names_buttons and layout.bar.width() > 76 * layout.text
        # Talk is no part of the game, and keeps to its icon.
        for control in self._setup.controls:
            if isinstance(control, Control) and control.icon and control.id is not Command.SPEAK:
                self.buttons[control.id].setText(control.name if roomy else "")

    def _widgets(self, parts: Sequence[Control | QWidget]) -> list[QWidget]:
        widgets = (self._add(part) if isinstance(part, Control) else part for part in parts)
        return [widget for widget in widgets if widget]

    def _add(self, control: Control) -> QPushButton | None:
        action = self.commands[control.id] = QAction(control.name, self)
        action.setShortcuts([QKeySequence(key) for key in control.keys])
        action.setAutoRepeat(control.command is None)
        action.triggered.connect(lambda: control.action())
        self.addAction(action)
        if not control.icon:
            return None
        key = action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
        name = f"{control.name} ({key})" if key else control.name
        self.buttons[control.id] = icon_button(control.icon, name, action.trigger)
        return self.buttons[control.id]

    def _slip_button(self) -> QPushButton:
        """Unseen, over the slip of paper that has the contract."""
        slip = QPushButton(self.view)
        slip.setStyleSheet("QPushButton { background: transparent; border: none; }")
        slip.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        slip.setCursor(Qt.CursorShape.PointingHandCursor)
        slip.setAccessibleName(Command.AUCTION.title)
        slip.setToolTip(f"{Command.AUCTION.title} ({Command.AUCTION.key_name})")
        slip.setVisible(self.view.shot.viewpoint.rules.has_calls)
        slip.clicked.connect(self.commands[Command.AUCTION].trigger)
        return slip

    def _show_auction(self) -> None:
        if (seen := self.view.shot.viewpoint).rules.has_calls:
            sheets.show_auction(self, seen, self.names)

    def _read(self, reading: spoken_words.Reading) -> None:
        """What is on the screen, which may be a moment behind the game."""
        announce(self.view, sentences(reading(self.view.shot.viewpoint, self.names)))

    def _score(self, seen: Viewpoint, names: Sequence[str]) -> Iterator[str]:
        yield from spoken_words.score(seen, names)
        yield self.heading
