"""The skill that tournaments show, chalked up: its figure, and where that lies."""

from collections.abc import Sequence

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from batak_desktop.game.regulars import Regular, regulars_at
from batak_desktop.game.tournaments.skill import FEWEST_DEALS, MARKS, Measure, Skill, level_like
from batak_desktop.ui.kit import theme
from batak_desktop.ui.kit.art import images
from batak_desktop.ui.kit.art.handwriting import pen_figure, round_pen
from batak_desktop.ui.kit.art.painted import CENTRE, LEFT, slab, write
from batak_desktop.ui.kit.controls.widgets import clear, column, label, scrolling
from batak_desktop.ui.kit.speech import sentences, words_in
from batak_desktop.ui.text.language import number, tr
from batak_desktop.ui.text.words import level_name, variant_name

from .skill_curve import SkillChart
from .slate import CHALK, Fact

# A curve takes a few tournaments.
_DEALS_FOR_A_CURVE = 25


def figure_text(skill: Skill) -> str:
    return f"{number(skill.figure)} ± {number(skill.margin)}"


def verdict(measure: Measure) -> str:
    return {
        "beginner": tr("You play like a beginner"),
        "casual": tr("You play like a casual player"),
        "strong": tr("You play like a strong player"),
        "expert": tr("You play like an expert"),
    }[level_like(measure.skill.figure)]


def doubt(measure: Measure) -> str:
    skill = measure.skill
    low, high = (level_like(skill.figure + way * skill.margin) for way in (-1, 1))
    if low == high:
        return tr("From {count} deals.").format(count=skill.deals)
    text = tr("From {count} deals. It could be anything from {low} to {high}.")
    return text.format(count=skill.deals, low=level_name(low), high=level_name(high))


class Gauge(QWidget):
    """A chalk line with the four levels on it, and the player's figure over it."""

    def __init__(self, skill: Skill | None) -> None:
        super().__init__()
        self._skill = skill
        self.setFixedHeight(round((6.6 if skill else 3.4) * theme.text_size()))
        if skill:
            self.setAccessibleDescription(figure_text(skill))

    def paintEvent(self, event: QPaintEvent) -> None:
        size, skill, width = theme.text_size(), self._skill, self.width()
        low, high = min(MARKS.values()), max(MARKS.values())
        air, y = 0.3 * (high - low), self.height() - 1.75 * size

        def x(figure: float) -> float:
            share = (figure - low + air) / (high - low + 2 * air)
            return 6 + (width - 12) * min(max(share, 0), 1)

        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(round_pen(CHALK, 2))
            painter.drawLine(QLineF(2, y, width - 2, y))
            for index, (level, mark) in enumerate(MARKS.items()):
                painter.setPen(round_pen(CHALK, 2))
                painter.drawLine(QLineF(x(mark), y - 0.3 * size, x(mark), y + 0.3 * size))
                # Above and below by turns, since two levels may lie close.
                top = y + 0.45 * size if index % 2 == 0 else y - 1.65 * size
                name = QRectF(x(mark) - 3 * size, top, 6 * size, 1.2 * size)
                write(
                    painter, name, level_name(level), theme.font(0.85 * size), theme.MUTED, CENTRE
                )
            if skill is None:
                return
            left, right = x(skill.figure - skill.margin), x(skill.figure + skill.margin)
            band = QRectF(left, y - 0.3 * size, right - left, 0.6 * size)
            slab(painter, band, 0.3 * size, QColor(224, 187, 104, 110))
            painter.setBrush(QColor(theme.BRASS_LIGHT))
            painter.drawEllipse(QPointF(x(skill.figure), y), 0.42 * size, 0.42 * size)
            box = QRectF(width / 2 - 4.6 * size, 0.3 * size, 5.4 * size, 2.5 * size)
            taken = pen_figure(painter, box, number(skill.figure), box.height(), theme.BRASS_LIGHT)
            box = QRectF(taken.right() + 0.6 * size, box.top(), 5 * size, box.height())
            write(painter, box, f"± {number(skill.margin)}", theme.font(1.3 * size), CHALK, LEFT)


class Peers(QWidget):
    """Some regulars, in whatever room is spare."""

    def __init__(self, regulars: Sequence[Regular]) -> None:
        super().__init__()
        self._regulars = regulars

    def paintEvent(self, event: QPaintEvent) -> None:
        size, step = theme.text_size(), self.width() / len(self._regulars)
        side = round(min(0.88 * step, self.height() - 2 * size))
        if side < 2 * size:
            return
        top = round((self.height() - side - 1.5 * size) / 2)
        with QPainter(self) as painter:
            for index, each in enumerate(self._regulars):
                density, left = self.devicePixelRatioF(), index * step
                face = images.picture(each.portrait("smiling"), side, side, None, density)
                painter.drawPixmap(round(left + (step - side) / 2), top, face)
                name = QRectF(left, top + side, step, 1.5 * size)
                write(painter, name, each.name, theme.font(size), CHALK, CENTRE)


class SkillBoard(QWidget):
    """The game most played in full, and a line for each of the others."""

    def __init__(self) -> None:
        super().__init__()
        self._chalk = column(spacing=2)
        self._chalked = QWidget()
        self._chalked.setLayout(self._chalk)
        self.area = scrolling(self._chalked)
        self.area.setAccessibleName(tr("Skill"))
        self.setLayout(column(self.area))
        self._shown: object = None

    def display(self, measures: Sequence[Measure], with_curve: bool = False) -> None:
        if self._shown == measures:
            return
        self._shown, lines = measures, self._chalk
        main = measures[0] if measures else Measure("", [], [])
        clear(lines)
        if len(main.worths) < FEWEST_DEALS:
            text = tr(
                "Here the regulars play the same cards as you, so only skill counts. After "
                "{count} deals of one game, the slate says whom you play like."
            )
            lines.addWidget(label(tr("How well do you play?"), "heading", wrap=True))
            lines.addWidget(label(text.format(count=FEWEST_DEALS), "note", wrap=True))
            lines.addWidget(Peers([regulars_at(level)[-1] for level in MARKS]), 1)
            lines.addWidget(Gauge(None))
        else:
            lines.addWidget(label(verdict(main), "heading", wrap=True))
            lines.addWidget(label(variant_name(main.variant), "note", wrap=True))
            lines.addWidget(Gauge(main.skill))
            lines.addWidget(label(doubt(main), "note", wrap=True))
        for each in measures:
            if len(each.worths) < FEWEST_DEALS:
                lines.addWidget(
                    Fact(variant_name(each.variant), f"{len(each.worths)} / {FEWEST_DEALS}")
                )
            elif each is not main:
                like = level_name(level_like(each.skill.figure))
                lines.addWidget(
                    Fact(variant_name(each.variant), f"{like}, {figure_text(each.skill)}")
                )
        if with_curve and len(main.worths) >= _DEALS_FOR_A_CURVE:
            lines.addWidget(SkillChart(main), 1)
        elif len(main.worths) >= FEWEST_DEALS:
            lines.addWidget(Peers(regulars_at(level_like(main.skill.figure))), 1)
        self.area.setAccessibleDescription(sentences(words_in(self._chalked)))
