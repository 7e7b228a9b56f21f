"""A line chart and a bar chart, which can be read with the mouse or the arrow keys."""

import math
from bisect import bisect_left
from collections.abc import Callable, Sequence
from functools import cached_property
from typing import NamedTuple

from PySide6.QtCore import QEvent, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QFocusEvent,
    QFontMetricsF,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPen,
    QPolygonF,
    QTransform,
)
from PySide6.QtWidgets import QSizePolicy

from batak_desktop.ui.kit import theme
from batak_desktop.ui.kit.art.drawing import CENTRE, LEFT, RIGHT, draw_box, inset
from batak_desktop.ui.kit.art.handwriting import round_pen
from batak_desktop.ui.kit.controls.drawn import DrawnWidget
from batak_desktop.ui.text.language import number

from .slate import SMUDGE

# Each series has a stroke as well as a colour, for those who cannot tell the colours apart.
_STROKES = (
    (theme.BRASS, Qt.PenStyle.SolidLine),
    (theme.TURQUOISE, Qt.PenStyle.DashLine),
    (theme.BAD, Qt.PenStyle.DotLine),
    (theme.CREAM, Qt.PenStyle.DashDotLine),
)
_MOST_POINTS = 240
_MOST_DOTS = 24


class Series(NamedTuple):
    """`steps` rise, and are places along the bottom of the chart."""

    name: str
    steps: Sequence[int]
    values: Sequence[float]

    def at(self, step: int) -> float | None:
        """The latest value up to this step."""
        index = bisect_left(self.steps, step + 1)
        return self.values[index - 1] if index else None


def ticks(low: float, high: float) -> list[int]:
    """Up to six round whole numbers between the two."""
    span = max(high - low, 5)
    power = 10 ** math.floor(math.log10(span / 5))
    step = next(size * power for size in (1, 2, 5, 10) if size * power * 5 >= span)
    return [step * n for n in range(math.ceil(low / step), math.floor(high / step) + 1)]


def outline(series: Series) -> list[tuple[int, float]]:
    """Few enough points to draw quickly, with the ends and every peak and trough."""
    count = len(series.values)
    size = math.ceil(2 * count / _MOST_POINTS) or 1
    kept = {0, count - 1} if count else set()
    for start in range(0, count, size):
        part = range(start, min(start + size, count))
        kept |= {pick(part, key=series.values.__getitem__) for pick in (min, max)}
    return [(series.steps[index], series.values[index]) for index in sorted(kept)]


