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
        slab(painter, box, box.width() / 24, theme.PAPER, theme.LINE)
        inner = box.adjusted(4, 3, -4, -3)
        line = QRectF(inner.left(), inner.top(), inner.width(), inner.height() / 6.6)
        for suit in Suit:
            self._draw_suit(painter, line, suit)
            line.translate(0, line.height())
        painter.setPen(QColor(theme.PAPER_SHADE).darker(115))
        painter.drawLine(QLineF(line.topLeft(), line.topRight()).translated(0, 1))
        line.setHeight((inner.bottom() - line.top() - 2) / 3)
        line.translate(0, 2)
        font = theme.font(min(0.88 * line.height(), box.width() / 16))
        if not self._voids:
            write(
                painter,
                line.translated(0, line.height()),
                tr("No voids shown"),
                font,
                theme.INK_MUTED,
                CENTRE,
            )
        for name, suits in self._voids:
            signs = " ".join(words.SUIT_SIGNS[suit] for suit in suits)
            text = tr("{name} is out of {suits}").format(name=name, suits=signs)
            write(painter, line.adjusted(2, 0, 0, 0), text, font, theme.INK)
            line.translate(0, line.height())

    def _draw_suit(self, painter: QPainter, line: QRectF, suit: Suit) -> None:
        step = line.width() / 14.5
        ink = art.suit_ink(suit, self._four_colour)
        size = min(step, 0.8 * line.height())
        sign = QRectF(line.left(), line.center().y() - size / 2, size, size)
        art.draw(painter, f"suits/{suit}", sign, ink)
        cell = QRectF(line.left() + step, line.top(), 0, line.height())
        for rank in range(ACE, 1, -1):
            card = Card(suit, rank)
            cell = QRectF(
                cell.right(), cell.top(), step * (1.4 if rank == 10 else 1), cell.height()
            )
            if card in self._gone:
                painter.setPen(QPen(QColor(theme.LINE), 1))
                painter.drawLine(
                    QLineF(-step / 4, step / 4, step / 4, -step / 4).translated(cell.center())
                )
            else:
                out = card in self._unseen
                font = theme.font(0.95 * size, bold=out)
                write(painter, cell, card.rank_name, font, ink if out else theme.INK_MUTED, CENTRE)
