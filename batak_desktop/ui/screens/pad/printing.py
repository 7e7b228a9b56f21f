"""A pad as a picture, or as a PDF whose words and figures are real text."""

from collections.abc import Sequence

from PySide6.QtCore import QBuffer, QMarginsF, QRectF
from PySide6.QtGui import QColor, QImage, QPageLayout, QPageSize, QPainter, QPdfWriter

from batak_desktop.game.pads.scoring import ScoredPad
from batak_desktop.ui.kit import theme
from batak_desktop.ui.kit.art import images
from batak_desktop.ui.kit.art.painted import CENTRE, write
from batak_desktop.ui.kit.controls.notepad import MARGIN_LINE, RULING
from batak_desktop.ui.kit.sheet.lines import (
    Line,
    paint_margin,
    paint_name,
    paint_score,
    paint_total,
)
from batak_desktop.ui.text.language import tr

from . import pad_words

# All in the units of a page 720 wide.
_WIDTH = 720
_EDGE = 24
_MARGIN = 84
_TEXT = 16
_LINE = 32
_HEAD = 112
_TOTAL = 96
_VERDICT = 76
_FEWEST_LINES = 5
_SHARPNESS = 1.5


class _PrintedPage:
    """Draws one page of a pad."""

    def __init__(self, scored: ScoredPad, by_hand: bool) -> None:
        self._now, self._by_hand = scored, by_hand
        self.lines = pad_words.sheet_lines(scored)
        self._step = (_WIDTH - 2 * _EDGE - _MARGIN) / len(self.lines.names)
        self.foot_height = (len(self.lines.totals) - 1) * _LINE + _TOTAL + _VERDICT

    def draw(self, painter: QPainter, hands: Sequence[Line], is_last: bool, page: str = "") -> None:
        self._draw_head(painter, page)
        top: float = _HEAD + _LINE
        for line in [*hands, *[()] * (_FEWEST_LINES - len(hands))]:
            self._rule(painter, top + _LINE - 1, 1, RULING)
            self._draw_line(painter, line, top, _LINE, is_total=False)
            top += _LINE
        for index in range(len(self.lines.names)):
            down = QRectF(_EDGE + _MARGIN + index * self._step, _HEAD, 1, top - _HEAD)
            painter.fillRect(down, QColor(RULING if index else MARGIN_LINE))
        if is_last:
            self._draw_foot(painter, top)

    def _draw_head(self, painter: QPainter, page: str) -> None:
        scored = self._now
        for left in range(0, _WIDTH, 36):
            images.draw(painter, "icons/border", QRectF(left, 0, 36, 18))
        self._say(painter, 32, pad_words.title(scored.card.rules), 26, strong=True)
        self._say(painter, 72, " · ".join(filter(None, (pad_words.dates(scored.pad), page))), _TEXT)
        for index, name in enumerate(self.lines.names):
            box = QRectF(_EDGE + _MARGIN + index * self._step + 4, _HEAD, self._step - 8, _LINE)
            paint_name(painter, box.adjusted(0, 0, 0, -3), name, _TEXT)
        self._rule(painter, _HEAD + _LINE - 2, 2, theme.INK)

    def _draw_foot(self, painter: QPainter, top: float) -> None:
        for offset in (0, 3):
            self._rule(painter, top + offset, 1, theme.INK)
        for line in self.lines.totals:
            height = _TOTAL if line is self.lines.totals[-1] else _LINE
            self._draw_line(painter, line, top + 4, height, is_total=True)
            top += height
        self._say(painter, top + 4, pad_words.verdict(self._now), 22, strong=True)
        self._say(painter, top + 38, pad_words.ending(self._now), _TEXT)

    def _draw_line(
        self, painter: QPainter, line: Line, top: float, height: float, is_total: bool
    ) -> None:
        left: float = _EDGE + _MARGIN
        if line:
            paint_margin(painter, QRectF(_EDGE, top, _MARGIN, height), line[0], _TEXT)
        for cell in line[1:]:
            box = QRectF(left, top, cell.span * self._step, height)
            (paint_total if is_total else paint_score)(painter, box, cell, _TEXT, self._by_hand)
            left = box.right()

    def _say(
        self, painter: QPainter, top: float, text: str, size: float, strong: bool = False
    ) -> None:
        box = QRectF(_EDGE, top, _WIDTH - 2 * _EDGE, 1.5 * size)
        ink = theme.INK if strong else theme.INK_MUTED
        write(painter, box, text, theme.font(size, bold=strong, serif=strong), ink, CENTRE)

    def _rule(self, painter: QPainter, y: float, width: float, colour: str) -> None:
        painter.fillRect(QRectF(_EDGE, y, _WIDTH - 2 * _EDGE, width), QColor(colour))


def picture_of(scored: ScoredPad) -> QImage:
    """One strip, as long as the pad."""
    sheet = _PrintedPage(scored, by_hand=True)
    hands = sheet.lines.hands
    height = _HEAD + (1 + max(len(hands), _FEWEST_LINES)) * _LINE + sheet.foot_height
    size = round(_SHARPNESS * _WIDTH), round(_SHARPNESS * height)
    image = QImage(*size, QImage.Format.Format_RGB32)
    image.fill(QColor(theme.PAPER))
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(_SHARPNESS, _SHARPNESS)
        sheet.draw(painter, hands, is_last=True)
    return image


def png_of(image: QImage) -> bytes:
    buffer = QBuffer()
    image.save(buffer, "PNG")  # type: ignore[call-overload]
    return bytes(buffer.data().data())


def pdf_of(scored: ScoredPad) -> bytes:
    """On white A4, with the names at the head of every page."""
    sheet, buffer = _PrintedPage(scored, by_hand=False), QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setTitle(pad_words.title(scored.card.rules))
    writer.setCreator("Batak Desktop")
    writer.setPageSize(QPageSize(QPageSize.PageSizeId.A4))
    writer.setPageMargins(QMarginsF(12, 12, 12, 12), QPageLayout.Unit.Millimeter)
    scale, hands = writer.width() / _WIDTH, sheet.lines.hands
    room = writer.height() / scale - _HEAD - _LINE
    pages = []
    while len(hands) * _LINE + sheet.foot_height > room:
        # A hand is left over, so that the totals never stand on a page alone.
        taken = min(int(room / _LINE), len(hands) - 1)
        pages.append(hands[:taken])
        hands = hands[taken:]
    pages.append(hands)
    with QPainter(writer) as painter:
        painter.scale(scale, scale)
        for count, lines in enumerate(pages, 1):
            if count > 1:
                writer.newPage()
            page = tr("Page {number} / {count}").format(number=count, count=len(pages))
            sheet.draw(painter, lines, count == len(pages), page if len(pages) > 1 else "")
    return bytes(buffer.data().data())