class Chart(DrawnWidget):
    """The legend gives each series' value at the step that is pointed at."""

    def __init__(
        self,
        name: str,
        series: Sequence[Series],
        step_name: Callable[[int], str],
        value_name: Callable[[float], str] = number,
    ) -> None:
        super().__init__()
        self._series = series
        self._step_name = step_name
        self._value_name = value_name
        self._first = min(each.steps[0] for each in series)
        self._last = max(each.steps[-1] for each in series)
        self._low, self._high = self._scale()
        self._ticks = ticks(self._low, self._high)
        self._pointed: int | None = None
        self.setAccessibleName(name)
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self._point_at(None)

    def minimumSizeHint(self) -> QSize:
        return QSize(14, 11) * theme.text_size()

    def _scale(self) -> tuple[float, float]:
        """The values at the bottom and the top."""
        values = [pick(each.values) for each in self._series for pick in (min, max)]
        low, high = min(0, *values), max(1, *values)
        air = (high - low) / 20
        return low - air * (low < 0), high + air

    def _reading(self, series: Series) -> str:
        value = series.at(self._last if self._pointed is None else self._pointed)
        return "" if value is None else self._value_name(value)

    def _point_at(self, step: int | None) -> None:
        self._pointed = None if step is None else min(max(step, self._first), self._last)
        readings = [f"{each.name} {self._reading(each)}" for each in self._series]
        where = [] if self._pointed is None else [self._step_name(self._pointed)]
        self.setAccessibleDescription(", ".join(where + readings))
        self.update()

    def _metrics(self) -> QFontMetricsF:
        return QFontMetricsF(theme.font(theme.text_size() - 2))

    def _plot(self) -> QRectF:
        metrics = self._metrics()
        left = max(metrics.horizontalAdvance(self._tick_name(tick)) for tick in self._ticks) + 12
        line = metrics.height()
        return QRectF(self.rect()).adjusted(
            left, self._legend_slots()[-1].bottom() + line, -8, -line - 10
        )

    def _tick_name(self, tick: int) -> str:
        return number(tick)

    def _margin(self) -> float:
        """The room before the first step and after the last, in steps."""
        return 0.5 if self._first == self._last else 0

    def _x(self, plot: QRectF, step: float) -> float:
        span = self._last - self._first + 2 * self._margin()
        return plot.left() + plot.width() * (step - self._first + self._margin()) / span

    def _y(self, plot: QRectF, value: float) -> float:
        return plot.bottom() - plot.height() * (value - self._low) / (self._high - self._low)

    def draw(self, painter: QPainter, whole: QRectF) -> None:
        plot = self._plot()
        painter.setFont(theme.font(theme.text_size() - 2))
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        self._draw_grid(painter, plot)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        self._draw_series(painter, plot)
        self._draw_legend(painter)
        self._draw_steps(painter, plot)
        if self.hasFocus():
            draw_box(painter, inset(whole, 1), 8, None, theme.TURQUOISE, 2)

    def _draw_grid(self, painter: QPainter, plot: QRectF) -> None:
        for tick in self._ticks:
            y = self._y(plot, tick)
            painter.setPen(SMUDGE if tick else QColor(theme.MUTED))
            painter.drawLine(QPointF(plot.left(), y), QPointF(plot.right(), y))
            painter.setPen(QColor(theme.MUTED))
            painter.drawText(QRectF(0, y - 20, plot.left() - 8, 40), RIGHT, self._tick_name(tick))

    def _legend_slots(self) -> list[QRectF]:
        """Each series' room in the legend, which wraps, and stays put as the readings change."""
        metrics, room = self._metrics(), self.width() - 12
        advance, line = metrics.horizontalAdvance, metrics.height()
        reading = max(advance(self._value_name(end)) for end in (self._low, self._high))
        slots, x, y = [], 0.0, 4.0
        for each in self._series:
            width = min(room, 2.4 * line + advance(each.name) + reading)
            if x + width > room:
                x, y = 0, y + line + 2
            slots.append(QRectF(6 + x, y, width, line))
            x += width
        return slots

    def _draw_legend(self, painter: QPainter) -> None:
        metrics = self._metrics()
        for index, (each, slot) in enumerate(zip(self._series, self._legend_slots(), strict=True)):
            key = QRectF(slot.left(), slot.top(), 1.1 * slot.height(), slot.height())
            self._draw_key(painter, index, key)
            x, reading = key.right() + 5, f" {self._reading(each)}"
            room = self.width() - x - metrics.horizontalAdvance(reading) - 4
            name = metrics.elidedText(each.name, Qt.TextElideMode.ElideRight, room)
            for text, colour in ((name, theme.MUTED), (reading, theme.CREAM)):
                painter.setPen(QColor(colour))
                painter.drawText(QRectF(x, slot.top(), self.width(), slot.height()), LEFT, text)
                x += metrics.horizontalAdvance(text)

    def _draw_steps(self, painter: QPainter, plot: QRectF) -> None:
        """Names as many steps as fit without touching, or else the one pointed at."""
        metrics = self._metrics()
        count = self._last - self._first
        widest = max(
            metrics.horizontalAdvance(self._step_name(s)) for s in (self._first, self._last)
        )
        fitting = max(1, int(plot.width() / (1.5 * widest + 8)))
        between = range(self._first, self._last, math.ceil(count / fitting) or 1)
        named: set[str] = set()
        taken: list[QRectF] = []
        ends_first = [self._last, *between]
        for step in ends_first if self._pointed is None else [self._pointed, *ends_first]:
            text = self._step_name(step)
            width = metrics.horizontalAdvance(text) + 6
            left = min(max(self._x(plot, step) - width / 2, 2), self.width() - width - 2)
            box = QRectF(left, plot.bottom() + 7, width, metrics.height())
            if text not in named and not any(map(box.intersects, taken)):
                painter.setPen(QColor(theme.CREAM if step == self._pointed else theme.MUTED))
                painter.drawText(box, CENTRE, text)
                named.add(text)
                taken.append(box)

    def _draw_series(self, painter: QPainter, plot: QRectF) -> None:
        raise NotImplementedError

    def _draw_key(self, painter: QPainter, index: int, box: QRectF) -> None:
        raise NotImplementedError

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        plot = self._plot()
        zero, one = self._x(plot, 0), self._x(plot, 1)
        self._point_at(round((event.position().x() - zero) / (one - zero)))

    def leaveEvent(self, event: QEvent) -> None:
        self._point_at(None)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._point_at(None)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        here = self._last + 1 if self._pointed is None else self._pointed
        stride = math.ceil((self._last - self._first + 1) / 100)
        steps: dict[int, int] = {
            Qt.Key.Key_Left: here - stride,
            Qt.Key.Key_Right: here + stride,
            Qt.Key.Key_Home: self._first,
            Qt.Key.Key_End: self._last,
        }
        if event.key() in steps:
            self._point_at(steps[event.key()])
        else:
            super().keyPressEvent(event)


