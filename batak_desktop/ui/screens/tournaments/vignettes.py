"""The little pictures on the Kahvehane's notices, put together from its cards, cups and faces."""

from collections.abc import Callable, Sequence
from datetime import date

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter

from batak_desktop.ui.kit import theme
from batak_desktop.ui.kit.art import images
from batak_desktop.ui.kit.art.drawing import CENTRE, SHADOW, around, draw_box, write
from batak_desktop.ui.kit.art.fan import draw_fan
from batak_desktop.ui.kit.controls.drawn import DrawnWidget
from batak_desktop.ui.text.language import upper
from batak_desktop.ui.text.tournament_words import day_name

# Each is drawn on a field of this size, with the origin in its middle.
FIELD = QSizeF(200, 120)
Vignette = Callable[[QPainter], None]
_ARM = 1.35


def paint_vignette(painter: QPainter, room: QRectF, vignette: Vignette) -> None:
    scale = min(room.width() / FIELD.width(), room.height() / FIELD.height())
    painter.save()
    painter.setRenderHints(
        QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
    )
    painter.translate(room.center())
    painter.scale(scale, scale)
    vignette(painter)
    painter.restore()


class Illustration(DrawnWidget):
    """It takes whatever room is spare, and is left out where that is too little."""

    def __init__(self, vignette: Vignette) -> None:
        super().__init__()
        self._vignette = vignette

    def draw(self, painter: QPainter, whole: QRectF) -> None:
        if self.height() > 3 * theme.text_size():
            paint_vignette(painter, whole.adjusted(8, 8, -8, -8), self._vignette)


def _put(painter: QPainter, name: str, box: QRectF) -> None:
    turned = painter.transform()
    scale = abs(complex(turned.m11(), turned.m12())) * painter.device().devicePixelRatio()
    picture = images.picture(name, box.width(), box.height(), None, round(scale, 2))
    painter.drawPixmap(box, picture, QRectF(picture.rect()))


def blank(painter: QPainter) -> None:
    """Until it is known what to draw."""


def calendar_leaf(day: date, back: str) -> Vignette:
    """The day's leaf of a wall calendar, before its five deals."""

    def draw(painter: QPainter) -> None:
        draw_fan(painter, [f"backs/{back}"] * 5, QPointF(0, -19), 76, 13, _ARM)
        leaf = around(0, 19, 68, 76)
        draw_box(painter, leaf.adjusted(-1, 0, 1, 2.5), 5, SHADOW)
        draw_box(painter, leaf, 4, "#fffdf6")
        head = QRectF(leaf.left(), leaf.top(), leaf.width(), 19)
        draw_box(painter, head, 4, theme.CORAL)
        month = upper(day_name(day, "MMMM"))
        write(painter, head.adjusted(3, 0, -3, 0), month, theme.font(10, True), theme.CREAM, CENTRE)
        large = theme.font(36, True, True)
        write(painter, around(0, 21, 64, 40), str(day.day), large, theme.INK, CENTRE)
        weekday = day_name(day, "dddd")
        write(painter, around(0, 47, 62, 12), weekday, theme.font(10), theme.INK_MUTED, CENTRE)

    return draw


def cup_among(division: int, portraits: Sequence[str]) -> Vignette:
    """A division's cup, and four of those who are after it."""

    def draw(painter: QPainter) -> None:
        places = ((-73, -14, 46), (73, -14, 46), (-52, 28, 54), (52, 28, 54))
        for portrait, (x, y, side) in zip(portraits, places, strict=False):
            _put(painter, portrait, around(x, y, side, side))
        # The lower cups stand shorter in their pictures.
        height = (168, 144, 128, 118)[division]
        _put(painter, f"trophies/cup-{division}", around(0, 59 - height / 2, 0.75 * height, height))

    return draw


def duel(own: str, other: str) -> Vignette:
    """Two players, and the one hand that both hold."""

    def draw(painter: QPainter) -> None:
        draw_fan(painter, ["cards/D10", "cards/HA", "cards/SA"], QPointF(0, -11), 81, 9, _ARM)
        for portrait, x in ((own, -66), (other, 66)):
            _put(painter, portrait, around(x, 25, 64, 64))

    return draw


def open_cards(painter: QPainter) -> None:
    """An ending with one card to find."""
    cards = ["cards/C9", "cards/H10", "cards/S7", "cards/DA"]
    draw_fan(painter, cards, QPointF(0, -9), 87, 12, _ARM)
    draw_box(painter, around(0, 34, 46, 46), 23, theme.CORAL, theme.PAPER, 2.5)
    write(painter, around(0, 34, 46, 46), "?", theme.font(32, True, True), theme.CREAM, CENTRE)
