"""The Puzzles page: the day's puzzle, the ideas, and the collection with what has been solved."""

from dataclasses import dataclass, field
from datetime import date

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QComboBox, QPushButton

from batak_desktop.engine.variants import VARIANTS
from batak_desktop.game.puzzles.progress import Progress, Result
from batak_desktop.game.puzzles.puzzle import Grade, Puzzle, collection, of_the_day
from batak_desktop.game.puzzles.selection import TOPICS, Selection, Topic
from batak_desktop.game.settings import Settings
from batak_desktop.ui.kit import theme
from batak_desktop.ui.kit.controls.choice import Choice
from batak_desktop.ui.kit.controls.cloth import Cloth, Form, ruling
from batak_desktop.ui.kit.controls.layouts import Part, add, clear, column, row
from batak_desktop.ui.kit.controls.page import Page
from batak_desktop.ui.kit.controls.tab_order import tab_through
from batak_desktop.ui.kit.controls.widgets import ShortLabel, button, drop_down, label
from batak_desktop.ui.kit.speech import told_elsewhere
from batak_desktop.ui.screens.review.move_strip import MoveStrip
from batak_desktop.ui.text import puzzle_words, words
from batak_desktop.ui.text.language import number, tr

from .tiles import PuzzleTiles, caption, outline_of


@dataclass
class PuzzlesBookmark:
    """Where the player was, for coming back from a puzzle."""

    selection: Selection = field(default_factory=Selection)
    puzzle: Puzzle | None = None


