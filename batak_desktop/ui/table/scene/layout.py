"""Where everything on the table goes, as a pure function of the window's size.

Lengths are in steps, which grow with the window: a step is 14 pixels in the smallest.
"""

from dataclasses import dataclass, replace
from enum import Enum

from PySide6.QtCore import QRectF

from batak_desktop.ui.kit.theme import SMALLEST

# The share of a covered card's width that shows its index.
INDEX_WIDTH = 0.26
# In a column, where a covered card has its suit beside its rank.
STRIP_HEIGHT = 0.22
# How far a card rises under the pointer, as a share of its height.
LIFT = 0.11
_GAP = 0.43
_PLATE_WIDTH, _PLATE_HEIGHT, _LOW_PLATE_HEIGHT = 8.6, 7.7, 6.6
# What a seat at the side takes of the table's width: with its cards hidden, and laid out.
_CLOSED_WIDTH, _OPEN_WIDTH = 12.6, 17.5


class Side(Enum):
    BOTTOM = (0, 1)
    RIGHT = (1, 0)
    TOP = (0, -1)
    LEFT = (-1, 0)


_SIDES = {3: (Side.BOTTOM, Side.RIGHT, Side.LEFT), 4: tuple(Side)}


@dataclass(frozen=True)
class SeatLayout:
    side: Side
    # The portrait, and the name beneath it.
    plate: QRectF
    cards: QRectF
    # The seat's call during the bidding, and then the tricks it has taken.
    pile: QRectF
    tea: QRectF

    @property
    def face(self) -> QRectF:
        return face_in(self.plate)

    @property
    def faces_left(self) -> bool:
        """Whether its cards are to the left of the portrait."""
        return self.cards.center().x() < self.plate.center().x()


@dataclass(frozen=True)
class Layout:
    size: QRectF
    bar: QRectF
    felt: QRectF
    # The size of text on the table, and of a step, in pixels.
    text: float
    step: float
    seats: tuple[SeatLayout, ...]
    # The free middle. It holds either a dialog, or the trick above the prompt.
    middle: QRectF
    trick: QRectF
    prompt: QRectF
    tally: QRectF
    aside: QRectF | None
    counter: QRectF | None
    open_seats: frozenset[int]

    @property
    def bottom(self) -> SeatLayout:
        return next(seat for seat in self.seats if seat.side is Side.BOTTOM)

    @property
    def stage(self) -> QRectF:
        """The middle and the bottom hand's place, for when no card lies in either."""
        left = max(self.middle.left(), self.bottom.pile.right() + _GAP * self.step)
        right = min(self.middle.right(), self.tally.left() - _GAP * self.step)
        top = self.middle.top()
        return QRectF(left, top, right - left, self.bottom.cards.bottom() - top)


def face_in(plate: QRectF) -> QRectF:
    side = 0.81 * plate.height()
    return QRectF(plate.center().x() - side / 2, plate.top(), side, side)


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
    text, step = (16.5 if large_text else 14) * unit**0.62, 14 * unit
    gap = _GAP * step
    bar = QRectF(0, 0, width, round(3 * text))
    felt = QRectF(step / 2, bar.bottom(), width - step, height - bar.bottom() - step / 2)
    room = felt.adjusted(gap, gap, -gap, -gap)
    sides = [_SIDES[seat_count][(seat - bottom_seat) % seat_count] for seat in range(seat_count)]
    opened = {side for seat, side in enumerate(sides) if seat in open_seats}
    left_open, right_open = Side.LEFT in opened, Side.RIGHT in opened
    # With both of these in sight there is nothing left to count.
    counter = counter and not (left_open and right_open)

    card_height = min(0.265 * room.height(), 0.15 * width)
    floor = room.bottom() - (1 + LIFT) * card_height - gap / 2
    tally = QRectF(0, 0, 15 * step, min(9.4 * step, (1 + LIFT) * card_height - gap / 2))
    tally.moveBottomRight(room.bottomRight())
    bottom = _bottom_seat(room, card_height, tally.left() - gap, step)

    is_wide = left_open or right_open or counter
    column = QRectF(room.topLeft(), room.bottomRight())
    column.setWidth((_OPEN_WIDTH if is_wide else _CLOSED_WIDTH) * step)
    column.setBottom(floor)
    counter_box = None
    if counter:
        counter_box = QRectF(column)
        counter_box.setHeight(8 * step)

    def seat_at(side: Side, has_counter: bool) -> SeatLayout:
        if side in opened:
            seat = _open_side_seat(column, step)
        else:
            # What lies above it leaves room for a remark in between.
            crowded = has_counter or Side.TOP in opened
            seat = _closed_side_seat(column, column.top() + 11.5 * step * crowded, step)
        return seat if side is Side.LEFT else _mirrored(seat, width, side)

    left = seat_at(Side.LEFT, counter)
    right = seat_at(Side.RIGHT, counter and left_open)
    # The top row is planned with the counter on the left, and turned round if it is not.
    if Side.TOP in opened:
        from_left = _OPEN_WIDTH if counter else _CLOSED_WIDTH if left_open and right_open else 0
        from_right = _CLOSED_WIDTH if left_open or right_open else 0
        row = room.adjusted(from_left * step + gap, 0, -from_right * step - gap, 0)
        row.setHeight(max(_LOW_PLATE_HEIGHT * step, 0.76 * card_height))
        top = _open_top_seat(row, room.center().x(), step)
    else:
        top = _closed_top_seat(room, step)
    if left_open and not right_open:
        top = _mirrored(top, width, Side.TOP)
        counter_box = counter_box and _flipped(counter_box, width)

    aside = None
    middle = QRectF(column.right() + gap, top.plate.bottom() + gap / 2, 0, 0)
    if Side.TOP not in sides:
        aside = QRectF(room.center().x() - 7.5 * step, room.top(), 15 * step, 4.6 * step)
        middle.moveTop(aside.bottom() + gap)
    elif kitty and opened <= {Side.BOTTOM}:
        aside = QRectF(room.right() - 11 * step, room.top() + gap, 10.5 * step, 5.2 * step)
    elif kitty:
        aside = QRectF(0, 0, 6.6 * step, 4.4 * step)
        aside.moveBottomRight(bottom.cards.bottomRight())
        bottom = replace(bottom, cards=bottom.cards.adjusted(0, 0, -aside.width() - gap, 0))
    middle.setWidth(width - 2 * middle.left())
    middle.setBottom(floor)
    prompt = QRectF(middle)
    prompt.setTop(floor - 2.7 * text)
    trick = QRectF(middle)
    trick.setBottom(prompt.top())
    by_side = {seat.side: seat for seat in (bottom, right, top, left)}
    return Layout(
        QRectF(0, 0, width, height),
        bar,
        felt,
        text,
        step,
        tuple(by_side[side] for side in sides),
        middle,
        trick,
        prompt,
        tally,
        aside,
        counter_box,
        open_seats,
    )


