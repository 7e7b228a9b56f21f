"""Pads and evenings lying side by side. Only those in view are scored."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QColor, QPainter

from batak_desktop.engine.standings import totals_by_side
from batak_desktop.game.pads.evening import Evening, score_evening
from batak_desktop.game.pads.scoring import ScoredPad, score
from batak_desktop.ui.kit import theme
from batak_desktop.ui.kit.art.drawing import CENTRE, write
from batak_desktop.ui.kit.controls.gallery import Gallery
from batak_desktop.ui.kit.controls.notepad import BINDING, RULING, paint_notepad
from batak_desktop.ui.kit.sheet.lines import Cell, Mark, one_size, paint_total
from batak_desktop.ui.text.language import number
from batak_desktop.ui.text.score_words import side_name

from . import evening_words, pad_words

_MOST_ZOOM = 2


class _Tile(NamedTuple):
    title: str
    facts: tuple[str, str]
    standings: list[tuple[str, Cell]]


def _tile(evening: Evening) -> _Tile:
    if len(evening.pads) > 1:
        whole = score_evening(evening.pads)
        facts = evening_words.dates(whole), evening_words.games(whole)
        return _Tile(evening_words.title(whole), facts, evening_words.standings(whole))
    scored = score(evening.pads[0])
    facts = pad_words.dates(scored.pad), pad_words.verdict(scored)
    return _Tile(pad_words.title(scored.card.rules), facts, _standings(scored))


def _standings(scored: ScoredPad) -> list[tuple[str, Cell]]:
    card, names = scored.card, pad_words.names_of(scored.pad)
    crowned = scored.leaders if len(scored.leaders) < len(card.rules.sides) else []
    totals = totals_by_side(card.rules, card.totals)
    marks = dict.fromkeys(crowned, Mark.CROWNED)
    cells = [Cell(number(totals[side]), mark=marks.get(side, Mark.NONE)) for side in totals]
    return list(zip((side_name(names, side) for side in totals), one_size(cells), strict=True))


class PadGallery(Gallery[Evening]):
    """An evening of one match shows its totals, and a longer one its wins."""

    def __init__(self, name: str, evenings: Sequence[Evening]) -> None:
        super().__init__(name, evenings, 21, 12.5)

    def tile_in(self, room: QSize) -> QSize:
        """A few pads lie large in the middle of the table."""
        count, least = len(self.things), self.least
        zoom = min(room.width() / count / least.width(), room.height() / least.height(), _MOST_ZOOM)
        if zoom < 1:
            self.setViewportMargins(0, 0, 0, 0)
            return super().tile_in(room)
        tile = QSize(int(zoom * least.width()), int(zoom * least.height()))
        left, top = room.width() - count * tile.width(), room.height() - tile.height()
        self.setViewportMargins(left // 2, top // 2, 0, 0)
        return tile

    def describe(self, evening: Evening) -> str:
        title, facts, standings = _tile(evening)
        return ", ".join((title, *facts, *(f"{name} {cell.text}" for name, cell in standings)))

    def draw(self, painter: QPainter, box: QRectF, evening: Evening) -> None:
        title, facts, standings = _tile(evening)
        size = theme.text_size() * box.height() / (self.least.height() - 2 * self.air)
        paint_notepad(painter, box)
        inner = box.adjusted(10, BINDING + 4, -10, -10)
        unit = inner.height() / 10

        def band(top: float, height: float) -> QRectF:
            return QRectF(inner.left(), inner.top() + top * unit, inner.width(), height * unit)

        heading = theme.font(size + 1, bold=True, serif=True)
        write(painter, band(0, 2), title, heading, theme.INK, CENTRE)
        small = theme.font(size - 1)
        write(painter, band(8.3, 1.7), " · ".join(facts), small, theme.INK_MUTED, CENTRE)
        painter.fillRect(band(4.1, 0.1), QColor(theme.INK))
        step = inner.width() / len(standings)
        for index, (name, total) in enumerate(standings):
            own = QRectF(inner.left() + index * step, band(2.3, 0).top(), step, 1.8 * unit)
            write(painter, own.adjusted(3, 0, -3, 0), name, theme.font(size), theme.INK, CENTRE)
            paint_total(painter, QRectF(own.left(), own.bottom(), step, 4 * unit), total, size)
            if index:
                painter.fillRect(QRectF(own.left(), own.top(), 1, 5.7 * unit), QColor(RULING))
