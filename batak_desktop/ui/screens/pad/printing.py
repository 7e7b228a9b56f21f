"""A pad or a whole evening as a picture, or as a PDF whose words and figures are real text."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QBuffer, QMarginsF, QRectF
from PySide6.QtGui import QColor, QImage, QPageLayout, QPageSize, QPainter, QPdfWriter

from batak_desktop.game.pads.evening import score_evening
from batak_desktop.game.pads.pad import Pad
from batak_desktop.ui.kit import theme
from batak_desktop.ui.kit.art import images
from batak_desktop.ui.kit.art.drawing import CENTRE, smooth_painter, write
from batak_desktop.ui.kit.controls.notepad import MARGIN_LINE, RULING
from batak_desktop.ui.kit.sheet.lines import (
    Cell,
    Line,
    paint_margin,
    paint_name,
    paint_score,
    paint_total,
)
from batak_desktop.ui.text.language import tr

from . import evening_words, pad_words
from .pad_sheet import SheetLines, sheet_of

# All in the units of a page 720 wide.
_WIDTH = 720
_EDGE = 24
_TEXT = 16
_LINE = 32
_HEAD = 112
_TOTAL = 96
_VERDICT = 40
_GAP = 16
_NOTE = 28
_FEWEST_LINES = 3
_SHARPNESS = 1.5
# In pixels. Qt draws nothing beyond 32,767.
_TALLEST = 32_000


class _Printout(NamedTuple):
    """One sheet, with the words above and below it."""

    title: str
    dates: str
    sheet: SheetLines
    verdict: str
    notes: list[str]


class _Part(NamedTuple):
    """As much of a printout as lies on one page."""

    printout: _Printout
    rows: Sequence[Line]
    is_last: bool = True

    @property
    def height(self) -> float:
        sheet, notes = self.printout.sheet, self.printout.notes
        foot = (len(sheet.totals) - 1) * _LINE + _TOTAL + _VERDICT + len(notes) * _NOTE + _GAP
        return _HEAD + (1 + max(len(self.rows), _FEWEST_LINES)) * _LINE + foot * self.is_last


def _printouts(pads: Sequence[Pad]) -> list[_Printout]:
    """Several matches have the evening's own sheet before them."""
    evening, printouts = score_evening(pads), []
    if len(pads) > 1:
        pairs = evening_words.tally(evening, evening.changing_pairs)
        words = evening_words.title(evening), evening_words.dates(evening)
        sheet, verdict = evening_words.sheet_of(evening), evening_words.verdict(evening)
        printouts.append(_Printout(*words, sheet, verdict, pairs))
    for place, (scored, _) in enumerate(evening.matches):
        title, dates = pad_words.title(scored.card.rules), pad_words.dates(scored.pad)
        if len(pads) > 1:
            title = f"{evening_words.match_name(place)} · {title}"
        notes = list(filter(None, [pad_words.ending(scored)]))
        printouts.append(
            _Printout(title, dates, sheet_of(scored), pad_words.verdict(scored), notes)
        )
    return printouts


