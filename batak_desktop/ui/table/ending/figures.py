"""The figures on the pad, written as the player watches: a hand's points, or the standings."""

from typing import NamedTuple

from PySide6.QtCore import QRectF, QSize, QVariantAnimation
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QSizePolicy

from batak_desktop.engine.standings import side_total
from batak_desktop.game.viewpoint import Viewpoint
from batak_desktop.ui.kit import theme
from batak_desktop.ui.kit.art import images
from batak_desktop.ui.kit.art.drawing import CENTRE, RIGHT, write
from batak_desktop.ui.kit.art.handwriting import pen_figure, pen_ring
from batak_desktop.ui.kit.controls.drawn import DrawnWidget
from batak_desktop.ui.kit.controls.notepad import RULING, ink_for
from batak_desktop.ui.kit.sheet.lines import draw_crown, paint_name
from batak_desktop.ui.kit.speech import sentences
from batak_desktop.ui.table.scene.company import Company
from batak_desktop.ui.table.scene.seat_facts import mood_of
from batak_desktop.ui.text import spoken_words, words
from batak_desktop.ui.text.language import number, tr
from batak_desktop.ui.text.score_words import side_name


class SeatPoints(NamedTuple):
    points: int
    tricks: str


class SideScore(NamedTuple):
    """One side's part of the pad."""

    seats: tuple[int, ...]
    # One for each partner, where they score apart.
    entries: tuple[SeatPoints, ...]
    total: int

    @property
    def gain(self) -> int:
        return sum(entry.points for entry in self.entries)


def side_scores(seen: Viewpoint, company: Company) -> list[SideScore]:
    rules, scores = seen.rules, seen.scores or ()

    def entry(seat: int) -> SeatPoints:
        score = scores[seat]
        target = seen.contract.target(seat)
        tricks = score.taken if target is None else f"{score.taken}/{target}"
        return SeatPoints(score.points, tr("({tricks} won)").format(tricks=tricks))

    return [
        SideScore(
            side,
            tuple(map(entry, side[:1] if rules.scores_as_pairs else side)),
            side_total(rules, seen.totals, side[0]),
        )
        for side in company.sides(rules)
    ]


class PadFigures(DrawnWidget):
    # In letters' heights: the least that it needs, and what it would like.
    heights = (0.0, 0.0)

    def __init__(self, seen: Viewpoint, company: Company) -> None:
        super().__init__()
        self._seen, self._company = seen, company
        self.side_scores = side_scores(seen, company)
        self._size = float(theme.text_size())
        self._written = 1.0
        self.pen = QVariantAnimation(self)
        self.pen.setStartValue(0.0)
        self.pen.setEndValue(1.0)
        self.pen.valueChanged.connect(self._advance)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)

    def write_out(self, milliseconds: int) -> None:
        if milliseconds:
            self._written = 0
            self.pen.setDuration(milliseconds)
            self.pen.start()

    def scale(self, size: float) -> None:
        self._size = size
        self.setMinimumHeight(round(self.heights[0] * size))
        self.updateGeometry()

    def sizeHint(self) -> QSize:
        return QSize(0, round(self.heights[1] * self._size))

    def _advance(self, written: float) -> None:
        self._written = written
        self.update()

    def _pen(
        self, painter: QPainter, box: QRectF, text: str, height: float, turn: int, ring: bool
    ) -> None:
        """Each side has two turns of the pen, which goes from left to right."""
        share = 2 * len(self.side_scores) * self._written - turn
        if share <= 0:
            return
        ink = ink_for(text)
        painter.save()
        if share < 1:
            width = (0.8 * len(text) + 1.4) * height
            left = box.center().x() - width / 2
            painter.setClipRect(QRectF(left, 0, share * width, self.height()))
        taken = pen_figure(painter, box.adjusted(height / 2, 0, -height / 2, 0), text, height, ink)
        if ring:
            pen_ring(painter, taken, ink)
        painter.restore()


