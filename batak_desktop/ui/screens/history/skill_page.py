"""The history's page of skill: one game's level and curve, where its points go, and what to do."""

from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox, QPushButton, QWidget

from batak_desktop.engine import Rules
from batak_desktop.game.puzzles.selection import TOPIC_FOR
from batak_desktop.game.reviews.skills import GameSkill
from batak_desktop.ui.kit import theme
from batak_desktop.ui.kit.controls.layouts import Part, clear, column, holding, row, scrolling
from batak_desktop.ui.kit.controls.tab_order import tab_through
from batak_desktop.ui.kit.controls.widgets import button, label
from batak_desktop.ui.kit.speech import describe_by, name_drop_down
from batak_desktop.ui.text.failure_words import cause_text
from batak_desktop.ui.text.language import number, tr
from batak_desktop.ui.text.words import level_name, variant_name

from . import skill_words
from .figures import section
from .skill import SkillBoard
from .skill_curve import FEWEST_HANDS_FOR_A_CURVE, SkillChart
from .slate import ChalkedFact, Slate


class SkillPage(QWidget):
    # With a variant.
    game_chosen = Signal(str)
    # With a level.
    table_requested = Signal(str)
    # With a `Habit`.
    practice_requested = Signal(object)
    own_puzzles_requested = Signal()
    new_game_requested = Signal()

    def __init__(self, variant: str | None) -> None:
        """It opens on `variant`, or else on the game most played."""
        super().__init__()
        self._variant, self._table, self._puzzles_due = variant, "", 0
        self._games: Sequence[GameSkill] = ()
        self.choice = QComboBox()
        name_drop_down(self.choice, tr("Game", "variant"))
        self.choice.activated.connect(self._choose)
        self.board = SkillBoard()
        self.status = label("", "note", wrap=True)
        self._lines = column(spacing=round(0.8 * theme.text_size()), margin=4)
        self._chalked = holding(self._lines)
        self.area = scrolling(self._chalked)
        self.area.setAccessibleName(tr("Where your points go"))
        self.setLayout(row((Slate(self.choice, self.board, self.status), 2), (Slate(self.area), 3)))
        self.choice.hide()
        self.status.hide()

    def display(self, games: Sequence[GameSkill], table: str, puzzles_due: int) -> None:
        """`table` is the level of the player's opponents."""
        self._games, self._table, self._puzzles_due = games, table, puzzles_due
        variants = [each.variant for each in games]
        self.choice.clear()
        self.choice.addItems([*map(variant_name, variants)])
        self.choice.setCurrentIndex(
            variants.index(self._variant) if self._variant in variants else 0
        )
        self.choice.setVisible(bool(games))
        self._show_game()

    def show_judging(self, waiting: int, error: BaseException | None) -> None:
        text = tr("Hands still to be judged: {count}").format(count=waiting) if waiting else ""
        if error and not waiting:
            text = tr("Some hands could not be judged.") + " " + cause_text(error)
        self.status.setText(text)
        self.status.setVisible(bool(text))

    def _choose(self, index: int) -> None:
        self._variant = self._games[index].variant
        self.game_chosen.emit(self._variant)
        self._show_game()

    def _show_game(self) -> None:
        game = self._games[self.choice.currentIndex()] if self._games else None
        self.board.display(self._games, game)
        if self._chalked.isAncestorOf(self.focusWidget() or self):
            self.area.setFocus()
        clear(self._lines)
        self._stops: list[QWidget] = [self.choice, self.board.area, self.area]
        if game:
            self._add_details(game)
        else:
            play = button(tr("New game"), self.new_game_requested.emit, "primary")
            text = tr("Here you will see where your points go, and what to practise.")
            self._lines.addWidget(section(tr("Where your points go"), *self._offer(text, play)))
            self._lines.addStretch(1)
        describe_by(self.area, self._chalked)
        tab_through(*self._stops)

    def _add_details(self, game: GameSkill) -> None:
        self._lines.addWidget(self._losses(game))
        if advice := [*self._table_advice(game), *self._practice(game)]:
            self._lines.addWidget(section(tr("What next"), *advice))
        if game.skill and len(game.hands) >= FEWEST_HANDS_FOR_A_CURVE:
            self._stops.append(chart := SkillChart(game))
            self._lines.addWidget(chart, 1)
        else:
            self._lines.addStretch(1)

    def _losses(self, game: GameSkill) -> QWidget:
        rules = Rules.for_variant(game.variant)
        facts = (
            ChalkedFact(
                skill_words.part_name(part, rules), number(lost, 1 + (rules.trick_points == 1))
            )
            for part, lost in game.losses().items()
        )
        note = tr("Expected points lost a hand, against the best choice that you could have made.")
        return section(tr("Where your points go"), *facts, label(note, "note", wrap=True))

    def _table_advice(self, game: GameSkill) -> list[Part]:
        if not (better := game.better_table(self._table)):
            return []
        change = tr("Change the table to {level}").format(level=level_name(better))
        move = button(change, lambda: self.table_requested.emit(better))
        return self._offer(skill_words.table_advice(self._table, better), move)

    def _practice(self, game: GameSkill) -> list[Part]:
        parts: list[Part] = []
        if habit := game.habit():
            way = tr("Solve puzzles on it") if habit.kind in TOPIC_FOR else tr("Try it again")
            practise = button(way, lambda: self.practice_requested.emit(habit))
            parts += self._offer(skill_words.habit_text(habit), practise)
        if self._puzzles_due:
            text = tr("Puzzles from your own games for today: {count}")
            solve = button(tr("Solve them"), self.own_puzzles_requested.emit)
            parts += self._offer(text.format(count=self._puzzles_due), solve)
        return parts

    def _offer(self, text: str, action: QPushButton) -> list[Part]:
        action.setAccessibleDescription(text)
        self._stops.append(action)
        return [row((label(text, wrap=True), 1), action, margin=3)]
