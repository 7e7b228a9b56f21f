"""The settings screen: four tabs and a button that deals."""

from collections.abc import Callable
from concurrent.futures import Future

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QPushButton, QScrollArea, QWidget

from batak_desktop.game.history.companions import Companion
from batak_desktop.game.household import Household
from batak_desktop.game.settings import Settings
from batak_desktop.ui.kit.controls.cloth import Cloth
from batak_desktop.ui.kit.controls.page import Page
from batak_desktop.ui.kit.controls.widgets import Choice, button, label, scroll_area_of, scroll_to
from batak_desktop.ui.kit.speech import told_elsewhere
from batak_desktop.ui.screens.files import Files
from batak_desktop.ui.text.language import tr
from batak_desktop.ui.text.words import game_name, level_name, match_length

from .comfort import comfort_section
from .draft import STANDARD, Draft, RuleSet
from .game import GameSection
from .house import house_section
from .rule_sets import house_summary
from .seating import SeatingSection, seats_in
from .tab_order import order_tabs


class SettingsPage(Page):
    """`section` is "game", "seats", "rules" or "table".

    To rebuild the page in place, pass on the old page's `section` and `focus`.
    """

    changed = Signal(object)
    # Carries the seed that the player typed, or None.
    play_requested = Signal(object)

    def __init__(
        self,
        household: Household,
        companions: Callable[[], Future[list[Companion]]],
        files: Files,
        section: str = "game",
        focus: str = "",
    ) -> None:
        super().__init__(tr("Settings"), width=1600, scrolls=False)
        self._focus = focus
        self._household, self._companions, self._files = household, companions, files
        self._draft = Draft(household.settings, self)
        self._draft.changed.connect(self.changed)
        self._sections: dict[str, Cloth] = {}
        self._game: GameSection | None = None
        tabs = [
            ("game", tr("Game")),
            ("seats", tr("Players")),
            ("rules", tr("House rules")),
            ("table", tr("Settings")),
        ]
        self.tabs = Choice(tr("Settings"), tabs, section)
        self.tabs.chosen.connect(self._open)
        self.header.addWidget(self.tabs)
        self._summary = label(role="note", wrap=True)
        self.deal_button = button(tr("Deal the cards"), self._deal, "primary", "play")
        self.footer.addWidget(self._summary, 1)
        self.footer.addWidget(self.deal_button)
        self._draft.watch(self._summarise)
        self._open(section)

    @property
    def section(self) -> str:
        return self._section

    @property
    def focus(self) -> str:
        """The setting that holds the keyboard, if any."""
        holder: QWidget | None = self.focusWidget()
        while holder and self.isAncestorOf(holder) and not hasattr(Settings, holder.objectName()):
            holder = holder.parentWidget()
        return holder.objectName() if holder and self.isAncestorOf(holder) else ""

    def enter(self) -> None:
        if self._focus and (control := self.findChild(QWidget, self._focus)):
            down = [each for each in control.findChildren(QPushButton) if each.isChecked()]
            self.offer_focus(down[0] if down else control)
            if area := scroll_area_of(control):
                area.ensureWidgetVisible(control)
        elif self._section == "game":
            self.offer_focus(self.deal_button)

    def _open(self, section: str) -> None:
        self._section = section
        builders: dict[str, Callable[[Draft], Cloth]] = {
            "game": self._build_game,
            "seats": lambda draft: SeatingSection(
                draft, self._household, self._companions(), self.body.parentWidget()
            ),
            "rules": house_section,
            "table": lambda draft: comfort_section(draft, self._files),
        }
        if section not in self._sections:
            cloth = self._sections[section] = builders[section](self._draft)
            self._draft.watch(lambda: cloth.set_felt(self._draft.settings.felt))
            self.body.addWidget(cloth)
            order_tabs(self)
        for name, widget in self._sections.items():
            widget.setVisible(name == section)
        self._summary.setVisible(section != "table")
        self.deal_button.setVisible(section != "table")
        self.title.setText(tr("Settings") if section == "table" else tr("New game"))
        for area in self.findChildren(QScrollArea):
            scroll_to(area)

    def _build_game(self, draft: Draft) -> Cloth:
        self._game = GameSection(draft, alone=len(self._household.profiles) == 1)
        self._game.seed_edit.textChanged.connect(self._summarise)
        self._game.seed_edit.returnPressed.connect(self._deal)
        return self._game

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
        if names := [player.name for player in others if player]:
            parts.append(tr("With {names}").format(names=", ".join(names)))
        if draft.rated and all(player.level for player in others if player):
            parts.append(tr("Rated"))
        if draft.rule_set != RuleSet(STANDARD):
            parts.append(tr("House rules: {summary}").format(summary=house_summary(draft)))
        if self._seed:
            parts.append(tr("From a seed"))
        self._summary.setText(" · ".join(parts))
        self.deal_button.setAccessibleDescription(self._summary.text())
        told_elsewhere(self._summary)
