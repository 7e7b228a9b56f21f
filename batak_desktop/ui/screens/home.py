"""The first screen."""

from collections.abc import Callable, Sequence
from concurrent.futures import Future
from functools import partial
from typing import Protocol

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent, QPixmap, QResizeEvent
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QFrame, QMenu, QPushButton, QSizePolicy

from batak_desktop.assets import asset
from batak_desktop.game.household import Household
from batak_desktop.game.summary import Summary
from batak_desktop.game.tournaments.tournament import DEALS, deal_of
from batak_desktop.ui.kit import theme
from batak_desktop.ui.kit.art import images
from batak_desktop.ui.kit.art.felt import paint_table
from batak_desktop.ui.kit.controls.click_guard import CHOOSING
from batak_desktop.ui.kit.controls.widgets import (
    Choice,
    ShortLabel,
    button,
    column,
    icon_button,
    row,
    scale_text,
)
from batak_desktop.ui.kit.futures import when_done
from batak_desktop.ui.kit.screen import Screen
from batak_desktop.ui.kit.theme import SMALLEST
from batak_desktop.ui.text import summary_words, words
from batak_desktop.ui.text.language import LANGUAGES, current_language, tr

from .profiles.switcher import Switcher


class Doors(Protocol):
    def continue_match(self, match_id: str) -> None: ...
    def continue_event(self, event: str) -> None: ...
    def new_game(self) -> None: ...
    def saved_games(self) -> None: ...
    def history(self) -> None: ...
    def coffee_house(self) -> None: ...
    def score_pad(self) -> None: ...
    def players(self) -> None: ...
    def switch_to(self, profile: str) -> None: ...
    def settings(self, section: str) -> None: ...
    def rules(self) -> None: ...
    def guided_hand(self) -> None: ...
    def choose_language(self, code: str) -> None: ...
    def fill_menu(self, menu: QMenu) -> None: ...


class _BigButton(QPushButton):
    """A title over a line of detail."""

    def __init__(self, title: str, on_click: Callable[[], object]) -> None:
        super().__init__()
        self.setAccessibleName(title)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAutoDefault(True)
        self.clicked.connect(lambda: on_click())
        self._title, self._detail = ShortLabel(title, "figure"), ShortLabel(role="note")
        lines = column(self._title, self._detail, spacing=0)
        lines.setContentsMargins(18, 8, 12, 9)
        self.setLayout(lines)

    def dress(self, detail: Sequence[str], primary: bool) -> None:
        self._detail.say(" · ".join(detail))
        self.setAccessibleDescription(", ".join(detail))
        self.setProperty("role", "primary" if primary else "")
        strong, soft = (theme.INK, theme.INK) if primary else (theme.CREAM, theme.MUTED)
        # This also has the button take on its role.
        self.setStyleSheet(f'QLabel {{ color: {strong} }} QLabel[role="note"] {{ color: {soft} }}')


