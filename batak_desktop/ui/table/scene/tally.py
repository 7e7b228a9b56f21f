"""The slip of paper in the corner: the trump, the contract, and how each side stands."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from batak_desktop.ui.kit import theme
from batak_desktop.ui.kit.art import images
from batak_desktop.ui.kit.art.drawing import CENTRE, RIGHT, SHADOW, draw_box, write
from batak_desktop.ui.kit.art.handwriting import pen_figure
from batak_desktop.ui.kit.controls.notepad import RULING, ink_for
from batak_desktop.ui.text.language import number, tr

from .painted import Painted
from .plate import PAIR_COLOURS
from .seat_facts import BidState
from .tally_facts import SideFacts, TallyFacts

_INKS = {BidState.REACHED: theme.INK_GREEN, BidState.SUNK: theme.INK_RED}


class TallySlip(Painted):
    def display(self, facts: TallyFacts, box: QRectF, four_colour: bool, density: float) -> None:
        self.facts, self._four_colour = facts, four_colour
        self._step = box.height() / 9
        self.repaint(box, density, facts, four_colour)

    def draw(self, painter: QPainter, box: QRectF) -> None:
        s, sides = self._step, self.facts.sides
        draw_box(painter, box.adjusted(-1, 1, 1, 3), 0.5 * s, SHADOW)
        draw_box(painter, box, 0.45 * s, theme.PAPER)
        head = QRectF(box.left(), box.top(), box.width(), 3 * s)
        self._draw_head(painter, head.adjusted(0.4 * s, 0.2 * s, -0.3 * s, -0.2 * s))
        body = QRectF(head.bottomLeft(), box.bottomRight())
        if len(sides) == 2:
            half = QRectF(body.left(), body.top(), body.width() / 2, body.height())
            for index, side in enumerate(sides):
                self._draw_pair(painter, half.translated(index * half.width(), 0), side, index)
            painter.fillRect(QRectF(half.right(), half.top(), 1, half.height()), QColor(RULING))
            return
        line = QRectF(body.left(), body.top(), body.width(), (body.height() - 0.2 * s) / len(sides))
        for side in sides:
            painter.fillRect(QRectF(line.left(), line.top(), line.width(), 1), QColor(RULING))
            self._draw_total(painter, line.adjusted(0.6 * s, 1, -0.4 * s, 0), side.title, side)
            line.translate(0, line.height())

    def _draw_head(self, painter: QPainter, box: QRectF) -> None:
        s, facts = self._step, self.facts
        sign = QRectF(box.left(), box.top(), box.height(), box.height())
        ink = theme.INK_MUTED
        if facts.trump is None:
            draw_box(painter, sign.adjusted(2, 2, -2, -2), 2 * s, theme.PAPER_SHADE)
            write(painter, sign, "?", theme.font(1.6 * s, True, serif=True), ink, CENTRE)
        else:
            ink = images.suit_ink(facts.trump, self._four_colour)
            images.draw(painter, f"suits/{facts.trump}", sign, ink)
        line = QRectF(sign.right() + 0.4 * s, box.top(), 0, 0.54 * box.height())
        line.setRight(box.right())
        write(painter, line, facts.heading, theme.font(1.25 * s, True, serif=True), ink)
        line.moveBottom(box.bottom() + 0.05 * s)
        write(painter, line, facts.contract, theme.font(1.05 * s), theme.INK)

    def _draw_pair(self, painter: QPainter, box: QRectF, side: SideFacts, index: int) -> None:
        s = self._step
        band = QRectF(box.left(), box.top(), box.width(), 1.4 * s)
        painter.fillRect(band, QColor(PAIR_COLOURS[index]))
        font = theme.font(1.05 * s, True)
        write(painter, band.adjusted(2, 0, -2, 0), side.title, font, theme.CREAM, CENTRE)
        rest = QRectF(band.bottomLeft(), box.bottomRight()).adjusted(3, 0, -3, 0)
        if side.taken is None:
            figure = rest.adjusted(0, 0.2 * s, 0, -1.2 * s)
            pen_figure(painter, figure, number(side.total), 1.9 * s, ink_for(number(side.total)))
            note = QRectF(figure.bottomLeft(), rest.bottomRight()).translated(0, -0.3 * s)
            write(painter, note, tr("Points"), theme.font(0.95 * s), theme.INK_MUTED, CENTRE)
            return
        ink = _INKS.get(side.standing, theme.INK)
        tricks = str(side.taken) if side.contract is None else f"{side.taken}/{side.contract}"
        line = QRectF(rest.left(), rest.top(), rest.width(), 1.95 * s)
        write(painter, line, tricks, theme.font(1.75 * s, True), ink, CENTRE)
        line = QRectF(rest.left(), line.bottom() - 0.15 * s, rest.width(), 1.2 * s)
        font = theme.font(0.98 * s, side.standing is not BidState.OPEN)
        write(painter, line, side.needs, font, ink, CENTRE)
        foot = QRectF(box.left(), line.bottom() + 0.1 * s, box.width(), 1)
        painter.fillRect(foot, QColor(RULING))
        foot.setBottom(box.bottom())
        self._draw_total(painter, foot.adjusted(0.5 * s, 0, -0.3 * s, 0), tr("Points"), side)

    def _draw_total(self, painter: QPainter, line: QRectF, title: str, side: SideFacts) -> None:
        s, text = self._step, number(side.total)
        height = min(1.2 * s, 0.66 * line.height())
        figure = QRectF(line)
        figure.setLeft(line.right() - (0.75 * len(text) + 0.3) * height)
        pen_figure(painter, figure, text, height, ink_for(text))
        # The leader is only bold: on the cloth, a crown is the declarer's.
        is_name, room = title == side.title, QRectF(line.topLeft(), figure.bottomLeft())
        if is_name:
            room.setRight(room.right() - 0.4 * s * bool(side.needs))
            taken = write(painter, room, side.needs, theme.font(0.85 * s), theme.INK_RED, RIGHT)
            room.setRight(room.right() - taken - 0.2 * s)
        font = theme.font(s, side.leads and is_name)
        write(painter, room, title, font, theme.INK if is_name else theme.INK_MUTED)
