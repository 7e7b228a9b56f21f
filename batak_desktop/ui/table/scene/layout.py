"""Where everything on the table goes, as a pure function of the window's size."""

from dataclasses import dataclass
from enum import Enum

from PySide6.QtCore import QRectF

from batak_desktop.ui.kit.art import CARD_RATIO
from batak_desktop.ui.kit.theme import SMALLEST

# The share of a covered card that shows its index: across, and down.
INDEX_WIDTH, INDEX_HEIGHT = 0.26, 0.36
# How far a card rises under the pointer, as a share of its height.
LIFT = 0.11
# A closed hand fans out from behind its plate by this share of the plate's height.
_FAN_RISE = 0.5


class Side(Enum):
    BOTTOM = (0, 1)
    RIGHT = (1, 0)
    TOP = (0, -1)
    LEFT = (-1, 0)


_SIDES = {3: (Side.BOTTOM, Side.RIGHT, Side.LEFT), 4: tuple(Side)}


@dataclass(frozen=True)
class SeatLayout:
    side: Side
    plate: QRectF
    cards: QRectF
    # The seat's call during the bidding, and then the tricks it has taken.
    pile: QRectF


@dataclass(frozen=True)
class Layout:
    size: QRectF
    bar: QRectF
    felt: QRectF
    # The size of text on the table, in pixels.
    text: float
    seats: tuple[SeatLayout, ...]
    # The free middle. It holds either a dialog, or the trick above the prompt.
    middle: QRectF
    trick: QRectF
    prompt: QRectF
    aside: QRectF | None
    counter: QRectF | None

    @property
    def bottom(self) -> SeatLayout:
        return next(seat for seat in self.seats if seat.side is Side.BOTTOM)


def lay_out(
    width: float,
    height: float,
    seat_count: int,
    open_seats: frozenset[int],
    large_text: bool = False,
    counter: bool = False,
    bottom_seat: int = 0,
    kitty: bool = False,
) -> Layout:
    unit = min(width / SMALLEST[0], height / SMALLEST[1])
    # With most hands open in a small window, larger plates would only shrink the cards.
    crowded = len(open_seats) > 2 and seat_count == 4 and unit < 1.25
    text = (16.5 if large_text and not crowded else 14) * unit**0.62
    gap = 6 * unit
    bar = QRectF(0, 0, width, round(3 * text))
    felt = QRectF(7 * unit, bar.bottom(), width - 14 * unit, height - bar.bottom() - 7 * unit)
    room = felt.adjusted(gap, gap, -gap, -gap)
    plate = QRectF(0, 0, 13.2 * text, 4.1 * text)
    card_height = min(0.265 * room.height(), 0.15 * width)
    sides = [_SIDES[seat_count][(seat - bottom_seat) % seat_count] for seat in range(seat_count)]
    is_open = {side: seat in open_seats for seat, side in enumerate(sides)}

    counter_box = None
    if counter:
        counter_box = QRectF(0, 0, 15 * text, min(card_height, 8.4 * text))
        counter_box.moveBottomRight(room.bottomRight())
    right_end = counter_box.left() - gap if counter_box else room.right()
    bottom = _bottom_seat(room, plate, card_height, right_end, gap)
    floor = min(bottom.cards.top() - LIFT * card_height, bottom.pile.top()) - gap / 2

    top_row = QRectF(room)
    top_row.setHeight(plate.height() * (1 + _FAN_RISE))
    if is_open.get(Side.TOP):
        top_row.setHeight(max(top_row.height(), 0.76 * card_height))
    top = _top_seat(top_row, plate, is_open.get(Side.TOP, False), gap)
    if not is_open.get(Side.TOP):
        top.pile.setRight(min(top.pile.right(), room.right() - plate.width() - gap))
    if is_open[Side.RIGHT] and not is_open.get(Side.TOP):
        top = _mirrored(top, Side.TOP, width)  # Its pile makes way for the dummy.
    aside = None
    if Side.TOP not in sides:
        aside = QRectF(0, 0, 4.4 * top_row.height() / CARD_RATIO, top_row.height() * 0.9)
        aside.moveCenter(top_row.center())
    elif kitty:
        aside = QRectF(top_row)
        taken = max(top.pile.right(), top.cards.right(), top.plate.right())
        aside.setLeft(max(taken + gap, room.right() - plate.width()))
        aside.setHeight(min(0.9 * top_row.height(), 0.6 * aside.width()))

    side_open = is_open[Side.LEFT] or is_open[Side.RIGHT]
    column_width = max(0.25 * width, 1.25 * plate.width()) if side_open else plate.width()
    column = QRectF(room.left(), room.top(), column_width, floor - room.top())
    top_reach = room.center().x() - top.plate.left()
    row_is_full = kitty or (is_open[Side.LEFT] and is_open[Side.RIGHT])
    if Side.TOP in sides and (row_is_full or top_reach + column_width + gap > room.width() / 2):
        column.setTop(top_row.bottom() + gap)
    left = _left_seat(column, plate, card_height, is_open[Side.LEFT], gap)
    right = _left_seat(column, plate, card_height, is_open[Side.RIGHT], gap)
    right = _mirrored(right, Side.RIGHT, width)

    middle = QRectF(column.right() + gap, top_row.bottom() + gap, 0, 0)
    middle.setWidth(width - 2 * middle.left())
    middle.setBottom(floor)
    prompt = QRectF(middle)
    prompt.setTop(floor - 2.9 * text)
    trick = QRectF(middle)
    trick.setBottom(prompt.top())
    by_side = {seat.side: seat for seat in (bottom, right, top, left)}
    return Layout(
        QRectF(0, 0, width, height),
        bar,
        felt,
        text,
        tuple(by_side[side] for side in sides),
        middle,
        trick,
        prompt,
        aside,
        counter_box,
    )


