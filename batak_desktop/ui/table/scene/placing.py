"""The exact place of every card, from a tableau and a layout."""

import math
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from PySide6.QtCore import QRectF

from batak_desktop.engine.cards import Cards
from batak_desktop.ui.kit.art import CARD_RATIO

from .layout import INDEX_HEIGHT, INDEX_WIDTH, Layout, SeatLayout, Side
from .tableau import Piece, Pieces, Tableau

# Stacking, from the cloth up.
Z_CLOSED, Z_PLATE, Z_TRICK, Z_OPEN, Z_FLYING, Z_BANNER = 0, 100, 200, 300, 500, 1000
_WIDEST_STEP = 0.52
_SUIT_GAP = 0.1


class Place(NamedTuple):
    """`x` and `y` are the card's centre."""

    x: float
    y: float
    width: float
    z: float
    face_up: bool = False
    angle: float = 0
    # It lies square on another card, so its shadow would only blacken that one's.
    stacked: bool = False

    @property
    def rect(self) -> QRectF:
        height = self.width * CARD_RATIO
        return QRectF(self.x - self.width / 2, self.y - height / 2, self.width, height)


Placed = Iterator[tuple[Piece, Place]]


def place_cards(tableau: Tableau, layout: Layout, dealer: int) -> dict[Piece, Place]:
    places: dict[Piece, Place] = {}
    for seat, (hand, at) in enumerate(zip(tableau.hands, layout.seats, strict=True)):
        if seat not in tableau.open_seats:
            places.update(_fan(hand, at))
        elif at.side in (Side.LEFT, Side.RIGHT):
            places.update(_suit_rows(tableau.open_hand(seat), at))
        else:
            places.update(_row(tableau.open_hand(seat), at.cards, layout.size.center().x()))
        places.update(_pile(tableau.piles[seat], at))
    places.update(_trick(tableau, layout))
    if layout.aside is not None:
        places.update(_aside(tableau, layout.aside))
    places.update(_on_show(tableau.kitty_on_show, layout))
    places.update(_stock(tableau.stock, layout, layout.seats[dealer].side))
    places.update(_rosette(tableau.rosette, layout))
    return places


def _row(hand: Cards, box: QRectF, centre: float) -> Placed:
    if not hand:
        return
    steps = len(hand) - 1
    gaps = len({card.suit for card in hand}) - 1
    width = min(
        box.height() / CARD_RATIO, box.width() / (1 + INDEX_WIDTH * steps + _SUIT_GAP * gaps)
    )
    fixed = width * (1 + _SUIT_GAP * gaps)
    # Stay centred on the table for as long as that leaves the cards well spread.
    centred = 2 * min(centre - box.left(), box.right() - centre)
    span = min(box.width(), max(centred, fixed + 0.36 * width * steps))
    step = min(_WIDEST_STEP * width, (span - fixed) / max(1, steps))
    span = fixed + step * steps
    x = min(max(centre - span / 2, box.left()), box.right() - span) + width / 2
    for index, card in enumerate(hand):
        if index:
            x += step + _SUIT_GAP * width * (card.suit != hand[index - 1].suit)
        yield card, Place(x, box.bottom() - width * CARD_RATIO / 2, width, Z_OPEN + index, True)


def _suit_rows(hand: Cards, at: SeatLayout) -> Placed:
    box = at.cards
    rows = [tuple(cards) for _, cards in groupby(hand, key=lambda card: card.suit)]
    longest = max(map(len, rows), default=1)
    width = min(
        box.height() / (1 + 3 * (INDEX_HEIGHT + 0.04)) / CARD_RATIO,
        box.width() / (1 + INDEX_WIDTH * (longest - 1)),
    )
    height = width * CARD_RATIO
    drop = min(0.6 * height, (box.height() - height) / 3)
    step = min(_WIDEST_STEP * width, (box.width() - width) / max(1, longest - 1))
    for line, cards in enumerate(rows):
        span = width + step * (len(cards) - 1)
        left = box.left() if at.side is Side.LEFT else box.right() - span
        y = box.top() + height / 2 + line * drop
        for index, card in enumerate(cards):
            z = Z_OPEN + 20 * line + index
            yield card, Place(left + width / 2 + index * step, y, width, z, True)


