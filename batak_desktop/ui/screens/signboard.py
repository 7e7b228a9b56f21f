"""The home screen's picture. It is drawn on another core while the rest of the game loads."""

from concurrent.futures import Future
from functools import lru_cache

from PySide6.QtCore import QSize
from PySide6.QtGui import QImage, QImageReader
from PySide6.QtWidgets import QWidget

from batak_desktop.assets import asset
from batak_desktop.ui.kit.futures import in_background


def usual_side(window: QWidget) -> int:
    """Large text, or a row of players, may leave it less."""
    return min(window.width() // 2, 19 * window.height() // 20)


def signboard(window: QWidget, side: int) -> Future[QImage]:
    return _drawing(round(side * window.devicePixelRatioF()))


@lru_cache(maxsize=1)
def _drawing(pixels: int) -> Future[QImage]:
    def draw() -> QImage:
        # Unlike QSvgRenderer, a reader lets go of Python's lock.
        reader = QImageReader(str(asset("icons", "signboard.svg")))
        reader.setScaledSize(QSize(pixels, pixels))
        return reader.read()

    return in_background(draw)
