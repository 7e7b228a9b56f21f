"""The history's curve of skill, between lines for the four levels."""

from collections.abc import Sequence

from PySide6.QtCore import QLineF, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPen
from PySide6.QtWidgets import QComboBox, QWidget

from batak_desktop.game.tournaments.skill import MARKS, Measure
from batak_desktop.ui.kit import theme
from batak_desktop.ui.kit.art.painted import RIGHT, write
from batak_desktop.ui.kit.controls.widgets import clear, column, label, row
from batak_desktop.ui.text.language import date, tr
from batak_desktop.ui.text.words import level_name, variant_name

from .charts import LineChart, Series
from .slate import DOUBT, Slate

_LEVEL_AT = {round(mark): level for level, mark in MARKS.items()}


class SkillChart(LineChart):
    """The band round the line is its uncertainty, which narrows as the deals add up."""

    def __init__(self, measure: Measure) -> None:
        dates, self._skills = zip(*measure.curve(), strict=True)
        series = Series(tr("Skill"), range(len(dates)), [each.figure for each in self._skills])
        name = " · ".join((tr("Skill"), variant_name(measure.variant)))
        super().__init__(name, [series], lambda at: date(dates[at]))
        self._ticks = list(_LEVEL_AT)

    def minimumSizeHint(self) -> QSize:
        return QSize(12, 9) * theme.text_size()

    def _scale(self) -> tuple[float, float]:
        figures = [*MARKS.values(), *self._series[0].values]
        return min(figures) - 6, max(figures) + 6

    def _tick_name(self, tick: int) -> str:
        return level_name(_LEVEL_AT[tick])

    def _draw_grid(self, painter: QPainter, plot: QRectF) -> None:
        font, line = painter.font(), painter.fontMetrics().height()
        name_at = plot.bottom() + line
        for tick in self._ticks:
            y = self._y(plot, tick)
            painter.setPen(QPen(QColor(theme.MUTED), 1, Qt.PenStyle.DotLine))
            painter.drawLine(QLineF(plot.left(), y, plot.right(), y))
            # Two levels may lie closer than their names are tall.
            name_at = min(y, name_at - line)
            box = QRectF(0, name_at - 20, plot.left() - 8, 40)
            write(painter, box, self._tick_name(tick), font, theme.MUTED, RIGHT)

    def _draw_series(self, painter: QPainter, plot: QRectF) -> None:
        def edge(way: int) -> list[QPointF]:
            ends = (each.figure + way * each.margin for each in self._skills)
            kept = (min(max(end, self._low), self._high) for end in ends)
            return [QPointF(self._x(plot, n), self._y(plot, end)) for n, end in enumerate(kept)]

        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(DOUBT)
        painter.drawPolygon(edge(1) + edge(-1)[::-1])
        super()._draw_series(painter, plot)


class SkillCurves(Slate):
    """One game at a time, of those in which there is a figure."""

    def __init__(self, measures: Sequence[Measure]) -> None:
        self.games, self._chart = QComboBox(), column()
        self.games.setAccessibleName(tr("Game", "variant"))
        self.games.addItems([variant_name(each.variant) for each in measures])
        self.games.currentIndexChanged.connect(lambda index: self._draw(measures[index]))
        text = tr("The share of the points that you would take against all four levels.")
        super().__init__(row(label(tr("Skill"), "heading"), None, self.games))
        self.body.addLayout(self._chart, 1)
        self.body.addWidget(label(text, "note", wrap=True))
        self.chart: QWidget
        self._draw(measures[0])

    def _draw(self, measure: Measure) -> None:
        clear(self._chart)
        self.chart = SkillChart(measure)
        self._chart.addWidget(self.chart)
        self.setTabOrder(self.games, self.chart)
