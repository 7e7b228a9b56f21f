"""The exact place of every card, from a tableau and a layout."""

import math
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from PySide6.QtCore import QRectF

from batak_desktop.engine.cards import Cards, Suit
from batak_desktop.ui.kit.art.images import CARD_RATIO

from .layout import INDEX_WIDTH, STRIP_HEIGHT, Layout, SeatLayout, Side
from .tableau import Piece, Pieces, Tableau

# Stacking, from the cloth up.
Z_CLOSED, Z_PLATE, Z_TRICK, Z_OPEN, Z_FLYING, Z_BANNER = 0, 100, 200, 300, 500, 1000
_WIDEST_STEP = 0.52
_SUIT_GAP = 0.1
# Between the columns of a hand that is laid out, as a share of a card's width.
_COLUMN_GAP = 0.07


class Place(NamedTuple):
    """`x` and `y` are the card's centre."""

    x: float
    y: float
    width: float
    z: float
    face_up: bool = False
    angle: float = 0
    # It lies on another card, so its shadow would only blacken that one's.
    stacked: bool = False
    # Only its top shows, in a column.
    covered: bool = False

    @property
    def rect(self) -> QRectF:
        height = self.width * CARD_RATIO
        return QRectF(self.x - self.width / 2, self.y - height / 2, self.width, height)


Placed = Iterator[tuple[Piece, Place]]


def place_cards(tableau: Tableau, layout: Layout, dealer: int) -> dict[Piece, Place]:
    places: dict[Piece, Place] = {}
    for seat, (hand, at) in enumerate(zip(tableau.hands, layout.seats, strict=True)):
        if seat not in tableau.open_seats:
            places.update(_backs(hand, at, layout))
        elif at.side is Side.BOTTOM:
            places.update(_row(tableau.open_hand(seat), at.cards, layout.size.center().x()))
        elif at.side is Side.TOP:
            places.update(_suit_fans(tableau.open_hand(seat), at.cards, layout.size.center().x()))
        else:
            places.update(_suit_columns(tableau.open_hand(seat), tableau.suits, at.cards))
        places.update(_pile(tableau.piles[seat], at))
    places.update(_trick(tableau, layout))
    if layout.aside is not None:
        places.update(_aside(tableau, layout.aside))
    places.update(_on_show(tableau.on_show, layout))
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


def _by_suit(hand: Cards) -> dict[Suit, Cards]:
    return {suit: tuple(cards) for suit, cards in groupby(hand, key=lambda card: card.suit)}


def _suit_fans(hand: Cards, box: QRectF, centre: float) -> Placed:
    """Side by side, with cloth between one suit and the next."""
    suits = _by_suit(hand).values()
    # Sized for thirteen cards in four suits, so that they do not grow as the hand is played.
    width = min(box.height() / CARD_RATIO, box.width() / (4 + 3 * _SUIT_GAP + 9 * INDEX_WIDTH))
    fixed, steps = width * ((1 + _SUIT_GAP) * len(suits) - _SUIT_GAP), len(hand) - len(suits)
    step = min(0.36 * width, (box.width() - fixed) / max(1, steps))
    span = fixed + step * steps
    x = min(max(centre - span / 2, box.left()), box.right() - span) + width / 2
    for cards in suits:
        for card in cards:
            yield card, Place(x, box.center().y(), width, Z_OPEN + hand.index(card), True)
            x += step
        x += (1 + _SUIT_GAP) * width - step


def column_heads(hand: Cards, suits: tuple[Suit, ...], box: QRectF) -> dict[Suit, QRectF]:
    """Where each suit's first card lies. A suit keeps its place when it has run out."""
    longest = max(map(len, _by_suit(hand).values()), default=1)
    width = min(
        box.width() / (4 + 3 * _COLUMN_GAP),
        box.height() / (1 + STRIP_HEIGHT * (longest - 1)) / CARD_RATIO,
    )
    pitch = (box.width() - width) / 3
    return {
        suit: QRectF(box.left() + index * pitch, box.top(), width, width * CARD_RATIO)
        for index, suit in enumerate(suits)
    }


def _suit_columns(hand: Cards, suits: tuple[Suit, ...], box: QRectF) -> Placed:
    heads = column_heads(hand, suits, box)
    for suit, cards in _by_suit(hand).items():
        head = heads[suit]
        drop = min(0.27 * head.height(), (box.height() - head.height()) / max(1, len(cards) - 1))
        for index, card in enumerate(cards):
            x, y = head.center().x(), head.center().y() + index * drop
            yield card, Place(x, y, head.width(), Z_OPEN + index, True, covered=card != cards[-1])


