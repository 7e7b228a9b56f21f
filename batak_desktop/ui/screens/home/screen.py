"""The home screen: what to play now, and the ways to everything else."""

from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from typing import NamedTuple, Protocol

from PySide6.QtCore import QRectF
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QFrame, QMenu, QSizePolicy

from batak_desktop.game.household import Household
from batak_desktop.game.puzzles.progress import Progress, PuzzleNote
from batak_desktop.game.seating import opponents_level
from batak_desktop.game.summary import Summary
from batak_desktop.game.tournaments.daily import today
from batak_desktop.game.tournaments.history import TournamentHistory
from batak_desktop.game.tournaments.tournament import DEALS, deal_of
from batak_desktop.ui.kit.art import images
from batak_desktop.ui.kit.art.drawing import square
from batak_desktop.ui.kit.art.felt import Backdrop, paint_table
from batak_desktop.ui.kit.controls.choice import Choice
from batak_desktop.ui.kit.controls.click_guard import CHOOSING
from batak_desktop.ui.kit.controls.layouts import column, floating, row
from batak_desktop.ui.kit.controls.widgets import button, icon_button, scale_text, with_menu
from batak_desktop.ui.kit.futures import when_done
from batak_desktop.ui.kit.screen import Screen
from batak_desktop.ui.kit.theme import SMALLEST
from batak_desktop.ui.screens.profiles.switcher import ProfileSwitcher
from batak_desktop.ui.screens.settings.draft import Draft
from batak_desktop.ui.text import summary_words, words
from batak_desktop.ui.text.language import LANGUAGES, current_language, dotted, tr
from batak_desktop.ui.text.names import player_name

from .big_button import BigButton
from .today import challenge_in, waiting_on


class HomeRoutes(Protocol):
    def continue_match(self, match_id: str) -> None: ...
    def continue_event(self, event: str) -> None: ...
    def new_game(self) -> None: ...
    def saved_games(self) -> None: ...
    def history(self) -> None: ...
    def coffee_house(self) -> None: ...
    def score_pad(self) -> None: ...
    def players(self) -> None: ...
    def switch_to(self, profile: str) -> None: ...
    def set_up_table(self, section: str) -> None: ...
    def settings(self) -> None: ...
    def guided_hand(self) -> None: ...
    def choose_language(self, code: str) -> None: ...
    def fill_menu(self, menu: QMenu) -> None: ...


class HomeFacts(NamedTuple):
    """Each is answered before the next."""

    # The match that was saved last, if any.
    last: Future[list[Summary]]
    unfinished: Future[list[Summary]]
    puzzles: Future[list[PuzzleNote]]
    tournaments: Future[TournamentHistory]