class HomeScreen(Screen):
    def __init__(
        self,
        household: Household,
        last: Future[list[Summary]],
        unfinished: Future[list[Summary]],
        doors: Doors,
    ) -> None:
        """`last` has the match saved last, if any, and is answered before `unfinished`."""
        super().__init__()
        self._settings = household.settings
        self._backdrop: QPixmap | None = None
        self._backdrop_layout: object = None
        self._doors = doors
        self._go_on: Callable[[], object] = lambda: None
        self.continue_button = _BigButton(tr("Continue"), lambda: self._go_on())
        self.new_button = _BigButton(tr("New game"), doors.new_game)
        self.saved_button = button(tr("Saved games"), doors.saved_games)
        self.history_button = button(tr("History"), doors.history)
        self.settings_button = button(tr("Settings"), lambda: doors.settings("table"))
        self.choose_button = button(tr("Choose a game"), lambda: doors.settings("game"))
        self.learn_button = button(tr("Learn to play"), doors.guided_hand)
        rules = button(tr("Rules"), doors.rules)
        language = Choice(tr("Language"), list(LANGUAGES.items()), current_language())
        language.chosen.connect(doors.choose_language)
        more = icon_button("menu", tr("Menu"))
        more.setMenu(QMenu(more))
        doors.fill_menu(more.menu())
        coffee_house = button(tr("Kahvehane", "page"), doors.coffee_house)
        lines = [
            (self.choose_button, self.saved_button),
            (coffee_house, button(tr("Score pad"), doors.score_pad)),
            (self.history_button, button(tr("Players"), doors.players), self.settings_button),
            (self.learn_button, rules),
        ]
        self._small_buttons = [each for line in lines for each in line]
        for each in self._small_buttons:
            each.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._menu = QFrame()
        self._menu.setProperty("role", "floating")
        parts = (self.continue_button, self.new_button)
        rows = (row(*line, spacing=8) for line in lines)
        self._menu.setLayout(column(*parts, *rows, row(language, None, more), spacing=8, margin=16))
        across = row(spacing=0)
        across.addStretch(9)
        across.addLayout(column(None, self._menu, None, spacing=0))
        across.addStretch(1)
        self.setLayout(across)
        self.switcher = self._switcher(household, doors)
        self._list([], None)
        # Until it is known whether there is a match to continue, an Enter is only remembered.
        self._entered_early = False
        when_done(
            unfinished,
            self,
            lambda matches: self._arrived(matches, next(iter(last.result()), None)),
        )

    def _switcher(self, household: Household, doors: Doors) -> Switcher | None:
        """Somebody who plays alone is never asked who they are."""
        if len(household.profiles) < 2:
            return None
        switcher = Switcher(household.profiles, doors.switch_to, doors.players)
        switcher.setParent(self)
        return switcher

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in CHOOSING:
            self._entered_early = True
        else:
            super().keyPressEvent(event)

    def _arrived(self, unfinished: list[Summary], last: Summary | None) -> None:
        self._list(unfinished, last)
        main = self.new_button if self.continue_button.isHidden() else self.continue_button
        # Not hasFocus(), which is false until the system has made the window active.
        had_keyboard = self.window().focusWidget() is self
        self.setFocusProxy(main)
        if had_keyboard:
            main.setFocus()
            if self._entered_early:
                main.click()

    def _list(self, unfinished: list[Summary], last: Summary | None) -> None:
        settings, rules = self._settings, self._settings.rules()
        detail = (
            words.game_name(rules),
            words.match_length(rules),
            words.level_name(settings.opponent_level),
            *([tr("Rated")] if settings.rated and rules.rated else []),
        )
        waiting = self._tournament_left(last) or self._match_left(unfinished)
        self.new_button.dress(detail, primary=not waiting)
        self.continue_button.setHidden(not waiting)
        self.continue_button.dress(waiting, primary=True)
        self.saved_button.setHidden(not unfinished)
        self.saved_button.setText(tr("Saved games ({count})").format(count=len(unfinished)))

    def _match_left(self, unfinished: list[Summary]) -> Sequence[str]:
        if not unfinished:
            return ()
        latest = unfinished[0]
        self._go_on = partial(self._doors.continue_match, latest.id)
        return summary_words.title(latest), summary_words.progress(latest)

    def _tournament_left(self, last: Summary | None) -> Sequence[str]:
        """Only while nothing else has been played since."""
        if last is None or not last.event:
            return ()
        deal = deal_of(last) + (last.status != "playing")
        if deal >= DEALS:
            return ()
        self._go_on = partial(self._doors.continue_event, last.event)
        progress = tr("Deal {number} of {count}").format(number=deal + 1, count=DEALS)
        return tr("Kahvehane", "page"), progress

    def resizeEvent(self, event: QResizeEvent) -> None:
        unit = min(self.width() / SMALLEST[0], self.height() / SMALLEST[1])
        size = (19 if self._settings.large_text else 15) * max(1, unit) ** 0.62
        title = f'QLabel[role="figure"] {{ font-size: {round(1.45 * size)}px; }}'
        scale_text(self._menu, size, title)
        self._menu.setFixedWidth(round(25 * size))
        # Large text in the smallest window leaves less air round the words.
        tall = min(size, self.height() / 30)
        for big in (self.continue_button, self.new_button):
            big.setFixedHeight(round(max(4.4 * tall, 4.1 * size)))
        for small in self._small_buttons:
            small.setFixedHeight(round(2.6 * tall))
        if self.switcher:
            rim = self.height() // 22
            self.switcher.fit(round(0.9 * (self.width() - self._menu.maximumWidth())) - rim, size)
            self.switcher.move(rim, self.height() - rim - self.switcher.height())

    def paintEvent(self, event: QPaintEvent) -> None:
        density = self.devicePixelRatioF()
        layout = self.size(), density, self._menu.x()
        if self._backdrop is None or layout != self._backdrop_layout:
            self._backdrop_layout = layout
            self._backdrop = images.blank(self.size().toSizeF(), density)
            with QPainter(self._backdrop) as painter:
                self._paint_backdrop(painter)
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._backdrop)

    def _paint_backdrop(self, painter: QPainter) -> None:
        whole = QRectF(self.rect())
        rim = whole.height() / 45
        stage = QRectF(rim, rim, self._menu.x() - rim, whole.height() - 2 * rim)
        if self.switcher:
            stage.setBottom(self.switcher.y())
        paint_table(painter, whole, whole.adjusted(rim, rim, -rim, -rim), self._settings.felt)
        side = min(whole.width() / 2, 0.95 * whole.height(), stage.width(), stage.height())
        place = QRectF(0, 0, side, side)
        place.moveCenter(stage.center())
        QSvgRenderer(str(asset("icons", "signboard.svg"))).render(painter, place)