def _backs(hand: Pieces, at: SeatLayout, layout: Layout) -> Placed:
    """Fanned out at the seat's shoulder."""
    box, outward = at.cards, -1 if at.faces_left else 1
    height = 0.8 * min(box.height(), 5.75 * layout.step)
    pivot_x, lean = box.center().x() - outward * 0.3 * height, outward * 26
    pivot_y, spread = box.bottom() - 0.2 * height, min(11, 78 / max(1, len(hand) - 1))
    if at.side is Side.BOTTOM:
        pivot_x, pivot_y, lean = box.center().x(), box.bottom() - 0.35 * height, 0
    for index, card in enumerate(hand):
        angle = lean + spread * (index - (len(hand) - 1) / 2)
        x = pivot_x + 0.42 * height * math.sin(math.radians(angle))
        y = pivot_y - 0.42 * height * math.cos(math.radians(angle))
        yield card, Place(x, y, height / CARD_RATIO, Z_CLOSED + index, False, angle, index > 0)


def _pile(tricks: tuple[Cards, ...], at: SeatLayout) -> Placed:
    box = at.pile
    width = min(box.height() / CARD_RATIO, box.width())
    step = min(0.55 * width, (box.width() - width) / max(1, len(tricks) - 1))
    leftward = box.center().x() < at.plate.center().x()
    for index, cards in enumerate(tricks):
        offset = width / 2 + index * step
        x = box.right() - offset if leftward else box.left() + offset
        for card in cards:
            yield (
                card,
                Place(x, box.center().y(), width, Z_CLOSED + index, stacked=card != cards[0]),
            )


def trick_width(layout: Layout) -> float:
    """Of one card."""
    tallest = min(layout.trick.height() / 1.72, layout.bottom.cards.height())
    return min(tallest / CARD_RATIO, layout.trick.width() / 3.5)


def _trick(tableau: Tableau, layout: Layout) -> Placed:
    width, centre = trick_width(layout), layout.trick.center()
    height = width * CARD_RATIO
    reach = min(0.5 * height, (layout.trick.height() - 1.08 * height) / 2)
    cards = [card for _, card in tableau.trick]
    knocked = cards[: cards.index(tableau.ruff)] if tableau.ruff in cards else []
    for seat, card in tableau.trick:
        across, down = layout.seats[seat].side.value
        x, y = centre.x() + 1.06 * width * across, centre.y() + reach * down
        if across and len(layout.seats) == 3:
            x, y = centre.x() + 0.95 * width * across, centre.y() - 0.8 * reach
        # Thrown, not laid: each card falls in a way of its own, and the same way in a replay.
        throw = card.rank * 5 + seat * 3 + ord(card.suit)
        tilt = (-5, 3, -2, 6, -4, 2, 5)[throw % 7]
        y += 0.03 * height * (throw % 3 - 1) * abs(across)
        if card == tableau.ruff:
            tilt = 11 if tilt > 0 else -11
        elif card in knocked:
            x, tilt = x + 0.07 * width * across, tilt + (3 if tilt > 0 else -3)
        # Where two overlap the lower one is in front, so that both upright indices show.
        yield card, Place(x, y, width, Z_TRICK + 1 + down, True, tilt)


def _aside(tableau: Tableau, box: QRectF) -> Placed:
    width = box.height() / CARD_RATIO
    step = min(1.08 * width, (box.width() - width) / max(1, len(tableau.aside) - 1))
    step = step if tableau.aside_open else min(step, 0.45 * width)
    for index, card in enumerate(tableau.aside):
        x = box.center().x() + step * (index - (len(tableau.aside) - 1) / 2)
        yield card, Place(x, box.center().y(), width, Z_CLOSED + index, tableau.aside_open)


def _on_show(cards: Cards, layout: Layout) -> Placed:
    width, centre = min(trick_width(layout), layout.trick.width() / 4.4), layout.trick.center()
    step = min(1.08 * width, (layout.trick.width() - width) / max(1, len(cards) - 1))
    for index, card in enumerate(cards):
        x = centre.x() + step * (index - (len(cards) - 1) / 2)
        yield card, Place(x, centre.y(), width, Z_TRICK + index, True)


def _stock(stock: Pieces, layout: Layout, dealer: Side) -> Placed:
    width, centre = 0.8 * trick_width(layout), layout.trick.center()
    x = centre.x() + dealer.value[0] * width
    y = centre.y() + dealer.value[1] * 0.4 * width
    for index, card in enumerate(stock):
        height = len(stock) - 1 - index
        layer, z = height // 13, Z_TRICK + height
        yield card, Place(x - layer, y - 1.5 * layer, width, z, stacked=height % 13 > 0)


def _rosette(cards: Cards, layout: Layout) -> Placed:
    box = layout.stage
    reach = min(box.width(), box.height()) / 2
    width = 0.42 * reach / CARD_RATIO
    for index, card in enumerate(cards):
        turn = 2 * math.pi * index / len(cards)
        x = box.center().x() + 0.76 * reach * math.sin(turn)
        y = box.center().y() - 0.76 * reach * math.cos(turn)
        yield card, Place(x, y, width, Z_TRICK + index, True, math.degrees(turn))