class _PartPainter:
    """Draws from the top down, and leaves the painter's origin at the foot."""

    def __init__(self, painter: QPainter, part: _Part, by_hand: bool) -> None:
        self._painter, self._part, self._by_hand = painter, part, by_hand
        self._sheet = part.printout.sheet
        self._margin = 1.15 * _TEXT * self._sheet.margin
        self._step = (_WIDTH - 2 * _EDGE - self._margin) / len(self._sheet.names)

    def draw(self) -> None:
        painter, (printout, rows, is_last) = self._painter, self._part
        for left in range(0, _WIDTH, 36):
            images.draw(painter, "icons/border", QRectF(left, 0, 36, 18))
        painter.translate(0, 32)
        self._say(printout.title, 26, 40, strong=True)
        self._say(printout.dates, _TEXT, _HEAD - 72)
        blank = (Cell(),) * (1 + len(self._sheet.names))
        for box, name in zip(self._boxes(blank, _LINE), self._sheet.names, strict=True):
            paint_name(painter, box.adjusted(4, 0, -4, -3), name, _TEXT)
        self._rule(_LINE - 2, 2, theme.INK)
        self._draw_row(blank)
        for row in (*rows, *[blank] * (_FEWEST_LINES - len(rows))):
            self._rule(_LINE - 1, 1, RULING)
            self._draw_row(row)
        if is_last:
            for offset in (0, 3):
                self._rule(offset, 1, theme.INK)
            for row in self._sheet.totals:
                self._draw_totals(row, _TOTAL if row is self._sheet.totals[-1] else _LINE)
            self._say(printout.verdict, 22, _VERDICT, strong=True)
            for note in printout.notes:
                self._say(note, _TEXT, _NOTE)
            painter.translate(0, _GAP)

    def _draw_row(self, row: Line) -> None:
        paint_margin(self._painter, QRectF(_EDGE, 0, self._margin, _LINE), row[0], _TEXT)
        for index, (box, cell) in enumerate(zip(self._boxes(row, _LINE), row[1:], strict=True)):
            down = QRectF(box.left(), 0, 1, _LINE)
            self._painter.fillRect(down, QColor(RULING if index else MARGIN_LINE))
            paint_score(self._painter, box, cell, _TEXT, self._by_hand)
        self._painter.translate(0, _LINE)

    def _draw_totals(self, row: Line, height: float) -> None:
        paint_margin(self._painter, QRectF(_EDGE, 4, self._margin, height), row[0], _TEXT)
        for box, cell in zip(self._boxes(row, height), row[1:], strict=True):
            paint_total(self._painter, box.translated(0, 4), cell, _TEXT, self._by_hand)
        self._painter.translate(0, height)

    def _boxes(self, row: Line, height: float) -> list[QRectF]:
        boxes: list[QRectF] = []
        for cell in row[1:]:
            left = boxes[-1].right() if boxes else _EDGE + self._margin
            boxes.append(QRectF(left, 0, cell.span * self._step, height))
        return boxes

    def _say(self, text: str, size: float, height: float, strong: bool = False) -> None:
        box = QRectF(_EDGE, 0, _WIDTH - 2 * _EDGE, 1.5 * size)
        ink = theme.INK if strong else theme.INK_MUTED
        write(self._painter, box, text, theme.font(size, bold=strong, serif=strong), ink, CENTRE)
        self._painter.translate(0, height)

    def _rule(self, y: float, width: float, colour: str) -> None:
        self._painter.fillRect(QRectF(_EDGE, y, _WIDTH - 2 * _EDGE, width), QColor(colour))


def picture_of(pads: Sequence[Pad]) -> QImage:
    """One strip, as long as it needs to be."""
    parts = [_Part(each, each.sheet.rows) for each in _printouts(pads)]
    height = sum(part.height for part in parts)
    scale = min(_SHARPNESS, _TALLEST / height)
    image = QImage(round(scale * _WIDTH), round(scale * height), QImage.Format.Format_RGB32)
    image.fill(QColor(theme.PAPER))
    with smooth_painter(image) as painter:
        painter.scale(scale, scale)
        for part in parts:
            _PartPainter(painter, part, by_hand=True).draw()
    return image


def png_of(image: QImage) -> bytes:
    buffer = QBuffer()
    image.save(buffer, "PNG")  # type: ignore[call-overload]
    return bytes(buffer.data().data())


def pdf_of(pads: Sequence[Pad]) -> bytes:
    """On white A4, with the names at the head of every page."""
    printouts, buffer = _printouts(pads), QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setTitle(printouts[0].title)
    writer.setCreator("Batak Desktop")
    writer.setPageSize(QPageSize(QPageSize.PageSizeId.A4))
    writer.setPageMargins(QMarginsF(12, 12, 12, 12), QPageLayout.Unit.Millimeter)
    scale = writer.width() / _WIDTH
    room = writer.height() / scale - _NOTE
    pages = _pages(printouts, room)
    with QPainter(writer) as painter:
        for count, parts in enumerate(pages, 1):
            if count > 1:
                writer.newPage()
            painter.resetTransform()
            painter.scale(scale, scale)
            if len(pages) > 1:
                page = tr("Page {number} / {count}").format(number=count, count=len(pages))
                foot, font = QRectF(0, room, _WIDTH, _NOTE), theme.font(_TEXT - 2)
                write(painter, foot, page, font, theme.INK_MUTED, CENTRE)
            for part in parts:
                _PartPainter(painter, part, by_hand=False).draw()
    return bytes(buffer.data().data())


def _pages(printouts: Sequence[_Printout], room: float) -> list[list[_Part]]:
    """A sheet shares a page only if all of it fits there."""
    pages: list[list[_Part]] = []
    for printout in printouts:
        part = _Part(printout, printout.sheet.rows)
        if pages and sum(each.height for each in pages[-1]) + part.height <= room:
            pages[-1].append(part)
            continue
        while part.height > room and len(part.rows) > 1:
            # A row is left over, so that the totals never stand on a page alone.
            taken = min(int((room - _HEAD) / _LINE) - 1, len(part.rows) - 1)
            pages.append([_Part(printout, part.rows[:taken], is_last=False)])
            part = _Part(printout, part.rows[taken:])
        pages.append([part])
    return pages
