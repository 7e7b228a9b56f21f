"""A seat's portrait and name, and the token that shows its call."""

from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter

from batak_desktop.engine.moves import PASS, Call
from batak_desktop.ui.kit import theme
from batak_desktop.ui.kit.art import images
from batak_desktop.ui.kit.art.drawing import (
    CENTRE,
    LEFT,
    RIGHT,
    SHADOW,
    around,
    draw_box,
    fits,
    write,
    write_name,
)
from batak_desktop.ui.text import words
from batak_desktop.ui.text.language import tr, upper

from .layout import SeatLayout, face_in
from .painted import Painted
from .seat_facts import BidState, SeatFacts

# Of the two pairs, on their plates and on the tally.
PAIR_COLOURS = ("#0f625e", "#8c2a1b")
_SECOND_LINE = 0.95
_STANDING_COLOURS = {
    BidState.OPEN: theme.CREAM,
    BidState.REACHED: theme.GOOD,
    BidState.ONE_MORE_SINKS: theme.BRASS_LIGHT,
    BidState.SUNK: theme.BAD,
}


class PlateLook(NamedTuple):
    portrait: str
    # Which of the two pairs, if there are pairs.
    pair: int | None
    faces_left: bool
    four_colour: bool
    large_text: bool


class Plate(Painted):
    def display(self, facts: SeatFacts, look: PlateLook, box: QRectF, density: float) -> None:
        self.facts, self.look = facts, look
        self._step = box.width() / 8.6
        self.repaint(box, density, facts, look)

    def draw(self, painter: QPainter, box: QRectF) -> None:
        s, facts, face = self._step, self.facts, face_in(box)
        self._draw_portrait(painter, face)
        board = QRectF(box)
        board.setTop(box.bottom() - (1.75 if facts.paired else 2.15) * s)
        if self._has_two_lines:
            board.setTop(board.top() - _SECOND_LINE * s)
        self._draw_board(painter, board)
        # The badges keep to the side where no cards are held.
        if facts.declares:
            side = face.width() / 2
            x = box.right() - side / 2 if self.look.faces_left else box.left() + side / 2
            self._draw_contract(painter, around(x, board.top() - 0.47 * side, side, side))
        if facts.deals:
            x = box.right() - 2.05 * s if self.look.faces_left else box.left() + 2.05 * s
            badge = around(x, box.top() + 0.9 * s, 1.5 * s, 1.5 * s)
            draw_box(painter, badge, s, theme.PAPER, theme.INK)
            initial = tr("D", "the dealer's initial")
            write(painter, badge, initial, theme.font(0.95 * s, True), theme.INK, CENTRE)
        if not facts.paired and facts.standing is not BidState.OPEN:
            self._draw_standing(painter, board)

    def _draw_portrait(self, painter: QPainter, face: QRectF) -> None:
        s, radius = self._step, face.width()
        if self.facts.due:
            for spread in (7, 5, 3):
                glow = face.adjusted(-spread, -spread, spread, spread)
                draw_box(painter, glow, radius, QColor(255, 214, 120, 70))
        else:
            draw_box(painter, face.adjusted(-1, 1, 1, 4), radius, SHADOW)
        side, corner = round(face.width()), face.topLeft().toPoint()
        images.put(painter, self.look.portrait, corner.x(), corner.y(), side, side)
        if self.facts.due:
            draw_box(painter, face, radius, None, theme.BRASS_LIGHT, 0.22 * s)

    def _font(self, size: float = 1) -> QFont:
        return theme.font(size * (1.17 if self.look.large_text else 1) * self._step, True)

    @property
    def _count(self) -> str:
        facts = self.facts
        if facts.paired or not facts.counting:
            return ""
        return str(facts.taken) if facts.bid is None else f"{facts.taken}/{facts.bid}"

    @property
    def _has_two_lines(self) -> bool:
        """A name that the count would cut short gets a line to itself."""
        count = QFontMetricsF(self._font(1.15)).horizontalAdvance(self._count)
        return bool(count) and not fits(self.facts.name, self._font(), 7.3 * self._step - count)

    def _draw_board(self, painter: QPainter, board: QRectF) -> None:
        s, facts, pair, count = self._step, self.facts, self.look.pair, self._count
        draw_box(painter, board.translated(0, 2), 0.55 * s, SHADOW)
        edge, width = (theme.BRASS_LIGHT, 0.18 * s) if facts.due else (theme.LINE, 1)
        fill = theme.WALNUT if pair is None else QColor(PAIR_COLOURS[pair]).darker(115)
        draw_box(painter, board, 0.55 * s, fill, edge, width)
        line = board.adjusted(0.5 * s, 0, -0.5 * s, 0)
        colour = _STANDING_COLOURS[facts.standing]
        if count and facts.bid:
            line.setBottom(board.bottom() - 0.5 * s)
            self._draw_pips(painter, QRectF(line.left(), line.bottom(), line.width(), 0.26 * s))
        if self._has_two_lines:
            line.setHeight(line.height() / 2)
            write_name(painter, line, facts.name, self._font(), theme.CREAM, CENTRE)
            write(painter, line.translated(0, line.height()), count, self._font(), colour, CENTRE)
            return
        used = write(painter, line, count, self._font(1.15), colour, RIGHT)
        line.setRight(line.right() - (used + 0.3 * s) * bool(count))
        write_name(painter, line, facts.name, self._font(), theme.CREAM, LEFT if count else CENTRE)

    def _draw_pips(self, painter: QPainter, line: QRectF) -> None:
        s, facts = self._step, self.facts
        step = line.width() / max(5, facts.bid or 0)
        for index in range(facts.bid or 0):
            pip = QRectF(line.left() + index * step, line.top(), step - 0.16 * s, line.height())
            lit = _STANDING_COLOURS[facts.standing] if index < facts.taken else theme.LINE
            draw_box(painter, pip, 0.13 * s, lit)

    def _draw_contract(self, painter: QPainter, disc: QRectF) -> None:
        s, facts = disc.width() / 3.1, self.facts
        draw_box(painter, disc.translated(0, 2), 2 * s, SHADOW)
        draw_box(painter, disc, 2 * s, theme.PAPER, theme.BRASS, 0.26 * s)
        x, y = disc.center().x(), disc.center().y()
        if facts.trump is None:
            write(painter, disc, str(facts.bid), theme.font(1.7 * s, True), theme.INK, CENTRE)
        else:
            ink = images.suit_ink(facts.trump, self.look.four_colour)
            images.draw(painter, f"suits/{facts.trump}", around(x, y, 2.1 * s, 2.1 * s), ink)
        crown = around(x, disc.top() - 0.45 * s, 1.7 * s, 1.7 * s)
        images.draw(painter, "icons/crown", crown.translated(0, 1.5), theme.INK)
        images.draw(painter, "icons/crown", crown, theme.BRASS_LIGHT)

    def _draw_standing(self, painter: QPainter, board: QRectF) -> None:
        """In a word or a sign, so that nothing rests on colour alone."""
        s, standing, y = self._step, self.facts.standing, board.top() - 0.55 * self._step
        if standing is BidState.SUNK:
            shift = (-1.4 if self.look.faces_left else 1.4) * s * self.facts.declares
            tag = around(board.center().x() + shift, y, 4.6 * s, 1.35 * s)
            draw_box(painter, tag, 0.3 * s, theme.CORAL, theme.CREAM)
            write(painter, tag, upper(tr("sunk")), theme.font(0.95 * s, True), theme.CREAM, CENTRE)
            return
        x = board.left() + 1.1 * s if self.look.faces_left else board.right() - 1.1 * s
        draw_box(painter, around(x, y, 1.6 * s, 1.6 * s), s, _STANDING_COLOURS[standing], theme.INK)
        name = "check" if standing is BidState.REACHED else "warning"
        images.draw(painter, f"icons/{name}", around(x, y, 1.2 * s, 1.2 * s), theme.INK)


class CallToken(Painted):
    def display(self, call: Call, at: SeatLayout, step: float, density: float) -> None:
        self._call, self._step = call, step
        wide = len(words.move_name(call)) > 4
        width = min(at.pile.width(), (7 if wide else 4.4) * step)
        box = around(0, at.pile.center().y(), width, 2.5 * step)
        if at.pile.center().x() < at.plate.center().x():
            box.moveRight(at.pile.right())
        else:
            box.moveLeft(at.pile.left())
        self.repaint(box, density, call)

    def draw(self, painter: QPainter, box: QRectF) -> None:
        passed = self._call is PASS
        radius = box.height() / 2
        draw_box(painter, box.translated(0, 2), radius, SHADOW)
        draw_box(painter, box, radius, theme.PANEL if passed else theme.PAPER, theme.LINE)
        name = words.move_name(self._call)
        if box.width() < len(name) * 0.6 * self._step:
            name = "–" if passed else str(self._call)
        font = theme.font((1.6 if name.isdigit() else 1.1) * self._step, True)
        inner = box.adjusted(3, 0, -3, 0)
        write(painter, inner, name, font, theme.MUTED if passed else theme.INK, CENTRE)
