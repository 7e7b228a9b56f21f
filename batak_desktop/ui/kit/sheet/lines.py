"""What a score sheet says, line by line, and how a line's cell is drawn."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QFont, QFontMetricsF, QPainter

from batak_desktop.engine import Rules
from batak_desktop.engine.cards import Suit
from batak_desktop.engine.scoring import Score
from batak_desktop.engine.standings import side_total
from batak_desktop.game.pads.entry import columns_of
from batak_desktop.ui.kit import theme
from batak_desktop.ui.kit.art import images
from batak_desktop.ui.kit.art.drawing import CENTRE, LEFT, RIGHT, write
from batak_desktop.ui.kit.art.handwriting import can_write, pen_figure, pen_ring, round_pen
from batak_desktop.ui.kit.controls.notepad import ink_for
from batak_desktop.ui.text.language import number, tr
from batak_desktop.ui.text.score_words import explain, explain_total, side_name
from batak_desktop.ui.text.words import SUIT_SIGNS, suit_name


class Mark(Enum):
    NONE = auto()
    # A sinking.
    RINGED = auto()
    CROWNED = auto()
    # A hand that does not count, and one that is still being played.
    STRUCK = auto()
    PENCILLED = auto()


class Cell(NamedTuple):
    text: str = ""
    aside: str = ""
    # The arithmetic behind it.
    why: str = ""
    mark: Mark = Mark.NONE
    span: int = 1
    # Stands in for the aside in a narrow column.
    brief: str = ""
    # How many signs a total leaves room for, so that those of one line are all one size.
    signs: int = 0
    # A second line of small print: the running total, or in the margin who declared.
    extra: str = ""
    # In the margin, it is written as a column's name is.
    is_name: bool = False


# The first cell stands in the margin.
Line = tuple[Cell, ...]


def hand_cells(
    rules: Rules, names: Sequence[str], bids: Sequence[int | None], scores: Sequence[Score]
) -> Line:
    def cell(seats: tuple[int, ...]) -> Cell:
        score = scores[seats[0]]
        has_bid = any(bids[seat] is not None for seat in seats)
        tricks = f"{score.taken}/{score.bid}" if has_bid else score.taken
        plain = score.points == score.taken and not has_bid
        return Cell(
            number(score.points),
            "" if plain else tr("({tricks} won)").format(tricks=tricks),
            f"{side_name(names, seats)}: {explain(rules, score)}",
            Mark.RINGED if score.points < 0 else Mark.NONE,
            brief="" if plain else f"({tricks})",
        )

    return tuple(map(cell, columns_of(rules)))


def contract_cell(number: int, name: str, bid: int | None, trump: Suit | None) -> Cell:
    """The margin of a hand that had a declarer. A pad need not have noted the trump."""
    if trump is None:
        why = tr("Declarer: {name}. Contract: {bid}.").format(name=name, bid=bid)
        return Cell(str(number), str(bid), why)
    text = tr("Declarer: {name}. Contract: {bid}. Trump: {suit}.")
    why = text.format(name=name, bid=bid, suit=suit_name(trump))
    return Cell(str(number), f"{SUIT_SIGNS[trump]} {bid}", why)


def total_lines(
    rules: Rules, lines: Sequence[Sequence[int]], totals: Sequence[int], places: Sequence[int]
) -> list[Line]:
    """From each line's points by seat. The last decides the match; its leader wears a crown."""

    def mark(seat: int) -> Mark:
        return Mark.CROWNED if places[seat] == 1 < max(places) else Mark.NONE

    def total(seat: int) -> Cell:
        points = [line[seat] for line in lines] or [0]
        return Cell(number(totals[seat]), why=explain_total(points))

    def pair(side: tuple[int, ...]) -> Cell:
        why = explain_total([totals[seat] for seat in side])
        return Cell(number(side_total(rules, totals, side[0])), "", why, mark(side[0]), len(side))

    seats, margin = [column[0] for column in columns_of(rules)], Cell(tr("Total"))
    if len(seats) == len(rules.sides):
        return [(margin, *one_size([total(seat)._replace(mark=mark(seat)) for seat in seats]))]
    pairs = one_size([pair(side) for side in rules.sides])
    return [(margin, *map(total, seats)), (Cell(tr("Pair")), *pairs)]


def one_size(totals: Sequence[Cell]) -> list[Cell]:
    signs = max(len(cell.text) for cell in totals)
    return [cell._replace(signs=signs) for cell in totals]


def paint_name(painter: QPainter, box: QRectF, name: str, size: float) -> None:
    """At the head of a column. One that is too long takes two lines, if it has two words."""
    font, words = theme.font(1.15 * size, bold=True, serif=True), name.split()
    if len(words) < 2 or 0.8 * QFontMetricsF(font).horizontalAdvance(name) <= box.width():
        write(painter, box, name, font, theme.INK, CENTRE)
        return
    splits = [(" ".join(words[:n]), " ".join(words[n:])) for n in range(1, len(words))]
    half = QRectF(box.left(), box.top(), box.width(), box.height() / 2)
    font = theme.font(0.82 * size, bold=True, serif=True)
    for index, line in enumerate(min(splits, key=lambda lines: max(map(len, lines)))):
        write(painter, half.translated(0, index * half.height()), line, font, theme.INK, CENTRE)


