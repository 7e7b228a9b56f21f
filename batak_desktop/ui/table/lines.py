"""“Show me”: the hand after the better card and after the worse, played out on the table."""

import dataclasses
from itertools import accumulate
from typing import NamedTuple

from msgspec.structs import replace
from PySide6.QtWidgets import QWidget

from batak_desktop.coach.explain.lines import Lines
from batak_desktop.coach.explain.why import Reason
from batak_desktop.engine.deal import Deal
from batak_desktop.engine.view import View
from batak_desktop.game.about import About
from batak_desktop.game.settings import Settings
from batak_desktop.game.viewpoint import Viewpoint
from batak_desktop.ui.kit.controls.choice import Choice
from batak_desktop.ui.kit.speech import announce, sentences
from batak_desktop.ui.kit.timer import one_shot
from batak_desktop.ui.text import coach_words, table_words, words
from batak_desktop.ui.text.language import tr

from .scene.company import ProfileOf, company_of
from .scene.pace import SPEEDS
from .scene.shot import Shot
from .table import Control, Table, TableSetup, stepping

# For the words that open a line.
_READING_MS = 1500


class Comparison(NamedTuple):
    """It holds no `Match`, so the screen has no hidden card to give away, and no game to change."""

    # Of the seat that is to decide.
    view: View
    about: About
    lines: Lines
    reason: Reason | None = None
    # The seat at the bottom, if that is not the view's.
    bottom: int | None = None


class LinesScreen(Table):
    """Each line plays the trick that makes its point, and then says how the hand would end."""

    def __init__(self, comparison: Comparison, settings: Settings, profile_of: ProfileOf) -> None:
        self._comparison, self._settings = comparison, settings
        seen, lines = comparison.view, comparison.lines
        self._pace = SPEEDS[settings.speed]
        self._cards = lines.better, lines.worse
        start = lines.start(seen)
        self._deals = [list(accumulate(line, Deal.play, initial=start)) for line in self._cards]
        self._points = lines.points(seen, comparison.reason)
        # Which line is on the table, and how many of its cards have been played.
        self.line, self.count = 0, 0
        self._is_running = False
        company = company_of(comparison.about, seen.rules, profile_of)
        titles = (
            coach_words.line_title(cards[0], deals[-1], seen.seat)
            for cards, deals in zip(self._cards, self._deals, strict=True)
        )
        self.choice = Choice(tr("The card to play: Up or Down"), list(enumerate(titles)), 0)
        right: list[Control | QWidget] = [
            self.choice,
            *stepping(lambda moves: self._seek(self.count + moves), self._toggle),
            Control("", "", ("Up",), lambda: self._begin(0)),
            Control("", "", ("Down",), lambda: self._begin(1)),
        ]
        heading = tr("The real cards") if lines.is_real else tr("A likely deal")
        super().__init__(TableSetup(self._shot(), company, settings, right, heading))
        self.choice.chosen.connect(self._begin)
        self.setFocusProxy(self.prompt.button)
        self._timer = one_shot(self, self._advance)

    def enter(self) -> None:
        self._begin(0)
        self.prompt.button.setFocus()

    def leave(self) -> None:
        self._timer.stop()

    def set_covered(self, covered: bool) -> None:
        super().set_covered(covered)
        if covered and self._is_running:
            self._seek(self.count)

    def _shot(self) -> Shot:
        view, bottom = self._comparison.view, self._comparison.bottom
        deal = self._deals[self.line][self.count]
        seen = replace(
            Viewpoint.of(deal, view.seat, view.hand_number, view.totals),
            seat=view.seat if bottom is None else bottom,
            hands=deal.hands,
        )
        shot, first = Shot.of(seen, self._settings, self._trick_lies), self._cards[self.line][0]
        return shot if self.count else dataclasses.replace(shot, marked=frozenset({first}))

    @property
    def _trick_lies(self) -> bool:
        is_whole = self.count > 0 and not self._deals[self.line][self.count].trick
        return is_whole and not self._is_start

    @property
    def _is_start(self) -> bool:
        return self.count in (0, self._points[self.line].start)

    def _begin(self, line: int) -> None:
        self.line = line
        self.choice.set_value(line)
        self._seek(self._points[line].start, running=True)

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
        return count in (self._points[self.line].stop, len(self._cards[self.line]))

    def _seek(self, count: int, running: bool = False) -> None:
        self.count, self._is_running = max(0, min(count, len(self._cards[self.line]))), running
        pace = self._pace
        self.view.present(self._shot(), pace.flight)
        self.show_running(running)
        self._timer.stop()
        if running:
            rest = pace.trick if self._trick_lies else pace.thought
            self._timer.start(_READING_MS if self._is_start else pace.flight + rest)
        self._tell()

    def _tell(self) -> None:
        view, lines = self._comparison.view, self._comparison.lines
        cards, deals = self._cards[self.line], self._deals[self.line]
        played = taken = ""
        if not self._is_start:
            played = table_words.narrate(deals[self.count - 1], cards[self.count - 1], self.names)
        if self._trick_lies:
            winner = table_words.third_person(self.names, deals[self.count].tricks[-1].winner)
            taken = table_words.trick_taken(winner)
        if self._is_start:
            text = tr("Suppose you play {card}.")
            if self.count:
                text = tr("Suppose you play {card}. This is how trick {number} begins.")
            number = len(deals[self.count].tricks) + 1
            text = text.format(card=words.card_sign(cards[0]), number=number)
            caveat = "" if lines.is_real else tr("The other hands are a guess, not the real ones.")
            self.prompt.say(text, caveat, loud=True)
        elif self._is_stop(self.count):
            ending = coach_words.line_ending(deals[-1], view.seat, self.names)
            self.prompt.say(ending, loud=True)
        else:
            self.prompt.say(taken or played)
        self._offer()
        is_news = self._is_start or self._is_stop(self.count)
        announce(self.view, sentences((played, taken, self.prompt.text if is_news else "")))

    def _offer(self) -> None:
        """One button goes through it all."""
        if self.count < (stop := self._points[self.line].stop):
            self.prompt.offer(tr("Skip ahead"), lambda: self._seek(stop))
        elif not self.line:
            text = tr("And with {card}?").format(card=words.card_sign(self._cards[1][0]))
            self.prompt.offer(text, lambda: self._begin(1))
        else:
            self.prompt.offer(tr("Close"), self.back_requested.emit)
