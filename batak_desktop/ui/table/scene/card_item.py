"""One card in the scene. Shadows and marks are baked in: Qt's effects cost too many frames."""

from enum import Enum, auto
from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPixmap, QTransform
from PySide6.QtWidgets import QGraphicsPixmapItem

from batak_desktop.engine.cards import Card
from batak_desktop.ui.kit import theme
from batak_desktop.ui.kit.art import images
from batak_desktop.ui.kit.art.drawing import smooth_painter

from .placing import Place

_MARGIN = 0.07  # Of the width, all round, for the shadow and the ring.
# Narrower than this, a tilted card is drawn at twice its size, or it would blur.
_SHARP_WHEN_TILTED = 130
_CARD_PAPER = "#fffdf7"


class Look(Enum):
    PLAIN = auto()
    DIMMED = auto()
    # Just taken from the kitty.
    NEW = auto()
    # The winner of a trick, or a hint.
    MARKED = auto()
    FOCUSED = auto()


_WASHES = {
    Look.DIMMED: QColor(8, 30, 26, 72),
    Look.NEW: QColor(255, 190, 30, 64),
}
_RINGS = {Look.MARKED: "#ffc933", Look.FOCUSED: theme.TURQUOISE}


def _face(width: int) -> QRectF:
    margin = round(width * _MARGIN)
    return QRectF(margin, margin, width, round(width * images.CARD_RATIO))


@lru_cache(maxsize=8)
def _shadow(width: int) -> QPixmap:
    face = _face(width)
    margin = face.left()
    pixmap = images.blank(QSizeF(face.width() + 2 * margin, face.height() + 2 * margin), 1)
    with smooth_painter(pixmap) as painter:
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(0, 0, 0, 16))
        for layer in range(1, 5):
            blur = margin * layer / 7
            radius = width * images.CARD_RADIUS + blur
            shadow = face.adjusted(-blur, -blur, blur, blur).translated(0, margin / 4)
            painter.drawRoundedRect(shadow, radius, radius)
    return pixmap


def _render(name: str, width: int, density: float, stacked: bool) -> QPixmap:
    """`width` is in device pixels, so that a card at rest is drawn without scaling."""
    pixmap = _shadow(width).copy()
    if stacked:
        pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        images.draw(painter, name, _face(width))
    pixmap.setDevicePixelRatio(density)
    return pixmap


# Backs are shared by many cards. Each face is kept by its own item, at one size only.
_render_back = lru_cache(maxsize=12)(_render)


def _with_heading(plain: QPixmap, width: int, card: Card, four_colour: bool) -> QPixmap:
    """For a card of which only the top shows: the rank, the suit beside it, and nothing else."""
    pixmap = plain.copy()
    pixmap.setDevicePixelRatio(1)
    with QPainter(pixmap) as painter:
        painter.translate(_face(width).topLeft())
        painter.scale(width / 250, width / 250)  # As the faces are drawn.
        for blank in (QRectF(58, 6, 185, 132), QRectF(7, 70, 60, 68)):
            painter.fillRect(blank, QColor(_CARD_PAPER))
        ink = images.suit_ink(card.suit, four_colour)
        images.draw(painter, f"suits/{card.suit}", QRectF(72, 11, 62, 62), ink)
    pixmap.setDevicePixelRatio(plain.devicePixelRatio())
    return pixmap


def _with_look(plain: QPixmap, width: int, look: Look) -> QPixmap:
    if look is Look.PLAIN:
        return plain
    pixmap = plain.copy()
    pixmap.setDevicePixelRatio(1)
    face = _face(width)
    margin = face.left()
    with smooth_painter(pixmap) as painter:
        if look in _WASHES:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(_WASHES[look])
        else:
            painter.setPen(QPen(QColor(_RINGS[look]), margin * 0.75))
            face.adjust(-margin / 5, -margin / 5, margin / 5, margin / 5)
        painter.drawRoundedRect(face, width * images.CARD_RADIUS, width * images.CARD_RADIUS)
    pixmap.setDevicePixelRatio(plain.devicePixelRatio())
    return pixmap


class CardItem(QGraphicsPixmapItem):
    """It is whichever card, or back, the table needs it to be."""

    def __init__(self) -> None:
        super().__init__()
        self.place = Place(0, 0, 1, 0)
        self.look = Look.PLAIN
        self._squeeze = 1.0
        self._stacked = False
        self._covered = False
        self._pictures = ("", "")
        self._card: tuple[Card, bool] | None = None
        self._pixels = 1
        self._density = 1.0
        self._plain: tuple[object, QPixmap] | None = None
        self._drawn: object = None
        self.setTransformationMode(Qt.TransformationMode.SmoothTransformation)
        self.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)

    def become(self, back: str, card: Card | None, four_colour: bool) -> None:
        """Face down where it lies. With no card, it has a back on both sides."""
        self._card = (card, four_colour) if card else None
        self._pictures = (back, images.card_name(card, four_colour) if card else back)
        self.put(self.place._replace(face_up=False))

    def dress(self, look: Look, end: Place, density: float) -> None:
        """For the next `put`, to be sharp at the end of its way."""
        self.look = look
        if end.angle and end.width * density < _SHARP_WHEN_TILTED:
            density *= 2
        self._pixels = max(8, round(end.width * density))
        self._stacked, self._covered = end.stacked, end.covered
        self._density = density

    def put(self, place: Place, squeeze: float = 1) -> None:
        """`squeeze` narrows the card as it turns over."""
        if not self._draw(place.face_up) and (place, squeeze) == (self.place, self._squeeze):
            return
        self.place, self._squeeze = place, squeeze
        scale = place.width * self._density / self._pixels
        if abs(place.width * self._density - self._pixels) <= 0.5:
            scale = 1
        size = self.pixmap().deviceIndependentSize()
        shape = QTransform().rotate(place.angle).scale(scale * squeeze, scale)
        corner = QPointF(place.x, place.y) - shape.map(QRectF(QPointF(), size).center())
        self.setTransform(shape)
        pixel = (corner * self._density).toPoint()
        self.setPos(pixel.x() / self._density, pixel.y() / self._density)
        self.setZValue(place.z)

    def _draw(self, face_up: bool) -> bool:
        """Whether the picture had to change."""
        heading = self._card if face_up and self._covered else None
        name = images.card_name(*heading, covered=True) if heading else self._pictures[face_up]
        key = (name, self._pixels, self._density, self._stacked)
        if (key, self.look, heading) == self._drawn:
            return False
        if self._plain is None or self._plain[0] != key:
            self._plain = key, (_render if face_up else _render_back)(*key)
        self._drawn, pixmap = (key, self.look, heading), self._plain[1]
        if heading:
            pixmap = _with_heading(pixmap, self._pixels, *heading)
        self.setPixmap(_with_look(pixmap, self._pixels, self.look))
        return True
