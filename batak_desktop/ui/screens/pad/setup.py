"""A pad's game, names and house rules, chosen with the controls of a match on the screen."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from msgspec.structs import replace
from PySide6.QtCore import Signal

from batak_desktop.engine import Rules
from batak_desktop.engine.errors import ScorecardError
from batak_desktop.engine.rules import changed_rules
from batak_desktop.game.pads.editor import OtherGameError
from batak_desktop.game.players import Person
from batak_desktop.game.settings import Settings
from batak_desktop.ui.kit.controls.choice import Choice
from batak_desktop.ui.kit.controls.cloth import Cloth, Form
from batak_desktop.ui.kit.controls.overlay import tell
from batak_desktop.ui.kit.controls.page import Page
from batak_desktop.ui.kit.controls.tab_order import order_tabs
from batak_desktop.ui.kit.controls.widgets import button, label
from batak_desktop.ui.screens.settings.controls import add_fields, field
from batak_desktop.ui.screens.settings.draft import Draft
from batak_desktop.ui.screens.settings.game import game_choice, rule_fields
from batak_desktop.ui.screens.settings.house import house_section
from batak_desktop.ui.text.language import tr

from . import pad_words
from .seating import PadSeating


@dataclass
class PadSetup:
    """What has been chosen so far, which outlives the page. The player's settings are a copy."""

    settings: Settings
    seated: Sequence[Person]
    known: Sequence[Person]
    tab: str = "game"

    def play_by(self, rules: Rules) -> None:
        house_rules = {**self.settings.house_rules, rules.variant: changed_rules(rules)}
        self.settings = replace(self.settings, variant=rules.variant, house_rules=house_rules)


class PadSetupPage(Page):
    # The household's saved sets of rules, which are the one setting that it changes for good.
    rules_saved = Signal(object)

    def __init__(
        self,
        setup: PadSetup,
        finish: Callable[[Rules, Sequence[Person]], object],
        under_way: bool = False,
        show_finished: Callable[[], object] | None = None,
    ) -> None:
        super().__init__(tr("Score pad") if under_way else tr("New pad"), width=1600, scrolls=False)
        self._setup, self._finish = setup, finish
        self._draft = draft = Draft(setup.settings, self)
        draft.changed.connect(self._keep)
        self.seating = PadSeating(setup.seated, setup.known, setup.settings.felt)
        self.seating.changed.connect(lambda: setattr(setup, "seated", self.seating.everyone))
        names = [("game", tr("Game")), ("rules", tr("House rules"))]
        tabs = Choice(tr("Score pad"), names, setup.tab)
        tabs.chosen.connect(self._open)
        self.header.addWidget(tabs)
        summary = label(role="note", wrap=True)
        action = tr("Back to the pad") if under_way else tr("Start the pad")
        self.start_button = button(action, self._start, "primary", "pencil")
        self.footer.addWidget(summary, 1)
        if show_finished:
            self.footer.addWidget(button(tr("Finished pads"), show_finished, icon="sheet"))
        self.footer.addWidget(self.start_button)
        draft.watch(lambda: summary.setText(pad_words.title(draft.rules)))
        self._sections = {"game": self._game_section()}
        self.body.addWidget(self._sections["game"])
        self._open(setup.tab)

    def enter(self) -> None:
        boxes = self.seating.boxes[: self._draft.rules.seats]
        empty = (box for box in boxes if not box.currentText() and self._setup.tab == "game")
        self.offer_focus(next(empty, self.start_button))

    def _game_section(self) -> Cloth:
        draft, note = self._draft, label(role="note", wrap=True)
        form = Form((field(tr("Who is playing?"), self.seating, note), 3))
        add_fields(draft, form.lines, rule_fields(draft))
        games = game_choice(draft)
        cloth = Cloth(draft.settings.felt, (games, 1), (form, 1))
        cloth.centrepiece = games
        notes = {True: tr("Partners face each other."), False: tr("Write them as they sit.")}
        draft.watch(lambda: note.setText(notes[draft.rules.teams]))
        draft.watch(lambda: self.seating.show_rules(draft.rules))
        return cloth

    def _open(self, tab: str) -> None:
        self._setup.tab = tab
        if tab not in self._sections:
            self._sections[tab] = house_section(self._draft)
            self.body.addWidget(self._sections[tab])
        for name, section in self._sections.items():
            section.setVisible(name == tab)
        order_tabs(self)

    def _keep(self, settings: Settings) -> None:
        if settings.saved_rules != self._setup.settings.saved_rules:
            self.rules_saved.emit(settings.saved_rules)
        self._setup.settings = settings

    def _start(self) -> None:
        title = tr("The hands already written do not fit")
        try:
            self._finish(self._draft.rules, self.seating.players)
        except ScorecardError as error:
            tell(self, title, pad_words.refusal(error))
        except OtherGameError:
            tell(
                self, title, tr("That game is written down in another way. Start a new pad for it.")
            )