def _fan(hand: Pieces, at: SeatLayout) -> Placed:
    box = QRectF(at.cards)
    if at.side is Side.BOTTOM:
        box.setWidth(min(box.width(), 2.2 * box.height()))
        box.moveCenter(at.cards.center())
    width = 0.74 * box.height() / CARD_RATIO
    radius = 0.8 * box.width()
    step = min(3.6, 44 / max(1, len(hand) - 1))
    for index, card in enumerate(hand):
        angle = step * (index - (len(hand) - 1) / 2)
        x = box.center().x() + radius * math.sin(math.radians(angle))
        y = box.top() + width * CARD_RATIO / 2 + radius * (1 - math.cos(math.radians(angle)))
        yield card, Place(x, y + 1, width, Z_CLOSED + index, angle=angle)


def _pile(tricks: tuple[Cards, ...], at: SeatLayout) -> Placed:
    box = at.pile
    width = min(box.height() / CARD_RATIO, box.width())
    step = min(0.55 * width, (box.width() - width) / max(1, len(tricks) - 1))
    leftward = at.side is Side.RIGHT or box.right() < at.plate.left()
    for index, cards in enumerate(tricks):
        offset = width / 2 + index * step
        x = box.right() - offset if leftward else box.left() + offset
        for card in cards:
            yield (
                card,
                Place(x, box.center().y(), width, Z_CLOSED + index, stacked=card != cards[0]),
            )


def _trick_width(layout: Layout) -> float:
    tallest = min(layout.trick.height() / 1.72, 0.94 * layout.bottom.cards.height())
    return min(tallest / CARD_RATIO, layout.trick.width() / 3.3)


def _trick(tableau: Tableau, layout: Layout) -> Placed:
    width, centre = _trick_width(layout), layout.trick.center()
    height = width * CARD_RATIO
    reach = min(0.52 * height, (layout.trick.height() - 1.04 * height) / 2)
    for seat, card in tableau.trick:
        across, down = layout.seats[seat].side.value
        x, y = centre.x() + 1.08 * width * across, centre.y() + reach * down
        if across and len(layout.seats) == 3:
            x, y = centre.x() + 0.9 * width * across, centre.y() - 0.8 * reach
        # Thrown, not laid: each card has a tilt of its own, unless that would blur it.
        tilt = (card.rank * 5 + seat) % 7 - 3 if width > 100 else 0
        # Where two overlap the lower one is in front, so that both upright indices show.
        yield card, Place(x, y, width, Z_TRICK + 1 + down, True, tilt)


def _aside(tableau: Tableau, box: QRectF) -> Placed:
    width = box.height() / CARD_RATIO
    step = min(1.08 * width, (box.width() - width) / max(1, len(tableau.aside) - 1))
    step = step if tableau.aside_open else min(step, 0.45 * width)
    for index, card in enumerate(tableau.aside):
        x = box.center().x() + step * (index - (len(tableau.aside) - 1) / 2)
        yield card, Place(x, box.center().y(), width, Z_CLOSED + index, tableau.aside_open)


def _on_show(kitty: Cards, layout: Layout) -> Placed:
    width, centre = min(_trick_width(layout), layout.trick.width() / 4.4), layout.trick.center()
    for index, card in enumerate(kitty):
        x = centre.x() + 1.08 * width * (index - (len(kitty) - 1) / 2)
        yield card, Place(x, centre.y(), width, Z_TRICK + index, True)


def _stock(stock: Pieces, layout: Layout, dealer: Side) -> Placed:
    width, centre = 0.8 * _trick_width(layout), layout.trick.center()
    x = centre.x() + dealer.value[0] * width
    y = centre.y() + dealer.value[1] * 0.4 * width
    for index, card in enumerate(stock):
        height = len(stock) - 1 - index
        layer, z = height // 13, Z_TRICK + height
        yield card, Place(x - layer, y - 1.5 * layer, width, z, stacked=height % 13 > 0)


def _rosette(cards: Cards, layout: Layout) -> Placed:
    box = layout.middle.united(QRectF(layout.middle).translated(0, layout.bottom.cards.height()))
    reach = min(box.width(), box.height()) / 2
    width = 0.42 * reach / CARD_RATIO
    for index, card in enumerate(cards):
        turn = 2 * math.pi * index / len(cards)
        x = box.center().x() + 0.76 * reach * math.sin(turn)
        y = box.center().y() - 0.76 * reach * math.cos(turn)
        yield card, Place(x, y, width, Z_TRICK + index, True, math.degrees(turn))
