"""The curve of skill, between lines for the four levels."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QPainter

from batak_desktop.bots.levels import LEVELS
from batak_desktop.game.reviews.skills import GameSkill
from batak_desktop.ui.kit import theme
from batak_desktop.ui.text.language import date, tr
from batak_desktop.ui.text.words import level_name, variant_name

from .charts import LineChart, Series
from .skill_words import skill_name
from .slate import DOUBT

# How much of the ladder is shown beyond each of its ends.
BEYOND = 0.6
FEWEST_HANDS_FOR_A_CURVE = 20


def within_sight(place: float) -> float:
    return min(max(place, -BEYOND), len(LEVELS) - 1 + BEYOND)


def _widest_reading(_: float) -> str:
    """For the legend to leave room for."""
    return f"{level_name(LEVELS[0])}–{level_name(LEVELS[-1])}"


class SkillChart(LineChart):
    """The band round the line is its uncertainty, which narrows as the hands add up."""

    def __init__(self, game: GameSkill) -> None:
        dates, self._skills = zip(*game.curve(), strict=True)
        places = [within_sight(each.place) for each in self._skills]
        series = Series(tr("Skill"), range(len(dates)), places)
        name = " · ".join((tr("Skill"), variant_name(game.variant)))
        super().__init__(name, [series], lambda at: date(dates[at]), _widest_reading)
        self._ticks = list(range(len(LEVELS)))

    def minimumSizeHint(self) -> QSize:
        return QSize(12, 10) * theme.text_size()

    def _scale(self) -> tuple[float, float]:
        return -BEYOND, len(LEVELS) - 1 + BEYOND

    def _reading(self, series: Series) -> str:
        """No level is read off the line where the interval does not bear one out."""
        return skill_name(self._skills[-1 if self._pointed is None else self._pointed])

    def _tick_name(self, tick: int) -> str:
        return level_name(LEVELS[tick])

    def _draw_series(self, painter: QPainter, plot: QRectF) -> None:
        def edge(places: list[float]) -> list[QPointF]:
            shown = enumerate(map(within_sight, places))
            return [QPointF(self._x(plot, step), self._y(plot, place)) for step, place in shown]

        upper, lower = [each.high for each in self._skills], [each.low for each in self._skills]
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(DOUBT)
        painter.drawPolygon(edge(upper) + edge(lower)[::-1])
        super()._draw_series(painter, plot)
