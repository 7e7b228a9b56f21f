"""What the pages of the Kahvehane share: a cloth, a line of news, and one main thing to do."""

from collections.abc import Callable

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox, QPushButton, QWidget

from batak_desktop.engine.variants import VARIANTS
from batak_desktop.game.tournaments.history import TournamentHistory
from batak_desktop.game.tournaments.results import Results
from batak_desktop.ui.kit import theme
from batak_desktop.ui.kit.controls.cloth import Cloth
from batak_desktop.ui.kit.controls.layouts import add
from batak_desktop.ui.kit.controls.page import Page
from batak_desktop.ui.kit.controls.tab_order import order_tabs
from batak_desktop.ui.kit.controls.widgets import button, label
from batak_desktop.ui.kit.speech import name_drop_down, told_elsewhere
from batak_desktop.ui.text.language import tr
from batak_desktop.ui.text.words import variant_name

from .live import LiveTournaments


class TournamentPage(Page):
    """Give it `display`, which is called again whenever the field has played a deal."""

    # Each with a tournament.
    play_requested = Signal(object)
    results_requested = Signal(object)

    def __init__(self, title: str, live: LiveTournaments) -> None:
        super().__init__(title, width=1600, scrolls=False)
        self.live, self.history = live, TournamentHistory()
        self.is_filled = False
        self.cloth = Cloth(live.household.settings.felt)
        self.body.addWidget(self.cloth)
        self.news = label(wrap=True)
        self._action: Callable[[], object] = lambda: None
        self.main_button = button("", lambda: self._action(), "primary")
        self.main_button.hide()
        add(self.footer, (self.news, 1), self.main_button)

    def enter(self) -> None:
        self.live.follow(self, self._take)

    def display(self) -> None:
        raise NotImplementedError

    def first_stop(self) -> QWidget:
        return self.back_button if self.main_button.isHidden() else self.main_button

    def offer(self, news: str, text: str = "", action: Callable[[], object] = lambda: None) -> None:
        self.news.setText(news)
        told_elsewhere(self.news, is_told=bool(text))
        self.main_button.setText(text)
        self.main_button.setAccessibleDescription(news)
        self.main_button.setVisible(bool(text))
        self._action = action

    def offer_to_play(self, news: str, results: Results) -> None:
        text = tr("Continue") if results.is_begun else tr("Deal the cards")
        self.offer(news, text, lambda: self.play_requested.emit(results.tournament))

    def stress_news(self, is_verdict: bool) -> None:
        """The end of a season or a challenge is more than a line of news."""
        loud = f"color: {theme.BRASS_LIGHT}; font-weight: bold;"
        self.news.setStyleSheet(loud if is_verdict else "")

    def add_button(self, text: str, on_click: Callable[[], object], icon: str = "") -> QPushButton:
        """Beside the main one, and hidden at first."""
        added = button(text, on_click, icon=icon)
        added.hide()
        self.footer.insertWidget(self.footer.count() - 1, added)
        return added

    def _take(self, history: TournamentHistory) -> None:
        self.history = history
        self.display()
        if not self.is_filled:
            self.is_filled = True
            order_tabs(self)
            self.offer_focus(self.first_stop())


class GameBox(QComboBox):
    """`chosen` reports only the player's choices."""

    chosen = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        name_drop_down(self, tr("Game", "variant"))
        for variant in VARIANTS:
            self.addItem(variant_name(variant), variant)
        self.activated.connect(lambda _: self.chosen.emit(self.currentData()))

    def set_variant(self, variant: str) -> None:
        self.setCurrentIndex(self.findData(variant))
