"""A player's skill, chalked up: the level, and where that lies among the four."""

from collections.abc import Sequence

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QWidget

from batak_desktop.bots.levels import LEVELS
from batak_desktop.coach.review.skill import Skill
from batak_desktop.game.regulars import Regular, regulars_at
from batak_desktop.game.reviews.skills import GameSkill
from batak_desktop.ui.kit import theme
from batak_desktop.ui.kit.art import images
from batak_desktop.ui.kit.art.drawing import CENTRE, draw_box, write
from batak_desktop.ui.kit.art.handwriting import round_pen
from batak_desktop.ui.kit.controls.drawn import DrawnWidget
from batak_desktop.ui.kit.controls.layouts import clear, column, holding, scrolling
from batak_desktop.ui.kit.controls.widgets import label
from batak_desktop.ui.kit.speech import describe_by
from batak_desktop.ui.text.language import tr
from batak_desktop.ui.text.names import regular_name
from batak_desktop.ui.text.words import level_name, variant_name

from . import skill_words
from .skill_curve import BEYOND, within_sight
from .slate import CHALK, ChalkedFact


class LevelGauge(DrawnWidget):
    """A chalk line with the four levels on it, and the band in which the player lies."""

    def __init__(self, skill: Skill | None) -> None:
        super().__init__()
        self._skill = skill
        self.setFixedHeight(3 * theme.text_size())

    def draw(self, painter: QPainter, whole: QRectF) -> None:
        size, skill, width = theme.text_size(), self._skill, self.width()
        y, step = size, (width - size) / (len(LEVELS) - 1 + 2 * BEYOND)

        def x(place: float) -> float:
            return size / 2 + step * (within_sight(place) + BEYOND)

        painter.setPen(round_pen(CHALK, 2))
        painter.drawLine(QLineF(2, y, width - 2, y))
        for rung, level in enumerate(LEVELS):
            painter.setPen(round_pen(CHALK, 2))
            painter.drawLine(QLineF(x(rung), y - 0.3 * size, x(rung), y + 0.3 * size))
            box = QRectF(x(rung) - step / 2, y + 0.55 * size, step, 1.2 * size)
            write(painter, box, level_name(level), theme.font(0.85 * size), theme.MUTED, CENTRE)
        if skill is None:
            return
        band = QRectF(x(skill.low), y - 0.3 * size, x(skill.high) - x(skill.low), 0.6 * size)
        draw_box(painter, band, 0.3 * size, QColor(224, 187, 104, 110))
        if skill.level:
            painter.setBrush(QColor(theme.BRASS_LIGHT))
            painter.drawEllipse(QPointF(x(skill.place), y), 0.42 * size, 0.42 * size)


class RegularsRow(DrawnWidget):
    """Some regulars, in whatever room is spare."""

    def __init__(self, regulars: Sequence[Regular]) -> None:
        super().__init__()
        self._regulars = regulars

    def draw(self, painter: QPainter, whole: QRectF) -> None:
        size, step = theme.text_size(), self.width() / len(self._regulars)
        side = round(min(0.88 * step, self.height() - 2 * size))
        if side < 2 * size:
            return
        top = round((self.height() - side - 1.5 * size) / 2)
        for index, each in enumerate(self._regulars):
            left, face = index * step, each.portrait("smiling")
            images.put(painter, face, left + (step - side) / 2, top, side, side)
            name = QRectF(left, top + side, step, 1.5 * size)
            write(painter, name, regular_name(each.name), theme.font(size), CHALK, CENTRE)


class SkillBoard(QWidget):
    """One game in full, and a line for each of the others."""

    def __init__(self) -> None:
        super().__init__()
        self._chalk = column(spacing=2)
        self._chalked = holding(self._chalk)
        self.area = scrolling(self._chalked)
        self.area.setAccessibleName(tr("Skill"))
        self.setLayout(column(self.area))

    def display(self, games: Sequence[GameSkill], chosen: GameSkill | None = None) -> None:
        """Unless one is `chosen`, the first game is shown in full, under its name."""
        main = chosen or next(iter(games), None)
        skill, lines = main.skill if main else None, self._chalk
        clear(lines)
        if main and skill:
            lines.addWidget(label(skill_words.verdict(skill), "heading", wrap=True))
            if not chosen:
                lines.addWidget(label(variant_name(main.variant), "note", wrap=True))
            lines.addWidget(LevelGauge(skill))
            lines.addWidget(label(skill_words.doubt(skill), "note", wrap=True))
        else:
            lines.addWidget(label(tr("How well do you play?"), "heading", wrap=True))
            lines.addWidget(label(skill_words.invitation(), "note", wrap=True))
            lines.addWidget(LevelGauge(None))
        for each in games:
            if each is not main or not skill:
                lines.addWidget(ChalkedFact(variant_name(each.variant), skill_words.in_brief(each)))
        one_of_each = [regulars_at(level)[-1] for level in LEVELS]
        lines.addWidget(
            RegularsRow(regulars_at(skill.level) if skill and skill.level else one_of_each), 1
        )
        describe_by(self.area, self._chalked)