class PuzzlesPage(Page):
    # The puzzle, and the day whose puzzle it is, or None.
    puzzle_requested = Signal(object, object)
    own_requested = Signal()
    shows_today = True

    def __init__(
        self, progress: Progress, settings: Settings, bookmark: PuzzlesBookmark, today: date
    ) -> None:
        super().__init__(tr("Puzzles"), width=1400, scrolls=False)
        self._progress, self._settings, self._bookmark = progress, settings, bookmark
        chosen = bookmark.selection
        self.tally = ShortLabel()
        solved = sum(map(progress.has_solved, collection()))
        self.tally.say(self._tally(), brief=f"{number(solved)} / {number(len(collection()))}")
        self.tally.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self.games = self._games()
        self.next = button(tr("Next puzzle"), self._go_on, "primary")
        add(self.header, self.games, self.next)
        grades = [(grade, puzzle_words.grade_name(grade)) for grade in Grade]
        self.grades = Choice(tr("Difficulty"), [(None, tr("All")), *grades], chosen.grade)
        self.grades.chosen.connect(lambda grade: self._select(grade=grade and Grade(grade)))
        self._counts = {topic: label() for topic in (None, *TOPICS)}
        told_elsewhere(*self._counts.values())
        self.topics = Choice(tr("Idea"), [(t, self._topic(t)) for t in self._counts], chosen.topic)
        self.topics.box.setDirection(QBoxLayout.Direction.TopToBottom)
        self.topics.box.setSpacing(0)
        self.topics.chosen.connect(lambda topic: self._select(topic=topic))
        self.advice = label(wrap=True)
        ideas = label(tr("Ideas"), "heading")
        self.own = button("", self.own_requested.emit)
        self.own.hide()
        self._form = Form(*self._day(today), self.own, ruling(), ideas, self.topics, None)
        self._place = column()
        shelf = column(row(self.grades, (self.tally, 1)), self.advice, (self._place, 1), spacing=6)
        self.body.addWidget(Cloth(settings.felt, self._form, shelf), 1)
        self.topics.setStyleSheet(
            f"""QPushButton {{ text-align: left; }}
            QLabel {{ color: {theme.INK_MUTED}; font-size: {theme.text_size() - 2}px; }}"""
        )
        self._lay_out_puzzles()
        is_day_due = bookmark == PuzzlesBookmark() and not progress.has_done(today)
        self.setFocusProxy(self.daily if is_day_due else self.tiles)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Large text in a small window must leave room for two puzzles abreast."""
        self._form.setFixedWidth(min(21 * theme.text_size(), round(0.4 * self.width())))

    def show_own(self, due: int) -> None:
        """How many puzzles from the player's own mistakes are due today."""
        self.own.setText(tr("From your own games: {count}").format(count=due))
        self.own.setVisible(due > 0)

    def _tally(self) -> str:
        results = [self._progress.result(each) for each in collection()]
        at_once = results.count(Result.AT_ONCE)
        text = tr("Solved: {solved} / {count}")
        if at_once:
            text = tr("Solved: {solved} / {count} · at the first try: {at_once}")
        solved = at_once + results.count(Result.SOLVED)
        return text.format(solved=number(solved), count=number(len(results)), at_once=at_once)

    def _day(self, today: date) -> list[Part]:
        puzzle, is_done = of_the_day(collection(), today), self._progress.has_done(today)
        hand, to_take, left = outline_of(puzzle, self._settings)
        goal = label(puzzle_words.goal(to_take, left), "strong", wrap=True)
        about = tr("Solved. There is another tomorrow.") if is_done else caption(puzzle)
        note = label(about, "note", wrap=True)
        self.daily = button(
            tr("Solve it again") if is_done else tr("Solve it"),
            lambda: self.puzzle_requested.emit(puzzle, today),
        )
        heading = label(tr("Puzzle of the day"), "heading")
        self.daily.setAccessibleDescription(f"{heading.text()}. {goal.text()}. {note.text()}")
        told_elsewhere(goal, note)
        cards = MoveStrip(hand, self._settings.four_colour)
        return [heading, cards, column(goal, note, spacing=0), self.daily]

    def _games(self) -> QComboBox:
        games = {None: tr("All games")} | {name: words.variant_name(name) for name in VARIANTS}
        chosen = self._bookmark.selection.variant
        box = drop_down(tr("Game"), games, chosen, lambda name: self._select(variant=name))
        box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        box.setMinimumWidth(6 * theme.text_size())
        return box

    def _topic(self, topic: Topic | None) -> QPushButton:
        each = button(puzzle_words.topic_words(topic).name if topic else tr("All"), role="quiet")
        each.setLayout(row(None, self._counts[topic]))
        self._counts[topic].setContentsMargins(0, 0, 8, 0)
        return each

    def _select(self, **changes: object) -> None:
        self._bookmark.selection = self._bookmark.selection._replace(**changes)  # type: ignore[arg-type]
        self._bookmark.puzzle = None
        self._lay_out_puzzles()

    def _lay_out_puzzles(self) -> None:
        chosen, progress = self._bookmark.selection, self._progress
        puzzles = chosen.of(collection())
        for topic, count in self._counts.items():
            these = chosen._replace(topic=topic).of(collection())
            count.setText(f"{sum(map(progress.has_solved, these))} / {len(these)}")
            ink = f"color: {theme.PAPER}" if topic == chosen.topic else ""
            if ink != count.styleSheet():
                count.setStyleSheet(ink)
            self.topics.buttons[topic].setAccessibleDescription(count.text())
        advice = puzzle_words.topic_words(chosen.topic).advice if chosen.topic else ""
        self.advice.setText(advice if puzzles else tr("There is no such puzzle yet."))
        self.advice.setVisible(bool(self.advice.text()))
        self.setFocusProxy(None)  # type: ignore[arg-type]
        clear(self._place)
        self.tiles = PuzzleTiles(puzzles, progress, self._settings)
        self.tiles.chosen.connect(lambda puzzle: self.puzzle_requested.emit(puzzle, None))
        self._place.addWidget(self.tiles)
        self._upcoming = progress.next_in(puzzles)
        self.next.setEnabled(self._upcoming is not None)
        if here := next((p for p in (self._bookmark.puzzle, self._upcoming) if p in puzzles), None):
            self.tiles.go_to(puzzles.index(here))
        choices = *self.topics.buttons.values(), *self.grades.buttons.values()
        tab_through(
            self.back_button, self.games, self.next, self.daily, self.own, *choices, self.tiles
        )

    def _go_on(self) -> None:
        self.puzzle_requested.emit(self._upcoming, None)
