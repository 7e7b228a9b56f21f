"""“Show me”: the hand after the better card and after the worse, played out on the table."""

from functools import partial
from itertools import accumulate
from typing import NamedTuple

from msgspec.structs import replace
from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QKeySequence, QShortcut

from batak_desktop.coach.explain.lines import Lines, point_made
from batak_desktop.coach.explain.why import Reason
from batak_desktop.engine.deal import Deal
from batak_desktop.engine.view import View
from batak_desktop.game.about import About
from batak_desktop.game.viewpoint import Viewpoint
from batak_desktop.storage.settings import Settings
from batak_desktop.ui.kit.art import images
from batak_desktop.ui.kit.controls.widgets import Choice, column, icon_button
from batak_desktop.ui.kit.screen import Screen
from batak_desktop.ui.kit.speech import announce, sentences
from batak_desktop.ui.text import coach_words, table_words, words
from batak_desktop.ui.text.language import tr

from .bars import Bar, Prompt
from .input.asking import add_reading_keys
from .scene.company import ProfileOf, company_of
from .scene.pace import SPEEDS
from .scene.shot import Shot
from .scene.tableau import tableau_of
from .scene.view import TableView


class Comparison(NamedTuple):
    """It holds no `Match`, so the screen has no hidden card to give away, and no game to change."""

    # Of the seat that is to decide.
    view: View
    about: About
    lines: Lines
    reason: Reason | None = None
    # The seat at the bottom, if that is not the view's.
    bottom: int | None = None


