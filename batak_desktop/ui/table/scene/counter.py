"""The card counter: what is gone, and who has shown void."""

from collections.abc import Sequence

from PySide6.QtCore import QLineF, QRectF
from PySide6.QtGui import QColor, QPainter, QPen

from batak_desktop.engine.cards import ACE, Card, Suit
from batak_desktop.engine.inference import shown_voids
from batak_desktop.engine.view import View
from batak_desktop.ui.kit import art, theme
from batak_desktop.ui.kit.painted import CENTRE, Painted, slab, write
from batak_desktop.ui.text import words
from batak_desktop.ui.text.language import tr

from .placing import Z_PLATE

# Three names have to share a line.
_NAME_LENGTH = 6


class Counter(Painted):
    """Cards still out are bold, those in sight are plain, and those gone are struck out."""

    def __init__(self) -> None:
        super().__init__(Z_PLATE)

    def display(
        self, view: View, names: Sequence[str], four_colour: bool, box: QRectF, density: float
    ) -> None:
        self._gone = {*view.played, *view.buried}
        self._unseen = set(view.unseen)
        self._four_colour = four_colour
        self._voids = [
            (names[seat], suits)
            for seat, suits in enumerate(shown_voids(view))
            if suits and view.hands[seat] is None
        ]
        self.repaint(box, density, self._gone, self._unseen, self._voids, four_colour)

    def describe(self) -> str:
        gone = ", ".join(map(words.card_name, sorted(self._gone)))
        voids = (
            tr("{name} is out of {suits}").format(
                name=name, suits=", ".join(map(words.suit_name, suits))
            )
            for name, suits in self._voids
        )
        return ". ".join([tr("Cards gone: {cards}").format(cards=gone), *voids])

    def draw(self, painter: QPainter, box: QRectF) -> None:
        slab(painter, box.translated(0, 2), box.width() / 36, QColor(0, 0, 0, 70))
        slab(painter, box, box.width() / 36, theme.PAPER)
        edge = box.width() / 60
        inner = box.adjusted(edge, edge, -edge, -edge)
        line = QRectF(inner.left(), inner.top(), inner.width(), inner.height() / 5.2)
        for suit in Suit:
            self._draw_suit(painter, line, suit)
            line.translate(0, line.height())
        painter.setPen(QColor(theme.PAPER_SHADE).darker(115))
        painter.drawLine(QLineF(line.topLeft(), line.topRight()).translated(0, edge / 2))
        line.setBottom(inner.bottom() + edge)
        voids = [
            f"{name[:_NAME_LENGTH]} " + "".join(words.SUIT_SIGNS[suit] for suit in suits)
            for name, suits in self._voids
        ]
        text = tr("Void: {seats}").format(seats=" · ".join(voids))
        font, ink = theme.font(box.width() / 17), theme.INK if voids else theme.INK_MUTED
        write(painter, line, text if voids else tr("No voids shown"), font, ink, CENTRE)

    def _draw_suit(self, painter: QPainter, line: QRectF, suit: Suit) -> None:
        step = line.width() / 14.6
        ink = art.suit_ink(suit, self._four_colour)
        size = min(step, 0.85 * line.height())
        sign = QRectF(line.left(), line.center().y() - size / 2, size, size)
        art.draw(painter, f"suits/{suit}", sign, ink)
        cell = QRectF(line.left() + step, line.top(), 0, line.height())
        for rank in range(ACE, 1, -1):
            card = Card(suit, rank)
            cell = QRectF(
                cell.right(), cell.top(), step * (1.55 if rank == 10 else 1), cell.height()
            )
            if card in self._gone:
                painter.setPen(QPen(QColor(theme.LINE), 1))
                painter.drawLine(
                    QLineF(-step / 4, step / 4, step / 4, -step / 4).translated(cell.center())
                )
            else:
                out = card in self._unseen
                font = theme.font(1.1 * size if out else 0.85 * size, bold=out)
                write(painter, cell, card.rank_name, font, ink if out else theme.INK_MUTED, CENTRE)