def _bottom_seat(
    room: QRectF, shape: QRectF, card_height: float, right_end: float, gap: float
) -> SeatLayout:
    plate = QRectF(shape)
    plate.moveBottomLeft(room.bottomLeft())
    cards = QRectF(plate.right() + gap, room.bottom() - card_height, 0, card_height)
    cards.setRight(right_end)
    pile = _pile_beside(plate)
    pile.moveBottom(plate.top() - gap)
    return SeatLayout(Side.BOTTOM, plate, cards, pile)


def _top_seat(row: QRectF, shape: QRectF, is_open: bool, gap: float) -> SeatLayout:
    plate = QRectF(shape)
    plate.moveCenter(row.center())
    if is_open:
        spare = row.width() - 2 * (plate.width() + gap)
        cards = QRectF(0, 0, min(spare, 4.1 * row.height()), row.height())
        cards.moveCenter(row.center())
        plate.moveRight(cards.left() - gap)
    else:
        plate.moveBottom(row.bottom())
        cards = _fan_behind(plate)
    pile = _pile_beside(plate)
    pile.setWidth(0.52 * plate.width())
    pile.moveCenter(plate.center())
    pile.moveLeft(cards.right() + gap)
    return SeatLayout(Side.TOP, plate, cards, pile)


def _left_seat(
    column: QRectF, shape: QRectF, card_height: float, is_open: bool, gap: float
) -> SeatLayout:
    plate = QRectF(shape)
    plate.moveLeft(column.left())
    pile = _pile_beside(plate)
    if not is_open:
        # Level with the trick, which lies a little below the middle of the column.
        lowest = column.bottom() - plate.height() - gap - pile.height()
        plate.moveTop(min(lowest, column.top() + 0.52 * column.height() - plate.height() / 2))
        pile.moveTop(plate.bottom() + gap)
        return SeatLayout(Side.LEFT, plate, _fan_behind(plate), pile)
    spare = column.height() - plate.height() - 2 * gap
    rows = min(spare, 0.82 * card_height * (1 + 3 * (INDEX_HEIGHT + 0.06)))
    plate.moveTop(column.top() + (spare - rows) / 2)
    pile.moveCenter(plate.center())
    pile.setLeft(plate.right() + gap)
    pile.setRight(column.right())
    cards = QRectF(column.left(), plate.bottom() + 2 * gap, column.width(), rows)
    return SeatLayout(Side.LEFT, plate, cards, pile)


def _fan_behind(plate: QRectF) -> QRectF:
    return plate.adjusted(0, -_FAN_RISE * plate.height(), 0, 0)


def _pile_beside(plate: QRectF) -> QRectF:
    return QRectF(plate.left(), plate.top(), plate.width(), 0.66 * plate.height())


def _mirrored(seat: SeatLayout, side: Side, width: float) -> SeatLayout:
    def flip(box: QRectF) -> QRectF:
        return QRectF(width - box.right(), box.top(), box.width(), box.height())

    return SeatLayout(side, flip(seat.plate), flip(seat.cards), flip(seat.pile))