def _box(left: float, top: float, width: float, height: float, step: float) -> QRectF:
    """The corner is in pixels, and the size in steps."""
    return QRectF(left, top, width * step, height * step)


def _bottom_seat(room: QRectF, card_height: float, right_end: float, step: float) -> SeatLayout:
    foot = room.bottom()
    plate = _box(room.left(), foot - _PLATE_HEIGHT * step, _PLATE_WIDTH, _PLATE_HEIGHT, step)
    pile = _box(plate.right() + 0.3 * step, foot - 3.3 * step, 4.4, 3.3, step)
    tea = _box(plate.right() + 0.3 * step, plate.top() + 0.3 * step, 3.2, 3.84, step)
    cards = QRectF(pile.right() + _GAP * step, foot - card_height, 0, card_height)
    cards.setRight(right_end)
    return SeatLayout(Side.BOTTOM, plate, cards, pile, tea)


def _closed_top_seat(room: QRectF, step: float) -> SeatLayout:
    """This one leans in over the rim, which leaves the trick more room."""
    plate = _box(0, max(0.3 * step, room.top() - 3.1 * step), _PLATE_WIDTH, _PLATE_HEIGHT, step)
    plate.moveLeft(room.center().x() - plate.width() / 2)
    fan = _box(plate.left() - 4 * step, plate.bottom() - 6.9 * step, 6.4, 5.2, step)
    pile = _box(fan.left() - 4.6 * step, plate.bottom() - 3.3 * step, 4.4, 3.3, step)
    tea = _box(plate.right() + 0.3 * step, plate.bottom() - 3.84 * step, 3.2, 3.84, step)
    return SeatLayout(Side.TOP, plate, fan, pile, tea)


def _open_top_seat(row: QRectF, centre: float, step: float) -> SeatLayout:
    """Its cards are a little off the centre, so that its plate is not taken for a neighbour's."""
    beside = (_PLATE_WIDTH + 4.1) * step
    cards = QRectF(row)
    cards.setWidth(min(row.width() - beside, 5.2 * row.height()))
    wanted = centre - cards.width() / 2 - 0.4 * beside
    cards.moveLeft(min(max(row.left(), wanted), row.right() - beside - cards.width()))
    top = row.bottom() - _LOW_PLATE_HEIGHT * step
    plate = _box(cards.right() + 0.4 * step, top, _PLATE_WIDTH, _LOW_PLATE_HEIGHT, step)
    pile = _box(plate.right() + 0.3 * step, row.bottom() - 2.9 * step, 3.4, 2.9, step)
    tea = _box(pile.left(), top, 2.9, 3.48, step)
    return SeatLayout(Side.TOP, plate, cards, pile, tea)


def _closed_side_seat(column: QRectF, highest: float, step: float) -> SeatLayout:
    lowest = column.bottom() - (_PLATE_HEIGHT + 4.2) * step
    top = min(lowest, max(highest, column.center().y() - 0.56 * _PLATE_HEIGHT * step))
    plate = _box(column.left(), top, _PLATE_WIDTH, _PLATE_HEIGHT, step)
    fan = _box(plate.right() - 2.4 * step, top + 0.8 * step, 6.4, 5.2, step)
    tea = _box(column.left(), plate.bottom() + 0.3 * step, 3.2, 3.84, step)
    pile = _box(tea.right() + 0.4 * step, tea.bottom() - 3.3 * step, 8.8, 3.3, step)
    return SeatLayout(Side.LEFT, plate, fan, pile, tea)


def _open_side_seat(column: QRectF, step: float) -> SeatLayout:
    # In a tall window it comes down to be level with the trick.
    top = column.top() + max(0, column.height() - 24 * step) / 2
    plate = _box(column.left(), top, _PLATE_WIDTH, _LOW_PLATE_HEIGHT, step)
    pile = _box(plate.right() + 0.3 * step, plate.bottom() - 2.9 * step, 3.6, 2.9, step)
    tea = _box(pile.left(), top, 2.9, 3.48, step)
    cards = QRectF(column)
    cards.setTop(plate.bottom() + _GAP * step)
    return SeatLayout(Side.LEFT, plate, cards, pile, tea)


def _flipped(box: QRectF, width: float) -> QRectF:
    return QRectF(width - box.right(), box.top(), box.width(), box.height())


def _mirrored(seat: SeatLayout, width: float, side: Side) -> SeatLayout:
    plate, cards, pile = (_flipped(box, width) for box in (seat.plate, seat.cards, seat.pile))
    return SeatLayout(side, plate, cards, pile, _flipped(seat.tea, width))