class HandPoints(PadFigures):
    """A sum for each side: what it had, this hand's points, and what that makes."""

    heights = (8, 11.5)

    def __init__(self, seen: Viewpoint, company: Company) -> None:
        super().__init__(seen, company)
        said = (*spoken_words.sides(seen, company.names), *spoken_words.totals(seen, company.names))
        self.setAccessibleName(tr("Points"))
        self.setAccessibleDescription(sentences(said))

    def draw(self, painter: QPainter, box: QRectF) -> None:
        count, unit = len(self.side_scores), box.height() / 11.5
        totals = [side.total for side in self.side_scores]
        width = box.width() / count
        # One size for all the totals, whichever is longest.
        tall = min(1.9 * unit, width / (0.72 * max(len(number(t)) for t in totals) + 1.9))
        for y, colour, thick in ((2, theme.INK, 2), (8.3, theme.INK, 1), (8.55, theme.INK, 1)):
            painter.fillRect(QRectF(0, round(y * unit), box.width(), thick), QColor(colour))
        for index, side in enumerate(self.side_scores):
            left, seats = index * width, side.seats

            def band(top: float, height: float, left: float = left) -> QRectF:
                return QRectF(left + 3, top * unit, width - 6, height * unit)

            if index:
                painter.fillRect(QRectF(round(left), 0, 1, box.height()), QColor(RULING))
            title = self._company.title(seats)
            paint_name(painter, band(0, 1.9), title, self._size)
            if self._seen.hand_number > 1:
                before = number(side.total - side.gain)
                pen_figure(painter, band(2.3, 1.8), before, 0.55 * tall, theme.INK_MUTED)
            self._draw_entries(painter, band(4.1, 4.1), side, 0.85 * tall, index)
            foot = band(8.7, 2.8)
            self._pen(painter, foot, number(side.total), tall, count + index, False)
            if self._written == 1 and side.total == max(totals) > min(totals):
                crown = 0.62 * tall
                x = foot.center().x() - (0.37 * len(number(side.total)) + 0.75) * tall
                draw_crown(painter, x, foot.top(), crown)

    def _draw_entries(
        self, painter: QPainter, box: QRectF, side: SideScore, height: float, turn: int
    ) -> None:
        width = box.width() / len(side.entries)
        for index, entry in enumerate(side.entries):
            spot = QRectF(box.left() + index * width, box.top(), width, 0.66 * box.height())
            text = number(entry.points, signed=True)
            self._pen(painter, spot, text, min(height, width / 4.4), turn, entry.points < 0)
            note = QRectF(spot.left(), spot.bottom(), width, box.bottom() - spot.bottom())
            font = theme.font(0.88 * self._size)
            write(painter, note, entry.tricks, font, theme.INK_MUTED, CENTRE)


class Standings(PadFigures):
    """A line for each side, the winner's first, with the last hand's points beside the total."""

    def __init__(self, seen: Viewpoint, company: Company) -> None:
        super().__init__(seen, company)
        places = self._places = seen.places or ()
        self.side_scores.sort(key=lambda side: places[side.seats[0]])
        lines = len(self.side_scores)
        self.heights = (1.5 * lines + 0.4, 2 * lines + 3)
        self.setAccessibleName(tr("Standings"))
        self.setAccessibleDescription(
            sentences(
                f"{words.place_name(places[each.seats[0]])}: "
                f"{side_name(company.names, each.seats)}, {number(each.total)}"
                for each in self.side_scores
            )
        )

    def draw(self, painter: QPainter, box: QRectF) -> None:
        t, count = self._size, len(self.side_scores)
        height = box.height() / count
        face = round(min(0.9 * height, 3 * t))
        tall = min(0.56 * height, 1.6 * t)
        longest = max(len(number(side.total)) for side in self.side_scores)
        for index, side in enumerate(self.side_scores):
            line = QRectF(0, index * height, box.width(), height)
            place, middle = self._places[side.seats[0]], line.center().y()
            spot = QRectF(0, line.top(), 2 * t, height)
            if place == 1:
                painter.fillRect(line, QColor(224, 187, 104, 90))
                draw_crown(painter, 0.35 * t, middle - 0.65 * t, 1.3 * t)
            else:
                write(painter, spot, str(place), theme.font(t, serif=True), theme.INK_MUTED, CENTRE)
            painter.fillRect(QRectF(0, round(line.bottom()) - 1, box.width(), 1), QColor(RULING))
            left = spot.right()
            for seat in side.seats:
                name = self._company.portrait(seat, mood_of(self._seen, seat, None))
                images.put(painter, name, left, middle - face / 2, face, face)
                left += face + 2
            total = QRectF(line)
            total.setLeft(line.right() - (0.72 * longest + 1.2) * tall)
            # From the last place up, as a result is read out.
            self._pen(painter, total, number(side.total), tall, 2 * (count - 1 - index), False)
            gain = QRectF(total.left() - 3 * t, line.top(), 3 * t, height)
            last = f"({number(side.gain, signed=True)})"
            write(painter, gain, last, theme.font(0.85 * t), theme.INK_MUTED, RIGHT)
            room = QRectF(left + 0.4 * t, line.top(), gain.left() - left - 0.5 * t, height)
            font = theme.font(1.1 * t, bold=place == 1, serif=True)
            write(painter, room, side_name(self._company.names, side.seats), font, theme.INK)
