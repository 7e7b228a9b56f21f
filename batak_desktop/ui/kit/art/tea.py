"""A glass of tea, for whatever room is left bare."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from batak_desktop.ui.kit import theme

from . import images
from .drawing import square


class Tea(QWidget):
    def __init__(self, share: float = 1, least: int = 0) -> None:
        """It takes that share of its room, unless that is under `least` letters' heights."""
        super().__init__()
        self._share, self._least = share, least

    def paintEvent(self, event: QPaintEvent) -> None:
        side = self._share * min(self.width(), self.height())
        if side >= self._least * theme.text_size():
            spot = square(QRectF(self.rect()).center(), side)
            with QPainter(self) as painter:
                images.draw(painter, "icons/tea", spot)