class HomeScreen(Screen):
    shows_today = True

    def __init__(self, household: Household, facts: HomeFacts, routes: HomeRoutes) -> None:
        super().__init__()
        self._settings, self._facts, self._routes = household.settings, facts, routes
        self._backdrop = Backdrop()
        self._go_on: Callable[[], object] = lambda: None
        self.continue_button = BigButton(tr("Continue"), lambda: self._go_on())
        self.new_button = BigButton(tr("New game"), routes.new_game)
        self.coffee_house_button = BigButton(tr("Kahvehane", "page"), routes.coffee_house)
        self.saved_button = button(tr("Saved games"), routes.saved_games, "quiet")
        self._learn = button(tr("Learn to play"), routes.guided_hand)
        self._language = Choice(tr("Language"), list(LANGUAGES.items()), current_language())
        self._language.chosen.connect(routes.choose_language)
        self._menu = self._lay_out_menu()
        self.setLayout(
            row((None, 9), column(None, self._menu, None, spacing=0), (None, 1), spacing=0)
        )
        self.switcher = self._switcher(household, routes)
        for each in (self.continue_button, self.saved_button, self._learn, self._language):
            each.hide()
        self.new_button.say(*self._new_game(), role="primary")
        # Until it is known whether there is a match to continue, an Enter is only remembered.
        self._entered_early = False
        when_done(facts.unfinished, self, self._show_matches)
        when_done(facts.tournaments, self, self._show_today)

    def _lay_out_menu(self) -> QFrame:
        routes = self._routes
        tables = (
            button(tr("Set up a table"), lambda: routes.set_up_table("game")),
            button(tr("Play together"), lambda: routes.set_up_table("seats")),
        )
        others = (
            button(tr("Score pad"), routes.score_pad, "quiet"),
            button(tr("History"), routes.history, "quiet"),
            button(tr("Settings"), routes.settings, "quiet"),
        )
        self._small_buttons = (self.saved_button, self._learn, *tables, *others)
        for each in self._small_buttons:
            each.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        more = icon_button("menu", tr("Menu"))
        routes.fill_menu(with_menu(more))
        playing = self.continue_button, self.saved_button, self.new_button, row(*tables, spacing=8)
        rest = self._learn, self.coffee_house_button, row(*others, more, spacing=0)
        language = row(None, self._language, None)
        return floating(column(*playing, *rest, language, spacing=8, margin=14))

    def _switcher(self, household: Household, routes: HomeRoutes) -> ProfileSwitcher | None:
        """Somebody who plays alone is never asked who they are."""
        if len(household.profiles) < 2:
            return None
        switcher = ProfileSwitcher(household.profiles, routes.switch_to, routes.players)
        switcher.setParent(self)
        return switcher

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in CHOOSING:
            self._entered_early = True
        else:
            super().keyPressEvent(event)

    def _show_matches(self, unfinished: list[Summary]) -> None:
        last = next(iter(self._facts.last.result()), None)
        event = self._tournament_left(last)
        if waiting := event or self._match_left(unfinished):
            self.continue_button.say(*waiting, role="primary")
            self.continue_button.show()
            self.new_button.say(*self._new_game())
        self.saved_button.setText(tr("Saved games ({count})").format(count=len(unfinished)))
        self.saved_button.setVisible(len(unfinished) > (0 if event else 1))
        # Once someone has played, these are in the menu and in Settings.
        self._learn.setVisible(last is None)
        self._language.setVisible(last is None)
        main = self.new_button if self.continue_button.isHidden() else self.continue_button
        # Not hasFocus(), which is false until the system has made the window active.
        had_keyboard = self.window().focusWidget() is self
        self.setFocusProxy(main)
        if had_keyboard:
            main.setFocus()
            if self._entered_early:
                main.click()

    def _show_today(self, history: TournamentHistory) -> None:
        progress = Progress(self._facts.puzzles.result(), lambda _: None)
        challenge, waiting = challenge_in(history), waiting_on(today(), history, progress)
        if challenge or waiting:
            self.coffee_house_button.say(challenge or waiting, challenge and waiting, role="news")
        else:
            self.coffee_house_button.say(tr("The league, challenges and puzzles"))

    def _new_game(self) -> tuple[str, str]:
        draft = Draft(self._settings, self)
        level = words.level_name(opponents_level(self._settings))
        detail = words.game_name(draft.rules), words.match_length(draft.rules), level
        more = (tr("Rated") if draft.rated else "", draft.house_summary)
        return " · ".join(detail), dotted(*more)

    def _match_left(self, unfinished: list[Summary]) -> tuple[str, str] | None:
        if not unfinished:
            return None
        latest = unfinished[0]
        self._go_on = partial(self._routes.continue_match, latest.id)
        return summary_words.title_and_progress(latest), _company(latest)

    def _tournament_left(self, last: Summary | None) -> tuple[str, str] | None:
        """Only while nothing else has been played since."""
        if last is None or not last.event:
            return None
        deal = deal_of(last) + (last.status != "playing")
        if deal >= DEALS:
            return None
        self._go_on = partial(self._routes.continue_event, last.event)
        progress = tr("Deal {number} of {count}").format(number=deal + 1, count=DEALS)
        return " · ".join((tr("Kahvehane", "page"), progress)), _company(last)

    def resizeEvent(self, event: QResizeEvent) -> None:
        unit = min(self.width() / SMALLEST[0], self.height() / SMALLEST[1])
        size = (19 if self._settings.large_text else 15) * max(1, unit) ** 0.62
        title = f'QLabel[role="figure"] {{ font-size: {round(1.45 * size)}px; }}'
        scale_text(self._menu, size, title)
        self._menu.setFixedWidth(round(26 * size))
        # Large text in the smallest window leaves less air round the words.
        tall = min(size, self.height() / 30)
        for big in (self.continue_button, self.new_button, self.coffee_house_button):
            big.fit(size)
        for small in self._small_buttons:
            small.setFixedHeight(round(2.5 * tall))
        if self.switcher:
            rim = self.height() // 22
            self.switcher.fit(round(0.9 * (self.width() - self._menu.maximumWidth())) - rim, size)
            self.switcher.move(rim, self.height() - rim - self.switcher.height())

    def paintEvent(self, event: QPaintEvent) -> None:
        self._backdrop.paint(self, self._draw_table, self._menu.x())

    def _draw_table(self, painter: QPainter, whole: QRectF) -> None:
        rim = whole.height() / 45
        stage = QRectF(rim, rim, self._menu.x() - rim, whole.height() - 2 * rim)
        if self.switcher:
            stage.setBottom(self.switcher.y())
        paint_table(painter, whole, whole.adjusted(rim, rim, -rim, -rim), self._settings.felt)
        side = min(whole.width() / 2, 0.95 * whole.height(), stage.width(), stage.height())
        place = square(stage.center(), side)
        images.draw(painter, "icons/signboard", place)


def _company(match: Summary) -> str:
    others = (each for seat, each in enumerate(match.players) if seat != match.seat or match.absent)
    return tr("With {names}").format(
        names=", ".join(player_name(each) or tr("Guest") for each in others)
    )
