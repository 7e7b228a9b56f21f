"""The card counter: what is gone, and who is out of which suit."""

from collections.abc import Sequence

from PySide6.QtCore import QLineF, QRectF
from PySide6.QtGui import QColor, QFontMetricsF, QPainter

from batak_desktop.engine.cards import ACE, Card, Suit
from batak_desktop.engine.view import View
from batak_desktop.game.voids import proven_voids
from batak_desktop.ui.kit import theme
from batak_desktop.ui.kit.art import images
from batak_desktop.ui.kit.art.drawing import CENTRE, SHADOW, draw_box, square, write
from batak_desktop.ui.text import words
from batak_desktop.ui.text.language import tr

from .painted import Painted

# Names are whole, unless together they would make the line too small to read.
_MOST_LETTERS = 30
_NAME_LENGTH = 6


class CardCounter(Painted):
    """Cards still out are tiles, those in sight are plain, and those gone are dots."""

    def display(
        self, view: View, names: Sequence[str], four_colour: bool, box: QRectF, density: float
    ) -> None:
        self._gone = {*view.played, *view.buried}
        self._unseen = set(view.unseen)
        self._four_colour = four_colour
        self._voids = [(names[seat], suits) for seat, suits in proven_voids(view).items()]
        self.repaint(box, density, self._gone, self._unseen, self._voids, four_colour)

    def describe(self) -> str:
        gone = ", ".join(map(words.card_name, sorted(self._gone)))
        out = tr("{name} is out of {suits}")
        voids = (
            out.format(name=name, suits=", ".join(map(words.suit_name, suits)))
            for name, suits in self._voids
        )
        return ". ".join([tr("Cards gone: {cards}").format(cards=gone), *voids])

    def draw(self, painter: QPainter, box: QRectF) -> None:
        draw_box(painter, box.translated(0, 2), box.width() / 36, SHADOW)
        draw_box(painter, box, box.width() / 36, theme.PAPER)
        edge = box.width() / 60
        inner = box.adjusted(edge, edge, -edge, -edge)
        line = QRectF(inner.left(), inner.top(), inner.width(), inner.height() / 5.2)
        for suit in Suit:
            self._draw_suit(painter, line, suit)
            line.translate(0, line.height())
        painter.setPen(QColor(theme.PAPER_SHADE).darker(115))
        painter.drawLine(QLineF(line.topLeft(), line.topRight()).translated(0, edge / 2))
        line.setBottom(inner.bottom() + edge)
        self._draw_voids(painter, line)

    def _draw_voids(self, painter: QPainter, line: QRectF) -> None:
        size = line.width() / 17
        if not self._voids:
            write(painter, line, tr("No voids shown"), theme.font(size), theme.INK_MUTED, CENTRE)
            return
        runs = [(tr("Void:"), theme.INK_MUTED)]
        is_crowded = sum(len(name) for name, _ in self._voids) > _MOST_LETTERS
        for name, suits in self._voids:
            runs.append((f" {name[:_NAME_LENGTH] if is_crowded else name}", theme.INK))
            runs += [(words.SUIT_SIGNS[s], images.suit_ink(s, self._four_colour)) for s in suits]
        wanted = QFontMetricsF(theme.font(size)).horizontalAdvance("".join(t for t, _ in runs))
        font = theme.font(int(size * min(1, 0.97 * line.width() / wanted)))
        for text, ink in runs:
            line.setLeft(line.left() + write(painter, line, text, font, ink))

    def _draw_suit(self, painter: QPainter, line: QRectF, suit: Suit) -> None:
        step = line.width() / 14.6
        ink = images.suit_ink(suit, self._four_colour)
        images.draw(painter, f"suits/{suit}", QRectF(line.left(), line.top() + 1, step, step), ink)
        cell = QRectF(line.left() + 1.1 * step, line.top(), 0, line.height())
        for rank in range(ACE, 1, -1):
            card, width = Card(suit, rank), step * (1.5 if rank == 10 else 1)
            cell = QRectF(cell.right(), cell.top(), width, cell.height())
            if card in self._unseen:
                draw_box(painter, cell.adjusted(0.6, 0.8, -0.6, -0.8), step / 6, ink)
                write(painter, cell, card.rank_name, theme.font(0.95 * step, True), "white", CENTRE)
            elif card in self._gone:
                dot = square(cell.center(), step / 5)
                draw_box(painter, dot, step, theme.INK_MUTED)
            else:
                write(
                    painter, cell, card.rank_name, theme.font(0.9 * step), theme.INK_MUTED, CENTRE
                )
