"""The wall of portraits: how the player has done with and against each of the others."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter

from batak_desktop.game.history.companions import Companion, Tally
from batak_desktop.game.household import Household
from batak_desktop.game.regulars import REGULARS, Mood
from batak_desktop.ui.kit import theme
from batak_desktop.ui.kit.art import images
from batak_desktop.ui.kit.art.drawing import CENTRE, draw_box, write
from batak_desktop.ui.kit.art.handwriting import pen_figure
from batak_desktop.ui.kit.controls.gallery import Gallery
from batak_desktop.ui.kit.controls.notepad import BALLPOINT, RULING
from batak_desktop.ui.text.language import number, tr
from batak_desktop.ui.text.names import regular_name
from batak_desktop.ui.text.profile_words import name_of, portrait
from batak_desktop.ui.text.words import level_name

_NEVER = Tally(0, 0, 0)


class CompanyTile(NamedTuple):
    name: str
    line: str
    portrait: str
    together: Tally
    against: Tally


def company_tiles(household: Household, companions: Sequence[Companion]) -> list[CompanyTile]:
    """The household first, then the regulars, those met most before those still to be met."""
    met = {each.name: each for each in companions if not each.profile}

    def person(each: Companion) -> CompanyTile:
        profile = household.find(each.profile)
        name = name_of(profile) if profile else each.name
        return CompanyTile(name, "", portrait(profile), each.together, each.against)

    regulars = []
    for regular in REGULARS:
        each = met.get(regular.name)
        together, against = (each.together, each.against) if each else (_NEVER, _NEVER)
        lead = against.won - against.lost
        mood: Mood = "wincing" if lead > 0 else "smiling" if lead < 0 else "calm"
        line = level_name(regular.level)
        regulars.append(
            CompanyTile(regular_name(regular.name), line, regular.portrait(mood), together, against)
        )
    regulars.sort(key=lambda each: -each.together.played - each.against.played)
    return [*(person(each) for each in companions if each.profile), *regulars]


class PortraitWall(Gallery[CompanyTile]):
    growth = 1.3

    def __init__(self, company_tiles: Sequence[CompanyTile]) -> None:
        super().__init__(tr("Company"), company_tiles, 20, 12.5)
        self.viewport().setCursor(Qt.CursorShape.ArrowCursor)

    def describe(self, each: CompanyTile) -> str:
        text = tr("{how}: {won} won, {lost} lost")
        tallies = [
            text.format(how=how, won=tally.won, lost=tally.lost)
            for how, tally in _tallies(each)
            if tally.played
        ]
        return ". ".join([each.name, *(tallies or [tr("You have not met yet")])])

    def draw(self, painter: QPainter, box: QRectF, each: CompanyTile) -> None:
        size, is_met = theme.text_size(), each.together.played or each.against.played
        draw_box(painter, box, 6, "#5f3a1d" if is_met else theme.PANEL)
        mount = box.adjusted(7, 7, -7, -7)
        draw_box(painter, mount, 2, theme.PAPER if is_met else theme.WALNUT, theme.LINE)
        strong, soft = (theme.INK, theme.INK_MUTED) if is_met else (theme.CREAM, theme.MUTED)
        side = round(min(0.47 * mount.height(), 0.42 * mount.width()))
        painter.setOpacity(1 if is_met else 0.55)
        x, y = mount.left() + 0.8 * size, mount.top() + 0.5 * size
        images.put(painter, each.portrait, x, y, side, side)
        painter.setOpacity(1)
        left = mount.left() + side + 1.6 * size
        name = QRectF(
            left, mount.top() + side / 2 - 1.4 * size, mount.right() - left - 4, 2.2 * size
        )
        write(painter, name, each.name, theme.font(1.45 * size, bold=True, serif=True), strong)
        write(painter, name.translated(0, 1.7 * size), each.line, theme.font(size), soft)
        foot = mount.adjusted(8, side + size, -8, -4)
        if not is_met:
            write(painter, foot, tr("You have not met yet"), theme.font(size), soft, CENTRE)
            return
        draw_box(painter, QRectF(foot.left(), foot.top() - 3, foot.width(), 1), 0, RULING)
        tallies = [(how, tally) for how, tally in _tallies(each) if tally.played]
        width = foot.width() / len(tallies)
        for index, (how, tally) in enumerate(tallies):
            own = QRectF(foot.left() + index * width, foot.top(), width, 1.6 * size)
            write(painter, own, how, theme.font(size - 1), soft, CENTRE)
            beneath = own.adjusted(
                0.6 * size, own.height(), -0.6 * size, foot.height() - own.height()
            )
            score = f"{number(tally.won)}−{number(tally.lost)}"
            pen_figure(painter, beneath, score, 0.55 * beneath.height(), BALLPOINT)


def _tallies(each: CompanyTile) -> list[tuple[str, Tally]]:
    return [(tr("As partners"), each.together), (tr("As rivals"), each.against)]
