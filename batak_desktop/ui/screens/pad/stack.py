"""Pads lying side by side, each with its names and totals. Only those in view are reckoned."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QColor, QPainter

from batak_desktop.engine.standings import side_total
from batak_desktop.game.pads.pad import Pad
from batak_desktop.game.pads.scoring import ScoredPad, score
from batak_desktop.ui.kit import theme
from batak_desktop.ui.kit.art.painted import CENTRE, write
from batak_desktop.ui.kit.controls.gallery import Gallery
from batak_desktop.ui.kit.controls.notepad import BINDING, RULING, paint_notepad
from batak_desktop.ui.kit.sheet.lines import Cell, Mark, one_size, paint_total
from batak_desktop.ui.text.language import number
from batak_desktop.ui.text.score_words import side_name

from . import pad_words

_MOST_ZOOM = 2


def _standings(scored: ScoredPad) -> list[tuple[str, Cell]]:
    card, names = scored.card, pad_words.names_of(scored.pad)
    crowned = scored.leaders if len(scored.leaders) < len(card.rules.sides) else []
    sides = card.rules.sides
    totals = [
        Cell(
            number(side_total(card.rules, card.totals, side[0])),
            mark=Mark.CROWNED if side in crowned else Mark.NONE,
        )
        for side in sides
    ]
    return list(zip((side_name(names, side) for side in sides), one_size(totals), strict=True))


class PadStack(Gallery[Pad]):
    def __init__(self, name: str, pads: Sequence[Pad]) -> None:
        super().__init__(name, pads, 21, 12.5)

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

    def describe(self, pad: Pad) -> str:
        scored = score(pad)
        totals = (f"{name} {cell.text}" for name, cell in _standings(scored))
        facts = pad_words.title(scored.card.rules), pad_words.dates(pad), pad_words.verdict(scored)
        return ", ".join((*facts, *totals))

    def draw(self, painter: QPainter, box: QRectF, pad: Pad) -> None:
        scored, size = (
            score(pad),
            theme.text_size() * box.height() / (self.least.height() - 2 * self.air),
        )
        paint_notepad(painter, box)
        inner = box.adjusted(10, BINDING + 4, -10, -10)
        unit = inner.height() / 10

        def band(top: float, height: float) -> QRectF:
            return QRectF(inner.left(), inner.top() + top * unit, inner.width(), height * unit)

        heading = theme.font(size + 1, bold=True, serif=True)
        write(painter, band(0, 2), pad_words.title(scored.card.rules), heading, theme.INK, CENTRE)
        facts = f"{pad_words.dates(pad)} · {pad_words.verdict(scored)}"
        write(painter, band(8.3, 1.7), facts, theme.font(size - 1), theme.INK_MUTED, CENTRE)
        painter.fillRect(band(4.1, 0.1), QColor(theme.INK))
        standings = _standings(scored)
        step = inner.width() / len(standings)
        for index, (name, total) in enumerate(standings):
            own = QRectF(inner.left() + index * step, band(2.3, 0).top(), step, 1.8 * unit)
            write(painter, own.adjusted(3, 0, -3, 0), name, theme.font(size), theme.INK, CENTRE)
            paint_total(painter, QRectF(own.left(), own.bottom(), step, 4 * unit), total, size)
            if index:
                painter.fillRect(QRectF(own.left(), own.top(), 1, 5.7 * unit), QColor(RULING))
