"""The puzzles on the cloth: each is the hand to be played, over a slip with its number and goal."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPainterPath

from batak_desktop.engine.cards import Cards
from batak_desktop.engine.position import tricks_left
from batak_desktop.game.puzzles.best_play import tricks_of
from batak_desktop.game.puzzles.progress import Progress, Result
from batak_desktop.game.puzzles.puzzle import Puzzle, number_of
from batak_desktop.game.settings import Settings
from batak_desktop.ui.kit import theme
from batak_desktop.ui.kit.art import images
from batak_desktop.ui.kit.art.drawing import SHADOW, draw_box, smooth_painter, square, write
from batak_desktop.ui.kit.art.fan import draw_fan
from batak_desktop.ui.kit.art.handwriting import pen_figure, round_pen
from batak_desktop.ui.kit.controls.gallery import Gallery
from batak_desktop.ui.kit.controls.notepad import BALLPOINT
from batak_desktop.ui.kit.speech import sentences
from batak_desktop.ui.table.scene.tableau import sorted_hand
from batak_desktop.ui.text import puzzle_words, words
from batak_desktop.ui.text.language import tr


class Outline(NamedTuple):
    hand: Cards
    to_take: int
    left: int


def outline_of(puzzle: Puzzle, settings: Settings) -> Outline:
    deal = puzzle.match().deal
    hand = sorted_hand(deal.hands[deal.turn or 0], deal.trump, settings)
    to_take = puzzle.goal - tricks_of(deal, deal.rules.side_of(deal.turn or 0))
    return Outline(hand, to_take, tricks_left(deal))


def caption(puzzle: Puzzle) -> str:
    game = words.variant_name(puzzle.variant).partition(" (")[0]
    return f"{puzzle_words.grade_name(puzzle.grade)} · {game}" if puzzle.grade else game


class PuzzleTiles(Gallery[Puzzle]):
    growth = 1.1

    def __init__(self, puzzles: Sequence[Puzzle], progress: Progress, settings: Settings) -> None:
        self._progress, self._settings = progress, settings
        self._outlines: dict[str, Outline] = {}
        super().__init__(tr("Puzzles"), puzzles, 11, 8.6)

    def _outline(self, puzzle: Puzzle) -> Outline:
        if puzzle.id not in self._outlines:
            self._outlines[puzzle.id] = outline_of(puzzle, self._settings)
        return self._outlines[puzzle.id]

    def describe(self, puzzle: Puzzle) -> str:
        _, to_take, left = self._outline(puzzle)
        result = puzzle_words.result_name(self._progress.result(puzzle))
        title = puzzle_words.title(number_of(puzzle))
        return sentences((title, result, caption(puzzle), puzzle_words.goal(to_take, left)))

    def draw(self, painter: QPainter, box: QRectF, puzzle: Puzzle) -> None:
        size, (hand, to_take, left) = theme.text_size(), self._outline(puzzle)
        slip = QRectF(box.left(), box.bottom() - 3.1 * size, box.width(), 3.1 * size)
        middle = QPointF(box.center().x(), slip.top() - 1.9 * size)
        # Faded as one picture, or the cards would show through each other.
        above = QRectF(box.topLeft(), slip.topRight())
        fan = images.blank(above.size(), painter.device().devicePixelRatioF())
        with smooth_painter(fan) as cards:
            names = [images.card_name(card, self._settings.four_colour) for card in hand]
            step = min(6.5, 29 / max(len(hand) - 1, 1))
            draw_fan(cards, names, middle - box.topLeft(), 4.8 * size, step, 2.2)
        painter.setOpacity(0.45 if self._progress.has_solved(puzzle) else 1)
        painter.drawPixmap(box.topLeft(), fan)
        painter.setOpacity(1)
        draw_box(painter, slip.translated(0, 2), 3, SHADOW)
        draw_box(painter, slip, 3, theme.PAPER)
        corner = QRectF(slip.left() + 0.3 * size, slip.top(), 2.6 * size, slip.height())
        figure = pen_figure(painter, corner, str(number_of(puzzle)), 1.05 * size, BALLPOINT)
        line = QRectF(corner.right() + 0.3 * size, slip.top() + 0.3 * size, 0, 1.3 * size)
        line.setRight(slip.right() - 0.3 * size)
        goal = tr("{count} of {left} tricks").format(count=to_take, left=left)
        write(painter, line, goal, theme.font(size - 1, bold=True), theme.INK)
        line.translate(0, 1.25 * size)
        write(painter, line, caption(puzzle), theme.font(size - 3), theme.INK_MUTED)
        result = self._progress.result(puzzle)
        if result is Result.MISSED:
            under = QPointF(0, 0.35 * size)
            painter.setPen(round_pen(theme.INK_RED, size / 8))
            painter.drawLine(figure.bottomLeft() + under, figure.bottomRight() + under * 0.7)
        elif result:
            self._draw_tick(painter, middle, result)

    def _draw_tick(self, painter: QPainter, middle: QPointF, result: Result) -> None:
        """A tick on a counter, which is brass for the first try."""
        size = theme.text_size()
        counter = square(middle, 2.6 * size)
        fill = theme.BRASS if result is Result.AT_ONCE else theme.PAPER
        draw_box(painter, counter, 1.3 * size, fill, theme.INK_MUTED)
        if result is Result.AT_ONCE:
            draw_box(painter, counter.adjusted(3, 3, -3, -3), 1.3 * size - 3, None, theme.INK)
        tick = QPainterPath(middle + QPointF(-0.6, 0.05) * size)
        tick.lineTo(middle + QPointF(-0.15, 0.55) * size)
        tick.quadTo(middle + QPointF(0.15, -0.1) * size, middle + QPointF(0.65, -0.55) * size)
        painter.strokePath(tick, round_pen(theme.INK_GREEN, size / 4))