class LineChart(Chart):
    @cached_property
    def _outlines(self) -> list[QPolygonF]:
        """In steps and values."""
        return [QPolygonF([QPointF(*point) for point in outline(each)]) for each in self._series]

    def _pen(self, index: int, width: float = 2.2) -> QPen:
        colour, style = _STROKES[index % len(_STROKES)]
        return round_pen(colour, width, style)

    def _draw_series(self, painter: QPainter, plot: QRectF) -> None:
        if self._pointed is not None:
            x = self._x(plot, self._pointed)
            painter.setPen(QColor(theme.MUTED))
            painter.drawLine(QPointF(x, plot.top()), QPointF(x, plot.bottom()))
        left, bottom = self._x(plot, 0), self._y(plot, 0)
        onto = QTransform(self._x(plot, 1) - left, 0, 0, self._y(plot, 1) - bottom, left, bottom)
        # The first series is the player's, and goes on top.
        for index, kept in reversed(list(enumerate(self._outlines))):
            points = onto.map(kept)
            pen = self._pen(index, 2.2 if points.size() < _MOST_POINTS / 2 else 1.4)
            painter.setPen(pen)
            painter.drawPolyline(points)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(pen.color())
            for point in points.toList() if points.size() <= _MOST_DOTS else [points.last()]:
                painter.drawEllipse(point, 3.5, 3.5)

    def _draw_key(self, painter: QPainter, index: int, box: QRectF) -> None:
        painter.setPen(self._pen(index))
        y = box.center().y()
        painter.drawLine(QPointF(box.left(), y), QPointF(box.right(), y))


class PercentChart(LineChart):
    def _scale(self) -> tuple[float, float]:
        return 0, 100

    def _tick_name(self, tick: int) -> str:
        return self._value_name(tick)


class BarChart(Chart):
    """Two series with the same steps, stacked: the good, and the bad hatched above it."""

    def _scale(self) -> tuple[float, float]:
        stacks = zip(*(each.values for each in self._series), strict=True)
        return 0, 1.05 * max(map(sum, stacks))

    def _margin(self) -> float:
        return 0.5

    def _reading(self, series: Series) -> str:
        return number(sum(series.values)) if self._pointed is None else super()._reading(series)

    def _draw_series(self, painter: QPainter, plot: QRectF) -> None:
        width = min(0.7 * (self._x(plot, 1) - self._x(plot, 0)), 3.0 * theme.text_size())
        for place, step in enumerate(self._series[0].steps):
            painter.setOpacity(1 if self._pointed in (None, step) else 0.5)
            floor = 0.0
            for index, each in enumerate(self._series):
                bottom = self._y(plot, floor)
                floor += each.values[place]
                top = self._y(plot, floor)
                box = QRectF(self._x(plot, step) - width / 2, top, width, bottom - top)
                self._fill(painter, index, box)
        painter.setOpacity(1)

    def _draw_key(self, painter: QPainter, index: int, box: QRectF) -> None:
        self._fill(painter, index, box.adjusted(2, 2, -2, -2))

    def _fill(self, painter: QPainter, index: int, box: QRectF) -> None:
        painter.fillRect(box, QColor(theme.CORAL if index else theme.BRASS))
        if index:
            painter.fillRect(box, QBrush(QColor(theme.BAD), Qt.BrushStyle.BDiagPattern))
