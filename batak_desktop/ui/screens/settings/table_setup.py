"""Setting up a table: the game, who sits where, the house rules, and a button that deals."""

from collections.abc import Callable
from concurrent.futures import Future

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QScrollArea

from batak_desktop.game.history.companions import Companion
from batak_desktop.game.household import Household
from batak_desktop.game.players import people_among
from batak_desktop.ui.kit.controls.choice import Choice
from batak_desktop.ui.kit.controls.cloth import Cloth
from batak_desktop.ui.kit.controls.layouts import add, scroll_to
from batak_desktop.ui.kit.controls.page import Page
from batak_desktop.ui.kit.controls.tab_order import order_tabs
from batak_desktop.ui.kit.controls.widgets import button, label
from batak_desktop.ui.kit.speech import told_elsewhere
from batak_desktop.ui.text.language import tr
from batak_desktop.ui.text.names import player_name
from batak_desktop.ui.text.words import game_name, level_name, match_length

from .draft import Draft
from .game import GameSection
from .house import house_section
from .seating import SeatingSection, seats_in


class TableSetupPage(Page):
    """`section` is "game", "seats" or "rules"."""

    changed = Signal(object)
    # Carries the seed that the player typed, or None.
    play_requested = Signal(object)
    new_profile_requested = Signal()

    def __init__(
        self,
        household: Household,
        companions: Callable[[], Future[list[Companion]]],
        section: str = "game",
    ) -> None:
        super().__init__(tr("Set up a table"), width=1600, scrolls=False)
        self._household, self._companions = household, companions
        self._draft = Draft(household.settings, self)
        self._draft.changed.connect(self.changed)
        self._sections: dict[str, Cloth] = {}
        self._game: GameSection | None = None
        tabs = [("game", tr("Game")), ("seats", tr("Seats")), ("rules", tr("House rules"))]
        self.tabs = Choice(tr("Set up a table"), tabs, section)
        self.tabs.chosen.connect(self._open)
        self.header.addWidget(self.tabs)
        self._summary = label(role="note", wrap=True)
        self.deal_button = button(tr("Deal the cards"), self._deal, "primary", "play")
        add(self.footer, (self._summary, 1), self.deal_button)
        self._draft.watch(self._summarise)
        self._open(section)

    def enter(self) -> None:
        if self.section == "game":
            self.offer_focus(self.deal_button)

    def _open(self, section: str) -> None:
        self.section = section
        builders: dict[str, Callable[[Draft], Cloth]] = {
            "game": self._build_game,
            "seats": self._build_seats,
            "rules": house_section,
        }
        if section not in self._sections:
            self._sections[section] = builders[section](self._draft)
            self.body.addWidget(self._sections[section])
            order_tabs(self)
        for name, widget in self._sections.items():
            widget.setVisible(name == section)
        for area in self.findChildren(QScrollArea):
            scroll_to(area)

    def _build_game(self, draft: Draft) -> Cloth:
        self._game = GameSection(draft)
        self._game.seed_edit.textChanged.connect(self._summarise)
        self._game.seed_edit.returnPressed.connect(self._deal)
        return self._game

    def _build_seats(self, draft: Draft) -> Cloth:
        seats = SeatingSection(draft, self._household, self._companions(), self.body.parentWidget())
        seats.new_profile_requested.connect(self.new_profile_requested)
        return seats

    @property
    def _seed(self) -> str | None:
        return self._game.seed if self._game else None

    def _deal(self) -> None:
        self.play_requested.emit(self._seed)

    def _summarise(self) -> None:
        draft, rules = self._draft, self._draft.rules
        others = seats_in(draft, self._household)[1:]
        parts = [game_name(rules), match_length(rules)]
        if None in others:
            parts.append(level_name(draft.settings.opponent_level))
        if names := [player_name(player) for player in others if player]:
            parts.append(tr("With {names}").format(names=", ".join(names)))
        if draft.rated and not people_among(others):
            parts.append(tr("Rated"))
        if draft.house_summary:
            parts.append(draft.house_summary)
        if self._seed:
            parts.append(tr("From a seed"))
        self._summary.setText(" · ".join(parts))
        self.deal_button.setAccessibleDescription(self._summary.text())
        told_elsewhere(self._summary)