class LinesScreen(Screen):
    """Each line runs until its point is made, and then says how the hand would end."""

    back_requested = Signal()

    def __init__(self, comparison: Comparison, settings: Settings, profile_of: ProfileOf) -> None:
        super().__init__()
        self._comparison, self._settings = comparison, settings
        seen, lines = comparison.view, comparison.lines
        self.match_rules, self._pace = seen.rules, SPEEDS[settings.speed]
        self._cards = lines.better, lines.worse
        start = lines.start(seen)
        self._deals = [list(accumulate(line, Deal.play, initial=start)) for line in self._cards]
        self._stops = [point_made(start, line, comparison.reason) for line in self._cards]
        # Which line is on the table, and how many of its cards have been played.
        self.line, self.count = 0, 0
        self._is_running = False
        company = company_of(comparison.about, seen.rules, profile_of)
        self._names = company.names
        self.view = TableView(self._shot(), company, settings)
        self.prompt = Prompt(self.view)
        add_reading_keys(self.view)
        self._timer = QTimer(self)
        self._timer.setSingleShot(True)
        self._timer.timeout.connect(self._advance)
        self._build_bar()
        self.setLayout(column(self.view))
        self.setFocusProxy(self.prompt.button)
        self.view.laid_out.connect(self._fit)

    def enter(self) -> None:
        self._begin(0)
        self.prompt.button.setFocus()

    def leave(self) -> None:
        self._timer.stop()

    def set_covered(self, covered: bool) -> None:
        self.bar.setEnabled(not covered)
        if covered and self._is_running:
            self._seek(self.count)

    def _build_bar(self) -> None:
        seat = self._comparison.view.seat
        titles = (
            coach_words.line_title(cards[0], deals[-1], seat)
            for cards, deals in zip(self._cards, self._deals, strict=True)
        )
        self.choice = Choice(tr("The card to play: Up or Down"), list(enumerate(titles)), 0)
        self.choice.chosen.connect(self._begin)
        controls = (
            ("back", tr("Back"), "Esc", self.back_requested.emit),
            ("previous", tr("Previous move"), "Left", lambda: self._seek(self.count - 1)),
            ("play", tr("Play or pause"), "P", self._toggle),
            ("next", tr("Next move"), "Right", lambda: self._seek(self.count + 1)),
        )
        self.buttons = {}
        for icon, name, key, action in controls:
            self.buttons[icon] = icon_button(icon, f"{name} ({key})", action)
            QShortcut(QKeySequence(key), self, self.buttons[icon].click)
        for key, line in (("Up", 0), ("Down", 1)):
            QShortcut(QKeySequence(key), self, partial(self._begin, line))
        back, *transport = self.buttons.values()
        self.bar = Bar(self.view, [back], [self.choice, *transport])
        self.bar.game.hide()

    def _fit(self) -> None:
        self.bar.display(self.view.shot.viewpoint, "", self.view.table)
        is_real = self._comparison.lines.is_real
        self.bar.hand.setText(tr("The real cards") if is_real else tr("A likely deal"))
        self.prompt.place(self.view.table)

    def _shot(self) -> Shot:
        view, _, lines, _, bottom = self._comparison
        deal = self._deals[self.line][self.count]
        # A guessed hand stays face down, so that nobody takes it for the real one.
        seen = replace(
            Viewpoint.of(deal, view.seat, view.hand_number, view.totals),
            seat=view.seat if bottom is None else bottom,
            hands=tuple(
                hand if lines.is_real or known is not None else None
                for hand, known in zip(deal.hands, view.hands, strict=True)
            ),
        )
        tableau = tableau_of(seen, self._settings, sweep_last_trick=not self._trick_lies)
        marked = [] if self.count else [self._cards[self.line][0]]
        if self._trick_lies:
            marked = [card for seat, card in tableau.trick if seat == deal.tricks[-1].winner]
        return Shot(seen, tableau, deal.turn, frozenset(marked))

    @property
    def _trick_lies(self) -> bool:
        return self.count > 0 and not self._deals[self.line][self.count].trick

    def _begin(self, line: int) -> None:
        self.line = line
        self.choice.set_value(line)
        self._seek(0, running=True)

    def _toggle(self) -> None:
        if self._is_running:
            self._seek(self.count)
        elif self.count == len(self._cards[self.line]):
            self._begin(self.line)
        else:
            self._advance()

    def _advance(self) -> None:
        self._seek(self.count + 1, running=not self._is_stop(self.count + 1))

    def _is_stop(self, count: int) -> bool:
        return count in (self._stops[self.line], len(self._cards[self.line]))

    def _seek(self, count: int, running: bool = False) -> None:
        self.count, self._is_running = max(0, min(count, len(self._cards[self.line]))), running
        pace = self._pace
        self.view.present(self._shot(), pace.flight)
        self.buttons["play"].setIcon(images.icon("pause" if running else "play"))
        self._timer.stop()
        if running:
            rest = pace.trick if self._trick_lies else pace.thought
            self._timer.start(pace.flight + rest if self.count else pace.moment)
        self._tell()

    def _tell(self) -> None:
        view, lines = self._comparison.view, self._comparison.lines
        cards, deals = self._cards[self.line], self._deals[self.line]
        played = taken = ""
        if self.count:
            played = table_words.narrate(deals[self.count - 1], cards[self.count - 1], self._names)
        if self._trick_lies:
            winner = table_words.third_person(self._names, deals[self.count].tricks[-1].winner)
            taken = table_words.trick_taken(winner)
        if not self.count:
            text = tr("Suppose you play {card}.").format(card=words.card_sign(cards[0]))
            caveat = "" if lines.is_real else tr("The hidden cards are only a guess.")
            self.prompt.say(text, caveat, loud=True)
        elif self._is_stop(self.count):
            ending = coach_words.line_ending(deals[-1], view.seat, self._names)
            self.prompt.say(ending, loud=True)
        else:
            self.prompt.say(taken or played)
        self._offer()
        is_news = not self.count or self._is_stop(self.count)
        announce(self.view, sentences((played, taken, self.prompt.text if is_news else "")))

    def _offer(self) -> None:
        """One button goes through it all."""
        if self.count < self._stops[self.line]:
            self.prompt.offer(tr("Skip ahead"), lambda: self._seek(self._stops[self.line]))
        elif not self.line:
            text = tr("And with {card}?").format(card=words.card_sign(self._cards[1][0]))
            self.prompt.offer(text, lambda: self._begin(1))
        else:
            self.prompt.offer(tr("Close"), self.back_requested.emit)