def paint_margin(painter: QPainter, box: QRectF, cell: Cell, size: float) -> None:
    """The hand's number, and beside it the contract, under the declarer's name if it is given."""
    if cell.is_name:
        paint_name(painter, box.adjusted(2, 0, -4, 0), cell.text, 0.9 * size)
        return
    beside = 0.72 if cell.extra else 0.55 if cell.aside else 0
    own = box.adjusted(2, 0, -max(4, beside * box.width()), 0)
    write(painter, own, cell.text, theme.font(size, serif=True), theme.INK_MUTED, CENTRE)
    aside, font = QRectF(own.topRight(), box.bottomRight()), theme.font(size - 1)
    if cell.extra:
        font = theme.font(0.84 * size)
        name, aside = _two_lines(aside.adjusted(0, 0, -2, 0)) if cell.aside else (aside, aside)
        write(painter, name, cell.extra, font, theme.INK)
    if cell.aside:
        ink = theme.INK_RED if cell.aside.startswith(("♥", "♦")) else theme.INK
        write(painter, aside, cell.aside, font, ink)


def paint_score(
    painter: QPainter, box: QRectF, cell: Cell, size: float, by_hand: bool = True
) -> None:
    """A hand's points, with the tricks and the running total in small print beside them."""
    if cell.text:
        _paint_points(painter, box, cell, size, by_hand)
    elif cell.aside:
        font = theme.font(0.88 * size)
        font.setItalic(True)
        write(painter, box.adjusted(4, 0, -4, 0), cell.aside, font, theme.INK_MUTED, CENTRE)
    if cell.mark is Mark.STRUCK:
        painter.setPen(round_pen(theme.INK_RED, size / 10))
        middle = box.center().y()
        painter.drawLine(QPointF(box.left(), middle), QPointF(box.right(), middle))


def _paint_points(painter: QPainter, box: QRectF, cell: Cell, size: float, by_hand: bool) -> None:
    roomy = box.width() > 13 * size
    width = 4.4 * size if roomy else (0.72 if cell.signs else 0.52) * box.width()
    left = box.center().x() - width / 2 if roomy else box.left() + 0.02 * box.width()
    spot = QRectF(left, box.top(), width, box.height())
    ink = theme.INK_MUTED if cell.mark in (Mark.STRUCK, Mark.PENCILLED) else ink_for(cell.text)
    height = 0.46 * box.height()
    taken = _figure(
        painter, spot.adjusted(height / 2, 0, -height / 2, 0), cell, height, ink, by_hand
    )
    aside = QRectF(spot.topRight(), box.bottomRight()).adjusted(3, 1, -2, 0)
    if cell.mark is Mark.RINGED:
        pen_ring(painter, taken, ink)
    elif cell.mark is Mark.CROWNED:
        side = min(1.3 * size, aside.width())
        draw_crown(painter, aside.left(), box.center().y() - side / 2, side)
    font, align = theme.font(0.88 * size), LEFT
    if cell.extra:
        total = aside
        if roomy:
            aside, align = QRectF(box.topLeft(), spot.bottomLeft()).adjusted(3, 1, -3, 0), RIGHT
        else:
            (aside, total), font = _two_lines(aside), theme.font(0.8 * size)
        bold = QFont(font)
        bold.setBold(True)
        write(painter, total, _fitting(f"= {cell.extra}", cell.extra, bold, total), bold, theme.INK)
    write(
        painter, aside, _fitting(cell.aside, cell.brief, font, aside), font, theme.INK_MUTED, align
    )


def draw_crown(painter: QPainter, left: float, top: float, side: float) -> None:
    images.draw(painter, "icons/crown", QRectF(left, top, side, side), theme.INK_GOLD)


def _fitting(text: str, brief: str, font: QFont, box: QRectF) -> str:
    return text if QFontMetricsF(font).horizontalAdvance(text) <= box.width() else brief


def _two_lines(box: QRectF) -> tuple[QRectF, QRectF]:
    upper = QRectF(box.left(), box.top() + 0.04 * box.height(), box.width(), 0.45 * box.height())
    return upper, upper.translated(0, upper.height())


def paint_total(
    painter: QPainter, box: QRectF, cell: Cell, size: float, by_hand: bool = True
) -> None:
    """As large as the box allows, with its note beneath."""
    note = 1.5 * size if cell.aside else 0
    spot = box.adjusted(0.06 * box.width(), 0.15 * note, -0.06 * box.width(), -note)
    crown = min(0.36 * spot.height() + 6, 0.17 * spot.width())
    figure = spot.adjusted(crown / 2, 0, -crown / 2, 0)
    height = min(0.62 * spot.height(), figure.width() / (0.72 * cell.signs + 0.15))
    taken = _figure(painter, figure, cell, height, ink_for(cell.text), by_hand)
    if cell.mark is Mark.CROWNED:
        left = max(box.left() + 2, taken.left() - 1.15 * crown)
        top = max(box.top() + 2, taken.top() - 0.7 * crown)
        draw_crown(painter, left, top, crown)
    beneath = QRectF(box.left() + 3, box.bottom() - 1.1 * note, box.width() - 6, note)
    if cell.aside:
        write(painter, beneath, cell.aside, theme.font(size), theme.INK_MUTED, CENTRE)


def _figure(
    painter: QPainter, box: QRectF, cell: Cell, height: float, ink: str, by_hand: bool
) -> QRectF:
    if by_hand and can_write(cell.text):
        return pen_figure(painter, box, cell.text, height, ink)
    width = write(painter, box, cell.text, theme.font(1.2 * height, bold=True), ink, CENTRE)
    return QRectF(box.center().x() - width / 2, box.center().y() - height / 2, width, height)
