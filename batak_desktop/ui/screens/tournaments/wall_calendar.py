"""A month of the calendar on the wall, with each day's place written in."""

import calendar
from collections.abc import Mapping
from datetime import date

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QPainter

from batak_desktop.game.tournaments.results import Results
from batak_desktop.game.tournaments.tournament import DEALS
from batak_desktop.ui.kit import theme
from batak_desktop.ui.kit.art.drawing import CENTRE, draw_box, write
from batak_desktop.ui.kit.art.handwriting import pen_figure, pen_ring
from batak_desktop.ui.kit.controls.cloth import FOCUS_INK
from batak_desktop.ui.kit.controls.drawn import DrawnWidget
from batak_desktop.ui.kit.controls.gallery import Gallery, Index
from batak_desktop.ui.kit.controls.notepad import BALLPOINT
from batak_desktop.ui.text import tournament_words
from batak_desktop.ui.text.language import tr

_WEEK = 7
_SUNDAY = 6


class Month(Gallery[date]):
    """Whole weeks from Monday. A day is `pointed` at by the arrows, and `chosen` by Enter."""

    pointed = Signal(object)
    air = 2
    focus_colour = FOCUS_INK

    def __init__(self) -> None:
        super().__init__(tr("Calendar"), (), 1, 1)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._day = self._today = date.min
        self._days: Mapping[date, Results] = {}

    def display(self, day: date, today: date, days: Mapping[date, Results]) -> None:
        self._day, self._today, self._days = day, today, days
        shown = list(calendar.Calendar().itermonthdates(day.year, day.month))
        if shown != self.things:
            self.show_things(shown, shown.index(day))
        self.go_to(shown.index(day))
        self.viewport().update()

    def currentChanged(self, current: Index, previous: Index) -> None:  # noqa: N802
        super().currentChanged(current, previous)
        if current.isValid() and self.things[current.row()] != self._day:
            self.pointed.emit(self.things[current.row()])

    def describe(self, day: date) -> str:
        results = self._days.get(day)
        state = tournament_words.progress(results) if results else tr("Not played yet")
        return f"{tournament_words.weekday_and_date(day)}, {state}"

    def draw(self, painter: QPainter, box: QRectF, day: date) -> None:
        size, results = theme.text_size(), self._days.get(day)
        is_open = day <= self._today and day.month == self._day.month
        fill = theme.BRASS_LIGHT if day == self._day else theme.PAPER_SHADE if is_open else None
        is_today = day == self._today
        draw_box(
            painter, box, 4, fill, theme.INK_RED if is_today else theme.PAPER_SHADE, 1 + is_today
        )
        ink = theme.INK_RED if day.weekday() == _SUNDAY else theme.INK
        painter.setOpacity(1 if is_open or day == self._day else 0.55)
        tall = min(max(size, 0.2 * box.width()), 0.4 * box.height())
        font = theme.font(tall, bold=is_today, serif=True)
        corner = QRectF(box.left() + 4, box.top() + 1, box.width(), 1.3 * font.pixelSize())
        write(painter, corner, str(day.day), font, ink)
        middle = box.adjusted(0.3 * box.width(), 0.25 * box.height(), 0, 0)
        if results and results.is_final:
            place, height = results.own.place, min(0.42 * box.height(), 0.36 * box.width())
            ink = theme.INK_RED if place == 1 else BALLPOINT
            written = pen_figure(painter, middle, f"{place}.", height, ink)
            if place == 1:
                pen_ring(painter, written.adjusted(3, 2, -3, -2), ink)
        elif results and results.is_begun:
            done = f"{len(results.finished)}/{DEALS}"
            write(painter, middle, done, theme.font(0.9 * size), BALLPOINT, CENTRE)

    def tile_in(self, room: QSize) -> QSize:
        """It has no scroll bar to leave room for."""
        weeks = len(self.things) // _WEEK or 1
        return QSize((self.width() - 2) // _WEEK, room.height() // weeks)


class Weekdays(DrawnWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setFixedHeight(round(1.3 * theme.text_size()))

    def draw(self, painter: QPainter, whole: QRectF) -> None:
        font, step = theme.font(0.85 * theme.text_size()), (self.width() - 2) // _WEEK
        for weekday in range(_WEEK):
            # The year 2001 began on a Monday.
            name = tournament_words.day_name(date(2001, 1, 1 + weekday), "ddd")
            ink = theme.INK_RED if weekday == _SUNDAY else theme.INK_MUTED
            write(painter, QRectF(weekday * step, 0, step, self.height()), name, font, ink, CENTRE)
