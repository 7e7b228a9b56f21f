"""Pictures from resources/, drawn at the size and density that they are shown at."""

from functools import lru_cache

from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QIcon, QPainter, QPixmap
from PySide6.QtSvg import QSvgRenderer

from batak_desktop.assets import asset
from batak_desktop.engine.cards import Card, Suit
from batak_desktop.ui.kit import theme

CARD_RATIO = 1.4  # Height over width.
CARD_RADIUS = 16 / 250  # Of the width.

_SUIT_INKS = {"S": "#17151a", "H": "#c4161c", "D": "#c4161c", "C": "#17151a"}
_FOUR_COLOUR_INKS = {"D": "#0f52c4", "C": "#0b7533"}

_large_indices = False


def suit_ink(suit: Suit, four_colour: bool = False) -> str:
    return (_FOUR_COLOUR_INKS if four_colour else {}).get(suit, _SUIT_INKS[suit])


def use_large_indices(large: bool) -> None:
    """For every card that is drawn from now on, as the theme's text size is."""
    global _large_indices
    _large_indices = large


def card_name(card: Card, four_colour: bool = False, covered: bool = False) -> str:
    """Of a `covered` card only a strip at the top shows, in which a large index has no room."""
    deck = "cards/large" if _large_indices and not covered else "cards"
    recoloured = four_colour and card.suit in _FOUR_COLOUR_INKS
    return f"{deck}/four_colour/{card}" if recoloured else f"{deck}/{card}"


def draw(painter: QPainter, name: str, rect: QRectF, colour: str | None = None) -> None:
    """Draws `resources/NAME.svg`. One-colour pictures are black on disk and take `colour`."""
    data = asset(*f"{name}.svg".split("/")).read_bytes()
    QSvgRenderer(data.replace(b"#000000", colour.encode()) if colour else data).render(
        painter, rect
    )


def blank(size: QSizeF, density: float) -> QPixmap:
    pixmap = QPixmap(max(1, round(size.width() * density)), max(1, round(size.height() * density)))
    pixmap.setDevicePixelRatio(density)
    pixmap.fill(Qt.GlobalColor.transparent)
    return pixmap


@lru_cache(maxsize=96)
def picture(
    name: str, width: float, height: float, colour: str | None = None, density: float = 2
) -> QPixmap:
    pixmap = blank(QSizeF(width, height), density)
    with QPainter(pixmap) as painter:
        draw(painter, name, QRectF(0, 0, width, height), colour)
    return pixmap


def put(
    painter: QPainter,
    name: str,
    x: float,
    y: float,
    width: int,
    height: int,
    ink: str | None = None,
) -> None:
    """Like `draw`, but from the cache, and on whole pixels."""
    pixmap = picture(name, width, height, ink, painter.device().devicePixelRatioF())
    painter.drawPixmap(round(x), round(y), pixmap)


def icon(name: str, colour: str = theme.CREAM) -> QIcon:
    result = QIcon(picture(f"icons/{name}", 24, 24, colour, 3))
    result.addPixmap(picture(f"icons/{name}", 24, 24, theme.LINE, 3), QIcon.Mode.Disabled)
    return result
