"""A seat's plate, and the bubble that shows its call."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from batak_desktop.engine.moves import PASS, Call
from batak_desktop.ui.kit import art, theme
from batak_desktop.ui.kit.painted import CENTRE, RIGHT, Painted, slab, write
from batak_desktop.ui.text import words
from batak_desktop.ui.text.language import number, tr, upper

from .layout import Side
from .placing import Z_PLATE
from .seat_facts import SeatFacts, Standing

_STANDING_COLOURS = {
    Standing.OPEN: theme.CREAM,
    Standing.REACHED: theme.GOOD,
    Standing.ONE_MORE_SINKS: theme.BRASS_LIGHT,
    Standing.SUNK: theme.BAD,
}


class Plate(Painted):
    def __init__(self, portrait: str) -> None:
        super().__init__(Z_PLATE)
        self._portrait = portrait

    def display(self, facts: SeatFacts, box: QRectF, text: float, density: float) -> None:
        self.facts, self._text = facts, text
        self.repaint(box, density, facts)

    def draw(self, painter: QPainter, box: QRectF) -> None:
        t, facts = self._text, self.facts
        radius = 0.85 * t
        if facts.due:
            for spread in (7, 5, 3):
                glow = box.adjusted(-spread, -spread, spread, spread)
                slab(painter, glow, radius + spread, QColor(255, 214, 120, 42))
            slab(painter, box, radius, theme.RAISED, theme.BRASS_LIGHT, 0.2 * t)
        else:
            slab(painter, box.translated(0, 2), radius, QColor(0, 0, 0, 70))
            slab(painter, box, radius, theme.WALNUT, theme.LINE)
        face = QRectF(box.left() + 0.4 * t, box.top() + 0.4 * t, 3.3 * t, 3.3 * t)
        self._draw_portrait(painter, face)
        line = QRectF(face.right() + 0.5 * t, box.top() + 0.3 * t, 0, 1.4 * t)
        line.setRight(box.right() - 0.6 * t)
        total = write(painter, line, number(facts.total), theme.font(t, True), theme.BRASS, RIGHT)
        name_box = line.adjusted(0, 0, -total - 0.4 * t, 0)
        write(painter, name_box, facts.name, theme.font(t, True), theme.CREAM)
        self._draw_tricks(painter, line.translated(0, 1.42 * t))
        self._draw_progress(painter, QRectF(line.left(), line.top() + 2.95 * t, line.width(), t))

    def _draw_portrait(self, painter: QPainter, face: QRectF) -> None:
        t = self._text
        side, density = round(face.width()), painter.device().devicePixelRatioF()
        portrait = art.picture(self._portrait, side, side, None, density)
        painter.drawPixmap(face.topLeft().toPoint(), portrait)
        if self.facts.is_partner:
            tag = QRectF(face.left() - 0.1 * t, face.bottom() - 0.85 * t, 3.5 * t, 1.05 * t)
            slab(painter, tag, 0.5 * t, theme.TURQUOISE, theme.INK)
            write(painter, tag, tr("partner"), theme.font(0.76 * t, True), theme.INK, CENTRE)
        badge = QRectF(0, 0, 1.3 * t, 1.3 * t)
        if self.facts.deals:
            badge.moveTopRight(face.topRight() + QPointF(0.25 * t, -0.2 * t))
            slab(painter, badge, 0.65 * t, theme.PAPER, theme.INK)
            initial = tr("D", "the dealer's initial")
            write(painter, badge, initial, theme.font(0.85 * t, True), theme.INK, CENTRE)
        if self.facts.declares:
            badge.moveTopLeft(face.topLeft() - QPointF(0.2 * t, 0.2 * t))
            slab(painter, badge, 0.65 * t, theme.BRASS, theme.INK)
            inset = 0.18 * t
            art.draw(
                painter, "icons/crown", badge.adjusted(inset, inset, -inset, -inset), theme.INK
            )

    def _draw_tricks(self, painter: QPainter, line: QRectF) -> None:
        t, facts = self._text, self.facts
        colour = _STANDING_COLOURS[facts.standing]
        count = str(facts.taken)
        note = tr("trick") if facts.taken == 1 else tr("tricks")
        if facts.defence:
            note = tr("· to sink {count}/{needed}").format(
                count=facts.defence[0], needed=facts.defence[1]
            )
        elif facts.bid == 0:
            note = tr("· nil")
        elif facts.bid and facts.paired:
            note = tr("· pair {count}/{needed}").format(count=facts.toward_bid, needed=facts.bid)
        elif facts.bid:
            count, note = f"{facts.taken} / {facts.bid}", tr("tricks")
        used = write(painter, line, count, theme.font(1.15 * t, True), colour)
        rest = line.adjusted(used + 0.3 * t, 0.08 * t, 0, 0)
        if facts.standing is Standing.SUNK:
            write(painter, rest, upper(tr("sunk")), theme.font(0.88 * t, True), colour, RIGHT)
            return
        if facts.standing is not Standing.OPEN:
            sign = QRectF(line.right() - 1.3 * t, line.top(), 1.3 * t, 1.3 * t)
            name = "check" if facts.standing is Standing.REACHED else "warning"
            art.draw(painter, f"icons/{name}", sign, colour)
            rest.setRight(sign.left())
        write(painter, rest, note, theme.font(0.92 * t), theme.MUTED)

    def _draw_progress(self, painter: QPainter, line: QRectF) -> None:
        t, facts = self._text, self.facts
        taken, needed = facts.defence or (facts.toward_bid, facts.bid or 0)
        step = min(1.2 * t, line.width() / max(1, needed))
        for index in range(needed):
            pip = QRectF(line.left() + index * step, line.top(), step - 0.16 * t, 0.42 * t)
            if index < taken:
                slab(painter, pip, 0.2 * t, _STANDING_COLOURS[facts.standing])
            else:
                slab(painter, pip, 0.2 * t, None, QColor(theme.LINE).lighter(135))


class Bubble(Painted):
    def __init__(self) -> None:
        super().__init__(Z_PLATE)

    def display(self, call: Call, pile: QRectF, side: Side, text: float, density: float) -> None:
        self._call, self._text = call, text
        wide = len(words.move_name(call)) > 4
        box = QRectF(0, 0, min(pile.width(), (7 if wide else 4.4) * text), 0.9 * pile.height())
        box.moveCenter(pile.center())
        if side is Side.TOP:
            box.moveLeft(pile.left())
        self.repaint(box, density, call)

    def draw(self, painter: QPainter, box: QRectF) -> None:
        passed = self._call is PASS
        radius = box.height() / 2
        slab(painter, box.translated(0, 2), radius, QColor(0, 0, 0, 70))
        slab(painter, box, radius, theme.PANEL if passed else theme.PAPER, theme.LINE)
        name = words.move_name(self._call)
        if box.width() < len(name) * 0.5 * self._text:
            name = "–" if passed else str(self._call)
        font = theme.font((1.5 if name.isdigit() else 1.05) * self._text, True)
        inner = box.adjusted(3, 0, -3, 0)
        write(painter, inner, name, font, theme.MUTED if passed else theme.INK, CENTRE)
